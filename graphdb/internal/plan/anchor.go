package plan

import (
	"slices"

	"grounder/query"
)

// With returns the set narrowed by further conditions.
func (s Set) With(where ...Cond) Set {
	s.Where = slices.Concat(s.Where, where)
	return s
}

// Split finds the first condition of type C that is wanted, and returns the set without it.
func Split[C Cond](s Set, wanted func(C) bool) (found C, rest Set, ok bool) {
	for i, cond := range s.Where {
		if c, is := cond.(C); is && (wanted == nil || wanted(c)) {
			s.Where = slices.Delete(slices.Clone(s.Where), i, i+1)
			return c, s, true
		}
	}
	return found, s, false
}

// Listed finds a table whose first column holds every member, as a ranking's does.
func (s Set) Listed() (list *Table, rest Set, ok bool) {
	test, rest, ok := Split(s, func(t Test) bool {
		if t.To == nil || t.Op != query.In {
			return false
		}
		listed, _ := t.To.Show[0].(Slot)
		return t.Left == Expr(member(s.Type)) && listed.Type == s.Type
	})
	return test.To, rest, ok
}

// Anchor rewrites a set as a hop from another, where that spares a scan of its type or,
// for snapshots, a look at every row from each. Crossing back from start reaches exactly the set.
func (s Set) Anchor() (start Set, back Hop, ok bool) {
	if s.given() {
		return Set{}, Hop{}, false
	}
	if has, rest, ok := Split(s, Has.anchors); ok {
		return has.Hop.To, has.Hop.back(rest), true
	}
	if test, _, ok := Split(s, func(t Test) bool { has, ok := t.implies(); return ok && has.anchors() }); ok {
		has, _ := test.implies()
		return has.Hop.To, has.Hop.back(s), true
	}
	if latest, _, ok := Split[Latest](s, nil); ok {
		return latest.Up.To, latest.Up.back(s), true
	}
	return Set{}, Hop{}, false
}

// given reports whether the set's members are among a few that are named or listed.
func (s Set) given() bool {
	_, _, keyed := Split[Keys](s, nil)
	_, _, listed := s.Listed()
	return keyed || listed
}

// anchors reports whether the condition holds only near given entities.
func (h Has) anchors() bool {
	_, _, further := Split(h.Hop.To, Has.anchors)
	return !h.Hop.Mixed && (further || h.Hop.To.given())
}

// implies returns the path of a figure that cannot pass its test by reaching nothing.
func (t Test) implies() (Has, bool) {
	figure, ok := t.Left.(Figure)
	if !ok || len(figure.Path) == 0 || len(t.Values) != 1 {
		return Has{}, false
	}
	bound, _ := t.Values[0].Number()
	if needsSome := t.Op == query.Above && bound >= 0 || (t.Op == query.AtLeast || t.Op == query.In) && bound > 0; !needsSome {
		return Has{}, false
	}
	has := Has{figure.Path[len(figure.Path)-1]}
	for _, hop := range slices.Backward(figure.Path[:len(figure.Path)-1]) {
		hop.To = hop.To.With(has)
		has = Has{hop}
	}
	return has, true
}

// back crosses the same edges the other way.
func (h Hop) back(to Set) Hop {
	return Hop{Relation: h.Relation, Reverse: !h.Reverse, Where: h.Where, To: to}
}
