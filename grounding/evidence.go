package grounding

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/profile"
	"grounder/grounding/internal/reading"
	"grounder/internal/lang"
	"grounder/policy"
)

// weighCandidates sets the Fit of the contenders and of the bound candidates.
func (g *Grounder) weighCandidates(ctx context.Context, reference Reference, candidates []Candidate) error {
	if len(reference.Clues) == 0 {
		return nil
	}
	var ids []string
	for _, candidate := range candidates {
		if g.limits.Contends(candidate.Score, candidates[0].Score) || slices.Contains(reference.Bound, candidate.ID) {
			ids = append(ids, candidate.ID)
		}
	}
	table, err := profile.Load(ctx, g.ontology, g.graph, ids)
	if err != nil {
		return err
	}
	var fits []policy.Fit
	for _, clue := range reference.Clues {
		weighed, _, err := g.weighClue(ctx, table, clue)
		if err != nil {
			return err
		}
		fits = profile.Both(fits, weighed)
	}
	byID := map[string]policy.Fit{}
	for at, contender := range table.Contenders {
		byID[contender.ID()] = fits[at]
	}
	for at := range candidates {
		candidates[at].Fit = byID[candidates[at].ID]
	}
	return nil
}

// weighClue returns how a clue bears on each contender, and the facets that it speaks of.
func (g *Grounder) weighClue(ctx context.Context, table *profile.Table, clue Clue) ([]policy.Fit, []*profile.Facet, error) {
	weigh := g.weighWords
	if len(clue.Entities) > 0 || clue.Property != "" {
		weigh = weighValues
	}
	fits, facets, err := weigh(ctx, table, clue)
	if err == nil && lang.IsAbbreviation(clue.Text) && clue.Property == "" && !slices.Contains(fits, policy.Fits) && !g.spellsHolder(table, clue) {
		if abbreviated, places := table.WeighAbbreviation(clue.Text); len(places) > 0 {
			fits, facets = abbreviated, places
		}
	}
	if clue.Excludes {
		fits = profile.Invert(fits)
	}
	return fits, facets, err
}

// spellsHolder reports whether a clue is the very name or code of something that the contenders could belong to.
func (g *Grounder) spellsHolder(table *profile.Table, clue Clue) bool {
	return slices.ContainsFunc(table.Facets, func(f *profile.Facet) bool {
		return f.Type != nil && !f.Own() && !f.Incoming() && len(g.names.Exact(clue.Text, []string{f.Type.Name})) > 0
	})
}

// weighWords reads a clue that is only text. What is not plainly understood is no evidence.
func (g *Grounder) weighWords(ctx context.Context, table *profile.Table, clue Clue) ([]policy.Fit, []*profile.Facet, error) {
	if probes, facets := g.codeProbes(table, clue.Text); len(probes) > 0 {
		fits, err := table.Weigh(ctx, probes)
		return fits, facets, err
	}
	read, err := g.reader(table).Read(ctx, clue.Text)
	if err != nil {
		return nil, nil, err
	}
	if read.Fits == nil || read.Doubtful || read.Tentative {
		return slices.Repeat([]policy.Fit{policy.Unknown}, len(table.Contenders)), nil, nil
	}
	return read.Fits, read.Facets, nil
}

// codeProbes asks whether a contender is the entity that has a code. Any other is contradicted, even one with no code.
func (g *Grounder) codeProbes(table *profile.Table, code string) (probes []profile.Probe, facets []*profile.Facet) {
	for _, hit := range g.names.Exact(code, table.Types()) {
		for _, facet := range table.Facets {
			if hit.Way == nameindex.Code && facet.Own() && facet.IsName() && facet.Type.Name == hit.Type {
				probes = append(probes, profile.Probe{Facet: facet, Values: []profile.Value{{Key: graphdb.ID(hit.Type, hit.Key)}}})
				facets = append(facets, facet)
			}
		}
	}
	return probes, facets
}

func weighValues(ctx context.Context, table *profile.Table, clue Clue) ([]policy.Fit, []*profile.Facet, error) {
	var probes []profile.Probe
	var facets []*profile.Facet
	for _, facet := range table.Facets {
		if values := clue.valuesFor(facet); len(values) > 0 {
			probes, facets = append(probes, profile.Probe{Facet: facet, Values: values}), append(facets, facet)
		}
	}
	fits, err := table.Weigh(ctx, probes)
	outgoing := slices.ContainsFunc(facets, func(f *profile.Facet) bool { return !f.Incoming() })
	if err != nil || !outgoing && !slices.Contains(fits, policy.Fits) {
		return fits, facets, err
	}
	// What a contender has, or could be in, is the reading meant. Another, such as a
	// village of the same name, must not leave a contender unknown for having no villages.
	held := slices.DeleteFunc(slices.Clone(probes), func(p profile.Probe) bool {
		return p.Facet.Incoming() && !p.Facet.Cut && !slices.ContainsFunc(p.Values, func(v profile.Value) bool { return p.Facet.Holders(v.Key) > 0 })
	})
	if len(held) < len(probes) {
		facets = slices.DeleteFunc(facets, func(f *profile.Facet) bool {
			return !slices.ContainsFunc(held, func(p profile.Probe) bool { return p.Facet == f })
		})
		fits, err = table.Weigh(ctx, held)
	}
	return fits, facets, err
}

// valuesFor returns what the clue says a facet holds, or nothing if it speaks of something else.
func (c Clue) valuesFor(facet *profile.Facet) []profile.Value {
	if facet.Type == nil || c.Relation != "" && !facet.Through(c.Relation) {
		return nil
	}
	var values []profile.Value
	if facet.IsName() && !facet.Own() {
		for _, id := range c.Entities {
			if typ, _ := graphdb.SplitID(id); typ == facet.Type.Name {
				values = append(values, profile.Value{Key: id})
			}
		}
	}
	if c.Property != "" && c.Property == facet.Property() && (c.Type == "" || c.Type == facet.Type.Name) {
		for _, written := range c.Values {
			values = append(values, facet.Parse(written))
		}
	}
	return values
}

func (g *Grounder) reader(table *profile.Table) reading.Reader {
	return reading.Reader{Ontology: g.ontology, Graph: g.graph, Values: g.Values, Names: g.names, Limits: g.limits, Table: table}
}

// mostHeld is how many values of one facet are shown for one entity in a conflict.
const mostHeld = 3

// Holds returns, for each of the ids that exists, what the graph holds where the
// clues contradict it. An entity that no clue contradicts has no Details.
func (g *Grounder) Holds(ctx context.Context, ids []string, clues []Clue) ([]Option, error) {
	table, err := profile.Load(ctx, g.ontology, g.graph, ids)
	if err != nil {
		return nil, err
	}
	options := listed(table.Contenders)
	for _, clue := range clues {
		fits, facets, err := g.weighClue(ctx, table, clue)
		if err != nil {
			return nil, err
		}
		for at, fit := range fits {
			if fit == policy.Contradicts {
				options[at].addHeld(worthShowing(table, facets), at)
			}
		}
	}
	return options, nil
}

// worthShowing keeps what the contenders belong to, if a clue may speak of that. Their
// own names are shown anyway, so their codes stand in for those.
func worthShowing(table *profile.Table, spoken []*profile.Facet) []*profile.Facet {
	ownName := func(f *profile.Facet) bool { return f.Own() && f.IsName() }
	belongs := slices.ContainsFunc(spoken, func(f *profile.Facet) bool { return !f.Own() && !f.Incoming() })
	shown := slices.DeleteFunc(slices.Clone(spoken), func(f *profile.Facet) bool { return ownName(f) || belongs && f.Incoming() })
	for _, f := range table.Facets {
		if slices.ContainsFunc(spoken, ownName) && f.Attribute != nil && f.Own() && slices.Contains(f.Type.Codes, f.Property()) {
			shown = append(shown, f)
		}
	}
	return shown
}

func (o *Option) addHeld(facets []*profile.Facet, contender int) {
	for _, facet := range facets {
		values := facet.Values[contender]
		for _, value := range values[:min(len(values), mostHeld)] {
			o.add(detailOf(facet, value))
		}
	}
}
