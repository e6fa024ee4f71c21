package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/query"
)

// everyOnScale shows all of an entity's own fields that a scale speaks of.
func (s *Scope) everyOnScale(scale *Scale, owner Nominal) []Priced[*Ask] {
	return eachAsk(s, owner, func(host *Ask) []Priced[*Ask] {
		fields := s.fieldsWhere(host.Of.Type, func(f *field) bool { return f.isText() && !f.identifies && f.says(scale.Words) >= 0 })
		if len(fields) == 0 || !host.isSet() {
			return nil
		}
		return free(host.with(func(a *Ask) {
			for _, f := range fields {
				a.Show = added(a.Show, query.Column{Field: f.Property})
			}
		}))
	})
}

// AskedOf answers "when", "where" or "how much" of a verb and its subject.
func AskedOf(s *Scope, wanted Nominal, m Modifier) []Priced[*Ask] {
	var rest []Modifier
	for j, more := m.(joined); more; j, more = m.(joined) {
		m, rest = j.a, append(rest, j.b)
	}
	clause := m.(linked)
	subject := clause.what.(Nominal)
	var made []Priced[*Ask]
	if columns, are := wanted.(Columns); are {
		made = eachAsk(s, subject, func(host *Ask) []Priced[*Ask] { return s.ofVerb(host, columns[0].scale, clause.link) })
	} else if clause.link.extreme == "" {
		clause.link.flipped = true
		made = Narrow(s, wanted, clause)
	}
	for _, more := range rest {
		if bound, is := more.(*Bound); is && bound.senses != nil {
			return nil
		}
		made = few(bind(made, func(a *Ask) []Priced[*Ask] { return more.on(s, a, Link{sameEvent: true}) }))
	}
	return made
}

// Doer joins a verb and its subject for [AskedOf].
func Doer(s *Scope, verb Link, subject Nominal) []Priced[Modifier] { return Linked(s, verb, subject) }

// LastDone is a verb with "last" or "first", for [AskedOf].
func LastDone(_ *Scope, when *Best, verb Link) []Priced[Link] {
	if verb.extreme = query.Min; when.descending {
		verb.extreme = query.Max
	}
	return free(verb)
}

// ofVerb shows the value on a scale that a verb speaks of.
func (s *Scope) ofVerb(host *Ask, scale *Scale, verb Link) []Priced[*Ask] {
	if !host.isSet() {
		return nil
	}
	values := slices.DeleteFunc(s.spoken(host, verb, verb.span), func(m Priced[scaled]) bool {
		f := m.it.field
		return f != nil && (scale.Dates != 0 && !f.isDate() && !f.isYear() || scale.Every && !f.isText() || scale.Numbers && !f.isQuantity())
	})
	for _, sense := range verb.senses {
		if measure := s.Measure(sense.it.Measure); measure != nil && measure.Type == host.Of.Type && scale.Numbers {
			values = append(values, Priced[scaled]{scaled{measured: measured{column: query.Column{Measure: measure.Name}}}, sense.price})
		}
	}
	switch {
	case len(values) > 0:
	case scale.Every && verb.senses == nil:
		return s.everyOnScale(scale, host)
	case verb.senses == nil && verb.scale == nil && (scale.Dates == 0 || s.Type(host.Of.Type).Time == ""):
		values = s.onScale(host, scale, Link{}, verb.span)
	case scale.Dates != 0 && !slices.ContainsFunc(verb.senses, func(sense Priced[lex.Sense]) bool { return sense.it.Concept != "" || sense.it.Value != "" }):
		values = unscaled(s.datesAlong(host, verb, verb.span))
	case scale.Numbers:
		values = unscaled(s.takings(host, verb, nil))
	}
	return bind(values, func(m scaled) []Priced[*Ask] {
		if scale.Numbers && !isNamed(host.Of) && host.Of.Rank == nil && !m.column.IsFigure() {
			if !s.sumsUp(m.field) && s.Type(host.Of.Type).Named() {
				return free(host.with(func(a *Ask) { a.Show = []query.Column{{}, m.column} }))
			}
			m.column.Figure = query.Sum
		}
		if verb.extreme != "" {
			if m.column.Figure = verb.extreme; m.field == nil || !m.field.isDate() {
				return nil
			}
		}
		return free(s.overOwnType(host.with(func(a *Ask) { a.Show = []query.Column{m.column} })))
	})
}

// WhoDid answers "who" with the field that a verb speaks of: "who directed" with the director.
func WhoDid(s *Scope, verb Link, object *Ask) []Priced[*Ask] {
	if verb.senses == nil || namesRelation(sensesOf(verb)) || !object.isSet() {
		return nil
	}
	return bind(s.spoken(object, verb, verb.span), func(m scaled) []Priced[*Ask] {
		if m.field == nil || m.field.isDate() || m.field.counts || m.field.isQuantity() && len(m.field.words) > 1 && m.field.says([]string{"by"}) < 0 || len(m.column.Via) > 0 {
			return nil
		}
		if to := m.field.twin; to != nil {
			doer := turned(object.Of, stepsOf(schema.Path{{Relation: to}}))
			return free(&Ask{Question: query.Question{Of: doer}, continues: object.continues})
		}
		return free(object.with(func(a *Ask) { a.Show = []query.Column{m.column} }))
	})
}

// Who is the people, or else the named things, that a question word stands for.
func Who(s *Scope) []Priced[*Ask] {
	return s.sought(func(typ *ontology.Type) (fits, likely bool) {
		return typ.Kind != ontology.Place && !s.isEvent(typ.Name) && !s.joins(typ.Name), typ.Kind != ""
	})
}

// Anyone is "people" or "those" with nothing to point at: the members of whichever type the rest of the phrase fits.
func Anyone(s *Scope) []Priced[*Ask] {
	if len(s.previous) > 0 && slices.Contains([]string{"those", "one", "ones"}, s.Lattice.Tokens[s.span.to-1].Key) {
		return nil
	}
	return s.sought(func(typ *ontology.Type) (fits, likely bool) {
		return !s.joins(typ.Name) && (s.guessing || typ.Kind == ontology.Person), typ.Kind == ontology.Person
	})
}

// What is the things that a question word stands for.
func What(s *Scope) []Priced[*Ask] {
	return s.sought(func(typ *ontology.Type) (fits, likely bool) {
		return typ.Named() && typ.Kind != ontology.Person, typ.Kind == ""
	})
}

// Places is the places that "where" stands for.
func Places(s *Scope) []Priced[*Ask] {
	return s.sought(func(typ *ontology.Type) (fits, likely bool) { return typ.Kind == ontology.Place, true })
}

func (s *Scope) sought(weigh func(*ontology.Type) (fits, likely bool)) []Priced[*Ask] {
	var all []Priced[*Ask]
	for _, typ := range s.Types {
		set := setOf(typ.Name)
		set.sought = true
		if fits, likely := weigh(typ); fits && likely {
			all = append(all, Priced[*Ask]{it: set})
		} else if fits {
			all = append(all, Priced[*Ask]{set, strain(guess.Marked)})
		}
	}
	return all
}
