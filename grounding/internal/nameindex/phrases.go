package nameindex

import (
	"cmp"
	"math"
	"slices"
)

// phrase is a name of several words, while the index is built.
type phrase struct {
	entry
	roots []root
}

// root is what a word is listed under: a hash of its first letters, so that Portugal finds Portuguese.
type root uint64

// numeric marks the root of a number, which tells much however common it is, since another number makes another name.
const numeric root = 1

func rootOf(w word) root {
	const letters = 5
	switch {
	case isDigit(w.key[0]):
		return root(hashOf(w.key)<<1) | numeric
	case isLatin(w.key[0]):
		return root(hashOf(w.key[:min(len(w.key), letters)]) << 1)
	}
	return root(hashOf(w.key) << 1)
}

// rootsOf returns the distinct roots of some words.
func rootsOf(words []word) []root {
	roots := make([]root, 0, min(len(words), mostWords))
	for _, w := range words[:cap(roots)] {
		if r := rootOf(w); !slices.Contains(roots, r) {
			roots = append(roots, r)
		}
	}
	return roots
}

// wordUnits is what the rarest word counts for in retrieval. That many for each of mostWords fits a byte.
const wordUnits = 7

// numberUnits is the least that a number counts for.
const numberUnits = 4

func (s *shelf) indexWords(batches []batch) {
	s.words = newTally(4 * s.names)
	var roots [][]root
	for i := range batches {
		for _, hash := range batches[i].words {
			s.words.add(hash)
		}
		for _, p := range batches[i].phrases {
			s.phrases, roots = append(s.phrases, p.entry), append(roots, p.roots)
		}
	}
	s.byWord = newPostings(len(roots), 4*len(roots), func(phrase uint32, hashes []uint64) []uint64 {
		for _, r := range roots[phrase] {
			hashes = append(hashes, uint64(r))
		}
		return hashes
	})
	s.wordCount = make([]uint8, len(roots))
	for phrase := range roots {
		for _, r := range roots[phrase] {
			s.wordCount[phrase] += s.units(r)
		}
	}
}

// rarity returns how much a word tells, from near 0 for one in every name to 1 for one in none.
func (s *shelf) rarity(holders int) float64 {
	const fewest = 100 // a handful of names says little about which words are common
	entities := float64(len(s.entities) + fewest)
	return math.Log(entities/float64(holders+1)) / math.Log(entities)
}

func (s *shelf) units(r root) uint8 {
	rarity := s.rarity(min(len(s.byWord.list(uint64(r))), len(s.entities)))
	units := uint8(max(math.Round(wordUnits*rarity*math.Sqrt(rarity)), 1))
	if r&numeric != 0 {
		return max(units, numberUnits)
	}
	return units
}

// appendSharingWords appends the phrases that share the most telling of the query's words. Once
// the rarer words have found enough phrases, a common one only helps to choose among those.
func (l *lookup) appendSharingWords(entries []entry) []entry {
	roots := rootsOf(l.query.words)
	slices.SortStableFunc(roots, func(a, b root) int { return cmp.Compare(len(l.byWord.list(uint64(a))), len(l.byWord.list(uint64(b)))) })

	_, bound := l.reaches()
	c := l.counters.Get().(*counter)
	defer l.counters.Put(c)
	typedUnits, budget := 0, usualReach.postings
	for _, r := range roots {
		list, units := l.byWord.list(uint64(r)), l.units(r)
		read := list[:min(len(list), max(budget, 0))]
		if len(c.touched) < bound.shortList || len(c.touched)+len(read) <= bound.postings {
			c.count(read, units)
		} else {
			c.countAgain(read, units)
		}
		typedUnits, budget = typedUnits+int(units), budget-len(list)
	}
	for _, phrase := range c.takeBest(bound, typedUnits, l.wordCount) {
		entries = append(entries, l.phrases[phrase])
	}
	return entries
}
