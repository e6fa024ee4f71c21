// Package resolve stands between any question and the graph, whoever wrote the
// question. It checks a form, binds its words to paths, entities, instants,
// stored values and bounds, and runs what is bound.
package resolve

import (
	"context"
	"fmt"
	"slices"
	"time"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/query"
)

// mostPlans bounds the combinations that several "both" can make.
const mostPlans = 64

// Resolver resolves the questions of one domain. It is safe for concurrent use.
type Resolver struct {
	schema   *schema.Schema
	grounder *grounding.Grounder
	spreads  spreadCache
}

// New returns the resolver of a grounder's domain.
func New(g *grounding.Grounder) *Resolver {
	return &Resolver{schema: schema.New(g.Ontology()), grounder: g, spreads: newSpreadCache()}
}

// Agreed holds what the user has settled besides names.
type Agreed struct {
	// Bounds are keyed by Vague.Key.
	Bounds map[string]Bound
	// Choices map a Choice.Key to the ID of the chosen option.
	Choices map[string]string
}

// Plan is a question with its words bound. It may be run once no Choice is
// open and every Vague word has its Bound. Until then it takes the first
// option of each Choice, and keeps the vague words that have no bound.
type Plan struct {
	// Asked is the question with its names as they were said, and Question is it bound, as a [graphdb.Tabulator] takes it.
	Asked, Question query.Question
	// Subjects are the ids of the named entities that the plan is about.
	Subjects []string
	// Period is the question's first period, wherever it applies.
	Period *request.Period
	// Test, when set, is what a single figure is compared with: "did they have many?".
	Test *Bound
	// Vague lists every vague word, settled or not.
	Vague []Vague
	// Choices are the open doubts about which relation or attribute is meant.
	Choices []Choice
	// Faults are what could not be bound, and Unused their words. Question is what is left without them.
	Faults query.Faults
	Unused []string
}

// Complete reports whether nothing that the plan's figures depend on is still to be asked.
func (p Plan) Complete() bool {
	return len(p.Choices) == 0 && !slices.ContainsFunc(p.Vague, func(word Vague) bool { return word.Bound == nil && !word.Tested })
}

// runnable returns the question of a complete plan. A figure can be had without a verdict that has no bound yet.
func (p Plan) runnable() query.Question {
	q := p.Question
	if slices.ContainsFunc(p.Vague, func(word Vague) bool { return word.Bound == nil && word.Tested }) {
		q.Having = nil
	}
	return q
}

// Check returns a form as a request, in the ontology's own names and with its periods fixed as they are meant at now.
// It has several readings if a text may mean several values. The error is [query.Faults] or a fault
// of the graph. What hangs on the type of a name is left to [Resolver.Bind].
func (r *Resolver) Check(ctx context.Context, q query.Question, now time.Time) (*request.Request, error) {
	b := &binder{Resolver: r, now: now}
	readings := []request.Reading{{Question: b.question(q, root)}}
	if len(b.unspelt) > 0 {
		var err error
		if readings, err = r.readings(ctx, q, now, b.unspelt); err != nil {
			return nil, err
		}
	} else if len(b.plan.Faults) > 0 {
		return nil, b.plan.Faults
	}
	asked := Request(readings[0].Question)
	for i := range readings {
		readings[i].Names = asked.Parts[0].Readings[0].Names
	}
	asked.Parts[0].Readings, asked.Terms = readings, r.terms(readings[0].Question)
	return asked, nil
}

// Bind turns a reading into plans: one, or one for each entity after "both".
// Each name of the reading must have its Entities. It reads no graph.
func (r *Resolver) Bind(reading request.Reading, names []request.Name, agreed Agreed, now time.Time) ([]Plan, error) {
	if len(reading.Names) != len(reading.Question.Names()) {
		return nil, fmt.Errorf("a reading indexes %d names, and its question has %d", len(reading.Names), len(reading.Question.Names()))
	}
	for _, index := range reading.Names {
		if index >= len(names) || len(names[index].Entities) == 0 {
			return nil, fmt.Errorf("name %d is not resolved", index)
		}
	}
	var plans []Plan
	for _, cast := range casts(reading, names) {
		b := &binder{Resolver: r, now: now, binding: true, agreed: agreed}
		b.plan.Question = b.question(withEntities(reading, cast), root)
		b.plan.Asked = asSaid(reading, names, cast)
		plans = append(plans, b.plan)
	}
	return plans, nil
}

// Fits reports whether the ontology still has all that a stored request refers to.
func (r *Resolver) Fits(asked *request.Request, now time.Time) bool {
	for _, name := range asked.Names {
		types := slices.Concat(name.Types, lists.Map(name.Entities, typeOf))
		for _, clue := range name.Clues {
			types = append(types, lists.Map(clue.Entities, typeOf)...)
			if clue.Type+clue.Relation != "" && !r.Means(request.Meaning{Type: clue.Type, Relation: clue.Relation, Field: clue.Property}) {
				return false
			}
		}
		if slices.ContainsFunc(types, func(typ string) bool { return r.schema.Type(typ) == nil }) {
			return false
		}
	}
	for _, part := range asked.Parts {
		for _, reading := range part.Readings {
			b := &binder{Resolver: r, now: now}
			if b.question(reading.Question, root); b.lacking {
				return false
			}
		}
	}
	return true
}

// Means reports whether the ontology still has what a word was taken to mean.
func (r *Resolver) Means(m request.Meaning) bool {
	relation, typ := r.schema.Relation(m.Relation), r.schema.Type(m.Type)
	switch {
	case m.Concept != "":
		return r.schema.Concept(m.Concept) != nil
	case m.Measure != "":
		return r.schema.Measure(m.Measure) != nil
	case m.Relation != "":
		return relation != nil && (m.Field == "" || relation.Attribute(m.Field) != nil)
	}
	return typ != nil && (m.Field == "" || r.fieldAt(m.Type, m.Field).Property != "")
}

// Related returns the condition that keeps the entities of a type on the shortest path to an entity.
// It reports false if there is no such path, or several.
func (r *Resolver) Related(typ, id string) (query.Cond, bool) {
	paths := r.schema.Shortest(typ, typeOf(id), "")
	if typ == typeOf(id) || len(paths) != 1 {
		return query.Cond{}, false
	}
	return has(along(paths[0], query.Set{Where: []query.Cond{{Is: &query.Name{ID: id}}}})), true
}

func typeOf(id string) string {
	typ, _ := graphdb.SplitID(id)
	return typ
}
