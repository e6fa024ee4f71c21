package reading

import (
	"slices"
	"time"

	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
)

// figures returns the numbers and periods that speak of the contenders' own attributes.
func (s *sentence) figures() []*match {
	if lists.Every(s.Table.Facets, func(f *profile.Facet) bool { return !f.Own() || wordy(f) }) {
		return nil
	}
	var matches []*match
	add := func(at lang.Span, senses []sense) {
		covered := span{
			from: slices.IndexFunc(s.tokens, func(t token) bool { return t.End > at.Start }),
			to:   len(lists.Keep(s.tokens, func(t token) bool { return t.Start < at.End })),
		}
		if len(senses) > 0 && covered.from >= 0 && covered.from < covered.to {
			written := s.text[at.Start:at.End]
			matches = append(matches, &match{span: covered, form: form{text: written, folded: text.Fold(written)}, senses: senses})
		}
	}
	for _, period := range lang.Periods(s.text, s.now()) {
		if !period.Invalid {
			add(period.Span, s.figureSenses(ontology.Date, false, func(v profile.Value) bool { return within(v, period) }))
		}
	}
	for _, number := range lang.Numbers(s.text) {
		if number.Op == "" && number.Unit == "" && s.spelledOut(number.Span) {
			continue
		}
		exact := number.Upper == nil && (number.Op == "" || number.Op == "=")
		add(number.Span, s.figureSenses(ontology.Number, exact, func(v profile.Value) bool { return meets(v, number) }))
	}
	return matches
}

// spelledOut reports whether a number has no digit, as "one" in "the one" has not.
func (s *sentence) spelledOut(at lang.Span) bool {
	return !slices.ContainsFunc([]rune(s.text[at.Start:at.End]), func(r rune) bool { return onlyDigits(string(r)) })
}

func (s *sentence) now() time.Time {
	if s.Ontology.AsOf.IsZero() {
		return time.Now().In(s.Ontology.Zone)
	}
	return s.Ontology.AsOf.In(s.Ontology.Zone)
}

// figureSenses returns the held values of one kind that pass a test. A range or
// a period may as well answer another question, so it counts only for things
// known by their figures, or beside the attribute's own term; an exact number
// counts only if some contender has it.
func (s *sentence) figureSenses(kind ontology.AttributeKind, exact bool, passes func(profile.Value) bool) []sense {
	var senses []sense
	for _, facet := range s.Table.Facets {
		if !facet.Own() || facet.Attribute == nil || facet.Attribute.Kind != kind {
			continue
		}
		if !exact && facet.Type.Named() && facet != s.Asked && !s.mentions(facet) {
			continue
		}
		if !exact {
			senses = append(senses, sense{facet: facet, grade: whole})
		}
		for _, value := range lists.Keep(slices.Concat(facet.Values...), passes) {
			senses = append(senses, sense{facet, value, whole})
		}
	}
	return senses
}

// mentions reports whether some words are a term of the facet's attribute.
func (s *sentence) mentions(facet *profile.Facet) bool {
	for at := range s.tokens {
		for to := at + 1; to <= min(len(s.tokens), at+longestPart); to++ {
			if t := s.termAt(span{at, to}); t != nil && slices.Contains(t.hints, hint{typ: facet.Type.Name, property: facet.Property()}) {
				return true
			}
		}
	}
	return false
}

func within(value profile.Value, period lang.Period) bool {
	moment, ok := value.Stored.Time()
	return ok && !moment.Before(period.From) && (period.To.IsZero() || moment.Before(period.To))
}

func meets(value profile.Value, number lang.Number) bool {
	held, ok := value.Stored.Number()
	if number.Upper != nil {
		return ok && number.Value <= held && held <= *number.Upper
	}
	switch number.Op {
	case ">":
		return ok && held > number.Value
	case ">=":
		return ok && held >= number.Value
	case "<":
		return ok && held < number.Value
	case "<=":
		return ok && held <= number.Value
	}
	return ok && held == number.Value
}
