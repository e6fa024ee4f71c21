package nameindex

import (
	"math/bits"

	"grounder/internal/text"
)

// A short name is made of the beginnings of a name's words: 가중 of 가람중공업.
// Its strain says how far it departs from that.
const (
	nextWordStrain    = 8
	skippedWordStrain = 20
	lastOfWordStrain  = 25 // 차 of 자동차
	midWordStrain     = 45
	noGroupStrain     = 15 // the group's name is left off
	noHeadStrain      = 32 // any other beginning is
	wordLeftStrain    = 12
	groupOnlyStrain   = 10
	furtherWordStrain = 4
	wordCutStrain     = 24 // one run that stops inside a word
	borrowedStrain    = 10 // 엔 of 에너지
	mergedStrain      = 30 // 겜 of 게임
	// A name outside any group is seldom clipped, and two of its syllables fit many.
	loneClipStrain, briefRunStrain = 28, 15

	// usualStrain is the most of a short name that anybody might use, and mostStrain of one worth offering.
	usualStrain, mostStrain = 35, 110
)

// clipping fits typed units to one notable.
type clipping struct {
	*notable
	typed []rune
	least int
}

// strain returns the least strain with which the typed units shorten the name, or more than mostStrain.
func (n *notable) strain(typed []rune) int {
	c := clipping{n, typed, mostStrain + 1}
	for at := range len(n.units) - len(typed) + 1 {
		switch {
		case at == 0:
			c.fit(0, at, 0, false)
		case at == n.group:
			c.fit(0, at, noGroupStrain, false)
		case !n.startsWord(at):
		case len(typed) <= familySyllables:
			c.fit(0, at, noHeadStrain+briefRunStrain, false)
		default:
			c.fit(0, at, noHeadStrain, false)
		}
	}
	return c.least
}

func (n *notable) startsWord(at int) bool { return at == len(n.units) || n.starts>>at&1 != 0 }

// wordsIn counts the words that start in a range, less the idle ones.
func (n *notable) wordsIn(from, to int) int {
	return bits.OnesCount64(n.starts &^ n.idle & (1<<to - 1) >> from)
}

// fit puts the ith typed unit at a unit of the name, and tries each place for the next.
func (c *clipping) fit(i, at, strain int, jumped bool) {
	if strain += c.unitStrain(c.typed[i], at); strain >= c.least {
		return
	}
	if i == len(c.typed)-1 {
		c.least = min(c.least, strain+c.endStrain(at+1, jumped))
		return
	}
	for next := at + 1; next < len(c.units); next++ {
		skipped := skippedWordStrain * c.wordsIn(at+1, next)
		switch {
		case next == at+1:
			c.fit(i+1, next, strain, jumped)
		case c.startsWord(next):
			c.fit(i+1, next, strain+skipped+nextWordStrain, true)
		case !text.IsSyllable(c.units[next]):
		case c.startsWord(next + 1):
			c.fit(i+1, next, strain+skipped/2+lastOfWordStrain, true)
		default:
			c.fit(i+1, next, strain+skipped/2+midWordStrain, true)
		}
	}
}

func (c *clipping) unitStrain(typed rune, at int) int {
	if standsFor(typed, c.units[at]) {
		return 0
	}
	if !text.OpenAlike(typed, c.units[at]) {
		return mostStrain + 1
	}
	_, _, final := text.Split(typed)
	_, _, knownFinal := text.Split(c.units[at])
	if final == 0 {
		return midWordStrain
	}
	if knownFinal == 0 && at+1 < len(c.units) {
		switch nextInitial, _, nextFinal := text.Split(c.units[at+1]); final {
		case nextInitial:
			return borrowedStrain
		case nextFinal:
			return mergedStrain
		}
	}
	return mostStrain + 1
}

func (c *clipping) endStrain(end int, jumped bool) int {
	strain := 0
	if left := c.wordsIn(end, len(c.units)); left > 0 {
		strain = wordLeftStrain + furtherWordStrain*(left-1)
	}
	if !jumped && !c.startsWord(end) && !c.startsWord(end-1) {
		strain += wordCutStrain
	}
	switch {
	case !jumped && end == c.group:
		return strain + groupOnlyStrain
	case c.group > 0 || len(c.typed) == len(c.units):
		return strain
	case jumped || !c.startsWord(end) && len(c.typed) <= familySyllables:
		return strain + loneClipStrain
	case len(c.typed) <= familySyllables:
		return strain + briefRunStrain
	}
	return strain
}
