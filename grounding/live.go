package grounding

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/internal/text"
	"grounder/policy"
)

// withNewcomers adds the entities that have had exactly the typed name only since the index was built,
// unless a candidate has it already. Otherwise a new entity's name would resolve to its near twin.
func (g *Grounder) withNewcomers(ctx context.Context, reference Reference, candidates []Candidate) ([]Candidate, error) {
	typed := text.Fold(reference.Text)
	if slices.ContainsFunc(candidates, func(c Candidate) bool { return c.Score == policy.Certain && text.Fold(c.Matched) == typed }) {
		return candidates, nil
	}
	hits, err := g.readNames(ctx, reference)
	if err != nil || len(hits) == 0 {
		return candidates, err
	}
	var exact []Candidate
	for i := range hits {
		exact = append(exact, candidateOf(&hits[i], true))
	}
	others := slices.DeleteFunc(candidates, func(c Candidate) bool {
		return slices.ContainsFunc(exact, func(e Candidate) bool { return e.ID == c.ID })
	})
	g.belowFloor(others, "closer_name")
	for i := range others {
		others[i].Valid = false
	}
	return append(exact, others...), nil
}

// readNames looks a name up in the live graph, as it was typed and in the usual cases.
func (g *Grounder) readNames(ctx context.Context, reference Reference) ([]nameindex.Hit, error) {
	seeker, seeks := g.graph.(graphdb.NameSeeker)
	if !seeks {
		return nil, nil
	}
	typed := text.Compose(strings.Join(strings.Fields(reference.Text), " "))
	spellings := []string{reference.Text, typed, strings.ToLower(typed), strings.ToUpper(typed), cases.Title(language.Und).String(typed)}
	slices.Sort(spellings)
	spellings = slices.Compact(spellings)
	var hits []nameindex.Hit
	for _, typ := range g.ontology.Types {
		if !typ.Named() || len(reference.Types) > 0 && !slices.Contains(reference.Types, typ.Name) {
			continue
		}
		entities, err := seeker.ByName(ctx, typ.Name, spellings)
		if err != nil {
			return nil, fmt.Errorf("looking up a name of %s: %w", typ.Name, err)
		}
		for _, entity := range entities {
			// The index has weighed those that it knows by this name, and may have had reason to doubt them.
			if reference.allows(entity.ID()) && !g.names.Holds(entity.Type, entity.Key, entity.Name) {
				hits = append(hits, nameindex.NameHit(entity))
			}
		}
	}
	slices.SortFunc(hits, nameindex.CompareHits)
	return oneForEachNode(hits), nil
}
