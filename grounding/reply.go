package grounding

import (
	"context"
	"slices"

	"grounder/grounding/internal/profile"
	"grounder/grounding/internal/reading"
	"grounder/policy"
)

// Reply is what a person's answer says of the entities in doubt.
type Reply struct {
	// Left are the contenders that the reply does not rule out, those that it
	// fits first. If it fits exactly one, that one is all that is left.
	Left []string
	// Sure says that Left is one entity, which the reply positively fits.
	Sure bool
	// Understood says that the reply spoke of something of these entities' kind, even if it fits nobody.
	Understood bool
	// Unexplained holds the content words that could not be placed.
	Unexplained []string
	// Abouts names the types and attributes that the reply spoke of.
	Abouts []string
}

// ReadReply reads an answer to the inquiry that was asked about the open ids. A
// hedge, a question or a denial of unclear reach rules nobody out.
func (g *Grounder) ReadReply(ctx context.Context, reply string, open []string, asked Inquiry) (Reply, error) {
	table, err := profile.Load(ctx, g.ontology, g.graph, open)
	if err != nil || len(table.Contenders) == 0 {
		return Reply{}, err
	}
	reader := g.reader(table)
	reader.Asked, reader.Listed = asked.facetIn(table), asked.Listed
	read, err := reader.Read(ctx, reply)
	if err != nil {
		return Reply{}, err
	}
	result := Reply{Understood: read.Fits != nil, Unexplained: read.Unexplained}
	result.Left, result.Sure = survivors(table, read)
	for _, facet := range read.Facets {
		if !slices.Contains(result.Abouts, facet.About()) {
			result.Abouts = append(result.Abouts, facet.About())
		}
	}
	return result, nil
}

// survivors applies the policy's rule for evidence to a reading.
func survivors(table *profile.Table, read reading.Reading) (left []string, sure bool) {
	var fitting, unknown []string
	for at, contender := range table.Contenders {
		switch {
		case read.Fits == nil || read.Doubtful || read.Fits[at] == policy.Unknown:
			unknown = append(unknown, contender.ID())
		case read.Fits[at] == policy.Fits:
			fitting = append(fitting, contender.ID())
		}
	}
	if len(fitting) == 1 {
		return fitting, !read.Tentative
	}
	return append(fitting, unknown...), false
}

// facetIn returns the facet that the inquiry asked about, or nil.
func (i Inquiry) facetIn(table *profile.Table) *profile.Facet {
	for _, option := range i.Options {
		for _, detail := range option.Details {
			at := slices.IndexFunc(table.Facets, func(f *profile.Facet) bool {
				return detail.About == i.About && detail == detailOf(f, profile.Value{Key: detail.Type, Text: detail.Value})
			})
			if at >= 0 {
				return table.Facets[at]
			}
		}
	}
	return nil
}
