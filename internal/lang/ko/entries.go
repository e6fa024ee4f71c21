package ko

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/query"
)

// Entries returns the words for each type's name, the verbs and the nouns for each relation, and the verbs of buying.
func (Language) Entries(s *schema.Schema) []lex.Entry {
	var entries []lex.Entry
	for _, relation := range s.Relations {
		entries = append(entries, relationEntries(s, relation)...)
	}
	for _, typ := range s.Types {
		entries = append(entries, nameEntries(typ)...)
		entries = append(entries, datedEntries(typ)...)
		paid := slices.ContainsFunc(typ.Attributes, func(a *ontology.Attribute) bool { return lang.Currency(a.Unit) != "" })
		if typ.Time != "" && typ.Kind == "" && paid {
			for verb := range strings.FieldsSeq("구매 구입 사 판매 팔 팔리") {
				entries = append(entries, lex.Entry{Phrase: verb, Verb: true, Sense: lex.Sense{Meaning: request.Meaning{Type: typ.Name}, Guess: guess.Shortened}})
			}
		}
	}
	return entries
}

// nameEntries makes 이름 a type's name or, if it has none, its first attribute in 명. An attribute that is itself called 이름 keeps the word.
func nameEntries(typ *ontology.Type) []lex.Entry {
	termed := func(fits func(term string) bool) int {
		return slices.IndexFunc(typ.Attributes, func(a *ontology.Attribute) bool { return slices.ContainsFunc(a.Terms["ko"], fits) })
	}
	sense := lex.Sense{Meaning: request.Meaning{Type: typ.Name, Field: query.NameField}}
	if !typ.Named() {
		at := termed(func(term string) bool { return strings.HasSuffix(term, "명") && !strings.HasSuffix(term, "설명") })
		if at < 0 {
			return nil
		}
		sense.Field, sense.Guess = typ.Attributes[at].Property, guess.Shortened
	}
	var entries []lex.Entry
	for word := range strings.FieldsSeq("이름 명칭 정식명칭 성명 성함 제목") {
		if termed(func(term string) bool { return term == word }) < 0 && len(typ.Terms["ko"]) > 0 {
			entries = append(entries, lex.Entry{Phrase: word, Sense: sense})
		}
	}
	return entries
}

// datedEntries calls people after the event that their time is of: 입사자 for those with an 입사일.
func datedEntries(typ *ontology.Type) []lex.Entry {
	var entries []lex.Entry
	if began := typ.Attribute(typ.Time); began != nil && typ.Kind == ontology.Person {
		for _, term := range began.Terms["ko"] {
			if event, has := stemBefore(term, "일"); has {
				entries = append(entries, lex.Entry{Phrase: event + "자", Sense: lex.Sense{Meaning: request.Meaning{Type: typ.Name}, Guess: guess.Derived}})
			}
		}
	}
	return entries
}

// relationEntries takes each term as a verb, and as a noun for whoever stands at the relation's end: 담당하다, 담당, 담당자.
func relationEntries(s *schema.Schema, relation *ontology.Relation) []lex.Entry {
	var entries []lex.Entry
	add := func(phrases string, verb, far bool, price guess.Kind) {
		for phrase := range strings.SplitSeq(phrases, ", ") {
			if verb || !namesType(s, relation, phrase) {
				entries = append(entries, lex.Entry{Phrase: phrase, Verb: verb, Sense: lex.Sense{Meaning: request.Meaning{Relation: relation.Name}, Far: far, Guess: price}})
			}
		}
	}
	from, to := s.Type(relation.From), s.Type(relation.To)
	doerIsFar := from.Kind != ontology.Person || to.Kind == ontology.Person || !s.Pairs(relation)
	ranks := relation.From == relation.To && from.Kind == ontology.Person && slices.ContainsFunc(lex.Phrases(relation.Terms, relation.Name), func(phrase string) bool {
		return slices.ContainsFunc(rankWords, func(word string) bool { return strings.Contains(phrase, word) })
	})
	for _, term := range relation.Terms["ko"] {
		stem := term
		for suffix := range strings.FieldsSeq("하는 되는 하다 한 된") {
			if bare, has := stemBefore(term, suffix); has {
				stem = bare
			}
		}
		if doer, has := stemBefore(stem, "자"); has {
			add(doer, true, doerIsFar, guess.Shortened)
		}
		if words := strings.Fields(stem); len(words) > 1 && slices.Contains(to.Terms["ko"], words[len(words)-1]) && !slices.Contains(from.Terms["ko"], words[0]) {
			add(words[0], true, doerIsFar, guess.Shortened)
		}
		if !ranks {
			add(stem, true, false, guess.Kind{})
			add(stem+"자", false, doerIsFar, guess.Shortened)
		}
		if stem == term && (!ranks || term != "보고") {
			add(term, false, doerIsFar, guess.Kind{})
		}
	}
	if ranks {
		add("상사, 상관, 관리자, 매니저, 직속상사", false, true, guess.Shortened)
		add("부하, 부하직원, 직속부하", false, false, guess.Shortened)
		add("관리", true, true, guess.Shortened)
		add("보고, 밑", true, false, guess.Kind{})
	}
	return entries
}

// rankWords show that a relation between people leads upward.
var rankWords = strings.Fields("report manage boss supervis 보고 상사 관리")

// namesType reports whether a noun is a type's own word, and says no more than that type does.
func namesType(s *schema.Schema, relation *ontology.Relation, noun string) bool {
	rivals := slices.ContainsFunc(s.Relations, func(other *ontology.Relation) bool {
		return other != relation && other.From == relation.From && other.To == relation.To
	})
	return !rivals && slices.Contains(s.Type(relation.To).Terms["ko"], noun)
}
