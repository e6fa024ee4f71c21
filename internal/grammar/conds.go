package grammar

import (
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/query"
)

// While a sentence is read, a condition may hold two things that a finished one does not.
// Is has the evidence for its name beside it, in All. And Any has one of these as its Concept if it was said with "and".
const (
	// ofEach asks the question of each member of the list.
	ofEach = "\x00each"
	// ofAll wants every member, from the nearest thing that can have several. If nothing can, it is any of them.
	ofAll = "\x00all"
)

func equals(property, value string) query.Cond {
	return query.Cond{Compare: &query.Compare{Column: query.Column{Field: property}, Op: query.Equal, Value: query.Text(value)}}
}

func allOf(conds []query.Cond) query.Cond {
	if len(conds) == 1 {
		return conds[0]
	}
	return query.Cond{All: conds}
}

func negation(c query.Cond) query.Cond {
	switch {
	case c.Not != nil:
		return *c.Not
	case c.Compare != nil && !c.Compare.IsFigure() && len(c.Compare.Via) == 0 && c.Compare.Vague == "":
		if op, turns := map[query.Op]query.Op{query.Equal: query.NotEqual, query.In: query.NotIn}[c.Compare.Op]; turns {
			turned := *c.Compare
			turned.Op = op
			return query.Cond{Compare: &turned}
		}
	}
	return query.Cond{Not: new(together(c))}
}

// together takes the lists in a condition as one set, and no longer as a question for each.
func together(c query.Cond) query.Cond {
	return query.Question{Having: []query.Cond{c}}.Edit(func(c query.Cond) query.Cond {
		if c.Concept == ofEach {
			c.Concept = ""
		}
		return c
	}).Having[0]
}

// names reports whether a condition picks entities by name.
func names(c query.Cond) bool { return c.Is != nil || len(c.Any) > 0 && names(c.Any[0]) }

func isNamed(set query.Set) bool { return slices.ContainsFunc(set.Where, names) }

// slot says what a condition fixes. Two conditions on one slot are alternatives: no entity meets both.
func (d *Domain) slot(c query.Cond) string {
	switch {
	case names(c):
		return "is"
	case len(c.Any) > 0:
		return d.slot(c.Any[0])
	case c.During != nil:
		return "during " + c.During.Field
	case c.Compare != nil && !c.Compare.IsFigure() && c.Compare.To == nil && (c.Compare.Op == query.Equal || c.Compare.Op == query.In):
		return "field " + c.Compare.Field
	}
	if concept := d.Concept(c.Concept); concept != nil && len(concept.Where) == 1 {
		return "field " + concept.Where[0].Property
	}
	return ""
}

// clash reports whether two conditions of one entity cannot both have been meant.
func (d *Domain) clash(typ string, a, b query.Cond) bool {
	slot := d.slot(a)
	switch {
	case a.Compare != nil && b.Compare != nil && a.Compare.Op == query.Equal && b.Compare.Op == query.NotEqual && a.Compare.Field == b.Compare.Field:
		return true
	case d.opposed([]query.Cond{a}, []query.Cond{b}) && a.Has == nil:
		return true
	case a.Is != nil && b.Not != nil && names(*b.Not):
		return true
	case a.During != nil && b.Not != nil && b.Not.During != nil:
		return d.clash(typ, a, *b.Not) // It would deny what cannot be.
	case a.Not != nil && a.Not.Has != nil && b.Has != nil:
		return len(a.Not.Has.Where) == 0 && sameWay(a.Not.Has, b.Has)
	case slot == "" || slot != d.slot(b) || condKey(&a) == condKey(&b):
		return false
	case a.During != nil && b.During != nil:
		before := func(p, q *query.Period) bool { return !p.End.IsZero() && !q.Start.IsZero() && !p.End.After(q.Start) }
		return before(a.During, b.During) || before(b.During, a.During)
	case a.Compare != nil && b.Compare != nil:
		f := d.fieldAt(typ, a.Compare.Column)
		return f == nil || !f.List
	}
	return slot == "is" || !d.overlap(a, b)
}

// overlap reports whether concepts or values on one property share a value.
func (d *Domain) overlap(a, b query.Cond) bool {
	values := func(c query.Cond) []string {
		if concept := d.Concept(c.Concept); concept != nil {
			return concept.Where[0].Values
		}
		var texts []string
		if c.Compare != nil {
			for _, value := range added(c.Compare.Values, c.Compare.Value) {
				texts = append(texts, value.String())
			}
		}
		return texts
	}
	return slices.ContainsFunc(values(a), func(value string) bool { return value != "" && slices.Contains(values(b), value) })
}

// narrowed returns a set with more conditions, or false if one clashes. A way to one
// entity is the same entity however often it is said, and so is any way if sameEvent is set.
func (d *Domain) narrowed(set query.Set, sameEvent bool, conds ...query.Cond) (query.Set, bool) {
	for _, cond := range conds {
		if cond.Has != nil && !d.toOne([]query.Step{*cond.Has}) {
			if each := membersOf(cond, ofAll); each != nil {
				cond, sameEvent = query.Cond{All: each}, false
			}
		}
		if cond.All != nil && cond.Is == nil {
			var fits bool
			if set, fits = d.narrowed(set, sameEvent, cond.All...); !fits {
				return set, false
			}
			continue
		}
		if dated, each := d.datingEach(set, cond); sameEvent && each {
			set = dated
			continue
		}
		if at := slices.IndexFunc(set.Where, func(c query.Cond) bool { return c.Has != nil && cond.Has != nil && sameWay(c.Has, cond.Has) }); at >= 0 {
			if merged, fits := d.merged(*set.Where[at].Has, *cond.Has, sameEvent); fits {
				set.Where = slices.Clone(set.Where)
				set.Where[at].Has = &merged
				continue
			} else if d.toOne([]query.Step{*cond.Has}) {
				return set, false
			}
		}
		if slices.ContainsFunc(set.Where, func(c query.Cond) bool { return d.clash(set.Type, c, cond) }) {
			return set, false
		}
		if cond.During != nil {
			// A date that lies in a period is there.
			known := present(cond.During.Field)
			set.Where = slices.DeleteFunc(slices.Clone(set.Where), func(c query.Cond) bool { return condKey(&c) == condKey(&known) })
		}
		if key := condKey(&cond); !slices.ContainsFunc(set.Where, func(c query.Cond) bool { return condKey(&c) == key }) {
			set.Where = added(set.Where, cond)
		}
	}
	return set, true
}

// datingEach says a period of each of several events that a set has: "sold in both Busan and Ulsan last month".
func (d *Domain) datingEach(set query.Set, cond query.Cond) (dated query.Set, several bool) {
	if cond.Has == nil || len(cond.Has.Where) != 1 || cond.Has.Where[0].During == nil {
		return set, false
	}
	events := 0
	set.Where = lists.Map(set.Where, func(c query.Cond) query.Cond {
		if c.Has != nil && sameWay(c.Has, cond.Has) && !hasPeriod(c.Has.Set) {
			if step, fits := d.merged(*c.Has, *cond.Has, true); fits {
				c.Has, events = &step, events+1
			}
		}
		return c
	})
	return set, events > 1
}

func (d *Domain) merged(old, more query.Step, sameEvent bool) (query.Step, bool) {
	bare := len(old.Where) == 0 && old.Rank == nil || len(more.Where) == 0 && more.Rank == nil
	ofEdge := func(step query.Step) bool {
		return !slices.ContainsFunc(step.Where, func(c query.Cond) bool {
			return c.Compare == nil || !strings.HasPrefix(c.Compare.Field, step.Relation+".")
		})
	}
	if sameEvent = sameEvent || ofEdge(old) != ofEdge(more); !bare && (!sameEvent && !d.toOne([]query.Step{old}) || old.Rank != nil || more.Rank != nil) {
		return old, false
	}
	if old.Rank == nil {
		old.Rank = more.Rank
	}
	var fits bool
	old.Set, fits = d.narrowed(old.Set, sameEvent, more.Where...)
	return old, fits
}

// either joins two conditions by "or", as deep as they agree. It also reports whether they differ only in what fills one slot.
func (d *Domain) either(a, b query.Cond, mark string) (joined query.Cond, alternatives bool) {
	if a.Has != nil && b.Has != nil && sameWay(a.Has, b.Has) && a.Has.Rank == nil && b.Has.Rank == nil {
		if where, alternatives := d.eitherOf(a.Has.Where, b.Has.Where, mark); where != nil {
			step := *a.Has
			step.Where = where
			return query.Cond{Has: &step}, alternatives
		}
	}
	slot := d.slot(a)
	alternatives = slot != "" && slot == d.slot(b)
	if alternatives && a.Compare != nil && b.Compare != nil && mark != ofAll {
		values := slices.DeleteFunc(slices.Concat(a.Compare.Values, []query.Value{a.Compare.Value, b.Compare.Value}, b.Compare.Values), query.Value.IsZero)
		return query.Cond{Compare: &query.Compare{Column: a.Compare.Column, Op: query.In, Values: values}}, true
	}
	for _, c := range []query.Cond{a, b} {
		if c.Any != nil {
			joined.Any = append(joined.Any, c.Any...)
		} else {
			joined.Any = append(joined.Any, c)
		}
	}
	if alternatives {
		joined.Concept = mark
	}
	return joined, alternatives
}

// eitherOf is [Domain.either] for two lists. It is nil if one of them says nothing that the other does not.
func (d *Domain) eitherOf(a, b []query.Cond, mark string) ([]query.Cond, bool) {
	among := func(list []query.Cond) func(query.Cond) bool {
		return func(c query.Cond) bool {
			return slices.ContainsFunc(list, func(other query.Cond) bool { return condKey(&other) == condKey(&c) })
		}
	}
	onlyA, onlyB := slices.DeleteFunc(slices.Clone(a), among(b)), slices.DeleteFunc(slices.Clone(b), among(a))
	if len(onlyA) == 0 || len(onlyB) == 0 {
		return nil, false
	}
	joined, alternatives := d.either(allOf(onlyA), allOf(onlyB), mark)
	return append(slices.DeleteFunc(slices.Clone(a), among(onlyA)), joined), alternatives
}

// withEvidence moves what describes a named entity beside its name, where it tells namesakes apart and filters nothing.
func (d *Domain) withEvidence(set query.Set) query.Set {
	at := slices.IndexFunc(set.Where, func(c query.Cond) bool { return c.Is != nil })
	if at < 0 || len(set.Where) == 1 {
		return set
	}
	name, rest := set.Where[at], []query.Cond(nil)
	for i, cond := range set.Where {
		switch {
		case i == at:
		case d.isEvidence(cond, 0):
			name.All = added(name.All, cond)
		default:
			rest = append(rest, cond)
		}
	}
	set.Where = append([]query.Cond{name}, rest...)
	return set
}

// isEvidence accepts a stored value or a neighbour's name, up to two relations out or one in.
func (d *Domain) isEvidence(c query.Cond, depth int) bool {
	switch {
	case c.Not != nil:
		return d.isEvidence(*c.Not, depth)
	case names(c):
		return depth > 0
	case c.Has != nil:
		if depth++; c.Has.Reverse {
			depth++
		}
		return depth <= 2 && len(c.Has.Where) > 0 && c.Has.Rank == nil && !slices.ContainsFunc(c.Has.Where, func(c query.Cond) bool { return !d.isEvidence(c, depth) })
	case c.Compare != nil:
		_, isNumber := c.Compare.Value.Number()
		return !isNumber && c.Compare.To == nil && c.Compare.Other == nil && slices.Contains([]query.Op{query.Equal, query.In, query.NotEqual, query.NotIn}, c.Compare.Op)
	}
	concept := d.Concept(c.Concept)
	return concept != nil && len(concept.Where) == 1 && depth == 0 && d.Type(concept.Type).Named() && d.Type(concept.Type).Attribute(concept.Where[0].Property) != nil
}

// eachSet calls visit on a set and on every set that its members must reach, with the way there.
func eachSet(set query.Set, via []query.Step, visit func(query.Set, []query.Step)) {
	visit(set, via)
	for _, cond := range set.Where {
		if step := cond.Has; step != nil {
			eachSet(step.Set, added(via, query.Step{Relation: step.Relation, Reverse: step.Reverse, Set: query.Set{Type: step.Type}}), visit)
		}
	}
}

// firstList returns the first list with a mark among the things that a condition reaches, or nil.
func firstList(c *query.Cond, mark string) *query.Cond {
	if c.Concept == mark {
		return c
	}
	for i := 0; c.Has != nil && i < len(c.Has.Where); i++ {
		if list := firstList(&c.Has.Where[i], mark); list != nil {
			return list
		}
	}
	return nil
}

// membersOf returns a condition once for each member of its first list with a mark, or nil if it has none.
func membersOf(c query.Cond, mark string) []query.Cond {
	list := firstList(&c, mark)
	if list == nil {
		return nil
	}
	var each []query.Cond
	for _, member := range list.Any {
		each = append(each, replaced(query.Question{Having: []query.Cond{c}}, *list, member).Having[0])
	}
	return each
}

func replaced(q query.Question, old, with query.Cond) query.Question {
	key := condKey(&old)
	return q.Edit(func(c query.Cond) query.Cond {
		if condKey(&c) == key {
			return with
		}
		return c
	})
}
