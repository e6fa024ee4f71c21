package nameindex

import (
	"cmp"
	"math"
	"slices"
)

// phrase is a name of several words, while the index is built.
type phrase struct {
	entry
	words []uint64
}

// wordUnits is what the rarest word counts for in retrieval. That many for each of mostWords fits a byte.
const wordUnits = 7

// phraseList is how many phrases are short-listed by their words.
const phraseList = 48

func (s *shelf) indexWords(batches []batch) {
	s.words = newTally(4 * s.names)
	var words [][]uint64
	for i := range batches {
		for _, hash := range batches[i].words {
			s.words.add(hash)
		}
		for _, p := range batches[i].phrases {
			s.phrases = append(s.phrases, p.entry)
			words = append(words, p.words[:min(len(p.words), mostWords)])
		}
	}
	s.wordCount = make([]uint8, len(words))
	s.byWord = newPostings(len(words), 4*len(words), func(phrase uint32, hashes []uint64) []uint64 {
		s.wordCount[phrase] = 0
		for _, hash := range words[phrase] {
			if !slices.Contains(hashes, hash) {
				hashes = append(hashes, hash)
				s.wordCount[phrase] += s.units(hash)
			}
		}
		return hashes
	})
}

// rarity returns how much a word tells, from near 0 for one in every name to 1 for one in none.
func (s *shelf) rarity(hash uint64) float64 {
	const fewest = 100 // a handful of names says little about which words are common
	entities := float64(len(s.entities) + fewest)
	return math.Log(entities/float64(s.words.count(hash)+1)) / math.Log(entities)
}

func (s *shelf) units(hash uint64) uint8 { return uint8(max(math.Round(wordUnits*s.rarity(hash)), 1)) }

// sharingWords returns the phrases that share the most telling of the words.
func (s *shelf) sharingWords(words []word) []entry {
	var hashes []uint64
	for _, w := range words[:min(len(words), mostWords)] {
		if hash := hashOf(w.key); !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	slices.SortStableFunc(hashes, func(a, b uint64) int { return cmp.Compare(len(s.byWord.list(a)), len(s.byWord.list(b))) })

	c := s.counters.Get().(*counter)
	defer s.counters.Put(c)
	typedUnits, budget := 0, mostPostings
	for _, hash := range hashes {
		list := s.byWord.list(hash)
		c.count(list[:min(len(list), max(budget, 0))], s.units(hash))
		typedUnits, budget = typedUnits+int(s.units(hash)), budget-len(list)
	}
	var entries []entry
	for _, phrase := range c.takeBest(phraseList, typedUnits, s.wordCount) {
		entries = append(entries, s.phrases[phrase])
	}
	return entries
}
