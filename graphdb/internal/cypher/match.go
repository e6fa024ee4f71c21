package cypher

import (
	"fmt"
	"strings"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

func (b *builder) node(set plan.Set) element {
	return element{name: b.variable(set.Type.Name), owner: Owner{Type: set.Type.Name}}
}

// members binds each member of a set once, starting from keys where the set is
// tied to any. WITH DISTINCT also keeps the planner from starting at the other end.
func (b *builder) members(set plan.Set) element {
	start, back, anchored := set.Anchor()
	if !anchored {
		return b.match(set)
	}
	from := b.members(start)
	if _, _, walked := start.Anchor(); !walked {
		b.line("WITH DISTINCT ", from.name)
	}
	return b.reach(from, back)
}

// match binds the members of a set directly.
func (b *builder) match(set plan.Set) element {
	n := b.node(set)
	b.line("MATCH (", n.name, Labels(set.Type.Labels), ")")
	b.where(b.conditions(n, set))
	return n
}

// reach binds each entity at the end of a path once. Every hop has a MATCH of
// its own, since one pattern could not use an edge twice.
func (b *builder) reach(at element, path plan.Path) element {
	for _, hop := range path {
		at, _ = b.cross(at, hop)
		b.line("WITH DISTINCT ", at.name)
	}
	return at
}

func (b *builder) cross(from element, hop plan.Hop) (to, edge element) {
	to = b.node(hop.To)
	edge = element{owner: Owner{Relation: hop.Relation.Name}}
	if len(hop.Clauses) > 0 || len(hop.Relation.Attributes) > 0 {
		edge.name = b.variable("relation")
	}
	tail, head := "-", "->"
	if hop.Reverse {
		tail, head = "<-", "-"
	}
	b.line("MATCH (", from.name, ")", tail, "[", edge.name, ":", Escape(hop.Relation.EdgeType), "]", head,
		"(", to.name, Labels(hop.To.Type.Labels), ")")
	b.where(append(b.clauses(edge, hop.Clauses), b.conditions(to, hop.To)...))
	return to, edge
}

func (b *builder) where(conditions []string) {
	b.line("WHERE ", indent(strings.Join(conditions, "\nAND ")))
}

// conditions lists what a node with the right labels must meet to be a member.
func (b *builder) conditions(n element, set plan.Set) []string {
	storedKey := n.stored(set.Type.Key)
	// Testing the bare property would tempt the planner to scan the key's index at every hop.
	conditions := []string{key(n, set.Type) + " <> ''"}
	if set.Keys != nil {
		conditions[0] = storedKey + " IN " + b.spellings(set.Type.Name+"_keys", set.Keys)
	}
	if len(set.Except) > 0 {
		conditions = append(conditions, "NOT "+storedKey+" IN "+b.spellings(set.Type.Name+"_except", set.Except))
	}
	conditions = append(conditions, b.clauses(n, set.Clauses)...)
	for _, link := range set.Links {
		conditions = append(conditions, b.link(n, link))
	}
	return conditions
}

func (b *builder) clauses(e element, clauses []plan.Clause) []string {
	var conditions []string
	for _, clause := range clauses {
		tests := make([]string, len(clause.Tests))
		for i, test := range clause.Tests {
			tests[i] = b.test(e, test)
		}
		switch {
		case !clause.Negated:
			conditions = append(conditions, tests...)
		case len(tests) == 0:
			conditions = append(conditions, "false")
		default:
			conditions = append(conditions, negate(strings.Join(tests, " AND ")))
		}
	}
	return conditions
}

// negate also holds where the condition is null.
func negate(condition string) string { return "NOT coalesce(" + condition + ", false)" }

func (b *builder) link(from element, link plan.Link) string {
	having := link.Having
	if having == nil {
		return b.subquery("EXISTS", func() {
			last := len(link.Path) - 1
			b.cross(b.reach(from, link.Path[:last]), link.Path[last])
		})
	}
	figure := b.metric(from, plan.Metric{Path: link.Path, Figure: having.Figure})
	bound := b.parameter("bound", having.Bound)
	switch having.Op {
	case graphdb.In:
		return figure + " = " + bound
	case graphdb.NotIn:
		return negate(figure + " = " + bound)
	default:
		return figure + " " + string(having.Op) + " " + bound
	}
}

func (b *builder) metric(of element, metric plan.Metric) string {
	switch {
	case len(metric.Path) == 0:
		return b.read(of, metric.Figure.Field)
	case metric.Figure.Aggregate == graphdb.Count:
		return b.subquery("COUNT", func() { b.line("RETURN ", b.reach(of, metric.Path).name) })
	default:
		return b.subquery("COLLECT", func() {
			b.line("RETURN ", b.figure(b.reach(of, metric.Path), metric.Figure))
		}) + "[0]"
	}
}

// figure writes what [plan.Figure.Of] computes. An average is a rounded sum
// over a count, because the noise of avg() could tip the last decimal.
func (b *builder) figure(over element, figure plan.Figure) string {
	if figure.Aggregate == graphdb.Count {
		return "count(" + over.name + ")"
	}
	number := b.read(over, figure.Field)
	sum := fmt.Sprintf("round(sum(%s), %d)", number, plan.Decimals)
	if figure.Aggregate == graphdb.Sum {
		return sum
	}
	return fmt.Sprintf("round(%s / nullIf(count(%s), 0), %d)", sum, number, plan.Decimals)
}
