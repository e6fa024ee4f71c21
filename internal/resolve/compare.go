package resolve

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/lists"
	"grounder/query"
)

var (
	orderOps = []query.Op{query.Below, query.AtMost, query.Above, query.AtLeast}
	textOps  = []query.Op{query.Contains, query.StartsWith, query.EndsWith}
	ops      = slices.Concat([]query.Op{query.Equal, query.NotEqual, query.In, query.NotIn, query.Between, query.Missing}, orderOps, textOps)
	// otherOps are what other query languages call them.
	otherOps  = map[query.Op]query.Op{"==": query.Equal, "<>": query.NotEqual, "is null": query.Missing}
	opposites = map[query.Op]query.Op{
		query.AtLeast: query.Below, query.Below: query.AtLeast, query.AtMost: query.Above, query.Above: query.AtMost,
		query.Equal: query.NotEqual, query.NotEqual: query.Equal,
	}
)

func excludes(op query.Op) bool { return op == query.NotEqual || op == query.NotIn }

func valuesOf(test query.Compare) []query.Value {
	if test.Value.IsZero() {
		return test.Values
	}
	return []query.Value{test.Value}
}

// firstValue returns the first value that a comparison is with, if it is with any.
func firstValue(test query.Compare) query.Value {
	return append(slices.Clip(valuesOf(test)), query.Value{})[0]
}

// textOf returns a value unless it is a number.
func textOf(value query.Value) string {
	if _, isNumber := value.Number(); isNumber {
		return ""
	}
	return value.String()
}

// withValues sets a comparison's values, and the operator that goes with one or with several.
func withValues(test query.Compare, values []query.Value) query.Cond {
	test.Value, test.Values = query.Value{}, values
	one, several := test.Op, test.Op
	switch test.Op {
	case query.Equal, query.In:
		one, several = query.Equal, query.In
	case query.NotEqual, query.NotIn:
		one, several = query.NotEqual, query.NotIn
	}
	if test.Op = several; len(values) == 1 {
		test.Op, test.Value, test.Values = one, values[0], nil
	}
	return query.Cond{Compare: &test}
}

func (b *binder) compare(s scope, test query.Compare, at place) (query.Cond, bool) {
	c, ok := b.column(s, test.Column, firstValue(test), at)
	if ok = b.operator(&test, at) && ok; !ok || !b.testable(s, &c, at) {
		return query.Cond{}, false
	}
	test.Column = c.Column
	switch {
	case test.Op == query.Missing:
	case test.Vague != "":
		return b.vague(s, c, test, at.key("vague"))
	case test.Other != nil:
		other, ok := b.column(s, *test.Other, query.Value{}, at.key("other"))
		if !ok || !b.testable(s, &other, at.key("other")) || !b.comparable(c, other, test.Op, at.key("other")) {
			return query.Cond{}, false
		}
		test.Other = &other.Column
	case test.To != nil:
		faults := len(b.plan.Faults)
		inner, other := b.table(*test.To, &c, at.key("to"))
		if s.of == nil {
			c = c.cutLike(other)
		}
		if len(b.plan.Faults) > faults || !b.comparable(c, other, test.Op, at.key("to")) {
			return query.Cond{}, false
		}
		test.Column, test.To = c.Column, &inner
	default:
		return b.against(s, c, test, at)
	}
	return query.Cond{Compare: &test}, true
}

// operator settles a comparison's operator, and checks that it has what that takes.
func (b *binder) operator(test *query.Compare, at place) bool {
	op := query.Op(strings.ReplaceAll(strings.ToLower(string(test.Op)), "_", " "))
	if test.Op = cmp.Or(otherOps[op], op); test.Vague == "" {
		test.Op = cmp.Or(test.Op, query.Equal)
	}
	given := len(lists.Keep([]bool{!test.Value.IsZero(), len(test.Values) > 0, test.Vague != "", test.Other != nil, test.To != nil}, func(is bool) bool { return is }))
	switch values := valuesOf(*test); {
	case test.Op != "" && !slices.Contains(ops, test.Op):
		return b.unknown(at.key("op"), "an operator", string(test.Op), asStrings(ops))
	case test.Op == query.Missing:
		return given == 0 || b.fault(at, test.Field, `"missing" takes no value; for a field that has one, put the comparison inside not`)
	case given != 1:
		return b.fault(at, test.Field, "a comparison has exactly one of value, values, vague, other and to")
	case len(values) > mostValues:
		return b.fault(at.key("values"), test.Field, "values is over its limit of %d", mostValues)
	case slices.ContainsFunc(values, query.Value.IsZero):
		return b.fault(at.key("values"), test.Field, `null is not a value: test for none with the operator "missing"`)
	case slices.Contains(values, query.Text("")):
		return b.fault(at, test.Field, `an empty text is not a value: test for none with the operator "missing"`)
	case test.Op == query.Between && len(values) != 2:
		return b.fault(at.key("values"), test.Field, "between takes two values")
	case slices.Contains(orderOps, test.Op) && len(values) > 1:
		return b.fault(at.key("values"), test.Field, "%s takes one value", test.Op)
	}
	return true
}

// testable reports whether a column has a value for each of what the scope tests.
func (b *binder) testable(s scope, c *column, at place) bool {
	switch {
	case s.of != nil && len(s.of.GroupBy) > 0:
		return b.ofGroup(s.of, c, at)
	case s.of != nil:
		return c.IsFigure() || b.fault(at, c.Field, "having compares a figure; a condition on the members goes in of.where")
	case c.Figure != "" && len(c.Via) == 0:
		return b.fault(at, string(c.Figure), "a figure with no via is over this one member alone: to test a group's figure, use group_by and having, "+
			"and to compare with a figure of all the members, put a question for it in to")
	}
	return true
}

func (b *binder) comparable(c, other column, op query.Op, at place) bool {
	switch {
	case c.kind == openKind || other.kind == openKind:
		return true
	case c.kind != other.kind:
		return b.fault(at, c.Field, "%s cannot be compared with %s: show the same field on both sides, or the entities on both", c.kind, other.kind)
	case c.kind == bucketKind && c.Bucket != other.Bucket:
		return b.fault(at, c.Field, "a %s is never a %s: give both sides the same bucket", c.Bucket, other.Bucket)
	case c.kind == entityKind && c.end.typ != other.end.typ:
		return b.fault(at, other.end.typ, "an entity of %s is never one of %s: add a via to one side, or compare a field of each", c.end.typ, other.end.typ)
	case c.kind == entityKind && slices.Contains(orderOps, op), c.kind != textKind && slices.Contains(textOps, op):
		return b.fault(at, c.Field, "%s does not apply to %s", op, c.kind)
	}
	return true
}

// against compares a column with the values that are written out.
func (b *binder) against(s scope, c column, test query.Compare, at place) (query.Cond, bool) {
	values := valuesOf(test)
	placeOf := func(i int) place {
		if test.Value.IsZero() {
			return at.item("values", i)
		}
		return at.key("value")
	}
	searches := slices.Contains(textOps, test.Op)
	switch {
	case c.kind == openKind:
		return query.Cond{Compare: &test}, true
	case c.kind == entityKind && (b.binding || s.of != nil || !excludes(test.Op) && test.Op != query.Equal && test.Op != query.In):
		return query.Cond{}, b.faultNear(at.key("field"), values[0].String(), lists.Map(b.ofType(c.end.typ), field.written), "a comparison with a value needs a field")
	case c.kind == entityKind:
		return named(test, values), true
	case searches && c.kind != textKind:
		return query.Cond{}, b.fault(at.key("op"), c.Field, "%s applies to text, and %s is %s", test.Op, c.Field, c.kind)
	case searches:
		return anyOf(lists.Map(values, func(v query.Value) query.Cond { return withValues(test, []query.Value{query.Text(v.String())}) })), true
	case c.kind == dateKind:
		return b.dated(s, c, test, placeOf)
	}
	var typed []query.Value
	whole := true
	for i, value := range values {
		stored, ok := b.value(c, test.Op, value, placeOf(i))
		if whole = whole && ok; test.Op == query.Between {
			typed = append(typed, stored...)
		} else {
			typed = lists.AppendNew(typed, stored...)
		}
	}
	if whole && test.Op == query.Between && c.kind == numberKind {
		slices.SortFunc(typed, compareNumbers)
	}
	return withValues(test, typed), whole
}

func compareNumbers(a, b query.Value) int {
	x, _ := a.Number()
	y, _ := b.Number()
	return cmp.Compare(x, y)
}

// named reads a comparison of entities with texts as their names.
func named(test query.Compare, values []query.Value) query.Cond {
	cond := anyOf(lists.Map(values, func(v query.Value) query.Cond { return query.Cond{Is: &query.Name{Text: v.String()}} }))
	if steps := slices.Clone(test.Via); len(steps) > 0 {
		last := &steps[len(steps)-1]
		last.Where = append(slices.Clip(last.Where), cond)
		cond = has(steps)
	}
	if excludes(test.Op) {
		return not(cond)
	}
	return cond
}

// value returns a value as the column holds it, which for a text may be several spellings.
func (b *binder) value(c column, op query.Op, value query.Value, at place) ([]query.Value, bool) {
	_, isNumber := value.Number()
	switch ordered := op == query.Between || slices.Contains(orderOps, op); {
	case c.kind == bucketKind:
		if !bucketKeys[c.Bucket].MatchString(value.String()) {
			return nil, b.fault(at, value.String(), "the keys of buckets read 2026-03-09, 2026-03, 2026-Q1 and 2026, and %q is not that of a %s", value, c.Bucket)
		}
	case c.kind == numberKind && isNumber:
		return []query.Value{value}, true
	case c.kind == numberKind:
		if !plainNumber.MatchString(strings.TrimSpace(value.String())) {
			return nil, b.fault(at, value.String(), "%s is a number, and %q is not", cmp.Or(c.Field, "the figure"), value)
		}
		n, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(value.String()), ",", ""), 64)
		return []query.Value{query.Number(n)}, err == nil || b.fault(at, value.String(), "%q is too large a number", value)
	case ordered && isNumber && !b.sortsAsNumbers(c.field, value):
		return nil, b.fault(at, value.String(), "%s is text, which does not sort as numbers do", c.Field)
	case !ordered && c.field.Attribute != nil:
		spellings, ok := b.spell(c.field, value.String(), at)
		return lists.Map(spellings, query.Text), ok
	}
	return []query.Value{query.Text(value.String())}, true
}
