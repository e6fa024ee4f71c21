package grounding

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/valueindex"
	"grounder/ontology"
	"grounder/policy"
)

// ErrAttribute marks a query whose attribute cannot be looked up. The error's text says why, and is fit for the caller.
var ErrAttribute = errors.New("cannot look up a value")

// attributeOf returns the text attribute that a query names.
func (g *Grounder) attributeOf(query Query) (*ontology.Attribute, error) {
	if len(query.Types) != 1 {
		return nil, fmt.Errorf("%w: the attribute %q needs its type", ErrAttribute, query.Attribute)
	}
	typ := g.ontology.Type(query.Types[0])
	var texts []string
	for _, attribute := range typ.Attributes {
		if !holdsText(attribute) {
			continue
		}
		if attribute.Property == query.Attribute {
			return attribute, nil
		}
		texts = append(texts, attribute.Property)
	}
	return nil, fmt.Errorf("%w: %s has no text attribute %q; it has: %s", ErrAttribute, typ.Name, query.Attribute, cmp.Or(strings.Join(texts, ", "), "none"))
}

// matchValues decides the queries that name an attribute. It takes one attribute at a time, so that a batch keeps to the memory limit.
func (g *Grounder) matchValues(ctx context.Context, queries []Query, mentions []Mention) error {
	var attributes []*ontology.Attribute
	asked := map[*ontology.Attribute][]int{}
	for i, query := range queries {
		if query.Attribute == "" {
			continue
		}
		attribute, err := g.attributeOf(query)
		if err != nil {
			return fmt.Errorf("queries[%d]: %w", i, err)
		}
		if asked[attribute] = append(asked[attribute], i); len(asked[attribute]) == 1 {
			attributes = append(attributes, attribute)
		}
	}
	for _, attribute := range attributes {
		places := asked[attribute]
		f, _ := g.textField(queries[places[0]].Types[0], attribute.Property)
		index, err := g.nameIndex(ctx, f)
		if err != nil {
			return fmt.Errorf("queries[%d]: %w", places[0], err)
		}
		if err := onEveryCore(ctx, len(places), func(i int) { mentions[places[i]] = g.matchValue(index, queries[places[i]]) }); err != nil {
			return err
		}
	}
	return nil
}

func (g *Grounder) matchValue(index *valueindex.Names, query Query) Mention {
	typ := g.ontology.Type(query.Types[0])
	hits := index.Search(query.Text, nameindex.Cut{Limits: g.limits, Fill: max(cmp.Or(query.Limit, defaultLimit), 2)})
	candidates := make([]Candidate, len(hits))
	for i, hit := range hits {
		candidates[i] = Candidate{
			ID: graphdb.ID(typ.Name+"."+query.Attribute, hit.Spellings[0]), Type: typ.Name, Name: hit.Spellings[0],
			Score: hit.Score, Valid: g.limits.Valid(hit.Score, hits[0].Score), Matched: hit.Matched,
		}
		for _, part := range hit.Parts {
			candidates[i].Parts = append(candidates[i].Parts, ScorePart(part))
		}
	}
	mention := g.verdictOn(query.Text, candidates, nil, query.Limit)
	if mention.Decision == policy.Resolve {
		chosen := hits[slices.IndexFunc(candidates, func(c Candidate) bool { return c.ID == mention.Entity })]
		for _, spelling := range chosen.Spellings {
			mention.Spellings = append(mention.Spellings, g.Stored(typ.Name, query.Attribute, spelling)...)
		}
		mention.Entity, mention.Binding = "", &Binding{Label: typ.Labels[0], Property: query.Attribute, Value: mention.Spellings[0]}
	}
	return mention
}
