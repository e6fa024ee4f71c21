package tabular

import (
	"regexp"
	"slices"
	"strings"
)

var (
	bracketedUnit = regexp.MustCompile(`^[(\[][^\d]{1,12}[)\]]$`)
	footnote      = regexp.MustCompile(`^(※|\* |\pL[\pL ]*: )`)
)

// isUnits reports whether a row has gaps and otherwise only units: ",(kg),USD".
func isUnits(cells []string) bool {
	return cells[0] == "" && filled(cells) > 0 && !slices.ContainsFunc(cells, func(cell string) bool {
		return cell != "" && !bracketedUnit.MatchString(cell) && units[cell] == ""
	})
}

// margins tells what people write under a table, or under a group of its rows, from data.
type margins struct {
	rows int
	// gappy marks the columns in which a row of data has been blank.
	gappy []bool
}

// notData names what a row is, or returns "" for a row of data.
func (m *margins) notData(cells []string) string {
	if m.gappy == nil {
		m.gappy = make([]bool, len(cells))
	}
	newGaps := 0
	for i, cell := range cells {
		if cell == "" && !m.gappy[i] {
			m.gappy[i] = true
			if m.rows > 0 {
				newGaps++
			}
		}
	}
	m.rows++
	switch {
	case isTotal(cells, newGaps):
		return "a total"
	case len(cells) > 2 && filled(cells[1:]) == 0 && footnote.MatchString(cells[0]):
		return "a note"
	}
	return ""
}

// isTotal reports whether a row is figures and gaps after a word for "total". A longer label
// ("North Total") or none could be data, and so also needs gaps where no row above has one.
func isTotal(cells []string, newGaps int) bool {
	first := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
	if first < 0 {
		return false
	}
	label := strings.ToLower(cells[first])
	switch {
	case totalWords[label], newGaps > 0 && totalWords[label[strings.LastIndexByte(label, ' ')+1:]]:
		figures := figuresAlone(cells[first+1:])
		return figures > 0 && figures < len(cells)-1
	case newGaps > 1 && first > 1:
		return figuresAlone(cells) > 0
	}
	return false
}

// figuresAlone counts the figures among cells, or returns 0 if any holds something else.
func figuresAlone(cells []string) (figures int) {
	for _, cell := range cells {
		if _, ok := readFigure(cell); ok {
			figures++
		} else if cell != "" {
			return 0
		}
	}
	return figures
}
