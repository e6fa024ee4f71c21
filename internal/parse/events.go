package parse

import (
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// settleEvent makes a relation's participle the date that it also names, when nothing stands at the
// relation's far end. "Were shipped" asks for a shipped date: a carrier may be chosen long before.
func (r *reading) settleEvent(tokens line, t *token, senses []sense) {
	ends := r.schema.endTypes(t)
	var dates []Option
	for _, s := range senses {
		if s.kind == dateWord && r.isDate(s.option) && !r.isOwnTime(s) && slices.Contains(ends, s.option.Owner) {
			dates = append(dates, s.option)
		}
	}
	if len(dates) == 0 {
		return
	}
	if len(ends) > 1 {
		ends = keep(ends, func(typ string) bool { return typ != dates[0].Owner })
	}
	switch word := strings.ToLower(t.text); {
	case hasFarEnd(tokens, t, ends):
	case slices.Contains(cue.Conjugate(word).Past, word), !isLatin(word) && t.has(cue.Verbal|cue.Adnominal):
		t.become(attributeWord, dates)
		t.happened = true
	case isLatin(word):
		t.kind, t.senses = unknownWord, nil // "To ship" and "shipping" do not say whether it has happened.
	}
}

// hasFarEnd reports whether some word may be what a participle's relation leads to, which is of one of these types.
func hasFarEnd(tokens line, t *token, types []string) bool {
	fits := func(other *token) bool {
		switch {
		case other.kind == nameWord:
			return len(other.names[0].Types) == 0 || len(intersect(other.names[0].Types, types)) > 0
		case other.at > t.at && tokens.get(other.at-1).is(cue.Each):
			return false
		case other.is(cue.Who):
			return !tokens[:other.at].hasKind(typeWord)
		case other.is(cue.They):
			return !other.has(cue.Possessive) && !tokens.get(other.at-1).is(cue.Be)
		}
		return slices.ContainsFunc(other.sensesOf(typeWord), func(s sense) bool { return slices.Contains(types, s.name) })
	}
	previous, next := tokens.seek(t, -1, ofCue(cue.Filler, cue.Not)), tokens.get(t.at+1)
	opens := previous.kind == noWord || previous.is(cue.Count, cue.List, cue.Tell, cue.All, cue.Total, cue.Most, cue.Least, cue.Preposition)
	switch {
	case opens && next.kind == typeWord && isLatin(t.text):
		return false
	case previous.is(cue.Be):
		return tokens[t.at+1:].any(fits)
	}
	return tokens.any(fits)
}

// readEvents keeps the entities that have the date of something said to have happened, or lack it if it has not.
func (c *clause) readEvents() {
	c.each(func(t *token) bool { return t.happened && t.phrase != nil }, func(t *token) {
		condition := Condition{Field: t.field(), Op: graphdb.AtLeast}
		if t.negated {
			condition.Op = graphdb.Missing
		}
		t.phrase.Conditions, t.used = append(t.phrase.Conditions, condition), true
	})
}

// isYear reports whether an attribute holds the year of an event as a number.
func (r *reading) isYear(option Option) bool {
	attribute := r.schema.attribute(option)
	return attribute.Kind == ontology.Number && slices.ContainsFunc(append(forms(attribute.Terms), spoken(attribute.Property)),
		func(term string) bool { return cue.WithoutYearWord(keyOf(term)) != "" })
}

// readYears compares a period with a year's number beside it, and reports whether there is one.
// A period that is not whole years is left over.
func (c *clause) readYears(t *token) bool {
	year := line{c.beside(t, c.toHead()), c.beside(t, -c.toHead())}.first(func(t *token) bool {
		return t.kind == attributeWord && t.phrase != nil && !t.used && c.isYear(t.senses[0].option)
	})
	if year.kind == noWord {
		return false
	}
	var conditions []Condition
	for _, side := range []struct {
		op     graphdb.Op
		moment time.Time
		offset int
	}{{graphdb.AtLeast, t.period.From, 0}, {graphdb.AtMost, t.period.To, -1}} {
		if side.moment.IsZero() {
			continue
		}
		if side.moment.YearDay() != 1 {
			year.used = true
			return true
		}
		conditions = append(conditions, Condition{Field: year.field(), Op: side.op, Number: new(float64(side.moment.Year() + side.offset))})
	}
	c.forget(year.phrase, year.senses[0].option.Property)
	year.phrase.Conditions = append(year.phrase.Conditions, conditions...)
	use(t, year)
	return true
}
