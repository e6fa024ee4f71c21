package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/ontology"
	"grounder/query"
)

// Modifier is something said of a set: a condition, a grouping, an order or a ranking.
// What it comes to depends on the set, so it is kept as it was said until it meets one.
type Modifier interface {
	Meaning
	on(s *Scope, host *Ask, link Link) []Priced[*Ask]
}

// Nominal is a noun phrase: an [*Ask], or [Columns] whose entities have not been named.
// As a Modifier it is the object of a link.
type Nominal interface {
	Modifier
	// asks returns the questions that it may be by itself.
	asks(s *Scope) []Priced[*Ask]
	// measure returns it as a value of each member or group of a host.
	measure(s *Scope, host *Ask, link Link) []Priced[measured]
}

// Ask is a question in the making. A constructor never changes one; it makes another.
type Ask struct {
	query.Question
	// implied says that only the columns were named, and their type follows from them.
	implied bool
	// role is set while a noun for the end of a relation waits for the other end: "manager".
	role *lex.Sense
	// each marks "each customer", possessed "their orders", and pointed "those".
	each, possessed, pointed bool
	// lowest and unranked say of a ranking that waits for its order that it wants the low end, or may stay without one.
	lowest, unranked bool
	// buried says that the phrase ends in another noun, which what follows more likely belongs to.
	buried bool
	// every marks "all customers", and sought a question word that stands for the set.
	every, sought bool
	// apiece marks "how many in each", which needs rows to be said of.
	apiece distribution
	// peers marks "their department's average", and different "different products".
	peers, different bool
	// total is the measure whose average is shown, which may be meant of the groups' totals.
	total *ontology.Measure
	// some marks "some order", which a comparison need hold against only one of.
	some bool
	// plural says that the noun was said of several, and ofSeveral that the word of an implied phrase's column was.
	plural, ofSeveral bool
	// pooled marks "combined".
	pooled bool
	// kept and keptOrder are how the answer that "those" points at was shown.
	kept      []query.Column
	keptOrder []query.Sort
	// keptFigure is that answer, if it was one figure.
	keptFigure *query.Column
	// dated holds the dates that the last verb speaks of, which a period after it is said of.
	dated []Priced[lex.Sense]
	// object is the type of what a yes-or-no question asks whether there is any of.
	object string

	explicit, everything, ours bool
	// continues says that it was made from an earlier question, and
	// supersedes, that it takes that question's place if both are of one utterance.
	continues, supersedes bool
	// widens says that it is the question before it with more columns, and regroups that a grouping takes the place of that question's.
	widens, regroups bool
	// lag is set where the figure's growth is asked for, and whole holds the conditions that a share of the phrase is a share within.
	lag   Lag
	whole []query.Cond
	// nouns is set for a table that is a list of nouns.
	nouns *nounList
	// next is a further question that was asked in the same breath.
	next *Ask
}

func (*Ask) meaning() {}

func setOf(typ string, conds ...query.Cond) *Ask {
	return &Ask{Question: query.Question{Of: query.Set{Type: typ, Where: conds}}}
}

func (a *Ask) asks(*Scope) []Priced[*Ask] { return free(a) }

func (a *Ask) with(change func(*Ask)) *Ask {
	changed := *a
	change(&changed)
	return &changed
}

// blank returns the host without its conditions, to see what a modifier alone comes to.
func (a *Ask) blank() *Ask {
	return a.with(func(b *Ask) { b.Of, b.Having, b.next = query.Set{Type: a.Of.Type}, nil, nil })
}

// isSet reports whether the phrase stands for entities, and for nothing about them.
func (a *Ask) isSet() bool {
	return len(a.Show)+len(a.GroupBy)+len(a.Order)+len(a.Having) == 0 && !a.Whether
}

func (a *Ask) isBare() bool { return a.isSet() && len(a.Of.Where) == 0 && a.Of.Rank == nil }

// seeksBest reports whether the phrase keeps the members at one end of an order.
func (a *Ask) seeksBest() bool { return a.Of.Rank != nil && len(a.Of.Rank.Order) > 0 }

// isOne reports whether the phrase is about one entity: a named one, or a winner.
func (a *Ask) isOne() bool { return isNamed(a.Of) || a.seeksBest() && a.Of.Rank.Top == 1 }

// decidedBy returns the figure of some kind that the phrase's rows were ranked or tested by, or nil.
func (a *Ask) decidedBy(figure query.Figure) *query.Column {
	sorts := a.Order
	if a.Of.Rank != nil {
		sorts = a.Of.Rank.Order
	}
	if len(sorts) == 1 && sorts[0].Figure == figure {
		return &sorts[0].Column
	}
	for _, c := range slices.Concat(a.Of.Where, a.Having) {
		if c.Compare != nil && c.Compare.Figure == figure {
			return &c.Compare.Column
		}
	}
	return nil
}

func (a *Ask) hasFigure() bool { return slices.ContainsFunc(a.Show, query.Column.IsFigure) }

func (a *Ask) plainColumns() []query.Column {
	return slices.DeleteFunc(slices.Clone(a.Show), query.Column.IsFigure)
}

// showsValues reports whether the phrase stands for values that many entities may share, and so can be groups.
func (d *Domain) showsValues(a *Ask) bool {
	plain := a.plainColumns()
	return len(plain) > 0 && !slices.ContainsFunc(plain, func(c query.Column) bool {
		f := d.fieldAt(a.Of.Type, c)
		return len(c.Via) == 0 && c.Bucket == "" && (f == nil || f.identifies && f.twin == nil || f.describes)
	})
}

// where returns the host with more conditions, unless they clash with its own.
func (fs filters) where(host *Ask, link Link, conds ...query.Cond) []Priced[*Ask] {
	if host.pointed && host.Of.Rank != nil && len(conds) > 0 {
		host = host.with(func(a *Ask) { a.Of = fs.closed(a.Of) })
	}
	set, fits := fs.narrowed(host.Of, link.sameEvent, conds...)
	if !fits {
		return nil
	}
	return free(host.with(func(a *Ask) { a.Of = set }))
}

// whereAt is [filters.where] for conditions on what a route leads to.
func (fs filters) whereAt(host *Ask, r route, link Link, set query.Set) []Priced[*Ask] {
	if len(r.steps) == 0 {
		return fs.where(host, link, added(r.start, set.Where...)...)
	}
	if open := r.steps[0]; open.Relation == "" && len(r.steps) == 1 {
		// Of several ways, the one that has been spoken of is meant.
		if said := slices.IndexFunc(host.Of.Where, func(c query.Cond) bool { return c.Has != nil && c.Has.Type == open.Type && len(c.Has.Where) == 0 }); said >= 0 {
			open.Relation, open.Reverse = host.Of.Where[said].Has.Relation, host.Of.Where[said].Has.Reverse
			r.steps = []query.Step{open}
		}
	}
	var bonus price
	switch {
	case fs.reaches(host, r.steps[0]) && link.sameEvent && len(r.steps) > 1:
		bonus = strain(guess.Slight - guess.Hop)
	case slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Not != nil && c.Not.Has != nil && sameWay(c.Not.Has, &r.steps[0]) }):
		// What follows a denial more likely stands under it.
		bonus = strain(guess.Loose)
	}
	return charge(fs.where(host, link, added(r.start, reaching(r.to(set)))...), bonus)
}

// reaches reports whether the host has spoken of a step already.
func (fs filters) reaches(host *Ask, step query.Step) bool {
	return slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Has != nil && sameWay(c.Has, &step) })
}

// eachAsk changes every question of a phrase. Of several, each is changed in its likeliest way.
func eachAsk(s *Scope, n Nominal, change func(*Ask) []Priced[*Ask]) []Priced[*Ask] {
	return few(bind(n.asks(s), func(a *Ask) []Priced[*Ask] {
		if a.next == nil {
			return change(a)
		}
		return bind(cheapest(change(a.with(func(a *Ask) { a.next = nil })), 1, 0), func(first *Ask) []Priced[*Ask] {
			rest := cheapest(eachAsk(s, a.next, change), 1, 0)
			for i := range rest {
				// What is said once is paid for once.
				rest[i] = Priced[*Ask]{it: first.then(rest[i].it)}
			}
			return rest
		})
	}))
}

// then returns the question with another after it.
func (a *Ask) then(next *Ask) *Ask {
	if a.next != nil {
		next = a.next.then(next)
	}
	return a.with(func(a *Ask) { a.next = next })
}

// Narrow says a modifier of a noun phrase.
func Narrow(s *Scope, n Nominal, m Modifier) []Priced[*Ask] {
	return eachAsk(s, n, func(host *Ask) []Priced[*Ask] {
		if len(host.Of.Where) == 1 && len(host.Of.Where[0].Any) > 0 && isNamed(host.Of) {
			return charge(m.on(s, host, Link{}), strain(guess.Loose))
		}
		_, bare := n.(Columns)
		if b, is := m.(*Bound); is && bare && b.senses != nil && cheapestSense(sensesOf(Link{senses: b.senses})) > guess.Shortened.Value {
			return nil // "The delivery date" is some field, and not the date of what was delivered.
		}
		if _, arranges := leaf(m).(*Order); host.buried && !arranges || bare && !host.hasFigure() {
			return charge(m.on(s, host, Link{}), strain(guess.Distant))
		}
		return m.on(s, host, Link{})
	})
}

// Predicated is [Narrow] for what a question asks of its subject, whose ranking is settled by then.
func Predicated(s *Scope, n Nominal, m Modifier) []Priced[*Ask] {
	return eachAsk(s, n, func(host *Ask) []Priced[*Ask] {
		if firstOf(host.Show).Share {
			return nil // What is said of a share's noun is its part, which [Share] reads.
		}
		if host.seeksBest() {
			host = host.with(func(a *Ask) { a.Of = s.closed(a.Of) })
		}
		return m.on(s, host.with(func(a *Ask) { a.buried = false }), Link{})
	})
}

// Whether asks if something holds of a noun phrase.
func Whether(s *Scope, subject Nominal, m Modifier) []Priced[*Ask] {
	return eachAsk(s, subject, func(host *Ask) []Priced[*Ask] {
		if !host.isSet() {
			return nil
		}
		host = host.with(func(a *Ask) { a.Of, a.object = s.closed(s.withEvidence(a.Of)), "" })
		return bind(m.on(s, host, Link{}), func(made *Ask) []Priced[*Ask] { return Exists(s, made) })
	})
}

// Exists asks if there is any of a set.
func Exists(s *Scope, n Nominal) []Priced[*Ask] {
	return eachAsk(s, n, func(a *Ask) []Priced[*Ask] {
		if !a.isSet() {
			return nil
		}
		return free(a.with(func(a *Ask) { a.Whether, a.explicit = true, true }))
	})
}

// closed returns a ranked set as its winners, so that what is said next narrows them and not the contest.
func (fs filters) closed(set query.Set) query.Set {
	if set.Rank == nil {
		return set
	}
	winners := &query.Question{Of: set, Show: []query.Column{{}}}
	return query.Set{Type: set.Type, Where: []query.Cond{{Compare: &query.Compare{Op: query.In, To: winners}}}}
}

// Such takes a concept or a value as a noun for the things that have it: "outages", "comedies".
func Such(s *Scope, b *Bound) []Priced[*Ask] {
	if b.threshold != nil {
		return b.asNoun(s)
	}
	plural := s.Lattice.Plural(b.span.to - 1)
	return few(bind(b.senses, func(sense lex.Sense) []Priced[*Ask] {
		set, amount := setOf(sense.Type, equals(sense.Field, sense.Value)), guess.Marked
		if concept := s.Concept(sense.Concept); concept != nil {
			set, amount = setOf(concept.Type, query.Cond{Concept: concept.Name}), guess.Slight
		}
		if set.plural = plural; set.Of.Type == "" {
			return nil
		}
		if !plural && !s.Lattice.Tokens[b.span.from].Hangul {
			amount += guess.Marked
		}
		return at(set, strain(amount))
	}))
}
