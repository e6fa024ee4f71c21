package talk

import (
	"slices"
	"strings"

	"grounder/internal/lang"
)

// Mood is how a sentence speaks of something that can be requested.
type Mood uint8

// The moods.
const (
	// Named says no more than the word does.
	Named Mood = iota
	// Bidden asks for it: "please X", "X해 주세요".
	Bidden
	// Told says that it has happened, which may be what calls for a request: "I Xed it", "X했어요".
	Told
	// Past asks whether it has happened: "was it Xed", "X 내역".
	Past
	// Rules asks on what terms it is done: "X policy", "X 수수료".
	Rules
)

// Mood reads the words round the term at span.
func (l Line) Mood(span lang.Span) Mood {
	ts := l.ts
	start, end := ts.covering(span)
	if start == end {
		return Named
	}
	after := end
	for !pastAfter.heads(ts, after) && !ts.bids(after) && lightAfter.starts(ts, after) {
		after = lightAfter.skip(ts, after)
	}
	clause := start
	for clause > 0 && !ts[clause-1].pauses() && !clauseOpener.starts(ts, clause-1) {
		clause--
	}
	before, korean := ts[clause:start], ts[end-1].Kind == lang.Syllable
	participle := slices.ContainsFunc(ts[start:end], func(t token) bool { return isParticiple(t.Text) })
	switch {
	case Policy.heads(ts, after) && !ts[after:].holds(exceptingPolicy):
		return Rules
	case pastAfter.heads(ts, after) && !ts[after:].anywhere(renewedBid), participle && (before.holds(pastAuxiliary) || !before.holds(wish)):
		if l.Wonders() || yesNoOpener.starts(before, 0) || ts[after:].holds(checkingEnding) {
			return Past
		}
		return Told
	case recordAfter.heads(ts, after) && !ts[after:].anywhere(renewedBid),
		figureAfter.starts(ts, after) && (figureAfter.skip(ts, after) == len(ts) || l.Wonders() || before.holds(pastAuxiliary)),
		!korean && before.asksPast():
		return Past
	case korean && ts.bids(after),
		!korean && !participle && !strings.HasSuffix(ts[end-1].Text, "s") && before.plain(0, len(before)):
		return Bidden
	case l.Has(HowLong):
		return Rules
	}
	return Named
}

// bids reports whether the words at i make a request of the Korean noun before them.
func (ts tokens) bids(i int) bool {
	end := max(requestFrame.skip(ts, i), politeFrame.skip(ts, i))
	return end > i && !ts.joined(end)
}

// isParticiple leaves out "need" and "proceed".
func isParticiple(word string) bool {
	return strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
}

// asksPast reports whether the words lead up to a verb as "did you" and "was there a" do.
func (ts tokens) asksPast() bool {
	for i := range ts {
		if end := pastQuestion.skip(ts, i); end > i && ts.plain(end, len(ts)) {
			return true
		}
	}
	return false
}

// AsksForData reports whether a clause asks how many, which or who, or for a list.
func (l Line) AsksForData() bool {
	ts := l.ts
	start := ts.plainUntil(0, len(ts))
	for dataLead.starts(ts, start) {
		start = ts.plainUntil(dataLead.skip(ts, start), len(ts))
	}
	return l.Has(HowMany) || dataOpener.starts(ts, start) || ts.anywhere(dataWord)
}

// WantsTo reports whether a clause uses a word as the verb of something that
// the speaker wants to do, or asks to: "can I X it", "X하고 싶어요".
func (l Line) WantsTo(word string) bool {
	ts := l.ts
	return slices.ContainsFunc(lang.Find(l.Text, word), func(span lang.Span) bool {
		start, end := ts.covering(span)
		for !intentionAfter.heads(ts, end) && lightAfter.starts(ts, end) {
			end = lightAfter.skip(ts, end)
		}
		return intentionBefore.ends(ts, start) || intentionAfter.heads(ts, end)
	})
}

// Pleads reports whether a word stands by a "please", which may ask to do it or to be shown it.
func (l Line) Pleads(word string) bool {
	ts := l.ts
	return slices.ContainsFunc(lang.Find(l.Text, word), func(span lang.Span) bool {
		start, end := ts.covering(span)
		return plea.ends(ts, start) || ts.at(end).Kind == lang.Syllable && plea.heads(ts, end)
	})
}

// WishedVerb returns the English verb of "I want to X", or "".
func (l Line) WishedVerb() string {
	ts := l.ts
	for i, t := range ts {
		if t.Kind == lang.Letters && intentionBefore.ends(ts, i) {
			return t.Text
		}
	}
	return ""
}

// Wonders reports whether the line asks about doing something (whether, how,
// when, what if) rather than asking for it. "Can you ...?" asks for it.
func (l Line) Wonders() bool {
	ts := l.ts.bare()
	return !ts.stems(politeRequest) && (ts.stems(wondering) || l.Questioned())
}

// Asks reports whether the line is a question, marked or not, which may be a polite request.
func (l Line) Asks() bool {
	return l.Questioned() || l.Wonders() || inversion.starts(l.ts, 0)
}

// Suggests reports whether the line puts a course of action to the listener: "could we", "what if", "안 될까요".
func (l Line) Suggests() bool { return l.ts.bare().stems(proposes) }

// Commits reports whether the line says what the speaker will do: "I'll use it", "계속 쓸게요".
func (l Line) Commits() bool {
	ts := l.ts.bare()
	korean := ts.at(len(ts)-1).Kind == lang.Syllable
	return !l.Asks() && (korean && ts.endsIn(commitment, len(ts)) || !korean && ts.anywhere(commitment))
}

// stems is holds for stems, which may also stop inside a word.
func (ts tokens) stems(s Sense) bool {
	for i := range ts {
		if s.heads(ts, i) {
			return true
		}
	}
	return false
}
