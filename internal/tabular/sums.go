package tabular

import (
	"math"
	"strings"
	"unicode"
)

// sums holds each column's sum so far, read with either decimal mark, since the column has yet to show which it has.
type sums [][2]sum

// sum adds up the numbers of a column, and counts those that are not zero.
type sum struct {
	value float64
	terms int
}

var decimalMarks = [2]string{DecimalPoint, DecimalComma}

func addTo(cell string, columns ...*[2]sum) {
	for mark, decimal := range decimalMarks {
		if value, ok := readNumber(cell, decimal); ok && value != 0 {
			for _, column := range columns {
				column[mark].value += value
				column[mark].terms++
			}
		}
	}
}

// terms returns how many numbers a column has added, if a cell is their sum, and else 0.
// It allows for the rounding of a sheet that shows cents, and adds what it does not show.
func (s sums) terms(column int, cell string) int {
	for mark, above := range s[column] {
		value, ok := readNumber(cell, decimalMarks[mark])
		slack := 1e-9 * math.Abs(value)
		if !isDigits(cell) {
			slack += 0.005 * float64(above.terms)
		}
		if ok && value != 0 && math.Abs(value-above.value) <= min(slack, 0.001*math.Abs(value)) {
			return above.terms
		}
	}
	return 0
}

func significantDigits(cell string) int {
	digits := strings.FieldsFunc(cell, func(r rune) bool { return !unicode.IsDigit(r) })
	return len(strings.Trim(strings.Join(digits, ""), "0"))
}
