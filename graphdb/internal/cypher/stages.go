package cypher

import (
	"fmt"
	"slices"
	"strings"

	"grounder/graphdb/internal/plan"
	"grounder/query"
)

// pipeline writes the stages of one table. A slot with no name is not in scope.
type pipeline struct {
	*builder
	frame frame
}

// rows binds a table's rows, in no particular order.
func (b *builder) rows(table *plan.Table) *pipeline {
	from, stages := b.byIndex(table)
	p := &pipeline{builder: b, frame: make(frame, table.Width)}
	p.frame[0].name = b.members(from)
	p.run(stages)
	return p
}

// live lists the variables in scope.
func (p *pipeline) live() []string {
	var names []string
	for _, e := range p.frame {
		for _, name := range []string{e.name, e.edge} {
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// with passes on the variables in scope and further ones, unless the last line has just done so.
func (p *pipeline) with(keyword string, further ...string) {
	passed := " " + indent(strings.Join(append(p.live(), further...), ", "))
	if last := len(p.lines) - 1; last < 0 || p.lines[last] != keyword+passed && p.lines[last] != "WITH DISTINCT"+passed {
		p.line(keyword, passed)
	}
}

// bind names a slot, and returns the name.
func (p *pipeline) bind(slot plan.Slot) string {
	p.frame[slot.Index] = element{name: p.variable("value")}
	return p.frame[slot.Index].name
}

func (p *pipeline) run(stages []plan.Stage) {
	for _, stage := range stages {
		switch stage := stage.(type) {
		case *plan.Join:
			to := p.cross("OPTIONAL MATCH", p.frame[stage.From.Index].name, stage.Hop, stage.Edges)
			if !stage.Edges {
				to.edge = ""
			}
			p.frame[stage.Into.Index] = to
			p.with("WITH DISTINCT")
		case plan.Spread:
			list := p.expr(p.frame, stage.List)
			p.line("UNWIND coalesce(nullIf(", list, ", []), [null]) AS ", p.bind(stage.Into))
			p.with("WITH DISTINCT")
		case plan.Let:
			name := p.variable("value")
			p.with("WITH", alias(p.alike(p.frame, stage.Expr), name))
			p.frame[stage.Into.Index].name = name
		case plan.Filter:
			p.with("WITH")
			p.where(p.predicates(p.frame, stage.Where))
		case *plan.Group:
			p.group(stage)
		case plan.Cut:
			p.cut(stage)
		default:
			panic(fmt.Sprintf("no Cypher for a %T", stage))
		}
	}
}

func (p *pipeline) names(slots []plan.Slot) []string {
	names := make([]string, len(slots))
	for i, slot := range slots {
		names[i] = p.frame[slot.Index].name
	}
	return names
}

// keepOnly takes every other slot, and every edge, out of scope.
func (p *pipeline) keepOnly(slots []plan.Slot) {
	kept := make(frame, len(p.frame))
	for _, slot := range slots {
		kept[slot.Index].name = p.frame[slot.Index].name
	}
	p.frame = kept
}

func (p *pipeline) group(group *plan.Group) {
	if len(group.Figures) == 0 {
		p.keepOnly(slices.Concat(group.Keys, group.Carry))
		p.with("WITH DISTINCT")
		return
	}
	starts := p.starts(group.Figures)
	carry := slices.DeleteFunc(slices.Clone(group.Carry), func(s plan.Slot) bool { return slices.Contains(group.Keys, s) })
	carried := p.names(carry)
	var aggregates, names []string
	listed := map[int]bool{}
	for i, total := range group.Figures {
		repeats, aggregate := group.Repeats || total.Figure.From.Index > 0, "collect(DISTINCT "+starts[i]+")"
		if listed[i] = !direct(total.Figure, repeats); !listed[i] {
			aggregate = p.aggregate(starts[i], total.Figure, repeats)
		}
		names = append(names, p.variable("figure"))
		aggregates = append(aggregates, alias(aggregate, names[i]))
	}
	combinations := p.variable("carried")
	if len(carried) > 0 {
		aggregates = append(aggregates, alias("collect(DISTINCT ["+strings.Join(carried, ", ")+"])", combinations))
	}
	p.keepOnly(group.Keys)
	p.with("WITH", aggregates...)
	var later []string
	for i, total := range group.Figures {
		if !listed[i] {
			p.frame[total.Into.Index].name = names[i]
			continue
		}
		value := p.figure(total.Figure, func() string { return p.unwind(names[i]) })
		names[i] = p.variable("figure")
		later = append(later, alias(value, names[i]))
	}
	if len(carried) > 0 {
		later = append(later, p.unpack(combinations, carried)...)
	}
	if later != nil {
		p.with("WITH", later...)
	}
	for i, total := range group.Figures {
		p.frame[total.Into.Index].name = names[i]
	}
	for i, slot := range carry {
		p.frame[slot.Index].name = carried[i]
	}
}

// starts returns the variable that each figure starts from, which is null in the rows that do not count for it.
func (p *pipeline) starts(totals []*plan.Total) []string {
	var starts, narrowed []string
	for _, total := range totals {
		start := p.start(p.frame, total.Figure)
		if len(total.Figure.Where) > 0 {
			name := p.variable("start")
			start, narrowed = name, append(narrowed, alias(start, name))
		}
		starts = append(starts, start)
	}
	if narrowed != nil {
		p.with("WITH", narrowed...)
	}
	return starts
}

// direct reports whether an aggregate over a group's rows gives the figure, with no need to list its starts first.
func direct(figure plan.Figure, repeats bool) bool {
	_, isList := figure.Of.(plan.Items)
	unharmed := figure.Of == nil || slices.Contains([]query.Figure{query.CountDistinct, query.Min, query.Max}, figure.Figure)
	return len(figure.Path) == 0 && !isList && (unharmed || !repeats)
}

// unpack unwinds a list of lists, and returns the definitions that give their items names.
func (b *builder) unpack(list string, names []string) []string {
	row := b.variable("row")
	b.line("UNWIND ", list, " AS ", row)
	definitions := make([]string, len(names))
	for i, name := range names {
		definitions[i] = alias(fmt.Sprintf("%s[%d]", row, i), name)
	}
	return definitions
}
