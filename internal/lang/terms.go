package lang

import (
	"slices"
	"strings"
	"unicode/utf8"

	dictionary "grounder/internal/lang/en/lexicon"
)

// What the words of an ontology's term say of it, for putting it into a sentence.

var (
	intransitivePasts = strings.Fields(`acted starred appeared worked lived played participated performed studied contributed
		belonged graduated competed invested travelled traveled voted commented served replied sang spoke`)
	dateWords = []string{" date", " at", " on", " time", " datetime", " timestamp", "날짜", "일자", "일시", "일"}
	seniors   = strings.Fields(`manage managed manager supervise supervised supervisor boss lead led leader parent superior mentor mentored
		상사 상관 관리 관리자 매니저 팀장 상위 부모 멘토`)
	juniors = strings.Fields("report reporting subordinate child mentee 부하 보고 팀원 하위 자식 멘티")
)

// IsPast reports whether a lower-case word is an English verb's past or participle.
func IsPast(word string) bool {
	forms := dictionary.Forms(word)
	past := slices.ContainsFunc(forms, func(f dictionary.Form) bool { return f.Inflection == dictionary.Past && f.Lemma != word })
	return !strings.Contains(word, " ") && (past || len(forms) == 0 && strings.HasSuffix(word, "ed"))
}

// ActivePast reports whether a relation's term says what its subject did: "directed", "acted in".
func ActivePast(term string) bool {
	verb, rest, _ := strings.Cut(term, " ")
	return rest == "" && IsPast(verb) || rest != "by" && slices.Contains(intransitivePasts, verb)
}

// WithoutDateWord returns the event that a date is named for ("shipped" of "shipped at"), or "".
func WithoutDateWord(term string) string {
	for _, word := range dateWords {
		if event, ok := strings.CutSuffix(term, word); ok && utf8.RuneCountInString(event) > 1 {
			return strings.TrimSpace(event)
		}
	}
	return ""
}

// Seniority is 1 if a word of the term is said of the upper one in a hierarchy, -1 if of the lower, else 0.
func Seniority(term string) int {
	for word := range strings.FieldsSeq(term) {
		switch word = dictionary.Singular(word); {
		case slices.Contains(seniors, word):
			return 1
		case slices.Contains(juniors, word):
			return -1
		}
	}
	return 0
}

// NamesDoer reports whether an English term is a noun for one who does something, as "supplier" is.
func NamesDoer(term string) bool {
	return len(term) >= len("seller") && (strings.HasSuffix(term, "er") || strings.HasSuffix(term, "or"))
}
