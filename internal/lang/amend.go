package lang

import (
	"cmp"
	"slices"
	"strings"
)

// consistsOf reports whether ts is nothing but phrases of the lists, punctuation and Korean endings.
func (ts tokens) consistsOf(lists ...*phrases) bool {
	for i := 0; i < len(ts); {
		end := i
		for _, list := range lists {
			end = max(end, list.skip(ts, i))
		}
		switch tail := ts.tail(i); {
		case end > i:
			i = end
		case ts[i].kind == mark:
			i++
		case tail != "" && onlyEndings(tail):
			i += len([]rune(tail))
		default:
			return false
		}
	}
	return true
}

// TheOther reports whether s only asks for the other one: "no, the other one", "그거 말고 다른 곳".
func TheOther(s string) bool {
	ts := tokenize(s)
	return (ts.anywhere(otherOnes) || ts.anywhere(wrongPicks)) && ts.consistsOf(otherOnes, wrongPicks, amendFillers)
}

// TheOtherNamed reports whether s only asks for the other one of a name: "and the other Smith?".
func TheOtherNamed(s, name string) bool {
	ts, said := tokenize(s), &phrases{}
	said.grow(name).final = true
	return ts.anywhere(otherOnes) && ts.consistsOf(otherOnes, said, amendFillers)
}

// OnlyNumber reports whether s does no more than put a number forward: "make it 10", "기준은 열 건으로".
func OnlyNumber(s string) bool {
	numbers := Numbers(s)
	rest := slices.DeleteFunc(tokenize(s), func(t token) bool {
		return slices.ContainsFunc(numbers, func(n Number) bool { return n.Overlaps(t.Span) })
	})
	return len(numbers) > 0 && rest.consistsOf(amendFillers)
}

// TakesDefault reports whether s leaves a choice to the suggestion: "use the default", "그걸로 해줘".
func TakesDefault(s string) bool {
	return tokenize(s).anywhere(defaultTakers) && tokenize(s).consistsOf(defaultTakers, amendFillers) && !tokenize(s).anywhere(amendDenials)
}

// SaysNothing reports whether s is only fillers: "please", "음".
func SaysNothing(s string) bool { return tokenize(s).consistsOf(amendFillers) }

// Insists reports whether s only presses for a result, and so answers nothing: "just tell me", "빨리 해줘".
func Insists(s string) bool {
	return tokenize(s).anywhere(insistences) && tokenize(s).consistsOf(insistences, amendFillers)
}

// AsksProgress reports whether s asks how something is getting on.
func AsksProgress(s string) bool { return tokenize(s).anywhere(progressQuestions) }

// Retries reports whether s only asks for another attempt.
func Retries(s string) bool {
	return tokenize(s).anywhere(retries) && tokenize(s).consistsOf(retries, amendFillers) && !tokenize(s).anywhere(amendDenials)
}

// MentionsOther reports whether s speaks of another one than that under discussion.
func MentionsOther(s string) bool { return tokenize(s).anywhere(otherOnes) }

// Qualified reports whether a request asks for only a part, or sets a condition.
func Qualified(s string) bool {
	ts := tokenize(s)
	return ts.anywhere(qualifiers) || slices.ContainsFunc(Numbers(s), func(n Number) bool {
		return strings.HasPrefix(s[n.End:], onlyParticle)
	})
}

// Counts reports whether a number's unit, if it has one, can count things.
func Counts(unit string) bool { return unit == "" || thingCounters[unit] }

// Contrast splits "not X, Y" and "X 말고 Y" into what is ruled out and what, if anything, is meant.
func Contrast(s string) (wrong, right string) {
	ts := tokenize(s)
	if start := contrastOpeners.skip(ts, 0); start > 0 && start < len(ts) {
		pieces := strings.SplitN(strings.Replace(s[ts[start].Start:], " but ", ",", 1)+",", ",", 2)
		return strings.TrimSpace(pieces[0]), strings.Trim(pieces[1], " ,.")
	}
	for i := 1; i < len(ts); i++ {
		if end := exclusionClosers.skip(ts, i); end > i {
			return strings.TrimSpace(s[:ts[i].Start]), strings.Trim(s[ts[end-1].End:], " ,.")
		}
	}
	return "", ""
}

// Replacement splits "not X, Y", "Y instead of X" and "X 말고 Y". Unlike Contrast
// it passes over words that take X out of Y, such as 빼고. Both are "" if s is none of these.
func Replacement(s string) (wrong, right string) {
	ts := tokenize(s)
	for i := 1; i < len(ts); i++ {
		if end := replacementOpeners.skip(ts, i); end > i && end < len(ts) {
			return strings.Trim(s[ts[end].Start:], " ,.?"), strings.TrimSpace(s[:ts[i].Start])
		}
	}
	if wrong, right = Contrast(s); right == "" || subtractions.starts(tokenize(s[strings.Index(s, wrong)+len(wrong):]), 0) {
		return "", ""
	}
	return wrong, cmp.Or(ReadMove(right).Rest, right)
}

// SpeaksOfUs reports whether s asks about the asker's own side as a whole: "our revenue", 우리 회사.
func SpeaksOfUs(s string) bool {
	ts := tokenize(s)
	for i := range ts {
		if end := ourselves.skip(ts, i); end > i && !ts.joined(i) && ts.closes(end) {
			return true
		}
	}
	return false
}

// AllTime reports whether s asks for no period at all.
func AllTime(s string) bool { return tokenize(s).anywhere(allTime) }

// ForAll splits a reply that says one thing of everything in doubt, "둘 다 부산" or
// "both in Busan", and one that takes all that a description leaves, "전기 빼고 다".
func ForAll(s string) (rest string, leads, closes bool) {
	ts := tokenize(s)
	if end := allLeads.skip(ts, 0); end > 0 && end < len(ts) && !ts.joined(end) {
		return s[ts[end].Start:], true, false
	}
	for i := 1; i < len(ts); i++ {
		if !ts.joined(i) && allClosers.starts(ts, i) && ts[i:].consistsOf(allClosers, amendFillers) {
			return strings.TrimSpace(s[:ts[i].Start]), false, true
		}
	}
	return s, false, false
}

// Excluded reports whether the words at span are ruled out: "not X", "X 말고".
func Excluded(s string, span Span) bool {
	before, after := tokenize(s[:span.Start]), tokenize(s[span.End:])
	return exclusionOpeners.ends(before, len(before)) || exclusionClosers.starts(after, 0)
}

// Mentions reports whether s holds the word, and not just as a piece of a longer English one.
func Mentions(s, word string) bool {
	said, wanted := tokenize(s), tokenize(word)
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(said); i++ {
		if slices.EqualFunc(said[i:i+len(wanted)], wanted, func(a, b token) bool { return a.text == b.text }) {
			return true
		}
	}
	return false
}

// Pieces cuts a reply where it may pass from one answer to the next: at commas and at words for "and".
func Pieces(s string) []string {
	var pieces []string
	ts, start := tokenize(s), 0
	cut := func(from, to int) {
		if piece := strings.TrimSpace(s[start:from]); piece != "" {
			pieces = append(pieces, piece)
		}
		start = to
	}
	for i := 0; i < len(ts); i++ {
		inNumber := ts.at(i-1).kind == digits && ts.at(i+1).kind == digits && ts.at(i+1).glued
		if end := pieceBreaks.skip(ts, i); end > i && !inNumber && !ts.joined(i) && !ts.joined(end) {
			cut(ts[i].Start, ts[end-1].End)
			i = end - 1
		} else if end := pieceEndings.skip(ts, i); end > i && ts[i].glued && end < len(ts) && !ts[end].glued {
			cut(ts[i].Start, ts[end-1].End)
			i = end - 1
		}
	}
	cut(len(s), len(s))
	return pieces
}

// WithoutJoiners drops the "but" or 근데 that led on to something which has been cut off.
func WithoutJoiners(s string) string {
	ts := tokenize(s)
	end := len(ts)
	for {
		_, start, ok := danglingJoiners.before(ts, end)
		if !ok || start == 0 {
			break
		}
		end = start
	}
	if end == 0 {
		return s
	}
	return s[:ts[end-1].End]
}

// AskedAgain returns the X of "and X?" and "X는?", or "" if s is not so worded.
func AskedAgain(s string) string {
	ts := tokenize(strings.TrimRight(s, "?. "))
	start := againLeads.skip(ts, 0)
	if ts.joined(start) {
		start = 0
	}
	for end := start + 1; end < len(ts); end++ {
		if againTails.skip(ts, end) == len(ts) {
			return s[ts[start].Start:ts[end-1].End]
		}
	}
	if start == 0 || start == len(ts) {
		return ""
	}
	return s[ts[start].Start:ts[len(ts)-1].End]
}
