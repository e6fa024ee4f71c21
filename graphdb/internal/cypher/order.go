package cypher

import (
	"slices"
	"strings"

	"grounder/graphdb/internal/plan"
	"grounder/query"
)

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
		case slices.Contains(keys, value) || slices.Contains(keys, value+" DESC"):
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

// unsettled returns a table's order, or none if its last stage has left the rows in it.
func unsettled(table *plan.Table) []plan.Sort {
	if last := len(table.Stages) - 1; last >= 0 {
		if cut, ok := table.Stages[last].(plan.Cut); ok && len(cut.Per) == 0 && !cut.Ties {
			return nil
		}
	}
	return table.Order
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
