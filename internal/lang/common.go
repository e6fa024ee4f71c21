package lang

import (
	"strings"

	"grounder/internal/text"
)

// Usage says how much a word belongs to everyday language, and so how
// unlikely it is to be meant as a name.
type Usage int

// The usages, from the likeliest name to the least likely.
const (
	// Unlisted words are names, jargon or typos.
	Unlisted Usage = iota
	// Rare words are in a learner's dictionary: "acorn", "항공편".
	Rare
	// Frequent words are in the core vocabulary: "bridge", "사랑".
	Frequent
	// Function words hold a sentence together: "the", "does", "요즘", and Korean verbs.
	Function
)

// Common reports whether word is an everyday Korean or English word, in any
// inflection or with particles. Case does not matter.
func Common(word string) bool { return UsageOf(word) != Unlisted }

// UsageOf grades one word. Of several readings, the most everyday one counts.
func UsageOf(word string) Usage {
	if text.HasHangul(word) {
		return koreanUsage(word)
	}
	return englishUsage(word)
}

// sections reads a word list: "[name]" starts a section, and "#" a comment line.
func sections(list string) map[string][]string {
	words := map[string][]string{}
	section := ""
	for line := range strings.Lines(list) {
		switch line[0] {
		case '#':
		case '[':
			section = strings.Trim(line, "[]\r\n")
		default:
			words[section] = append(words[section], strings.Fields(line)...)
		}
	}
	return words
}
