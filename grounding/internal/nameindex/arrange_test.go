package nameindex

import (
	"slices"
	"strings"
	"testing"

	"grounder/ontology"
)

func TestKeysAreFiledInOrderAndOnce(t *testing.T) {
	in := newInventor(3)
	names := []string{"?", "?\x00", "?", "?\x00\x00", "?"}
	for range 5000 {
		names = append(names, strings.Repeat("baren", in.IntN(5))+in.name())
	}
	keys := indexOf(t, ontology.Organization, named(names...)).shelves[0].keys
	for at := uint32(1); int(at) < keys.len(); at++ {
		if keys.at(at-1) >= keys.at(at) {
			t.Fatalf("%q is filed before %q", keys.at(at-1), keys.at(at))
		}
	}
}

func TestPostingsListEveryKeyInOrder(t *testing.T) {
	const keys, lists = 20_000, 8 * bandLists
	features := func(key uint32, into []uint64) []uint64 {
		return append(into, uint64(key), uint64(key%7)+keys, uint64(key/3)<<20)[:key%4]
	}
	p := newPostings(keys, lists, features)
	want := map[uint64][]uint32{}
	for key := range uint32(keys) {
		for _, hash := range features(key, nil) {
			want[p.of(hash)] = append(want[p.of(hash)], key)
		}
	}
	for slot := range uint64(lists) {
		if got := p.keys[p.starts[slot]:p.starts[slot+1]]; !slices.Equal(got, want[slot]) {
			t.Fatalf("list %d is %v, want %v", slot, got, want[slot])
		}
	}
}
