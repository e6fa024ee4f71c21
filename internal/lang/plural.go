package lang

import (
	"slices"
	"strings"
)

// Plural returns the plural of an English noun or noun phrase. The last word
// changes, or the one before "of"; one that is already plural is left alone.
func Plural(english string) string {
	if head, rest, ok := strings.Cut(english, " of "); ok {
		return Plural(head) + " of " + rest
	}
	start := strings.LastIndexAny(english, " -_") + 1
	word := english[start:]
	lower := strings.ToLower(word)
	if word == "" || len(lower) != len(word) || lower[len(lower)-1] < 'a' || lower[len(lower)-1] > 'z' {
		return english
	}
	if plural, ok := irregularPlurals[lower]; ok {
		return english[:start+1] + plural[1:]
	}
	if _, ok := irregularSingulars[lower]; ok || uncountable[lower] {
		return english
	}
	if word == strings.ToUpper(word) {
		return english + "s"
	}
	for _, rule := range pluralRules {
		if strings.HasSuffix(lower, rule.singular) {
			return english[:len(english)-len(rule.singular)] + rule.plural
		}
	}
	return english + "s"
}

// englishStems returns word without its possessive, then its possible singulars.
func englishStems(word string) []string {
	var stems []string
	for _, possessive := range []string{"'s", "’s", "'S", "’S", "'", "’"} {
		if stem, ok := strings.CutSuffix(word, possessive); ok && stem != "" {
			word = stem
			stems = append(stems, stem)
			break
		}
	}
	lower := strings.ToLower(word)
	if len(lower) != len(word) {
		return stems
	}
	if singular, ok := irregularSingulars[lower]; ok {
		return append(stems, word[:1]+singular[1:])
	}
	const shortestStem = 2
	if len(word) <= shortestStem || !strings.HasSuffix(lower, "s") || strings.HasSuffix(lower, "ss") {
		return stems
	}
	stems = append(stems, word[:len(word)-1])
	for _, rule := range pluralRules {
		if !strings.HasSuffix(lower, rule.plural) || len(word) <= len(rule.plural) {
			continue
		}
		stem := word[:len(word)-len(rule.plural)] + rule.singular
		if !strings.EqualFold(stem, word) && !slices.ContainsFunc(stems, func(s string) bool { return strings.EqualFold(s, stem) }) {
			stems = append(stems, stem)
		}
	}
	return stems
}

// pluralRules are read top down; any other noun takes an s.
var pluralRules = []struct{ singular, plural string }{
	{"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"uy", "uys"}, {"y", "ies"},
	{"sis", "ses"}, {"ss", "sses"}, {"us", "uses"}, {"s", "s"},
	{"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"},
}

var irregularPlurals = map[string]string{
	"person": "people", "man": "men", "woman": "women", "child": "children", "foot": "feet", "tooth": "teeth",
	"mouse": "mice", "goose": "geese", "criterion": "criteria", "phenomenon": "phenomena", "medium": "media",
	"index": "indices", "matrix": "matrices", "vertex": "vertices", "axis": "axes", "alumnus": "alumni",
	"leaf": "leaves", "life": "lives", "knife": "knives", "wife": "wives", "half": "halves", "shelf": "shelves",
	"wolf": "wolves", "thief": "thieves", "loaf": "loaves", "hero": "heroes", "potato": "potatoes",
	"tomato": "tomatoes", "quiz": "quizzes", "alias": "aliases", "gas": "gases", "lens": "lenses", "epoch": "epochs",
	"salesperson": "salespeople", "salesman": "salesmen", "chairman": "chairmen",
}

var irregularSingulars = func() map[string]string {
	singulars := make(map[string]string, len(irregularPlurals))
	for singular, plural := range irregularPlurals {
		singulars[plural] = singular
	}
	return singulars
}()

var uncountable = newSet(`staff, personnel, equipment, information, data, software, hardware, feedback, furniture,
	luggage, baggage, music, money, advice, research, sheep, fish, deer, aircraft, series, species, news`)
