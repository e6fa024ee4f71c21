package talk

import (
	"cmp"
	"strings"

	"grounder/internal/lang"
)

// Clauses cuts the line at punctuation, conjunctions and Korean connective endings.
func (l Line) Clauses() []lang.Span {
	var clauses []lang.Span
	ts, start := l.ts, 0
	for i := range ts {
		next := ts.at(i + 1)
		if next.Kind == edge || !next.Glued && (ts[i].pauses() || ts.endsIn(connective, i+1) || clauseOpener.starts(ts, i+1)) {
			clauses, start = append(clauses, ts.span(start, i+1)), i+1
		}
	}
	return clauses
}

// Sentences is Clauses that also cuts at dashes and at the Korean endings that close a sentence with no mark. Marked stretches stay marked.
func (l Line) Sentences() []Line {
	var lines []Line
	ts, start := l.ts, 0
	for i := range ts {
		next := ts.at(i + 1)
		closes := ts[i].pauses() || ts[i].IsOneOf("-–—") && !ts[i].Glued || ts.endsIn(connective, i+1) || ts.endsIn(statementCloser, i+1) ||
			ts.endsIn(sentenceCloser, i+1) || Pleasantry.ends(ts, i+1) && speaker.starts(ts, i+1)
		if next.Kind == edge || !next.Glued && (closes || clauseOpener.starts(ts, i+1)) {
			lines, start = append(lines, l.cut(start, i+1)), i+1
		}
	}
	return lines
}

// WithoutManners returns the line less the phrases that are only politeness, though their words would elsewhere be a doubt: "if you don't mind".
func (l Line) WithoutManners() string {
	var polite []lang.Span
	senses := []Sense{manners, politeFrame}
	if l.Has(OneOf) || l.ts.holds(politeFrame) {
		senses = append(senses, leadIn)
	}
	for i := 0; i < len(l.ts); i++ {
		// A Korean request ends in its frame, which is written onto the verb.
		if _, end := l.ts.match(i, senses...); end > i && (!l.ts.joined(i) || politeFrame.starts(l.ts, i)) && !l.ts.joined(end) {
			polite, i = append(polite, l.ts.span(i, end)), end-1
		}
	}
	if verb := l.ts.choosingVerb(); verb > 0 && !l.Doubts() {
		polite = append([]lang.Span{l.ts.span(verb, len(l.ts))}, polite...)
	}
	if len(polite) == 0 {
		return l.Text
	}
	return strings.Trim(l.Without(polite), " ,.?!")
}

// choosingVerb returns where the verb of "X로 알아봐 주세요" or "X로 갈게요" starts, or 0. The particle says that X is chosen, whatever the verb.
func (ts tokens) choosingVerb() int {
	end := len(ts)
	for end > 0 && ts[end-1].Kind == lang.Mark {
		end--
	}
	ts = ts[:end]
	if ts.at(end-1).Kind != lang.Syllable || !ts.endsIn(requestFrame, end) && !ts.endsIn(politeFrame, end) && !ts.endsIn(commitment, end) {
		return 0
	}
	start := ts.wordStart(end - 1)
	if start > 0 && !ts.endsIn(towards, start) && max(requestFrame.skip(ts, start), politeFrame.skip(ts, start)) == end {
		start = ts.wordStart(start - 1) // The frame is a word of its own.
	}
	if !ts.endsIn(towards, start) {
		return 0
	}
	return start
}

// cut returns tokens [i, end) as a line of their own.
func (l Line) cut(i, end int) Line {
	part, offset := Line{l.text(i, end), make(tokens, 0, end-i)}, l.ts[i].Start
	for _, t := range l.ts[i:end] {
		t.Start, t.End, t.Glued = t.Start-offset, t.End-offset, t.Glued && len(part.ts) > 0
		part.ts = append(part.ts, t)
	}
	return part
}

// Pieces cuts a reply where it may pass from one answer to the next: at commas and at words for "and".
func (l Line) Pieces() []string {
	var pieces []string
	ts, start := l.ts, 0
	for i := 0; i < len(ts); i++ {
		inNumber := ts.at(i-1).Kind == lang.Digits && ts.at(i+1).Kind == lang.Digits && ts.at(i+1).Glued
		sense, end := ts.match(i, pieceBreak, pieceEnding)
		if sense == pieceBreak && !inNumber && !ts.joined(i) && !ts.joined(end) || sense == pieceEnding && ts[i].Glued && end < len(ts) && !ts[end].Glued {
			if start < i {
				pieces = append(pieces, l.text(start, i))
			}
			start, i = end, end-1
		}
	}
	if start < len(ts) {
		pieces = append(pieces, l.text(start, len(ts)))
	}
	return pieces
}

// Contrast splits "not X, Y" and "X 말고 Y" into what is ruled out and what, if anything, is meant.
func (l Line) Contrast() (wrong, right string) {
	ts := l.ts
	if start := contrastOpener.skip(ts, 0); start > 0 && start < len(ts) {
		wrong, right, _ = strings.Cut(strings.Replace(l.text(start, len(ts)), " but ", ",", 1), ",")
		return strings.TrimSpace(wrong), strings.Trim(right, " ,.")
	}
	for i := 1; i < len(ts); i++ {
		if end := exclusionCloser.skip(ts, i); end > i {
			return l.text(0, i), strings.Trim(l.Text[ts[end-1].End:], " ,.")
		}
	}
	return "", ""
}

// Replacement splits "not X, Y", "Y instead of X" and "X 말고 Y". Unlike Contrast it
// passes over words that take X out of Y, such as 빼고. Both are "" if the line is none of these.
func (l Line) Replacement() (wrong, right string) {
	ts := l.ts
	for i := 1; i < len(ts); i++ {
		if end := replacementOpener.skip(ts, i); end > i && end < len(ts) {
			return strings.Trim(l.text(end, len(ts)), " ,.?"), l.text(0, i)
		}
	}
	wrong, right = l.Contrast()
	if _, after, _ := strings.Cut(l.Text, wrong); right == "" || subtraction.starts(tokenize(after), 0) {
		return "", ""
	}
	return wrong, cmp.Or(Read(right).Meant(), right)
}

// Excludes reports whether the words at span are ruled out: "not X", "X 말고".
func (l Line) Excludes(span lang.Span) bool {
	start, end := l.ts.covering(span)
	return exclusionOpener.ends(l.ts, start) || exclusionCloser.starts(l.ts, end)
}

// WithoutJoiners drops the "but" or 근데 that led on to something which has been cut off.
func (l Line) WithoutJoiners() string {
	end := len(l.ts)
	for {
		_, start := l.ts.before(end, joiner)
		if start == end || start == 0 {
			break
		}
		end = start
	}
	if end == 0 {
		return l.Text
	}
	return l.text(0, end)
}

// OnlyCode returns the code or number that the line gives and does no more than give: "it's AB-12", "12번이요". Otherwise it returns "".
func (l Line) OnlyCode() string {
	for i := range l.ts {
		if end := l.ts.skipCode(i); end > i {
			if l.ts[:i].consistsOf(filler) && l.ts[end:].consistsOf(filler) && !l.Doubts() {
				return l.text(i, end)
			}
			break
		}
	}
	return ""
}

// skipCode passes over a word such as AB-12.
func (ts tokens) skipCode(i int) int {
	end, numbered := i, false
	for t := ts.at(end); (end == i || t.Glued) && (t.Kind == lang.Letters || t.Kind == lang.Digits || t.Text == "-"); t = ts.at(end) {
		numbered = numbered || t.Kind == lang.Digits
		end++
	}
	if !numbered {
		return i
	}
	return end
}
