package wording

import (
	"reflect"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// rankings words an order and its cut.
type rankings struct{ Speaker }

func (s Speaker) rankings() rankings { return rankings{s} }

// noun is what a ranking orders.
type noun struct {
	one, several string
	count        func(n int) string
	// among is the set that the winners are picked from, where one and several do not describe it.
	among string
	// long marks a noun that has clauses.
	long bool
	// tied marks a place that several share.
	tied bool
}

func isRanked(r query.Ranking) bool { return len(r.Order)+r.Skip+r.Top > 0 }

// sortedBy reports whether a column is a key of a ranking.
func sortedBy(r query.Ranking, c query.Column) bool {
	return slices.ContainsFunc(r.Order, func(key query.Sort) bool { return reflect.DeepEqual(key.Column, c) })
}

// ranked words a set with its order and its cut.
func (s rankings) ranked(set query.Set, r query.Ranking) string {
	if !isRanked(r) {
		return s.sets().set(set, true)
	}
	members := noun{long: s.isLong(set), tied: s.tied, count: func(n int) string { return s.Values().counted(float64(n), set.Type) }}
	s.tied = false
	if s.picksBest(set.Type, r) && members.long {
		members.among, set = s.contenders(set), query.Set{Type: set.Type}
	}
	members.one, members.several = s.sets().set(set, set.Rank != nil), s.sets().set(set, true)
	return s.ordered(set.Type, members, r)
}

// contenders words the set that winners are picked from, to follow "among".
func (s rankings) contenders(set query.Set) string {
	names, others := namedAmong(set)
	named := s.series(lists.Map(names, s.Entities().named))
	switch {
	case names != nil && !narrowed(others):
		return named
	case names != nil && !s.korean():
		return s.Aside(named, s.Say(onlyThose, s.contenders(others)))
	}
	members := s.sets().set(set, true)
	if rest, same := strings.CutPrefix(members, s.Terms().head(set.Type, true)+" "); same && !s.korean() {
		return s.Say(thoseWith, rest)
	}
	return members
}

// isLong reports whether a superlative beside a set would be heard as part of its conditions.
func (s rankings) isLong(set query.Set) bool {
	return set.Rank != nil || slices.ContainsFunc(set.Where, func(c query.Cond) bool {
		brief := c.During != nil || c.Has != nil && onlyNames(c.Has.Set) != nil
		return c.Concept == "" && (s.korean() || !brief)
	})
}

// picksBest reports whether a ranking can be said with a superlative.
func (s rankings) picksBest(typ string, r query.Ranking) bool {
	if len(r.Order) != 1 || r.Top == 0 {
		return false
	}
	return r.Top == 1 && r.Skip == 0 || (r.Top == 1 || r.Skip == 0) && s.Values().nature(typ, r.Order[0].Column).attribute.Kind != ontology.Text
}

func (s rankings) ordered(typ string, n noun, r query.Ranking) string {
	if s.picksBest(typ, r) {
		key := r.Order[0]
		if !s.korean() && !s.exact && isOwnField(key.Column) && s.isAge(typ, key) {
			return s.described(typ, n, r, s.degree(s.Say(pickBy(key.Descending, oldest, youngest)), r))
		}
		return s.qualified(typ, s.amongAll(s.Say(extreme, s.winners(n, r), s.measured(typ, key), s.degree(s.adjective(typ, key), r)), n), r)
	}
	worded := n.several
	if len(r.Order) > 0 {
		worded = s.Say(pickBy(n.long, sortedAside, sorted), worded, s.order(typ, r.Order))
	}
	switch {
	case r.Top > 0 && r.Skip == 0:
		worded = s.Say(firstFew, worded, n.count(r.Top))
	case r.Top == 1:
		worded = s.Say(nthOf, worded, s.Values().ordinal(r.Skip+1))
	case r.Top > 1:
		worded = s.Say(placesOf, worded, s.Values().ordinal(r.Skip+1), s.Values().ordinal(r.Skip+r.Top))
	case r.Skip > 0:
		worded = s.Say(afterFirst, worded, whole(r.Skip))
	}
	return s.qualified(typ, worded, r)
}

// commonest words the values that the most or the fewest members have.
func (s rankings) commonest(typ string, n noun, r query.Ranking) string {
	degree := s.degree(s.Say(pickBy(r.Order[0].Descending, descending.count, leastCommon)), r)
	return s.described(typ, n, r, s.Say(common, degree))
}

// described puts a superlative before its noun: "the 3 oldest singers".
func (s rankings) described(typ string, n noun, r query.Ranking, superlative string) string {
	n.one, n.several = words(superlative, n.one), words(superlative, n.several)
	return s.qualified(typ, s.amongAll(s.Say(theThing, s.winners(n, r)), n), r)
}

func (s rankings) winners(n noun, r query.Ranking) string {
	if r.Top == 1 {
		return pickBy(n.tied, n.several, n.one)
	}
	return s.Say(soMany, n.several, n.count(r.Top))
}

func (s rankings) amongAll(winners string, n noun) string {
	if n.among == "" {
		return winners
	}
	return s.Say(amongAll, winners, n.among)
}

// degree makes "highest" or "2nd highest" of an adjective.
func (s rankings) degree(adjective string, r query.Ranking) string {
	if r.Skip > 0 {
		return s.Say(nthUtmost, adjective, s.Values().ordinal(r.Skip+1))
	}
	return s.Say(utmost, adjective)
}

// qualified adds what a ranking does with ties, and what it is taken for each of.
func (s rankings) qualified(typ, worded string, r query.Ranking) string {
	if r.Ties && s.exact {
		worded = s.Say(withTies, worded)
	}
	if len(r.Per) > 0 {
		worded = s.Say(inEach, worded, s.series(s.columns().labels(typ, r.Per)))
	}
	return worded
}

// order words sort keys: "by age, highest first".
func (s rankings) order(typ string, keys []query.Sort) string {
	return strings.Join(lists.Map(keys, func(key query.Sort) string {
		return s.Say(pickBy(s.isText(typ, key), byText, byKey), s.columns().beside(typ, key.Column), s.direction(typ, key))
	}), s.Say(thenBy))
}

func (s rankings) isText(typ string, key query.Sort) bool {
	return s.Values().nature(typ, key.Column).attribute.Kind == ontology.Text
}

// direction says which end of an order comes first.
func (s rankings) direction(typ string, key query.Sort) string {
	if s.isText(typ, key) {
		return s.Say(pickBy(key.Descending, descending, ascending).textOrder)
	}
	if countsEntities(key.Column) && !s.korean() {
		key.Column = query.Column{} // "Highest first", since the key is called a number.
	}
	return s.Say(comingFirst, s.adjective(typ, key))
}

func (s rankings) adjective(typ string, key query.Sort) string {
	adjectives := pickBy(key.Descending, descending, ascending)
	switch nature := s.Values().nature(typ, key.Column); {
	case countsEntities(key.Column), s.korean() && (s.isAge(typ, key) || strings.HasSuffix(s.columns().label(typ, key.Column), " "+bareCount.ko)):
		return s.Say(adjectives.count)
	case nature.attribute.Kind == ontology.Date || nature.stored && isYear(nature.attribute):
		return s.Say(adjectives.date)
	}
	return s.Say(adjectives.number)
}

// measured words what a superlative is of, so that no second superlative follows the first.
func (s rankings) measured(typ string, key query.Sort) string {
	if countsEntities(key.Column) {
		return s.columns().subject(query.Set{Type: typ}, key.Column, true)
	}
	label := s.columns().beside(typ, key.Column)
	outer, isExtreme := outerFigures[key.Figure]
	first, rest, _ := strings.Cut(label, " ")
	switch adjective := s.adjective(typ, key); {
	case s.korean() || key.Share || key.GrowthFrom != nil:
	case isExtreme && first == adjective && !s.exact && key.Minus == nil && key.Over == nil:
		return rest
	case isExtreme:
		return s.Say(outer, rest)
	case first == adjective:
		return s.Say(quotation, label)
	}
	return label
}

func (s rankings) isAge(typ string, key query.Sort) bool {
	return slices.Contains(lang.AgeWords, s.columns().beside(typ, key.Column))
}
