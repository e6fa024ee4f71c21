package lang

import (
	"slices"
	"strings"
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

// MoodOf reads the words round the term at span.
func MoodOf(s string, span Span) Mood {
	ts := tokenize(s)
	start, end := ts.covering(span)
	if start == end {
		return Named
	}
	after := end
	for !pastsAfter.heads(ts, after) && !ts.bids(after) && lightAfter.starts(ts, after) {
		after = lightAfter.skip(ts, after)
	}
	clause := start
	for clause > 0 && !ts[clause-1].pauses() && !clauseOpeners.starts(ts, clause-1) {
		clause--
	}
	before, korean := ts[clause:start], ts[end-1].kind == syllable
	participle := slices.ContainsFunc(ts[start:end], func(t token) bool { return isParticiple(t.text) })
	switch {
	case rulesAfter.heads(ts, after) && !ts[after:].holds(exceptingRules):
		return Rules
	case pastsAfter.heads(ts, after) && !ts[after:].anywhere(renewedBids), participle && (before.holds(pastAuxiliaries) || !before.holds(wishes)):
		if Wonders(s) || yesNoOpeners.starts(before, 0) || ts[after:].holds(checkingEndings) {
			return Past
		}
		return Told
	case recordsAfter.heads(ts, after) && !ts[after:].anywhere(renewedBids),
		figuresAfter.starts(ts, after) && (figuresAfter.skip(ts, after) == len(ts) || Wonders(s) || before.holds(pastAuxiliaries)),
		!korean && before.asksPast():
		return Past
	case korean && ts.bids(after),
		!korean && !participle && !strings.HasSuffix(ts[end-1].text, "s") && before.plain(0, len(before)):
		return Bidden
	case AsksDuration(s):
		return Rules
	}
	return Named
}

// bids reports whether the words at i make a request of the Korean noun before them.
func (ts tokens) bids(i int) bool {
	end := max(requestFrames.skip(ts, i), politeFrames.skip(ts, i))
	return end > i && !ts.joined(end)
}

// isParticiple leaves out "need" and "proceed".
func isParticiple(word string) bool {
	return strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed")
}

// asksPast reports whether the words lead up to a verb as "did you" and "was there a" do.
func (ts tokens) asksPast() bool {
	for i := range ts {
		if end := pastQuestions.skip(ts, i); end > i && ts.plain(end, len(ts)) {
			return true
		}
	}
	return false
}

// AsksForData reports whether a clause asks how many, which or who, or for a list.
func AsksForData(clause string) bool {
	ts := tokenize(clause)
	start := ts.plainUntil(0, len(ts))
	for dataLeads.starts(ts, start) {
		start = ts.plainUntil(dataLeads.skip(ts, start), len(ts))
	}
	return AsksCount(clause) || dataOpeners.starts(ts, start) || ts.anywhere(dataWords)
}

// AsksCount reports whether a clause asks how many.
func AsksCount(clause string) bool { return tokenize(clause).anywhere(countQuestions) }

// AsksDuration reports whether a clause asks how long something takes.
func AsksDuration(clause string) bool { return tokenize(clause).anywhere(durationQuestions) }

// Personal reports whether a clause speaks of the speaker's own thing.
func Personal(clause string) bool {
	ts := tokenize(clause)
	for i := range ts {
		if end := ownWords.skip(ts, i); end > i && !ts.joined(i) && !ts.joined(end) {
			return true
		}
	}
	return false
}

// WantsTo reports whether a clause uses a word as the verb of something that
// the speaker wants to do, or asks to: "can I X it", "X하고 싶어요".
func WantsTo(clause, word string) bool {
	ts := tokenize(clause)
	return slices.ContainsFunc(Find(clause, word), func(span Span) bool {
		start, end := ts.covering(span)
		for !intentionsAfter.heads(ts, end) && lightAfter.starts(ts, end) {
			end = lightAfter.skip(ts, end)
		}
		return intentionsBefore.ends(ts, start) || intentionsAfter.heads(ts, end)
	})
}

// Pleads reports whether a word stands by a "please", which may ask to do it or to be shown it.
func Pleads(clause, word string) bool {
	ts := tokenize(clause)
	return slices.ContainsFunc(Find(clause, word), func(span Span) bool {
		start, end := ts.covering(span)
		return pleas.ends(ts, start) || ts.at(end).kind == syllable && pleas.heads(ts, end)
	})
}

// AsksTerms reports whether s asks how long something takes, when it comes, or on what terms.
func AsksTerms(s string) bool {
	ts := tokenize(s)
	return Wonders(s) && (ts.anywhere(durationQuestions) || ts.anywhere(whenQuestions) || ts.anywhere(rulesAfter))
}

// AsksWhy reports whether s asks for the cause of a refusal or a failure.
func AsksWhy(s string) bool {
	ts := tokenize(s)
	return ts.anywhere(whyQuestions) && ts.consistsOf(whyQuestions, setbacks, retractionFillers)
}

// WishedVerb returns the English verb of "I want to X", or "".
func WishedVerb(s string) string {
	ts := tokenize(s)
	for i, t := range ts {
		if t.kind == letters && intentionsBefore.ends(ts, i) {
			return t.text
		}
	}
	return ""
}
