package nameindex

import (
	"math/bits"
	"strings"
)

// texts is a list of strings in one allocation, which the collector need not scan.
type texts struct {
	data string
	ends []uint32
}

func (t texts) len() int { return len(t.ends) }

func (t texts) at(i uint32) string {
	if i == 0 {
		return t.data[:t.ends[0]]
	}
	return t.data[t.ends[i-1]:t.ends[i]]
}

type textsBuilder struct {
	data strings.Builder
	ends []uint32
}

func (b *textsBuilder) add(s string) uint32 {
	b.data.WriteString(s)
	b.ends = append(b.ends, uint32(b.data.Len()))
	return uint32(len(b.ends) - 1)
}

func (b *textsBuilder) texts() texts { return texts{b.data.String(), b.ends} }

// slots spreads hashes over a power of two of places.
type slots struct{ shift uint8 }

func slotsFor(wanted int) slots {
	const fewest = bandLists // one whole band, which also keeps collisions rare in a small catalogue
	return slots{uint8(64 - bits.Len(uint(max(wanted, fewest)-1)))}
}

func (s slots) len() int { return 1 << (64 - s.shift) }

// golden spreads the bits of what it multiplies.
const golden = 0x9E3779B97F4A7C15

func (s slots) of(hash uint64) uint64 {
	return (hash ^ hash>>29) * golden >> s.shift
}

const hashBase = 0x100000001B3

// hashOf is a polynomial hash: the same in every process, and cheap to take of a key less one symbol.
func hashOf(key string) uint64 {
	var hash uint64
	for i := range len(key) {
		hash = hash*hashBase + uint64(key[i])
	}
	return hash
}

// tally counts things by their hashes. A collision can only make a count too high.
type tally struct {
	slots
	counts []uint32
}

func newTally(wanted int) tally {
	s := slotsFor(wanted)
	return tally{s, make([]uint32, s.len())}
}

func (t tally) add(hash uint64) { t.counts[t.of(hash)]++ }

// count is zero for everything in the zero tally.
func (t tally) count(hash uint64) int {
	if t.counts == nil {
		return 0
	}
	return int(t.counts[t.of(hash)])
}
