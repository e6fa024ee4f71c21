package nameindex

import (
	"strings"

	"github.com/adrg/strutil"
	"github.com/adrg/strutil/metrics"
)

var jaroWinkler = metrics.NewJaroWinkler()

// How alike two words are that are not the same.
const (
	sameNumber = 0.9 // "2" and "second"
	mistyped   = 0.8
	clipped    = 0.65 // "Corp" and "Corporate"
	// Other spellings get their Jaro-Winkler similarity less respelt, if it reaches leastLikeness.
	leastLikeness = 0.84
	respelt       = 0.25
	initial       = 0.5  // "J." and "Joshua"
	kindred       = 0.55 // "Portugal" and "Portuguese"
)

// likeness returns 1 for words that are the same, 0 for unrelated ones, and between for two spellings of one.
func likeness(a, b word) float64 {
	const shortest, shortestPrefix = 4, 3
	shorter, longer := a.key, b.key
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	switch {
	case shorter == longer:
		return 1
	case a.number() != "" || b.number() != "":
		if a.number() == b.number() {
			return sameNumber
		}
		return 0
	case len(shorter) >= shortest && oneEditApart(shorter, longer):
		return mistyped
	case soundOf[shorter[0]] != soundOf[longer[0]] || isJamo(shorter[0]):
		return 0
	case len(shorter) >= shortestPrefix && strings.HasPrefix(longer, shorter):
		return clipped
	case len(shorter) == 1 && shorter[0] == longer[0] && !linkWords[shorter] && !linkWords[longer]:
		return initial
	case len(shorter) < shortest:
		return 0
	}
	if editCost(a.key, b.key, 4*omitCost) != unrelated {
		if similarity := strutil.Similarity(a.text, b.text, jaroWinkler); similarity >= leastLikeness {
			return similarity - respelt
		}
	}
	if strings.HasPrefix(longer, shorter[:max(shortest, len(shorter)*2/3)]) {
		return kindred
	}
	return 0
}

// pairing says, for each word of two names, how well it was matched, and for the typed ones with which.
type pairing struct {
	typed, known [mostWords]float64
	partner      [mostWords]int
}

// pairWords matches equal words first, then words that are run together on one side, then alike ones.
func pairWords(typed, known []word) (p pairing) {
	for i, w := range typed {
		for j, other := range known {
			if p.known[j] == 0 && w.key == other.key {
				p.typed[i], p.known[j], p.partner[i] = 1, 1, j
				break
			}
		}
	}
	for i, w := range typed {
		for j, other := range known {
			switch {
			case p.typed[i] > 0 || p.known[j] > 0:
			case j+1 < len(known) && p.known[j+1] == 0 && joins(w, other, known[j+1]):
				p.typed[i], p.known[j], p.known[j+1], p.partner[i] = 1, 1, 1, j
			case i+1 < len(typed) && p.typed[i+1] == 0 && joins(other, w, typed[i+1]):
				p.typed[i], p.typed[i+1], p.known[j], p.partner[i], p.partner[i+1] = 1, 1, 1, j, j
			}
		}
	}
	pairAcronyms(typed, known, p.typed[:], p.known[:])
	pairAcronyms(known, typed, p.known[:], p.typed[:])
	for i, w := range typed {
		if p.typed[i] == 0 {
			p.pairAlike(i, w, known)
		}
	}
	return p
}

func (p *pairing) pairAlike(i int, w word, known []word) {
	for j, other := range known {
		if p.known[j] > 0 {
			continue
		}
		if alike := likeness(w, other); alike > p.typed[i] {
			p.typed[i], p.partner[i] = alike, j
		}
	}
	if p.typed[i] > 0 {
		p.known[p.partner[i]] = p.typed[i]
	}
}

// pairAcronyms matches a word in capitals with the unmatched words that it stands for: NYC with New York City.
func pairAcronyms(short, long []word, shortAlike, longAlike []float64) {
	for i, w := range short {
		if !w.capitals || len(w.key) < 2 {
			continue
		}
		for start := 0; start < len(long) && shortAlike[i] == 0; start++ {
			letters, end := w.key, start
			for ; letters != "" && end < len(long) && longAlike[end] == 0; end++ {
				if long[end].key[0] == letters[0] {
					letters = letters[1:]
				} else if end == start || !linkWords[long[end].text] {
					break
				}
			}
			if letters == "" {
				shortAlike[i] = clipped
				for j := start; j < end; j++ {
					longAlike[j] = clipped
				}
			}
		}
	}
}

func joins(whole, first, second word) bool {
	return len(whole.key) == len(first.key)+len(second.key) && !isDigit(whole.key[0]) &&
		strings.HasPrefix(whole.key, first.key) && strings.HasSuffix(whole.key, second.key)
}
