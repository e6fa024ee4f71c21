package tabular

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	bracketedUnit = regexp.MustCompile(`^[(\[][^\d]{1,12}[)\]]$`)
	footnote      = regexp.MustCompile(`^(※|\* |\pL[\pL ]*: )`)
)

// isUnits reports whether a row has gaps and otherwise only units, or dashes for none: ",(kg),USD,-".
func isUnits(cells []string) bool {
	return cells[0] == "" && filled(cells) > 0 && !slices.ContainsFunc(cells, func(cell string) bool {
		return strings.Trim(cell, "-–—") != "" && !bracketedUnit.MatchString(cell) && units[cell] == ""
	})
}

// margins tells what people write under a table, or under a group of its rows, from data.
type margins struct {
	rows int
	// gappy marks the columns in which a row of data has been blank.
	gappy []bool
	// all adds up every row of data, and group those since the last total.
	all, group sums
	// total is the last total, and justAbove whether no data has come since.
	total     []string
	justAbove bool
}

// notData names what a row is, or returns "" for a row of data.
func (m *margins) notData(row Row, isLast func() bool) string {
	cells := row.Cells
	if m.gappy == nil {
		m.gappy, m.all, m.group = make([]bool, len(cells)), make(sums, len(cells)), make(sums, len(cells))
	}
	newGaps := 0
	for i, cell := range cells {
		if cell == "" && !m.gappy[i] && m.rows > 0 {
			newGaps++
		}
	}
	m.rows++
	switch {
	case isTotal(cells, newGaps), m.addsUp(cells), m.addsUpUnderAnyLabel(cells, newGaps, isLast), newGaps > 0 && m.isLikeLastTotal(cells):
		m.total, m.justAbove = cells, true
		clear(m.group)
		return "a total"
	case len(cells) > 2 && filled(cells[1:]) == 0 && footnote.MatchString(cells[0]):
		return "a note"
	}
	m.justAbove = false
	for i, cell := range cells {
		m.gappy[i] = m.gappy[i] || cell == ""
		if mayBeFigure(cell) && !slices.Contains(row.Merged, i) {
			addTo(cell, &m.all[i], &m.group[i])
		}
	}
	return ""
}

// mayBeFigure spares most names, codes and dates the cost of being read as numbers.
func mayBeFigure(cell string) bool {
	first := strings.IndexFunc(cell, unicode.IsDigit)
	return first >= 0 && first <= len("-US$ (") && !strings.ContainsAny(cell[first:], "/:@") && strings.Count(cell, "-") < 2
}

// terms returns how many numbers above a cell it is the sum of, or 0.
func (m *margins) terms(column int, cell string) int {
	return max(m.all.terms(column, cell), m.group.terms(column, cell))
}

// addsUp reports whether a row has a word for "total" and a number that is the sum of those above it. A firm may be
// called Total, so the word alone does not do. One sum does, since averages may stand beside it, unless it is of one row.
func (m *margins) addsUp(cells []string) bool {
	label := slices.IndexFunc(cells, func(cell string) bool { return totalWords[strings.ToLower(cell)] })
	if label < 0 {
		return false
	}
	sums, others := 0, 0
	for i, cell := range cells {
		switch terms := m.terms(i, cell); {
		case i == label, absent(cell), i < label && cell == strconv.Itoa(m.rows): // Row 3 is no sum of rows 1 and 2.
		case terms == 0:
			others++
		case terms > 1:
			return true
		default:
			sums++
		}
	}
	return sums > 0 && others == 0
}

// addsUpUnderAnyLabel reports whether a row is a label and figures, with sums that chance does not explain.
// Any 3 may follow a 1 and a 2, so the row must also stand out: by its label, its gaps, or as the last.
func (m *margins) addsUpUnderAnyLabel(cells []string, newGaps int, isLast func() bool) bool {
	worded := slices.ContainsFunc(cells, hasTotalWord)
	if !worded && newGaps == 0 && !isLast() || countLabels(cells) > 1 {
		return false
	}
	// Each sum is a clue, as are its many terms, its many digits, and up to two gaps.
	const ample = 3
	clues := 0
	if _, numbered := readFigure(cells[0]); numbered && !worded && m.all[0] != [2]sum{} {
		return false // It has a key as the rows above do, where a total has its label or a gap.
	}
	for i, cell := range cells {
		switch terms := m.terms(i, cell); {
		case cell == strconv.Itoa(m.rows):
		case worded && (terms > 1 || terms == 1 && m.total != nil):
			return true
		case terms > 1 && len(cell) > 1: // A single digit is too often a sum by chance.
			clues++
			if terms >= ample {
				clues++
			}
			if significantDigits(cell) >= ample {
				clues++
			}
		}
	}
	return clues+min(newGaps, ample-1) >= ample
}

// isLikeLastTotal takes a label and figures for one more total, if they have its gaps
// and a sum, or follow it at once and lack text that every row has, as an average does.
func (m *margins) isLikeLastTotal(cells []string) bool {
	sameGaps := slices.EqualFunc(cells, m.total, func(a, b string) bool { return (a == "") == (b == "") })
	for i, cell := range cells {
		lacksText := cell == "" && !m.gappy[i] && m.all[i] == [2]sum{}
		if sameGaps && m.terms(i, cell) > 0 || m.justAbove && lacksText {
			return countLabels(cells) <= 1 && filled(cells) > 1
		}
	}
	return false
}

// hasTotalWord reports whether a label of several words has one for "total".
func hasTotalWord(cell string) bool {
	const longest = 60
	if len(cell) > longest || !strings.Contains(cell, " ") {
		return false
	}
	for word := range strings.FieldsSeq(cell) {
		if totalWords[strings.ToLower(word)] {
			return true
		}
	}
	return false
}

// countLabels counts the cells that are neither blank nor figures.
func countLabels(cells []string) (labels int) {
	for _, cell := range cells {
		if _, ok := readFigure(cell); !ok && !absent(cell) {
			labels++
		}
	}
	return labels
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
