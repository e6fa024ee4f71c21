package nameindex

import (
	"math/bits"
	"strings"

	"github.com/adrg/strutil"
	"github.com/adrg/strutil/metrics"
)

var jaroWinkler = metrics.NewJaroWinkler()

// How alike two words are that are not the same.
const (
	abbreviated = 0.95 // "Mfg" and "Manufacturing"
	sameNumber  = 0.9  // "2" and "second"
	mistyped    = 0.8
	clipped     = 0.65 // "Corp" and "Corporate"
	// Other spellings get their Jaro-Winkler similarity less respelt, if it reaches leastLikeness.
	leastLikeness = 0.84
	respelt       = 0.25
	initial       = 0.5  // "J." and "Joshua"
	kindred       = 0.55 // "Portugal" and "Portuguese"
)

// likeness returns 1 for words that are the same, 0 for unrelated ones, and between for two spellings of one.
func likeness(a, b *term) float64 {
	const shortest, shortestPrefix, mostOwnLetters = 4, 3, 4
	short, long := a, b
	if len(a.key) > len(b.key) {
		short, long = b, a
	}
	shorter, longer := short.key, long.key
	switch {
	case a.hash == b.hash && shorter == longer:
		return 1
	case a.digits != "" || b.digits != "":
		if a.digits == b.digits {
			return sameNumber
		}
		return 0
	case short.unclipped != "" && strings.HasPrefix(longer, short.unclipped):
		return abbreviated
	case len(shorter) >= shortest && bits.OnesCount32(a.letters^b.letters) <= 2 && oneEditApart(shorter, longer):
		return mistyped
	case a.sound != b.sound || isJamo(shorter[0]):
		return 0
	case len(shorter) >= shortestPrefix && strings.HasPrefix(longer, shorter):
		return clipped
	case len(shorter) == 1 && shorter[0] == longer[0] && !a.link && !b.link:
		return initial
	case len(shorter) < shortest:
		return 0
	}
	if bits.OnesCount32(a.letters^b.letters) <= mostOwnLetters && editCost(a.key, b.key, 4*omitCost) != unrelated {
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
	partner      [mostWords]uint8
}

// pair matches equal words first, then words that are run together on one side, then alike ones.
func (p *pairing) pair(typed, known []*term) {
	for i := range typed {
		for j := range known {
			if typed[i].hash == known[j].hash && p.known[j] == 0 && typed[i].key == known[j].key {
				p.typed[i], p.known[j], p.partner[i] = 1, 1, uint8(j)
				break
			}
		}
	}
	for i := range typed {
		for j := 0; j < len(known) && p.typed[i] == 0; j++ {
			switch {
			case p.known[j] > 0 || typed[i].sound != known[j].sound:
			case j+1 < len(known) && p.known[j+1] == 0 && joins(typed[i].key, known[j].key, known[j+1].key):
				p.typed[i], p.known[j], p.known[j+1], p.partner[i] = 1, 1, 1, uint8(j)
			case i+1 < len(typed) && p.typed[i+1] == 0 && joins(known[j].key, typed[i].key, typed[i+1].key):
				p.typed[i], p.typed[i+1], p.known[j], p.partner[i], p.partner[i+1] = 1, 1, 1, uint8(j), uint8(j)
			}
		}
	}
	pairAcronyms(typed, known, p.typed[:], p.known[:])
	pairAcronyms(known, typed, p.known[:], p.typed[:])
	for i := range typed {
		if p.typed[i] == 0 {
			p.pairAlike(i, typed[i], known)
		}
	}
}

func (p *pairing) pairAlike(i int, t *term, known []*term) {
	for j := range known {
		if p.known[j] > 0 || t.sound != known[j].sound && t.digits == "" && bits.OnesCount32(t.letters^known[j].letters) > 2 {
			continue
		}
		if alike := likeness(t, known[j]); alike > p.typed[i] {
			p.typed[i], p.partner[i] = alike, uint8(j)
		}
	}
	if p.typed[i] > 0 {
		p.known[p.partner[i]] = p.typed[i]
	}
}

// pairAcronyms matches a word in capitals with the unmatched words that it stands for: NYC with New York City.
func pairAcronyms(short, long []*term, shortAlike, longAlike []float64) {
	for i := range short {
		if !short[i].capitals || len(short[i].key) < 2 {
			continue
		}
		for start := 0; start < len(long) && shortAlike[i] == 0; start++ {
			letters, end := short[i].key, start
			for ; letters != "" && end < len(long) && longAlike[end] == 0; end++ {
				if long[end].key[0] == letters[0] {
					letters = letters[1:]
				} else if end == start || !long[end].link {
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

func joins(whole, first, second string) bool {
	return len(whole) == len(first)+len(second) && !isDigit(whole[0]) && strings.HasPrefix(whole, first) && strings.HasSuffix(whole, second)
}
