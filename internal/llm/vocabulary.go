package llm

import "grounder/ontology"

// The ontology's longer lists are cut, to keep a prompt small.
const (
	mostExamples = 3
	mostValues   = 12
)

// vocabulary is the ontology's words in one language. It holds nothing from the graph.
type vocabulary struct {
	Types     []typeWords `json:"types"`
	Relations []relation  `json:"relations,omitempty"`
}

type typeWords struct {
	Word       string      `json:"word"`
	Attributes []attribute `json:"attributes,omitempty"`
	Filters    []string    `json:"filters,omitempty"`
	Measures   []string    `json:"measures,omitempty"`
}

type attribute struct {
	Word   string   `json:"word"`
	Values []string `json:"values,omitempty"`
}

type relation struct {
	From string `json:"from"`
	Word string `json:"word"`
	To   string `json:"to"`
}

type intent struct {
	Name     string   `json:"name"`
	Terms    []string `json:"terms,omitempty"`
	Examples []string `json:"examples,omitempty"`
}

func intentsOf(o *ontology.Ontology, language string) []intent {
	var intents []intent
	for _, declared := range o.Intents {
		intents = append(intents, intent{declared.Name, declared.Terms[language], spread(declared.Examples, mostExamples)})
	}
	return intents
}

// spread picks evenly from a list, which may hold one language after another.
func spread(all []string, most int) []string {
	if len(all) <= most {
		return all
	}
	picked := make([]string, most)
	for i := range picked {
		picked[i] = all[i*(len(all)-1)/(most-1)]
	}
	return picked
}

func vocabularyOf(o *ontology.Ontology, language string) *vocabulary {
	v, word := &vocabulary{}, map[string]string{}
	for _, t := range o.Types {
		words := wordsOfType(o, t, language)
		v.Types, word[t.Name] = append(v.Types, words), words.Word
	}
	for _, r := range o.Relations {
		v.Relations = append(v.Relations, relation{word[r.From], r.Terms.Word(language, r.Name), word[r.To]})
	}
	return v
}

func wordsOfType(o *ontology.Ontology, t *ontology.Type, language string) typeWords {
	words := typeWords{Word: t.Terms.Word(language, t.Name)}
	for _, a := range t.Attributes {
		described := attribute{Word: a.Terms.Word(language, a.Property)}
		for _, value := range a.Values[:min(len(a.Values), mostValues)] {
			described.Values = append(described.Values, value.Terms.Word(language, value.Value))
		}
		words.Attributes = append(words.Attributes, described)
	}
	for _, concept := range o.Concepts {
		if concept.Type == t.Name {
			words.Filters = append(words.Filters, concept.Terms.Word(language, concept.Name))
		}
	}
	for _, threshold := range o.Thresholds {
		if terms := threshold.Terms[language]; threshold.Type == t.Name && len(terms) > 0 {
			words.Filters = append(words.Filters, terms[0])
		}
	}
	for _, measure := range o.Measures {
		if measure.Type == t.Name {
			words.Measures = append(words.Measures, measure.Terms.Word(language, measure.Name))
		}
	}
	return words
}
