package draft

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"grounder/internal/tabular"
	"grounder/internal/text"
	"grounder/ontology"
)

// settleKinds finds the dates and numbers with the very parsers that will load
// them. Where a column could be read two ways it states one, and warns.
func (d *domain) settleKinds(t *table) {
	orders := []string{tabular.MonthFirst, tabular.DayFirst, tabular.YearFirst}
	marks := []string{tabular.DecimalPoint, tabular.DecimalComma}
	switch {
	case t.isKorean():
		slices.Reverse(orders)
	case t.separator == ';': // Spreadsheets use semicolons where the comma is decimal and the day comes first.
		orders[0], orders[1] = orders[1], orders[0]
		slices.Reverse(marks)
	}
	t.format.DateOrder = d.settle(t, ontology.Date, "date_order", orders, (*column).holdsTimes)
	t.format.Decimal = d.settle(t, ontology.Number, "decimal", marks, func(c *column, mark string) bool {
		if t.inWorkbook {
			mark = tabular.SheetDecimal(mark)
		}
		return c.holdsNumbers(mark)
	})
	for _, c := range t.columns {
		if c.kind == ontology.Text && c.free() {
			d.warnOfStrays(t, c)
		}
		if c.kind == ontology.Number && c.mergedAt > 0 {
			c.kind = ontology.Text
			d.warn("%s:%d: %s is kept as text, since %s", t.file, c.mergedAt, c.name, tabular.MergedNumber)
		}
		if c.kind != ontology.Number {
			continue
		}
		if c.heading.ends(dateWords...) && c.share(isDayNumber) == 1 {
			d.warn("%s: %s seems to hold a spreadsheet's day numbers, and is kept as a number; save it as dates", t.source(), c.name)
		}
		c.unit, _ = tabular.Unit(c.cells) // The column has been read, so its units agree.
		if parts := remark.FindStringSubmatch(c.name); parts != nil {
			c.unit = parts[2]
		}
	}
}

// settle gives a kind to the columns that hold it, and returns the choice to
// state, which is none unless stating it makes more of them readable.
func (d *domain) settle(t *table, kind ontology.AttributeKind, key string, choices []string, holds func(*column, string) bool) string {
	var candidates []*column
	for _, c := range t.columns {
		if c.free() && c.kind == ontology.Text && c.share(hasDigit) > 0 {
			candidates = append(candidates, c)
		}
	}
	var best []*column
	var stated string
	for _, choice := range slices.Concat([]string{""}, choices) {
		read := slices.DeleteFunc(slices.Clone(candidates), func(c *column) bool { return !holds(c, choice) })
		if len(read) > len(best) {
			best, stated = read, choice
		}
	}
	for _, c := range best {
		c.kind = kind
		if stated != "" && !holds(c, "") {
			d.warn("%s: %s can be read in more than one way; check `%s: %s`", t.source(), c.name, key, stated)
		}
	}
	return stated
}

// warnOfStrays names the cell that keeps a column of dates or numbers from being one.
func (d *domain) warnOfStrays(t *table, c *column) {
	const mostly = 0.7
	isTime := func(value string) bool {
		_, err := tabular.Times([]string{value}, time.UTC, tabular.DayFirst)
		_, other := tabular.Times([]string{value}, time.UTC, tabular.MonthFirst)
		return !isDigits(value) && hasDigit(value) && (err == nil || other == nil)
	}
	isNumber := func(value string) bool {
		_, err := tabular.Numbers([]string{value}, tabular.DecimalPoint)
		_, other := tabular.Numbers([]string{value}, tabular.DecimalComma)
		return hasDigit(value) && (err == nil || other == nil)
	}
	var err error
	switch {
	case c.share(hasDigit)+c.share(isFormulaError) < mostly || c.isLabel():
	case c.share(isTime) > 0 && c.share(isTime)+c.share(isFormulaError) >= mostly:
		_, err = tabular.Times(c.cells, time.UTC, t.format.DateOrder)
	case c.share(isNumber)+c.share(isFormulaError) >= mostly:
		_, err = tabular.Numbers(c.cells, t.format.Decimal)
	}
	if stray, ok := errors.AsType[*tabular.CellError](err); ok {
		d.warn("%s:%d: %s is kept as text, since %s", t.file, t.lines[stray.Index], c.name, stray.Cause)
	}
}

// isLabel reports whether a column's digits stand for something and count nothing.
func (c *column) isLabel() bool {
	return c.identifies() || c.heading.has(labelWords...) || c.heading.ends(codeWords...) || slices.ContainsFunc(c.cells, hasLeadingZero)
}

// holdsTimes takes 20260309 for a date only under a heading that says so.
func (c *column) holdsTimes(order string) bool {
	times, err := tabular.Times(c.cells, time.UTC, order)
	if err != nil || !slices.ContainsFunc(times, func(t time.Time) bool { return !t.IsZero() }) {
		return false
	}
	return c.heading.ends(dateWords...) || !c.identifies() && c.share(isDigits) < 0.5
}

func (c *column) holdsNumbers(decimal string) bool {
	if c.isLabel() {
		return false
	}
	numbers, err := tabular.Numbers(c.cells, decimal)
	return err == nil && slices.ContainsFunc(numbers, func(n float64) bool { return !math.IsNaN(n) })
}

func hasDigit(value string) bool { return strings.ContainsFunc(value, unicode.IsDigit) }

// isFormulaError reports whether a value is like #DIV/0! or #N/A.
func isFormulaError(value string) bool {
	return value == "#N/A" || strings.HasPrefix(value, "#") && strings.ContainsAny(value[len(value)-1:], "!?")
}

// isDayNumber reports whether a value could count days from 1900 to between 1954 and 2064.
func isDayNumber(value string) bool {
	days, err := strconv.ParseFloat(value, 64)
	return err == nil && days >= 20_000 && days < 60_000
}

func hasLeadingZero(value string) bool {
	return len(value) > 1 && strings.HasPrefix(value, "0") && isDigits(value)
}

func (t *table) isKorean() bool {
	return text.HasHangul(t.heading.joined()) || slices.ContainsFunc(t.columns, func(c *column) bool {
		return text.HasHangul(c.name) || c.share(text.HasHangul) > 0.5
	})
}

// findLists marks the columns of values that are parted as the loader parts a list, and that recur.
func (t *table) findLists() {
	for _, c := range t.columns {
		if c.kind != ontology.Text || c.share(func(value string) bool { return strings.Contains(value, "|") }) < 0.05 {
			continue
		}
		items, distinct := 0, names{}
		for _, value := range c.sample {
			for item := range strings.SplitSeq(value, "|") {
				items, distinct[strings.TrimSpace(item)] = items+1, true
			}
		}
		c.isList = 4*len(distinct) <= 3*items
	}
}
