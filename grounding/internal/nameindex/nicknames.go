package nameindex

import (
	"slices"
	"strings"

	"grounder/ontology"
)

// An organization with a code, such as a listed firm, is talked about more than
// the others, and under names that no register holds. Those are only offered.

// nicknames yields the keys by which a well-known organization may go.
func (n name) nicknames(yield func(key string)) {
	const shortestAcronym, shortestTail = 3, 3
	if len(n.words) == 0 {
		return
	}
	if acronym := n.acronym(); len(acronym) >= shortestAcronym {
		yield(acronym)
	}
	if len(n.words) > 1 && n.words[0].isAcronym() && !isGeneric(n.words[1].text) {
		yield(joinKeys(n.words[1:])) // Hynix for SK hynix
	}
	if len(splitSyllables(n.key)) >= familySyllables+shortestTail {
		yield(n.key[syllableStart(n.key, familySyllables):]) // 글로비스 for 현대글로비스
	}
}

// acronym returns the initials of a name in Latin letters. A leading acronym stays whole: SKT for SK Telecom.
func (n name) acronym() string {
	if len(n.words) < 2 || !every(n.key, isLatin) {
		return ""
	}
	var letters strings.Builder
	for i, w := range n.words {
		if i == 0 && w.isAcronym() {
			letters.WriteString(w.key)
		} else if !linkWords[w.text] {
			letters.WriteByte(w.key[0])
		}
	}
	return letters.String()
}

const (
	// familySyllables is how much of a name its group's name usually is.
	familySyllables = 2
	// largeFamily is how many keys start with the name of a group that everybody knows.
	largeFamily = 150
	// nicknameCost puts a nickname before any name that merely holds the typed syllables.
	nicknameCost = 200
	// rivalCost is within the default margin of an exact name.
	rivalCost = 140
)

// appendNicknamed appends the organizations of which the query is a nickname or the sound.
func (l *lookup) appendNicknamed(found []match) []match {
	if l.kind != ontology.Organization {
		return found
	}
	for _, typed := range []string{l.query.key, l.query.heardInHangul()} {
		for _, e := range l.entriesAt(typed) {
			if e.form == nicknameForm || e.form == tailForm && l.hasCode(e) {
				m := match{entry: e, way: Shortened}
				m.costs.add(partOfName, nicknameCost)
				found = append(found, m)
			}
		}
	}
	return found
}

// findRivals makes a question of a bare name that is an obscure firm's own and
// a well-known firm's usual short name. A legal form shows that the whole name was meant.
func (l *lookup) findRivals() {
	if l.kind != ontology.Organization || l.small() || l.query.key == "" || l.query.legalForm != "" ||
		!l.found((*match).exact) || l.found(func(m *match) bool { return m.exact() && l.hasCode(m.entry) }) {
		return
	}
	for _, e := range slices.Concat(l.byNickname(), l.byBrand(), l.byClipping()) {
		if l.hasCode(e) {
			m := match{entry: e, way: Shortened}
			m.costs.add(partOfName, rivalCost)
			l.matches = append(l.matches, m)
		}
	}
}

// byNickname returns the names that are the query after a group's name, or that have it as their acronym.
func (l *lookup) byNickname() []entry {
	return slices.DeleteFunc(slices.Clone(l.entriesAt(l.query.key)), func(e entry) bool {
		if e.form != nicknameForm && e.form != tailForm {
			return true
		}
		known := l.nameOf(e)
		// Many names start with 에스 or 케이, and are no group for that.
		inGroup := l.familySize(known.key) >= largeFamily && longestLetterAt(known.words[0].text) < 0
		return !known.words[0].isAcronym() && !inGroup
	})
}

// byBrand returns the names that are any name of an exact match and a word for a group's head: POSCO Holdings.
func (l *lookup) byBrand() []entry {
	var entries []entry
	for _, m := range l.matches {
		if !m.exact() {
			continue
		}
		owner := l.entities[m.entity]
		for written := owner.nameText(); written < owner.codeText(); written++ {
			brand := l.nameOf(entry{text: written}).key
			if brand == "" {
				continue
			}
			for _, head := range groupWords {
				entries = append(entries, l.entriesAt(brand+keyOf(head))...)
			}
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !e.form.complete() })
}

// byClipping returns the names of a large group and a trade that start with the query's two syllables: 삼중 for 삼성중공업.
func (l *lookup) byClipping() []entry {
	syllables := splitSyllables(l.query.key)
	if len(syllables) != 2 {
		return nil
	}
	var entries []entry
	start, end := l.withPrefix(syllables[0])
	for key := start; key < min(end, start+mostScanned); key++ {
		known := l.keys.at(key)
		trade := known[syllableStart(known, familySyllables):]
		if koreanTrades[trade] && trade[:syllableStart(trade, 1)] == syllables[1] && l.familySize(known) >= largeFamily {
			entries = append(entries, l.entriesOf(key)...)
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool { return !e.form.complete() })
}

// familySize returns how many keys share the first syllables of this one.
func (s *shelf) familySize(key string) int {
	first, last := s.withPrefix(key[:syllableStart(key, familySyllables)])
	return int(last - first)
}

func (s *shelf) hasCode(e entry) bool { return s.entities[e.entity].codes > 0 }
