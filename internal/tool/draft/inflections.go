package draft

import (
	"slices"
	"strings"

	"grounder/ontology"
)

// participles are those of the verbs that headings leave bare before a preposition.
var participles = map[string]string{
	"ship": "shipped", "send": "sent", "sell": "sold", "pay": "paid", "bill": "billed", "deliver": "delivered",
	"assign": "assigned", "create": "created", "update": "updated", "modify": "modified", "approve": "approved",
	"refer": "referred", "transfer": "transferred", "receive": "received", "issue": "issued", "own": "owned",
	"manage": "managed", "handle": "handled", "submit": "submitted", "review": "reviewed", "charge": "charged",
	"return": "returned", "route": "routed", "supply": "supplied", "buy": "bought", "write": "written",
}

// presents are those of the verbs whose past before a preposition is active: one acts in, but is located in.
var presents = map[string]string{
	"acted": "acts", "starred": "stars", "appeared": "appears", "played": "plays", "performed": "performs",
	"worked": "works", "lived": "lives", "studied": "studies", "stayed": "stays", "served": "serves",
	"participated": "participates", "competed": "competes", "contributed": "contributes", "invested": "invests",
	"belonged": "belongs", "commented": "comments", "replied": "replies", "responded": "responds", "voted": "votes",
	"applied": "applies", "graduated": "graduates", "listened": "listens", "spoke": "speaks", "traveled": "travels",
	"collaborated": "collaborates", "interacted": "interacts", "occurred": "occurs", "happened": "happens",
}

// readable returns the form of a verb and its preposition that replies can use, which
// take a past for a passive: "sent via" for "send via", "works at" for "worked at". Other terms stay.
func readable(term string) string {
	verb, preposition, _ := strings.Cut(term, " ")
	if participle, ok := participles[verb]; ok && slices.Contains(pointerWords, preposition) {
		return participle + " " + preposition
	}
	if present, ok := presents[verb]; ok && preposition != "" && preposition != "by" {
		return present + " " + preposition
	}
	return term
}

// eventNouns name what the participles that head a time say has happened.
var eventNouns = map[string]string{
	"born": "birth", "died": "death", "created": "creation", "updated": "update", "ordered": "order", "hired": "hire",
	"released": "release", "published": "publication", "paid": "payment", "started": "start", "ended": "end",
	"founded": "founding", "joined": "joining", "opened": "opening", "closed": "closing", "delivered": "delivery",
	"registered": "registration", "purchased": "purchase", "issued": "issue", "returned": "return",
}

// timeNoun returns a noun for a time that is headed by a verb, such as "hire date" for hiredAt, or "".
func (c *column) timeNoun() string {
	verb, _ := c.heading.before("at", "on", "in")
	if len(verb) != 1 {
		return ""
	}
	noun, known := eventNouns[verb[0]]
	switch {
	case known && c.kind == ontology.Number && c.share(isYear) == 1:
		return noun + " year"
	case c.kind != ontology.Date:
		return ""
	case known:
		return noun + " date"
	case strings.HasSuffix(verb[0], "ed"):
		return verb[0] + " date"
	}
	return ""
}

func isYear(value string) bool {
	return len(value) == len("2000") && isDigits(value) && value >= "1500" && value < "2100"
}
