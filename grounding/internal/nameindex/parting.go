package nameindex

// parter parts Korean names into words, by what the catalogue's names begin and end with.
type parter struct {
	*shelf
	endings tally
}

const longestWord = 6 // syllables

func (s *shelf) newParter() parter {
	p := parter{s, newTally(4 * s.names)}
	for key := range uint32(s.keys.len()) {
		symbols := s.keys.at(key)
		if !isJamo(symbols[len(symbols)-1]) || !s.holds(key, func(f form) bool { return f == wholeForm }) {
			continue
		}
		for at, syllables := len(symbols)-1, 0; at >= 0 && syllables <= longestWord; at-- {
			if startsSyllable(symbols, at) {
				p.endings.add(hashOf(symbols[at:]))
				syllables++
			}
		}
	}
	return p
}

// wordStarts marks where words may start: where many names that began alike part
// ways, and around what ends many names after different syllables.
func (p parter) wordStarts(syllables []rune) (starts uint64) {
	const shortest, many = 2, 6
	ends := func(from, to int) int { return p.endings.count(hashOf(keyOf(string(syllables[from:to])))) }
	for at := shortest; at <= len(syllables)-shortest; at++ {
		if family := p.beginning(syllables[:at]); family >= many && 2*p.beginning(syllables[:at+1]) < family || p.small() && at == familySyllables {
			starts |= 1 << at
		}
		for to := at + shortest; to <= min(at+longestWord, len(syllables)); to++ {
			if count := ends(at, to); tradeWords[string(syllables[at:to])] || count >= many && 2*ends(at-1, to) < count {
				starts |= 1 << at
			}
		}
	}
	return starts
}
