package en

import (
	"slices"
	"strings"

	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lex"
	"grounder/internal/lists"
)

// The categories of the open classes.
const (
	verb       = "Verb"
	participle = "Participle"
	gerund     = "Gerund"
	letter     = "Letter"
)

// openWords finds the verbs of a sentence and, when it cannot be read otherwise, what its unknown nouns might mean.
func openWords(x *grammar.Lexer) []grammar.Lexeme {
	from, to := x.Sentence()
	var all []grammar.Lexeme
	for at := from; at < to; at++ {
		if token := x.Lattice.Tokens[at]; !token.Mark && !token.Hangul && !slices.Contains(neverVerbs, token.Key) {
			all = slices.Concat(all, verbsAt(x, at), linkingAdjective(x, at))
		}
		if token := x.Lattice.Tokens[at]; len(token.Text) == 1 && !token.Mark && at > from {
			all = append(all, x.Spelling(at, at+1, letter))
		}
	}
	for _, edge := range x.Lattice.Edges {
		if x.Guessing() && edge.Kind == lex.Unknown && edge.From >= from && edge.To <= to && edge.To == edge.From+1 {
			all = append(all, unknownNoun(x, edge.From)...)
		}
	}
	return all
}

// lightVerbs have a sense that is an outcome, but between two things they only link them.
var lightVerbs = strings.Fields("start begin stay cause get go come show allow accept")

// neverVerbs are function words that the dictionary also has as verbs.
var neverVerbs = strings.Fields(`be is are was were been being am do does did have has had having can will would must while till still even
	but out up down off over near like except please best better last less well average total number count people name names named called being
	exceed exceeds exceeding excluding including sorted top bottom`)

func verbsAt(x *grammar.Lexer, at int) []grammar.Lexeme {
	const rare = 0.08
	token := x.Lattice.Tokens[at]
	from, _ := x.Sentence()
	var all []grammar.Lexeme
	var seen []string
	for _, form := range verbForms(token.Key) {
		if slices.Contains(seen, form.Lemma) && form.Inflection != lexicon.Past {
			continue
		}
		seen = append(seen, form.Lemma)
		inflected := form.Inflection == lexicon.Past || form.Inflection == lexicon.Gerund
		senses := x.Lattice.Vocabulary().Verb(form.Lemma)
		links := x.Verb(at, at+1, senses)
		if mayLink(x, at, form, senses) && (inflected || form.Share >= rare || x.Guessing()) && (at == from || !token.Capital()) {
			links = append(links, x.AnyVerb(at, at+1, senses)...)
		} else if x.Guessing() && senses == nil && lexicon.Outcome(form.Lemma) && !lexicon.Negative(form.Lemma) && !token.Capital() {
			links = x.DoubtfulVerb(at, at+1)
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
		if form.Inflection == lexicon.Base && isConcept(x, at) && x.Lattice.Explains(at+1, lex.Term) {
			continue // "Open tickets" are not tickets that somebody opened.
		}
		if !inflected && x.Lattice.Explains(at, lex.Term, lex.Value) {
			found = grammar.Strained(found, guess.Marked)
		}
		all = append(all, found...)
	}
	return all
}

// linkingAdjective reads "compatible" in "compatible with" as a participle. Unless the ontology has the word, it is confirmed.
func linkingAdjective(x *grammar.Lexer, at int) []grammar.Lexeme {
	_, to := x.Sentence()
	word := x.Lattice.Tokens[at].Key
	if at+1 == to || !slices.Contains([]string{"with", "to", "for"}, x.Lattice.Tokens[at+1].Key) || !isOnlyAdjective(word) || lexicon.Negative(word) {
		return nil
	}
	links := x.Verb(at, at+1, x.Lattice.Vocabulary().Verb(word))
	if links == nil && x.Guessing() && !x.Lattice.Explains(at, lex.Function, lex.Term, lex.Value) {
		links = x.DoubtfulVerb(at, at+1)
	}
	return grammar.Lexemes(at, at+1, participle, links)
}

func isOnlyAdjective(word string) bool {
	forms := lexicon.Forms(word)
	return len(forms) > 0 && lists.Every(forms, func(f lexicon.Form) bool { return f.Class == lexicon.Adjective })
}

func isConcept(x *grammar.Lexer, at int) bool {
	return slices.ContainsFunc(x.Lattice.Edges, func(e lex.Edge) bool {
		return e.From == at && e.To == at+1 && slices.ContainsFunc(e.Senses, func(sense lex.Sense) bool { return sense.Concept != "" && sense.Guess.Value == 0 })
	})
}

// verbForms also takes an unknown word in -ed for a past form.
func verbForms(word string) []lexicon.Form {
	forms := lexicon.Forms(word)
	if stem, past := strings.CutSuffix(word, "ed"); past && len(forms) == 0 && len(stem) > len("ab") {
		return []lexicon.Form{{Lemma: stem, Class: lexicon.Verb, Inflection: lexicon.Past}}
	}
	return slices.DeleteFunc(slices.Clone(forms), func(f lexicon.Form) bool { return f.Class != lexicon.Verb })
}

// mayLink reports whether a verb may be read as no more than the relation between its two ends.
func mayLink(x *grammar.Lexer, at int, form lexicon.Form, senses []lex.Sense) bool {
	filters := slices.ContainsFunc(senses, func(sense lex.Sense) bool {
		return (sense.Concept != "" || sense.Value != "") && sense.Guess.Value <= guess.Shortened.Value
	})
	from, to := x.Sentence()
	asksWho := slices.ContainsFunc(x.Lattice.Tokens[from:min(from+2, to)], func(t lex.Token) bool { return t.Key == "who" || t.Key == "whom" })
	ranks := at+1 < to && (form.Lemma == "report" || form.Lemma == "work") && asksWho || form.Lemma == "report" && asksWho
	sorts := slices.Contains([]string{"order", "sort", "rank", "arrange"}, form.Lemma) && at+1 < to && x.Lattice.Tokens[at+1].Key == "by" && senses == nil
	measures := slices.Contains([]string{"cost", "earn", "weigh", "age", "price"}, form.Lemma)
	state := lexicon.Outcome(form.Lemma) && !slices.Contains(lightVerbs, form.Lemma)
	filters = filters || form.Inflection == lexicon.Past && slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Field != "" && sense.Guess.Value == 0 }) && x.Lattice.Explains(at, lex.Term)
	return !filters && !ranks && !sorts && !measures && !lexicon.Negative(form.Lemma) && !state
}

func unknownNoun(x *grammar.Lexer, at int) []grammar.Lexeme {
	const likely = 0.5
	word := x.Lattice.Tokens[at].Key
	forms := lexicon.Forms(word)
	noun := slices.IndexFunc(forms, func(f lexicon.Form) bool { return f.Class == lexicon.Noun && f.Share >= likely })
	if noun < 0 || x.Lattice.Tokens[at].Capital() {
		return nil
	}
	known := map[string]float64{}
	return x.Meanings(at, at+1, func(phrases []string) float64 {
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
