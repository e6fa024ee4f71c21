package intent

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// Hit is a declared term in a text.
type Hit struct {
	Intent  string
	Span    lang.Span
	Negated bool
}

type term struct {
	intent string
	// pattern's first group is the term.
	pattern *regexp.Regexp
}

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
		if korean {
			pattern.WriteString(regexp.QuoteMeta(word.Text))
		} else {
			pattern.WriteString(inflected(word.Text))
		}
		switch {
		case i == len(words)-1:
		case korean:
			pattern.WriteString(`(?:\p{Hangul}{0,2} +(?:좀 +)?|\p{Hangul}??)`)
		default:
			pattern.WriteString(`[^\pL\pN]*`)
		}
	}
	before, after := `(?:^|[^\p{Latin}\pN])`, `(?:$|[^\p{Latin}\pN])`
	if text.HasHangul(phrase) {
		before, after = "", ""
	}
	return term{intent, regexp.MustCompile(`(?i)` + before + `(` + pattern.String() + `)` + after)}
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
func (c *Classifier) Hits(text string) []Hit {
	const mostPerTerm = 16
	var found []Hit
	for _, t := range c.terms {
		for _, match := range t.pattern.FindAllStringSubmatchIndex(text, mostPerTerm) {
			found = append(found, Hit{Intent: t.intent, Span: lang.Span{Start: match[2], End: match[3]}})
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
		h.Negated = lang.Negated(text, h.Span)
		hits = append(hits, h)
	}
	return hits
}
