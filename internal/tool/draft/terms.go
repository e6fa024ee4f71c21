package draft

import (
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/text"
)

// attributeTerms returns a heading's words, spelled out and as they are, and also what is left of them
// without the table's own: "status" for LoanStatus. Replies use the first, so it is a noun.
func (t *table) attributeTerms(c *column) []string {
	free := func(term string) bool {
		return !slices.ContainsFunc(t.columns, func(other *column) bool { return other != c && other.heading.is(term) })
	}
	if noun := c.timeNoun(); noun != "" && free(noun) {
		return []string{noun, c.heading.phrase()}
	}
	whole := c.heading
	if len(whole) > 1 && !whole.is(slices.Concat(givenNames, familyNames)...) && t.isShortFor(whole[0]) && (len(whole[0]) == 1 || !t.isUsualWord(whole[0])) {
		whole = slices.Concat(heading{t.word()}, whole[1:])
	}
	all := slices.Clone(whole.spelledOut())
	if written := writtenWords(c.name).phrase(); !slices.Contains(all, written) {
		all = append(all, written)
	}
	for _, term := range append(slices.Clone(t.terms), t.word()) {
		if !text.HasHangul(term) {
			term += " "
		}
		rest, ok := strings.CutPrefix(all[0], term)
		if rest = strings.TrimSpace(rest); ok && len([]rune(rest)) > 1 && free(rest) {
			return append(all, rest)
		}
	}
	// "The date of an order" can only be the one that it has.
	rival := func(other *column) bool { return other != c && (other.kind == c.kind || other.heading.has("date")) }
	if c == t.time && c.heading.has("date") && !slices.Contains(all, "date") && !slices.ContainsFunc(t.columns, rival) {
		return append(all, "date")
	}
	return all
}

// isUsualWord reports whether a word that could shorten the table's more likely means itself:
// it is English, and does not start most of the headings.
func (t *table) isUsualWord(word string) bool {
	starts := slices.DeleteFunc(slices.Clone(t.columns), func(c *column) bool { return len(c.heading) == 0 || c.heading[0] != word })
	return isWord(word) && 2*len(starts) <= len(t.columns)
}

// typeTerms adds what else a table's name and headings call its rows, where that means nothing else here.
func (d *domain) typeTerms(t *table) []string {
	others := lists.Keep(slices.Concat(t.otherTerms(), d.tradeTerms(t)), func(term string) bool { return !d.isTypeTerm(term) && !d.isHeading(term) })
	return slices.Concat(t.terms, slices.Compact(others))
}

// tradeTerms calls a sale by the paper that numbers it, and those whom sales point at by the usual word for a buyer.
func (d *domain) tradeTerms(t *table) (terms []string) {
	if t.key != nil && t.nameParts == nil {
		if paper, ok := t.key.heading.before(identifierWords...); ok && paper.is(business["papers"]...) {
			terms = append(terms, paper.phrase())
		}
	}
	buys := slices.ContainsFunc(d.links, func(l *link) bool { return l.to == t && l.from.listsAny(business["sales"]) })
	if buys && t.listsAny(business["buyers"]) {
		language := map[bool]string{true: "ko", false: "en"}[text.HasHangul(t.name)]
		terms = append(terms, inLanguage(business["buyers"], language)[0])
	}
	return slices.DeleteFunc(terms, d.rivalsOf(t))
}

// otherTerms finds "user" in user_profiles, both kinds in authors_and_tutors, and "school" in a key and a name that are headed so.
func (t *table) otherTerms() (terms []string) {
	own := parseHeading(t.terms[0])
	if stem, ok := own.before(recordWords...); ok && len(stem) > 0 {
		terms = append(terms, stem.singular().phrase())
	} else if one, other, ok := strings.Cut(own.phrase(), " and "); ok {
		terms = append(terms, parseHeading(one).singular().phrase(), other)
	}
	if len(t.nameParts) != 1 || t.key == nil {
		return terms
	}
	named, _ := t.nameParts[0].heading.before(nameWords...)
	keyed, _ := t.key.heading.before(identifierWords...)
	if slices.Equal(named, keyed) && len(named) > 0 && isWord(named[len(named)-1]) && !t.isShortFor(named.phrase()) {
		terms = append(terms, named.phrase())
	}
	return terms
}

// rivalsOf returns the test of whether a translation could as well mean another type.
func (d *domain) rivalsOf(t *table) func(string) bool {
	return func(word string) bool {
		return slices.ContainsFunc(d.tables, func(other *table) bool { return other != t && means(other.terms, word) })
	}
}

// rivalsIn returns the test of whether a translation could as well mean another of a table's attributes.
func (t *table) rivalsIn(c *column) func(string) bool {
	return func(word string) bool {
		return slices.ContainsFunc(t.attributes, func(other *column) bool { return other != c && means(other.heading.spelledOut(), word) })
	}
}

func means(terms []string, word string) bool {
	return slices.ContainsFunc(terms, func(term string) bool { return term == word || slices.Contains(translate(term), word) })
}
