package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readPeriods puts each period on the date beside it, else on the time of the thing that it stands beside.
func (c *clause) readPeriods() {
	c.each(func(t *token) bool { return t.kind == periodWord && !t.period.Invalid }, func(t *token) {
		if !t.negated && c.readYears(t) {
			return
		}
		condition := Condition{Period: c.periodOf(t)}
		date := c.dateBeside(t)
		if t.negated || date.negated {
			condition.Op = graphdb.NotIn
		}
		p := date.phrase
		if p == nil {
			p = c.timed(t)
		} else if field := date.field(); len(field.Options) > 1 || field.Options[0].Property != c.schema.timeOf(p.types[0], p.Concepts) {
			condition.Field = field
		}
		if p != nil && p.setPeriod(condition, date.phrase != nil) {
			use(t, date)
		}
	})
}

// setPeriod adds a period, unless the clause has already put one on the same date.
func (p *phrase) setPeriod(condition Condition, dateNamed bool) bool {
	clashes := func(old Condition) bool {
		a, b := old.Field.Options, condition.Field.Options
		return old.Period != nil && (len(a)+len(b) == 0 || shareAttribute(a, b))
	}
	if slices.ContainsFunc(p.Conditions[p.oldConditions:], clashes) {
		return false
	}
	// "And last month?" moves the period that there was, whichever date it was on.
	for i, old := range p.Conditions[:p.oldConditions] {
		if old.Period != nil && !dateNamed || clashes(old) {
			p.Conditions[i].Period, p.Conditions[i].Op = condition.Period, condition.Op
			return true
		}
	}
	// A period on a date already says that there is one.
	p.Conditions = append(p.Conditions[:p.oldConditions], keep(p.Conditions[p.oldConditions:], func(old Condition) bool {
		return old.Op == "" || !shareAttribute(old.Field.Options, condition.Field.Options)
	})...)
	p.Conditions = append(p.Conditions, condition)
	return true
}

func (c *clause) dateBeside(t *token) *token {
	for _, step := range []int{c.toHead(), -c.toHead()} {
		if date := c.beside(t, step); c.kindOf(date) == ontology.Date && !date.used {
			return date
		}
	}
	return c.dateOfVerb(func(verb *token) bool { return governs(c.line, verb, t) })
}

// eventInstead returns the event that a period belongs to although it stands beside
// something lasting: "sales per employee in 2025" is not about who was hired then.
func (c *clause) eventInstead(t *token, beside *phrase, hasTime func(*phrase) bool) *phrase {
	verb := c.seek(t, c.toHead(), ofCue(cue.Preposition))
	tied := verb.is(cue.Have) && c.seek(verb, c.toHead(), ofCue(cue.Relative, cue.Be)).phrase == beside
	lasting := c.schema.Type(beside.types[0]).Kind != "" || beside == c.groupBy
	event := c.nearest(t, func(p *phrase) bool { return p != beside && hasTime(p) && c.schema.Type(p.types[0]).Kind == "" })
	if event == nil || !lasting {
		return nil
	}
	// In "how many orders did employees handle in May" the verb is said of the orders.
	if tied && (c.headLast || !c.between(event.head.at, beside.head.at).hasCue(cue.Be, cue.Relative)) {
		return nil
	}
	return event
}

// readAsYear makes a period of a bare number that can only be a year near now: "sales 2025".
func (r *reading) readAsYear(tokens line, at int) {
	const yearsBack = 15
	t, previous, next := tokens[at], tokens.get(at-1), tokens.get(at+1)
	if t.kind != numberWord || len(t.text) != len("2006") || len(t.senses) > 0 || next.isA(unitWord, attributeWord) {
		return
	}
	ahead := int(t.number.Value) - r.input.Now.Year()
	free := previous.isA(noWord, measureWord) || previous.kind == typeWord && previous.text != cue.Singular(previous.text) ||
		previous.is(cue.Count, cue.Tell, cue.Total, cue.Sum, cue.Calendar)
	if !free || ahead > 1 || ahead < -yearsBack || len(tokens) == 1 {
		return
	}
	if periods := lang.Periods("in "+t.text, r.input.Now); len(periods) == 1 {
		t.kind, t.period, t.number = periodWord, &periods[0], nil
	}
}

// timed returns the phrase whose time a period filters, or nil.
func (c *clause) timed(t *token) *phrase {
	hasTime := func(p *phrase) bool {
		return isNoun(p) && len(p.types) == 1 && c.schema.timeOf(p.types[0], p.Concepts) != ""
	}
	dated := keep(c.phrases, func(p *phrase) bool { return p.inherited && p.period() != nil })
	if len(dated) > 0 && c.root == c.seed && !c.hasKind(typeWord) {
		return dated[0]
	}
	p := c.nearest(t, hasTime)
	if p == nil {
		return nil
	}
	if event := c.eventInstead(t, p, hasTime); event != nil {
		return event
	}
	if c.datesDealings(t, p) {
		return nil
	}
	// In "orders of customers registered last week" the verb ties the period to a noun that has no time.
	verb := c.seek(t, c.toHead(), ofCue(cue.Preposition))
	noun := c.seek(verb, c.toHead(), ofCue(cue.Relative, cue.Be))
	if verb.is(cue.Have) && verb.kind == cueWord && noun.kind == typeWord && isNoun(noun.phrase) && !hasTime(noun.phrase) {
		fronted := !c.headLast && c.between(p.head.at, noun.at).hasCue(cue.Be, cue.Relative)
		if !fronted && !slices.Contains(c.modified(verb), p) {
			return nil
		}
	}
	return p
}

// datesDealings reports whether a period says when a person or an organization dealt with another,
// which is not when it joined: "employees who served X in May".
func (c *clause) datesDealings(t *token, p *phrase) bool {
	if c.headLast || c.schema.Type(p.types[0]).Kind == "" || c.any(func(t *token) bool { return t.began }) {
		return false
	}
	other := c.seek(t, -1, ofCue(cue.Preposition))
	named := other.kind == nameWord && other.at > p.head.at &&
		!slices.ContainsFunc(other.phrase.types, func(typ string) bool { return c.schema.Type(typ).Kind == ontology.Place })
	return named || c.between(p.head.at, t.at).any(func(verb *token) bool {
		return verb.kind == relationWord && verb.phrase == nil && !verb.is(cue.Preposition, cue.By, cue.Have) && governs(c.line, verb, t)
	})
}
