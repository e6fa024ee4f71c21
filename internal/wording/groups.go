package wording

import (
	"slices"

	"grounder/internal/lists"
	"grounder/query"
)

// groups words a question whose rows are groups.
type groups struct{ Speaker }

func (s Speaker) groups() groups { return groups{s} }

// caption starts with the figures if every group is given, and with the groups if some are picked.
func (s groups) caption(q query.Question) string {
	if len(q.Having)+q.Top+q.Skip > 0 {
		return s.picked(q)
	}
	typ, figures := q.Of.Type, shown(q)
	caption := s.Say(groupedBy, s.figures(q), s.series(s.keys(q)))
	switch {
	case len(q.Order) == 0:
		return caption
	case len(q.Order) > 1:
	case len(figures) == 1 && sortedBy(q.Ranking, figures[0]), len(q.GroupBy) == 1 && sortedBy(q.Ranking, q.GroupBy[0]) && s.rankings().isText(typ, q.Order[0]):
		return s.Say(inOrderOf, caption, s.rankings().direction(typ, q.Order[0]))
	}
	return s.Say(groupsSorted, caption, s.rankings().order(typ, q.Order))
}

// figures leaves out members that only stand between a key and the entities that a figure is of.
func (s groups) figures(q query.Question) string {
	if figures := shown(q); len(figures) == 1 && len(figures[0].Via) > 0 && figures[0].Measure == "" && !narrowed(q.Of) && !s.exact {
		return s.Questions().Column(q.Of.Type, figures[0])
	}
	return s.columns().figures(q.Of, shown(q))
}

// keys names what is grouped by. An entity's name goes without saying beside the entity.
func (s groups) keys(q query.Question) []string {
	telling := lists.Keep(q.GroupBy, func(c query.Column) bool {
		t := s.ontology.Type(endOf(q.Of.Type, c.Via))
		isName := c.Field == query.NameField || t != nil && slices.Equal(t.NameParts, []string{c.Field})
		return s.exact || !isName || !includes(q.GroupBy, query.Column{Via: c.Via})
	})
	figures := slices.Concat(shown(q), decidingColumns(q))
	return lists.Map(telling, func(c query.Column) string {
		key, owner := s.columns().key(q.Of.Type, c), s.Terms().head(q.Of.Type, false)
		// A key would be heard as a field of what is counted, if that has one of the same word.
		if isOwnField(c) && !s.columns().mentions(key, owner) && slices.ContainsFunc(figures, func(figure query.Column) bool {
			return len(figure.Via) > 0 && s.Terms().isAttribute(endOf(q.Of.Type, figure.Via), key)
		}) {
			return words(owner, key)
		}
		return key
	})
}

// picked words the groups that pass a test or win a ranking, with any other figures that are shown of them.
func (s groups) picked(q query.Question) string {
	typ, keys, deciding := q.Of.Type, s.keys(q), decidingColumns(q)
	others := lists.Keep(shown(q), func(c query.Column) bool { return s.exact || !includes(deciding, c) })
	legend := s.series(s.columns().labels(typ, others))
	n := noun{one: s.series(keys), several: s.series(lists.Map(keys, s.columns().several)), count: s.Values().things, tied: s.tied}
	s.tied = false
	byCount := len(deciding) == 1 && countsMembers(deciding[0])
	if key := q.GroupBy[0]; byCount && len(q.Having) == 0 && len(keys) == 1 && key.Field != "" && key.Bucket == "" && s.rankings().picksBest(typ, q.Ranking) {
		n.among = s.sets().set(q.Of, true)
		return s.Aside(s.rankings().commonest(typ, n, q.Ranking), legend)
	}
	if byCount && q.Of.Rank == nil && !s.exact {
		q = withSetInCount(q)
	}
	kept := s.sets().clauses(typ, q.Having, true)
	n.one, n.several = s.modified(n.one, kept), s.modified(n.several, kept)
	caption := s.rankings().ordered(typ, n, q.Ranking)
	namesMembers := func(c query.Column) bool { return countsEntities(c) || c.IsFigure() && len(c.Via)+len(c.Where) > 0 }
	if narrowed(q.Of) || s.exact || !slices.ContainsFunc(deciding, namesMembers) {
		caption = s.Say(takenOver, caption, s.sets().set(q.Of, true))
	}
	return s.Aside(caption, legend)
}

// decidingColumns returns a column for each test and sort key of a question's groups.
func decidingColumns(q query.Question) []query.Column {
	columns := lists.Map(q.Order, func(key query.Sort) query.Column { return key.Column })
	var collect func(conds []query.Cond)
	collect = func(conds []query.Cond) {
		for _, c := range conds {
			if c.Compare != nil {
				columns = append(columns, c.Compare.Column)
			} else if c.Not != nil {
				collect([]query.Cond{*c.Not})
			}
			collect(slices.Concat(c.Any, c.All))
		}
	}
	collect(withRanges(q.Having))
	return columns
}

// withSetInCount moves the conditions of a question's set into the one count that
// picks its groups, where they are said once: "the customer with the most open orders".
func withSetInCount(q query.Question) query.Question {
	q = q.Clone()
	switch q.Having = withRanges(q.Having); {
	case len(q.Order) == 1:
		q.Order[0].Where, q.Of.Where = q.Of.Where, nil
	case q.Having[0].Compare != nil:
		q.Having[0].Compare.Where, q.Of.Where = q.Of.Where, nil
	}
	return q
}
