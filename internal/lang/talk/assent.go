package talk

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang"
)

// Answer is how a line stands to a yes-or-no question.
type Answer uint8

// The answers. NoAnswer is anything that says more, or something else.
const (
	NoAnswer Answer = iota
	Yes
	No
	Unsure
)

var (
	stances  = []Sense{harmless, affirms, agrees, certain, knows, negates, refuses, hedges, misleads, follows}
	initials = map[string]Answer{"y": Yes, "n": No}
)

// plainMarks cannot change what a reply means.
const plainMarks = ".,!~-–—'’\"…^;%。😊🙂🙏\ufe0f"

// spelt returns the line with what is typed for effect in its plain form, so that the tables need only that.
func (l Line) spelt() Line {
	if plain := chatSpellings.Replace(l.Text); plain != l.Text {
		return Read(plain)
	}
	return l
}

// Assent reads a reply to a yes-or-no question. A yes may let an irreversible action
// run, so the vocabulary is closed: Yes needs a word that affirms, and every other word
// known to be harmless. A condition, a question, a number or a name is thus never Yes.
func (l Line) Assent() Answer { return l.AssentTo(nil, nil) }

// AssentTo is Assent for a reply that may repeat the terms and names in the question. A name
// counts only beside an outright yes: without one, a request that is sent twice would confirm itself.
func (l Line) AssentTo(terms, names []string) Answer {
	// A record may be called "Wait".
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return Read(name).Doubts() || Read(name).Assent() != NoAnswer })
	l = l.spelt()
	l = l.With(Marks{Terms: Places(l.Text, terms...), Names: Places(l.Text, names...)})
	ts := l.ts.bare().unstretched()
	said, known := Line{l.Text, ts}.stances()
	has := func(wanted ...Sense) bool {
		return slices.ContainsFunc(said, func(s Sense) bool { return slices.Contains(wanted, s) })
	}
	switch {
	case len(ts) == 1 && !l.ts.hasOddMarks() && initials[ts[0].Text] != NoAnswer:
		return initials[ts[0].Text]
	case !known || has(misleads):
		return NoAnswer
	case has(hedges), has(negates) && has(knows), has(negates) && has(certain) && !has(refuses):
		return Unsure
	case l.ts.hasOddMarks() || ts.inverted() || bidsYes.starts(ts, 0) || unfinished.ends(ts, len(ts)):
		return NoAnswer
	case has(negates, refuses):
		if has(affirms) && !has(refuses) || said[0] == affirms {
			return NoAnswer
		}
		return No
	case has(knows), has(follows) && !has(affirms):
		return NoAnswer
	case has(affirms, agrees, certain), len(ts) > 0 && shortYes.skip(ts, 0) == len(ts), len(ts) == 0 && yesMark.starts(l.ts, 0):
		return Yes
	}
	return NoAnswer
}

// stances cuts a reply into known phrases, or reports that it cannot.
func (l Line) stances() (said []Sense, known bool) {
	ts := l.ts
	for i := 0; i < len(ts); {
		stance, end := ts.match(i, stances...)
		if ts[i].marked() {
			stance, end = l.echoed(i)
		}
		if end == i {
			return nil, false
		}
		said, i = append(said, stance), end
	}
	return said, true
}

// echoed reads the term or name at i with its particle. A term such as "cancel" is harmless only beside an outright yes.
func (l Line) echoed(i int) (Sense, int) {
	stance, particle := follows, afterName
	if l.ts[i].isTerm() {
		if particle = caseParticle; !Is(l.text(i, i+1), refuses) {
			stance = harmless
		}
	}
	if end := particle.skip(l.ts, i+1); l.ts.at(i+1).Glued && !l.ts.joined(end) {
		return stance, end
	}
	return stance, i + 1
}

// unstretched mends a yes or a no whose letters are drawn out: "yesss", "nooo".
func (ts tokens) unstretched() tokens {
	mended, copied := ts, false
	for i, t := range ts {
		if utf8.RuneCountInString(t.Text) < 2 {
			continue
		}
		t.Text = string(slices.Compact([]rune(t.Text)))
		if known, _ := ts.match(i, stances...); known == None && (tokens{newToken(t.Token)}).anywhere(affirms, refuses) {
			if !copied {
				mended, copied = slices.Clone(ts), true
			}
			mended[i] = newToken(t.Token)
		}
	}
	return mended
}

// hasOddMarks finds a question mark, or any symbol that might change the meaning.
func (ts tokens) hasOddMarks() bool {
	return slices.ContainsFunc(ts, func(t token) bool {
		return t.Kind == lang.Mark && t.Text != "'s" && !t.IsOneOf(plainMarks) && !yesMark.starts(tokens{t}, 0)
	})
}

// inverted finds an English question with no question mark: "is that ok".
func (ts tokens) inverted() bool {
	for i := range ts {
		if inversion.starts(ts, i) && !subject.ends(ts, i) {
			return true
		}
	}
	return false
}

// OpensWithAnswer reports whether the line is a yes, a no or a hedge, or opens with a yes or a no and goes on: "yes, but use 6".
func (l Line) OpensWithAnswer() bool {
	const longestOpening = 12 // tokens
	ts := l.ts
	for end := min(len(ts)-1, longestOpening); end > 0; end-- {
		if ts[end].Kind == lang.Mark || ts[end].Glued && ts[end-1].Kind != lang.Mark {
			continue
		}
		// Without a pause, "right" and "no" may well belong to what follows.
		last, start := ts.before(end, stances...)
		paused := ts[end-1].Kind == lang.Mark || continuation.starts(ts, end)
		if !paused && last != affirms && (ts[start].Kind != lang.Syllable || last != refuses && last != agrees) {
			continue
		}
		if answer := Read(l.text(0, end)).Assent(); answer == Yes || answer == No {
			return true
		}
	}
	return l.Assent() != NoAnswer
}

// Affirmed returns the line with a yes before it, to see whether it says anything that a yes could not.
func (l Line) Affirmed() Line { return Read("yes " + strings.TrimSpace(l.Text)) }

// Doubts reports whether anything in the line sounds like a no or a doubt. It passes over
// unknown words, so it is a ground for asking again and for nothing more.
func (l Line) Doubts() bool { return l.sounds(Withdraws, Waits, doubt) || l.Denies() }

// Hesitates is Doubts less a mere "not", which a question may well hold: "hasn't it come yet?".
func (l Line) Hesitates() bool { return l.sounds(Withdraws, Waits, doubt) }

// Reconsiders is Hesitates less the words that may as well turn down something else, such as "no".
func (l Line) Reconsiders() bool { return l.sounds(doubt) }

func (l Line) sounds(senses ...Sense) bool {
	return l.ts.besideReaffirming(func(i int) bool {
		found, _ := l.ts.match(i, senses...)
		return found != None && !l.ts.joined(i)
	})
}

// Denies reports whether the line holds a word of negation.
func (l Line) Denies() bool { return l.ts.besideReaffirming(l.ts.denies) }

// besideReaffirming tests each token that is not part of a phrase such as "no problem".
func (ts tokens) besideReaffirming(test func(i int) bool) bool {
	for i := 0; i < len(ts); i++ {
		if end := Reaffirms.skip(ts, i); end > i {
			i = end - 1
		} else if test(i) {
			return true
		}
	}
	return false
}

// denies reports whether a word of negation starts at token i. 안 is one, and 안녕 is not.
func (ts tokens) denies(i int) bool {
	end := denialWord.skip(ts, i)
	return end > i && !ts.joined(i) && !ts.joined(end) || denialStem.heads(ts, i)
}
