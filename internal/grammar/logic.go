package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/query"
)

// joining says how two modifiers hold together.
type joining uint8

const (
	// and is the word itself: both hold or, of two alternatives, the question is asked of each.
	and joining = iota
	both
	or
	// alongside says the second of the same event as the first: "ordered tea in May".
	alongside
)

type joined struct {
	how  joining
	a, b Modifier
}

func (joined) meaning() {}

func joiner(how joining) func(*Scope, Modifier, Modifier) []Priced[Modifier] {
	return func(_ *Scope, a, b Modifier) []Priced[Modifier] { return free[Modifier](joined{how, a, b}) }
}

// The constructors that join two modifiers.
var (
	And       = joiner(and)
	Both      = joiner(both)
	Or        = joiner(or)
	Alongside = joiner(alongside)
)

// said is what a modifier alone comes to: conditions on members, or on groups.
type said struct {
	where, having []query.Cond
	made          *Ask
}

// alone applies a modifier that must be a condition and nothing else.
func (s *Scope) alone(m Modifier, host *Ask, link Link) []Priced[said] {
	blank := host.blank()
	if blank.object = ""; isBarePeriod(m) {
		blank.Of.Where = s.timedConcepts(host.Of)
	}
	return bind(cheapest(m.on(s, blank, link), 3, guess.Clear), func(made *Ask) []Priced[said] {
		if len(made.Order) != len(blank.Order) || made.Top != blank.Top || len(made.Having) == 0 && len(made.GroupBy) != len(blank.GroupBy) {
			return nil
		}
		where := slices.DeleteFunc(slices.Clone(s.closed(made.Of).Where), func(c query.Cond) bool { return len(blank.Of.Where) > 0 && s.isTimed(c) })
		if len(where)+len(made.Having) == 0 {
			return nil
		}
		return free(said{where, made.Having, made})
	})
}

// adopt gives a host what a modifier came to.
func (fs filters) adopt(host *Ask, link Link, what said) []Priced[*Ask] {
	return bind(fs.where(host, link, what.where...), func(a *Ask) []Priced[*Ask] {
		a.role, a.object, a.continues = what.made.role, what.made.object, a.continues || what.made.continues
		if what.having != nil {
			a.Having, a.GroupBy = added(a.Having, what.having...), what.made.GroupBy
			if len(a.GroupBy) == 0 {
				a.GroupBy = a.plainColumns()
			}
		}
		return free(a)
	})
}

func (j joined) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if j.how == alongside {
		return few(bind(j.a.on(s, host, link), func(first *Ask) []Priced[*Ask] {
			if made, sums := s.withinFigure(first, j.b); sums {
				return made
			}
			made := j.b.on(s, first, Link{sameEvent: true, flipped: link.flipped, senses: s.datesOf(j.a, j.b, link)})
			for _, one := range made {
				one.it.object = first.object
			}
			return made
		}))
	}
	if first, is := j.a.(linked); is && first.link.senses != nil && isBarePeriod(first.what) && isBarePeriod(j.b) {
		// In "billed in May but not in June" the verb is of both.
		j.a, link = first.what, first.link.under(link)
	}
	unranked := func(list []Priced[said]) []Priced[said] {
		return slices.DeleteFunc(list, func(w Priced[said]) bool { return w.it.made.Of.Rank != nil && j.how != or })
	}
	firsts := unranked(s.alone(j.a, host, link))
	var seconds []Priced[said]
	if len(firsts) > 0 {
		seconds = unranked(s.alone(j.b, host, link))
	}
	made := bind(firsts, func(a said) []Priced[*Ask] {
		// One link leads to both, and is paid for once.
		return bind(slices.Clone(seconds), func(b said) []Priced[*Ask] { return j.join(s, host, link, a, b) })
	})
	if isBareBound(j.b) && namesGauge(j.a) {
		made = charge(made, strain(guess.Marked)) // In "a weight over 9 or under 2" the second bound is the weight's too.
	}
	if made == nil && j.how != or && (len(firsts) == 0 || len(seconds) == 0) {
		made = bind(j.a.on(s, host, link), func(first *Ask) []Priced[*Ask] { return j.b.on(s, first, link) })
	}
	return few(made)
}

func isBarePeriod(m Modifier) bool {
	switch m := m.(type) {
	case *Bound:
		return m.period != nil
	case negated:
		return isBarePeriod(m.what)
	case linked:
		return m.link.senses == nil && m.link.gauge == nil && isBarePeriod(m.what)
	}
	return false
}

func isBareBound(m Modifier) bool {
	l, is := m.(linked)
	_, bounds := l.what.(*Bound)
	return is && bounds && l.link.op != "" && l.link.gauge == nil
}

func namesGauge(m Modifier) bool {
	l, is := m.(linked)
	return is && (l.link.gauge != nil || namesGauge(l.what))
}

// datesOf returns a verb's senses that are dates, which serve its whole clause: "shipped by Gull in May".
func (cal calendar) datesOf(verb, rest Modifier, link Link) []Priced[lex.Sense] {
	if l, is := verb.(linked); is {
		link = l.link.under(link)
	}
	for l, is := rest.(linked); is; l, is = rest.(linked) {
		rest = l.what
	}
	if bound, is := rest.(*Bound); !is || bound.period == nil {
		return nil
	}
	return cal.dateSenses(link)
}

func (d *Domain) dateSenses(link Link) []Priced[lex.Sense] {
	var dates []Priced[lex.Sense]
	for _, sense := range link.senses {
		if f := d.fieldOf(sense.it.Meaning); f != nil && f.isDate() && sense.it.Guess.Value <= guess.Partial.Value {
			dates = append(dates, sense)
		}
	}
	return dates
}

func (j joined) join(s *Scope, host *Ask, link Link, a, b said) []Priced[*Ask] {
	if a.having != nil || b.having != nil {
		if j.how != or {
			return s.adopt(host, link, said{slices.Concat(a.where, b.where), slices.Concat(a.having, b.having), grouped(a, b)})
		}
		return s.adopt(host, link, said{nil, []query.Cond{{Any: []query.Cond{a.ofGroup(), b.ofGroup()}}}, grouped(a, b)})
	}
	mark := ofEach
	if j.how == or {
		mark = ""
	}
	list, alternatives := s.eitherOf(a.where, b.where, mark)
	if j.how == or {
		if list == nil {
			return nil
		}
		return charge(s.adopt(host, link, said{where: list, made: a.made}), parallel(alternatives))
	}
	made := s.adopt(host, Link{}, said{where: slices.Concat(a.where, b.where), made: a.made})
	// A value can have members of both kinds, though no member is both: "cities with large and small branches".
	ofSets := a.made.object == host.Of.Type && b.made.object == host.Of.Type
	denies := slices.ContainsFunc(b.where, func(c query.Cond) bool { return c.Not != nil })
	if s.showsValues(host) && !denies && (ofSets || s.opposed(a.where, b.where) || made == nil && (j.how == both || !alternatives)) {
		return charge(s.adopt(host, link, said{nil, []query.Cond{a.ofGroup(), b.ofGroup()}, a.made}), parallel(alternatives))
	}
	switch each := j.how == and && asksOfEach(list); {
	case !alternatives:
		// "Enrolled in algebra and got an A" may well be said of one enrolment.
		return append(made, charge(s.adopt(host, Link{sameEvent: true}, said{where: slices.Concat(a.where, b.where), made: a.made}), strain(guess.Slight))...)
	case made != nil && !each:
		return charge(made, parallel(true))
	case !each:
		list, _ = s.eitherOf(a.where, b.where, ofAll)
	}
	return append(charge(s.adopt(host, link, said{where: list, made: a.made}), parallel(true)), charge(made, strain(guess.Slight))...)
}

// parallel favours joining like with like.
func parallel(alike bool) price {
	if alike {
		return strain(-guess.Slight * 2)
	}
	return price{}
}

// asksOfEach reports whether a list is of names or periods, where "A and B" plainly means each and not both.
func asksOfEach(list []query.Cond) (each bool) {
	query.Question{Having: list}.Walk(func(c query.Cond) {
		each = each || c.Concept == ofEach && (names(c) || c.Any[0].During != nil)
	})
	return each
}

// opposed reports whether two lists bound one number from opposite sides, so that nothing meets both.
func (d *Domain) opposed(a, b []query.Cond) bool {
	if len(a) != 1 || len(b) != 1 {
		return false
	}
	if a[0].Has != nil && b[0].Has != nil {
		return d.opposed(a[0].Has.Where, b[0].Has.Where)
	}
	x, y := a[0].Compare, b[0].Compare
	if x == nil || y == nil || columnKey(&x.Column) != columnKey(&y.Column) || x.Value.IsZero() || y.Value.IsZero() {
		return false
	}
	if x.Op == query.Below || x.Op == query.AtMost {
		x, y = y, x
	}
	low, _ := x.Value.Number()
	high, _ := y.Value.Number()
	return (x.Op == query.Above || x.Op == query.AtLeast) && (y.Op == query.Below || y.Op == query.AtMost) && (low > high || low == high && (x.Op == query.Above || y.Op == query.Below))
}

func grouped(a, b said) *Ask {
	if a.having != nil {
		return a.made
	}
	return b.made
}

// ofGroup returns what was said as a test of a group: that some member is so.
func (w said) ofGroup() query.Cond {
	conds := w.having
	if w.where != nil {
		conds = added(conds, query.Cond{Compare: &query.Compare{Column: query.Column{Figure: query.Count, Where: w.where}, Op: query.Above, Value: query.Number(0)}})
	}
	return allOf(conds)
}

type negated struct{ what Modifier }

func (negated) meaning() {}

// Not keeps exactly what a modifier does not.
func Not(_ *Scope, m Modifier) []Priced[Modifier] { return free[Modifier](negated{m}) }

func (n negated) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if last := len(host.Of.Where) - 1; last >= 0 && host.Of.Where[last].Has != nil && hasPeriod(host.Of.Where[last].Has.Set) && isBarePeriod(n.what) {
		return noneSo(n).on(s, host, link) // "Billed in May, but not in June".
	}
	return bind(s.alone(n.what, host, link), func(what said) []Priced[*Ask] {
		// "Cities with no large branch" denies it of the city, and not of each branch.
		ofValue := s.showsValues(host) && (what.made.object == host.Of.Type || host.implied && what.made.object != "")
		if what.having != nil || ofValue {
			return s.adopt(host, link, said{nil, []query.Cond{{Not: new(what.ofGroup())}}, what.made})
		}
		what.where, what.made = []query.Cond{negation(allOf(what.where))}, what.made.with(func(a *Ask) { a.object = "" })
		if f := s.fieldAt(host.Of.Type, firstOf(host.Show)); host.implied && f != nil && f.twin != nil {
			// What is denied of "customer ids" is denied of the customers, and not of one row that holds the id.
			return charge(s.adopt(host, Link{}, what), strain(guess.Clear))
		}
		return s.adopt(host, Link{}, what)
	})
}

type exclusive struct{ what Modifier }

func (exclusive) meaning() {}

// Only says that all the host's things of a kind are so: "customers with only open orders".
func Only(_ *Scope, m Modifier) []Priced[Modifier] { return free[Modifier](exclusive{m}) }

func (e exclusive) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	return bind(s.alone(e.what, host, link), func(what said) []Priced[*Ask] {
		if s.showsValues(host) && what.made.object == host.Of.Type && what.having == nil {
			// "Regions with only small shops" have no other.
			others := said{where: []query.Cond{negation(allOf(what.where))}}
			return s.adopt(host, link, said{nil, []query.Cond{{Not: new(others.ofGroup())}}, what.made})
		}
		if len(what.where) != 1 || what.where[0].Has == nil || s.toOne([]query.Step{*what.where[0].Has}) {
			return s.adopt(host, link, what)
		}
		if len(what.where[0].Has.Where) == 0 {
			return nil
		}
		way := what.where[0].Has
		if further := way.Where[0].Has; len(way.Where) == 1 && further != nil && len(further.Where) > 0 && !s.toOne([]query.Step{*further}) {
			// "Whose claims were all approved" asks nothing of a shipment that has no claim.
			others := []query.Step{*way, *further}
			others[0].Where, others[1].Where = nil, []query.Cond{negation(allOf(further.Where))}
			what.where = append(what.where, query.Cond{Not: new(reaching(others))})
			return s.adopt(host, Link{}, what)
		}
		what.where = []query.Cond{{Only: way}}
		return s.adopt(host, link, what)
	})
}

// withinFigure says a period of the events that have just been added up: "spent over $100 in May".
func (s *Scope) withinFigure(host *Ask, m Modifier) (made []Priced[*Ask], sums bool) {
	if rank := host.Of.Rank; rank != nil && len(rank.Order) == 1 && rank.Order[0].IsFigure() && len(rank.Order[0].Via) > 0 && isBarePeriod(m) {
		return bind(s.alone(m, setOf(endOf("", rank.Order[0].Via)), Link{}), func(what said) []Priced[*Ask] {
			narrower := *rank
			narrower.Order = slices.Clone(rank.Order)
			narrower.Order[0].Via = route{steps: rank.Order[0].Via}.to(query.Set{Where: what.where})
			return free(host.with(func(a *Ask) { a.Of.Rank = &narrower }))
		}), true
	}
	last := len(host.Of.Where) - 1
	if last < 0 || host.Of.Where[last].Compare == nil || !host.Of.Where[last].Compare.IsFigure() || len(host.Of.Where[last].Compare.Via) == 0 {
		return nil, false
	}
	if bound, is := leaf(m).(*Bound); !is || bound.period == nil {
		return nil, true
	}
	test := *host.Of.Where[last].Compare
	return bind(s.alone(m, setOf(endOf("", test.Via)), Link{}), func(what said) []Priced[*Ask] {
		narrower := test
		narrower.Via = route{steps: test.Via}.to(query.Set{Where: what.where})
		return free(host.swapping(host.Of.Where[last], query.Cond{Compare: &narrower}))
	}), true
}

// NoneSo denies, in other terms, the things that a host has just been said to have: "(a player from Norway) but none from Chile".
func NoneSo(_ *Scope, m Modifier) []Priced[Modifier] { return free[Modifier](noneSo{m}) }

type noneSo struct{ what Modifier }

func (noneSo) meaning() {}

func (n noneSo) on(s *Scope, host *Ask, _ Link) []Priced[*Ask] {
	last := len(host.Of.Where) - 1
	if last < 0 || host.Of.Where[last].Has == nil {
		return nil
	}
	denied := *host.Of.Where[last].Has
	return bind(s.replacing(&Ask{Question: query.Question{Of: denied.Set}}, n.what), func(other *Ask) []Priced[*Ask] {
		step := denied
		step.Set = other.Of
		return s.where(host, Link{}, query.Cond{Not: &query.Cond{Has: &step}})
	})
}
