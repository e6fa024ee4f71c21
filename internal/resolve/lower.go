package resolve

import (
	"slices"
	"time"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

var releasedOps = map[query.Op]graphdb.Op{
	query.Equal: graphdb.In, query.In: graphdb.In, query.NotEqual: graphdb.NotIn, query.NotIn: graphdb.NotIn, query.Missing: graphdb.Missing,
	query.Below: graphdb.Below, query.AtMost: graphdb.AtMost, query.Above: graphdb.Above, query.AtLeast: graphdb.AtLeast,
}

// lowering writes the pieces of a bound question as those of a [graphdb.Query], which every Graph answers.
// Once it has failed, what it returns means nothing.
type lowering struct {
	*Resolver
	failed bool
}

func (l *lowering) require(holds bool) { l.failed = l.failed || !holds }

// Set returns a bound set as a graphdb.Set, if one can say it.
func (r *Resolver) Set(set query.Set) (graphdb.Set, bool) {
	l := lowering{Resolver: r}
	lowered := l.set(set)
	return lowered, !l.failed
}

// keysOf returns the keys of a condition that only names entities, or nil.
func keysOf(c query.Cond) []string {
	if c.Is != nil {
		_, key := graphdb.SplitID(c.Is.ID)
		return []string{key}
	}
	var keys []string
	for _, alternative := range c.Any {
		if keysOf(alternative) == nil {
			return nil
		}
		keys = lists.AppendNew(keys, keysOf(alternative)...)
	}
	return keys
}

// chain returns a step, and the steps after it for as long as it asks no more of an entity than to lead on.
func chain(step query.Step) []query.Step {
	onward := lists.Keep(step.Where, func(c query.Cond) bool { return !testsEdge(c, step.Relation) })
	if len(onward) != 1 || onward[0].Has == nil || step.Rank != nil {
		return []query.Step{step}
	}
	step.Where = lists.Keep(step.Where, func(c query.Cond) bool { return c.Has == nil })
	return append([]query.Step{step}, chain(*onward[0].Has)...)
}

func (l *lowering) set(set query.Set) graphdb.Set {
	typ := l.schema.Type(set.Type)
	l.require(typ != nil && typ.SnapshotOf == "" && set.Rank == nil)
	lowered := graphdb.Set{Type: set.Type}
	for _, c := range set.Where {
		if !l.failed {
			l.cond(&lowered, c)
		}
	}
	return lowered
}

func (l *lowering) cond(set *graphdb.Set, c query.Cond) {
	switch {
	case keysOf(c) != nil:
		l.require(set.Keys == nil)
		set.Keys = keysOf(c)
	case c.Concept != "":
		set.Concepts = lists.AppendNew(set.Concepts, graphdb.ConceptUse{Name: c.Concept})
	case c.During != nil && set.Period == nil:
		set.Period = &graphdb.Period{Property: c.During.Field, Start: c.During.Start, End: c.During.End, Text: c.During.Text}
	case c.During != nil:
		for _, side := range []graphdb.Filter{{Op: graphdb.AtLeast}, {Op: graphdb.Below}} {
			if moment := map[graphdb.Op]time.Time{graphdb.AtLeast: c.During.Start, graphdb.Below: c.During.End}[side.Op]; !moment.IsZero() {
				set.Filters = append(set.Filters, graphdb.Filter{Property: c.During.Field, Op: side.Op, Values: []graphdb.Value{graphdb.TimeValue(moment)}})
			}
		}
	case c.Has != nil:
		set.Links = append(set.Links, l.link(chain(*c.Has)))
	case c.Compare != nil:
		l.compare(set, *c.Compare)
	case c.Not != nil:
		l.negation(set, *c.Not)
	default:
		l.require(len(c.All) > 0)
		for _, inner := range c.All {
			l.cond(set, inner)
		}
	}
}

func (l *lowering) negation(set *graphdb.Set, c query.Cond) {
	switch test := c.Compare; {
	case keysOf(c) != nil:
		set.Except = append(set.Except, keysOf(c)...)
	case c.Concept != "":
		set.Concepts = append(set.Concepts, graphdb.ConceptUse{Name: c.Concept, Negated: true})
	case c.During != nil && set.Period == nil:
		l.cond(set, c)
		set.Period.Outside = true
	case c.Has != nil:
		link := l.link(chain(*c.Has))
		link.Having = &graphdb.Having{Op: graphdb.AtMost}
		set.Links = append(set.Links, link)
	case test != nil && test.Op == query.Missing && isField(test.Column) && l.fieldAt(set.Type, test.Field).Kind == ontology.Date:
		// Every date is at least the zero time.
		set.Filters = append(set.Filters, graphdb.Filter{Property: test.Field, Op: graphdb.AtLeast, Values: []graphdb.Value{graphdb.TimeValue(time.Time{})}})
	default:
		l.failed = true
	}
}

// isField reports whether a column is no more than a field of the member.
func isField(c query.Column) bool { return c.Field != "" && same(c, query.Column{Field: c.Field}) }

func (l *lowering) compare(set *graphdb.Set, test query.Compare) {
	via := test.Via
	switch test.Via = nil; {
	case len(via) == 0:
		set.Filters = append(set.Filters, l.filters(set.Type, test)...)
	case test.IsFigure():
		link := l.link(via)
		bound, isNumber := test.Value.Number()
		l.require(isNumber && releasedOps[test.Op] != "")
		link.Having = &graphdb.Having{Figure: l.figure(&link.To, test.Column), Op: releasedOps[test.Op], Bound: bound}
		set.Links = append(set.Links, link)
	default:
		// These also hold where the path reaches nothing, and a link does not.
		l.require(!excludes(test.Op) && test.Op != query.Missing)
		via = slices.Clone(via)
		last := &via[len(via)-1]
		last.Where = append(slices.Clip(last.Where), query.Cond{Compare: &test})
		l.cond(set, has(via))
	}
}

// plain returns a field that a graphdb.Query can read: a declared one that holds a single value.
func (l *lowering) plain(typ, name string) field {
	f := l.fieldAt(typ, name)
	if f.Property == "" {
		f.Attribute = &ontology.Attribute{Property: name, Kind: ontology.Text} // Only a concept declares it.
	} else if !f.edge && f.Kind == ontology.Text {
		l.require(l.schema.Type(typ).Attribute(name) != nil)
	}
	l.require(!f.List)
	return f
}

func (l *lowering) filters(typ string, test query.Compare) []graphdb.Filter {
	if l.require(isField(test.Column) && test.Other == nil && test.To == nil && test.Vague == ""); l.failed {
		return nil
	}
	f := l.plain(typ, test.Field)
	values := lists.Map(valuesOf(test), func(value query.Value) graphdb.Value {
		if n, isNumber := value.Number(); isNumber {
			return graphdb.NumberValue(n)
		}
		if moment, err := time.Parse(time.RFC3339Nano, value.String()); err == nil && f.Kind == ontology.Date {
			return graphdb.TimeValue(moment)
		}
		return graphdb.TextValue(value.String())
	})
	l.require(f.Kind != ontology.Text || test.Op != query.Between && !slices.Contains(orderOps, test.Op))
	if test.Op == query.Between {
		return []graphdb.Filter{{Property: f.Property, Op: graphdb.AtLeast, Values: values[:1]}, {Property: f.Property, Op: graphdb.AtMost, Values: values[1:]}}
	}
	l.require(releasedOps[test.Op] != "")
	return []graphdb.Filter{{Property: f.Property, Op: releasedOps[test.Op], Values: values}}
}

// link lowers hops of which only the last has conditions on its entities.
func (l *lowering) link(hops []query.Step) graphdb.Link {
	var link graphdb.Link
	for i, hop := range hops {
		step, members := graphdb.Step{Relation: hop.Relation, Reverse: hop.Reverse}, query.Set{Type: hop.Type, Rank: hop.Rank}
		for _, c := range hop.Where {
			if !testsEdge(c, hop.Relation) {
				members.Where = append(members.Where, c)
			} else if l.require(c.Compare != nil); !l.failed {
				step.Filters = append(step.Filters, l.filters(hop.Type, *c.Compare)...)
			}
		}
		l.require(!l.schema.Relation(hop.Relation).Symmetric && (i == len(hops)-1 || len(members.Where) == 0))
		link.Path, link.To = append(link.Path, step), l.set(members)
	}
	return link
}

// figure lowers a figure over a set, which a measure may narrow.
func (l *lowering) figure(over *graphdb.Set, c query.Column) graphdb.Figure {
	l.require(c.IsFigure() && same(c, query.Column{Figure: c.Figure, Field: c.Field, Measure: c.Measure}))
	figure, property := string(c.Figure), c.Field
	if measure := l.schema.Measure(c.Measure); measure != nil {
		if figure, property = measure.Figure(); measure.Concept != "" {
			over.Concepts = lists.AppendNew(slices.Clip(over.Concepts), graphdb.ConceptUse{Name: measure.Concept})
		}
	}
	if figure == string(query.Count) && property == "" {
		return graphdb.Figure{}
	}
	l.require((figure == string(query.Sum) || figure == string(query.Average)) && !l.failed && !l.plain(over.Type, property).edge)
	return graphdb.Figure{Aggregate: graphdb.Aggregate(figure), Property: property}
}

// metric lowers a column that gives each member a number or a time.
func (l *lowering) metric(typ string, c query.Column) graphdb.Metric {
	if len(c.Via) == 0 {
		l.require(isField(c) && !l.failed && l.plain(typ, c.Field).Kind != ontology.Text)
		return graphdb.Metric{Figure: graphdb.Figure{Property: c.Field}}
	}
	link := l.link(c.Via)
	c.Via = nil
	figure := l.figure(&link.To, c)
	return graphdb.Metric{Path: link.Path, To: link.To, Figure: figure}
}

func (l *lowering) rank(typ string, ranking query.Ranking) *graphdb.Rank {
	if l.require(len(ranking.Order) <= 1 && ranking.Skip == 0 && len(ranking.Per) == 0); len(ranking.Order) != 1 {
		return nil
	}
	key := ranking.Order[0]
	return &graphdb.Rank{Metric: l.metric(typ, key.Column), Ascending: !key.Descending, Top: ranking.Top, Ties: ranking.Ties}
}

func (l *lowering) grouping(typ string, key query.Column) *graphdb.Grouping {
	l.require(same(key, query.Column{Via: key.Via, Field: key.Field, Bucket: key.Bucket}) && !isMember(key))
	grouping := &graphdb.Grouping{Property: key.Field, Bucket: graphdb.Bucket(key.Bucket)}
	if len(key.Via) > 0 {
		link := l.link(key.Via)
		l.require(!slices.ContainsFunc(key.Via, func(step query.Step) bool { return len(step.Where) > 0 }))
		grouping.Path, typ = link.Path, link.To.Type
	}
	l.require(key.Field == "" || !l.failed && !l.plain(typ, key.Field).edge)
	return grouping
}

// Query returns a bound question as a graphdb.Query with no page, if one can say it.
// A ranking of groups is left to the caller.
func (r *Resolver) Query(q query.Question) (graphdb.Query, bool) {
	l := lowering{Resolver: r}
	members := q.Of
	members.Rank = nil
	lowered := graphdb.Query{Set: l.set(members)}
	if l.require(!q.Distinct && q.Skip == 0 && len(q.Per) == 0 && len(q.GroupBy) <= 1); l.failed {
		return lowered, false
	}
	if len(q.GroupBy) == 0 && !SingleRow(q) {
		l.require(q.Of.Rank == nil)
		lowered.Rank = l.rank(members.Type, q.Ranking)
		l.members(&lowered, q)
		return lowered, !l.failed
	}
	if rank := q.Of.Rank; rank != nil {
		// With no top, a graphdb.Rank would still leave out the members that have no value.
		l.require(rank.Top > 0 && q.Show[0].Measure == "")
		lowered.Rank = l.rank(members.Type, *rank)
	}
	l.require(len(q.Show) == 1)
	lowered.Figure = l.figure(&lowered.Set, q.Show[0])
	if len(q.GroupBy) == 1 {
		l.require(len(q.Having) == 0 && (len(q.Order) == 0 && q.Top == 0 || len(q.Order) == 1 && same(q.Order[0].Column, q.Show[0])))
		lowered.Group = l.grouping(members.Type, q.GroupBy[0])
	} else if len(q.Having) > 0 {
		_, simple := testOf(q)
		l.require(simple)
	}
	return lowered, !l.failed
}

// members requires each column to be in a graphdb.Row. The figure of "what is its amount?" is that amount, and not a count
// of one: the average of one value is that value, and unlike a sum it is none when there is none.
func (l *lowering) members(lowered *graphdb.Query, q query.Question) {
	details := l.Details(q.Of.Type)
	for _, c := range q.Show {
		l.require(isMember(c) || isField(c) && slices.Contains(details, c.Field) && !l.plain(q.Of.Type, c.Field).edge || len(q.Order) > 0 && same(c, q.Order[0].Column))
	}
	one := len(q.Order) == 0 && len(lowered.Set.Keys) == 1 || len(q.Order) == 1 && q.Top == 1 && same(q.Show[0], q.Order[0].Column)
	if fields := lists.Keep(q.Show, isField); !l.failed && one && len(fields) == 1 {
		if l.fieldAt(q.Of.Type, fields[0].Field).Kind == ontology.Number {
			lowered.Figure = graphdb.Figure{Aggregate: graphdb.Average, Property: fields[0].Field}
		}
	}
}

// testOf returns the bound of a question whose Having is one comparison of its only figure with a number.
func testOf(q query.Question) (Bound, bool) {
	if len(q.Having) != 1 || q.Having[0].Compare == nil || !SingleRow(q) {
		return Bound{}, false
	}
	test := q.Having[0].Compare
	n, isNumber := test.Value.Number()
	return Bound{Op: releasedOps[test.Op], Value: n}, isNumber && releasedOps[test.Op] != "" && same(test.Column, q.Show[0])
}
