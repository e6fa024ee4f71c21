package lexicon

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Link is how one lemma is related to another.
type Link uint8

// The links. An adjective is narrower than the one that it is a shade of: "huge" than "large".
const (
	Synonym  Link = iota
	Derived       // weigh and weight, tall and height, French and France
	Broader       // the other is a direct hypernym
	Narrower      // the other is a direct hyponym
	Sibling       // the two share a direct hypernym
)

// Relative is a lemma that may be said for another.
type Relative struct {
	Lemma string
	Link  Link
	// Closeness, from 0 to 1, is high when both words often have the senses that link them,
	// and falls with the looser links.
	Closeness float64
}

// links gives the closeness of each link at its best, and how many relatives it may add.
var links = [...]struct {
	closeness float64
	most      int
}{Synonym: {1, 20}, Derived: {1, 20}, Broader: {0.7, 10}, Narrower: {0.6, 20}, Sibling: {0.4, 10}}

const leastCloseness = 0.1

// Relatives returns the closest relatives of a lemma in all its classes, closest first.
// Each comes once, by its closest link.
func Relatives(lemma string) []Relative {
	word := words().find(lemma)
	found := family{}
	found.add(word, wordDerived, Derived, 1)
	for line, strength := range word.refs(wordSenses) {
		found.addAround(line, strength)
	}
	all := slices.SortedFunc(maps.Values(found), func(a, b Relative) int {
		return cmp.Or(cmp.Compare(b.Closeness, a.Closeness), strings.Compare(a.Lemma, b.Lemma))
	})
	var taken [len(links)]int
	var kept []Relative
	for _, relative := range all {
		if relative.Lemma != lemma && taken[relative.Link] < links[relative.Link].most {
			taken[relative.Link]++
			kept = append(kept, relative)
		}
	}
	return kept
}

// family holds relatives by their line in words.
type family map[int]Relative

func (f family) addAround(line int, strength float64) {
	sense := senses().row(line)
	f.add(sense, senseWords, Synonym, strength)
	for child := range sense.refs(senseChildren) {
		f.add(senses().row(child), senseWords, Narrower, strength)
	}
	for parent := range sense.refs(senseParents) {
		f.add(senses().row(parent), senseWords, Broader, strength)
		for sibling := range senses().row(parent).refs(senseChildren) {
			f.add(senses().row(sibling), senseWords, Sibling, strength)
		}
	}
}

func (f family) add(from row, field int, link Link, strength float64) {
	for line, readiness := range from.refs(field) {
		if closeness := links[link].closeness * strength * readiness; closeness > max(leastCloseness, f[line].Closeness) {
			f[line] = Relative{words().row(line).field(wordLemma), link, closeness}
		}
	}
}

// Antonyms returns the opposites of a lemma, those of its commonest senses first.
func Antonyms(lemma string) []string {
	var antonyms []string
	for line := range words().find(lemma).refs(wordAntonyms) {
		antonyms = append(antonyms, words().row(line).field(wordLemma))
	}
	return antonyms
}

// Negative reports whether a verb lemma often says that something did not or
// will not happen or hold, as miss, lack, refuse and cancel do.
func Negative(verb string) bool { return strings.Contains(words().find(verb).field(wordMarks), "N") }

// Outcome reports whether a verb lemma stands for a state or result, as win,
// approve and expire do. Such a verb is never a mere link between two things.
func Outcome(verb string) bool { return strings.Contains(words().find(verb).field(wordMarks), "O") }
