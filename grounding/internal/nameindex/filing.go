package nameindex

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// place says where a key is among the batches, while they are sorted.
type place struct {
	// window holds the symbols in hand. Comparing the keys themselves would miss the cache each time.
	window    uint64
	batch, at uint32
}

const windowSymbols = 8

func windowOf(key string, from int) uint64 {
	var window [windowSymbols]byte
	copy(window[:], key[min(from, len(key)):])
	return binary.BigEndian.Uint64(window[:])
}

// fileKeys sorts the batches' keys, each first symbol on its own core, and keeps each once.
// It then lets the batches' keys go, to make room for the tables.
func (s *shelf) fileKeys(batches []batch) {
	keyAt := func(p place) string { return batches[p.batch].keys.texts().at(p.at) }
	each := func(visit func(key string, p place)) {
		for i := range batches {
			for at := range batches[i].entries {
				p := place{batch: uint32(i), at: uint32(at)}
				visit(keyAt(p), p)
			}
		}
	}
	var sizes [256]int
	entries, symbols := 0, 0
	each(func(key string, _ place) {
		sizes[key[0]], entries, symbols = sizes[key[0]]+1, entries+1, symbols+len(key)
	})
	var bySymbol [len(sizes)][]place
	for symbol, size := range sizes {
		bySymbol[symbol] = make([]place, 0, size)
	}
	each(func(key string, p place) { bySymbol[key[0]] = append(bySymbol[key[0]], p) })
	inParallel(len(bySymbol), func(symbol int) { sortPlaces(bySymbol[symbol], 1, keyAt) })

	filed := filing{entries: make([]entry, 0, entries), firstEntry: make([]uint32, 0, entries+1)}
	filed.keys.ends = make([]uint32, 0, entries)
	filed.keys.data.Grow(symbols)
	for _, places := range bySymbol {
		for _, p := range places {
			filed.add(keyAt(p), batches[p.batch].entries[p.at])
		}
	}
	filed.handTo(s)
	for i := range batches {
		batches[i].keys, batches[i].entries = textsBuilder{}, nil
	}
}

// sortPlaces sorts keys that share their first symbols by one window after another. Equal keys keep their order.
func sortPlaces(places []place, shared int, keyAt func(place) string) {
	ended := true
	for i, p := range places {
		key := keyAt(p)
		places[i].window, ended = windowOf(key, shared), ended && len(key) <= shared
	}
	if ended { // The keys are equal, unless they end in the zeros that windows are padded with.
		slices.SortStableFunc(places, func(a, b place) int { return cmp.Compare(len(keyAt(a)), len(keyAt(b))) })
		return
	}
	slices.SortFunc(places, func(a, b place) int {
		if a.window != b.window {
			return cmp.Compare(a.window, b.window)
		}
		return cmp.Or(cmp.Compare(a.batch, b.batch), cmp.Compare(a.at, b.at))
	})
	for start, end := 0, 0; start < len(places); start = end {
		for end < len(places) && places[end].window == places[start].window {
			end++
		}
		if end-start > 1 {
			sortPlaces(places[start:end], shared+windowSymbols, keyAt)
		}
	}
}

// filing takes entries in the order of their keys.
type filing struct {
	keys       textsBuilder
	lastKey    string
	firstEntry []uint32
	entries    []entry
}

func (f *filing) add(key string, e entry) {
	if key != f.lastKey {
		f.keys.add(key)
		f.lastKey, f.firstEntry = key, append(f.firstEntry, uint32(len(f.entries)))
	}
	f.entries = append(f.entries, e)
}

func (f *filing) handTo(s *shelf) {
	f.firstEntry = append(f.firstEntry, uint32(len(f.entries)))
	s.keys, s.entries, s.firstEntry = f.keys.texts(), f.entries, f.firstEntry
	s.modelled = slices.ContainsFunc(s.entries, func(e entry) bool { return e.form == modelForm })
	s.korean = !every(s.keys.data, func(symbol byte) bool { return !isJamo(symbol) })
}
