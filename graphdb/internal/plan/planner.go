package plan

import (
	"fmt"
	"slices"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/query"
)

// Planner checks questions against one ontology. It is safe for concurrent use.
type Planner struct {
	ontology   *ontology.Ontology
	types      map[string]Set
	relations  map[string]Hop
	edgeFields map[string]Fields
	spellings  map[ownedField]*Spellings
}

// New returns a planner for an ontology. StoredAsList, unless nil, reports the
// properties that the graph holds as lists, whatever the ontology says.
func New(o *ontology.Ontology, storedAsList func(Owner, Field) bool) *Planner {
	p := &Planner{ontology: o, types: map[string]Set{}, relations: map[string]Hop{}, edgeFields: map[string]Fields{}}
	noticed := func(owner Owner, fields Fields) Fields {
		for i, field := range fields {
			if storedAsList != nil && field.Kind == ontology.Text && !field.Naming && storedAsList(owner, field) {
				fields[i].List, fields[i].Several = true, true
			}
		}
		return fields
	}
	for _, t := range o.Types {
		owner := Owner{Type: t.Name}
		fields := noticed(owner, TypeFields(o, t))
		p.types[t.Name] = Set{Type: t, Fields: fields, Where: p.allowed(owner, fields, t.Where)}
	}
	for _, r := range o.Relations {
		owner := Owner{Relation: r.Name}
		fields := noticed(owner, RelationFields(o, r))
		p.edgeFields[r.Name] = fields
		p.relations[r.Name] = Hop{Relation: r, Where: p.allowed(owner, fields, r.Where), To: p.types[r.To]}
	}
	return p
}

// truthSpellings are the ways that spreadsheets and scripts save a boolean.
var truthSpellings = map[string][]string{
	"true":  {"True", "TRUE"},
	"false": {"False", "FALSE"},
}

// allowed turns a "where" into conditions. A blank among the allowed values
// allows a missing property; one of the wrong kind allows nothing.
func (p *Planner) allowed(owner Owner, fields Fields, where ontology.Where) []Cond {
	var conds []Cond
	for _, allowed := range where {
		field, _ := fields.Find(allowed.Property)
		read := Read{Owner: owner, Field: field}
		test := Test{Left: each(read), Op: query.In}
		for _, written := range allowed.Values {
			for _, spelling := range append([]string{written}, truthSpellings[written]...) {
				if value, ok := p.convert(spelling, read.Kind()); ok && spelling != "" {
					test.Values = append(test.Values, value)
				}
			}
		}
		if slices.Contains(allowed.Values, "") {
			conds = append(conds, Any{test, Test{Left: read, Op: query.Missing}})
		} else {
			conds = append(conds, test)
		}
	}
	return conds
}

// each gives the values of a list one by one, and leaves any other expression as it is.
func each(e Expr) Expr {
	if read, ok := e.(Read); ok && read.Field.Several {
		return Items{read}
	}
	return e
}

// All returns the set of every entity of a type.
func (p *Planner) All(typ string) (Set, error) {
	set, ok := p.types[typ]
	if !ok {
		return Set{}, fmt.Errorf("no type is named %q", typ)
	}
	return set, nil
}

// Keyed returns the set of a type's entities that have one of the keys.
func (p *Planner) Keyed(typ string, keys []string) (Set, error) {
	set, err := p.All(typ)
	return set.With(Keys{set.Type, keys}), err
}

// Earlier returns the types that the ontology lists before t, which name a node that fits both.
func (p *Planner) Earlier(t *ontology.Type) []Set {
	var sets []Set
	for _, other := range p.ontology.Types[:slices.Index(p.ontology.Types, t)] {
		sets = append(sets, p.types[other.Name])
	}
	return sets
}

// Values returns the table of the distinct values of a text attribute, for [graphdb.Graph.Values].
func (p *Planner) Values(owner, property string) (*Table, error) {
	return lower(p, func(l *lowering) *Table {
		set, isType := p.types[owner]
		hop, isRelation := p.relations[owner]
		fields, table := set.Fields, &Table{From: set, Width: 3}
		read := Read{Owner: Owner{Type: owner}}
		if isRelation && !isType {
			fields, table.From = p.edgeFields[owner], p.types[hop.Relation.From]
			read = Read{At: 1, Owner: Owner{Relation: owner}}
			table.Stages = []Stage{&Join{From: member(table.From.Type), Into: Slot{1, Entity, hop.To.Type}, Hop: hop, Edges: true}}
		}
		read.Field, _ = fields.Find(property)
		l.require(read.Field.Shown, "%q has no attribute %q", owner, property)
		l.require(read.Kind() == Text, "%s.%s is not text", owner, property)
		value := Slot{Index: 2, Holds: Text}
		var fill Stage = Let{read, value}
		if read.Field.Several {
			fill = Spread{Items{read}, value}
		}
		table.Stages = append(table.Stages, fill, &Group{Keys: []Slot{value}}, Filter{[]Cond{present(value)}})
		table.Show = []Expr{value}
		return table
	})
}

// Table checks a bound question and a page of it.
func (p *Planner) Table(question query.Question, page graphdb.Page) (*Table, error) {
	return lower(p, func(l *lowering) *Table {
		l.require(page.Limit >= 0 && page.Offset >= 0, "a page's limit and offset cannot be negative")
		return l.datedTable(question)
	})
}

// lowering turns one question into a plan. A fault unwinds it, as in a
// recursive parser, since nothing can be made of the rest.
type lowering struct {
	*Planner
	// snapshots is the first set that was cut down to its latest rows.
	snapshots *Set
}

type refusal struct{ error }

func (*lowering) require(holds bool, format string, arguments ...any) {
	if !holds {
		panic(refusal{fmt.Errorf(format, arguments...)})
	}
}

func lower[T any](p *Planner, work func(*lowering) T) (result T, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	return work(&lowering{Planner: p}), nil
}
