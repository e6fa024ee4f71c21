package memory

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/internal/lists"
	"grounder/query"
)

func (s search) conds(conds []plan.Cond) []func(row) bool {
	tests := make([]func(row) bool, len(conds))
	for i, cond := range conds {
		tests[i] = s.cond(cond)
	}
	return tests
}

func (s search) all(conds []plan.Cond) func(row) bool {
	tests := s.conds(conds)
	if len(tests) == 1 {
		return tests[0]
	}
	return func(r row) bool {
		for _, holds := range tests {
			if !holds(r) {
				return false
			}
		}
		return true
	}
}

func (s search) cond(cond plan.Cond) func(row) bool {
	switch cond := cond.(type) {
	case plan.Test:
		return s.test(cond)
	case plan.Keys:
		nodes := distinct(s.types[cond.Type.Name].findAll(cond.Keys))
		return func(r row) bool {
			_, found := slices.BinarySearch(nodes, r[0].node)
			return found
		}
	case plan.Has:
		crossing := s.crossing(cond.Hop)
		return func(r row) bool {
			for range crossing.from(r[0].node) {
				return true
			}
			return false
		}
	case plan.Some:
		return s.some(cond)
	case plan.At:
		holds := s.all(cond.Where)
		return func(r row) bool { return r[cond.Slot.Index].present && holds(r[cond.Slot.Index:]) }
	case plan.Latest:
		return s.latest(cond)
	case plan.Not:
		holds := s.cond(cond.Cond)
		return func(r row) bool { return !holds(r) }
	case plan.Any:
		tests := s.conds(cond)
		return func(r row) bool {
			return slices.ContainsFunc(tests, func(holds func(row) bool) bool { return holds(r) })
		}
	case plan.All:
		return s.all(cond)
	}
	panic(fmt.Sprintf("no test for a %T", cond))
}

func (s search) some(some plan.Some) func(row) bool {
	own, holds := make(row, some.Width), s.cond(some.Where)
	rows := s.through(func(yield func(row) bool) { yield(own) }, some.Stages, some.Width)
	return func(r row) bool {
		own[0] = r[0]
		for made := range rows {
			if holds(made) {
				return true
			}
		}
		return false
	}
}

func (s search) latest(latest plan.Latest) func(row) bool {
	up, down, times := s.crossing(latest.Up), s.crossing(latest.Down), s.columnOf(latest.Time)
	unitOf := func(time cell) string {
		if latest.Unit == "" {
			return ""
		}
		return bucketKey(time.time(s.ontology.Zone), latest.Unit)
	}
	lastTimes := remembered(func(owner int32) []cell {
		var last []cell
		for snapshot := range down.from(owner) {
			if time := times.cell(snapshot.node); time.present {
				last = append(last, cell{text: unitOf(time), number: time.number})
			}
		}
		slices.SortFunc(last, func(a, b cell) int { return b.compare(a) })
		return slices.Clone(slices.CompactFunc(last, func(a, b cell) bool { return a.text == b.text }))
	})
	return func(r row) bool {
		time := times.cell(r[0].node)
		for owner := range up.from(r[0].node) {
			if time.present && slices.ContainsFunc(lastTimes(owner.node), func(last cell) bool { return last.number == time.number }) {
				return true
			}
		}
		return false
	}
}

func (s search) test(test plan.Test) func(row) bool {
	if direct := s.onColumn(test); direct != nil {
		return direct
	}
	left := s.expr(test.Left)
	if test.Op == query.Missing {
		return func(r row) bool { return !left(r).present }
	}
	passes := s.against(test)
	if _, isList := test.Left.(plan.Items); isList {
		return func(r row) bool {
			return slices.ContainsFunc(items(left(r)), func(item cell) bool { return passes(item, r) })
		}
	}
	return func(r row) bool {
		value := left(r)
		return value.present && passes(value.identity(), r)
	}
}

// onColumn returns the tests that scans spend their time in, which need no cell: those of a node's field against given values. It is nil for any other.
func (s search) onColumn(test plan.Test) func(row) bool {
	read, _ := test.Left.(plan.Read)
	if read.Owner.Type == "" || read.At != 0 || read.Spellings != nil || test.To != nil || len(test.Values) == 0 || len(test.Values) > fewValues {
		return nil
	}
	column := s.columnOf(read)
	if read.Kind() == plan.Text && test.Op == query.In {
		texts := lists.Keep(lists.Map(test.Values, graphdb.Value.String), func(text string) bool { return text != "" })
		return func(r row) bool { return r[0].present && slices.Contains(texts, column.text(r[0].node)) }
	}
	if read.Kind() == plan.Text || len(test.Values) > 1 {
		return nil
	}
	given, least, most := cellOf(test.Values[0]).number, math.Inf(-1), math.Inf(1)
	switch test.Op {
	case query.AtLeast:
		least = given
	case query.Above:
		least = math.Nextafter(given, most)
	case query.AtMost:
		most = given
	case query.Below:
		most = math.Nextafter(given, least)
	default:
		return nil
	}
	// A blank is NaN, which is within no bounds.
	return func(r row) bool {
		return r[0].present && column.scalars[r[0].node] >= least && column.scalars[r[0].node] <= most
	}
}

// fewValues is how many values are quicker to go through than to look up.
const fewValues = 8

// against returns the test of one value against the other side of a comparison.
func (s search) against(test plan.Test) func(cell, row) bool {
	compare := comparisons[test.Op]
	if test.Other != nil {
		other := s.expr(test.Other)
		return func(value cell, r row) bool {
			right := other(r)
			return right.present && compare(value, right)
		}
	}
	if len(test.Values) == 1 {
		right := cellOf(test.Values[0])
		return func(value cell, _ row) bool { return compare(value, right) }
	}
	anyOf := sync.OnceValue(func() func(cell) bool {
		var given []cell
		for _, value := range test.Values {
			given = append(given, cellOf(value))
		}
		if test.To != nil {
			given = slices.Collect(s.column(test.To))
		}
		if test.Op != query.In || len(given) <= fewValues {
			return func(value cell) bool {
				return slices.ContainsFunc(given, func(right cell) bool { return compare(value, right) })
			}
		}
		among := make(map[cell]bool, len(given))
		for _, value := range given {
			among[value] = true
		}
		return func(value cell) bool { return among[value] }
	})
	return func(value cell, _ row) bool { return anyOf()(value) }
}

var comparisons = map[query.Op]func(left, right cell) bool{
	query.In:         func(a, b cell) bool { return a.identity() == b.identity() },
	query.Below:      func(a, b cell) bool { return a.compare(b) < 0 },
	query.AtMost:     func(a, b cell) bool { return a.compare(b) <= 0 },
	query.Above:      func(a, b cell) bool { return a.compare(b) > 0 },
	query.AtLeast:    func(a, b cell) bool { return a.compare(b) >= 0 },
	query.Contains:   ignoringCase(strings.Contains),
	query.StartsWith: ignoringCase(strings.HasPrefix),
	query.EndsWith:   ignoringCase(strings.HasSuffix),
}

func ignoringCase(test func(text, part string) bool) func(a, b cell) bool {
	return func(a, b cell) bool { return test(strings.ToLower(a.text), strings.ToLower(b.text)) }
}
