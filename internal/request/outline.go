package request

import (
	"slices"

	"grounder/query"
)

// Shape says what the user wants to be told.
type Shape string

// The shapes of an answer.
const (
	// Figure wants counts, sums and the like, of all the members or of groups.
	Figure Shape = "figure"
	// List wants the members.
	List Shape = "list"
	// Describe wants fields of the members.
	Describe Shape = "describe"
)

// Outline is the little that a conversation needs to know of a question to tell what its turn does.
type Outline struct {
	// Type is empty while a lone name decides it.
	Type  string
	Shape Shape
	// Attributes are the fields that Describe asks for; none means all.
	Attributes []string
	// Named says that the members are given by name.
	Named                    bool
	Whether, Ranked, Grouped bool
}

// Outline returns that of the part's likeliest reading, or nil if it has none.
func (p Part) Outline() *Outline {
	if len(p.Readings) == 0 {
		return nil
	}
	return new(OutlineOf(p.Readings[0].Question))
}

// OutlineOf returns a question's outline.
func OutlineOf(q query.Question) Outline {
	names := func(c query.Cond) bool { return c.Is != nil || len(c.Any) > 0 && c.Any[0].Is != nil }
	o := Outline{Type: q.Of.Type, Shape: List, Named: slices.ContainsFunc(q.Of.Where, names), Whether: q.Whether, Grouped: len(q.GroupBy) > 0}
	o.Ranked = q.Of.Rank != nil || len(q.Order) > 0 && !o.Grouped
	plain := slices.ContainsFunc(q.Show, func(c query.Column) bool { return !c.IsFigure() })
	if o.Grouped || !plain && (len(q.Show) > 0 || q.Whether) {
		o.Shape = Figure
		return o
	}
	for _, c := range q.Show {
		ranksBy := len(q.Show) == 2 && q.Show[0].Field == "" && len(q.Order) > 0 && c.Field == q.Order[0].Field
		if c.Field == "" || ranksBy {
			continue
		}
		if o.Shape = Describe; c.Field != query.AllFields {
			o.Attributes = append(o.Attributes, c.Field)
		}
	}
	return o
}
