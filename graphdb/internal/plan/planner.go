package plan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"grounder/graphdb"
	"grounder/ontology"
)

// Planner checks queries against one ontology. It is safe for concurrent use.
type Planner struct {
	ontology   *ontology.Ontology
	types      map[string]Set
	relations  map[string]Hop
	edgeFields map[string]Fields
}

// New returns a planner for an ontology.
func New(o *ontology.Ontology) *Planner {
	p := &Planner{ontology: o, types: map[string]Set{}, relations: map[string]Hop{}, edgeFields: map[string]Fields{}}
	for _, t := range o.Types {
		fields := TypeFields(o, t)
		p.types[t.Name] = Set{Type: t, Fields: fields, Clauses: p.where(fields, t.Where, false)}
	}
	for _, r := range o.Relations {
		fields := RelationFields(o, r)
		p.edgeFields[r.Name] = fields
		p.relations[r.Name] = Hop{Relation: r, Clauses: p.where(fields, r.Where, false)}
	}
	return p
}

// All returns the set of every entity of a type.
func (p *Planner) All(typ string) (Set, error) {
	set, ok := p.types[typ]
	if !ok {
		return Set{}, fmt.Errorf("no type is named %q", typ)
	}
	return set, nil
}

// Earlier returns the types that the ontology lists before t, which name a node that fits both.
func (p *Planner) Earlier(t *ontology.Type) []Set {
	var sets []Set
	for _, other := range p.ontology.Types[:slices.Index(p.ontology.Types, t)] {
		sets = append(sets, p.types[other.Name])
	}
	return sets
}

// Query checks a query.
func (p *Planner) Query(query graphdb.Query) (Query, error) {
	set, err := p.Set(query.Set)
	if err != nil {
		return Query{}, err
	}
	if query.Limit < 0 || query.Offset < 0 {
		return Query{}, errors.New("a page's limit and offset cannot be negative")
	}
	checked := Query{Set: set, Limit: query.Limit, Offset: query.Offset}
	if checked.Figure, err = figure(set, query.Figure); err != nil {
		return Query{}, err
	}
	if rank := query.Rank; rank != nil {
		checked.Rank = &Rank{Ascending: rank.Ascending, Ties: rank.Ties, Top: rank.Top}
		if checked.Rank.Metric, err = p.Metric(set, rank.Metric); err != nil {
			return Query{}, err
		}
	}
	if query.Group != nil {
		checked.Group, err = p.grouping(set, *query.Group)
	}
	return checked, err
}

// Set checks a set.
func (p *Planner) Set(asked graphdb.Set) (Set, error) {
	set, err := p.All(asked.Type)
	if err != nil {
		return Set{}, err
	}
	set.Keys, set.Except = asked.Keys, asked.Except
	clauses, err := p.clauses(set, asked)
	if err != nil {
		return Set{}, fmt.Errorf("%s: %w", asked.Type, err)
	}
	set.Clauses = slices.Concat(set.Clauses, clauses)
	for _, link := range asked.Links {
		checked, err := p.link(set, link)
		if err != nil {
			return Set{}, err
		}
		set.Links = append(set.Links, checked)
	}
	return set, nil
}

func (p *Planner) link(from Set, link graphdb.Link) (Link, error) {
	path, err := p.Path(from, link.Path, link.To)
	if err != nil || link.Having == nil {
		return Link{Path: path}, err
	}
	having := Having{Op: link.Having.Op, Bound: link.Having.Bound}
	if err := checkOp(having.Op); err != nil {
		return Link{}, err
	}
	having.Figure, err = figure(path.End(), link.Having.Figure)
	return Link{Path: path, Having: &having}, err
}

// Path checks steps that lead from one set to another, whose type may be left out.
func (p *Planner) Path(from Set, steps []graphdb.Step, to graphdb.Set) (Path, error) {
	if len(steps) == 0 {
		return nil, errors.New("a path needs at least one step")
	}
	path := make(Path, len(steps))
	at := from.Type.Name
	var err error
	for i, step := range steps {
		if path[i], err = p.hop(at, step); err != nil {
			return nil, err
		}
		at = path[i].To.Type.Name
	}
	if to.Type = cmp.Or(to.Type, at); to.Type != at {
		return nil, fmt.Errorf("the path ends at %s, not at %s", at, to.Type)
	}
	path[len(path)-1].To, err = p.Set(to)
	return path, err
}

func (p *Planner) hop(at string, step graphdb.Step) (Hop, error) {
	hop, ok := p.relations[step.Relation]
	if !ok {
		return Hop{}, fmt.Errorf("no relation is named %q", step.Relation)
	}
	from, to := hop.Relation.From, hop.Relation.To
	if step.Reverse {
		from, to = to, from
	}
	if from != at {
		return Hop{}, fmt.Errorf("this step along %s starts at %s, not at %s", step.Relation, from, at)
	}
	filters, err := p.filters(p.edgeFields[step.Relation], step.Filters)
	if err != nil {
		return Hop{}, fmt.Errorf("%s: %w", step.Relation, err)
	}
	hop.Reverse, hop.Clauses, hop.To = step.Reverse, slices.Concat(hop.Clauses, filters), p.types[to]
	return hop, nil
}

// Metric checks a metric of a set's members.
func (p *Planner) Metric(of Set, metric graphdb.Metric) (checked Metric, err error) {
	if len(metric.Path) == 0 {
		field, ok := of.Fields.Find(metric.Figure.Property)
		if !ok || field.Kind == ontology.Text {
			return Metric{}, fmt.Errorf("%s has no number or time %q", of.Type.Name, metric.Figure.Property)
		}
		return Metric{Figure: Figure{Field: field}}, nil
	}
	if checked.Path, err = p.Path(of, metric.Path, metric.To); err != nil {
		return Metric{}, err
	}
	checked.Figure, err = figure(checked.Path.End(), metric.Figure)
	return checked, err
}

// Distribution checks the arguments of [graphdb.Graph.Distribution].
func (p *Planner) Distribution(asked graphdb.Set, metric graphdb.Metric) (Set, Metric, error) {
	set, err := p.Set(asked)
	if err != nil {
		return Set{}, Metric{}, err
	}
	checked, err := p.Metric(set, metric)
	if err == nil && checked.Figure.Field.Kind == ontology.Date {
		err = fmt.Errorf("%s is a time, and a distribution needs numbers", metric.Figure.Property)
	}
	return set, checked, err
}

// Attribute is a text attribute of a set's members or, with a hop, of the edges that leave them.
type Attribute struct {
	Set   Set
	Hop   *Hop
	Field Field
}

// Attribute checks the arguments of [graphdb.Graph.Values].
func (p *Planner) Attribute(owner, property string) (Attribute, error) {
	attribute := Attribute{Set: p.types[owner]}
	fields := attribute.Set.Fields
	if hop, ok := p.relations[owner]; ok && attribute.Set.Type == nil {
		hop.To = p.types[hop.Relation.To]
		attribute.Set, attribute.Hop, fields = p.types[hop.Relation.From], &hop, p.edgeFields[owner]
	}
	attribute.Field, _ = fields.Find(property)
	if !attribute.Field.Shown {
		return Attribute{}, fmt.Errorf("%q has no attribute %q", owner, property)
	}
	if attribute.Field.Kind != ontology.Text {
		return Attribute{}, fmt.Errorf("%s.%s is not text", owner, property)
	}
	return attribute, nil
}

func figure(over Set, asked graphdb.Figure) (Figure, error) {
	switch asked.Aggregate {
	case graphdb.Count:
		return Figure{}, nil
	case graphdb.Sum, graphdb.Average:
		field, _ := over.Fields.Find(asked.Property)
		if field.Kind != ontology.Number {
			return Figure{}, fmt.Errorf("%s has no number attribute %q", over.Type.Name, asked.Property)
		}
		return Figure{Aggregate: asked.Aggregate, Field: field}, nil
	}
	return Figure{}, fmt.Errorf("no aggregate is named %q", asked.Aggregate)
}

var buckets = []graphdb.Bucket{graphdb.Day, graphdb.Week, graphdb.Month, graphdb.Quarter, graphdb.Year}

func (p *Planner) grouping(of Set, asked graphdb.Grouping) (*Grouping, error) {
	grouping := &Grouping{Bucket: asked.Bucket}
	if len(asked.Path) > 0 {
		path, err := p.Path(of, asked.Path, graphdb.Set{})
		if err != nil {
			return nil, err
		}
		grouping.Path, of = path, path.End()
		if asked.Property == "" && asked.Bucket == "" {
			return grouping, nil
		}
	}
	if asked.Bucket != "" {
		asked.Property = cmp.Or(asked.Property, of.Type.Time)
	}
	field, ok := of.Fields.Find(asked.Property)
	if field.Kind == ontology.Date {
		grouping.Bucket = cmp.Or(asked.Bucket, graphdb.Day)
	}
	switch {
	case !ok:
		return nil, fmt.Errorf("%s has no property %q to group by", of.Type.Name, asked.Property)
	case grouping.Bucket != "" && (field.Kind != ontology.Date || !slices.Contains(buckets, grouping.Bucket)):
		return nil, fmt.Errorf("%s.%s cannot be grouped by %q", of.Type.Name, field.Name, asked.Bucket)
	}
	grouping.Field = &field
	return grouping, nil
}
