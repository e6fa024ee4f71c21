package nameindex

import (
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

// overlap is a key and its share of the query, packed so that the greater is the better: by share, then by key.
type overlap uint64

func overlapOf(key uint32, share float32) overlap {
	return overlap(math.Float32bits(share))<<32 | overlap(^key)
}

func (o overlap) key() uint32    { return ^uint32(o) }
func (o overlap) share() float32 { return math.Float32frombits(uint32(o >> 32)) }

// reach bounds the cost of a look-up by grams or words.
type reach struct {
	postings, shortList int
	// leastShare is the part of the grams that a name must have to be listed.
	leastShare float32
	// ofBest is the part of the best name's share that a name must have, unless it is among the first few.
	ofBest float32
}

var (
	usualReach    = reach{postings: 60000, shortList: 48}
	crossingReach = reach{postings: 60000, shortList: 48, leastShare: 0.2}
	// A name of many words has many grams, each of which says little, and its words find it as well.
	wordyGrams = reach{postings: 500, shortList: 6}
	wordyWords = reach{postings: 600, shortList: 14, ofBest: 0.5}
	// Hundreds of titles share one common word with any other, and so most of its grams.
	titleGrams = reach{postings: 500, shortList: 10}
	titleWords = reach{postings: 600, shortList: 24, ofBest: 0.5}
)

// sharingGrams returns what is listed under most of the grams, best first. It reads the
// rarest grams first, and leaves out the commonest once it has read enough.
func (s *shelf) sharingGrams(listed postings, grams []uint64, gramCount []uint8, bound reach) []uint32 {
	sizes := make([]uint64, len(grams)) // of each list, and then its place among the grams
	for i, gram := range grams {
		sizes[i] = uint64(len(listed.list(gram)))<<32 | uint64(i)
	}
	slices.Sort(sizes)

	c := s.counters.Get().(*counter)
	defer s.counters.Put(c)
	budget := bound.postings
	for _, size := range sizes {
		if budget <= 0 {
			break
		}
		list := listed.list(grams[uint32(size)])
		c.count(list[:min(len(list), bound.postings)], 1)
		budget -= len(list)
	}
	return c.takeBest(bound, len(grams), gramCount)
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

// countAgain counts only the keys that have been counted before.
func (c *counter) countAgain(keys []uint32, weight uint8) {
	shared := c.shared
	for _, key := range keys {
		count := shared[key]
		if count != 0 {
			count += weight
		}
		shared[key] = count
	}
}

// takeBest returns the short list and clears the counter. What a name has beyond
// the typed trigrams counts for less than what it lacks, since people shorten names.
func (c *counter) takeBest(bound reach, typedGrams int, gramCount []uint8) []uint32 {
	const lengthWeight, few = 0.4, 6
	ranked, typedPart := c.ranked[:0], (1-lengthWeight)*float32(typedGrams)
	wanted, fewest := bound.shortList, max(uint8(bound.leastShare*float32(typedGrams)), 1)
	counts, least := c.shared, overlap(0)
	for _, key := range c.touched {
		shared := counts[key]
		counts[key] = 0
		if shared < fewest {
			continue
		}
		o := overlapOf(key, float32(shared)/(typedPart+lengthWeight*float32(gramCount[key])))
		if o < least {
			continue
		}
		if len(ranked) < wanted {
			ranked = append(ranked, o)
		}
		at := len(ranked) - 1
		for ; at > 0 && o > ranked[at-1]; at-- {
			ranked[at] = ranked[at-1]
		}
		if ranked[at] = o; len(ranked) == wanted {
			least = ranked[wanted-1]
		}
		if len(ranked) >= few {
			least = max(least, min(ranked[few-1], overlapOf(math.MaxUint32, bound.ofBest*ranked[0].share())))
			fewest = max(fewest, uint8(least.share()*typedPart/(1-least.share()*lengthWeight)))
		}
	}
	c.touched, c.ranked = c.touched[:0], ranked
	for len(ranked) > few && ranked[len(ranked)-1] < least {
		ranked = ranked[:len(ranked)-1]
	}
	keys := make([]uint32, len(ranked))
	for i, o := range ranked {
		keys[i] = o.key()
	}
	return keys
}
