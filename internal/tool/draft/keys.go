package draft

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grounder/internal/tabular"
	"grounder/internal/text"
	"grounder/ontology"
)

// chooseKeys finds the keys that headings vouch for first, so that a column
// which points at one of them is not taken for its own table's key merely
// because it happens not to repeat.
func (d *domain) chooseKeys() {
	for _, t := range d.tables {
		t.key = t.findFirst(
			func(c *column) bool { return c.unique && c.heading.is("id") },
			func(c *column) bool { return c.unique && t.owns(c, identifierWords) },
		)
		c := t.find(func(c *column) bool { return c.heading.is("id") || t.owns(c, identifierWords) })
		if c != nil && t.key == nil && t.file != "" {
			d.weighFlawedKey(t, c)
		}
	}
	// Of tables that share an identifier, the one with the fewest others is its home, or else the one with a name.
	tables := slices.Clone(d.tables)
	slices.SortStableFunc(tables, func(a, b *table) int {
		return cmp.Or(a.countIdentifiers()-b.countIdentifiers(), len(b.evidentNames())-len(a.evidentNames()))
	})
	for _, t := range tables {
		if t.key == nil {
			t.key, t.keyGuess = d.likelyKey(t), "no two rows share it"
		}
		if t.key != nil {
			t.learnTermFromKey()
		} else if t.file != "" {
			d.warnOfNearKey(t)
		}
	}
}

// warnOfNearKey names the row that keeps a first column or a name from being the key.
func (d *domain) warnOfNearKey(t *table) {
	const mostly = 0.8
	c := t.find(func(c *column) bool {
		weighed := c.heading.is("id") || t.owns(c, identifierWords)
		return !weighed && !c.unique && c.variety() >= mostly && (c == t.evidentOwnName() || c == t.columns[0] && c.identifies() && d.namedTarget(t, c) == nil)
	})
	if c != nil {
		row := slices.IndexFunc(c.cells, func(cell string) bool { return c.counts[cell] != 1 })
		d.warn("%s:%d: %s is blank or repeats, so it cannot be the key, and the rows are numbered", t.file, t.lines[row], c.name)
	}
}

// weighFlawedKey keeps a key that a few rows lack, since links depend on it, and warns either way.
func (d *domain) weighFlawedKey(t *table, c *column) {
	const mostly = 0.9
	row := slices.IndexFunc(c.cells, func(cell string) bool { return c.counts[cell] > 1 })
	if row >= 0 {
		d.warn("%s:%d: %s repeats, so it cannot be the key", t.file, t.lines[row], c.name)
		return
	}
	line := t.lines[slices.Index(c.cells, "")]
	if c.variety() < mostly {
		d.warn("%s:%d: %s is often blank, so it cannot be the key", t.file, line, c.name)
		return
	}
	t.key = c
	d.warn("%s:%d: rows with no %s are passed over (%d of them)", t.file, line, c.name, t.rows-c.filled)
}

func (t *table) countIdentifiers() (count int) {
	for _, c := range t.columns {
		if c.identifies() {
			count++
		}
	}
	return count
}

// likelyKey returns a unique column that looks made to tell rows apart, or nil.
func (d *domain) likelyKey(t *table) *column {
	fit := func(c *column) bool {
		if !c.unique || c.isList || c.kind == ontology.Date || c.heading.has(labelWords...) || t.file == "" && c.isDated() {
			return false
		}
		return t.file == "" || d.namedTarget(t, c) == nil
	}
	first := func(c *column) bool { return c == t.columns[0] }
	return t.findFirst(
		func(c *column) bool {
			return fit(c) && c.identifies() && (first(c) || c.heading.is(identifierWords...))
		},
		func(c *column) bool { return fit(c) && first(c) && c.share(isCode) == 1 },
		func(c *column) bool { return fit(c) && c.heading.ends(codeWords...) && !d.numbersAnother(t, c) },
		func(c *column) bool { return fit(c) && c == t.evidentName() },
		func(c *column) bool { return fit(c) && t.file == "" && c.identifies() },
		func(c *column) bool { return fit(c) && first(c) && t.file != "" && d.isSharedKey(t, c) },
		func(c *column) bool { return fit(c) && first(c) && t.file != "" && d.isCalledOn(t, c) },
	)
}

// numbersAnother reports whether a heading has a word of another table's name and none of its own table's.
func (d *domain) numbersAnother(t *table, c *column) bool {
	stem, _ := c.heading.before(codeWords...)
	return !t.heading.singular().has(stem...) && slices.ContainsFunc(d.tables, func(other *table) bool {
		return len(stem) > 0 && other.heading.singular().ends(stem.phrase())
	})
}

// isCalledOn reports whether another table has a column's values under this table's name.
func (d *domain) isCalledOn(t *table, key *column) bool {
	return !key.isDated() && slices.ContainsFunc(d.tables, func(other *table) bool {
		return other != t && other.find(func(c *column) bool {
			stem, _ := c.heading.before(identifierWords...)
			return stem.is(t.terms...) && c.share(func(value string) bool { return key.counts[value] > 0 }) == 1
		}) != nil
	})
}

// isSharedKey reports whether another table repeats a column's values under the same heading.
func (d *domain) isSharedKey(t *table, key *column) bool {
	if key.isDated() || key.kind == ontology.Number && !key.isRunTogetherID() {
		return false
	}
	return slices.ContainsFunc(d.tables, func(other *table) bool {
		return other != t && other.find(func(c *column) bool {
			return c.heading.is(key.heading.phrase()) && !c.unique && c.share(func(value string) bool { return key.counts[value] > 0 }) >= sharedInclusion
		}) != nil
	})
}

// learnTermFromKey takes a Korean word for the type from its key's heading,
// which is all there is when the file's name is in English.
func (t *table) learnTermFromKey() {
	stem, ok := t.key.heading.before(identifierWords...)
	if word := stem.phrase(); ok && text.HasHangul(word) && len([]rune(word)) > 1 && !slices.ContainsFunc(t.terms, text.HasHangul) {
		t.addTerm(word)
	}
}

// checkNumbering refuses a table whose own column would be taken for the numbers of its rows.
func (t *table) checkNumbering() error {
	for _, c := range t.columns {
		if t.key == nil && c.heading.is(parseHeading(tabular.RowNumber).phrase()) {
			return fmt.Errorf("%s: no column can be the key, and %s stands in the way of numbering the rows; rename it", t.file, c.name)
		}
	}
	return nil
}

// isCode reports whether a value is one word of capitals or with a digit, as ALFKI and T-1001 are.
func isCode(value string) bool {
	const shortest = 4 // Shorter runs of capitals are too often words: ARE, CAN.
	if isDigits(value) || strings.ContainsAny(value, " @") {
		return false
	}
	letters := value != strings.ToLower(value) && value == strings.ToUpper(value) && len(value) >= shortest
	return letters || hasDigit(value) && !text.HasHangul(value) && strings.Trim(value, "0123456789.,") != ""
}
