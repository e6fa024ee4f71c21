package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/text"
)

// findDressedCode offers the entities whose code the query holds in another system's spelling:
// with a market or class beside it (XKRX:001230, A001230, ALDR.L), or without its leading zeros.
func (l *lookup) findDressedCode() {
	const mostWords, shortest, longestPadded, longestTag = 3, 3, 12, 6
	words := l.query.words
	if len(words) > mostWords {
		return
	}
	for i, w := range words {
		if len(w.key) < shortest || !isDigit(w.key[0]) && (len(words) != 2 || !strings.ContainsAny(l.query.typed, ":.")) {
			continue
		}
		if slices.ContainsFunc(slices.Concat(words[:i], words[i+1:]), func(tag word) bool {
			return isDigit(tag.key[0]) || text.HasHangul(tag.text) || len(tag.key) > longestTag
		}) {
			continue
		}
		l.offerCode(w.key)
		for code := "0" + w.key; isDigit(w.key[0]) && len(code) <= longestPadded; code = "0" + code {
			l.offerCode(code)
		}
	}
}

func (l *lookup) offerCode(key string) {
	for _, e := range l.entriesAt(key) {
		if e.form == codeForm {
			m := match{entry: e, way: Shortened}
			m.costs.offerOnly(partOfName, 0)
			l.matches = append(l.matches, m)
		}
	}
}
