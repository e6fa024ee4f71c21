package talk

import (
	"slices"

	"grounder/internal/lang"
)

const requestMarks = ".,;:!?~&#\"“”‘’'🙏😊🙂"

// skipPlain returns the position after the mark, or the word of a plain request, at i. With neither it returns i.
func (ts tokens) skipPlain(i int) int {
	t := ts.at(i)
	if t.marked() || t.Kind == lang.Mark && (t.Text == "'s" || t.IsOneOf(requestMarks)) {
		return i + 1
	}
	// Only a noun may run on into another word, or plain syllables would spell words that are not: 해 and 제 make 해제.
	end := requestNoun.skip(ts, i)
	for _, words := range []Sense{requestFrame, politeFrame, requestFiller} {
		if stop := words.skip(ts, i); !ts.joined(stop) || sigh.starts(ts, stop) {
			end = max(end, stop)
		}
	}
	end = max(end, sigh.skip(ts, i))
	if ts.at(i-1).marked() || t.Glued && requestNoun.ends(ts, i) {
		end = max(end, requestParticle.skip(ts, i))
	}
	before := ts.at(i - 1)
	if before.marked() && before.Kind != termToken {
		end = max(end, nameParticle.skip(ts, i))
	}
	if stop := courtesy.skip(ts, i); ts.at(stop).Kind != lang.Letters && before.Kind != termToken && !requestNoun.ends(ts, i) {
		end = max(end, stop)
	}
	return end
}

// plainUntil returns where the plain words that start at i give out, or end if they reach it.
func (ts tokens) plainUntil(i, end int) int {
	for i < end {
		next := ts.skipPlain(i)
		if next == i {
			return i
		}
		i = next
	}
	return end
}

func (ts tokens) plain(i, end int) bool { return ts.plainUntil(i, end) == end }

// oddWords lists the words that are not those of a plain request.
func (ts tokens) oddWords() []string {
	var words []string
	for i := ts.plainUntil(0, len(ts)); i < len(ts); i = ts.plainUntil(i, len(ts)) {
		word := ts[i].Text
		for i++; ts.joined(i); i++ {
			word += ts[i].Text
		}
		words = append(words, word)
	}
	return words
}

// Plain reports whether the line is a request and nothing else. It may let an action
// run unasked, so the vocabulary is closed: besides the marks, it holds only the
// words that frame a request, or else those of one of the examples, in which a
// name may stand for a word. A tense, a time, a hedge or a condition is never plain.
func (l Line) Plain(examples ...string) bool {
	ts := l.ts
	if l.Questioned() && !ts.holds(politeFrame) || l.TrailsOff() {
		return false
	}
	odd := ts.oddWords()
	if len(odd) == 0 {
		return true
	}
	spare := 0
	if slices.ContainsFunc(ts, func(t token) bool { return t.Kind == nameToken }) {
		spare = 1
	}
	return slices.ContainsFunc(examples, func(example string) bool {
		stray := slices.ContainsFunc(odd, func(word string) bool { return !lang.Mentions(example, word) })
		lacking := slices.DeleteFunc(tokenize(example).oddWords(), func(word string) bool { return slices.Contains(odd, word) })
		return !stray && !Read(example).Wonders() && len(lacking) <= spare
	})
}

// Choosing returns the stretches that may state a choice: those with only
// marks and plain words. "Not by X" and "because my X broke" are not among them.
func (l Line) Choosing() []lang.Span {
	ts := l.ts
	var stretches []lang.Span
	start, reason := 0, false
	for i := range ts {
		end := i + 1
		closes := ts[i].Kind == lang.Syllable && !ts.joined(end) && (ts.endsIn(reasonCloser, end) || ts.endsIn(stretchCloser, end))
		if !closes && !ts[i].pauses() && end < len(ts) && !stretchOpener.starts(ts, end) && !reasonOpener.starts(ts, end) {
			continue
		}
		reason = reason || reasonOpener.starts(ts, start)
		at := ts.plainUntil(start, end)
		for at < end && chooser.starts(ts, at) {
			at = ts.plainUntil(chooser.skip(ts, at), end)
		}
		if at == end && !reason {
			stretches = append(stretches, ts.span(start, end))
		}
		start, reason = end, reason && !ts[i].pauses()
	}
	return stretches
}

// ReasonPlaces returns where the line gives a reason, with the words that open it. One that may put the request off is none.
func (l Line) ReasonPlaces(reason string) []lang.Span {
	if tokenize(reason).holds(postponement) {
		return nil
	}
	ts, places := l.ts, lang.Find(l.Text, reason)
	for i, place := range places {
		first, _ := ts.covering(place)
		if _, start := ts.before(first, reasonOpener); start < first {
			places[i].Start = ts[start].Start
		}
	}
	return places
}

// Unframed is Strays for a request, whose frame is no stray. A word that puts the request off always is one.
func (l Line) Unframed(senses ...Sense) int {
	strays := l.Strays(append(senses, requestFrame, politeFrame, requestFiller, requestNoun, harmless, follows)...)
	if l.ts.anywhere(postponement) {
		return max(strays, 1)
	}
	return strays
}

// Restricts reports whether the line asks for a marked name alone, and says nothing else: "only do A", "A만 해 주세요".
func (l Line) Restricts() bool {
	for i, t := range l.ts {
		if t.Kind == nameToken && (l.ts.at(i+1).Text == onlyParticle || l.ts[:i].anywhere(restriction)) {
			return l.Unframed(restriction) == 0 && !l.Doubts() && !l.Wonders() && !l.Has(dataOpener, dataWord, HowMany, Informs, Too)
		}
	}
	return false
}
