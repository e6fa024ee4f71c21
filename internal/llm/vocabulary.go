package llm

import (
	"slices"

	"grounder/internal/schema"
	"grounder/ontology"
)

// The ontology's longer lists are cut, to keep a prompt small.
const (
	mostExamples = 3
	mostValues   = 12
	mostWords    = 3
)

// vocabulary is the ontology's names, with their words in one language. It holds nothing from the graph.
type vocabulary struct {
	Types     []typeEntry     `json:"types"`
	Relations []relationEntry `json:"relations,omitempty"`
}

type entry struct {
	Name  string   `json:"name"`
	Words []string `json:"words,omitempty"`
}

type typeEntry struct {
	entry
	Fields   []fieldEntry `json:"fields,omitempty"`
	Concepts []entry      `json:"concepts,omitempty"`
	Measures []entry      `json:"measures,omitempty"`
	Vague    []string     `json:"vague,omitempty"`
}

type fieldEntry struct {
	entry
	Kind   ontology.AttributeKind `json:"kind"`
	Values []entry                `json:"values,omitempty"`
}

type relationEntry struct {
	entry
	From   string       `json:"from"`
	To     string       `json:"to"`
	Fields []fieldEntry `json:"fields,omitempty"`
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
	v, fields := &vocabulary{}, schema.New(o).Fields
	for _, t := range o.Types {
		described := typeEntry{entry: entryOf(t.Name, t.Terms, language), Fields: fieldEntries(fields(t.Name), language)}
		described.addBusinessWords(o, language)
		v.Types = append(v.Types, described)
	}
	for _, r := range o.Relations {
		v.Relations = append(v.Relations, relationEntry{entryOf(r.Name, r.Terms, language), r.From, r.To, fieldEntries(r.Attributes, language)})
	}
	return v
}

func entryOf(name string, terms ontology.Terms, language string) entry {
	words := slices.DeleteFunc(slices.Clone(terms[language]), func(term string) bool { return term == name })
	return entry{name, words[:min(len(words), mostWords)]}
}

func fieldEntries(attributes []*ontology.Attribute, language string) []fieldEntry {
	var fields []fieldEntry
	for _, a := range attributes {
		field := fieldEntry{entry: entryOf(a.Property, a.Terms, language), Kind: a.Kind}
		for _, value := range a.Values[:min(len(a.Values), mostValues)] {
			field.Values = append(field.Values, entryOf(value.Value, value.Terms, language))
		}
		fields = append(fields, field)
	}
	return fields
}

func (t *typeEntry) addBusinessWords(o *ontology.Ontology, language string) {
	for _, concept := range o.Concepts {
		if concept.Type == t.Name {
			t.Concepts = append(t.Concepts, entryOf(concept.Name, concept.Terms, language))
		}
	}
	for _, threshold := range o.Thresholds {
		if terms := threshold.Terms[language]; threshold.Type == t.Name && len(terms) > 0 {
			t.Vague = append(t.Vague, terms[0])
		}
	}
	for _, measure := range o.Measures {
		if measure.Type == t.Name {
			t.Measures = append(t.Measures, entryOf(measure.Name, measure.Terms, language))
		}
	}
}
