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

// byIndex turns a top with ties into a bound, where an index gives the last place and then those that reach it.
func (b *builder) byIndex(table *plan.Table) (plan.Set, []plan.Stage) {
	at := slices.IndexFunc(table.Stages, func(s plan.Stage) bool { _, filters := s.(plan.Filter); return !filters })
	if at < 0 {
		return table.From, table.Stages
	}
	cut, _ := table.Stages[at].(plan.Cut)
	if !cut.Ties || cut.Skip > 0 || len(cut.Per) > 0 || len(cut.Order) > 1 {
		return table.From, table.Stages
	}
	read, plain := b.plain(cut.Order[0].Expr)
	_, _, keyed := plan.Split[plan.Keys](table.From, nil)
	if _, _, anchored := table.From.Anchor(); anchored || keyed || !plain || read.Kind() != plan.Date || !b.Storage.Indexed(read.Owner, read.Field) {
		return table.From, table.Stages
	}
	cut.Ties = false
	last, op := plan.Figure{Figure: query.Max, Of: read}, query.AtMost
	if cut.Order[0].Descending {
		last.Figure, op = query.Min, query.AtLeast
	}
	bound := plan.Slot{Index: 1, Holds: plan.Date}
	lastPlace := &plan.Table{
		From: table.From, Width: 2, Show: []plan.Expr{bound},
		Stages: slices.Concat(table.Stages[:at], []plan.Stage{cut, &plan.Group{Figures: []*plan.Total{{Figure: last, Into: bound}}}}),
	}
	return table.From.With(plan.Test{Left: read, Op: op, Other: plan.First{Table: lastPlace}}),
		slices.Concat(table.Stages[:at], table.Stages[at+1:])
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

func (p *pipeline) with(keyword string, further ...string) {
	p.line(keyword, " ", indent(strings.Join(append(p.live(), further...), ", ")))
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

func (p *pipeline) sortKey(e plan.Expr) string {
	if _, plain := p.plain(e); e.Kind() == plan.Date && !plain {
		return instant(p.expr(p.frame, e))
	}
	return p.expr(p.frame, e)
}

// sort orders the rows and takes some. Cypher puts nulls last only in an ascending order.
func (p *pipeline) sort(order []plan.Sort, skip, limit string) {
	var keys, clauses []string
	for _, key := range order {
		switch value := p.sortKey(key.Expr); {
		case !key.Descending:
			keys = append(keys, value)
		case key.Present || key.Expr.Kind() == plan.Count:
			keys = append(keys, value+" DESC")
		default:
			keys = append(keys, value+" IS NULL", value+" DESC")
		}
	}
	for _, clause := range [][2]string{{"ORDER BY ", strings.Join(keys, ", ")}, {"SKIP ", skip}, {"LIMIT ", limit}} {
		if clause[1] != "" {
			clauses = append(clauses, clause[0]+clause[1])
		}
	}
	if clauses != nil {
		p.with("WITH")
		p.line(indent(strings.Join(clauses, " ")))
	}
}

// positive binds a count, or writes nothing for zero.
func (b *builder) positive(hint string, n int) string {
	if n <= 0 {
		return ""
	}
	return b.whole(hint, n)
}

func (p *pipeline) cut(cut plan.Cut) {
	if len(cut.Per) == 0 && !cut.Ties {
		p.sort(cut.Order, p.positive("skip", cut.Skip), p.positive("top", cut.Top))
		return
	}
	p.sort(cut.Order, "", "")
	live, rows := p.live(), p.variable("rows")
	items := slices.Clone(live)
	if cut.Ties {
		var level []string
		for _, key := range cut.Order {
			value := p.expr(p.frame, key.Expr)
			if key.Expr.Kind() == plan.Date {
				value = instant(value)
			}
			level = append(level, "coalesce("+value+", [])") // Null is not equal to null.
		}
		items = append(items, "["+strings.Join(level, ", ")+"]")
	}
	p.line("WITH ", strings.Join(append(p.names(cut.Per), alias("collect(["+strings.Join(items, ", ")+"])", rows)), ", "))
	kept := rows + p.slice(cut.Skip, cut.Top)
	if cut.Ties {
		levels := p.variable("levels")
		p.line("WITH ", rows, ", [kept IN ", kept, " | last(kept)] AS ", levels)
		kept = "[kept IN " + rows + " WHERE last(kept) IN " + levels + "]"
	}
	p.line("WITH ", strings.Join(p.unpack(kept, live), ", "))
}

func (b *builder) slice(skip, top int) (written string) {
	if skip > 0 {
		written = "[" + b.whole("skip", skip) + "..]"
	}
	if top > 0 {
		written += "[.." + b.whole("top", top) + "]"
	}
	return written
}
