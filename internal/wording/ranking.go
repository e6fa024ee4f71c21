package wording

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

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
}

func isRanked(r query.Ranking) bool { return len(r.Order)+r.Skip+r.Top > 0 }

// sortedBy reports whether a column is a key of a ranking.
func sortedBy(r query.Ranking, c query.Column) bool {
	return slices.ContainsFunc(r.Order, func(key query.Sort) bool { return reflect.DeepEqual(key.Column, c) })
}

// ranked words a set with its order and its cut.
func (s rankings) ranked(set query.Set, r query.Ranking) string {
	if !isRanked(r) {
		return s.Questions().Members(set)
	}
	members := noun{several: s.Questions().Members(set), count: func(n int) string { return s.Values().counted(float64(n), set.Type) }}
	if members.one = members.several; r.Top == 1 && set.Rank == nil {
		members.one = s.sets().set(set, false)
	}
	return s.ordered(set.Type, members, r)
}

func (s rankings) ordered(typ string, n noun, r query.Ranking) string {
	worded := n.several
	var keys []string
	for _, key := range r.Order {
		order, extreme, by := s.direction(typ, key)
		if r.Top == 1 && r.Skip == 0 && len(r.Order) == 1 {
			worded = s.Say(extreme, n.one, by)
		} else {
			keys = append(keys, strings.TrimSpace(s.Say(order, "", s.Questions().Column(typ, key.Column))))
		}
	}
	worded = s.modified(worded, strings.Join(keys, s.Say(thenBy)))
	switch {
	case r.Top == 1 && r.Skip == 0 && len(r.Order) == 1:
	case r.Top > 0 && r.Skip == 0:
		worded = s.Say(firstFew, worded, n.count(r.Top))
	case r.Top == 1:
		worded = s.Say(nthOf, worded, s.Values().ordinal(r.Skip+1))
	case r.Top > 1:
		worded = s.Say(placesOf, worded, s.Values().ordinal(r.Skip+1), s.Values().ordinal(r.Skip+r.Top))
	case r.Skip > 0:
		worded = s.Say(afterFirst, worded, whole(r.Skip))
	}
	if r.Ties && s.exact {
		worded = s.Say(withTies, worded)
	}
	if len(r.Per) > 0 {
		worded = s.Say(inEach, worded, s.series(s.columns().labels(typ, r.Per)))
	}
	return worded
}

// direction returns the phrases for a whole order and for its first, and what the latter is "by".
func (s rankings) direction(typ string, key query.Sort) (order, extreme Phrase, by string) {
	phrases := ascending
	if key.Descending {
		phrases = descending
	}
	switch kind := s.Values().nature(typ, key.Column).attribute.Kind; {
	case countsEntities(key.Column):
		return phrases.countOrder, phrases.countExtreme, s.columns().subject(query.Set{Type: typ}, key.Column, true)
	case kind == ontology.Date:
		return phrases.dateOrder, phrases.dateExtreme, s.columns().label(typ, key.Column)
	case kind == ontology.Text:
		order = phrases.textOrder
	}
	return cmp.Or(order, phrases.order), phrases.extreme, s.columns().label(typ, key.Column)
}
