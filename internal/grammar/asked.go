package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/schema"
	"grounder/policy"
	"grounder/query"
)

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

// Asked makes a question of a noun phrase that stands by itself, and so may be a reply or a follow-up.
func Asked(s *Scope, n Nominal) []Priced[*Ask] { return s.asked(n, false) }

// AskedAfter is [Asked], where a sentence that begins with one of some words, as "and drones?" does, was meant to change the last question.
func AskedAfter(leads ...string) func(*Scope, Nominal) []Priced[*Ask] {
	return func(s *Scope, n Nominal) []Priced[*Ask] {
		if a, is := n.(*Ask); is && a.isSet() && !s.sameTurn && s.setsOutToChange(a, leads) {
			return s.insteadOfChange(Asked(s, n))
		}
		return Asked(s, n)
	}
}

func (s *Scope) setsOutToChange(a *Ask, leads []string) bool {
	led := slices.Contains(leads, s.Lattice.Tokens[s.whole.from].Key)
	return led && (a.isBare() || isNamed(a.Of) || s.Unanswered || len(s.previous) > 0 && s.previous[0].hasFigure()) ||
		s.Unanswered && s.span.to == s.span.from+1 && s.Lattice.Explains(s.span.from, lex.Value)
}

// Demanded makes a question of what is worded as one, or as an order.
func Demanded(s *Scope, n Nominal) []Priced[*Ask] {
	return bind(s.asked(n, true), func(a *Ask) []Priced[*Ask] {
		return free(s.restating(s.widening(a)).with(func(a *Ask) { a.explicit = true }))
	})
}

// widening adds a question's columns to those of the one before it in its sentence, if both are of the same members.
func (h *history) widening(a *Ask) *Ask {
	if !h.sameSentence || len(h.previous) != 1 || a.next != nil {
		return a
	}
	last := h.previous[0]
	if columns := h.asColumnsOf(last, a); columns != nil {
		return last.with(func(b *Ask) { b.Show, b.supersedes, b.widens = withColumns(last.Show, columns...), true, true })
	}
	if !a.continues || len(a.plainColumns()) == 0 {
		return a
	}
	if setKey(&last.Of) != setKey(&a.Of) || len(last.GroupBy)+len(a.GroupBy) > 0 || len(last.plainColumns()) == 0 && last.hasFigure() {
		return a
	}
	return a.with(func(a *Ask) { a.Show, a.supersedes, a.widens = withColumns(h.shown(last).Show, a.Show...), true, true })
}

// asColumnsOf returns a question about the things of a list's members as further columns of that list, or nil:
// "the names of the people, and which towns do they live in", "the bikes' makes and how many trips each bike made".
func (h *history) asColumnsOf(list, a *Ask) []query.Column {
	if len(list.plainColumns()) == 0 || len(list.GroupBy)+len(a.Having)+len(a.Order) > 0 || a.Of.Rank != nil || a.Whether || a.Of.Type == list.Of.Type {
		return nil
	}
	var back []query.Step
	things := a.Of
	if len(a.GroupBy) == 1 && a.GroupBy[0].Field == "" && endOf("", a.GroupBy[0].Via) == list.Of.Type {
		back = a.GroupBy[0].Via
	} else if at := slices.IndexFunc(things.Where, func(c query.Cond) bool { return wayTo(c, list.Of) != nil }); at >= 0 && a.continues && len(a.GroupBy) == 0 {
		back, things.Where = wayTo(things.Where[at], list.Of), slices.Delete(slices.Clone(things.Where), at, at+1)
	}
	if back == nil {
		return nil
	}
	via := reversed(things, back)
	return lists.Map(h.shown(a).Show, func(c query.Column) query.Column {
		c.Via = slices.Concat(via, c.Via)
		return c
	})
}

// restating lets a sentence that says what to show of the question before it take that question's place.
func (h *history) restating(a *Ask) *Ask {
	if !h.sameTurn || len(h.previous) != 1 || a.next != nil || len(a.plainColumns()) == 0 {
		return a
	}
	last := h.previous[0]
	sameMembers := a.continues && last.isSet() && setKey(&last.Of) == setKey(&a.Of)
	sameGroups := len(last.GroupBy) == 1 && len(last.Having)+len(last.Order) == 0 && len(last.Show) == 1 && h.isUnfiltered(last) && h.isUnfiltered(a) &&
		slices.ContainsFunc(a.Show, func(c query.Column) bool { return c.Figure == last.Show[0].Figure && c.Figure != "" }) &&
		slices.ContainsFunc(a.plainColumns(), func(c query.Column) bool {
			return endOf(a.Of.Type, c.Via) == endOf(last.Of.Type, last.GroupBy[0].Via)
		})
	if !sameMembers && !sameGroups && !h.onlyNamesColumns(a, last) {
		return a
	}
	return a.with(func(a *Ask) { a.continues, a.supersedes = true, true })
}

// onlyNamesColumns reports whether a question has the groups and the figure of the one before it.
func (h *history) onlyNamesColumns(a, last *Ask) bool {
	return a.continues && len(last.GroupBy) > 0 && setKey(&a.Of) == setKey(&last.Of) &&
		len(withColumns(a.GroupBy, last.GroupBy...)) == len(a.GroupBy) && len(withColumns(a.Show, last.Show...)) == len(a.Show)
}

func (fs filters) isUnfiltered(a *Ask) bool {
	filters := false
	a.Walk(func(c query.Cond) {
		filters = filters || c.Has == nil || c.Has.Rank != nil
	})
	return !filters && a.Of.Rank == nil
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
	case isAsk && s.isOneOfLast(a):
		built = s.withLast(a)
	case isAsk && a.next == nil && !a.continues && (a.possessed || s.sameTurn && (len(a.Of.Where) == 0 || s.onlyJoinsColumns(a)) && len(a.plainColumns()) > 0):
		built, possessed = s.withLast(a), a.possessed
	}
	if a, isAsk := n.(*Ask); possessed && (len(built) > 0 || areColumns) || s.Revising && (!isAsk || !a.continues) {
		return built
	}
	alone := eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return s.aboutSubject(a.restored()) })
	if a, is := n.(*Ask); is && built == nil && s.leavesOutFilter(a) {
		// After "which shops are in Seoul?", "the rent of each shop" may be of all, or of those.
		return append(alone, charge(s.withLast(a), strain(guess.Slight))...)
	}
	if a, is := n.(*Ask); is && built == nil && a.sought && a.seeksBest() && len(a.Of.Where) == 0 && len(s.previous) == 1 && len(s.previous[0].Of.Where) > 0 && !s.previous[0].isOne() {
		// So may "who has the highest rent?".
		return append(alone, charge(AmongThose(s, a), strain(guess.Slight))...)
	}
	if a, is := n.(*Ask); is && built == nil && !explicit && a.hasFigure() && len(s.previous) == 1 && len(s.previous[0].Of.Where) > 0 && !a.everything && !a.every {
		// So may a terse "number of orders?" after a figure of some orders.
		return append(alone, charge(OfThose(s, a), strain(guess.Slight))...)
	}
	if built == nil && areColumns && s.lastWasOfSome() && len(alone) > 0 && len(alone[0].it.Names()) == 0 {
		return s.ofAllOrOfLast(columns, alone)
	}
	if len(built) > 0 {
		alone = charge(alone, strain(guess.Loose+guess.Clear))
	}
	return append(built, alone...)
}

// lastWasOfSome reports whether the question before was about only some members of its type.
func (h *history) lastWasOfSome() bool {
	return len(h.previous) == 1 && (len(h.previous[0].Of.Where) > 0 || h.previous[0].Of.Rank != nil)
}

// ofAllOrOfLast reads columns with no noun after a question about some members. "What were the themes?"
// is of those, and "What is the smallest weight?" or "the shop names" may as well be of all.
func (s *Scope) ofAllOrOfLast(columns Columns, ofAll []Priced[*Ask]) []Priced[*Ask] {
	last, ofLast := s.previous[0], s.ofLast(columns)
	standsAlone := slices.ContainsFunc(columns, func(c column) bool { return c.figure != "" || c.every || c.distinct || s.saysType(c, last.Of.Type) })
	switch ofSameType := slices.ContainsFunc(ofAll, func(a Priced[*Ask]) bool {
		return a.it.Of.Type == last.Of.Type && a.price.total <= ofAll[0].price.total
	}); {
	case ofSameType && !standsAlone:
		return append(ofLast, charge(ofAll, strain(guess.Clear))...)
	case len(last.Of.Where) > 0 && len(ofLast) > 0 && s.personOf(last.Of.Type) != nil && endOf("", s.personOf(last.Of.Type)) == ofAll[0].it.Of.Type:
		return append(ofAll, charge(ofLast, strain(ofAll[0].price.total-ofLast[0].price.total+guess.Slight))...)
	case len(last.Of.Where) > 0 && (ofSameType || len(s.subjects) == 0):
		return append(ofAll, charge(ofLast, strain(guess.Slight))...)
	}
	return ofAll
}

// saysType reports whether a column's words hold those of a type, as "shop names" does.
func (s *Scope) saysType(c column, typ string) bool {
	return c.words > 1 && slices.ContainsFunc(c.options, func(o Priced[option]) bool {
		return o.it.field != nil && (o.it.field.identifies || o.it.field.says(s.wordsOf(typ)) >= 0)
	})
}

// leavesOutFilter reports whether a question shows values of a whole type, straight after a list of some of its members.
func (h *history) leavesOutFilter(a *Ask) bool {
	return len(h.previous) == 1 && len(h.subjects) == 0 && h.previous[0].Of.Type == a.Of.Type && len(h.previous[0].Of.Where) > 0 && !h.previous[0].hasFigure() &&
		len(a.Of.Where)+len(a.GroupBy) == 0 && a.Of.Rank == nil && len(a.plainColumns()) > 0 && !a.continues && !a.every && !a.everything && a.next == nil
}

// isOneOfLast reports whether a bare singular noun can be the one that the last answer has: "Who was the doctor?".
func (h *history) isOneOfLast(a *Ask) bool {
	if len(h.previous) != 1 || !h.sameTurn && !h.previous[0].isOne() || !a.isBare() || a.plural || a.every || a.continues || a.next != nil {
		return false
	}
	routes := h.across(h.previous[0].Of.Type, a.Of.Type)
	return len(routes) > 0 && h.toOne(routes[0].it.steps)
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
			all = append(all, charge(s.show(subject, columns), strain(guess.Marked*policy.Score(i+1)).plus(s.doubtOfSubject()))...)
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
			base.supersedes, base.regroups = last.Top > 0 || len(last.Having) > 0, true
			if s.sameTurn && !slices.ContainsFunc(wanted, func(c column) bool { return c.figure != "" }) {
				return superseding(asQuestions(s, AlongWith(s, last, wanted)))
			}
		case last.implied:
			return nominalAsks(s, columns, last)
		default:
			base.Having, base.Distinct = nil, false
		}
		// After an average of one field, another field alone is its average.
		if one := firstOf(last.Show); len(last.Show) == 1 && one.Field != "" && one.Figure != query.CountDistinct && one.Figure != "" && len(wanted) == 1 && wanted[0].figure == "" && wanted[0].options != nil && !wanted[0].possessed {
			if same := s.show(base, wanted.with(func(c *column) { c.figure = one.Figure })); len(same) > 0 && wanted[0].options[0].it.measure == nil {
				return same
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
		return bind(Them(s), func(them *Ask) []Priced[*Ask] {
			if them.Of.Type == a.Of.Type && len(s.previous) == 1 && len(s.previous[0].GroupBy) > 0 {
				return them.on(s, a, Link{}) // A group has its members.
			}
			return them.on(s, a, Joining())
		})
	}
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		if len(last.GroupBy) > 0 && last.Of.Type != a.Of.Type {
			return nil
		}
		base := last.with(func(b *Ask) { b.Show, b.Whether, b.supersedes = nil, false, !last.hasFigure() || len(last.GroupBy) > 0 })
		if s.onlyJoinsColumns(a) {
			return bind(s.merge(base, a.with(func(a *Ask) { a.Of.Where = nil })), s.straightened)
		}
		return s.merge(base, a)
	})
}

// onlyJoinsColumns reports whether a phrase's conditions do no more than reach its columns.
func (fs filters) onlyJoinsColumns(a *Ask) bool {
	return len(a.Of.Where) > 0 && len(a.Show) > 1 && !a.hasFigure() && fs.isUnfiltered(a)
}

// AlsoShown adds columns to the last answer.
func AlsoShown(s *Scope, n Nominal) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		last = last.with(func(a *Ask) { a.supersedes, a.widens = true, true })
		if more, is := n.(*Ask); is && more.apiece != never && len(last.GroupBy)+len(last.plainColumns()) == 0 {
			last.Show = nil // "How many in each" is of the members that were counted.
		}
		if more, is := n.(*Ask); is && more.apiece != never && more.Of.Type == last.Of.Type && firstOf(more.Show).Field != "" {
			// What is counted for each row no longer tells the rows apart.
			last.Show = lists.Keep(last.Show, func(c query.Column) bool { return c.Field != more.Show[0].Field })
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

// aboutSubject makes a question with no name of its own one about the entity under discussion, where that is sensible.
func (s *Scope) aboutSubject(a *Ask) []Priced[*Ask] {
	if s.given != nil {
		return s.aboutGiven(a)
	}
	types, named := []string(nil), false
	eachSet(a.Of, nil, func(set query.Set, _ []query.Step) { types = append(types, set.Type) })
	a.Walk(func(c query.Cond) {
		named = named || c.Is != nil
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
			made := subject.on(s, a, Joining())
			if len(made) == 0 {
				continue
			}
			if made = charge(made, strain(-made[0].price.total)); a.every || len(a.Of.Where) > 0 && !s.isEvent(a.Of.Type) && len(s.Shortest(a.Of.Type, typ, "")[0]) > 1 {
				// "All orders" may be the subject's, or everybody's. So may distant things that are picked by a condition of their own.
				return append(free(a), charge(made, strain(guess.Slight))...)
			}
			return made
		}
	}
	return free(a)
}

// concerns reports whether a question is about something that a subject has: its orders, or its one manager.
func (fs filters) concerns(a *Ask, subject string) bool {
	paths := fs.Shortest(a.Of.Type, subject, "")
	if len(paths) == 0 || fs.Type(a.Of.Type).Named() && (a.Of.Rank != nil || slices.ContainsFunc(a.Of.Where, func(c query.Cond) bool { return c.Has != nil || c.Not != nil })) {
		return false
	}
	if fs.ToOne(paths[0].Reversed()...) {
		return a.isBare() && !a.plural
	}
	return fs.ToOne(paths[0]...) || len(paths[0]) < 3 && slices.ContainsFunc(paths[0], func(hop schema.Hop) bool { return fs.Pairs(hop.Relation) })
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
