package cypher

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
	"grounder/query"
)

func (b *builder) conds(f frame, conds []plan.Cond) []string {
	written := make([]string, len(conds))
	for i, cond := range conds {
		written[i] = b.cond(f, cond)
	}
	return written
}

// cond writes a condition, which may be null where it does not hold.
func (b *builder) cond(f frame, cond plan.Cond) string {
	switch cond := cond.(type) {
	case plan.Test:
		return b.test(f, cond)
	case plan.Keys:
		return Stored(f[0].name, cond.Type.Key) + " IN " + b.spellings(cond.Type.Name+"_keys", cond.Keys)
	case plan.Has:
		return b.subquery("EXISTS", func() { b.cross("MATCH", f[0].name, cond.Hop, false) })
	case plan.Some:
		return b.subquery("EXISTS", func() {
			p := &pipeline{builder: b, frame: make(frame, cond.Width)}
			p.frame[0] = f[0]
			p.run(append(slices.Clip(cond.Stages), plan.Filter{Where: []plan.Cond{cond.Where}}))
			b.line("RETURN true")
		})
	case plan.At:
		at := f[cond.Slot.Index:]
		conditions := b.conds(at, cond.Where)
		if cond.Slot.Index > 0 {
			conditions = append([]string{at[0].name + " IS NOT NULL"}, conditions...)
		}
		return joined(conditions, " AND ", "true")
	case plan.Latest:
		return b.subquery("EXISTS", func() {
			owner := b.cross("MATCH", f[0].name, cond.Up, false).name
			last := b.lastTimes(owner, cond)
			b.line("WITH ", last, " WHERE ", instant(b.read(f, cond.Time)), " IN ", last)
			b.line("RETURN true")
		})
	case plan.Not:
		return b.negation(f, cond.Cond)
	case plan.Any:
		return joined(b.conds(f, cond), " OR ", "false")
	case plan.All:
		return joined(b.conds(f, cond), " AND ", "true")
	}
	panic(fmt.Sprintf("no Cypher for a %T", cond))
}

func joined(conditions []string, operator, ofNone string) string {
	switch len(conditions) {
	case 0:
		return ofNone
	case 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, operator) + ")"
}

// negation also holds where the condition is null.
func (b *builder) negation(f frame, cond plan.Cond) string {
	switch cond := cond.(type) {
	case plan.Has, plan.Some:
		return "NOT " + b.cond(f, cond)
	case plan.Test:
		if cond.Op == query.Missing {
			return b.expr(f, cond.Left) + " IS NOT NULL"
		}
	}
	return "NOT coalesce(" + b.cond(f, cond) + ", false)"
}

func (b *builder) test(f frame, test plan.Test) string {
	read, plain := b.plain(test.Left)
	given := test.Other == nil && test.To == nil
	_, fixed := test.Other.(plan.First)
	switch list, isList := test.Left.(plan.Items); {
	case test.Op == query.Missing:
		return b.expr(f, test.Left) + " IS NULL"
	case isList:
		item := b.variable("item")
		return "any(" + item + " IN " + b.expr(f, list) + " WHERE " + b.compare(f, item, test) + ")"
	case plain && given && read.Kind() == plan.Text && test.Op == query.In:
		texts := make([]string, len(test.Values))
		for i, value := range test.Values {
			texts[i] = value.String()
		}
		return Stored(f.variable(read), read.Field.Name) + " IN " + b.spellings(read.Field.Name, texts)
	case plain && given && read.Kind() == plan.Date:
		var ranges []string
		for _, value := range test.Values {
			ranges = append(ranges, b.timeRange(b.read(f, read), read.Field.Name, test.Op, value))
		}
		return joined(ranges, " OR ", "false")
	case read.Kind() == plan.Number && given && b.Storage.Indexed(read.Owner, read.Field):
		return b.compare(f, Stored(f.variable(read), read.Field.Name), test)
	case plain && read.Kind() == plan.Date && fixed && test.Op != query.In:
		offset := westernmost
		if test.Op == query.AtMost || test.Op == query.Above {
			offset = easternmost
		}
		return b.read(f, read) + " " + string(test.Op) + " " + b.ifTime(b.expr(f, test.Other), inOffset("moment", offset))
	}
	return b.compare(f, b.expr(f, test.Left), test)
}

// Cypher orders the spellings of one moment from west to east, so a bound
// in one of these offsets comes before them all, or after.
const westernmost, easternmost = "-18:00", "+18:00"

func inOffset(moment, offset string) string {
	return "datetime({datetime: " + moment + ", timezone: '" + offset + "'})"
}

// timeRange compares a bare property with a moment, to the millisecond.
func (b *builder) timeRange(held, hint string, op query.Op, value graphdb.Value) string {
	moment, _ := value.Time()
	bound := func(operator string, later time.Duration) string {
		given := b.parameter(hint, jsonSafe(graphdb.TimeValue(moment.Truncate(time.Millisecond).Add(later))))
		return held + operator + inOffset("datetime("+given+")", westernmost)
	}
	switch op {
	case query.AtLeast:
		return bound(" >= ", 0)
	case query.Above:
		return bound(" >= ", time.Millisecond)
	case query.Below:
		return bound(" < ", 0)
	case query.AtMost:
		return bound(" < ", time.Millisecond)
	}
	return "(" + bound(" >= ", 0) + " AND " + bound(" < ", time.Millisecond) + ")"
}

// compare writes the test of one value, which is null if that is.
func (b *builder) compare(f frame, left string, test plan.Test) string {
	kind, hint := test.Left.Kind(), "bound"
	switch read := test.Left.(type) {
	case plan.Read:
		hint = read.Field.Name
	case plan.Items:
		hint = read.Field.Name
	}
	if test.Other != nil {
		return comparison(left, test.Op, b.expr(f, test.Other), kind)
	}
	parsed := func(given string) string { return given }
	if kind == plan.Date && test.To == nil {
		parsed = func(given string) string { return "datetime(" + given + ")" }
	}
	var list string
	switch values := make([]any, len(test.Values)); {
	case test.To != nil:
		list = b.list(test.To)
	case len(values) == 1:
		return comparison(left, test.Op, parsed(b.parameter(hint, jsonSafe(test.Values[0]))), kind)
	default:
		for i, value := range test.Values {
			values[i] = jsonSafe(value)
		}
		list = b.parameter(hint, values)
	}
	if test.Op == query.In && kind != plan.Date {
		return left + " IN " + list
	}
	given := b.variable("given")
	return "any(" + given + " IN " + list + " WHERE " + comparison(left, test.Op, parsed(given), kind) + ")"
}

func comparison(left string, op query.Op, right string, kind plan.Kind) string {
	if kind == plan.Date {
		left, right = instant(left), instant(right)
	}
	switch op {
	case query.In:
		return left + " = " + right
	case query.Contains, query.StartsWith, query.EndsWith:
		return "toLower(" + left + ") " + strings.ToUpper(string(op)) + " toLower(" + right + ")"
	}
	return left + " " + string(op) + " " + right
}
