package dialog

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lists"
)

// dropOtherOwners forgets an older subject when what is named now belongs to another of its type,
// which "that one" would then mean just as well.
func (t *turn) dropOtherOwners(ctx context.Context, named []string) error {
	for _, old := range lists.Keep(t.state.Facts, func(f fact) bool { return f.Kind == subjectFact && len(ofType(named, f.Key)) == 0 }) {
		owners, err := t.ownersOf(ctx, named, old.Key)
		if err != nil {
			return err
		}
		if len(owners) > 0 && !slices.ContainsFunc(owners, func(id string) bool { return slices.Contains(old.Entities, id) }) {
			t.state.drop(func(f fact) bool { return f.ID == old.ID })
		}
	}
	return nil
}

// ownersOf returns the entities of a type that the given ones point at.
func (t *turn) ownersOf(ctx context.Context, ids []string, typ string) ([]string, error) {
	var owners []string
	for _, relation := range t.ontology.Relations {
		keys := lists.Map(ofType(ids, relation.From), func(id string) string {
			_, key := graphdb.SplitID(id)
			return key
		})
		if relation.To != typ || len(keys) == 0 {
			continue
		}
		found, err := t.grounder.Graph().Neighbours(ctx, relation.From, keys, []graphdb.Step{{Relation: relation.Name}}, mostRemembered)
		if err != nil {
			return nil, err
		}
		for _, entities := range found {
			owners = append(owners, lists.Map(entities, graphdb.Entity.ID)...)
		}
	}
	return owners, nil
}
