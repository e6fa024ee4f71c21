package talk

import (
	"slices"
	"strings"

	"grounder/internal/lang"
)

var moves = []Sense{Greeting, Thanks, Help, Both, Neither, DontKnow, Cancel, Restart, Person, aroundMove}

// Move returns the move that the line makes and does no more than make, or None: "cancel that" is one, and "cancel booking 7" is not.
func (l Line) Move() Sense {
	if move := l.spelt().ts.bare().wholeMove(); move != None && (move != Cancel || !l.ts.endsAskingState()) {
		return move
	}
	if l.Assent() == Unsure && !l.Has(guess) {
		return DontKnow
	}
	return None
}

func (ts tokens) wholeMove() Sense {
	if len(ts) > 0 && bareRefusal.skip(ts, 0) == len(ts) {
		return Cancel
	}
	move := None
	for i := 0; i < len(ts); {
		found, end := ts.match(i, moves...)
		if found == None || found == Cancel && move > Cancel { // 상담사 필요 없어
			return None
		}
		if i = end; found != aroundMove {
			move = max(move, found)
		}
	}
	return move
}

func (ts tokens) endsAskingState() bool {
	return ts.asksState(ts.wordStart(max(0, len(ts)-2)))
}

// Meant returns the X of "no, I meant X", or "" if nothing marks the line as a correction.
func (l Line) Meant() string {
	ts := l.ts
	start, end, marked := 0, len(ts), false
	for end > 0 && ts[end-1].IsOneOf(".!~") {
		end--
	}
	for {
		next := correctionLead.skip(ts, start)
		if next == start || ts.joined(next) || next >= end {
			break
		}
		// "No open items?" corrects nothing.
		if following := ts[next]; ts[start].Text == "no" && next == start+1 && following.Kind == lang.Letters && !following.Capital && !afterNo.starts(ts, next) {
			break
		}
		marked = marked || Apology.skip(ts, start) != next
		for start = next; start < end && ts[start].IsOneOf(",.!:;-–—~"); {
			start++
		}
	}
	for at := start + 1; at < end; at++ {
		if stop := correctionTail.skip(ts, at); stop > at && (stop >= end || ts[stop:end].consistsOf()) {
			end, marked = at, true
		}
	}
	if !marked || start >= end || l.Assent() != NoAnswer || l.spelt().ts.bare().wholeMove() != None {
		return ""
	}
	return strings.TrimRight(l.text(start, end), ", ")
}

// Place is a position in a list, counted from 0.
type Place struct {
	Index int
	lang.Span
	// Outright says that it is worded as a position, "the second" or 2번, and not as a bare number.
	Outright bool
}

// OnlyPlace reads a line that picks one of so many options by its position and says nothing else.
func (l Line) OnlyPlace(options int) (Place, bool) {
	l = l.spelt()
	bare := Line{l.Text, l.ts.bare()}
	for i := 0; ; i = beforePlace.skip(bare.ts, i) {
		if place, end := bare.place(i, options); end > i {
			for afterPlace.starts(bare.ts, end) {
				end = afterPlace.skip(bare.ts, end)
			}
			if end == len(bare.ts) {
				return place, !strings.HasPrefix(strings.TrimSpace(l.Text), "-")
			}
		}
		if !beforePlace.starts(bare.ts, i) {
			return Place{}, false
		}
	}
}

// Places returns the positions among so many options that the line gives outright, whatever else it says.
// One that counts something, as in "the first quarter", is none.
func (l Line) Places(options int) []Place {
	var places []Place
	for i := 0; i < len(l.ts); i++ {
		if l.ts.joined(i) || l.ts[i].Glued && l.ts[i].Kind == lang.Digits && l.ts[i-1].Text != "#" {
			continue
		}
		place, end := l.place(i, options)
		if end == i {
			continue
		}
		next := l.ts.at(end)
		alone := next.Kind == edge || next.Kind >= lang.Mark || placeNoun.starts(l.ts, end) || afterPlace.starts(l.ts, end) || l.ts.ending(end) > end
		if place.Outright && (alone || numberLead.ends(l.ts, i)) {
			places, i = append(places, place), end-1
		}
	}
	return places
}

// place reads the position at token i. With none, end is i.
func (l Line) place(i, options int) (place Place, end int) {
	ts, n := l.ts, 0
	if i >= len(ts) || ts[i].marked() {
		return Place{}, i
	}
	sense, end := ts.match(i, placeTop, placeBottom, placeLatter, placeMiddle, placeNextToLast)
	place.Outright = true
	switch {
	case sense == placeTop:
		n = 1
	case sense == placeBottom, sense == placeLatter && options == 2:
		n = options
	case sense == placeMiddle && options%2 == 1:
		n = (options + 1) / 2
	case sense == placeNextToLast:
		n = options - 1
	case sense == None:
		const longestPlace = 6 // tokens
		number, size, ordinal := lang.Place(l.text(i, min(len(ts), i+longestPlace)))
		_, end = ts.covering(lang.Span{Start: ts[i].Start, End: ts[i].Start + size})
		numbered := numberLead.ends(ts, i) && ts[i-1].Text != "no" || ts.at(i-1).Text == "#"
		if place.Outright = ordinal || numbered || ts.at(end).Text == "번"; ts[i].Text != "one" || i == 0 || numberLead.ends(ts, i) { // not "the one"
			n = number
		}
	}
	if n < 1 || n > options {
		return Place{}, i
	}
	place.Index, place.Span = n-1, ts.span(i, end)
	return place, end
}

// ForAll splits a reply that says one thing of everything in doubt, "둘 다 부산" or
// "both in Busan", and one that takes all that a description leaves, "전기 빼고 다".
func (l Line) ForAll() (rest string, leads, closes bool) {
	ts := l.ts
	if end := allLead.skip(ts, 0); end > 0 && end < len(ts) && !ts.joined(end) {
		return l.text(end, len(ts)), true, false
	}
	for i := 1; i < len(ts); i++ {
		if !ts.joined(i) && allCloser.starts(ts, i) && ts[i:].consistsOf(allCloser, filler) {
			return l.text(0, i), false, true
		}
	}
	return l.Text, false, false
}

// Defines returns the Y of "X is Y" and "by X I mean Y", where X is the line's first marked stretch, or "".
func (l Line) Defines() string {
	at := slices.IndexFunc(l.ts, token.marked)
	if end := means.skip(l.ts, at+1); at >= 0 && end > at+1 && end < len(l.ts) && l.ts[:at].consistsOf(filler) && !l.ts.joined(end) && !l.Questioned() {
		return l.text(end, len(l.ts))
	}
	return ""
}

// AsksForMore reports whether the line only asks for the next page: "show the rest", 더 보여줘.
func (l Line) AsksForMore() bool { return l.Only(more, listing) && !l.Doubts() }

// AsksToForget reports whether the line only asks that what its marked stretches mean be forgotten.
func (l Line) AsksToForget() bool { return l.Only(Forget, meaning) && !l.Has(Reaffirms) }
