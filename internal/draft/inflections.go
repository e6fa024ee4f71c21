package draft

import (
	"slices"
	"strings"
)

// participles are those of the verbs that headings leave bare before a preposition.
var participles = map[string]string{
	"ship": "shipped", "send": "sent", "sell": "sold", "pay": "paid", "bill": "billed", "deliver": "delivered",
	"assign": "assigned", "create": "created", "update": "updated", "modify": "modified", "approve": "approved",
	"refer": "referred", "transfer": "transferred", "receive": "received", "issue": "issued", "own": "owned",
	"manage": "managed", "handle": "handled", "submit": "submitted", "review": "reviewed", "charge": "charged",
	"return": "returned", "route": "routed", "supply": "supplied", "buy": "bought", "write": "written",
}

// passive makes a bare verb and its preposition read after a noun: "sent via" for "send via". Other terms stay.
func passive(term string) string {
	verb, preposition, _ := strings.Cut(term, " ")
	if participle, ok := participles[verb]; ok && slices.Contains(pointerWords, preposition) {
		return participle + " " + preposition
	}
	return term
}

// irregularPlurals also holds the regular nouns that the endings would get wrong on the way back.
var irregularPlurals = map[string]string{
	"person": "people", "child": "children", "man": "men", "woman": "women", "criterion": "criteria",
	"analysis": "analyses", "diagnosis": "diagnoses", "thesis": "theses", "shelf": "shelves", "hero": "heroes",
	"staff": "staff", "series": "series", "species": "species", "news": "news", "media": "media",
	"movie": "movies", "cookie": "cookies", "calorie": "calories", "cache": "caches", "quiz": "quizzes",
	"status": "statuses", "bus": "buses", "campus": "campuses", "bonus": "bonuses", "alias": "aliases",
	"menu": "menus", "sku": "skus",
}

var irregularSingulars = func() map[string]string {
	singulars := map[string]string{}
	for singular, plural := range irregularPlurals {
		singulars[plural], singulars[singular] = singular, singular
	}
	return singulars
}()

// The first ending that fits is replaced.
var (
	singularEndings = [][2]string{
		{"ies", "y"}, {"sses", "ss"}, {"ches", "ch"}, {"shes", "sh"}, {"xes", "x"},
		{"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"s", ""},
	}
	pluralEndings = [][2]string{
		{"ay", "ays"}, {"ey", "eys"}, {"oy", "oys"}, {"uy", "uys"}, {"y", "ies"},
		{"s", "ses"}, {"ch", "ches"}, {"sh", "shes"}, {"x", "xes"}, {"", "s"},
	}
)
