package grammar

import (
	"cmp"
	"slices"

	"grounder/internal/lists"
	"grounder/query"
)

// A period is read as the time of a type. Where a measure's concept has a time of its own, as revenue has
// in the day that a deal was won, that is the date that is meant unless the sentence names another.

// timedConcepts returns the conditions of a set that give it a time of their own.
func (d *Domain) timedConcepts(set query.Set) []query.Cond { return lists.Keep(set.Where, d.isTimed) }

func (d *Domain) isTimed(c query.Cond) bool {
	concept := d.Concept(c.Concept)
	return concept != nil && concept.Time != ""
}

// timeOfMeasure returns the date that a measure's concept goes by, or "". A ratio has one if both its parts agree.
func (d *Domain) timeOfMeasure(name string) string {
	measure := d.Measure(name)
	switch {
	case measure == nil:
		return ""
	case measure.Ratio[0] != "":
		if part := d.timeOfMeasure(measure.Ratio[0]); part == d.timeOfMeasure(measure.Ratio[1]) {
			return part
		}
	case measure.Concept != "":
		return d.Concept(measure.Concept).Time
	}
	return ""
}

// measuredTime returns the type whose measures in a question all go by one date that is not its own time, and that date.
func (d *Domain) measuredTime(q query.Question) (typ, property string) {
	for _, c := range d.survey([]query.Question{q}).columns {
		own := d.timeOfMeasure(c.Measure)
		if c.Measure != "" && (own == "" || cmp.Or(property, own) != own) {
			return "", ""
		}
		if c.Measure != "" {
			typ, property = d.Measure(c.Measure).Type, own
		}
	}
	return typ, property
}

// byMeasuredTime moves a reading's periods and calendar groups to the date that its measures go by.
func (h *history) byMeasuredTime(r Reading) {
	for i, q := range r.Questions {
		typ, property := h.measuredTime(q)
		if typ == "" {
			continue
		}
		usual := h.Type(typ).Time
		named := slices.ContainsFunc(r.Uses, func(use Use) bool { return use.Type == typ && use.Field == usual })
		if !named && (!r.FollowUp || !h.keepsTime) {
			r.Questions[i] = h.redated(q, typ, usual, property)
		}
	}
}

// byUsualTime undoes [history.byMeasuredTime], so that a follow-up's period takes the place of the question's.
func (h *history) byUsualTime(q query.Question) query.Question {
	typ, property := h.measuredTime(q)
	if typ == "" {
		return q
	}
	usual := h.Type(typ).Time
	h.keepsTime = h.keepsTime || Key(h.redated(q, typ, usual, property)) != Key(q)
	return h.redated(q, typ, property, usual)
}

// redated returns a question whose periods and calendar groups of one type are of another date.
func (d *Domain) redated(q query.Question, typ, from, to string) query.Question {
	periods := func(conds []query.Cond) {
		for _, c := range conds {
			if c.During != nil && c.During.Field == from {
				c.During.Field = to
			}
		}
	}
	// Edit copies the question, so the copy can be changed in place.
	q = q.Edit(func(c query.Cond) query.Cond { return c })
	for _, set := range d.survey([]query.Question{q}).sets {
		if set.Type == typ {
			periods(set.Where)
		}
	}
	for _, c := range q.Show {
		if endOf(q.Of.Type, c.Via) == typ {
			periods(slices.Concat(c.Where, c.GrowthFrom))
		}
		if c.Over != nil && c.Over.Bucket != "" && c.Over.Field == from {
			c.Over.Field = to
		}
	}
	for i, key := range q.GroupBy {
		if key.Bucket != "" && key.Field == from && endOf(q.Of.Type, key.Via) == typ {
			q.GroupBy[i].Field = to
		}
	}
	return q
}
