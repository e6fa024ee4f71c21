package en

import (
	"slices"
	"strings"

	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lex"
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

// The categories of the open classes.
const (
	verb       = "Verb"
	participle = "Participle"
	gerund     = "Gerund"
)

// openWords finds the verbs of a sentence and, when it cannot be read otherwise, what its unknown nouns might mean.
func openWords(s *grammar.Scope) []grammar.Lexeme {
	from, to := s.Sentence()
	var all []grammar.Lexeme
	for at := from; at < to; at++ {
		if token := s.Lattice.Tokens[at]; !token.Mark && !token.Hangul && !slices.Contains(neverVerbs, token.Key) {
			all = append(all, verbsAt(s, at)...)
		}
	}
	for _, edge := range s.Lattice.Edges {
		if s.Guessing() && edge.Kind == lex.Unknown && edge.From >= from && edge.To <= to && edge.To == edge.From+1 {
			all = append(all, unknownNoun(s, edge.From)...)
		}
	}
	return all
}

// lightVerbs have a sense that is an outcome, but between two things they only link them.
var lightVerbs = strings.Fields("start begin stay cause get go come show allow accept")

// neverVerbs are function words that the dictionary also has as verbs.
var neverVerbs = strings.Fields(`be is are was were been being am do does did have has had having can will would must while till still even
	but out up down off over near like except please best better last less well average total number people name names named called being
	exceed exceeds exceeding excluding including sorted top bottom`)

func verbsAt(s *grammar.Scope, at int) []grammar.Lexeme {
	const rare = 0.08
	token := s.Lattice.Tokens[at]
	from, _ := s.Sentence()
	var all []grammar.Lexeme
	var seen []string
	for _, form := range verbForms(token.Key) {
		if slices.Contains(seen, form.Lemma) && form.Inflection != lexicon.Past {
			continue
		}
		seen = append(seen, form.Lemma)
		inflected := form.Inflection == lexicon.Past || form.Inflection == lexicon.Gerund
		senses := s.Lattice.Vocabulary().Verb(form.Lemma)
		links := s.Verb(at, at+1, senses)
		if mayLink(s, at, form, senses) && (inflected || form.Share >= rare || s.Guessing()) && (at == from || !token.Capital()) {
			links = append(links, s.AnyVerb(at, at+1, senses)...)
		}
		if form.Lemma == "spend" || form.Lemma == "sell" {
			links = grammar.Spending(links)
		}
		found := grammar.Lexemes(at, at+1, verb, links)
		if form.Inflection == lexicon.Past {
			found = append(found, grammar.Lexemes(at, at+1, participle, links)...)
		}
		if form.Inflection == lexicon.Gerund {
			found = append(found, grammar.Lexemes(at, at+1, gerund, links)...)
		}
		if !inflected && s.Lattice.Explains(at, lex.Term, lex.Value) {
			found = grammar.Strained(found, guess.Marked)
		}
		all = append(all, found...)
	}
	return all
}

// verbForms also takes an unknown word in -ed for a past form.
func verbForms(word string) []lexicon.Form {
	forms := lexicon.Forms(word)
	if stem, past := strings.CutSuffix(word, "ed"); past && len(forms) == 0 && len(stem) > len("abc") {
		return []lexicon.Form{{Lemma: stem, Class: lexicon.Verb, Inflection: lexicon.Past}}
	}
	return slices.DeleteFunc(slices.Clone(forms), func(f lexicon.Form) bool { return f.Class != lexicon.Verb })
}

// mayLink reports whether a verb may be read as no more than the relation between its two ends.
func mayLink(s *grammar.Scope, at int, form lexicon.Form, senses []lex.Sense) bool {
	filters := slices.ContainsFunc(senses, func(sense lex.Sense) bool {
		return (sense.Concept != "" || sense.Value != "") && sense.Guess.Value <= guess.Shortened.Value
	})
	from, to := s.Sentence()
	asksWho := slices.ContainsFunc(s.Lattice.Tokens[from:min(from+2, to)], func(t lex.Token) bool { return t.Key == "who" || t.Key == "whom" })
	ranks := at+1 < to && (form.Lemma == "report" || form.Lemma == "work") && asksWho || form.Lemma == "report" && asksWho
	measures := slices.Contains([]string{"cost", "earn", "weigh", "age", "price"}, form.Lemma)
	state := lexicon.Outcome(form.Lemma) && !slices.Contains(lightVerbs, form.Lemma)
	filters = filters || form.Inflection == lexicon.Past && slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Field != "" && sense.Guess.Value == 0 })
	return !filters && !ranks && !measures && !lexicon.Negative(form.Lemma) && !state
}

func unknownNoun(s *grammar.Scope, at int) []grammar.Lexeme {
	const likely = 0.5
	word := s.Lattice.Tokens[at].Key
	forms := lexicon.Forms(word)
	noun := slices.IndexFunc(forms, func(f lexicon.Form) bool { return f.Class == lexicon.Noun && f.Share >= likely })
	if noun < 0 || s.Lattice.Tokens[at].Capital() {
		return nil
	}
	known := map[string]float64{}
	return s.Meanings(at, at+1, func(phrases []string) float64 {
		var best float64
		for _, own := range strings.Fields(strings.Join(phrases, " ")) {
			if _, done := known[own]; !done {
				known[own] = lexicon.Similarity(forms[noun].Lemma, lexicon.Singular(own))
			}
			best = max(best, known[own])
		}
		return best
	})
}
