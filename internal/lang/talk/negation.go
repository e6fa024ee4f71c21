package talk

import (
	"grounder/internal/lang"
)

// Negates reports whether the request whose verb or noun is at span is turned
// down: "don't X", "X하지 마세요", "X 말고". The negation must govern that word,
// so one that belongs to the reason ("it didn't fit, X it") does not count.
func (l Line) Negates(span lang.Span) bool {
	ts := l.ts
	start, end := ts.covering(span)
	return start < end && (ts.negatedBefore(start) || ts.negatedAfter(end) || ts.passedOver(start)) && !ts.lacks(start, end)
}

// lacks reports whether the words at [start, end) only seem refused:
// "is there no X?", "I can't go without X", "X됐어" (it was done).
func (ts tokens) lacks(start, end int) bool {
	if ts.joined(end) && passive.heads(ts, end) {
		return true
	}
	from, to := start, end
	for from > 0 && !ts[from-1].pauses() {
		from--
	}
	for to < len(ts) && !ts[to].pauses() {
		to++
	}
	absent := absenceBefore.ends(ts, start) || absenceAfter.heads(ts, end)
	return absent && (ts.at(to).Text == "?" || ts[from:to].anywhere(need))
}

func (ts tokens) negatedBefore(i int) bool {
	for !negationBefore.ends(ts, i) {
		_, start := ts.before(i, lightBefore)
		if start == i {
			return false
		}
		i = start
	}
	if _, start := ts.before(i, Stops); start < i && ts.negatedBefore(start) {
		return false
	}
	return !urging.ends(ts, i)
}

func (ts tokens) negatedAfter(i int) bool {
	for !negationAfter.heads(ts, i) {
		if ts.forbidsVerb(i) {
			return true
		}
		next := lightAfter.skip(ts, i)
		if next == i {
			next = ts.skipCode(i)
		}
		if next == i {
			return false
		}
		i = next
	}
	if end := Stops.skip(ts, i); end > i {
		return !ts.negatedAfter(end)
	}
	return !ts.asksState(i)
}

// forbidsVerb reports whether the word at i is a Korean verb that is turned down, whichever verb it is: "남기지 마", "안 넣어도 돼".
func (ts tokens) forbidsVerb(i int) bool {
	endings := prohibition
	if ts.at(i).Text == "안" {
		endings, i = dispensation, i+1
	}
	if ts.at(i).Kind != lang.Syllable || omission.heads(ts, i) || Stops.heads(ts, i) {
		return false
	}
	for i++; !endings.heads(ts, i); i++ {
		if !ts.joined(i) {
			return false
		}
	}
	return true
}

// passedOver reports whether the words at i are what something else is preferred to: "I'd rather Y than X".
func (ts tokens) passedOver(i int) bool {
	for !comparison.ends(ts, i) {
		_, start := ts.before(i, lightBefore)
		if start == i {
			return false
		}
		i = start
	}
	return ts[:i].anywhere(preference)
}

// asksState reports whether the words at i turn a thing down only as a statement, and are a question here: "됐어요?".
func (ts tokens) asksState(i int) bool {
	return dismissiveState.heads(ts, i) && ts.at(ts.wordEnd(i+1)).Text == "?"
}
