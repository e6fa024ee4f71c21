package cypher

import (
	"fmt"
	"strings"

	"grounder/graphdb/internal/plan"
	"grounder/query"
)

// expr writes an expression so that it can stand beside any operator.
func (b *builder) expr(f frame, e plan.Expr) string {
	switch e := e.(type) {
	case plan.Slot:
		return f[e.Index].name
	case plan.Read:
		return b.usual(b.read(f, e), e.Spellings)
	case plan.Items:
		return "[item IN split(" + b.read(f, e.Read) + ", '" + plan.Separator + "') WHERE trim(item) <> '' | " + b.usual("trim(item)", e.Spellings) + "]"
	case plan.Name:
		return name(f[e.Of.Index].name, e.Of.Type)
	case plan.Key:
		return key(f[e.Of.Index].name, e.Of.Type)
	case plan.Bucket:
		return b.ifTime(b.expr(f, e.Of), strings.ReplaceAll(bucketKeys[e.Unit], "DAY", "date("+b.local()+")"))
	case plan.Difference:
		left, right := b.expr(f, e.Left), b.expr(f, e.Right)
		if e.Left.Kind() == plan.Date {
			return round("(" + instant(left) + " - " + instant(right) + ") / 86400000.0")
		}
		return round(left + " - " + right)
	case plan.Quotient:
		left, right := b.expr(f, e.Left), b.expr(f, e.Right)
		if e.Magnitude {
			right = "abs(" + right + ")"
		}
		return "(toFloat(" + left + ") / nullIf(" + right + ", 0))"
	case plan.Figure:
		if len(e.Where) == 0 && len(e.Path) > 0 {
			return b.figure(e, func() string { return f[e.From.Index].name })
		}
		return b.figure(e, func() string { return b.unwind("[" + b.start(f, e) + "]") })
	case plan.First:
		return b.list(e.Table) + "[0]"
	}
	panic(fmt.Sprintf("no Cypher for a %T", e))
}

var bucketKeys = map[query.Bucket]string{
	query.Day:     "toString(DAY)",
	query.Week:    "toString(date.truncate('week', DAY))",
	query.Month:   "left(toString(DAY), 7)",
	query.Quarter: "left(toString(DAY), 4) + '-Q' + toString(DAY.quarter)",
	query.Year:    "left(toString(DAY), 4)",
}

// ifTime computes something of a time, which it calls "moment", unless that is null: datetime() would fail.
func (*builder) ifTime(moment, then string) string {
	return "[moment IN [" + moment + "] WHERE moment IS NOT NULL | " + then + "][0]"
}

func (b *builder) local() string { return "datetime({datetime: moment, timezone: " + b.zone() + "})" }

// alike writes an expression so that equal values are equal to Cypher, as times in different zones are not.
func (b *builder) alike(f frame, e plan.Expr) string {
	if e.Kind() == plan.Date {
		return b.ifTime(b.expr(f, e), b.local())
	}
	return b.expr(f, e)
}

func round(number string) string { return fmt.Sprintf("round(%s, %d)", number, plan.Decimals) }

// list returns the variable that holds a table's first column.
func (b *builder) list(table *plan.Table) string {
	name, bound := b.listNames[table]
	if bound {
		return name
	}
	values := b.block("COLLECT", func() { b.line("RETURN ", b.expr(b.rows(table).frame, table.Show[0])) })
	name = b.variable("list")
	with := "WITH "
	if b.lists != nil {
		with = "WITH *, "
	}
	b.lists, b.listNames[table] = append(b.lists, with+alias(values, name)), name
	return name
}

// start writes the node or edge that a row starts a figure from, or null if the row does not count.
func (b *builder) start(f frame, figure plan.Figure) string {
	from := f[figure.From.Index].name
	if figure.Edges && len(figure.Path) == 0 {
		from = f[figure.From.Index].edge
	}
	if len(figure.Where) == 0 {
		return from
	}
	return "CASE WHEN " + strings.Join(b.conds(f, figure.Where), " AND ") + " THEN " + from + " END"
}

func (b *builder) unwind(starts string) string {
	from := b.variable("start")
	b.line("UNWIND ", starts, " AS ", from)
	return from
}

// figure writes a figure as a subquery, whose starts bind gives.
func (b *builder) figure(figure plan.Figure, bind func() string) string {
	return b.subquery("COLLECT", func() {
		at, path := bind(), figure.Path
		if last := len(path) - 1; figure.Edges && last >= 0 {
			at = b.cross("MATCH", b.reach(at, path[:last]), path[last], true).edge
			b.line("WITH DISTINCT ", at)
		} else {
			at = b.reach(at, path)
		}
		if list, ok := figure.Of.(plan.Items); ok {
			item := b.variable("item")
			b.line("UNWIND ", b.expr(frame{{at, at}}, list), " AS ", item)
			at, figure.Of = item, plan.Slot{Holds: plan.Text}
		}
		b.line("RETURN ", b.aggregate(at, figure, false))
	}) + "[0]"
}

// aggregate takes a figure over a variable. An average is a rounded sum over
// a count, because the noise of avg() could tip the last decimal.
func (b *builder) aggregate(over string, figure plan.Figure, repeats bool) string {
	if figure.Of == nil && repeats {
		return "count(DISTINCT " + over + ")"
	} else if figure.Of == nil {
		return "count(" + over + ")"
	}
	f := frame{{over, over}}
	if figure.Figure == query.CountDistinct {
		return "count(DISTINCT " + b.alike(f, figure.Of) + ")"
	}
	switch value := b.expr(f, figure.Of); figure.Figure {
	case query.Sum:
		return round("sum(" + value + ")")
	case query.Average:
		return round(round("sum("+value+")") + " / nullIf(count(" + value + "), 0)")
	case query.Median:
		return round("percentileCont(" + value + ", 0.5)")
	default:
		return string(figure.Figure) + "(" + value + ")"
	}
}
