package tabular

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// The decimal marks that a column may be stated to use.
const (
	DecimalPoint = "point"
	DecimalComma = "comma"
)

var (
	plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`)
	// figureShape is what stands before the digits, the digits, an exponent, and what follows.
	figureShape = regexp.MustCompile(`^([^\d.,]*)([.,]?\d(?:[\d.,' ]*\d)?)([eE][-+]?\d+)?([^\d.,]*)$`)
	// pointDigits are digits with a decimal point, grouped in threes or as in India.
	pointDigits = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}([,' ]\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d+)?$`)

	signSpellings = strings.NewReplacer("−", "-", "–", "-", "△", "-", "’", "'")
	swapMarks     = strings.NewReplacer(".", ",", ",", ".")
	dropGrouping  = strings.NewReplacer(",", "", "'", "", " ", "")
)

// Numbers reads a column of numbers, with NaN for a cell that has no value.
// Decimal is [DecimalPoint], [DecimalComma], or empty for the column to show.
// A percentage is read as written: 15% is 15. The error is a [*CellError].
func Numbers(cells []string, decimal string) ([]float64, error) {
	values, err := convention[float64]{
		noun: "a number", key: "decimal", choices: []string{DecimalPoint, DecimalComma},
		read: readNumber,
		same: func(a, b float64) bool { return a == b || math.IsNaN(a) },
	}.settle(cells, decimal)
	if err != nil {
		return nil, err
	}
	if _, err := Unit(cells); err != nil {
		return nil, err
	}
	return values, nil
}

// SheetDecimal returns the decimal mark to read a workbook by, given the one that is stated. Its real
// numbers have a point, so a stated comma can be true only of numbers typed as text, which must show it.
func SheetDecimal(stated string) string {
	if stated == DecimalComma {
		return ""
	}
	return DecimalPoint
}

func readNumber(cell, decimal string) (float64, bool) {
	if isDigits(cell) {
		value, err := strconv.ParseFloat(cell, 64)
		return value, err == nil
	}
	if absent(cell) {
		return math.NaN(), true
	}
	f, ok := readFigure(cell)
	if wholeUnits[f.unit] && strings.IndexAny(f.digits, ".,") == len(f.digits)-4 {
		f.digits, decimal = strings.ReplaceAll(f.digits, ".", ","), DecimalPoint
	}
	if decimal == DecimalComma {
		f.digits = swapMarks.Replace(f.digits)
	}
	if !ok || !pointDigits.MatchString(f.digits) {
		return 0, false
	}
	value, err := strconv.ParseFloat(f.sign+dropGrouping.Replace(f.digits)+f.exponent, 64)
	return value, err == nil
}

// figure is a number taken apart, its decimal mark still unknown.
type figure struct {
	sign, digits, exponent, unit string
}

func readFigure(cell string) (figure, bool) {
	cell = signSpellings.Replace(plain(cell))
	parts := figureShape.FindStringSubmatch(cell)
	if parts == nil { // A spreadsheet's accounting format shows zero as "$ -".
		unit := units[strings.TrimSpace(strings.Replace(cell, "-", "", 1))]
		return figure{digits: "0", unit: unit}, unit != "" && strings.Contains(cell, "-")
	}
	f := figure{digits: parts[2], exponent: parts[3]}
	around := parts[1] + parts[4]
	switch {
	case strings.Contains(parts[1], "(") && strings.Contains(parts[4], ")"): // As accountants write a loss.
		f.sign, around = "-", strings.Replace(strings.Replace(around, "(", "", 1), ")", "", 1)
	case strings.Contains(around, "-"):
		f.sign, around = "-", strings.Replace(around, "-", "", 1)
	default:
		around = strings.Replace(parts[1], "+", "", 1) + parts[4]
	}
	around = strings.Trim(around, " '") // A leading apostrophe makes a spreadsheet keep text.
	f.unit = units[strings.ToUpper(around)]
	return f, around == "" || f.unit != ""
}

// Unit returns the currency's code or the "%" that a column of numbers is
// written with, if any, and refuses a mix. A bare number goes with any
// currency, but beside percentages it could be a fraction.
func Unit(cells []string) (string, error) {
	var unit, example string
	for i, cell := range cells {
		var f figure
		if !isDigits(cell) {
			if absent(cell) {
				continue
			}
			f, _ = readFigure(cell)
		}
		currencies := unit != "" && f.unit != ""
		if example != "" && f.unit != unit && (currencies || unit == "%" || f.unit == "%") {
			return "", &CellError{i, fmt.Sprintf("%s and %s above it are in different units", quote(cell), quote(example))}
		}
		if example == "" || f.unit != "" {
			unit, example = f.unit, cell
		}
	}
	return unit, nil
}

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}
