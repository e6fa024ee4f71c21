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
	// some marks "some order", which a comparison need hold against only one of.
	some bool
	// plural says that the noun was said of several.
	plural bool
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
	// widens says that it is the question before it with more columns.
	widens bool
	// next is a further question that was asked in the same breath.
	next *Ask
}

func (*Ask) meaning() {}

// distribution says when a phrase is said of each of the rows that were spoken of before it.
type distribution uint8

const (
	never distribution = iota
	// always is "in each", and afterColumns "do they have", which by itself asks of them all together.
	always
	afterColumns
)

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

func (a *Ask) hasFigure() bool { return slices.ContainsFunc(a.Show, query.Column.IsFigure) }

func (a *Ask) plainColumns() []query.Column {
	return slices.DeleteFunc(slices.Clone(a.Show), query.Column.IsFigure)
}

// showsValues reports whether the phrase stands for values that many entities may share, and so can be groups.
func (s *Scope) showsValues(a *Ask) bool {
	plain := a.plainColumns()
	return len(plain) > 0 && !slices.ContainsFunc(plain, func(c query.Column) bool {
		f := s.fieldAt(a.Of.Type, c)
		return len(c.Via) == 0 && c.Bucket == "" && (f == nil || f.identifies && f.twin == nil || f.describes)
	})
}

// where returns the host with more conditions, unless they clash with its own.
func (s *Scope) where(host *Ask, link Link, conds ...query.Cond) []Priced[*Ask] {
	if host.pointed && host.Of.Rank != nil && len(conds) > 0 {
		host = host.with(func(a *Ask) { a.Of = s.closed(a.Of) })
	}
	set, fits := s.narrowed(host.Of, link.sameEvent, conds...)
	if !fits {
		return nil
	}
	return free(host.with(func(a *Ask) { a.Of = set }))
}

// whereAt is [Scope.where] for conditions on what a route leads to.
func (s *Scope) whereAt(host *Ask, r route, link Link, set query.Set) []Priced[*Ask] {
	if len(r.steps) == 0 {
		return s.where(host, link, added(r.start, set.Where...)...)
	}
	var bonus price
	switch {
	case s.reaches(host, r.steps[0]) && link.sameEvent && len(r.steps) > 1:
		bonus = strain(guess.Slight - guess.Hop)
	case slices.ContainsFunc(host.Of.Where, func(c query.Cond) bool { return c.Not != nil && c.Not.Has != nil && sameWay(c.Not.Has, &r.steps[0]) }):
		// What follows a denial more likely stands under it.
		bonus = strain(guess.Loose)
	}
	return charge(s.where(host, link, added(r.start, reaching(r.to(set)))...), bonus)
}

// reaches reports whether the host has spoken of a step already.
func (s *Scope) reaches(host *Ask, step query.Step) bool {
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
		if host.Of.Rank != nil && len(host.Of.Rank.Order) > 0 {
			host = host.with(func(a *Ask) { a.Of = s.closed(a.Of) })
		}
		return m.on(s, host.with(func(a *Ask) { a.buried = false }), Link{})
	})
}

// Every marks "all the customers".
func Every(_ *Scope, n Nominal) []Priced[Nominal] {
	if a, is := n.(*Ask); is && a.isBare() {
		n = a.with(func(a *Ask) { a.every = true })
	}
	return free(n)
}

func marking(change func(*Ask)) func(*Scope, Nominal) []Priced[*Ask] {
	return func(s *Scope, n Nominal) []Priced[*Ask] {
		return eachAsk(s, n, func(a *Ask) []Priced[*Ask] { return free(a.with(change)) })
	}
}

// The constructors that only mark a phrase.
var (
	// Everything marks a question about the whole graph, which takes no subject.
	Everything = marking(func(a *Ask) { a.everything = true })
	// Some marks what a comparison need hold against only one of.
	Some = marking(func(a *Ask) { a.some = true })
	// Combined takes "A and B" as one set.
	Combined = marking(func(a *Ask) { a.Of.Where = together(query.Cond{All: a.Of.Where}).All })
)

// Each marks a set as groups, for whatever it is the object of: "orders of each customer".
func Each(_ *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		return free[Nominal](columns.with(func(c *column) { c.each = true }))
	}
	return free[Nominal](n.(*Ask).with(func(a *Ask) { a.each = true }))
}

// Possessed marks a phrase that belongs to something said before: "their orders".
func Possessed(_ *Scope, n Nominal) []Priced[Nominal] {
	if columns, are := n.(Columns); are {
		return free[Nominal](columns.with(func(c *column) { c.possessed = true }))
	}
	if isNamed(n.(*Ask).Of) || n.(*Ask).sought {
		return nil
	}
	return free[Nominal](n.(*Ask).with(func(a *Ask) { a.possessed = true }))
}

// Apiece marks a phrase with "in each".
func Apiece(s *Scope, n Nominal) []Priced[Nominal] { return s.distributed(n, always) }

// ApieceBeside marks a phrase with "do they have".
func ApieceBeside(s *Scope, n Nominal) []Priced[Nominal] { return s.distributed(n, afterColumns) }

func (s *Scope) distributed(n Nominal, when distribution) []Priced[Nominal] {
	a, isAsk := n.(*Ask)
	if !isAsk {
		return Possessed(s, n)
	}
	if isNamed(a.Of) || len(a.plainColumns()) > 0 && len(a.Of.Where) > 0 || a.next != nil {
		return nil
	}
	return free[Nominal](a.with(func(a *Ask) { a.apiece = when }))
}

// on makes the set the object of a link: what the host has, belongs to or is compared with.
func (a *Ask) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	switch {
	case a.Of.Rank != nil && len(a.Of.Rank.Order) == 0:
		return nil
	case a.next != nil:
		return joined{and, a.with(func(a *Ask) { a.next = nil }), a.next}.on(s, host, link)
	case a.each:
		return grouping{a.with(func(a *Ask) { a.each = false })}.on(s, host, link)
	case link.gauge != nil || link.op != "":
		return s.compareWith(host, link, a)
	case !a.isSet():
		return s.among(host, link, a)
	case a.pointed && a.Of.Type == host.Of.Type && link.joins && !host.implied && len(link.senses) == 0:
		return nil
	}
	return bind(s.waysTo(host, a, link), func(w way) []Priced[*Ask] {
		if len(w.steps) == 0 {
			return bind(s.identify(w.host, a, w.start), func(made *Ask) []Priced[*Ask] {
				if link.joins && !isNamed(a.Of) {
					made.object = a.Of.Type
				}
				return free(made)
			})
		}
		return bind(s.whereAt(w.host, w.route, link, s.contest(w.host, w.route, a.Of)), func(made *Ask) []Priced[*Ask] {
			made.object, made.continues, made.buried = a.Of.Type, made.continues || a.continues, link.joins && !isNamed(a.Of)
			return s.weighed(made, a, w.route, link)
		})
	})
}

// weighed judges how well a link's word suits the way that it was taken for.
func (s *Scope) weighed(made, object *Ask, r route, link Link) []Priced[*Ask] {
	maker := s.Type(object.Of.Type).Kind != "" || s.toOne(r.steps) && s.Type(made.Of.Type).Kind == ""
	made.everything = made.everything || object.every
	switch {
	case object.every && object.isBare() && (link.senses != nil || link.unknown || link.agent || link.has) && !s.toOne(r.steps), link.agent && !maker:
		return nil
	case link.agent && object.isBare():
		return at(made, strain(guess.Loose))
	case made.sought:
		return at(made, s.fitOfSought(r, link))
	}
	return free(made)
}

// fitOfSought favours, for "who", the one who did it: the verb's own end of the relation, or else the object's one maker.
func (s *Scope) fitOfSought(r route, link Link) price {
	first := r.steps[0]
	relation := s.Relation(first.Relation)
	switch {
	case relation == nil:
		return price{}
	case relation.From == relation.To && len(r.steps) == 1:
		return strain(-guess.Marked)
	case link.unknown && (!first.Reverse || s.Pairs(relation)), len(r.steps) > 1 && !s.isEvent(first.Type) && !s.joins(first.Type):
		return strain(guess.Loose)
	case !namesRelation(sensesOf(link)):
		return price{}
	}
	for _, sense := range link.senses {
		if sense.it.Relation == first.Relation && first.Reverse == (sense.it.Far != link.flipped) {
			return price{}
		}
	}
	if link.flipped && len(r.steps) > 1 && (s.trades(relation) || s.Pairs(relation)) {
		return strain(guess.Marked)
	}
	return strain(guess.Loose)
}

// trades reports whether a relation is one that a verb of buying stands for.
func (s *Scope) trades(relation *ontology.Relation) bool {
	return slices.ContainsFunc(s.Lattice.Vocabulary().Verb("buy"), func(sense lex.Sense) bool { return sense.Relation == relation.Name })
}

func sensesOf(link Link) []lex.Sense {
	var senses []lex.Sense
	for _, sense := range link.senses {
		senses = append(senses, sense.it)
	}
	return senses
}

// way is a route to an object, and the host once the route has used up its role.
type way struct {
	route
	host *Ask
}

// bothNamed makes up for one relation of a way whose two ends the sentence has named.
func bothNamed(r route) price {
	if len(r.steps) == 0 {
		return price{}
	}
	return strain(-guess.Hop)
}

// waysTo returns the ways from a host to a set, by the link's word or by either's noun.
func (s *Scope) waysTo(host, object *Ask, link Link) []Priced[way] {
	from, to := host.Of.Type, object.Of.Type
	ways := func(host *Ask, routes []Priced[route]) []Priced[way] {
		return bind(routes, func(r route) []Priced[way] {
			if host.implied && len(r.steps) > 0 {
				return at(way{r, host}, strain(guess.Marked-guess.Hop))
			}
			return at(way{r, host}, bothNamed(r))
		})
	}
	if len(link.senses) > 0 && object.role != nil && from != to {
		link.senses = nil
	}
	switch {
	case len(link.senses) > 0:
		routes := s.along(from, to, link)
		return ways(host, slices.DeleteFunc(routes, func(r Priced[route]) bool { return len(r.it.steps) == 0 && !host.implied && len(r.it.start) == 0 }))
	case object.role != nil && (link.joins || from != to):
		return ways(host, s.alongSense(from, to, *object.role, true))
	case host.role != nil && (link.joins || from != to):
		if routes := s.alongSense(from, to, *host.role, false); routes != nil {
			return ways(host.with(func(a *Ask) { a.role = nil }), routes)
		}
	}
	if from != to || !link.joins || host.implied || s.showsValues(host) && !isNamed(object.Of) {
		return ways(host, s.towards(from, to, link))
	}
	return ways(host, s.across(from, to))
}

// identify takes two phrases for the same entities: "the customer Acme".
func (s *Scope) identify(host, other *Ask, said []query.Cond) []Priced[*Ask] {
	if other.Of.Rank != nil && host.Of.Rank != nil {
		return nil
	}
	return bind(s.where(host, Link{}, added(said, other.Of.Where...)...), func(made *Ask) []Priced[*Ask] {
		if other.Of.Rank != nil {
			made.Of.Rank = other.Of.Rank
		}
		if made.role == nil {
			made.role = other.role
		}
		made.implied, made.continues = host.implied && !isNamed(other.Of) && other.Of.Rank == nil, host.continues || other.continues
		return free(made)
	})
}

// contest returns the set that a host's object is. "Which customer in Peru placed the latest order" ranks only their orders.
func (s *Scope) contest(host *Ask, r route, object query.Set) query.Set {
	if object.Rank == nil || len(host.Of.Where) == 0 || slices.ContainsFunc(r.steps, func(step query.Step) bool { return !step.Reverse }) {
		return object
	}
	object.Where = added(object.Where, turned(host.Of, r.steps).Where...)
	return object
}

// among keeps the members whose value is one of a question's: "customers with the most common status".
func (s *Scope) among(host *Ask, link Link, values *Ask) []Priced[*Ask] {
	if len(values.Show) != 1 || values.Top == 0 && len(values.Having) == 0 || values.hasFigure() {
		return nil
	}
	link.op = query.In
	return s.compareWith(host, link, values)
}

// Apposed says that a set is the one of some name or value: "the customer Acme", "room 111".
func Apposed(s *Scope, kind Nominal, which Modifier) []Priced[*Ask] {
	return eachAsk(s, kind, func(host *Ask) []Priced[*Ask] {
		if named, is := which.(*Ask); is && named.Of.Type != host.Of.Type || !host.isSet() {
			return nil
		}
		if bound, is := which.(*Bound); is && bound.number != nil && host.plural {
			return nil
		}
		return which.on(s, host, Link{naming: true})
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
func (s *Scope) closed(set query.Set) query.Set {
	if set.Rank == nil {
		return set
	}
	winners := &query.Question{Of: set, Show: []query.Column{{}}}
	return query.Set{Type: set.Type, Where: []query.Cond{{Compare: &query.Compare{Op: query.In, To: winners}}}}
}

// Such takes a concept or a value as a noun for the things that have it: "outages", "comedies".
func Such(s *Scope, b *Bound) []Priced[*Ask] {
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

type identity struct{ what Nominal }

func (identity) meaning() {}

// Is says that the host is something, and not merely related to it.
func Is(_ *Scope, n Nominal) []Priced[Modifier] { return free[Modifier](identity{n}) }

func (i identity) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	set, is := i.what.(*Ask)
	if !is || set.Of.Type != host.Of.Type && link.gauge == nil && !isNamed(set.Of) && (host.sought || !s.isRoleOf(set.Of.Type, host.Of.Type)) {
		return nil
	}
	return i.what.on(s, host, link)
}

// isRoleOf reports whether one type says what some members of another are: the athletes among people.
func (d *Domain) isRoleOf(role, typ string) bool {
	isPerson := d.Type(typ).Kind == ontology.Person || newField(&ontology.Attribute{Property: typ}, nil).says([]string{"people", "person"}) >= 0
	return isPerson && d.Type(role).Kind != ontology.Person
}
