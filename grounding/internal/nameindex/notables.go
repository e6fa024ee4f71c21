package nameindex

import (
	"math"
	"slices"
	"strings"

	"grounder/internal/text"
	"grounder/ontology"
)

// Some entities are talked about under names that no register holds: organizations with
// a code, such as listed firms, and whatever is in a small type. These are the notables.

// notable is one spelling of a notable's name, parted into words.
type notable struct {
	entry
	units []rune
	// starts has a bit for each unit that starts a word, and idle for each word that short names leave out.
	starts, idle uint64
	// group is the number of units in the name of a group that everybody knows, if the name starts with one.
	group int
	// obscurity is less for a name of a larger family, and for one that other names are built on.
	obscurity int
	// latin is its Latin name, if that is one word.
	latin string
}

const (
	// mostNotables is the number beyond which a code marks nobody out.
	mostNotables = 20000
	mostUnits    = 63
	// familySyllables is how much of a name its group's name usually is.
	familySyllables = 2
	// largeFamily is how many keys start with the name of a group that everybody knows.
	largeFamily = 100
)

// lettersOf has a bit for each initial, which rules most notables out at once.
func lettersOf(units []rune) (letters uint64) {
	for _, unit := range units {
		if initial := initialOf(unit); text.IsJamo(initial) {
			letters |= 1 << (32 + (initial-'ㄱ')%32)
		} else {
			letters |= 1 << (initial % 32)
		}
	}
	return letters
}

func (s *shelf) listNotables() {
	var entities []uint32
	for i, e := range s.entities {
		if s.kind == ontology.Organization && e.codes > 0 || s.kind != ontology.Person && s.small() {
			entities = append(entities, uint32(i))
		}
	}
	if len(entities) == 0 || len(entities) > mostNotables {
		return
	}
	parter := s.newParter()
	for _, at := range entities {
		e, first, latin := s.entities[at], len(s.notables), ""
		for written := e.nameText(); written < e.codeText() && len(s.notables) < 4*mostNotables; written++ {
			n := parseName(s.texts.at(written), s.kind)
			if len(n.words) == 1 && every(n.key, isLatin) {
				latin = n.key
			}
			for _, words := range s.spellings(n) {
				if spelt := parter.notable(words); len(spelt.units) <= mostUnits {
					spelt.entry = entry{entity: at, text: written}
					s.notables, s.notableLetters = append(s.notables, spelt), append(s.notableLetters, lettersOf(spelt.units))
				}
			}
		}
		s.shareRenown(s.notables[first:], latin)
	}
}

// shareRenown gives an entity's spellings what any of them shows of it.
func (s *shelf) shareRenown(spellings []notable, latin string) {
	const unknown, perNat = 100.0, 10.0
	family, offshoots := 1, 1
	for _, n := range spellings {
		if !text.IsSyllable(n.units[0]) {
			continue
		}
		shared := max(n.group, familySyllables)
		if n.group == 0 && longestLetterAt(string(n.units)) >= 0 {
			shared *= 2
		}
		family = max(family, s.beginning(n.units[:min(shared, len(n.units))]))
		if len(n.units) > shared {
			offshoots = max(offshoots, s.beginning(n.units))
		}
	}
	for i := range spellings {
		spellings[i].obscurity, spellings[i].latin = int(max(unknown-perNat*math.Log(float64(family)*float64(offshoots)), 0)), latin
	}
}

// spellings returns a name's words as written and, for a Korean name with Latin words, as said.
func (s *shelf) spellings(n name) [][]word {
	if len(n.words) == 0 {
		return nil
	}
	if !text.HasHangul(n.folded()) {
		if n.legalForm != "" && len(n.words) > 1 {
			return [][]word{append(slices.Clip(n.words), newWord(closingLetters))}
		}
		return [][]word{n.words}
	}
	if folded := n.folded(); strings.HasSuffix(folded, publicCorporation) && !strings.HasPrefix(folded, nation) {
		return [][]word{n.words, append([]word{newWord(nation)}, n.words...)}
	}
	said := slices.Clone(n.words)
	for i, w := range said {
		if every(w.key, isLatin) {
			said[i] = s.inHangul(w)
		}
	}
	if slices.Equal(said, n.words) {
		return [][]word{n.words}
	}
	return [][]word{n.words, said}
}

// inHangul spells a Latin word as another name of the catalogue does, or else letter by letter.
func (s *shelf) inHangul(w word) word {
	const longestSpelt = 4
	if w.key == "and" {
		return newWord(ampersandSound)
	}
	if len(w.key) <= longestSpelt {
		said := newWord(spellOut(w.key))
		said.capitals = w.capitals
		return said
	}
	for _, e := range s.entriesAt(w.key) {
		other := parseName(s.texts.at(s.entities[e.entity].nameText()), s.kind)
		if every(other.key, isJamo) && soundAlike(other.folded(), w.key) {
			return newWord(other.folded())
		}
	}
	return w
}

func (p parter) notable(words []word) (n notable) {
	for _, w := range words {
		at, units := len(n.units), []rune(w.text)
		n.starts |= 1 << at
		if isJamo(w.key[0]) && !w.capitals && len(units) <= mostUnits {
			n.starts |= p.wordStarts(units) << at
		}
		if linkWords[w.text] || w.text == closingLetters {
			n.idle |= 1 << at
		}
		n.units = append(n.units, units...)
	}
	for _, head := range groupWords {
		if before, ok := strings.CutSuffix(string(n.units), head); ok {
			n.idle |= math.MaxUint64 << syllableCount(before)
		}
	}
	n.group = p.groupOf(words)
	return n
}

// groupOf returns the length of the group's name that a name starts with, or 0.
func (s *shelf) groupOf(words []word) int {
	switch first := words[0]; {
	case len(words) > 1 && (first.isAcronym() || first.capitals && isJamo(first.key[0])):
		return syllableCount(first.text)
	// Many names start with 에스 or 케이, and are no group for that.
	case isJamo(first.key[0]) && longestLetterAt(first.text) < 0 && s.familySize(first.key) >= largeFamily:
		return familySyllables
	}
	return 0
}

// beginning returns how many keys begin with the units.
func (s *shelf) beginning(units []rune) int {
	first, last := s.withPrefix(keyOf(string(units)))
	return int(last - first)
}

// familySize returns how many keys share the first syllables of this one.
func (s *shelf) familySize(key string) int {
	first, last := s.withPrefix(key[:syllableStart(key, familySyllables)])
	return int(last - first)
}

func (s *shelf) hasCode(e entry) bool { return s.entities[e.entity].codes > 0 }
