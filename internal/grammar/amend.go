package grammar

import (
	"cmp"
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/query"
)

// Amended changes the last question by a fragment: "and last month?", "by status", "only the open ones".
// What fills a place that the question has filled replaces it, and anything else is added.
func Amended(s *Scope, m Modifier) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		made := s.amend(last, m)
		// A name may be said again, but any other phrase that changes nothing was meant as something else.
		if phrase, is := leaf(m).(*Ask); is && !s.Revising && (!isNamed(phrase.Of) || phrase.pointed || phrase.role != nil) {
			return lists.Keep(made, func(a Priced[*Ask]) bool { return Key(a.it.Question) != Key(last.Question) })
		}
		return made
	})
}

// Narrowed adds a fragment to the last question and replaces nothing: "of those, in Seoul".
func Narrowed(s *Scope, m Modifier) []Priced[*Ask] {
	return s.eachPrevious(func(last *Ask) []Priced[*Ask] {
		if best, is := m.(*Best); is && len(last.GroupBy) > 0 && len(last.Order) == 0 {
			return s.rerank(last, best)
		}
		return superseding(s.changing(last, m.on(s, last.with(func(a *Ask) { a.pointed = a.Of.Rank != nil }), Link{sameEvent: true})))
	})
}

// changing leaves out the edits that would only tell a name from its namesakes, since that name has been settled.
func (s *Scope) changing(last *Ask, edits []Priced[*Ask]) []Priced[*Ask] {
	return lists.Keep(edits, func(a Priced[*Ask]) bool {
		return s.Revising || !isNamed(last.Of) || len(a.it.Of.Where) == len(last.Of.Where) || len(s.withEvidence(a.it.Of).Where) > len(last.Of.Where)
	})
}

func superseding(list []Priced[*Ask]) []Priced[*Ask] {
	return bind(list, func(a *Ask) []Priced[*Ask] { return free(a.with(func(a *Ask) { a.supersedes = true })) })
}

// bare takes off a word that only links, or compares, where what follows it can take another's place by itself.
func bare(m Modifier) Modifier {
	l, is := m.(linked)
	if !is || l.link.gauge != nil || l.link.senses != nil || l.link.scale != nil {
		return m
	}
	switch what := l.what.(type) {
	case *Best:
		return what
	case *Bound:
		if compared := *what; l.link.op != "" && what.number != nil {
			compared.op = l.link.op
			return &compared
		}
	}
	return m
}

func (s *Scope) amend(last *Ask, m Modifier) []Priced[*Ask] {
	switch change := bare(m).(type) {
	case *Best:
		return s.rerank(last, change)
	case *Order:
		return superseding(change.on(s, s.unsorted(last, change), Link{}))
	case grouping, by, furtherKey:
		if last.Of.Rank != nil && len(last.GroupBy) == 0 {
			again := last.with(func(a *Ask) { a.Of.Rank = &query.Ranking{Top: a.Of.Rank.Top, Ties: a.Of.Rank.Ties} })
			if made := m.on(s, again, Link{}); slices.ContainsFunc(made, func(a Priced[*Ask]) bool { return len(a.it.GroupBy) == 0 }) {
				return made
			}
		}
		return superseding(m.on(s, last.with(func(a *Ask) { a.GroupBy, a.Whether, a.Having = nil, false, nil }), Link{}))
	case *Bound:
		if made := s.renumber(last, change); made != nil {
			return made
		}
	case *Ask:
		if change.everything {
			return nil
		}
		if change.isSet() && !isNamed(change.Of) && !change.pointed {
			if made := s.retype(last, change); made != nil || change.isBare() || !last.hasFigure() {
				return made
			}
			m = linked{Joining(), m} // A figure that cannot be of another type is narrowed to it: "only senior pilots".
		}
	}
	if isBarePeriod(m) && firstOf(last.Show).GrowthFrom != nil {
		return nil // A growth has two periods, and one cannot stand for both.
	}
	if replaced := s.replacing(last, m); len(replaced) > 0 {
		return replaced
	}
	if last.seeksBest() {
		if made, _ := s.withinFigure(last, m); made != nil {
			return superseding(made)
		}
	}
	return charge(superseding(s.changing(last, m.on(s, last, Link{sameEvent: true}))), strain(guess.Marked))
}

func (ts tables) unsorted(last *Ask, by *Order) *Ask {
	if by.keys == nil && len(last.Order) > 0 {
		return last.with(func(a *Ask) { a.Order = nil })
	}
	return last.with(func(a *Ask) { a.Order, a.Top = nil, 0 })
}

// replacing puts a condition in the place of an earlier one on the same slot, wherever in the question that is.
func (s *Scope) replacing(last *Ask, m Modifier) []Priced[*Ask] {
	var all []Priced[*Ask]
	for _, set := range s.setsOf(last) {
		blank := setOf(set.Type)
		blank.Of.Where = s.timedConcepts(set)
		kept := len(blank.Of.Where)
		if bound, is := leaf(m).(*Bound); !is || bound.period == nil {
			blank.Of.Where, kept = nil, 0
		}
		change := m
		if named, is := leaf(m).(*Ask); is && isNamed(named.Of) && isNamed(set) && named.Of.Type == set.Type {
			change = named
		}
		all = append(all, bind(change.on(s, blank, Link{}), func(made *Ask) []Priced[*Ask] {
			said := s.withEvidence(made.Of).Where[kept:]
			if len(said) != 1 || !made.isSet() {
				return nil
			}
			at := slices.IndexFunc(set.Where, func(old query.Cond) bool { return s.placeOf(old) != "" && s.placeOf(old) == s.placeOf(said[0]) })
			if at < 0 {
				return nil
			}
			return free(last.swapping(set.Where[at], said[0]))
		})...)
	}
	if named, is := m.(*Ask); is && len(all) == 0 && isNamed(named.Of) {
		return s.renamed(last, named)
	}
	return cheapest(all, 2, guess.Marked)
}

func leaf(m Modifier) Modifier {
	for l, is := m.(linked); is; l, is = m.(linked) {
		m = l.what
	}
	return m
}

// placeOf is the slot of a condition, or of a bound on one number.
func (fs filters) placeOf(c query.Cond) string {
	switch {
	case c.Not != nil:
		return fs.placeOf(*c.Not)
	case c.Compare != nil && (c.Compare.To == nil || c.Compare.Op == query.In && c.Compare.Field != "") && !c.Compare.IsFigure():
		return "field " + c.Compare.Field
	case c.Compare != nil && c.Compare.IsFigure():
		return "figure " + endOf("", c.Compare.Via) + c.Compare.Field
	}
	return fs.slot(c)
}

// renamed puts a name in the place of the question's winner of its type, or of its one name of another.
func (s *Scope) renamed(last, named *Ask) []Priced[*Ask] {
	if at := slices.IndexFunc(last.Of.Where, func(c query.Cond) bool {
		return c.Has != nil && c.Has.Type == named.Of.Type && c.Has.Rank != nil && c.Has.Rank.Top == 1
	}); at >= 0 {
		winner := *last.Of.Where[at].Has
		winner.Set = named.Of
		return free(last.swapping(last.Of.Where[at], query.Cond{Has: &winner}))
	}
	rest := slices.DeleteFunc(slices.Clone(last.Of.Where), func(c query.Cond) bool {
		return len(query.Question{Having: []query.Cond{c}}.Names()) > 0
	})
	if len(last.Names()) != 1 || len(rest) == len(last.Of.Where) {
		return nil
	}
	if isNamed(last.Of) {
		return at(named.with(func(a *Ask) { a.continues = true }), strain(guess.Loose))
	}
	return charge(named.on(s, last.with(func(a *Ask) { a.Of.Where = rest }), Link{}), strain(guess.Marked))
}

// setsOf lists every set that a question speaks of.
func (fs filters) setsOf(a *Ask) []query.Set {
	sets := []query.Set{a.Of}
	ends := func(c query.Column) {
		for _, step := range c.Via {
			sets = append(sets, step.Set)
		}
	}
	a.Edit(func(c query.Cond) query.Cond {
		if c.Has != nil {
			sets = append(sets, c.Has.Set)
		} else if c.Compare != nil {
			ends(c.Compare.Column)
		}
		return c
	})
	for _, c := range a.Show {
		ends(c)
	}
	if a.seeksBest() {
		ends(a.Of.Rank.Order[0].Column)
	}
	return sets
}

func (a *Ask) swapping(old, with query.Cond) *Ask {
	return a.with(func(a *Ask) { a.Question = replaced(a.Question, old, with) })
}

// renumber changes the question's one number: "make it 5".
func (s *Scope) renumber(last *Ask, b *Bound) []Priced[*Ask] {
	if b.number == nil || b.number.Upper != nil || Decade(s, b) != nil && s.testsAge(last) {
		return nil
	}
	var numbered []query.Cond
	last.Edit(func(c query.Cond) query.Cond {
		if c.Compare != nil {
			if _, isNumber := c.Compare.Value.Number(); isNumber || c.Compare.Vague != "" {
				numbered = append(numbered, c)
			}
		}
		return c
	})
	if len(numbered) == 1 && (lang.Currency(b.number.Unit) == "" || numbered[0].Compare.Figure != query.Count) {
		compare := *numbered[0].Compare
		compare.Value, compare.Vague, compare.Op = query.Number(b.number.Value), "", cmp.Or(b.op, compare.Op)
		return free(last.swapping(numbered[0], query.Cond{Compare: &compare}))
	}
	if n, whole := wholeNumber(b); whole && len(numbered) == 0 && !b.isYear(s) && b.number.Unit != rankCounter && (last.Of.Rank != nil || len(last.Order) > 0) {
		return s.rerank(last, &Best{top: n, waits: true, descending: true})
	}
	return nil
}

func (s *Scope) testsAge(a *Ask) bool {
	return s.survey([]query.Question{a.Question}).anyColumn(func(c surveyedColumn) bool { return c.op != "" && c.field != nil && c.field.says(lang.AgeWords) >= 0 })
}

// rerank changes the end or the length of the question's ranking, or gives it one.
func (s *Scope) rerank(last *Ask, b *Best) []Priced[*Ask] {
	changed := func(r query.Ranking) query.Ranking {
		r.Order = slices.Clone(r.Order)
		if b.isOfTime() && !s.ranksDate(last, r) {
			// "The first three" of a sorted list are at its top, whichever way it runs.
			r.Order[0].Descending = r.Order[0].Descending != b.descending
		} else if !b.waits || !b.descending {
			r.Order[0].Descending = b.descending != (b.scale != nil && b.scale.Dates < 0 && !b.scale.Any && s.ranksDate(last, r))
		}
		if r.Skip = b.skip; b.top > 0 || r.Top == 0 || b.skip > 0 {
			r.Top, r.Ties = max(b.top, 1), b.top == 0
		}
		return r
	}
	var inner *query.Step
	switch {
	case b.gauge != nil:
	case len(last.Show) == 1 && (last.Show[0].Figure == query.Min || last.Show[0].Figure == query.Max) && len(last.Order) == 0 && b.top+b.skip == 0 && b.scale != nil && b.scale.Any:
		return bind(AsFigure(s, b), func(other Figures) []Priced[*Ask] { return s.ofLast(Columns{{figure: other[0]}}) })
	case len(last.Order) > 0:
		return superseding(free(last.with(func(a *Ask) { a.Ranking = changed(a.Ranking) })))
	case len(last.GroupBy) > 0 && last.hasFigure() && (b.scale == nil || b.scale.Any || b.scale.Counts):
		return superseding(s.cut(last, b))
	case last.Of.Rank != nil:
		return free(last.with(func(a *Ask) { a.Of.Rank = new(changed(*a.Of.Rank)) }))
	default:
		edited := last.Edit(func(c query.Cond) query.Cond {
			if c.Has != nil && c.Has.Rank != nil {
				inner, c.Has.Rank = c.Has, new(changed(*c.Has.Rank))
			}
			return c
		})
		if inner != nil {
			return free(last.with(func(a *Ask) { a.Question = edited }))
		}
	}
	return superseding(b.on(s, last.with(func(a *Ask) { a.Of.Rank, a.Ranking = nil, query.Ranking{} }), Link{}))
}

func (ts tables) ranksDate(a *Ask, r query.Ranking) bool {
	f := ts.fieldAt(a.Of.Type, r.Order[0].Column)
	return f != nil && (f.isDate() || f.isYear())
}

// retype asks the same of another type, with the names and the period that it can take: "not orders, tickets".
func (s *Scope) retype(last, other *Ask) []Priced[*Ask] {
	if other.Of.Type == last.Of.Type {
		made := free(last)
		for _, cond := range other.Of.Where {
			made = bind(made, func(a *Ask) []Priced[*Ask] {
				rest := slices.DeleteFunc(slices.Clone(a.Of.Where), func(old query.Cond) bool { return s.placeOf(old) != "" && s.placeOf(old) == s.placeOf(cond) })
				return s.where(a.with(func(a *Ask) { a.Of.Where = rest }), Link{}, cond)
			})
		}
		if other.Of.Rank != nil {
			made = bind(made, func(a *Ask) []Priced[*Ask] { return free(a.with(func(a *Ask) { a.Of.Rank = other.Of.Rank })) })
		}
		return made
	}
	if len(last.GroupBy) > 0 || last.Of.Rank != nil || slices.ContainsFunc(last.Show, func(c query.Column) bool { return c.Figure != query.Count }) {
		return nil
	}
	made := free(other.with(func(a *Ask) { a.Show, a.Whether, a.continues = last.Show, last.Whether, true }))
	for _, cond := range last.Of.Where {
		made = bind(made, func(a *Ask) []Priced[*Ask] {
			switch {
			case cond.During != nil && s.timeOf(a.Of) != nil:
				period := *cond.During
				period.Field = s.timeOf(a.Of).Property
				return s.where(a, Link{}, query.Cond{During: &period})
			case cond.Has != nil:
				return (&Ask{Question: query.Question{Of: cond.Has.Set}}).on(s, a, Link{})
			}
			return nil
		})
	}
	return made
}

// InPlaceOfName is [Amended] for a name alone, after a question about another of its type.
func InPlaceOfName(s *Scope, named *Ask) []Priced[*Ask] {
	if len(s.previous) == 0 || s.previous[0].isSet() && isNamed(s.previous[0].Of) || !sameSortOfName(s.previous[0], named) {
		return nil
	}
	return Amended(s, named)
}

// InPlaceOf is a phrase that takes back another of its own sort: "tickets, not orders".
func InPlaceOf(_ *Scope, right, wrong Nominal) []Priced[Nominal] {
	x, isSet := right.(*Ask)
	y, alsoSet := wrong.(*Ask)
	if isSet != alsoSet || isSet && (!y.isBare() || x.Of.Type == y.Of.Type || isNamed(x.Of)) {
		return nil
	}
	return free(right)
}

// Rebased ranks the last question's members by another value.
func Rebased(s *Scope, keys Columns) []Priced[*Ask] {
	if len(s.previous) != 1 || !s.previous[0].seeksBest() {
		return nil
	}
	return Amended(s, by{keys})
}
