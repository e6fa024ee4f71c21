package valueindex

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/lists"
	"grounder/internal/text"
)

func foldedWords(value string) []string {
	var words []string
	for _, word := range strings.FieldsFunc(text.Compose(strings.ReplaceAll(value, "&", " and ")), func(r rune) bool { return !text.IsWordRune(r) }) {
		words = append(words, text.Fold(word))
	}
	return words
}

// singular leaves alone what is too short to be a plural, and so is likelier a code.
func singular(word string) string {
	const shortestPlural = 4
	if len(word) < shortestPlural || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return word
	}
	return lexicon.Singular(word)
}

func singularWords(value string) []string { return lists.Map(foldedWords(value), singular) }

// contradiction names what makes a value another one than was typed, however alike the two are spelt.
func contradiction(typed, value string) string {
	said, held := singularWords(typed), singularWords(value)
	switch {
	case signsOf(typed) != signsOf(value):
		return "other_sign"
	case negates(said, held) || negates(held, said):
		return "opposite"
	case reverses(said, held):
		return "word_order"
	}
	return ""
}

// signs finds what folding drops and a value depends on: A+, C#, -5, <10, 1.5.
var signs = regexp.MustCompile(`[+#]+(?:\s|$)|\w-$|^-\d|[<>≤≥]=?|\d*\.\d`)

func signsOf(value string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' {
			return -1
		}
		return r
	}, strings.Join(signs.FindAllString(text.ValueKey(value), -1), ""))
}

var (
	negations        = []string{"no", "not", "non", "never", "without"}
	negatingPrefixes = []string{"un", "in", "im", "ir", "il", "non", "dis", "de", "ab", "a", "미", "비", "불", "부", "무"}
	directions       = []string{"to", "from", "into", "over", "before", "after", "per"}
)

// negates reports whether some words deny the others: "not paid" and "unpaid" deny "paid".
func negates(words, others []string) bool {
	denies := func(word string) bool { return slices.Contains(negations, word) }
	joined := strings.Join(others, "")
	return slices.ContainsFunc(words, func(word string) bool {
		if denies(word) {
			return !slices.ContainsFunc(others, denies) && !strings.Contains(joined, word) && oneScript(word, joined)
		}
		return !strings.Contains(joined, word) && slices.ContainsFunc(negatingPrefixes, func(prefix string) bool {
			rest, cut := strings.CutPrefix(word, prefix)
			return cut && slices.Contains(others, rest)
		})
	})
}

func oneScript(a, b string) bool { return text.HasHangul(a) == text.HasHangul(b) }

// reverses reports whether words were moved in a value that has a direction, or several numbers.
func reverses(said, held []string) bool {
	if slices.Equal(said, held) || !slices.Equal(slices.Sorted(slices.Values(said)), slices.Sorted(slices.Values(held))) {
		return false
	}
	numbers := func(words []string) []string {
		return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !strings.ContainsFunc(word, unicode.IsDigit) })
	}
	return !slices.Equal(numbers(said), numbers(held)) || slices.ContainsFunc(held, func(word string) bool { return slices.Contains(directions, word) })
}
