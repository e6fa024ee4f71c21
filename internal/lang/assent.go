package lang

import (
	"slices"
	"strings"
)

// Answer is how a reply stands to a yes-or-no question.
type Answer uint8

// The answers. Other is anything that says more, or something else.
const (
	Other Answer = iota
	Yes
	No
	Unsure
)

// stance is what one phrase of a reply contributes.
type stance uint8

const (
	harmless stance = iota
	affirms         // yes, 네
	agrees          // right, 진행해: a yes that a negation turns round
	certain         // sure: agrees, and is a hedge when negated
	knows           // know, idea: a hedge when negated, else no answer
	negates
	refuses
	hedges
	misleads // made of agreeing words, yet no yes: "I'm good", "correct it"
	follows  // harmless only beside an outright yes: "send it", or "cancel" when that is the action
)

// Assent reads a reply to a yes-or-no question. A yes may let an irreversible
// action run, so the vocabulary is closed: Yes needs a word that affirms and
// every other word known to be harmless. A condition, a question, a number or a
// name is thus never Yes. echo lists further harmless phrases, such as the
// words for the action that is being confirmed.
func Assent(s string, echo ...string) Answer { return AssentTo(s, echo, nil) }

// AssentTo is Assent for a reply that may also repeat the names in the question, though
// only beside an outright yes: without one, a request that is sent twice would confirm itself.
func AssentTo(s string, echo, names []string) Answer {
	all := tokenize(chatSpellings.Replace(s))
	ts := all.withoutMarks().unstretched()
	said, known := ts.stances(echo, names)
	has := func(wanted ...stance) bool {
		return slices.ContainsFunc(said, func(s stance) bool { return slices.Contains(wanted, s) })
	}
	switch {
	case len(ts) == 1 && !all.hasOddMarks() && initials[ts[0].text] != Other:
		return initials[ts[0].text]
	case !known || has(misleads):
		return Other
	case has(hedges), has(negates) && has(knows), has(negates) && has(certain) && !has(refuses):
		return Unsure
	case all.hasOddMarks() || ts.inverted() || biddings.starts(ts, 0) || trailings.ends(ts, len(ts)):
		return Other
	case has(negates, refuses):
		if has(affirms) && !has(refuses) || len(said) > 0 && said[0] == affirms {
			return Other
		}
		return No
	case has(knows), has(follows) && !has(affirms):
		return Other
	case has(affirms, agrees, certain), shortYeses.skip(ts, 0) == len(ts) && len(ts) > 0, len(ts) == 0 && yesMarks.starts(all, 0):
		return Yes
	}
	return Other
}

// stances cuts a reply into known phrases, or reports that it cannot.
func (ts tokens) stances(echo, names []string) (said []stance, known bool) {
	echoed, named := phrasesOf(echo), phrasesOf(nil)
	for _, name := range names {
		if !Balks(name) && Assent(name) == Other { // A record may be called "Wait".
			named.grow(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return kindOf(r) == mark }), " ")).final = true
		}
	}
	for i := 0; i < len(ts); {
		s, end, _ := replyWords.match(ts, i)
		if stop := echoed.skip(ts, i); stop > i && stop >= end {
			if s == refuses {
				s = follows
			} else {
				s = harmless
			}
			end = stop
			if next := caseParticles.skip(ts, end); ts.joined(end) && !ts.joined(next) {
				end = next
			}
		}
		if stop := named.skip(ts, i); stop > end {
			s, end = follows, stop
			if next := namingEndings.skip(ts, end); !ts.joined(next) {
				end = next
			}
		}
		if end == i {
			return nil, false
		}
		said, i = append(said, s), end
	}
	return said, true
}

// unstretched mends a yes or a no whose letters are drawn out: "yesss", "nooo".
func (ts tokens) unstretched() tokens {
	mended := slices.Clone(ts)
	for i, t := range ts {
		t.text = string(slices.Compact([]rune(t.text)))
		if s, _, _ := replyWords.match(tokens{t}, 0); (s == affirms || s == refuses) && !replyWords.starts(ts, i) {
			mended[i] = t
		}
	}
	return mended
}

// hasOddMarks finds a question mark, or any symbol that might change the meaning.
func (ts tokens) hasOddMarks() bool {
	return slices.ContainsFunc(ts, func(t token) bool {
		return t.kind == mark && t.text != "'s" && !t.isOneOf(plainMarks) && !yesMarks.starts(tokens{t}, 0)
	})
}

// inverted finds an English question with no question mark: "is that ok".
func (ts tokens) inverted() bool {
	for i := range ts {
		if inversions.starts(ts, i) && !subjects.ends(ts, i) {
			return true
		}
	}
	return false
}

// SplitAssent reads a reply that opens with a yes or a no and may go on:
// "yes, but use 6" is Yes and "but use 6". The answer holds only together with
// the rest, so an action must be confirmed through Assent. With no such
// opening it returns Other and all of s.
func SplitAssent(s string) (Answer, string) {
	if answer := Assent(s); answer != Other {
		return answer, ""
	}
	ts := tokenize(s)
	const longestOpening = 12 // tokens
	for end := min(len(ts)-1, longestOpening); end > 0; end-- {
		if ts[end].kind == mark || ts[end].glued && ts[end-1].kind != mark {
			continue
		}
		// Without a pause, "right" and "no" may well belong to what follows.
		last, start, _ := replyWords.before(ts, end)
		paused := ts[end-1].kind == mark || continuations.starts(ts, end)
		if !paused && last != affirms && (ts[start].kind != syllable || last != refuses && last != agrees) {
			continue
		}
		if answer := Assent(s[:ts[end].Start]); answer == Yes || answer == No {
			return answer, s[ts[end].Start:]
		}
	}
	return Other, s
}
