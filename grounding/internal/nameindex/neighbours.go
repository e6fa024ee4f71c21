package nameindex

import "slices"

// Two keys one edit apart become equal when at most one symbol is left out of
// each. So a key is listed under itself and under each such shortening, and
// its neighbours are found with as many probes as it has symbols.
//
// A long key would need too many. It is listed under itself less each quarter
// instead, since what is left is still enough to tell it from most others.

const longKey, quarters = 24, 4

func (s *shelf) indexDeletions() {
	const keysPerList = 4
	s.deletions = newPostings(s.keys.len(), len(s.keys.data)/keysPerList, func(key uint32, hashes []uint64) []uint64 {
		if !s.holds(key, form.forgiving) {
			return hashes
		}
		symbols := s.keys.at(key)
		if len(symbols) >= longKey && typeable(symbols) {
			return appendQuartered(hashes, symbols, len(symbols))
		}
		return appendDeletions(hashes, symbols)
	})
}

// typeable reports whether one edit of a key can be one slip of a finger.
func typeable(key string) bool {
	return len(key) <= longestKey && every(key, func(symbol byte) bool { return symbol < firstForeign })
}

func appendDeletions(hashes []uint64, key string) []uint64 {
	if !typeable(key) {
		return hashes
	}
	var prefixes [longestKey + 1]uint64
	for i := range len(key) {
		prefixes[i+1] = prefixes[i]*hashBase + uint64(key[i])
	}
	hashes = append(hashes, prefixes[len(key)])
	suffix, power := uint64(0), uint64(1)
	for i := len(key) - 1; i >= 0; i-- {
		if i == 0 || key[i] != key[i-1] {
			hashes = append(hashes, prefixes[i]*power+suffix)
		}
		suffix += uint64(key[i]) * power
		power *= hashBase
	}
	return hashes
}

// appendQuartered appends the hashes of what one edit of a key of that length may leave alone at
// its start and at its end. The quarters overlap by a symbol, so that a swap is always within one.
func appendQuartered(hashes []uint64, key string, length int) []uint64 {
	for quarter := range quarters {
		before, after := length*quarter/quarters, max(length-length*(quarter+1)/quarters-1, 0)
		hashes = append(hashes, (hashOf(key[:before])*golden+hashOf(key[len(key)-after:]))*golden+uint64(length*quarters+quarter))
	}
	return hashes
}

// neighbours returns, in order, the keys one edit from typed and some that are further.
func (s *shelf) neighbours(typed string) []uint32 {
	var buffer [48]uint64
	hashes := buffer[:0]
	if len(typed) <= longKey {
		hashes = appendDeletions(hashes, typed)
	}
	for length := max(len(typed)-1, longKey); length <= len(typed)+1; length++ {
		hashes = appendQuartered(hashes, typed, length)
	}
	listed := make([]uint32, 0, 256)
	for _, hash := range hashes {
		listed = append(listed, s.deletions.list(hash)...)
	}
	var keys []uint32
	for _, key := range listed {
		if shareDeletion(typed, s.keys.at(key)) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// differing strips what two keys share at their start and at their end.
func differing(a, b string) (string, string) {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func shareDeletion(a, b string) bool {
	if len(a) > len(b)+1 || len(b) > len(a)+1 {
		return false
	}
	a, b = differing(a, b)
	if len(a) != len(b) {
		return len(a)+len(b) == 1
	}
	return a != "" && (a[1:] == b[:len(b)-1] || b[1:] == a[:len(a)-1])
}

// oneEditApart reports whether one insertion, omission, substitution or swap makes a into b.
func oneEditApart(a, b string) bool {
	a, b = differing(a, b)
	if len(a) == 2 && len(b) == 2 {
		return a[0] == b[1] && a[1] == b[0]
	}
	return max(len(a), len(b)) == 1
}
