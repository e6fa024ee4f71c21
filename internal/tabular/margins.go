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
	return cells[0] == "" && !slices.ContainsFunc(cells, func(cell string) bool {
		return cell != "" && !bracketedUnit.MatchString(cell) && units[cell] == ""
	})
}

// notData names what people write under a table, or returns "" for a row of data.
func notData(cells []string) string {
	switch {
	case isTotal(cells):
		return "a total"
	case len(cells) > 2 && filled(cells[1:]) == 0 && footnote.MatchString(cells[0]):
		return "a note"
	}
	return ""
}

// isTotal reports whether a row is a word for "total" followed by figures and gaps.
func isTotal(cells []string) bool {
	label := slices.IndexFunc(cells, func(cell string) bool { return cell != "" })
	if label < 0 || !totalWords[strings.ToLower(cells[label])] {
		return false
	}
	figures := 0
	for _, cell := range cells[label+1:] {
		if _, ok := readFigure(cell); ok {
			figures++
		} else if cell != "" {
			return false
		}
	}
	return figures > 0 && figures < len(cells)-1
}
