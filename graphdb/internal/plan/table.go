package plan

import (
	"slices"

	"grounder/query"
)

// single reports whether a question has one row of figures.
func single(q query.Question) bool {
	return len(q.GroupBy) == 0 && len(q.Show) > 0 &&
		!slices.ContainsFunc(q.Show, func(c query.Column) bool { return !c.IsFigure() })
}

// draft is a question whose columns are lowered, before its rows are ordered and cut.
type draft struct {
	show, per []Expr
	// order is what was asked for, and rest breaks its ties.
	order, rest []Sort
	having      []Cond
}

func (l *lowering) table(q query.Question) *Table {
	l.require(q.Skip >= 0 && q.Top >= 0, "skip and top cannot be negative")
	switch {
	case len(q.Show) > 0:
	case len(q.GroupBy) > 0:
		q.Show = []query.Column{{Figure: query.Count}}
	default:
		q.Show = []query.Column{{}}
	}
	q = l.summingFlows(q)
	r := l.rowsOf(site{slot: member(l.whole(q.Of.Type).Type)}, q.Of)
	r.question = q
	table := &Table{Whether: q.Whether}
	var d draft
	if len(q.GroupBy) > 0 || single(q) {
		d = r.groups(table)
	} else {
		table.From = l.set(q.Of, r.useAt(r.root))
		d = r.members()
	}
	if d.having != nil {
		r.stages = append(r.stages, Filter{d.having})
	}
	if q.Distinct && !single(q) {
		r.distinct(&d)
	}
	r.cut(&d)
	table.Stages, table.Width, table.Show, table.Order = r.stages, r.width, d.show, slices.Concat(d.order, d.rest)
	return table
}

// members lowers the columns of a question that has rows for each member.
func (r *rows) members() (d draft) {
	q := r.question
	d.having = r.conds(r.root.site, q.Having)
	for _, column := range slices.Concat(q.Show, q.Per) {
		for _, operand := range operands(&column) {
			if !operand.IsFigure() {
				r.reach(operand.Via)
			}
		}
	}
	r.spreads = true
	d.per = r.values(q.Per)
	r.spreads = q.Distinct
	d.order = r.order()
	d.show = r.values(q.Show)
	r.dropDeadEnds(r.root)

	d.rest = []Sort{{Expr: Key{r.root.slot}, Present: true}}
	byValues := false
	for _, stage := range r.stages {
		switch stage := stage.(type) {
		case *Join:
			d.rest = append(d.rest, Sort{Expr: Key{stage.Into}})
			byValues = byValues || stage.Edges
		case Spread:
			d.rest = append(d.rest, Sort{Expr: stage.Into})
		}
	}
	if byValues { // Edges have no key.
		d.rest = append(d.rest, ascending(r.slots(d.show))...)
	}
	return d
}

// groups lowers the columns of a question whose rows are groups, or the one group of all members.
func (r *rows) groups(table *Table) (d draft) {
	q, group := r.question, &Group{}
	r.spreads = true
	keys := r.slots(r.values(q.GroupBy))
	r.spreads, r.known = false, map[string]Expr{}
	for i, key := range keys {
		d.show = append(d.show, r.remember(q.GroupBy[i], key))
	}
	group.Keys = unique(keys)
	markKeyed(r.root)
	r.group = group
	d.show = append(d.show, r.values(q.Show)...)
	d.per = r.values(q.Per)
	d.order = r.order()
	having := r.groupTests(q.Having)
	if single(q) {
		r.require(q.Top+q.Skip == 0 || len(q.Order) == 0, "a single row cannot be ranked; rank the set instead")
		r.require(len(group.Carry) == 0, "a single row holds only figures")
		if having == nil && q.Whether {
			having = r.groupTests([]query.Cond{{Compare: &query.Compare{
				Column: query.Column{Figure: query.Count}, Op: query.Above, Value: query.Number(0),
			}}})
		}
		if having != nil {
			table.Verdict = All(having)
		}
	} else if d.having = having; having != nil || q.Top > 0 && len(q.Order) > 0 {
		d.having = append(d.having, hasKey(group.Keys, d.per)...)
	}
	table.From = r.groupedSet()
	r.dropDeadEnds(r.root)
	group.Carry = unique(group.Carry)
	group.Repeats = slices.ContainsFunc(r.stages, func(stage Stage) bool {
		if spread, ok := stage.(Spread); ok {
			return !slices.Contains(group.Keys, spread.Into)
		}
		join, ok := stage.(*Join)
		return ok && (join.Edges || !slices.Contains(group.Keys, join.Into))
	})
	r.stages = append(r.stages, group)
	d.rest = ascending(slices.Concat(group.Keys, group.Carry))
	return d
}

func markKeyed(at *place) {
	at.keyed = true
	for _, branch := range at.branches {
		markKeyed(branch)
	}
}

// hasKey rules out the group of the members that have nothing to be grouped by.
func hasKey(keys []Slot, per []Expr) []Cond {
	var some Any
	for _, key := range keys {
		if !slices.ContainsFunc(per, func(e Expr) bool { slot, ok := e.(Slot); return ok && slot == key }) {
			some = append(some, present(key))
		}
	}
	if some == nil {
		return nil
	}
	return []Cond{some}
}

func (r *rows) groupTests(asked []query.Cond) []Cond {
	value := func(column query.Column) Expr {
		carried := len(r.group.Carry)
		e := r.value(column)
		r.require(len(r.group.Carry) == carried, "a group is tested by its figures and keys, and %q is neither", column.Field)
		return e
	}
	var conds []Cond
	for _, c := range asked {
		r.require(parts(c) == 1, "a condition says exactly one thing")
		switch {
		case c.Compare != nil:
			conds = append(conds, r.test(each(value(c.Compare.Column)), *c.Compare, value))
		case c.Not != nil:
			conds = append(conds, Not{r.groupTests([]query.Cond{*c.Not})[0]})
		case len(c.Any) > 0:
			conds = append(conds, Any(r.groupTests(c.Any)))
		default:
			r.require(len(c.All) > 0, "a group is tested by comparisons")
			conds = append(conds, All(r.groupTests(c.All)))
		}
	}
	return conds
}

func (r *rows) values(columns []query.Column) []Expr {
	values := make([]Expr, len(columns))
	for i, column := range columns {
		values[i] = r.value(column)
	}
	return values
}

// slots puts values in slots, in place.
func (r *rows) slots(values []Expr) []Slot {
	slots := make([]Slot, len(values))
	for i, value := range values {
		slots[i] = r.let(value)
		values[i] = slots[i]
	}
	return slots
}

func unique(slots []Slot) []Slot {
	var kept []Slot
	for _, slot := range slots {
		if !slices.Contains(kept, slot) {
			kept = append(kept, slot)
		}
	}
	return kept
}

func (r *rows) order() []Sort {
	var order []Sort
	for _, key := range r.question.Order {
		order = append(order, sorts(r.sortKey(key), key.Descending)...)
	}
	return order
}

// sorts orders entities by name and then by key.
func sorts(e Expr, descending bool) []Sort {
	if entity, ok := e.(Slot); ok && entity.Holds == Entity {
		return []Sort{{Expr: Name{entity}, Descending: descending}, {Expr: Key{entity}}}
	}
	return []Sort{{Expr: e, Descending: descending}}
}

func ascending(slots []Slot) []Sort {
	var order []Sort
	for _, slot := range slots {
		order = append(order, sorts(slot, false)...)
	}
	return order
}

// distinct keeps the first of the rows that look alike.
func (r *rows) distinct(d *draft) {
	same := unique(slices.Concat(r.slots(d.show), r.slots(d.per)))
	d.rest = ascending(same)
	if len(d.order) == 0 {
		r.stages = append(r.stages, &Group{Keys: same})
	} else {
		r.stages = append(r.stages, Cut{Order: slices.Clone(d.order), Per: same, Top: 1})
	}
}

func (r *rows) cut(d *draft) {
	q := r.question
	if q.Top+q.Skip == 0 {
		return
	}
	if q.Top > 0 && len(d.order) > 0 {
		d.order[0].Present = true
		valued := Filter{[]Cond{present(d.order[0].Expr)}}
		r.stages = slices.Concat(r.shortlist(d, valued), r.stages, []Stage{valued})
	}
	cut := Cut{Order: d.order, Per: unique(r.slots(d.per)), Skip: q.Skip, Top: q.Top, Ties: q.Ties && len(d.order) > 0}
	if !cut.Ties {
		cut.Order = slices.Concat(d.order, d.rest)
	}
	r.stages = append(r.stages, cut)
	d.order = slices.Concat(ascending(cut.Per), d.order)
}

// shortlist cuts the members before any path is followed, if their own fields decide the top.
// Each member has at least one row, so no row of a later member can be among the first.
func (r *rows) shortlist(d *draft, valued Filter) []Stage {
	q := r.question
	own := !slices.ContainsFunc(d.order, func(key Sort) bool { read, ok := key.Expr.(Read); return !ok || read.At > 0 })
	if !own || len(r.stages) == 0 || r.group != nil || q.Distinct || len(q.Per)+len(q.Having) > 0 {
		return nil
	}
	cut := Cut{Order: d.order, Top: max(q.Skip+q.Top, 0), Ties: q.Ties}
	if !q.Ties {
		cut.Order = slices.Concat(d.order, d.rest[:1])
	}
	return []Stage{valued, cut}
}
