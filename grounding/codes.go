package grounding

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"grounder/graphdb"
	"grounder/grounding/internal/codeshape"
	"grounder/grounding/internal/nameindex"
	"grounder/ontology"
)

// codedType is an unnamed type. Its codes are many and change by the second, so
// they are read live, in the spellings that a sample of them suggests.
type codedType struct {
	name   string
	shapes *codeshape.Shapes
}

const codeSample = 20_000

func learnCodes(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph) ([]codedType, error) {
	var coded []codedType
	for _, typ := range o.Types {
		if typ.Named() {
			continue
		}
		var sample []string
		err := graph.Names(ctx, typ.Name, codeSample, func(names graphdb.Names) error {
			sample = append(sample, codesOf(typ, names)...)
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("sampling the codes of %s: %w", typ.Name, err)
		}
		coded = append(coded, codedType{typ.Name, codeshape.Learn(sample)})
	}
	return coded, nil
}

func codesOf(typ *ontology.Type, names graphdb.Names) []string {
	if len(typ.Codes) == 0 {
		return []string{names.Key}
	}
	return names.Codes
}

// codeTypes returns the unnamed types whose codes look like typed. It reads nothing.
func (g *Grounder) codeTypes(typed string) []string {
	var types []string
	for _, coded := range g.codes {
		if coded.shapes.Fit(typed) {
			types = append(types, coded.name)
		}
	}
	return types
}

// sought reports whether a query is worth reading this type for.
func (c codedType) sought(query Query) bool {
	if query.Attribute != "" {
		return false
	}
	if len(query.Types) == 1 || len(query.Types) > 1 && !slices.Contains(query.Types, c.name) {
		return query.Types[0] == c.name
	}
	return strings.ContainsFunc(query.Text, unicode.IsDigit) || c.shapes.Fit(strings.ToUpper(query.Text))
}

// readCodes returns, for each query, the entities of unnamed types that have it as a code.
func (g *Grounder) readCodes(ctx context.Context, queries []Query) ([][]nameindex.Hit, error) {
	for _, query := range queries {
		if err := g.checkTypes(query.Types); err != nil {
			return nil, err
		}
	}
	hits := make([][]nameindex.Hit, len(queries))
	for _, coded := range g.codes {
		if err := g.readCodesOf(ctx, coded, queries, hits); err != nil {
			return nil, fmt.Errorf("looking up codes of %s: %w", coded.name, err)
		}
	}
	return hits, nil
}

// asker is a query that a spelling would answer, exactly or as a near miss.
type asker struct {
	query int
	hit   func(graphdb.Entity, string) nameindex.Hit
}

func (g *Grounder) readCodesOf(ctx context.Context, coded codedType, queries []Query, hits [][]nameindex.Hit) error {
	// One query's spellings must not answer another, or a batch would change a decision.
	askers := map[string][]asker{}
	for i, query := range queries {
		if !coded.sought(query) {
			continue
		}
		for _, spelling := range coded.shapes.Spellings(query.Text) {
			askers[spelling] = append(askers[spelling], asker{i, nameindex.CodeHit})
		}
		if len(query.Types) == 1 { // Bare digits could be anything, unless their type is known.
			for _, code := range coded.shapes.Completions(query.Text) {
				askers[code] = append(askers[code], asker{i, nameindex.SerialHit})
			}
		}
	}
	if len(askers) == 0 {
		return nil
	}
	entities, err := g.graph.ByCode(ctx, coded.name, slices.Sorted(maps.Keys(askers)))
	if err != nil {
		return err
	}
	for _, entity := range entities {
		for _, code := range codesOf(g.ontology.Type(coded.name), entity.Names) {
			for _, asked := range askers[code] {
				hits[asked.query] = withHit(hits[asked.query], asked.hit(entity, code))
			}
		}
	}
	return nil
}

// withHit adds a hit, and keeps only the best of its entity.
func withHit(hits []nameindex.Hit, hit nameindex.Hit) []nameindex.Hit {
	at := slices.IndexFunc(hits, func(h nameindex.Hit) bool { return h.Type == hit.Type && h.Key == hit.Key })
	if at < 0 {
		return append(hits, hit)
	}
	if hit.Score > hits[at].Score {
		hits[at] = hit
	}
	return hits
}
