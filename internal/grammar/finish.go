package grammar

import (
	"slices"

	"grounder/query"
)

// mostQuestions bounds what one sentence may ask of each of its lists.
const mostQuestions = 16

// finisher turns a phrase that spans its sentence into the questions that it asks.
type finisher struct{ *history }

// finishAll returns the questions that a sentence asks, or none if any of them is incomplete.
func (fin finisher) finishAll(a *Ask) []query.Question {
	var all []query.Question
	for ; a != nil; a = a.next {
		finished := fin.finish(a)
		if finished == nil {
			return nil
		}
		all = append(all, finished...)
	}
	if len(all) > mostQuestions {
		return nil
	}
	return all
}

// finish settles what could not be known until the whole was read: which columns are groups, and what is only evidence.
func (fin finisher) finish(a *Ask) []query.Question {
	a = fin.byListedValues(fin.settled(a))
	q, complete := fin.arranged(a)
	if !complete || a.apiece != never && len(q.GroupBy)+len(a.plainColumns()) == 0 {
		return nil
	}
	if q = fin.overOwnType(&Ask{Question: q, implied: a.implied}).Question; !q.Whether {
		q.Of = fin.withEvidence(q.Of)
	}
	if a.lag != (Lag{}) {
		if q, complete = lagged(q, a.lag); !complete {
			return nil
		}
	}
	if (a.implied || q.Of.Type != a.Of.Type) && fin.sharesOut(q) {
		return nil
	}
	q = q.Edit(func(c query.Cond) query.Cond {
		if c.Concept == ofAll {
			return fin.anyOf(c)
		}
		if c.Compare != nil && len(c.Compare.Via) > 1 {
			c.Compare.Via = fin.onOneLink(c.Compare.Via)
		}
		if c.Has != nil {
			c.Has.Set = fin.withEvidence(fin.ofLinkItself(c.Has.Set))
			complete = complete && (c.Has.Rank == nil || len(c.Has.Rank.Order) > 0)
		}
		return c
	})
	if !complete {
		return nil
	}
	fin.hoistOwnConditions(&q)
	fin.filterColumns(&q)
	var all []query.Question
	for _, one := range ofEachList(q) {
		for _, asked := range fin.withTests(one, a.object) {
			all = append(all, fin.releasedApart(asked)...)
		}
	}
	return all
}

// settled takes a noun for the end of a relation, with nothing at the other end, as all who stand there.
func (fs filters) settled(a *Ask) *Ask {
	if a.role == nil {
		return a
	}
	relation := fs.Relation(a.role.Relation)
	step := query.Step{Relation: relation.Name, Reverse: a.role.Far, Set: query.Set{Type: relation.To}}
	if a.role.Far {
		step.Type = relation.From
	}
	return a.with(func(a *Ask) {
		if a.role = nil; !fs.reaches(a, step) && !isNamed(a.Of) {
			a.Of.Where = added(a.Of.Where, query.Cond{Has: &step})
		}
	})
}

// filterColumns makes a column that reaches many things reach only those that the conditions spoke of.
func (fin finisher) filterColumns(q *query.Question) {
	for _, columns := range [][]query.Column{q.Show, q.GroupBy} {
		for i := range columns {
			columns[i].Via = fin.filtered(q.Of, columns[i].Via)
		}
	}
	for i, c := range q.Show {
		// Beside a test of a count, "the number of them" is that count.
		tested := slices.IndexFunc(q.Of.Where, func(test query.Cond) bool {
			return test.Compare != nil && test.Compare.Figure == query.Count && len(test.Compare.Via) == 1 && len(c.Via) == 1 && sameWay(&test.Compare.Via[0], &c.Via[0])
		})
		if tested >= 0 && c.Figure == query.Count && len(c.Via[0].Where) == 0 {
			q.Show[i].Via = q.Of.Where[tested].Compare.Via
		}
	}
	for i := range q.Order {
		if !q.Order[i].IsFigure() || len(q.GroupBy) > 0 {
			q.Order[i].Via = fin.filtered(q.Of, q.Order[i].Via)
		}
	}
}

func (fs filters) filtered(from query.Set, via []query.Step) []query.Step {
	via = slices.Clone(via)
	for i := range via {
		said := slices.DeleteFunc(slices.Clone(from.Where), func(c query.Cond) bool { return c.Has == nil || !sameWay(c.Has, &via[i]) })
		if len(said) != 1 {
			break
		}
		if from = said[0].Has.Set; !fs.toOne(via[:i+1]) && len(via[i].Where) == 0 && !onlyGoesOn(from, via[i+1:]) {
			via[i].Where, via[i].Rank = from.Where, from.Rank
		}
	}
	return via
}

// onlyGoesOn reports whether a set asks no more of its members than that some steps lead on from them.
func onlyGoesOn(set query.Set, via []query.Step) bool {
	if set.Rank != nil || len(set.Where) == 0 {
		return set.Rank == nil
	}
	next := set.Where[0].Has
	return len(set.Where) == 1 && len(via) > 0 && next != nil && sameWay(next, &via[0]) && onlyGoesOn(next.Set, via[1:])
}

// ofEachList returns a question for each member of each "A and B" in it.
func ofEachList(q query.Question) []query.Question {
	var list *query.Cond
	q.Walk(func(c query.Cond) {
		if c.Concept == ofEach && list == nil {
			list = &query.Question{Having: []query.Cond{c}}.Clone().Having[0]
		}
	})
	if list == nil {
		return []query.Question{q}
	}
	var all []query.Question
	for _, member := range list.Any {
		if len(all) > mostQuestions {
			break
		}
		all = append(all, ofEachList(replaced(q, *list, member))...)
	}
	return all
}

// withTests asks by itself whatever is said of a named entity's figure, since that selects nothing:
// "Acme, which had many incidents". And it turns "does Acme have orders?" into the orders.
func (fin finisher) withTests(q query.Question, object string) []query.Question {
	var tests []query.Question
	take := func(set query.Set) query.Set {
		if !slices.ContainsFunc(set.Where, func(c query.Cond) bool { return c.Is != nil }) {
			return set
		}
		tested := func(c query.Cond) bool {
			return c.Compare != nil && c.Compare.IsFigure() && len(c.Compare.Via) > 0 && c.Compare.To == nil
		}
		rest := query.Set{Type: set.Type, Where: slices.DeleteFunc(slices.Clone(set.Where), tested), Rank: set.Rank}
		for _, c := range set.Where {
			if tested(c) {
				test := *c.Compare
				test.Via = nil
				name := query.Set{Type: set.Type, Where: slices.DeleteFunc(slices.Clone(set.Where), func(c query.Cond) bool { return c.Is == nil })}
				tests = append(tests, query.Question{Of: turned(name, c.Compare.Via), Show: []query.Column{test.Column}, Having: []query.Cond{{Compare: &test}}})
			}
		}
		return rest
	}
	q.Of = take(q.Of)
	if len(tests) > 0 && len(q.Of.Where) == 1 && len(q.Show) == 0 {
		return tests
	}
	q = q.Edit(func(c query.Cond) query.Cond {
		if c.Has != nil {
			c.Has.Set = take(c.Has.Set)
		}
		return c
	})
	if q.Whether && isNamed(q.Of) {
		if last := q.Of.Where[len(q.Of.Where)-1]; len(tests) > 0 && last.Has != nil {
			object = last.Has.Type
		}
		q.Of = objectOf(q.Of, object)
	}
	return append(tests, q)
}

// objectOf returns the things of a type that a set's last condition reaches, as long as they have no name.
func objectOf(subject query.Set, typ string) query.Set {
	var via []query.Step
	rest := subject
	for here := subject; len(here.Where) > 0 && here.Where[len(here.Where)-1].Has != nil; {
		last := len(here.Where) - 1
		step := *here.Where[last].Has
		if via == nil {
			rest.Where = here.Where[:last]
		} else {
			via[len(via)-1].Where = here.Where[:last]
		}
		if via, here = append(via, step), step.Set; step.Type == typ && !isNamed(here) {
			return turned(rest, via)
		}
	}
	return subject
}

// releasedApart gives a count, a sum and an average of one set a result each, as callers have always had them.
func (fin finisher) releasedApart(q query.Question) []query.Question {
	plain := func(c query.Column) bool {
		return (c.Measure != "" || c.Figure == query.Count || c.Figure == query.Sum || c.Figure == query.Average) && len(c.Via)+len(c.Where) == 0 && !c.Share
	}
	if len(q.Show) < 2 || len(q.GroupBy) > 0 || slices.ContainsFunc(q.Show, func(c query.Column) bool { return !plain(c) }) {
		return []query.Question{q}
	}
	var apart []query.Question
	for _, figure := range q.Show {
		one := q
		one.Show = []query.Column{figure}
		apart = append(apart, one)
	}
	return apart
}

// anyOf returns a list that nothing could want all of: a question for each name, or one set of values.
func (fin finisher) anyOf(list query.Cond) query.Cond {
	joined := list.Any[0]
	for _, member := range list.Any[1:] {
		joined, _ = fin.either(joined, member, ofEach)
	}
	return joined
}

// sharesOut reports whether a sum of wholes is asked of a part: the revenue of a product, when only whole orders have an amount.
func (fin finisher) sharesOut(q query.Question) bool {
	inLines := func(step query.Step) bool {
		relation := fin.Relation(step.Relation)
		return relation != nil && !step.Reverse && fin.Pairs(relation) && fin.fieldsWhere("."+relation.Name, (*field).isNumber) != nil
	}
	sums := slices.ContainsFunc(q.Show, func(c query.Column) bool { return isOwnFigure(c) && (c.Figure == query.Sum || c.Measure != "") })
	return sums && (slices.ContainsFunc(q.Of.Where, func(c query.Cond) bool { return c.Has != nil && inLines(*c.Has) }) ||
		slices.ContainsFunc(q.GroupBy, func(c query.Column) bool { return len(c.Via) > 0 && inLines(c.Via[0]) }))
}
