package reader

import (
	"context"
	"fmt"

	"grounder/graphdb"
	"grounder/grounding"
)

// leadingToSeveral asks the graph about each relation that names neither a column nor a file, as those of a database do.
func leadingToSeveral(ctx context.Context, g *grounding.Grounder) ([]string, error) {
	var several []string
	for _, relation := range g.Ontology().Relations {
		if relation.File != "" || relation.Column != "" {
			continue
		}
		link := graphdb.Link{Path: []graphdb.Step{{Relation: relation.Name}}, To: graphdb.Set{Type: relation.To}, Having: &graphdb.Having{Op: graphdb.Above, Bound: 1}}
		found, err := g.Graph().Run(ctx, graphdb.Query{Set: graphdb.Set{Type: relation.From, Links: []graphdb.Link{link}}})
		if err != nil {
			return nil, fmt.Errorf("reading the relation %s: %w", relation.Name, err)
		}
		if found.Count > 0 {
			several = append(several, relation.Name)
		}
	}
	return several, nil
}
