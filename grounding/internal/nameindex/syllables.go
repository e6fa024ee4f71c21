package nameindex

import (
	"strings"

	"grounder/ontology"
)

// Korean runs a name's words together, so what is one slip or one word to the
// writer is many edits of the key. These steps find such names, and only offer them.

const (
	swappedSyllablesCost = 310
	addedTradeCost       = 460
	mostSyllables        = 24
)

// findSwapped finds the names that the query gives when two neighbouring syllables change places.
func (l *lookup) findSwapped() {
	const fewest = 3 // two syllables the other way round are another word
	key := l.query.key
	syllables := countSyllables(key)
	if syllables < fewest || syllables > mostSyllables {
		return
	}
	for i := range syllables - 1 {
		first, second, end := syllableStart(key, i), syllableStart(key, i+1), syllableStart(key, i+2)
		for _, e := range l.entriesAt(key[:first] + key[second:end] + key[first:second] + key[end:]) {
			if e.form.complete() {
				m := match{entry: e, way: Misspelt}
				m.costs.offerOnly(spelling, swappedSyllablesCost)
				l.matches = append(l.matches, m)
			}
		}
	}
}

// findTurned finds the names that are the query with its two halves the other way round: 호텔가람 for 가람호텔.
func (l *lookup) findTurned() {
	const shortestWord = 2
	key := l.query.key
	for i := shortestWord; i <= min(countSyllables(key), mostSyllables)-shortestWord; i++ {
		at := syllableStart(key, i)
		for _, e := range l.entriesAt(key[at:] + key[:at]) {
			if e.form.complete() {
				l.matches = append(l.matches, match{entry: e, way: Reworded, costs: costs{wordOrder: swappedSyllablesCost}})
			}
		}
	}
}

// findWithoutTrade finds the names that are the query less one word of trade: 가람 for 가람자동차.
func (l *lookup) findWithoutTrade(key string) {
	if l.kind != ontology.Organization || countSyllables(key) == 0 || countSyllables(key) > mostSyllables {
		return
	}
	for trade := range koreanTrades {
		at := strings.LastIndex(key, trade)
		if at <= 0 {
			continue
		}
		for _, e := range l.entriesAt(key[:at] + key[at+len(trade):]) {
			if !e.form.complete() {
				continue
			}
			m := match{entry: e, way: Reworded}
			m.costs.add(extraWords, addedTradeCost)
			if l.hasCode(e) {
				m.costs.add(extraWords, -codeBonus)
			}
			l.matches = append(l.matches, m)
		}
	}
}
