package act

import (
	"maps"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
)

// vocabulary is the domain's own words.
type vocabulary struct {
	ontology   intent.Catalog
	classifier classifier
}

// wordsOf lists terms in every language, with their plurals.
func wordsOf(terms ontology.Terms) []string {
	var words []string
	for _, language := range slices.Sorted(maps.Keys(terms)) {
		for _, word := range terms[language] {
			words = append(words, word, lang.Plural(word))
		}
	}
	return words
}

func wordsOfChoice(choice ontology.ValueTerms) []string {
	return append(wordsOf(choice.Terms), strings.ReplaceAll(choice.Value, "_", " "))
}

func typesOf(ids ...string) []string {
	var types []string
	for _, id := range ids {
		if typ, _ := graphdb.SplitID(id); !slices.Contains(types, typ) {
			types = append(types, typ)
		}
	}
	return types
}

// typeWords returns the words for the types of some entities.
func (v vocabulary) typeWords(ids ...string) []string {
	var words []string
	for _, name := range typesOf(ids...) {
		if typ := v.ontology.Type(name); typ != nil {
			words = append(words, wordsOf(typ.Terms)...)
		}
	}
	return words
}

// actionTerms returns the terms of the intents that lead to an action.
func (v vocabulary) actionTerms(a *action.Action) []string {
	var words []string
	for _, declared := range v.ontology.Intents {
		if declared.Action == a.Name {
			words = append(words, wordsOf(declared.Terms)...)
		}
	}
	return words
}

// ownWords returns the words for an action, its arguments and the types of those.
func (v vocabulary) ownWords(a *action.Action) []string {
	words := v.actionTerms(a)
	for _, entity := range a.Shown {
		words = append(append(words, entity.Name), v.typeWords(entity.ID)...)
	}
	return words
}

// leadsTo reports whether an intent proposes an action.
func (v vocabulary) leadsTo(intent string, a *action.Action) bool {
	declared := v.ontology.ActionOf(intent)
	return declared != nil && declared.Name == a.Name
}

func (v vocabulary) fields(intent string) []ontology.Field {
	if declared := v.ontology.ActionOf(intent); declared != nil {
		return declared.Fields
	}
	return nil
}

// isSaid reports whether a name is one that the user has just given.
func isSaid(name request.Name) bool { return !name.Carried && !name.Unknown }

// placesOf returns where a sentence holds the names.
func placesOf(sentence string, names ...request.Name) []lang.Span {
	var texts []string
	for _, name := range lists.Keep(names, isSaid) {
		texts = append(texts, Normal(name.Text))
	}
	return talk.Places(sentence, texts...)
}

// marks finds in a sentence the wanted terms of some intents, the names, and the domain's words that may go with them.
func (v vocabulary) marks(sentence string, names []request.Name, intents ...string) talk.Marks {
	marks := talk.Marks{Names: placesOf(sentence, names...)}
	for _, hit := range v.classifier.Hits(sentence) {
		if !hit.Negated && slices.Contains(intents, hit.Intent) {
			marks.Terms = append(marks.Terms, hit.Span)
		}
	}
	var known []string
	for _, name := range names {
		for _, clue := range name.Clues {
			known = append(known, clue.Text)
		}
	}
	for _, typ := range v.ontology.Types {
		known = append(known, wordsOf(typ.Terms)...)
	}
	for _, name := range intents {
		for _, field := range v.fields(name) {
			for _, choice := range field.Choices {
				known = append(known, wordsOfChoice(choice)...)
			}
		}
	}
	marks.Known = talk.Places(sentence, known...)
	return marks
}

// marked returns a sentence with its marks in place.
func (v vocabulary) marked(sentence string, names []request.Name, intents ...string) talk.Line {
	return talk.Read(sentence).With(v.marks(sentence, names, intents...))
}

// ungoverned returns the texts of those names that could be an intent's arguments, but that a sentence does not ask it for.
func (v vocabulary) ungoverned(sentence string, names []request.Name, intent string) []string {
	var left []string
	for _, typ := range v.ontology.Needs(intent) {
		fitting := lists.Keep(names, func(name request.Name) bool { return slices.Contains(name.Types, typ) || len(name.Types) == 0 })
		marks := v.marks(sentence, names, intent)
		marks.Known, marks.Names = append(marks.Known, marks.Names...), placesOf(sentence, fitting...)
		governed := talk.Read(sentence).With(marks).Governed()
		for _, name := range fitting {
			if places := placesOf(sentence, name); len(places) > 0 && !overlap(places, governed) && !slices.Contains(left, name.Text) {
				left = append(left, name.Text)
			}
		}
	}
	return left
}

// excludes reports whether a line rules a name out: "not X", "X 말고".
func excludes(line talk.Line, name request.Name) bool {
	return slices.ContainsFunc(placesOf(line.Text, name), line.Excludes)
}
