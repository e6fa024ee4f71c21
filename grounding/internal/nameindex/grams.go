package nameindex

import (
	"cmp"
	"math"
	"slices"
)

// soundOf maps a symbol to the one that stands for its class.
var soundOf = func() (table [256]byte) {
	for symbol := range table {
		table[symbol] = byte(symbol)
	}
	for _, class := range soundClasses {
		symbols := keyOf(class)
		for i := range len(symbols) {
			table[symbols[i]] = symbols[0]
		}
	}
	return table
}()

// appendGrams appends the distinct trigrams of a key's sound: its symbols by
// class, with no "h" and none doubled, between two marks.
func appendGrams(grams []uint64, key string) []uint64 {
	const mark = 1
	window := uint64(mark)
	for i := range min(len(key), longestKey) {
		if sound := soundOf[key[i]]; sound != 'h' && sound != byte(window) {
			window = (window<<8 | uint64(sound)) & 0xFFFFFF
			if window > 0xFFFF && !slices.Contains(grams, window) {
				grams = append(grams, window)
			}
		}
	}
	return append(grams, (window<<8|mark)&0xFFFFFF)
}

func (s *shelf) indexGrams() {
	const mostLists = 1 << 18
	s.gramCount = make([]uint8, s.keys.len())
	s.grams = newPostings(s.keys.len(), min(8*len(s.keys.data), mostLists), func(key uint32, grams []uint64) []uint64 {
		if s.holds(key, func(f form) bool { return f.complete() || f == reorderedForm }) {
			grams = appendGrams(grams, s.keys.at(key))
			s.gramCount[key] = uint8(len(grams))
		}
		return grams
	})
	s.counters.New = func() any { return &counter{shared: make([]uint8, max(s.keys.len(), len(s.phrases)))} }
}

// counter is the scratch space of one look-up. Between look-ups it is all zero.
type counter struct {
	shared  []uint8
	touched []uint32
	ranked  []overlap
}

type overlap struct {
	key   uint32
	share float32
}

// The bounds on the cost of a look-up by trigrams.
const (
	mostPostings = 60000
	shortList    = 48
)

// resembling returns the keys that share most trigrams with typed. It reads the
// rarest trigrams first, and leaves out the commonest once it has read enough.
func (s *shelf) resembling(typed string) []uint32 {
	var lists [][]uint32
	for _, gram := range appendGrams(nil, typed) {
		lists = append(lists, s.grams.list(gram))
	}
	slices.SortStableFunc(lists, func(a, b []uint32) int { return cmp.Compare(len(a), len(b)) })

	c := s.counters.Get().(*counter)
	defer s.counters.Put(c)
	budget := mostPostings
	for _, list := range lists {
		if budget <= 0 {
			break
		}
		c.count(list[:min(len(list), mostPostings)], 1)
		budget -= len(list)
	}
	return c.takeBest(shortList, len(lists), s.gramCount)
}

func (c *counter) count(keys []uint32, weight uint8) {
	shared := c.shared
	touched := slices.Grow(c.touched, len(keys))
	end := len(touched)
	touched = touched[:end+len(keys)]
	for _, key := range keys {
		touched[end] = key
		count := shared[key]
		if count == 0 {
			end++
		}
		shared[key] = count + weight
	}
	c.touched = touched[:end]
}

// takeBest returns the short list and clears the counter. What a name has beyond
// the typed trigrams counts for less than what it lacks, since people shorten names.
func (c *counter) takeBest(wanted, typedGrams int, gramCount []uint8) []uint32 {
	const lengthWeight = 0.4
	ranked, least := c.ranked[:0], float32(0)
	fewest := uint8(1)
	trim := func() {
		slices.SortFunc(ranked, func(a, b overlap) int { return cmp.Or(cmp.Compare(b.share, a.share), cmp.Compare(a.key, b.key)) })
		if len(ranked) > wanted {
			ranked = ranked[:wanted]
			least = ranked[wanted-1].share
			fewest = uint8(math.Floor(float64(least * (1 - lengthWeight) * float32(typedGrams) / (1 - least*lengthWeight))))
		}
	}
	for _, key := range c.touched {
		shared := c.shared[key]
		c.shared[key] = 0
		if shared < fewest {
			continue
		}
		share := float32(shared) / ((1-lengthWeight)*float32(typedGrams) + lengthWeight*float32(gramCount[key]))
		if share > least {
			if ranked = append(ranked, overlap{key, share}); len(ranked) == 3*wanted {
				trim()
			}
		}
	}
	trim()
	c.touched, c.ranked = c.touched[:0], ranked
	keys := make([]uint32, len(ranked))
	for i, o := range ranked {
		keys[i] = o.key
	}
	return keys
}
