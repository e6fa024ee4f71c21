package nameindex

import (
	"slices"
	"strings"

	"grounder/grounding/internal/crossscript"
	"grounder/internal/text"
	"grounder/ontology"
)

// Sometimes only a part of what is typed crosses scripts.

// findTitledAcross seeks a person's name without the job title before it.
func (l *lookup) findTitledAcross() {
	if l.kind != ontology.Person || !l.korean {
		return
	}
	words, titled := withoutJobTitle(l.query.words)
	if !titled {
		return
	}
	bare := lookup{shelf: l.shelf, query: &query{name: name{words: words, key: joinKeys(words)}}, scan: l.scan}
	bare.findAcross()
	for _, m := range bare.matches {
		m.costs.add(extraWords, jobTitleCost)
		l.matches = append(l.matches, m)
	}
}

// findMixed finds the Korean names of which one half is typed as it stands, and the other in Latin letters: Nuri 전자.
func (l *lookup) findMixed() {
	const longestSpelt = 3 // letters, which are read as their sounds
	words := l.query.words
	if len(words) != 2 || !l.korean || sideOf(l.query.key) != koreanSide || l.query.initials > 0 || l.kind == ontology.Person {
		return
	}
	at := slices.IndexFunc(words, func(w word) bool { return isLatin(w.key[0]) && len(w.key) > longestSpelt })
	if at < 0 || !isJamo(words[1-at].key[0]) || !l.scan && l.crossing.grams[koreanSide].starts == nil {
		return
	}
	latin, cut := crossscript.NewLatin(words[at].key), strings.CutSuffix
	if at == 1 {
		cut = strings.CutPrefix
	}
	var found []crossed
	for _, key := range l.keysAcross(koreanSide) {
		known := l.keys.at(key)
		rest, ok := cut(textOf(known), words[1-at].text)
		if !ok || !text.HasHangul(rest) {
			continue
		}
		spelt, ok := crossscript.Compare(crossscript.NewKorean(rest), latin, l.styleOf(rest), crossingLimit(len(words[at].key)))
		for _, e := range l.entriesOf(key) {
			if ok && e.form == wholeForm && l.crosses(e) {
				found = append(found, crossed{match{entry: e, way: Transcribed, costs: priceCrossing(spelt, len(l.query.key))}, spelt, known})
			}
		}
	}
	l.addCrossed(found)
}
