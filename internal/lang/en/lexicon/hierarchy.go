package lexicon

import "slices"

const (
	// frequent is the least weight of a frequent sense against the first of its class:
	// about a fifth as many uses.
	frequent = 0.52
	// Similarity looks at so many senses of a lemma, and at the commonest sense of so many derived words.
	mostSenses, mostDerived = 6, 3
	// derivedStrength discounts a sense that is reached through a derived word.
	derivedStrength = 0.9
)

// IsA reports whether a frequent noun sense of lemma is, or descends from, a frequent noun sense of kind.
func IsA(lemma, kind string) bool {
	var above []int
	for _, line := range frequentNouns(lemma) {
		above = lineage(above, line)
	}
	return slices.ContainsFunc(frequentNouns(kind), func(line int) bool { return slices.Contains(above, line) })
}

func frequentNouns(lemma string) []int {
	var lines []int
	first := 0.0
	for line, strength := range words().find(lemma).refs(wordSenses) {
		if classOf(senses().row(line)[0]) == Noun && strength >= frequent*first {
			first = max(first, strength)
			lines = append(lines, line)
		}
	}
	return lines
}

// lineage adds a sense and all that are above it to lines.
func lineage(lines []int, line int) []int {
	if slices.Contains(lines, line) {
		return lines
	}
	lines = append(lines, line)
	for parent := range senses().row(line).refs(senseParents) {
		lines = lineage(lines, parent)
	}
	return lines
}

// Similarity says how alike two lemmas are, from 0 to 1. It is Lin's measure for the best pair of
// their senses, less for a rare sense or that of a derived word. An unknown word is like only itself.
func Similarity(a, b string) float64 {
	if a == b {
		return 1
	}
	best := 0.0
	others := meanings(b)
	for _, one := range meanings(a) {
		for _, other := range others {
			if strength := one.strength * other.strength; strength > best {
				best = max(best, strength*likeness(one.lineage, other.lineage))
			}
		}
	}
	return best
}

type meaning struct {
	lineage  []int
	strength float64
}

func meanings(lemma string) []meaning {
	word := words().find(lemma)
	found := addMeanings(nil, word, 1, mostSenses)
	most := len(found) + mostDerived
	for line, closeness := range word.refs(wordDerived) {
		if len(found) == most {
			break
		}
		found = addMeanings(found, words().row(line), derivedStrength*closeness, 1)
	}
	return found
}

func addMeanings(found []meaning, word row, scale float64, count int) []meaning {
	most := len(found) + count
	for line, strength := range word.refs(wordSenses) {
		if len(found) == most {
			break
		}
		found = append(found, meaning{lineage(nil, line), scale * strength})
	}
	return found
}

// likeness is how specific the nearest sense above two others is, against how specific they are.
func likeness(a, b []int) float64 {
	shared := 0.0
	for _, line := range a {
		if slices.Contains(b, line) {
			shared = max(shared, specificity(line))
		}
	}
	return 2 * shared / (specificity(a[0]) + specificity(b[0]))
}

func specificity(line int) float64 { return weight(senses().row(line).field(senseHead)[1:]) }
