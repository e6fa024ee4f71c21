package draft

import (
	"maps"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
)

// measure is the sum of a table's evident amount, over the rows that its concept keeps.
type measure struct {
	table   *table
	amount  *column
	concept *flag
	terms   []string
}

// evidentAmount returns the one column that says what a row is worth, or nil.
func (t *table) evidentAmount() *column {
	amounts := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool {
		return !c.free() || c.kind != ontology.Number || !c.heading.ends(business["amounts"]...) || c.heading.has(business["lesser amounts"]...)
	})
	if net := lists.Keep(amounts, func(c *column) bool { return c.heading.ends(business["net amounts"]...) }); len(net) == 1 {
		return net[0]
	}
	if len(amounts) != 1 {
		return nil
	}
	return amounts[0]
}

// findMeasure lets the words for revenue mean the amount of the one table that records sales.
func (d *domain) findMeasure() {
	sales := slices.DeleteFunc(slices.Clone(d.tables), func(t *table) bool {
		return !t.listsAny(business["sales"]) || t.evidentAmount() == nil || t.snapshotOf != nil
	})
	if len(sales) != 1 {
		return
	}
	t := sales[0]
	m := &measure{table: t, amount: t.evidentAmount()}
	m.terms = slices.DeleteFunc(slices.Clone(business["revenue"]), func(term string) bool { return d.isTypeTerm(term) || d.isHeading(term) })
	if len(m.terms) == 0 {
		return
	}
	for _, c := range t.attributes {
		if m.concept == nil && c.kind == ontology.Text && c.heading.ends(business["states"]...) {
			m.concept = t.realised(c)
		}
	}
	if m.concept != nil {
		d.flags = slices.DeleteFunc(d.flags, func(f *flag) bool { return f.name == m.concept.name })
		d.flags = append(d.flags, m.concept)
		d.warn("%s: %q is taken for the sum of %s where %s is one of %.40q", t.source(), m.terms[0], m.amount.name, m.concept.column.name, m.concept.values)
	}
	d.measure = m
}

// realised returns the concept of the rows whose amount came about, or nil if a column of states rules none out.
func (t *table) realised(state *column) *flag {
	all := slices.Sorted(maps.Keys(state.counts))
	won := slices.DeleteFunc(slices.Clone(all), func(value string) bool { return !parseHeading(value).is(business["won"]...) })
	if len(won) > 0 {
		return &flag{name: t.name + "_won", table: t, column: state, values: won, guess: "only these came about"}
	}
	kept := slices.DeleteFunc(slices.Clone(all), func(value string) bool { return parseHeading(value).has(business["undone"]...) })
	if len(kept) == 0 || len(kept) == len(all) {
		return nil
	}
	name := t.name + "_kept"
	if text.HasHangul(t.name) { // Replies show the name of a concept that has no terms.
		name = "취소_제외"
	}
	return &flag{name: name, table: t, column: state, values: kept, guess: "the others were undone; add any new state that counts"}
}

func (d *domain) isHeading(term string) bool {
	return slices.ContainsFunc(d.allTables(), func(t *table) bool {
		return slices.ContainsFunc(t.attributes, func(c *column) bool {
			return c.heading.is(term) || slices.Contains(translate(c.heading.phrase()), term)
		})
	})
}

// findSnapshot marks a table that gives the levels of the same entities again and again, at the same times.
// Events can be as regular, so a heading must also name a level.
func (d *domain) findSnapshot(t *table) {
	const leastTimes, leastFilled = 2, 0.5
	out := slices.DeleteFunc(slices.Clone(d.links), func(l *link) bool { return l.from != t || l.through != nil && l.edgeType == "" })
	if t.time == nil || t.nameParts != nil || len(out) != 1 || out[0].to == t || out[0].fromColumn == nil || d.isTarget(t) || !t.holdsLevels() {
		return
	}
	entity, seen := out[0].fromColumn, names{}
	for row := range t.rows {
		seen[entity.cells[row]+"\n"+t.time.cells[row]] = true
	}
	times, entities := len(t.time.counts), len(newColumn("", out[0].targets).counts)
	if len(seen) < t.rows || times < leastTimes || float64(t.rows) <= leastFilled*float64(times*entities) || t.rows < leastTimes*entities {
		return
	}
	t.snapshotOf = out[0]
	d.warn("%s: its rows are taken for states of a %s over time, of which the latest counts; if they are events, remove `snapshot_of`",
		t.source(), strings.ReplaceAll(out[0].to.name, "_", " "))
}

// warnOfLevels names a table that gives levels at a few times, and could not be made a snapshot.
func (d *domain) warnOfLevels(t *table) {
	if t.snapshotOf == nil && t.nameParts == nil && t.time != nil && len(t.time.counts) > 1 && t.time.variety() <= 0.5 && t.holdsLevels() {
		d.warn("%s: it seems to give levels at %d times, and a sum adds them all; for only the latest to count, it needs `snapshot_of` and a relation to what is measured",
			t.source(), len(t.time.counts))
	}
}

// holdsLevels takes a price for a level only where nothing is bought at it.
func (t *table) holdsLevels() bool {
	has := func(list []string) bool {
		return slices.ContainsFunc(t.attributes, func(c *column) bool { return c.kind == ontology.Number && c.heading.has(list...) })
	}
	return has(business["levels"]) && !t.listsAny(business["sales"]) || t.listsAny(business["prices"]) && has(business["prices"])
}

// flows reports whether a snapshot's column can be added up over time.
func (c *column) flows() bool {
	return c.kind == ontology.Number && c.heading.has(business["flows"]...) && !c.heading.has(business["levels"]...) && !c.heading.has(business["prices"]...)
}
