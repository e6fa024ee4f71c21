package nameindex

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/text"
)

// nickname is a notable that the query may be short for. It is offered, or asked about, and never resolved.
type nickname struct {
	match
	// usual is set when people shorten names in just this way.
	usual bool
}

// guess is text that may be a short name.
type guess struct {
	text string
	// strain is what reading the query so adds.
	strain int
}

// nicknamed returns the notables that the query may be short for, likeliest first.
func (l *lookup) nicknamed() []nickname {
	const longest = 16
	if len(l.notables) == 0 || l.query.key == "" {
		return nil
	}
	var found []nickname
	for _, g := range l.guesses() {
		typed := unitsOf(g.text)
		if len(typed) < 2 || len(typed) > longest || tradeWords[g.text] {
			continue
		}
		letters, latin := lettersOf(typed), !text.HasHangul(g.text)
		for i, has := range l.notableLetters {
			if letters&^has != 0 {
				continue
			}
			n, strain := &l.notables[i], 0
			if latin {
				strain = l.latinStrain(n, typed)
			} else if strain = n.strain(typed); strain > nextWordStrain && strain <= mostStrain && n.latin != "" && soundAlike(g.text, n.latin) {
				strain = nextWordStrain // it is how Hangul spells the Latin name
			}
			if strain += g.strain; strain <= mostStrain {
				found = append(found, l.nickname(n, typed, strain))
			}
		}
	}
	slices.SortStableFunc(found, func(a, b nickname) int { return cmp.Compare(a.costs.total(), b.costs.total()) })
	return found
}

func (l *lookup) nickname(n *notable, typed []rune, strain int) nickname {
	const mostDropped = 8
	why := partOfName
	if l.query.initials > 0 {
		why = initials
	}
	cost := 2*strain + n.obscurity + min(len(n.units)-len(typed), mostDropped)
	if strain == plainAcronymStrain && !text.IsSyllable(n.units[0]) && !n.hasWords(typed) {
		cost -= n.obscurity / 2 // few names have just this acronym, however little known
	}
	if !l.hasCode(n.entry) {
		cost += 2 * codeBonus
	}
	m := match{entry: n.entry, way: Shortened}
	m.costs.add(why, doubtful+1+cost/3)
	return nickname{m, strain <= usualStrain && l.query.initials == 0}
}

// latinStrain leaves the whole words of a small type to its stems. Two letters are the acronym of too much in a large one.
func (l *lookup) latinStrain(n *notable, typed []rune) int {
	switch {
	case !l.small() && n.hasWords(typed):
		return n.strain(typed)
	case len(typed) == 2 && (!l.small() || !l.query.onlyLetters()):
		return mostStrain + 1
	}
	return n.acronymStrain(typed)
}

// guesses returns the query's readings, and what it may have been with other letters or another word for a group.
func (l *lookup) guesses() []guess {
	const saidStrain, spokenStrain, otherHeadStrain = 15, 20, usualStrain + 1
	var guesses []guess
	for _, r := range l.query.readings {
		guesses = append(guesses, guess{text: r.text})
	}
	typed := l.query.folded()
	for _, lettered := range withLetters(typed) {
		guesses = append(guesses, guess{lettered, spokenStrain})
	}
	guesses = append(guesses, guess{asWord(typed), saidStrain})
	for _, g := range guesses {
		for _, head := range groupWords {
			if brand, ok := strings.CutSuffix(g.text, head); ok && text.HasHangul(head) {
				guesses = append(guesses, guess{brand, otherHeadStrain})
			}
		}
	}
	return guesses
}
