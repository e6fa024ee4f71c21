package memory

import (
	"iter"
	"math"
	"slices"

	"grounder/graphdb/internal/plan"
	"grounder/query"
)

// figure is a [plan.Figure] that is ready to be taken.
type figure struct {
	plan.Figure
	counts func(row) bool
	walk   func([]int32) []int32
	// last is the hop whose edges the figure is over, if it crosses them itself.
	last  *crossing
	value func(row) cell
	read  row
	// summed is the column of a sum of stored numbers, and numbers is room for those of one figure.
	summed  *column
	numbers []float64
}

func (s search) figure(planned plan.Figure) *figure {
	f := &figure{Figure: planned, counts: s.all(planned.Where), read: make(row, 1)}
	path := planned.Path
	if last := len(path) - 1; planned.Edges && last >= 0 {
		f.last, path = s.crossing(path[last]), path[:last]
	}
	if f.walk = s.walk(path); planned.Of != nil {
		f.value = s.expr(planned.Of)
	}
	if read, ok := planned.Of.(plan.Read); ok && planned.Figure == query.Sum {
		f.summed = s.columnOf(read)
	}
	return f
}

// gather adds the node, or else the edge, that a row starts the figure from.
func (f *figure) gather(starts []int32, r row) []int32 {
	switch from := r[f.From.Index]; {
	case !from.present || !f.counts(r):
		return starts
	case f.Edges && f.last == nil:
		return append(starts, from.edge)
	default:
		return append(starts, from.node)
	}
}

// of takes the figure over what is reached from all that was gathered.
func (f *figure) of(starts []int32) cell {
	reached := f.walk(distinct(starts))
	if f.last != nil {
		var edges []int32
		for _, node := range reached {
			for far := range f.last.from(node) {
				edges = append(edges, far.edge)
			}
		}
		reached = distinct(edges)
	}
	if f.Of == nil {
		return numberCell(float64(len(reached)))
	}
	if f.summed != nil {
		// A loop that only loads lets the processor wait for many scattered rows at once.
		f.numbers = f.numbers[:0]
		for _, at := range reached {
			f.numbers = append(f.numbers, f.summed.scalars[at])
		}
		return numberCell(plan.Sum(slices.DeleteFunc(f.numbers, math.IsNaN)))
	}
	_, isList := f.Of.(plan.Items)
	return summarise(f.Figure.Figure, func(yield func(cell) bool) {
		for _, at := range reached {
			f.read[0] = entityCell(at, at)
			if value := f.value(f.read); isList {
				slices.Values(items(value))(yield)
			} else if value.present {
				yield(value)
			}
		}
	})
}

// summarise makes one value of many. It reads them all.
func summarise(figure query.Figure, values iter.Seq[cell]) cell {
	switch figure {
	case query.CountDistinct:
		seen := map[cell]bool{}
		for value := range values {
			seen[value] = true
		}
		return numberCell(float64(len(seen)))
	case query.Min, query.Max:
		var best cell
		for value := range values {
			if !best.present || value.compare(best) > 0 == (figure == query.Max) {
				best = value
			}
		}
		return best
	}
	var numbers []float64
	for value := range values {
		numbers = append(numbers, value.number)
	}
	switch size := len(numbers); {
	case figure == query.Count:
		return numberCell(float64(size))
	case figure == query.Sum:
		return numberCell(plan.Sum(numbers))
	case size == 0:
		return cell{}
	case figure == query.Average:
		return numberCell(plan.Round(plan.Sum(numbers) / float64(size)))
	default:
		slices.Sort(numbers)
		return numberCell(plan.Round(numbers[(size-1)/2]/2 + numbers[size/2]/2))
	}
}
