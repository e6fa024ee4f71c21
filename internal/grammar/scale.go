package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// Scale is what an adjective or a question word speaks of, for finding a field that nobody named.
type Scale struct {
	// Words are those of the fields that it means, likeliest first.
	Words []string
	// Against are words of the fields that run the other way, as a date of birth does to age.
	Against []string
	// Dates lets it mean a set's time: 1 if more is later, -1 if more is earlier.
	Dates int
	// Any lets it mean the only quantity that there is, and Counts the number of related things.
	Any, Counts bool
	// Numbers keeps it to quantities, and Every makes it mean all the fields that fit, as "where" does.
	Numbers, Every bool
}

// scaled is a value that a scale was taken to mean.
type scaled struct {
	measured
	reversed bool
}

func (m scaled) op(op query.Op) query.Op {
	if turned := opposites[op]; m.reversed && turned != "" {
		return turned
	}
	return op
}

func unscaled(list []Priced[measured]) []Priced[scaled] {
	return bind(list, func(m measured) []Priced[scaled] { return free(scaled{measured: m}) })
}

// near lists the host's type and the types next to it, of which it has one or, if many is set, any number.
func (s *Scope) near(host *Ask, many bool) []string {
	types := []string{host.Of.Type}
	for _, hop := range s.Hops(host.Of.Type) {
		if !slices.Contains(types, hop.End()) && (many || s.ToOne(hop) || s.extends(hop.Relation)) {
			types = append(types, hop.End())
		}
	}
	return types
}

// assumed is the price of taking some words for a field.
func assumed(words span, f *field, kind guess.Kind) price {
	return taking(words, lex.Sense{Meaning: f.meaning(), Guess: kind})
}

// onScale returns the values of a host that a scale may mean.
func (s *Scope) onScale(host *Ask, scale *Scale, link Link, words span) []Priced[scaled] {
	var all []Priced[scaled]
	for _, typ := range s.near(host, false) {
		for _, f := range s.fields[typ] {
			rank, reversed := f.says(scale.Words), false
			if rank < 0 {
				rank, reversed = f.says(scale.Against), true
			}
			if rank < 0 || f.identifies && f.isNumber() || f.isText() && (scale.Any || scale.Numbers || scale.Dates != 0 || scale.Against != nil) || reversed && !f.isDate() && !f.isYear() {
				continue
			}
			cost := strain(min(guess.Slight*policy.Score(rank), guess.Marked))
			if reversed {
				cost = cost.plus(strain(guess.Clear))
			}
			all = append(all, bind(s.reach(host, f, Link{}), func(m measured) []Priced[scaled] {
				return at(scaled{m, reversed}, cost.plus(assumed(words, f, guess.Scale)))
			})...)
		}
	}
	own := slices.ContainsFunc(all, func(m Priced[scaled]) bool { return len(m.it.column.Via) == 0 })
	if scale.Dates != 0 && !own {
		all = append(all, bind(s.dates(host, link, words, true), func(m measured) []Priced[scaled] { return free(scaled{m, scale.Dates < 0}) })...)
	}
	if scale.Any && !own {
		all = append(all, unscaled(s.amounts(host, words))...)
	}
	return cheapest(all, 4, guess.Clear)
}

// amounts returns the quantities of the host's own type: a sure guess if there is only one.
func (s *Scope) amounts(host *Ask, words span) []Priced[measured] {
	fields := s.fieldsWhere(host.Of.Type, (*field).isQuantity)
	if evident := slices.DeleteFunc(slices.Clone(fields), func(f *field) bool { return f.says(lang.AmountWords) < 0 }); len(evident) > 0 {
		best := slices.MinFunc(evident, func(a, b *field) int { return a.says(lang.AmountWords) - b.says(lang.AmountWords) })
		fields = slices.DeleteFunc(evident, func(f *field) bool { return f.says(lang.AmountWords) > best.says(lang.AmountWords) })
	}
	if ages := slices.DeleteFunc(slices.Clone(fields), func(f *field) bool { return f.says(lang.AgeWords) < 0 }); len(ages) == 1 && s.Type(host.Of.Type).Kind == ontology.Person {
		fields = ages
	}
	var all []Priced[measured]
	for _, f := range fields {
		kind := guess.OnlyField
		if s.beginsWithOther(words, f) {
			kind = guess.Related
		}
		all = append(all, Priced[measured]{measured{column: query.Column{Field: f.Property}, field: f}, assumed(words, f, kind).plus(strain(guess.Distant * policy.Score(min(len(fields)-1, 1))))})
	}
	return all
}

// beginsWithOther reports whether some words begin with the whole term of another field: "total amount of".
func (x *Lexer) beginsWithOther(words span, f *field) bool {
	return slices.ContainsFunc(x.Lattice.Edges, func(e lex.Edge) bool {
		return e.From == words.from && e.To > e.From+1 && e.To <= words.to && slices.ContainsFunc(e.Senses, func(sense lex.Sense) bool {
			return sense.Guess.Value == 0 && sense.Value == "" && sense.Field != "" && sense.Meaning != f.meaning()
		})
	})
}

// dates returns the dates that a period may be said of. An event that the host is linked to comes before the host's own.
func (cal calendar) dates(host *Ask, link Link, words span, orYears bool) []Priced[measured] {
	// A date that has been spoken of is the one that is meant.
	for _, c := range host.GroupBy {
		if f := cal.fieldAt(host.Of.Type, c); c.Bucket != "" && f != nil {
			return free(measured{column: query.Column{Via: c.Via, Field: c.Field}, field: f})
		}
	}
	var all []Priced[measured]
	eachSet(host.Of, nil, func(set query.Set, via []query.Step) {
		if len(via) > 0 && (!link.sameEvent && !host.implied || isNamed(set) && !cal.isEvent(set.Type)) || len(via) == 0 && link.sameEvent && cal.Type(set.Type).Time != "" && cal.lasts(set.Type) {
			return
		}
		var far price
		if typ := cal.Type(set.Type); typ.Time != "" && cal.lasts(set.Type) {
			// When a person or a firm was added is meant only where nothing has happened to them.
			if isNamed(set) || len(via) > 0 || cal.takesPart(set) {
				return
			}
			far = strain(guess.Clear)
		}
		if len(via) == 0 && link.sameEvent && !cal.isEvent(set.Type) || len(via) > 0 && (cal.isEvent(host.Of.Type) || !cal.isEvent(set.Type) && cal.Type(set.Type).Time != "") {
			far = strain(guess.Loose)
		}
		all = append(all, charge(cal.datesAt(set, via, words, orYears), far)...)
	})
	for _, shown := range host.Show {
		if shown.IsFigure() && len(shown.Via) > 0 {
			return nil
		}
	}
	return all
}

func (cal calendar) datesAt(set query.Set, via []query.Step, words span, orYears bool) []Priced[measured] {
	if f := cal.timeOf(set); f != nil {
		return free(measured{column: query.Column{Via: via, Field: f.Property}, field: f})
	}
	var all []Priced[measured]
	for _, f := range cal.fieldsWhere(set.Type, func(f *field) bool { return f.isDate() || orYears && f.isYear() }) {
		all = append(all, Priced[measured]{measured{column: query.Column{Via: via, Field: f.Property}, field: f}, assumed(words, f, guess.OnlyField)})
	}
	return all
}

// spoken returns the values that a link's verb or scale speaks of.
func (s *Scope) spoken(host *Ask, link Link, words span) []Priced[scaled] {
	all := unscaled(bind(link.senses, func(sense lex.Sense) []Priced[measured] {
		if f := s.fieldOf(sense.Meaning); f != nil && sense.Value == "" {
			return s.reach(host, f, Link{})
		}
		if measure := s.Measure(sense.Measure); measure != nil {
			return bind(s.placeMeasure(host, measure, column{}, Link{}), func(m measured) []Priced[measured] { return s.perRow(host, m) })
		}
		return nil
	}))
	if link.scale != nil && (len(all) == 0 || !link.scale.Any) && link.senses == nil {
		all = append(all, s.onScale(host, link.scale, link, words)...)
	}
	return all
}

// fitting returns the values that a bound may be said of when no field is named.
func (b *Bound) fitting(s *Scope, host *Ask, link Link) []Priced[scaled] {
	all := s.spoken(host, link, b.span)
	if b.period != nil {
		all = slices.DeleteFunc(all, func(m Priced[scaled]) bool { return m.it.field == nil || m.it.field.isText() })
	}
	switch {
	case link.naming:
		return unscaled(b.asName(s, host))
	case b.period != nil && link.senses != nil:
		return append(all, unscaled(s.datesAlong(host, link, b.span))...)
	case b.period != nil && link.unknown && host.buried:
		return nil
	case b.period != nil:
		return append(all, unscaled(s.datesNear(host, link, b.span))...)
	case len(all) > 0:
		return all
	case b.number != nil && link.senses != nil:
		return unscaled(s.takings(host, link, b))
	case link.scale != nil && !link.scale.Any || link.senses != nil || link.unknown && b.number != nil && b.number.Unit != "" || host.buried && b.number != nil && lang.Currency(b.number.Unit) != "":
		return nil
	case b.number != nil && b.number.Unit != "":
		return bind(b.byUnit(s, host), func(m measured) []Priced[scaled] {
			if link.joins && m.field.says(lang.AgeWords) >= 0 && !s.Lattice.Tokens[b.span.from].Hangul && !s.Lattice.Tokens[b.span.to-1].Hangul {
				return at(scaled{measured: m}, assumed(b.span, m.field, guess.Related)) // "For five years" is how long, and not how old.
			}
			return free(scaled{measured: m})
		})
	case b.number != nil && b.isYear(s):
		return unscaled(s.datesNear(host, link, b.span))
	case link.unknown || host.buried || link.op == query.Equal:
		return nil
	case b.number != nil && (link.op != "" || b.number.Upper != nil), b.vague:
		return unscaled(s.amounts(host, b.span))
	case link.op == query.Contains || link.op == query.StartsWith || link.op == query.EndsWith:
		if f := s.fieldAt(host.Of.Type, firstOf(host.Show)); host.implied && len(host.Show) == 1 && f != nil {
			return free(scaled{measured: measured{column: host.Show[0], field: f}})
		}
		if !s.Type(host.Of.Type).Named() {
			return nil
		}
		return unscaled(b.asName(s, host))
	}
	return nil
}

// asName returns what an entity is called by: its key for a number, and else its name.
func (b *Bound) asName(s *Scope, host *Ask) []Priced[measured] {
	own := column{own: query.NameField}
	if b.number != nil || !s.Type(host.Of.Type).Named() {
		own.own = query.KeyField
	}
	if b.period != nil {
		return nil
	}
	return s.place(host, own, Link{})
}

// datesNear also looks one relation away, for a host that has no date of its own.
func (s *Scope) datesNear(host *Ask, link Link, words span) []Priced[measured] {
	all := s.dates(host, link, words, true)
	if len(all) > 0 || !link.joins || s.Type(host.Of.Type).Named() && !host.implied && !link.sameEvent && !s.guessing {
		return all
	}
	for _, typ := range s.near(host, true)[1:] {
		all = append(all, bind(s.across(host.Of.Type, typ), func(r route) []Priced[measured] {
			if s.Type(typ).Time != "" && (!host.implied || !s.isEvent(typ)) {
				return nil
			}
			return s.datesAt(query.Set{Type: typ}, r.steps, words, true)
		})...)
	}
	return all
}

// datesAlong returns the time of the event that a verb stands for.
func (cal calendar) datesAlong(host *Ask, link Link, words span) []Priced[measured] {
	return bind(link.senses, func(sense lex.Sense) []Priced[measured] {
		event := cal.eventOf(sense)
		if event == "" {
			return nil
		}
		routes := cal.alongSense(host.Of.Type, event, sense, link.flipped)
		if event == host.Of.Type && routes == nil {
			routes = at(route{}, strain(guess.Marked))
		}
		return bind(routes, func(r route) []Priced[measured] {
			set := query.Set{Type: event, Where: r.start}
			if len(r.steps) > 0 {
				set = r.steps[len(r.steps)-1].Set
			}
			return bind(cal.datesAt(set, r.steps, words, true), func(m measured) []Priced[measured] {
				m.start = r.start
				return at(m, bothNamed(r))
			})
		})
	})
}

// eventOf returns the type whose entities are what a verb says happened, or "".
func (cal calendar) eventOf(sense lex.Sense) string {
	switch {
	case sense.Concept != "":
		return cal.Concept(sense.Concept).Type
	case sense.Relation != "" && sense.Field == "" && cal.Type(cal.Relation(sense.Relation).From).Kind == "":
		return cal.Relation(sense.Relation).From
	case sense.Field == "" || sense.Value != "":
		return sense.Type
	}
	return ""
}

// takings returns the sum of money of the events that a verb stands for: "employees who sold over $300".
func (s *Scope) takings(host *Ask, link Link, b *Bound) []Priced[measured] {
	if b != nil && lang.Currency(b.number.Unit) == "" {
		return nil
	}
	return bind(link.senses, func(sense lex.Sense) []Priced[measured] {
		event := s.eventOf(sense)
		if event == "" || event == host.Of.Type {
			return nil
		}
		return bind(s.alongSense(host.Of.Type, event, sense, link.flipped), func(r route) []Priced[measured] {
			if len(r.steps) != 1 || !r.steps[0].Reverse || s.Relation(r.steps[0].Relation) == nil || s.Pairs(s.Relation(r.steps[0].Relation)) {
				return nil
			}
			return bind(s.amounts(setOf(event), link.span), func(m measured) []Priced[measured] {
				m.column.Via, m.column.Figure = r.steps, query.Sum
				return charge(s.perRow(host, m), bothNamed(r))
			})
		})
	})
}

// byUnit returns the quantities that are kept in a number's unit.
func (b *Bound) byUnit(s *Scope, host *Ask) []Priced[measured] {
	unit, currency := lex.KeyOf(b.number.Unit), lang.Currency(b.number.Unit)
	var all []Priced[measured]
	for _, f := range s.fieldsWhere(host.Of.Type, (*field).isQuantity) {
		fits := f.says(append(lang.UnitWords(unit), unit)) >= 0
		if currency != "" {
			fits = lang.Currency(f.Unit) == currency || f.Unit == "" && f.says(lang.MoneyWords) >= 0
		}
		if !fits {
			continue
		}
		cost := assumed(b.span, f, guess.Scale)
		if currency != "" && !slices.ContainsFunc(s.amounts(host, b.span), func(m Priced[measured]) bool { return m.it.field == f }) {
			cost = cost.plus(strain(guess.Clear))
		}
		all = append(all, Priced[measured]{measured{column: query.Column{Field: f.Property}, field: f}, cost})
	}
	return all
}

// keptInOtherUnit reports whether a field has a twin for a number's unit, as "price in euros" has in "price in dollars".
func (d *Domain) keptInOtherUnit(f *field, unit string) bool {
	if unit == "" || len(f.words) == 0 {
		return false
	}
	words := append(lang.UnitWords(lex.KeyOf(unit)), strings.TrimSuffix(lex.KeyOf(unit), "s"))
	return f.says(words) < 0 && d.fieldsWhere(f.typ, func(twin *field) bool { return twin.says(words) > -1 && twin.words[0] == f.words[0] }) != nil
}

// isYear reports whether a bare number is also read as a period.
func (b *Bound) isYear(s *Scope) bool {
	return b.number.Unit == "" && b.number.Value >= earliestYear && b.span.to > b.span.from && s.Lattice.Explains(b.span.from, lex.Period)
}

// takesPart reports whether a set has been said to have events, or not to.
func (cal calendar) takesPart(set query.Set) (takes bool) {
	query.Question{Of: set}.Walk(func(c query.Cond) {
		takes = takes || c.Has != nil || c.Compare != nil && len(c.Compare.Via) > 0
	})
	return takes
}
