package lexicon

import (
	"cmp"
	"slices"
	"strings"
)

// Class is a set of parts of speech.
type Class uint8

// The open classes. Articles, pronouns, prepositions and conjunctions are not in the lexicon.
const (
	Noun Class = 1 << iota
	Verb
	Adjective
	Adverb
)

// Inflection is how a word differs from its lemma.
type Inflection uint8

// The inflections.
const (
	Base   Inflection = iota
	Plural            // also a verb's -s
	Past              // past or past participle
	Gerund
	Comparative
	Superlative
)

// Form is one analysis of a word.
type Form struct {
	Lemma      string
	Class      Class
	Inflection Inflection
	// Share estimates how many of the word's uses are this form. A word's shares add up to 1.
	Share float64
}

// Forms returns every analysis of a word, likeliest first, and none if it is unknown.
// A collocation inflects its first word as a verb, and otherwise its last.
func Forms(word string) []Form {
	var forms []Form
	total := 0.0
	for class := Noun; class <= Adverb; class <<= 1 {
		before, head, after := splitHead(word, class)
		for _, form := range analyses(head, class) {
			form.Lemma = before + form.Lemma + after
			form.Share = float64(uses(form.Lemma, class)) * inflectionShare(form)
			if form.Share > 0 && !slices.Contains(forms, form) {
				forms = append(forms, form)
				total += form.Share
			}
		}
	}
	for i := range forms {
		forms[i].Share /= total
	}
	slices.SortStableFunc(forms, func(a, b Form) int { return cmp.Compare(b.Share, a.Share) })
	return forms
}

func splitHead(phrase string, class Class) (before, head, after string) {
	if space := strings.IndexByte(phrase, ' '); class == Verb && space >= 0 {
		return "", phrase[:space], phrase[space:]
	}
	start := strings.LastIndexByte(phrase, ' ') + 1
	return phrase[:start], phrase[start:], ""
}

// inflectionShare is roughly how many of a lemma's uses have an inflection. WordNet counts only lemmas.
func inflectionShare(form Form) float64 {
	switch {
	case form.Class == Verb:
		return [...]float64{Base: 0.35, Plural: 0.15, Past: 0.35, Gerund: 0.15}[form.Inflection]
	case form.Inflection == Base:
		return 0.7
	default:
		return 0.3
	}
}

// analyses returns what one word may be in a class, whether or not those lemmas exist.
func analyses(word string, class Class) []Form {
	forms := []Form{{Lemma: word, Class: class}}
	if class == Verb && ownPast[word] {
		forms = append(forms, Form{Lemma: word, Class: class, Inflection: Past})
	}
	if singular, ok := irregularSingulars[word]; ok && class == Noun {
		forms = append(forms, Form{Lemma: singular, Class: class, Inflection: Plural})
	}
	if listed, ok := irregular(word, class); ok {
		return append(forms, listed...)
	}
	for _, rule := range endings[class] {
		stem, ok := strings.CutSuffix(word, rule.inflected)
		if lemma := stem + rule.base; ok && len(lemma) > 1 && spelledSo(lemma, rule, class) {
			forms = append(forms, Form{Lemma: lemma, Class: class, Inflection: rule.inflection})
		}
	}
	return forms
}

// irregular returns the forms that WordNet lists for a word. It lists a word as
// its own lemma to keep the rules off it: "number" is not more numb.
func irregular(word string, class Class) (forms []Form, listed bool) {
	_, lemmas, _ := strings.Cut(string(exceptions().find(word)), "\t")
	for entry := range strings.FieldsFuncSeq(lemmas, func(r rune) bool { return r == '\t' }) {
		if classOf(entry[0]) != class {
			continue
		}
		listed = true
		if lemma := entry[1:]; lemma != word {
			forms = append(forms, Form{Lemma: lemma, Class: class, Inflection: irregularInflection(word, class)})
		}
	}
	return forms, listed
}

func irregularInflection(word string, class Class) Inflection {
	switch {
	case class == Noun:
		return Plural
	case class != Verb && strings.HasSuffix(word, "st"):
		return Superlative
	case class != Verb:
		return Comparative
	case word == "am" || word == "are":
		return Base
	case strings.HasSuffix(word, "ing"):
		return Gerund
	case strings.HasSuffix(word, "s") && word != "was":
		return Plural
	default:
		return Past
	}
}

type ending struct {
	inflected, base string
	inflection      Inflection
}

var endings = map[Class][]ending{
	Noun:      {{"s", "", Plural}, {"es", "", Plural}, {"ies", "y", Plural}, {"men", "man", Plural}},
	Verb:      {{"s", "", Plural}, {"es", "", Plural}, {"ies", "y", Plural}, {"ed", "e", Past}, {"ed", "", Past}, {"ing", "e", Gerund}, {"ing", "", Gerund}},
	Adjective: {{"er", "e", Comparative}, {"er", "", Comparative}, {"est", "e", Superlative}, {"est", "", Superlative}},
}

// spelledSo reports whether a lemma takes an ending: "rates" and "rated" are no forms of "rat".
func spelledSo(lemma string, rule ending, class Class) bool {
	switch {
	case rule.base != "":
		return true
	case rule.inflected == "s":
		return !strings.HasSuffix(lemma, "s")
	case rule.inflected == "es":
		return hasSuffix(lemma, "s", "x", "z", "ch", "sh", "o")
	default:
		_, doubles := irregular(lemma+lemma[len(lemma)-1:]+rule.inflected, class)
		return !doubles || uses(lemma+"e", class) == 0
	}
}

func hasSuffix(word string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
}

// ownPast has the verbs that are their own past or past participle, which WordNet does not list.
var ownPast = setOf(`beat become bet bid broadcast burst cast come cost cut fit forecast hit hurt input let offset output
	overcome overrun put quit read rerun reset rid run set shed shut split spread sublet thrust undercut upset`)

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		set[word] = true
	}
	return set
}
