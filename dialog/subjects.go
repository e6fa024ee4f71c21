package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/ontology"
)

// subjectKeeper keeps the entities under discussion, which "it" and "they" may then mean.
type subjectKeeper struct {
	*report
	ontology *ontology.Ontology
	grounder *grounding.Grounder
	state    *state
	planned  *plannedParts
}

func (s *subjectKeeper) remember(ctx context.Context) error {
	var named []string
	for _, j := range s.state.Task.unfinished(graphJob, namesJob, intentJob) {
		if j.usesNames(s.ontology) && !s.planned.undecided(j) {
			named = lists.AppendNew(named, s.state.Task.entities(j)...)
		}
	}
	for _, typ := range typesOf(named) {
		ids := ofType(named, typ)
		subject := entityFact(subjectFact, typ, ids, s.speaker().Entities().Names(ids), cmp.Or(s.state.Task.Text, s.speaker().Entities().Names(ids)))
		if old, held := s.state.subject(typ); held && old.Value == subject.Value {
			subject.Evidence = old.Evidence
		}
		s.state.remember(subject)
	}
	return s.dropOtherOwners(ctx, named)
}

// dropOtherOwners forgets an older subject when what is named now belongs to another of its type,
// which "that one" would then mean just as well.
func (s *subjectKeeper) dropOtherOwners(ctx context.Context, named []string) error {
	for _, old := range lists.Keep(s.state.Facts, func(f fact) bool { return f.Kind == subjectFact && len(ofType(named, f.Key)) == 0 }) {
		owners, err := s.ownersOf(ctx, named, old.Key)
		if err != nil {
			return err
		}
		if len(owners) > 0 && !slices.ContainsFunc(owners, func(id string) bool { return slices.Contains(old.Entities, id) }) {
			s.state.drop(func(f fact) bool { return f.ID == old.ID })
		}
	}
	return nil
}

// ownersOf returns the entities of a type that the given ones point at.
func (s *subjectKeeper) ownersOf(ctx context.Context, ids []string, typ string) ([]string, error) {
	var owners []string
	for _, relation := range s.ontology.Relations {
		keys := lists.Map(ofType(ids, relation.From), func(id string) string {
			_, key := graphdb.SplitID(id)
			return key
		})
		if relation.To != typ || len(keys) == 0 {
			continue
		}
		found, err := s.grounder.Graph().Neighbours(ctx, relation.From, keys, []graphdb.Step{{Relation: relation.Name}}, mostRemembered)
		if err != nil {
			return nil, err
		}
		for _, entities := range found {
			owners = append(owners, lists.Map(entities, graphdb.Entity.ID)...)
		}
	}
	return owners, nil
}
