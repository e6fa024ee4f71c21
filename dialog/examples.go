package dialog

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/wording"
	"grounder/ontology"
)

const (
	exampleRelations = 3
	exampleIntents   = 2
)

// examples makes a few requests from the domain's own words and names, in each language.
func (d *domain) examples(ctx context.Context) (map[string][]string, error) {
	examples := map[string][]string{wording.Korean: {}, wording.English: {}}
	// The last relations of a file tend to be those of its events, which people ask about most.
	relations := newest(kept(d.ontology.Relations, func(r *ontology.Relation) bool {
		return r.From != r.To && d.ontology.Type(r.To).Named()
	}), exampleRelations)
	slices.Reverse(relations)
	for i, relation := range relations {
		link := graphdb.Link{Path: []graphdb.Step{{Relation: relation.Name, Reverse: true}}, To: graphdb.Set{Type: relation.From}}
		owners, err := d.grounder.Graph().Run(ctx, graphdb.Query{Set: graphdb.Set{Type: relation.To, Links: []graphdb.Link{link}}, Limit: 1})
		if err != nil {
			return nil, err
		}
		for _, owner := range owners.Rows {
			for language := range examples {
				examples[language] = append(examples[language], d.voice.In(language, nil).Examples(owner.Name, relation.To, relation.From)[i])
			}
		}
	}
	for language := range examples {
		if len(d.ontology.Types) > 0 {
			examples[language] = append(examples[language], d.voice.In(language, nil).ExampleCount(d.ontology.Types[0].Name))
		}
		for _, intent := range d.ontology.Intents[:min(len(d.ontology.Intents), exampleIntents)] {
			if at := slices.IndexFunc(intent.Examples, func(example string) bool { return lang.Detect(example) == language }); at >= 0 {
				examples[language] = append(examples[language], intent.Examples[at])
			}
		}
	}
	return examples, nil
}
