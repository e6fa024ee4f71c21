package intent

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/text"
	"grounder/ontology"
)

// Hit is a declared term in a text.
type Hit struct {
	Intent  string
	Span    lang.Span
	Negated bool
	// Inflected is set when an English word of the term has an ending that it was not declared with.
	Inflected bool
}

type term struct {
	intent string
	// pattern's first group is the term.
	pattern *regexp.Regexp
	words   []text.Word
	// head is folded, and is in every text that the pattern matches.
	head string
}

// In an English term one determiner stands for any, and a linking verb may come between two words.
const (
	determiners = `(?:the|a|an|my|our|this|that|his|her|their)`
	linkingVerb = `(?: (?:is|are)(?: still| there)?\b)?`
)

var isDeterminer = regexp.MustCompile(`(?i)^` + determiners + `$`).MatchString

func termsOf(in *ontology.Intent) []string {
	var all []string
	for _, language := range slices.Sorted(maps.Keys(in.Terms)) {
		for _, phrase := range in.Terms[language] {
			if len(text.Words(phrase)) > 0 {
				all = append(all, phrase)
			}
		}
	}
	return all
}

// newTerm matches a phrase as people inflect it. Korean may drop its spaces,
// put a particle between its words and run on into an ending; English words
// are whole, and may take a regular ending.
func newTerm(intent, phrase string) term {
	var pattern strings.Builder
	words := text.Words(text.Normalize(phrase).Text)
	for i, word := range words {
		korean := text.HasHangul(word.Text)
		switch {
		case korean:
			pattern.WriteString(regexp.QuoteMeta(word.Text))
		case i > 0 && i < len(words)-1 && isDeterminer(word.Text):
			pattern.WriteString(determiners + "?")
		default:
			pattern.WriteString(inflected(word.Text))
		}
		switch {
		case i == len(words)-1:
		case korean:
			pattern.WriteString(`(?:\p{Hangul}{0,2} +(?:좀 +)?|\p{Hangul}??)`)
		default:
			pattern.WriteString(linkingVerb + `[^\pL\pN]*`)
		}
	}
	head := ""
	if len(words) > 0 {
		head = text.Fold(strings.TrimSuffix(words[0].Text, "e"))
	}
	before, after := `(?:^|[^\p{Latin}\pN])`, `(?:$|[^\p{Latin}\pN])`
	if text.HasHangul(phrase) {
		before, after = "", ""
	}
	return term{intent, regexp.MustCompile(`(?i)` + before + `(` + pattern.String() + `)` + after), words, head}
}

// inflectedIn reports whether a match of the term lacks one of its words as declared.
func (t term) inflectedIn(match string) bool {
	return slices.ContainsFunc(t.words, func(word text.Word) bool { return !isDeterminer(word.Text) && !lang.Mentions(match, word.Text) })
}

func inflected(word string) string {
	if stem, silentE := strings.CutSuffix(word, "e"); silentE {
		return regexp.QuoteMeta(stem) + `(?:e|es|ed|ing)`
	}
	letters := []rune(word)
	doubled := regexp.QuoteMeta(string(letters[len(letters)-1]))
	return regexp.QuoteMeta(word) + `(?:e?s|` + doubled + `?(?:ed|ing))?`
}

// Hits finds the declared terms in a normalised text, in order. A term inside a longer one is left out.
func (c *Classifier) Hits(said string) []Hit {
	const mostPerTerm = 16
	var found []Hit
	folded := text.Fold(said)
	for _, t := range c.terms {
		if !strings.Contains(folded, t.head) {
			continue
		}
		for _, match := range t.pattern.FindAllStringSubmatchIndex(said, mostPerTerm) {
			span := lang.Span{Start: match[2], End: match[3]}
			found = append(found, Hit{Intent: t.intent, Span: span, Inflected: t.inflectedIn(said[span.Start:span.End])})
		}
	}
	slices.SortStableFunc(found, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(b.Span.End, a.Span.End))
	})
	var hits []Hit
	for _, h := range found {
		if n := len(hits); n > 0 && h.Span.End <= hits[n-1].Span.End && (h.Span != hits[n-1].Span || h.Intent == hits[n-1].Intent) {
			continue
		}
		h.Negated = talk.Read(said).Negates(h.Span)
		hits = append(hits, h)
	}
	return hits
}
