package act

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// SameVague reports whether a vague word of a question is one that was taught, perhaps with its noun: "big" of "big deal".
func SameVague(said, taught string) bool {
	adjective, _, _ := strings.Cut(taught, " ")
	return talk.SameVague(said, taught) || talk.SameVague(said, adjective)
}

// vague reports whether the grammar knows a word as one that needs a number.
func (d definitions) vague(word string) bool {
	if d.reserved(word) {
		return d.grades(word)
	}
	return talk.Is(word, talk.Vague) || d.gloss(word).Grammar
}

// grades reports whether a word asks for a number when it is said of some type: "big" does, and "total" does not.
func (d definitions) grades(word string) bool {
	return talk.Is(word, talk.Vague) || slices.ContainsFunc(d.measurable(), func(t *ontology.Type) bool {
		_, test := d.comparison(word + " " + t.Name)
		return test != nil && test.Vague != ""
	})
}

// measurable lists the types that have a number attribute.
func (d definitions) measurable() []*ontology.Type {
	return lists.Keep(d.ontology.Types, func(t *ontology.Type) bool { return len(d.numbers(t.Name)) > 0 })
}

// readBound reads a meaning as a number for a vague word: "over 5,000", "an order of 5,000 or more".
func (d definitions) readBound(lesson *Lesson, meaning talk.Line) grasp {
	number, stated := bounds(d).stated(meaning)
	if !stated {
		return ungrasped
	}
	subject, vague := d.comparison(lesson.Word)
	if rest := meaning.WithoutBound(number.Span); rest != "" {
		switch fitting := d.bounded(lesson.Word, meaning.Text, rest); {
		case len(fitting) == 0:
			return ungrasped
		case len(fitting) > 1:
			lesson.Meanings = fitting
		case fitting[0].Field != "" || subject.Type != fitting[0].Type:
			subject = fitting[0]
		}
	}
	lesson.Bound = &Bound{number.Op, number.Value}
	if number.Op == "=" {
		lesson.Bound.Op = ""
	}
	switch known := vague != nil && vague.Vague != "" || d.vague(lesson.Word); {
	case len(lesson.Meanings) > 0:
	case !known && subject.Field == "":
		// The grammar could not tell what a new word measures.
		if lesson.Meanings = d.numbers(cmp.Or(subject.Type, d.typeIn(lesson.Word))); len(lesson.Meanings) == 0 {
			lesson.Bound = nil
			return ungrasped
		}
	case subject != (request.Meaning{}):
		lesson.Meanings = []request.Meaning{subject}
	}
	return exactly
}

// bounded returns what the number in a meaning may be on. rest is the meaning without that number.
func (d definitions) bounded(word, meaning, rest string) []request.Meaning {
	var named []request.Meaning
	if gloss := d.gloss(lessArticle(rest)); gloss.Exact {
		named = lists.Keep(gloss.Meanings, d.takesBound)
	}
	typ := d.typeIn(word)
	if own := lists.Keep(named, func(m request.Meaning) bool { return m.Type == typ && m.Field != "" }); len(own) > 0 {
		return own
	}
	// As a question, "weight over 5" could ask for the weight of what is over 5 in something else.
	if len(named) > 0 && named[0].Field != "" {
		return named
	}
	if fields := d.compared(meaning); len(fields) > 0 {
		return fields
	}
	if len(named) > 0 {
		return named
	}
	if typ != "" {
		return d.compared(talk.Describing(word[strings.LastIndex(word, " ")+1:], meaning))
	}
	for _, t := range d.measurable() {
		named = lists.AppendNew(named, d.compared(talk.Describing(t.Name, meaning))...)
	}
	return named[:min(len(named), policy.MostOptions)]
}

// compared lists the attributes that the likeliest readings of some words compare with a number.
func (d definitions) compared(words string) (fields []request.Meaning) {
	readings := d.readingsOf(words)
	for _, reading := range lists.Keep(readings, func(r request.Reading) bool { return r.Cost() <= readings[0].Cost() }) {
		if m, test := comparisonIn(reading.Question); test != nil && test.Vague == "" && m.Field != "" && d.takesBound(m) {
			fields = lists.AppendNew(fields, m)
		}
	}
	return fields
}

func (d definitions) comparison(words string) (request.Meaning, *query.Compare) {
	if readings := d.readingsOf(words); len(readings) > 0 {
		return comparisonIn(readings[0].Question)
	}
	return request.Meaning{}, nil
}

// comparisonIn returns the one comparison that a question makes, and the type and field, or the things counted, that it is on.
func comparisonIn(q query.Question) (request.Meaning, *query.Compare) {
	switch {
	case len(q.Having) == 0 && len(q.Of.Where) == 1 && q.Of.Where[0].Compare != nil && len(q.Of.Where[0].Compare.Via) == 0:
		return request.Meaning{Type: q.Of.Type, Field: q.Of.Where[0].Compare.Field}, q.Of.Where[0].Compare
	case len(q.Having) == 1 && len(q.Of.Where) == 0:
		return request.Meaning{Type: q.Of.Type}, q.Having[0].Compare
	case len(q.Having) == 1 && len(q.Of.Where) == 1 && q.Of.Where[0].Concept != "":
		return request.Meaning{Concept: q.Of.Where[0].Concept}, q.Having[0].Compare
	}
	return request.Meaning{}, nil
}

// takesBound reports whether a meaning is a number, or things that can be counted.
func (d definitions) takesBound(m request.Meaning) bool {
	return m.Concept != "" || m.Type != "" && m.Field == "" || m.Type != "" && slices.Contains(d.numbers(m.Type), m)
}

// numbers lists the number attributes of a type or, with none, of the domain.
func (d definitions) numbers(typ string) (fields []request.Meaning) {
	for _, t := range lists.Keep(d.ontology.Types, func(t *ontology.Type) bool { return typ == "" || t.Name == typ }) {
		for _, a := range lists.Keep(t.Attributes, func(a *ontology.Attribute) bool { return a.Kind == ontology.Number }) {
			fields = append(fields, request.Meaning{Type: t.Name, Field: a.Property})
		}
	}
	return fields
}
