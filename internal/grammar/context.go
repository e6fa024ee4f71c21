package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// Recall makes the questions of an earlier turn what a follow-up builds on. Each name's ID must index [Scope.Names].
func (s *Scope) Recall(questions []query.Question) {
	s.previous, s.sameTurn = nil, false
	for _, q := range questions {
		if a := s.reopened(q); a != nil {
			s.previous = append(s.previous, a)
		}
	}
}

// Follow makes a reading of this utterance what its next sentence builds on.
func (s *Scope) Follow(r Reading) {
	if r.ask == nil {
		return
	}
	s.Recall(r.Questions)
	s.sameTurn, s.sameSentence = true, r.leads
	var named []*Ask
	for _, q := range r.Questions {
		eachSet(q.Of, nil, func(set query.Set, _ []query.Step) {
			if at := slices.IndexFunc(set.Where, names); at >= 0 {
				named = append(named, setOf(set.Type, set.Where[at]))
			}
		})
	}
	if len(named) > 0 || r.Everything {
		s.subjects = named
	}
}

// Mark is what a sentence can build on.
type Mark struct {
	previous, subjects     []*Ask
	sameTurn, sameSentence bool
}

// Mark returns what [Scope.Rewind] goes back to.
func (s *Scope) Mark() Mark { return Mark{s.previous, s.subjects, s.sameTurn, s.sameSentence} }

// Rewind forgets what has been followed since a mark.
func (s *Scope) Rewind(m Mark) {
	s.previous, s.subjects, s.sameTurn, s.sameSentence = m.previous, m.subjects, m.sameTurn, m.sameSentence
}

// Discuss adds an entity under discussion, after those that are more recent.
func (s *Scope) Discuss(name request.Name, typ string) {
	if s.Type(typ) != nil {
		s.Names = append(s.Names, name)
		s.subjects = append(s.subjects, setOf(typ, s.isCalled(len(s.Names)-1, typ)))
	}
}

// Give adds a name that every question of the utterance is about, though the text does not hold it.
func (s *Scope) Give(name request.Name) {
	s.Names = append(s.Names, name)
	var senses []*Ask
	for _, typ := range name.Types {
		senses = append(senses, setOf(typ, s.isCalled(len(s.Names)-1, typ)))
	}
	if senses != nil {
		s.given = append(s.given, senses)
	}
}

func (s *Scope) aboutGiven(a *Ask) []Priced[*Ask] {
	made := free(a)
	for _, senses := range s.given {
		made = few(bind(made, func(host *Ask) (all []Priced[*Ask]) {
			for _, named := range senses {
				all = append(all, named.on(s, host, Link{})...)
			}
			return all
		}))
	}
	return made
}

// reopened returns a finished question as one that can be built on, or nil if the ontology lacks a part of it.
func (s *Scope) reopened(q query.Question) *Ask {
	if !s.survey([]query.Question{q}).isKnown() {
		return nil
	}
	q = q.Edit(func(c query.Cond) query.Cond {
		if c.Has != nil {
			s.nameTimes(c.Has.Set)
		}
		return c
	})
	s.nameTimes(q.Of)
	a := &Ask{Question: q, continues: true}
	if len(q.GroupBy) == 0 && q.Top > 0 && len(q.Order) > 0 {
		a.Of.Rank, a.Ranking = &q.Ranking, query.Ranking{}
	}
	a.implied = q.Distinct && s.showsValues(a)
	return a
}

// nameTimes gives, in place, each period of a set the date that a form may leave unsaid.
func (s *Scope) nameTimes(set query.Set) {
	for _, c := range set.Where {
		if f := s.timeOf(set); c.During != nil && c.During.Field == "" && f != nil {
			c.During.Field = f.Property
		}
	}
}

// members returns the entities that a question was about.
func (s *Scope) members(a *Ask) []Priced[*Ask] {
	set := &Ask{Question: query.Question{Of: a.Of}, continues: true, pointed: true}
	if len(a.GroupBy) == 1 && (a.Top > 0 || len(a.Having) > 0) {
		winners := a.Question
		winners.Show = winners.GroupBy
		return s.where(set, Link{}, query.Cond{Compare: &query.Compare{Column: a.GroupBy[0], Op: query.In, To: &winners}})
	}
	return free(set)
}

// answered returns what "those" stands for: the values that were listed, or else the members.
func (s *Scope) answered(a *Ask) []Priced[*Ask] {
	if a.implied {
		return free(a.with(func(a *Ask) { a.pointed = true }))
	}
	return bind(s.members(a), func(set *Ask) []Priced[*Ask] {
		if set.kept = a.plainColumns(); len(a.GroupBy) == 0 {
			set.keptOrder = a.Order
		}
		if len(a.Show) == 1 && len(a.GroupBy) == 0 && a.hasFigure() {
			set.keptFigure = &a.Show[0]
		}
		return free(set)
	})
}

// Them is "they", "it" or "those": the last answer, or an entity under discussion.
func Them(s *Scope) []Priced[*Ask] {
	var all []Priced[*Ask]
	far := guess.Slight
	if len(s.previous) > 0 {
		last := s.previous[len(s.previous)-1]
		all, far = s.answered(last), guess.Clear
		if s.isOneOfSubject(last) {
			all, far = charge(all, strain(guess.Clear)), 0
		}
	}
	for _, subject := range s.subjects {
		all = append(all, Priced[*Ask]{subject.with(func(a *Ask) { a.pointed = true }), strain(far)})
		far += guess.Clear
	}
	return all
}

// isOneOfSubject reports whether an answer was the one neighbour of a name, as a customer's manager is.
func (s *Scope) isOneOfSubject(a *Ask) bool {
	return len(a.Of.Where) == 1 && a.Of.Where[0].Has != nil && a.Of.Where[0].Has.Reverse && isNamed(a.Of.Where[0].Has.Set)
}

// Person is "he" or "she".
func Person(s *Scope) []Priced[*Ask] {
	all := slices.DeleteFunc(Them(s), func(a Priced[*Ask]) bool { return s.Type(a.it.Of.Type).Kind != ontology.Person })
	if len(all) == 0 {
		return charge(Them(s), strain(guess.Marked))
	}
	return all
}

// Those is "those orders" or "that customer". With no such thing in hand it is only an article.
func Those(s *Scope, n Nominal) []Priced[*Ask] {
	all := bind(n.asks(s), func(a *Ask) []Priced[*Ask] {
		return bind(Them(s), func(them *Ask) []Priced[*Ask] {
			if them.Of.Type != a.Of.Type {
				return nil
			}
			return bind(s.identify(them, a, nil), func(made *Ask) []Priced[*Ask] {
				if len(a.Show) > 0 {
					made.Show, made.implied = a.Show, made.implied || s.showsValues(a)
				}
				return free(made)
			})
		})
	})
	if len(all) > 0 {
		return cheapest(all, 1, 0)
	}
	return charge(n.asks(s), strain(guess.Marked))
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

// Asked makes a question of a noun phrase that stands by itself, and so may be a reply or a follow-up.
func Asked(s *Scope, n Nominal) []Priced[*Ask] { return s.asked(n, false) }

// Demanded makes a question of what is worded as one, or as an order.
func Demanded(s *Scope, n Nominal) []Priced[*Ask] {
	return bind(s.asked(n, true), func(a *Ask) []Priced[*Ask] { return free(s.widening(a).with(func(a *Ask) { a.explicit = true })) })
}

// widening adds a question's columns to those of the one before it in its sentence, if both are of the same members.
func (s *Scope) widening(a *Ask) *Ask {
	if !s.sameSentence || len(s.previous) != 1 || !a.continues || len(a.plainColumns()) == 0 || a.next != nil {
		return a
	}
	last := s.previous[0]
	if setKey(&last.Of) != setKey(&a.Of) || len(last.GroupBy)+len(a.GroupBy) > 0 || len(last.plainColumns()) == 0 && last.hasFigure() {
		return a
	}
	return a.with(func(a *Ask) { a.Show, a.supersedes, a.widens = withColumns(s.shown(last).Show, a.Show...), true, true })
}

// Rephrased is [Demanded] for what follows "what about", if that is of the last answer and says what to show.
func Rephrased(s *Scope, a *Ask) []Priced[*Ask] {
	if len(s.previous) == 0 || len(a.Show) == 0 || !a.continues && len(a.Of.Where) == 0 {
		return nil
	}
	return Demanded(s, a)
}

func (s *Scope) asked(n Nominal, explicit bool) []Priced[*Ask] {
	columns, areColumns := n.(Columns)
	possessed := areColumns && columns[0].possessed
	var built []Priced[*Ask]
	switch a, isAsk := n.(*Ask); {
	case areColumns && (possessed || !explicit || s.Revising || s.sameTurn || len(columns.asks(s)) == 0):
		built = s.ofLast(columns)
	case isAsk && a.apiece != never && len(a.GroupBy)+len(a.plainColumns()) == 0:
		if a.apiece == afterColumns {
			return nil
		}
		return AlsoShown(s, a)
	case isAsk && a.next == nil && !a.continues && (a.possessed || s.sameTurn && len(a.Of.Where) == 0 && len(a.plainColumns()) > 0):
		built, possessed = s.withLast(a), a.possessed
	}
	if a, isAsk := n.(*Ask); possessed && (len(built) > 0 || areColumns) || s.Revising && (!isAsk || !a.continues) {
		return built
	}
	alone := eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return s.aboutSubject(a.restored()) })
	if built == nil && areColumns && len(s.subjects) == 0 && len(s.previous) == 1 && len(s.previous[0].Of.Where) > 0 {
		// "What is the smallest weight?" may be of all, or of those that were just listed.
		return append(alone, charge(s.ofLast(columns), strain(guess.Slight))...)
	}
	if len(built) > 0 {
		alone = charge(alone, strain(guess.Loose+guess.Clear))
	}
	return append(built, alone...)
}

// restored gives "which of those" the columns and the order that those were shown in.
func (a *Ask) restored() *Ask {
	if len(a.Show)+len(a.GroupBy) > 0 || a.Whether || len(a.kept)+len(a.keptOrder) == 0 {
		return a
	}
	return a.with(func(a *Ask) {
		if a.Show = a.kept; len(a.Order) == 0 && a.Of.Rank == nil {
			a.Order = a.keptOrder
		}
	})
}

// ofLast gives other columns of the last answer, or of an entity under discussion.
func (s *Scope) ofLast(columns Columns) []Priced[*Ask] {
	var all []Priced[*Ask]
	for i, subject := range s.subjects {
		if !slices.ContainsFunc(columns, func(c column) bool { return c.figure != "" }) {
			all = append(all, charge(s.show(subject, columns), strain(guess.Marked*policy.Score(i+1)))...)
		}
	}
	return append(all, s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		base := last.with(func(a *Ask) { a.Show, a.Whether, a.supersedes = nil, false, !last.hasFigure() })
		wanted := columns
		switch {
		case len(last.GroupBy) > 0:
			if wanted = slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return c.own == query.NameField }); len(wanted) == 0 {
				return free(last)
			}
			base.supersedes = last.Top > 0 || len(last.Having) > 0
		case last.implied:
			return nominalAsks(s, columns, last)
		default:
			base.Having, base.Distinct = nil, false
		}
		if one := firstOf(last.Show); len(wanted) == 1 && wanted[0].options == nil && wanted[0].figure != "" && wanted[0].figure != query.Count && one.Field != "" && one.Field != query.AllFields {
			if f := s.fieldAt(last.Of.Type, one); f != nil && f.isNumber() {
				one.Figure, base.Show = wanted[0].figure, nil
				return free(base.with(func(a *Ask) { a.Show = []query.Column{one} }))
			}
		}
		return s.show(base, wanted)
	})...)
}

// nominalAsks counts the values that were listed, or shows other columns in their place.
func nominalAsks(s *Scope, columns Columns, last *Ask) []Priced[*Ask] {
	if len(columns) == 1 && columns[0].figure == query.Count && columns[0].options == nil {
		return s.countValues(last)
	}
	return s.show(last.with(func(a *Ask) { a.Show, a.Distinct = nil, false }), columns)
}

// withLast reads a phrase as being of the last answer: "their orders", "Give me the order ids".
func (s *Scope) withLast(a *Ask) []Priced[*Ask] {
	if a.isSet() || a.hasFigure() && len(a.plainColumns()) == 0 && !s.sameTurn {
		return bind(Them(s), func(them *Ask) []Priced[*Ask] { return them.on(s, a, Joining()) })
	}
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		if len(last.GroupBy) > 0 && last.Of.Type != a.Of.Type {
			return nil
		}
		base := last.with(func(b *Ask) { b.Show, b.Whether, b.supersedes = nil, false, !last.hasFigure() || len(last.GroupBy) > 0 })
		return s.merge(base, a)
	})
}

// AlsoShown adds columns to the last answer.
func AlsoShown(s *Scope, n Nominal) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		last = last.with(func(a *Ask) { a.supersedes, a.widens = true, true })
		if len(last.GroupBy) > 0 && len(last.Show) == 0 {
			last.Show = []query.Column{{Figure: query.Count}}
		}
		if columns, are := n.(Columns); are {
			return s.show(s.shown(last), columns)
		}
		if a := n.(*Ask); a.pointed && a.isSet() {
			return nil // More members, and not more of each.
		} else if a.pointed {
			return s.merge(s.shown(last), a.with(func(a *Ask) { a.Of = query.Set{Type: a.Of.Type} }))
		}
		return s.merge(s.shown(last), s.shown(n.(*Ask)))
	})
}

// eachPrevious changes every earlier question that a change fits.
func (s *Scope) eachPrevious(change func(*Ask) []Priced[*Ask]) []Priced[*Ask] {
	if len(s.previous) == 1 {
		return few(change(s.previous[0]))
	}
	var all Priced[*Ask]
	var seen []uint64
	for _, last := range s.previous {
		made := cheapest(change(last), 1, 0)
		if len(made) == 0 || slices.Contains(seen, made[0].it.key()) {
			continue
		}
		if seen = append(seen, made[0].it.key()); all.it == nil {
			all = made[0]
		} else {
			all.it = all.it.then(made[0].it)
		}
	}
	if all.it == nil {
		return nil
	}
	return []Priced[*Ask]{all}
}

// aboutSubject makes a question with no name of its own one about the entity under discussion, where that is sensible.
func (s *Scope) aboutSubject(a *Ask) []Priced[*Ask] {
	if s.given != nil {
		return s.aboutGiven(a)
	}
	types, named := []string(nil), false
	eachSet(a.Of, nil, func(set query.Set, _ []query.Step) { types = append(types, set.Type) })
	a.Edit(func(c query.Cond) query.Cond {
		named = named || c.Is != nil
		return c
	})
	if named || a.ours || a.everything || a.continues || len(s.subjects) == 0 {
		return free(a)
	}
	for _, subject := range s.subjects {
		switch typ := subject.Of.Type; {
		case typ == a.Of.Type && a.implied && len(a.Of.Where)+len(a.GroupBy) == 0 && a.Of.Rank == nil && !a.hasFigure() && !a.Distinct:
			return s.identify(a, subject, nil)
		case slices.Contains(types, typ) || slices.ContainsFunc(a.GroupBy, func(c query.Column) bool { return endOf(a.Of.Type, c.Via) == typ }):
			if s.Type(typ).Named() {
				return free(a)
			}
		case s.concerns(a, typ):
			if made := subject.on(s, a, Joining()); len(made) > 0 {
				return charge(made, strain(-made[0].price.total))
			}
		}
	}
	return free(a)
}

// concerns reports whether a question is about something that a subject has: its orders, or its one manager.
func (s *Scope) concerns(a *Ask, subject string) bool {
	paths := s.Shortest(a.Of.Type, subject, "")
	if len(paths) == 0 || s.Type(a.Of.Type).Named() && (a.Of.Rank != nil || slices.ContainsFunc(a.Of.Where, func(c query.Cond) bool { return c.Has != nil || c.Not != nil })) {
		return false
	}
	if s.ToOne(paths[0].Reversed()...) {
		return a.isBare() && !a.plural
	}
	return s.ToOne(paths[0]...) || len(paths[0]) < 3 && slices.ContainsFunc(paths[0], func(hop schema.Hop) bool { return s.Pairs(hop.Relation) })
}

// Also asks a second question in the same breath.
func Also(s *Scope, first, second Nominal) []Priced[*Ask] {
	return few(bind(first.asks(s), func(a *Ask) []Priced[*Ask] {
		return bind(second.asks(s), func(b *Ask) []Priced[*Ask] {
			if len(a.Of.Where) == 0 && (len(b.Names()) > 0 || hasPeriod(b.Of)) {
				return at(a.then(b), strain(guess.Clear)) // What follows the last is more likely said of them all.
			}
			return free(a.then(b))
		})
	}))
}

// AskedAgain is "and the average?": other columns of the last answer.
func AskedAgain(s *Scope, columns Columns) []Priced[*Ask] { return s.ofLast(columns) }

// Owner is "whose order is it?": the one that the last answer belongs to.
func Owner(s *Scope, kind *Ask) []Priced[*Ask] {
	return bind(Those(s, kind), func(thing *Ask) []Priced[*Ask] {
		if !thing.pointed {
			return nil
		}
		return bind(Who(s), func(who *Ask) []Priced[*Ask] { return thing.on(s, who, Link{joins: true, unknown: true}) })
	})
}

// Ours marks "do we have", which asks about no subject of an earlier turn.
func Ours(s *Scope, n Nominal) []Priced[*Ask] {
	return eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return free(a.with(func(a *Ask) { a.ours = !s.sameTurn })) })
}
