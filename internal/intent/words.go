package intent

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"grounder/internal/text"
)

var (
	//go:embed words/synonyms.txt
	synonymsFile string
	//go:embed words/irregular.txt
	irregularFile string
	//go:embed words/background.txt
	backgroundFile string
)

// synonymGroups maps a stem, or a pair of stems, to the groups of near-synonyms that hold it.
var synonymGroups = sync.OnceValue(func() map[string][]string {
	groups := map[string][]string{}
	for n, row := range rows(synonymsFile) {
		group := strconv.Itoa(n)
		for phrase := range strings.FieldsSeq(row) {
			stems := strings.Split(phrase, "_")
			for i, word := range stems {
				stems[i] = stemOf(word)
			}
			if key := strings.Join(stems, " "); !slices.Contains(groups[key], group) {
				groups[key] = append(groups[key], group)
			}
		}
	}
	return groups
})

// irregularVerbs maps a verb's irregular forms to the verb.
var irregularVerbs = sync.OnceValue(func() map[string]string {
	verbs := map[string]string{}
	for _, row := range rows(irregularFile) {
		forms := strings.Fields(row)
		for _, form := range forms[1:] {
			verbs[form] = forms[0]
		}
	}
	return verbs
})

// background holds the features of sentences that belong to no service.
var background = sync.OnceValue(func() (sentences [][]feature) {
	for _, row := range rows(backgroundFile) {
		sentences = append(sentences, distinct(features(row)))
	}
	return sentences
})

// groupsOf finds a stem's groups. A Korean stem may still carry an ending, so its first syllables count too.
func groupsOf(stem string) []string {
	const longestHead = 5
	if text.HasHangul(stem) {
		syllables := []rune(stem)
		for n := min(len(syllables), longestHead); n >= fewestSyllables; n-- {
			if groups, ok := synonymGroups()[string(syllables[:n])]; ok {
				return groups
			}
		}
	}
	return synonymGroups()[stem]
}

// rows returns the lines of a file that are neither blank nor comments.
func rows(file string) []string {
	var all []string
	for line := range strings.Lines(file) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			all = append(all, line)
		}
	}
	return all
}
