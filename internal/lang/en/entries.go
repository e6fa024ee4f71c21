package en

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/ontology"
)

// Entries returns the verbs and the nouns for each relation, and the verbs of buying.
func (Language) Entries(s *schema.Schema) []lex.Entry {
	var entries []lex.Entry
	for _, relation := range s.Relations {
		entries = append(entries, relationEntries(s, relation)...)
	}
	for _, typ := range s.Types {
		paid := slices.ContainsFunc(typ.Attributes, func(a *ontology.Attribute) bool { return a.Kind == ontology.Number })
		for noun := range strings.FieldsSeq(kindNouns[typ.Kind]) {
			entries = append(entries, lex.Entry{Phrase: noun, Sense: lex.Sense{Meaning: request.Meaning{Type: typ.Name}, Guess: guess.Partial}})
		}
		// The adjective of a type that joins two others is the link between them: "part compatible model".
		for _, word := range lists.Keep(strings.Fields(lex.Phrases(typ.Terms, typ.Name)[0])[1:], isOnlyAdjective) {
			entries = append(entries, lex.Entry{Phrase: word, Verb: true, Sense: lex.Sense{Meaning: request.Meaning{Type: typ.Name}, Guess: guess.Shortened}})
		}
		if typ.Time != "" && typ.Kind == "" && paid {
			entries = append(entries, tradeEntries(s, typ)...)
		}
	}
	return entries
}

// kindNouns are what any type of a kind may be called.
var kindNouns = map[ontology.Kind]string{ontology.Organization: "company firm business organization", ontology.Place: "place"}

// tradeEntries gives the verbs of buying and selling to an event that has a buyer or a seller.
func tradeEntries(s *schema.Schema, event *ontology.Type) []lex.Entry {
	sides := []struct{ nouns, verbs string }{
		{"buyer customer client purchaser", "buy purchase spend place " + verbOfEvent(event)},
		{"seller employee staff rep salesperson clerk agent", "sell"},
	}
	var entries []lex.Entry
	for _, side := range sides {
		hops := slices.DeleteFunc(slices.Clone(s.Hops(event.Name)), func(hop schema.Hop) bool {
			words := strings.Fields(strings.Join(lex.Phrases(s.Type(hop.End()).Terms, hop.End()), " "))
			return !s.ToOne(hop) || !slices.ContainsFunc(words, func(word string) bool { return slices.Contains(strings.Fields(side.nouns), word) })
		})
		for verb := range strings.FieldsSeq(side.verbs) {
			if len(hops) == 1 {
				entries = append(entries, lex.Entry{Phrase: verb, Verb: true, Sense: lex.Sense{Meaning: request.Meaning{Relation: hops[0].Relation.Name}, Far: true}})
			}
			if len(hops) > 0 || verb == "spend" {
				entries = append(entries, lex.Entry{Phrase: verb, Verb: true, Sense: lex.Sense{Meaning: request.Meaning{Type: event.Name}}})
			}
		}
	}
	return entries
}

func verbOfEvent(event *ontology.Type) string { return verbOf(lex.Phrases(event.Terms, event.Name)[0]) }

// relationEntries reads a relation's terms from its "from" to its "to": "managed by" makes the far end the one who manages.
func relationEntries(s *schema.Schema, relation *ontology.Relation) []lex.Entry {
	var entries []lex.Entry
	add := func(phrase string, verb, far bool, price guess.Kind) {
		entries = append(entries, lex.Entry{Phrase: phrase, Verb: verb, Sense: lex.Sense{Meaning: request.Meaning{Relation: relation.Name}, Far: far, Guess: price}})
	}
	phrases := relationPhrases(s, relation)
	farVerbs := map[string]bool{}
	for _, phrase := range phrases {
		words := strings.Fields(phrase)
		verb := verbOf(words[0])
		if verb != "" && words[len(words)-1] == "by" {
			farVerbs[verb] = true
		}
		for _, derived := range derivedVerbs(words[len(words)-1]) {
			farVerbs[derived] = farVerbs[derived] || verb == ""
		}
	}
	for _, phrase := range phrases {
		words := strings.Fields(phrase)
		verb, last := verbOf(words[0]), words[len(words)-1]
		if verb == "" || len(words) > 1 && !slices.Contains(minorWords, last) {
			noun, near := strings.CutSuffix(phrase, " of")
			add(noun, false, !near, guess.Kind{})
			for _, derived := range derivedVerbs(last) {
				add(derived, true, true, guess.Derived)
			}
			continue
		}
		if namesRole(relation, phrase) {
			add(phrase, false, true, guess.Kind{})
			farVerbs[verb] = true
		}
		add(verb, true, farVerbs[verb], guess.Kind{})
		for _, doer := range doersOf(verb) {
			add(doer, false, farVerbs[verb] || len(words) == 1 && s.Type(relation.To).Kind != "", guess.Shortened)
		}
	}
	if relation.From == relation.To && s.Type(relation.From).Kind == ontology.Person && slices.ContainsFunc(entries, ranksPeople) {
		entries = append(entries, hierarchy(relation)...)
	}
	return entries
}

// namesRole reports whether a relation's term, though it could be a verb, is what the person at its end is called: "mentor", "coach".
func namesRole(relation *ontology.Relation, term string) bool {
	return relation.From == relation.To && verbOf(term) == term && lexicon.IsA(term, "person")
}

// relationPhrases returns a relation's terms or, if it has none, what its name says besides its two types.
func relationPhrases(s *schema.Schema, relation *ontology.Relation) []string {
	phrases := slices.Clone(relation.Terms["en"])
	for i := range phrases {
		phrases[i] = strings.ToLower(phrases[i])
	}
	var ends []string
	for _, phrase := range lex.Phrases(s.Type(relation.To).Terms, relation.To) {
		for word := range strings.FieldsSeq(phrase) {
			ends = append(ends, lexicon.Singular(word))
		}
	}
	words := strings.Fields(strings.Join(lex.Phrases(nil, strings.TrimPrefix(relation.Name, relation.From+"_")), " "))
	words = slices.DeleteFunc(words, func(word string) bool {
		return slices.Contains(genericWords, word) || slices.Contains(ends, lexicon.Singular(word)) || len(lexicon.Forms(word)) == 0 && !slices.Contains(minorWords, word)
	})
	if name := strings.Join(words, " "); slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(minorWords, word) }) && !slices.Contains(phrases, name) {
		// A noun tells nothing unless there is another way that it could have meant.
		if verbOf(words[0]) != "" && strings.HasSuffix(words[0], "ed") || relation.From == relation.To || len(s.Shortest(relation.From, relation.To, "")) > 1 {
			phrases = append(phrases, name)
		}
	}
	return slices.DeleteFunc(phrases, func(phrase string) bool {
		return strings.TrimSpace(phrase) == "" || slices.Contains(minorWords, phrase)
	})
}

// verbOf returns the base form of a word that is likely a verb, or "".
func verbOf(word string) string {
	const likely = 0.25
	for _, form := range lexicon.Forms(word) {
		if form.Class == lexicon.Verb && (form.Share >= likely || form.Inflection == lexicon.Past || form.Inflection == lexicon.Plural) {
			return form.Lemma
		}
	}
	if stem, past := strings.CutSuffix(word, "ed"); past && len(lexicon.Forms(word)) == 0 {
		return stem
	}
	return ""
}

// derivedVerbs returns "manage" for "manager".
func derivedVerbs(noun string) []string {
	var verbs []string
	for _, relative := range lexicon.Relatives(noun) {
		if relative.Link == lexicon.Derived && slices.Contains(doersOf(relative.Lemma), noun) {
			verbs = append(verbs, relative.Lemma)
		}
	}
	return verbs
}

// doersOf returns "manager" for "manage".
func doersOf(verb string) []string {
	stem := strings.TrimSuffix(verb, "e")
	spellings := []string{stem + "er", stem + "or", verb + verb[len(verb)-1:] + "er", strings.TrimSuffix(verb, "y") + "ier"}
	return slices.DeleteFunc(spellings, func(word string) bool {
		return !slices.ContainsFunc(lexicon.Forms(word), func(f lexicon.Form) bool { return f.Class == lexicon.Noun })
	})
}

func ranksPeople(entry lex.Entry) bool {
	return slices.Contains([]string{"report", "manage", "manager", "boss", "supervise", "supervisor"}, entry.Phrase)
}

// hierarchy returns the words that any hierarchy of people has. The relation leads upward.
func hierarchy(relation *ontology.Relation) []lex.Entry {
	var entries []lex.Entry
	add := func(phrases string, verb, far bool) {
		for _, phrase := range groups(phrases)[0] {
			entries = append(entries, lex.Entry{Phrase: phrase, Verb: verb, Sense: lex.Sense{Meaning: request.Meaning{Relation: relation.Name}, Far: far, Guess: guess.Shortened}})
		}
	}
	add("boss, manager, supervisor", false, true)
	add("report, direct report, subordinate", false, false)
	add("manage, supervise", true, true)
	add("report, work", true, false)
	return entries
}
