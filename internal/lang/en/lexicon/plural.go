package lexicon

import (
	"slices"
	"strings"
)

// Singular returns the noun lemma of a plural, by the regular rules if it is unknown.
// Any other word comes back as it is. In a phrase, the last word changes.
func Singular(word string) string {
	before, head, _ := splitHead(word, Noun)
	if singular, ok := irregularSingulars[head]; ok {
		return before + singular
	}
	if uncountable[head] || notPlural[head] {
		return word
	}
	forms := Forms(head)
	// The commoner lemma wins: "years" is a noun of its own, and "physic" is one too.
	best, most := "", 0
	for _, form := range forms {
		if count := uses(form.Lemma, Noun); form.Class == Noun && (count > most || count == most && form.Inflection == Plural) {
			best, most = form.Lemma, count
		}
	}
	switch {
	case best != "":
		return before + best
	case slices.ContainsFunc(forms, func(form Form) bool { return form.Inflection == Base }):
		return word
	default:
		return before + regularSingular(head)
	}
}

func regularSingular(word string) string {
	switch {
	case len(word) <= shortestSingular || hasSuffix(word, "ss", "sis", "'s"):
		return word
	case strings.HasSuffix(word, "ies"):
		return strings.TrimSuffix(word, "ies") + "y"
	case hasSuffix(word, "sses", "xes", "ches", "shes"):
		return strings.TrimSuffix(word, "es")
	default:
		return strings.TrimSuffix(word, "s")
	}
}

const shortestSingular = 2

// Singulars returns every singular that a word could have by its spelling alone, and keeps its
// capitals. It suits a caller with its own list to look them up in, such as one of names.
func Singulars(word string) []string {
	lower := strings.ToLower(word)
	if len(lower) != len(word) {
		return nil
	}
	if singular, ok := irregularSingulars[lower]; ok {
		return []string{word[:1] + singular[1:]}
	}
	if len(word) <= shortestSingular || !strings.HasSuffix(lower, "s") || strings.HasSuffix(lower, "ss") {
		return nil
	}
	singulars := []string{word[:len(word)-1]}
	for _, rule := range pluralRules {
		if !strings.HasSuffix(lower, rule.plural) || len(word) <= len(rule.plural) {
			continue
		}
		singular := word[:len(word)-len(rule.plural)] + rule.singular
		if !strings.EqualFold(singular, word) && !slices.ContainsFunc(singulars, func(s string) bool { return strings.EqualFold(s, singular) }) {
			singulars = append(singulars, singular)
		}
	}
	return singulars
}

// PluralOf returns the plural of a noun or noun phrase, and keeps its capitals. The last
// word changes, or the one before "of"; one that is already plural is left alone.
func PluralOf(noun string) string {
	if head, rest, ok := strings.Cut(noun, " of "); ok {
		return PluralOf(head) + " of " + rest
	}
	start := strings.LastIndexAny(noun, " -_") + 1
	word := noun[start:]
	lower := strings.ToLower(word)
	if word == "" || len(lower) != len(word) || lower[len(lower)-1] < 'a' || lower[len(lower)-1] > 'z' {
		return noun
	}
	if plural, ok := irregularPlurals[lower]; ok {
		return noun[:start+1] + plural[1:]
	}
	if _, ok := irregularSingulars[lower]; ok || uncountable[lower] {
		return noun
	}
	if word == strings.ToUpper(word) {
		return noun + "s"
	}
	for _, rule := range pluralRules {
		if strings.HasSuffix(lower, rule.singular) {
			return noun[:len(noun)-len(rule.singular)] + rule.plural
		}
	}
	return noun + "s"
}

// pluralRules are read top down; any other noun takes an s.
var pluralRules = []struct{ singular, plural string }{
	{"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"uy", "uys"}, {"y", "ies"},
	{"sis", "ses"}, {"ss", "sses"}, {"us", "uses"}, {"s", "s"},
	{"x", "xes"}, {"z", "zes"}, {"ch", "ches"}, {"sh", "shes"},
}

// irregularPlurals are the ones to write. WordNet also lists those that are only to be read, such as "camerae".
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

var uncountable = setOf(`staff personnel equipment information data software hardware feedback furniture
	luggage baggage music money advice research sheep fish deer aircraft series species news`)

// notPlural has the function words that look like plurals: of "doe", "ha" and so on.
var notPlural = setOf("does has was this his hers its ours yours theirs")
