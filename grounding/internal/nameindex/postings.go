package nameindex

import (
	"runtime"
	"slices"
)

// postings lists keys by the hashes of their features. Features that collide
// share a list, so whatever is found must still be compared.
type postings struct {
	slots
	starts, keys []uint32
}

// list returns the keys with a feature, in order.
func (p postings) list(hash uint64) []uint32 {
	slot := p.of(hash)
	return p.keys[p.starts[slot]:p.starts[slot+1]]
}

// A band is a run of lists that fits the processor's cache. Writing each key
// straight to its list would miss the cache more often the more names there
// are, so keys are first dealt to their bands, and each band is then sorted.
const (
	bandBits  = 12
	bandLists = 1 << bandBits
)

// newPostings calls features twice for each key, and for different keys at once.
func newPostings(keys, lists int, features func(key uint32, into []uint64) []uint64) postings {
	p := postings{slots: slotsFor(lists)}
	bands, dealers := p.len()/bandLists, runtime.GOMAXPROCS(0)
	deal := func(dealer int, to func(slot uint64, key uint32)) {
		var hashes []uint64
		for key := uint32(keys * dealer / dealers); key < uint32(keys*(dealer+1)/dealers); key++ {
			hashes = features(key, hashes[:0])
			for _, hash := range hashes {
				to(p.of(hash), key)
			}
		}
	}

	// next[dealer][band] counts the dealer's postings in the band, then says where its next one goes.
	next := make([][]uint32, dealers)
	inParallel(dealers, func(dealer int) {
		counts := make([]uint32, bands)
		deal(dealer, func(slot uint64, _ uint32) { counts[slot>>bandBits]++ })
		next[dealer] = counts
	})
	bandStarts, total := make([]uint32, bands+1), uint32(0)
	for band := range bands {
		for _, places := range next {
			places[band], total = total, total+places[band]
		}
		bandStarts[band+1] = total
	}

	p.keys, p.starts = make([]uint32, total), make([]uint32, p.len()+1)
	p.starts[p.len()] = total
	listInBand := make([]uint16, total)
	inParallel(dealers, func(dealer int) {
		places := next[dealer]
		deal(dealer, func(slot uint64, key uint32) {
			place := &places[slot>>bandBits]
			p.keys[*place], listInBand[*place] = key, uint16(slot%bandLists)
			*place++
		})
	})
	inParallel(dealers, func(dealer int) {
		var dealt []uint32
		for band := dealer; band < bands; band += dealers {
			start, end := bandStarts[band], bandStarts[band+1]
			dealt = append(dealt[:0], p.keys[start:end]...)
			p.sortBand(band, start, dealt, listInBand[start:end])
		}
	})
	return p
}

// sortBand files the keys that were dealt to a band in its lists, which begin at start, and keeps their order.
func (p postings) sortBand(band int, start uint32, dealt []uint32, lists []uint16) {
	ends := p.starts[band*bandLists:][:bandLists]
	for _, list := range lists {
		ends[list]++
	}
	for list, size := range ends {
		start += size
		ends[list] = start
	}
	// Filling each list from its end leaves its start behind.
	for i, list := range slices.Backward(lists) {
		ends[list]--
		p.keys[ends[list]] = dealt[i]
	}
}
