package tabular

import (
	"math"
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
	// sums holds each column's sum so far, read with either decimal mark, since the column has yet to show which it has.
	sums [][2]sum
}

// sum adds up the numbers of a column.
type sum struct {
	value float64
	terms int
}

// notData names what a row is, or returns "" for a row of data.
func (m *margins) notData(cells []string) string {
	if m.gappy == nil {
		m.gappy = make([]bool, len(cells))
		m.sums = make([][2]sum, len(cells))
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
	case isTotal(cells, newGaps), m.addsUp(cells):
		return "a total"
	case len(cells) > 2 && filled(cells[1:]) == 0 && footnote.MatchString(cells[0]):
		return "a note"
	}
	m.add(cells)
	return ""
}

var decimalMarks = [2]string{DecimalPoint, DecimalComma}

func (m *margins) add(cells []string) {
	for i, cell := range cells {
		if !mayBeFigure(cell) {
			continue
		}
		for mark, decimal := range decimalMarks {
			if value, ok := readNumber(cell, decimal); ok {
				m.sums[i][mark].value += value
				m.sums[i][mark].terms++
			}
		}
	}
}

// mayBeFigure spares most names, codes and dates the cost of being read as numbers.
func mayBeFigure(cell string) bool {
	first := strings.IndexFunc(cell, unicode.IsDigit)
	return first >= 0 && first <= len("-US$ (") && !strings.ContainsAny(cell[first:], "/:@") && strings.Count(cell, "-") < 2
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
		switch {
		case i == label, absent(cell), i < label && cell == strconv.Itoa(m.rows): // Row 3 is no sum of rows 1 and 2.
		case !m.isSum(i, cell):
			others++
		case m.sums[i][0].terms > 1, m.sums[i][1].terms > 1:
			return true
		default:
			sums++
		}
	}
	return sums > 0 && others == 0
}

// isSum allows for the rounding of a sheet that shows cents, and adds what it does not show.
func (m *margins) isSum(column int, cell string) bool {
	for mark, above := range m.sums[column] {
		value, ok := readNumber(cell, decimalMarks[mark])
		slack := 1e-9 * math.Abs(value)
		if !isDigits(cell) {
			slack += 0.005 * float64(above.terms)
		}
		if ok && value != 0 && above.terms > 0 && math.Abs(value-above.value) <= min(slack, 0.001*math.Abs(value)) {
			return true
		}
	}
	return false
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
