package memory

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"grounder/graphdb/internal/plan"
)

// rows yields a table's rows in no particular order.
func (s search) rows(table *plan.Table) iter.Seq[row] {
	members := func(yield func(row) bool) {
		r, stopped := make(row, table.Width), s.watcher()
		for _, node := range s.members(table.From) {
			if r[0] = entityCell(node, 0); stopped() || !yield(r) {
				return
			}
		}
	}
	return s.through(members, table.Stages, table.Width)
}

// column yields the values that a table's first column has.
func (s search) column(table *plan.Table) iter.Seq[cell] {
	first := s.expr(table.Show[0])
	return func(yield func(cell) bool) {
		for r := range s.rows(table) {
			if value := first(r); value.present && !yield(value.identity()) {
				return
			}
		}
	}
}

func (s search) through(rows iter.Seq[row], stages []plan.Stage, width int) iter.Seq[row] {
	for _, stage := range stages {
		switch stage := stage.(type) {
		case *plan.Join:
			rows = s.fanOut(rows, stage.Into, s.joined(stage))
		case plan.Spread:
			list := s.expr(stage.List)
			rows = s.fanOut(rows, stage.Into, func(r row) []cell { return items(list(r)) })
		case plan.Let:
			value := s.expr(stage.Expr)
			rows = filter(rows, func(r row) bool {
				r[stage.Into.Index] = value(r)
				return true
			})
		case plan.Filter:
			rows = filter(rows, s.all(stage.Where))
		case *plan.Group:
			rows = s.group(rows, stage, width)
		case plan.Cut:
			rows = s.cut(rows, stage)
		default:
			panic(fmt.Sprintf("no way to run a %T", stage))
		}
	}
	return rows
}

func filter(rows iter.Seq[row], wanted func(row) bool) iter.Seq[row] {
	return func(yield func(row) bool) {
		rows(func(r row) bool { return !wanted(r) || yield(r) })
	}
}

// fanOut gives a row for each cell, or one with nothing in the slot.
func (s search) fanOut(rows iter.Seq[row], into plan.Slot, cells func(row) []cell) iter.Seq[row] {
	nothing := []cell{{}}
	return func(yield func(row) bool) {
		for r := range rows {
			found := cells(r)
			if len(found) == 0 {
				found = nothing
			}
			for _, r[into.Index] = range found {
				if s.stopped() || !yield(r) {
					return
				}
			}
		}
	}
}

func (s search) joined(join *plan.Join) func(row) []cell {
	crossing := s.crossing(join.Hop)
	var found []cell
	return func(r row) []cell {
		if !r[join.From.Index].present {
			return nil
		}
		found = slices.AppendSeq(found[:0], crossing.from(r[join.From.Index].node))
		if join.Edges {
			return found
		}
		slices.SortFunc(found, func(a, b cell) int { return cmp.Compare(a.node, b.node) })
		return slices.CompactFunc(found, func(a, b cell) bool { return a.node == b.node })
	}
}

// numbering gives each distinct combination of some slots a number. It is a trie, in one map.
type numbering map[branch]int

type branch struct {
	parent int
	cell   cell
}

// of numbers a row's slots under an earlier number, or under 0.
func (n numbering) of(parent int, r row, slots []plan.Slot) (number int, fresh bool) {
	for _, slot := range slots {
		key := branch{parent, r[slot.Index].identity()}
		var known bool
		if parent, known = n[key]; !known {
			parent, fresh = len(n)+1, true
			n[key] = parent
		}
	}
	return parent, fresh
}

// manyStarts is how many starts a figure gathers before their repeats are worth dropping.
const manyStarts = 1024

// group is the rows with one combination of keys.
type group struct {
	// rows has the first of them with each combination of the carried slots.
	rows []row
	// starts holds what each figure has gathered.
	starts [][]int32
}

func (s search) group(rows iter.Seq[row], stage *plan.Group, width int) iter.Seq[row] {
	figures := make([]*figure, len(stage.Figures))
	for i, total := range stage.Figures {
		figures[i] = s.figure(total.Figure)
	}
	return func(yield func(row) bool) {
		if len(figures) == 0 {
			seen, slots := numbering{}, slices.Concat(stage.Keys, stage.Carry)
			filter(rows, func(r row) bool {
				_, fresh := seen.of(0, r, slots)
				return s.effort.holds(len(seen)) && fresh
			})(yield)
			return
		}
		groups := s.split(rows, stage, figures)
		if len(groups) == 0 && len(stage.Keys) == 0 {
			groups = []*group{{rows: []row{make(row, width)}, starts: make([][]int32, len(figures))}}
		}
		for _, g := range groups {
			for i, figure := range figures {
				value := figure.of(g.starts[i])
				for _, r := range g.rows {
					r[stage.Figures[i].Into.Index] = value
				}
			}
			if s.stopped() || slices.ContainsFunc(g.rows, func(r row) bool { return !yield(r) }) {
				return
			}
		}
	}
}

func (s search) split(rows iter.Seq[row], stage *plan.Group, figures []*figure) (groups []*group) {
	numbers, byNumber, held := numbering{}, map[int]*group{}, 0
	for r := range rows {
		number, _ := numbers.of(0, r, stage.Keys)
		g := byNumber[number]
		if g == nil {
			g = &group{starts: make([][]int32, len(figures))}
			byNumber[number], groups = g, append(groups, g)
		}
		if _, fresh := numbers.of(number, r, stage.Carry); fresh || g.rows == nil {
			g.rows, held = append(g.rows, slices.Clone(r)), held+1
		}
		for i, figure := range figures {
			// Paths that fan out bring the same starts again and again.
			if starts := g.starts[i]; stage.Repeats && len(starts) == cap(starts) && len(starts) >= manyStarts {
				starts = distinct(starts)
				g.starts[i] = slices.Grow(starts, len(starts))
			}
			g.starts[i] = figure.gather(g.starts[i], r)
		}
		if !s.effort.holds(held) {
			return nil
		}
	}
	return groups
}
