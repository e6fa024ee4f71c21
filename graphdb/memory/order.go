package memory

import (
	"iter"
	"slices"

	"grounder/graphdb/internal/plan"
)

// standing is a row with its sort keys.
type standing struct {
	keys []cell
	row  row
}

// podium keeps the first rows of an order, without holding all the others.
type podium struct {
	order []plan.Sort
	// places is how many rows are kept, or 0 for all.
	places int
	ties   bool

	standings []standing
	// bar has the keys of the last place, once all are taken.
	bar     []cell
	settled int
}

func (p *podium) compare(a, b []cell) int {
	for i, key := range p.order {
		switch order := a[i].compare(b[i]); {
		case a[i].present && !b[i].present:
			return -1
		case b[i].present && !a[i].present:
			return 1
		case order != 0 && key.Descending:
			return -order
		case order != 0:
			return order
		}
	}
	return 0
}

func (p *podium) add(keys []cell, r row) {
	if p.bar != nil {
		if order := p.compare(keys, p.bar); order > 0 || order == 0 && !p.ties {
			return
		}
	}
	both := slices.Concat(keys, r)
	p.standings = append(p.standings, standing{both[:len(keys)], both[len(keys):]})
	if p.places > 0 && len(p.standings)/2 > max(p.settled, p.places) {
		p.settle()
	}
}

func (p *podium) settle() {
	slices.SortFunc(p.standings, func(a, b standing) int { return p.compare(a.keys, b.keys) })
	if end := p.places; end > 0 && end <= len(p.standings) {
		p.bar = p.standings[end-1].keys
		for p.ties && end < len(p.standings) && p.compare(p.standings[end].keys, p.bar) == 0 {
			end++
		}
		p.standings = p.standings[:end]
	}
	p.settled = len(p.standings)
}

// after returns the rows that follow the skipped ones, in order.
func (p *podium) after(skip int) []standing {
	if p.settle(); skip >= len(p.standings) {
		return nil
	}
	for p.ties && skip > 0 && p.compare(p.standings[skip-1].keys, p.standings[skip].keys) == 0 {
		skip--
	}
	return p.standings[skip:]
}

// cut yields the rows that are kept, in order within each part.
func (s search) cut(rows iter.Seq[row], cut plan.Cut) iter.Seq[row] {
	sortKeys, keys := make([]func(row) cell, len(cut.Order)), make([]cell, len(cut.Order))
	for i, key := range cut.Order {
		sortKeys[i] = s.expr(key.Expr)
	}
	places := 0
	if cut.Top > 0 {
		places = max(cut.Skip+cut.Top, 0) // A sum that overflows keeps all.
	}
	return func(yield func(row) bool) {
		var parts []*podium
		numbers, byNumber, held := numbering{}, map[int]*podium{}, 0
		for r := range rows {
			number, _ := numbers.of(0, r, cut.Per)
			part := byNumber[number]
			if part == nil {
				part = &podium{order: cut.Order, places: places, ties: cut.Ties}
				byNumber[number], parts = part, append(parts, part)
			}
			for i, key := range sortKeys {
				keys[i] = key(r)
			}
			held -= len(part.standings)
			part.add(keys, r)
			if held += len(part.standings); !s.effort.holds(held) {
				return
			}
		}
		for _, part := range parts {
			if s.stopped() || slices.ContainsFunc(part.after(cut.Skip), func(kept standing) bool { return !yield(kept.row) }) {
				return
			}
		}
	}
}
