package dialog

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/wording"
	"grounder/ontology"
)

const (
	exampleRelations = 3
	exampleIntents   = 2
)

// examples makes a few requests from the domain's own words and names, in each language that it has words in.
func (d *domain) examples(ctx context.Context) (map[string][]string, error) {
	examples := map[string][]string{wording.Korean: {}, wording.English: {}}
	// The last relations of a file tend to be those of its events, which people ask about most.
	relations := newest(lists.Keep(d.ontology.Relations, func(r *ontology.Relation) bool {
		return r.From != r.To && (d.ontology.Type(r.To).Named() || d.ontology.Type(r.From).Named())
	}), exampleRelations)
	slices.Reverse(relations)
	for i, relation := range relations {
		owner, owned, step := relation.To, relation.From, graphdb.Step{Relation: relation.Name, Reverse: true}
		if !d.ontology.Type(owner).Named() {
			owner, owned, step.Reverse = owned, owner, false
		}
		link := graphdb.Link{Path: []graphdb.Step{step}, To: graphdb.Set{Type: owned}}
		owners, err := d.grounder.Graph().Run(ctx, graphdb.Query{Set: graphdb.Set{Type: owner, Links: []graphdb.Link{link}}, Limit: 1})
		if err != nil {
			return nil, err
		}
		for language := range examples {
			if len(owners.Rows) > 0 && d.hasWord(language, owner) && d.hasWord(language, owned) {
				examples[language] = append(examples[language], d.voice.In(language, nil).Guide().Examples(owners.Rows[0].Name, owner, owned)[i])
			}
		}
	}
	for language := range examples {
		if at := slices.IndexFunc(d.ontology.Types, func(t *ontology.Type) bool { return d.hasWord(language, t.Name) }); at >= 0 {
			examples[language] = append(examples[language], d.voice.In(language, nil).Guide().ExampleCount(d.ontology.Types[at].Name))
		}
		for _, intent := range d.ontology.Intents[:min(len(d.ontology.Intents), exampleIntents)] {
			if at := slices.IndexFunc(intent.Examples, func(example string) bool { return act.Language(example) == language }); at >= 0 {
				examples[language] = append(examples[language], intent.Examples[at])
			}
		}
	}
	return examples, nil
}

// hasWord reports whether a type has a term in a language, or a name in it to fall back on.
func (d *domain) hasWord(language, typ string) bool {
	return len(d.ontology.Type(typ).Terms[language]) > 0 || act.Language(typ) == language
}
