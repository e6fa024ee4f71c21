package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// person is a name in Latin letters, taken apart.
type person struct {
	// given holds the first name and then the middle ones.
	given     []string
	family    string
	nicknames []string
	suffix    string
	titled    bool
}

// personOf reports false for a name that has no given and family name to compare.
func personOf(written string) (p person, ok bool) {
	written = bracketQuotes(text.Normalize(written).Text)
	if before, after, found := strings.Cut(written, ","); found {
		switch rest := splitWords(after); {
		case len(splitWords(before)) > 1 && describesHolder(rest):
			written = before
		case slices.ContainsFunc(rest, isNamePart) && speltGenerations[joinKeys(rest)] == "":
			written = after + " " + before
		}
	}
	words, titled := withoutJobTitle(parseName(written, ontology.Person).words)
	words, p.suffix = cutSuffixes(words)
	p.titled = titled
	for i, w := range words {
		switch {
		case isJamo(w.key[0]) || isDigit(w.key[0]):
			return p, false
		case i > 0 && generations[w.key] != "":
			p.suffix = generations[w.key]
		case w.aside:
			p.nicknames = append(p.nicknames, w.key)
		case i == 0 && len(words) > 1 && w.capitals && len(w.key) == 2 && !words[len(words)-1].capitals && !isGivenName(w.key):
			p.given = append(p.given, w.key[:1], w.key[1:]) // initials without their dots
		default:
			p.given = append(p.given, w.key)
		}
	}
	if len(p.given) == 0 {
		return p, false
	}
	last := len(p.given) - 1
	p.given, p.family = p.given[:last], p.given[last]
	return p, last > 0 || p.titled
}

// withoutJobTitle drops a job title from before a name: Director, Head of Logistics.
func withoutJobTitle(words []word) (name []word, titled bool) {
	const whole = 2
	name = words
	for len(name) > 1 && (jobTitles[name[0].key] || rankTitles[name[0].key] && len(name) > whole) {
		if name = name[1:]; len(name) > whole+1 && name[0].key == "of" && rankTitles[name[1].key] {
			name = name[1:]
		}
	}
	return name, len(name) < len(words)
}

// describesHolder reports whether the words after a name's comma are a degree or a job title.
func describesHolder(words []word) bool {
	return isDegree(words) || slices.ContainsFunc(words, func(w word) bool { return jobTitles[w.key] }) &&
		!slices.ContainsFunc(words, func(w word) bool { return !jobTitles[w.key] && !rankTitles[w.key] && w.key != "of" })
}

func isDegree(words []word) bool {
	key := joinKeys(words)
	return degrees[key] && words[0].capitals || key == "phd"
}

// cutSuffixes takes a degree, or a generation that is spelt out, from the end of a whole name.
func cutSuffixes(words []word) (name []word, generation string) {
	const whole = 2
	for end := max(len(words)-2, whole); end < len(words); end++ {
		if generation = speltGenerations[joinKeys(words[end:])]; generation != "" || isDegree(words[end:]) {
			if end > whole && words[end-1].key == "the" {
				end--
			}
			return words[:end], generation
		}
	}
	return words, ""
}

// withParticles returns the person with the particles before the family name joined to it: Di Marco as DiMarco.
func (p person) withParticles() person {
	for last := len(p.given) - 1; last > 0 && (particles[p.given[last]] || p.given[last] == "o"); last-- {
		p.given, p.family = p.given[:last], p.given[last]+p.family
	}
	return p
}

// IsGeneration reports whether a folded word is a suffix such as Jr.
func IsGeneration(folded string) bool { return generations[folded] != "" }

func isNamePart(w word) bool { return generations[w.key] == "" && !IsTitle(w.text) }

// bracketQuotes makes an aside of a nickname in quotes.
func bracketQuotes(written string) string {
	return strings.Replace(strings.Replace(written, `"`, "(", 1), `"`, ")", 1)
}
