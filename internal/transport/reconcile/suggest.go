package reconcile

import (
	"maps"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// Typed is what a person has begun to type.
type Typed struct {
	Prefix string `query:"prefix" doc:"What has been typed so far." example:"Ac"`
	Cursor int    `query:"cursor" minimum:"0" maximum:"1000" doc:"How many suggestions to skip."`
}

func (t Typed) page(topics []Topic) Suggestions {
	return Suggestions{Result: append([]Topic{}, topics[min(t.Cursor, len(topics)):]...)}
}

// SuggestTypes offers the types whose name or terms hold what was typed.
func SuggestTypes(o *ontology.Ontology, typed Typed) Suggestions {
	return suggest(typeEntries(o), typed)
}

// SuggestProperties offers what may be a pid: attributes, relations and neighbours' types.
func SuggestProperties(o *ontology.Ontology, typed Typed) Suggestions {
	var entries []entry
	for _, a := range attributesOf(o) {
		entries = append(entries, newEntry(a.id(), a.Property, a.Terms, "attribute of "+a.owner))
	}
	for _, r := range o.Relations {
		entries = append(entries, newEntry(r.Name, r.Name, r.Terms, "relation from "+r.From+" to "+r.To))
	}
	for _, t := range o.Types {
		if o.Relation(t.Name) == nil {
			entries = append(entries, newEntry(t.Name, t.Name, t.Terms, "a related "+t.Name))
		}
	}
	return suggest(entries, typed)
}

// entry is something of the ontology, with all the words that find it.
type entry struct {
	Topic
	words []string
}

func newEntry(id, name string, terms ontology.Terms, description string) entry {
	words := slices.Concat(slices.Collect(maps.Values(terms))...)
	return entry{Topic{ID: id, Name: terms.Word("en", name), Description: description}, append(words, id)}
}

func typeEntries(o *ontology.Ontology) []entry {
	var entries []entry
	for _, t := range o.Types {
		entries = append(entries, newEntry(t.Name, t.Name, t.Terms, ""))
	}
	return entries
}

func typeOf(o *ontology.Ontology, name string) []Topic {
	topic := Topic{ID: name, Name: name}
	if t := o.Type(name); t != nil { // a reload may have removed it since the look-up
		topic.Name = t.Terms.Word("en", t.Name)
	}
	return []Topic{topic}
}

func suggest(entries []entry, typed Typed) Suggestions {
	folded := text.Fold(typed.Prefix)
	return typed.page(topicsOf(slices.DeleteFunc(entries, func(e entry) bool {
		return !slices.ContainsFunc(e.words, func(word string) bool { return strings.Contains(text.Fold(word), folded) })
	})))
}

func topicsOf(entries []entry) []Topic {
	topics := make([]Topic, len(entries))
	for i, e := range entries {
		topics[i] = e.Topic
	}
	return topics
}
