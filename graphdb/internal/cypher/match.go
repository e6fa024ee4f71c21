package cypher

import (
	"strings"

	"grounder/graphdb/internal/plan"
)

// members binds each member of a set once, starting from what is given where the set
// is tied to any. WITH DISTINCT also keeps the planner from starting at the other end.
func (b *builder) members(set plan.Set) string {
	_, _, keyed := plan.Split[plan.Keys](set, nil)
	if list, rest, ok := set.Listed(); ok && !keyed {
		listed, n := b.list(list), b.variable(set.Type.Name)
		b.line("UNWIND ", listed, " AS ", n)
		b.line("WITH DISTINCT ", n)
		b.where(append([]string{n + " IS NOT NULL"}, b.predicates(frame{{name: n}}, rest.Where)...))
		return n
	}
	start, back, anchored := set.Anchor()
	if !anchored {
		n := b.variable(set.Type.Name)
		b.line("MATCH (", n, Labels(set.Type.Labels), ")")
		b.where(b.conditions(n, set))
		return n
	}
	from := b.members(start)
	if distinct := "WITH DISTINCT " + from; b.lines[len(b.lines)-1] != distinct {
		b.line(distinct)
	}
	return b.reach(from, plan.Path{back})
}

// reach binds each entity at the end of a path once. Every hop has a MATCH of
// its own, since one pattern could not use an edge twice.
func (b *builder) reach(at string, path plan.Path) string {
	for _, hop := range path {
		at = b.cross("MATCH", at, hop, false).name
		b.line("WITH DISTINCT ", at)
	}
	return at
}

// cross writes a hop as a MATCH or an OPTIONAL MATCH, and names its edge if that is wanted or tested.
func (b *builder) cross(match, from string, hop plan.Hop, withEdge bool) element {
	// From a snapshot's owner, its last times are found once and not again for each row.
	latest, rest, fromOwner := plan.Split(hop.To, func(l plan.Latest) bool { return l.Down.Relation == hop.Relation })
	var lastTimes string
	if fromOwner {
		hop.To, lastTimes = rest, b.lastTimes(from, latest)
	}
	to := element{name: b.variable(hop.To.Type.Name)}
	if withEdge || len(hop.Where) > 0 {
		to.edge = b.variable("relation")
	}
	tail, head := "-", "->"
	if hop.Relation.Symmetric {
		head = "-"
	} else if hop.Reverse {
		tail, head = "<-", "-"
	}
	b.line(match, " (", from, ")", tail, "[", to.edge, ":", Escape(hop.Relation.EdgeType), "]", head,
		"(", to.name, Labels(hop.To.Type.Labels), ")")
	conditions := append(b.predicates(frame{to}, hop.Where), b.conditions(to.name, hop.To)...)
	if fromOwner {
		conditions = append(conditions, instant(b.read(frame{to}, latest.Time))+" IN "+lastTimes)
	}
	b.where(conditions)
	return to
}

// lastTimes lists the last time of an owner's snapshots, or that of each calendar unit.
func (b *builder) lastTimes(owner string, latest plan.Latest) string {
	return b.subquery("COLLECT", func() {
		snapshot, last := frame{b.cross("MATCH", owner, latest.Down, false)}, b.variable("last")
		keys := ""
		if latest.Unit != "" {
			keys = alias(b.expr(snapshot, plan.Bucket{Of: latest.Time, Unit: latest.Unit}), b.variable("unit")) + ", "
		}
		b.line("WITH ", keys, "max(", instant(b.read(snapshot, latest.Time)), ") AS ", last)
		b.line("RETURN ", last)
	})
}

// predicates writes conditions for a WHERE.
func (b *builder) predicates(f frame, conds []plan.Cond) []string {
	b.inWhere = true
	defer func() { b.inWhere = false }()
	return b.conds(f, conds)
}

func (b *builder) where(conditions []string) {
	if len(conditions) > 0 {
		b.line("WHERE ", indent(strings.Join(conditions, "\nAND ")))
	}
}

// conditions lists what a node with the right labels must meet to be a member.
func (b *builder) conditions(n string, set plan.Set) []string {
	conditions := b.predicates(frame{{name: n}}, set.Where)
	if _, _, keyed := plan.Split[plan.Keys](set, nil); keyed || b.Storage.Keyed(set.Type) {
		return conditions
	}
	// Testing the bare property would tempt the planner to scan the key's index at every hop.
	return append([]string{key(n, set.Type) + " <> ''"}, conditions...)
}
