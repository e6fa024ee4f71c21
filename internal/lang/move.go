package lang

import "strings"

// MoveKind is a way to steer the conversation rather than to ask something.
type MoveKind uint8

// The moves. When one utterance makes several, the later in this list wins:
// "thanks, never mind" cancels, and "forget it, get me a person" hands off.
const (
	None MoveKind = iota
	Greeting
	Thanks
	Help
	Both
	Neither
	DontKnow
	Cancel
	Restart
	Human
	Correct
)

// Move is what an utterance does to the conversation.
type Move struct {
	Kind MoveKind
	// Rest is, for Correct, what was meant: the X of "no, I meant X".
	Rest string
}

// ReadMove reads an utterance that is a move and nothing else, so "cancel that"
// is one and "cancel booking 7" is not. Only a correction carries other words.
func ReadMove(s string) Move {
	ts := tokenize(s)
	if kind := tokenize(chatSpellings.Replace(s)).withoutMarks().wholeMove(); kind != None && (kind != Cancel || !ts.endsAskingState()) {
		return Move{Kind: kind}
	}
	if rest := ts.correction(s); rest != "" && Assent(s) == Other {
		return Move{Kind: Correct, Rest: rest}
	}
	if Assent(s) == Unsure && !ts.withoutMarks().anywhere(guesses) {
		return Move{Kind: DontKnow}
	}
	return Move{}
}

func (ts tokens) wholeMove() MoveKind {
	if len(ts) > 0 && bareRefusals.skip(ts, 0) == len(ts) {
		return Cancel
	}
	move := None
	for i := 0; i < len(ts); {
		kind, end, ok := moveWords.match(ts, i)
		if !ok || kind == Cancel && (move == Human || move == Restart) { // 상담사 필요 없어
			return None
		}
		move, i = max(move, kind), end
	}
	return move
}

func (ts tokens) endsAskingState() bool {
	start := max(0, len(ts)-2)
	for ts.joined(start) {
		start--
	}
	return ts.asksState(start)
}

func (ts tokens) anywhere(p *phrases) bool {
	for i := range ts {
		if !ts.joined(i) && p.starts(ts, i) {
			return true
		}
	}
	return false
}

// correction returns what is left of s without the words that mark it as one, or "".
func (ts tokens) correction(s string) string {
	start, end := 0, len(ts)
	for end > 0 && ts[end-1].isOneOf(".!~") {
		end--
	}
	marked := false
	for {
		next := correctionLeads.skip(ts, start)
		if next == start || ts.joined(next) || next >= end {
			break
		}
		// "No open items?" corrects nothing.
		following := ts[next]
		if ts[next-1].text == "no" && next == start+1 && following.kind == letters && !following.capital && !afterNo.starts(ts, next) {
			break
		}
		marked = marked || apologies.skip(ts, start) != next
		for start = next; start < end && ts[start].isOneOf(",.!:;-–—~"); {
			start++
		}
	}
	for at := start + 1; at < end; at++ {
		if stop := correctionTails.skip(ts, at); stop > at && (stop >= end || ts[stop].text == "요" && stop+1 == end) {
			end, marked = at, true
		}
	}
	if !marked || start >= end {
		return ""
	}
	return strings.TrimRight(s[ts[start].Start:ts[end-1].End], ", ")
}

// Position reads a reply that picks one of so many options by its place and
// says nothing else. The index counts from 0.
func Position(s string, options int) (index int, ok bool) {
	ts := tokenize(chatSpellings.Replace(s)).withoutMarks()
	i := 0
	for positionLeads.starts(ts, i) && !placeWords.starts(ts, i) {
		i = positionLeads.skip(ts, i)
	}
	place, end, ok := ts.place(i, options)
	for positionTails.starts(ts, end) {
		end = positionTails.skip(ts, end)
	}
	if !ok || end < len(ts) || place < 1 || place > options || strings.HasPrefix(strings.TrimSpace(s), "-") {
		return 0, false
	}
	return place - 1, true
}

// place counts from 1.
func (ts tokens) place(i, options int) (place, end int, ok bool) {
	if p, end, ok := placeWords.match(ts, i); ok {
		switch p {
		case top:
			return 1, end, true
		case bottom:
			return options, end, true
		case latter:
			return 2, end, options == 2
		case middle:
			return (options + 1) / 2, end, options%2 == 1
		}
		return options - 1, end, true
	}
	if n, end, ok := ts.ordinal(i); ok {
		return n, end, true
	}
	if n, ok := ts.integer(i, 1, 2); ok {
		return n, i + 1, true
	}
	if n, ok := englishNumbers[ts.at(i).text]; ok {
		return int(n), i + 1, n != 1 || i == 0 || numberLeads.ends(ts, i) // not "the one"
	}
	n, ok := sinoDigits[ts.at(i).text]
	return int(n), i + 1, ok && ts.at(i+1).text == "번" && n != 2 // 이번 is "this time"
}
