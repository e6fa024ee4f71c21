// Package wording puts decisions into Korean and English sentences. It decides
// nothing. Answers are worded from the query that was run, so that a message
// cannot claim more than was counted.
//
// [Results] builds on [Questions], and both on [Terms], [Values] and [Entities].
package wording

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/graphdb"
	"grounder/internal/lang"
)

// The languages spoken.
const (
	Korean  = "ko"
	English = "en"
)

// Phrase is a template in both languages. "{0}" stands for the first argument,
// and "{0:은/는}" for it with the particle that fits its last sound.
type Phrase struct{ ko, en string }

var placeholder = regexp.MustCompile(`\{(\d)(?::([^}]+))?\}`)

// Speaker is a Voice in one language. It says fixed phrases itself. Each other job has a type
// of its own, which the method of that name returns.
type Speaker struct {
	*Voice
	language string
	// names gives what to call each entity id, since no id is ever shown.
	names map[string]string
	// known, if set, gives the name and the aliases of an entity id.
	known func(id string) graphdb.Names
	// tied says that several share the one place of the outermost ranking.
	tied bool
	// exact gives up grace so that no two questions read alike: it names every relation and brackets every set.
	exact bool
}

// Knowing returns a speaker who can look up what else an entity is called, and so calls it in their own language.
func (s Speaker) Knowing(names func(id string) graphdb.Names) Speaker {
	s.known = names
	return s
}

// Say fills a phrase in. Arguments are only ever text: nothing in them is expanded.
func (s Speaker) Say(phrase Phrase, args ...string) string {
	template := s.censored(s.pick(phrase))
	if len(args) == 0 {
		return template
	}
	if at := len(template) - len("{0}."); at >= 0 && strings.HasSuffix(template, "}.") && template[at] == '{' && strings.HasSuffix(args[template[at+1]-'0'], ".") {
		template = strings.TrimSuffix(template, ".") // "Acme Ltd." ends its sentence itself.
	}
	return placeholder.ReplaceAllStringFunc(template, func(found string) string {
		arg := args[found[1]-'0']
		if _, particle, ok := strings.Cut(found[:len(found)-1], ":"); ok {
			return lang.Attach(arg, particle)
		}
		return arg
	})
}

func (s Speaker) pick(phrase Phrase) string {
	if s.korean() {
		return phrase.ko
	}
	return phrase.en
}

func (s Speaker) korean() bool { return s.language == Korean }

// MostQuoted keeps a pasted page from being echoed whole.
const MostQuoted = 120

// Quote repeats the user's words, on one line and without any banned phrase.
func (s Speaker) Quote(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		word = strings.Join(strings.Fields(word), " ")
		if runes := []rune(word); len(runes) > MostQuoted {
			word = string(runes[:MostQuoted]) + "…"
		}
		quoted[i] = s.Say(quotation, s.censor(word))
	}
	return strings.Join(quoted, ", ")
}

// Aside puts a remark in brackets after a text.
func (s Speaker) Aside(text, remark string) string {
	if remark == "" {
		return text
	}
	return s.Say(aside, text, remark)
}

// Sentence starts an English text with a capital. A Korean one may start with a name, which stays as it is spelt.
func (s Speaker) Sentence(text string) string { return pickBy(s.korean(), text, capitalised(text)) }

// Sentences joins sentences into a paragraph. One that starts a new line keeps it.
func Sentences(sentences ...string) string {
	return strings.ReplaceAll(words(sentences...), " \n", "\n")
}

// Fixed returns an ontology's reply in the speaker's language, else in the other.
func (s Speaker) Fixed(reply map[string]string) string {
	for _, language := range []string{s.language, English, Korean} {
		if reply[language] != "" {
			return reply[language]
		}
	}
	return ""
}

// series joins items as "a, b and c".
func (s Speaker) series(items []string) string {
	if s.korean() || len(items) < 2 {
		return strings.Join(items, ", ")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// words joins the parts that are not empty with spaces.
func words(parts ...string) string { return joined(" ", parts) }

func joined(separator string, parts []string) string {
	present := make([]string, 0, len(parts))
	for _, part := range parts {
		if part != "" {
			present = append(present, part)
		}
	}
	return strings.Join(present, separator)
}

func capitalised(sentence string) string {
	first, size := utf8.DecodeRuneInString(sentence)
	if size == 0 {
		return sentence
	}
	return string(unicode.ToUpper(first)) + sentence[size:]
}

// pickBy returns the first if the condition holds, and else the second.
func pickBy[T any](holds bool, first, second T) T {
	if holds {
		return first
	}
	return second
}

// modified puts a clause where the language has it: before its noun in Korean, after it in English.
func (s Speaker) modified(noun, clause string) string {
	if s.korean() {
		return words(clause, noun)
	}
	return words(noun, clause)
}

// bracketed shows where a phrase ends, when the speaker is being exact.
func (s Speaker) bracketed(phrase string) string {
	if s.exact {
		return "[" + phrase + "]"
	}
	return phrase
}

func (s Speaker) sentence(phrase Phrase, args ...string) string {
	return s.Sentence(s.Say(phrase, args...))
}

func (s Speaker) plural(word string) string {
	if last := word[strings.LastIndex(word, " ")+1:]; s.korean() || last != word && lang.IsPast(last) && !lang.IsNoun(last) {
		return word
	}
	return lang.Plural(word)
}

// listing joins the first few of total items, and says how many it left out.
func (s Speaker) listing(items []string, total int, separator string) string {
	list := strings.Join(items, separator)
	if total > len(items) {
		return s.Say(andMore, list, whole(total-len(items)))
	}
	return list
}

// unquoted takes away the quotes that stand around a whole term.
func unquoted(term string) string {
	if inner, opens := strings.CutPrefix(term, "“"); opens && strings.Index(inner, "”") == len(inner)-len("”") {
		return strings.TrimSuffix(inner, "”")
	}
	return term
}
