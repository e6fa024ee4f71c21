package ledger

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/policy"
)

// mostShown is how many neighbours by one relation a confirmation names.
const mostShown = 3

// show lists an entity's values and whom it belongs to: what a person checks before saying yes.
func (b *Book) show(ctx context.Context, entity graphdb.Entity) (action.Entity, error) {
	namesake, err := b.tellApart(ctx, entity)
	if err != nil {
		return action.Entity{}, err
	}
	shown := action.Entity{ID: entity.ID(), Name: entity.Name, Namesake: namesake}
	for _, detail := range b.config.Voice.Details(entity, nil) {
		shown.Values = append(shown.Values, action.Value{Type: detail.Type, Relation: detail.Relation, Property: detail.Property, Value: detail.Value})
	}
	for _, relation := range b.config.Ontology.Relations {
		if relation.From != entity.Type {
			continue
		}
		reached, err := b.config.Grounder.Graph().Neighbours(ctx, entity.Type, []string{entity.Key}, []graphdb.Step{{Relation: relation.Name}}, mostShown)
		if err != nil {
			return shown, err
		}
		for _, neighbour := range reached[entity.Key] {
			value := action.Value{Type: relation.To, Relation: relation.Name, Value: neighbour.Name}
			if value.Namesake, err = b.tellApart(ctx, neighbour); err != nil {
				return shown, err
			}
			shown.Values = append(shown.Values, value)
		}
	}
	return shown, nil
}

// mostAlike is how many of a name's best matches are searched for those that have the very same name.
const mostAlike = 50

// tellApart returns what tells an entity from the others of its type and name, as the options of a question would, or nil if there are none.
func (b *Book) tellApart(ctx context.Context, entity graphdb.Entity) (*action.Namesake, error) {
	if !b.config.Ontology.Type(entity.Type).Named() {
		return nil, nil
	}
	found, err := b.config.Grounder.Match(ctx, []grounding.Query{{Text: entity.Name, Types: []string{entity.Type}, Limit: mostAlike}})
	if err != nil {
		return nil, err
	}
	alike := []string{entity.ID()}
	for _, other := range found[0].Candidates {
		if other.Name == entity.Name {
			alike = lists.AppendNew(alike, other.ID)
		}
	}
	if len(alike) == 1 {
		return nil, nil
	}
	inquiry, err := b.config.Grounder.Inquire(ctx, alike[:min(len(alike), policy.MostOptions)], nil)
	own := slices.IndexFunc(inquiry.Options, func(o grounding.Option) bool { return slices.Contains(o.Entities, entity.ID()) })
	if err != nil || own < 0 {
		return nil, err
	}
	option := inquiry.Options[own]
	fitting := lists.Keep(inquiry.Options, func(o grounding.Option) bool {
		return lists.Every(option.Details, func(d grounding.Detail) bool { return slices.Contains(o.Details, d) })
	})
	return &action.Namesake{
		ID: entity.ID(),
		Details: lists.Map(option.Details, func(d grounding.Detail) action.Value {
			return action.Value{Type: d.Type, Relation: d.Relation, Property: d.Property, Value: d.Value}
		}),
		ByKey: len(alike) > policy.MostOptions || len(fitting) > 1 || len(option.Entities) > 1,
	}, nil
}
