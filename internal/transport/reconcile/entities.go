package reconcile

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/text"
)

const (
	// pageSize is how many entities are suggested at a time.
	pageSize = 10
	// mostScanned bounds the codes that one keystroke reads. The rest are found only whole.
	mostScanned = 50_000
)

// SuggestEntities offers the entity whose id was typed, then those whose name
// begins with what was typed, then the nearest. A type that the domain has narrows them.
func SuggestEntities(ctx context.Context, service *dialog.Service, typed Typed, typ string) (Suggestions, error) {
	grounder, prefix := service.Grounder(), strings.TrimSpace(typed.Prefix)
	if text.Fold(prefix) == "" {
		return typed.page(nil), nil
	}
	o, wanted := grounder.Ontology(), typed.Cursor+pageSize
	lookup := grounding.Query{Text: prefix, Limit: wanted}
	if o.Type(typ) != nil {
		lookup.Types = []string{typ}
	}
	nearest, _, err := service.Match(ctx, []grounding.Query{lookup})
	if err != nil {
		return Suggestions{}, err
	}
	found, err := byID(ctx, grounder, prefix)
	if err == nil && found == nil {
		found, err = byBeginning(ctx, grounder, lookup)
	}
	if err != nil {
		return Suggestions{}, outward(err)
	}
	var topics []Topic
	for _, c := range append(found, nearest[0].Candidates...) {
		if len(topics) < wanted && !slices.ContainsFunc(topics, func(t Topic) bool { return t.ID == c.ID }) {
			topics = append(topics, Topic{ID: c.ID, Name: c.Name, Description: c.ID, Notable: typeOf(o, c.Type)})
		}
	}
	return typed.page(topics), nil
}

func byID(ctx context.Context, grounder *grounding.Grounder, id string) ([]grounding.Candidate, error) {
	typ, key := graphdb.SplitID(id)
	if key == "" || grounder.Ontology().Type(typ) == nil {
		return nil, nil
	}
	entities, err := grounder.Graph().Entities(ctx, typ, []string{key})
	if err != nil || len(entities) == 0 {
		return nil, err
	}
	return []grounding.Candidate{{ID: id, Type: typ, Name: entities[0].Name}}, nil
}

// byBeginning returns the entities with a name or alias that begins with the prefix, the shortest first.
// The index does not hold the codes of a type with no names, so those are read from the graph.
func byBeginning(ctx context.Context, grounder *grounding.Grounder, lookup grounding.Query) ([]grounding.Candidate, error) {
	if len(lookup.Types) == 0 || grounder.Ontology().Type(lookup.Types[0]).Named() {
		return grounder.Complete(grounding.Beginning{Text: lookup.Text, Types: lookup.Types, Limit: lookup.Limit}), nil
	}
	typ, folded := lookup.Types[0], text.Fold(lookup.Text)
	var found []grounding.Candidate
	err := grounder.Graph().Names(ctx, typ, mostScanned, func(entity graphdb.Names) error {
		if strings.HasPrefix(text.Fold(entity.Name), folded) {
			found = append(found, grounding.Candidate{ID: graphdb.ID(typ, entity.Key), Type: typ, Name: entity.Name})
		}
		return nil
	})
	slices.SortFunc(found, func(a, b grounding.Candidate) int {
		return cmp.Or(cmp.Compare(len(a.Name), len(b.Name)), cmp.Compare(a.ID, b.ID))
	})
	return found, err
}
