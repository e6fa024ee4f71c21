package lang

import "strings"

// Negated reports whether the request whose verb or noun is at span is turned
// down: "don't X", "X하지 마세요", "X 말고". The negation must govern that word,
// so one that belongs to the reason ("it didn't fit, X it") does not count.
func Negated(s string, span Span) bool {
	ts := tokenize(s)
	start, end := ts.covering(span)
	return start < end && (ts.negatedBefore(start) || ts.negatedAfter(end) || ts.passedOver(start)) && !ts.lacks(start, end)
}

// lacks reports whether the words at [start, end) only seem refused:
// "is there no X?", "I can't go without X", "X됐어" (it was done).
func (ts tokens) lacks(start, end int) bool {
	if ts.joined(end) && passives.heads(ts, end) {
		return true
	}
	from, to := start, end
	for from > 0 && !ts[from-1].pauses() {
		from--
	}
	for to < len(ts) && !ts[to].pauses() {
		to++
	}
	absent := absencesBefore.ends(ts, start) || absencesAfter.heads(ts, end)
	return absent && (ts.at(to).text == "?" || ts[from:to].anywhere(needs))
}

// covering returns the tokens that overlap span.
func (ts tokens) covering(span Span) (start, end int) {
	for start < len(ts) && ts[start].End <= span.Start {
		start++
	}
	for end = start; end < len(ts) && ts[end].Start < span.End; {
		end++
	}
	return start, end
}

func (ts tokens) negatedBefore(i int) bool {
	for !negationsBefore.ends(ts, i) {
		_, start, ok := lightBefore.before(ts, i)
		if !ok {
			return false
		}
		i = start
	}
	if _, start, ok := withdrawals.before(ts, i); ok && ts.negatedBefore(start) {
		return false
	}
	return !urgings.ends(ts, i)
}

func (ts tokens) negatedAfter(i int) bool {
	for !negationsAfter.heads(ts, i) {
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
	if end := withdrawals.skip(ts, i); end > i {
		return !ts.negatedAfter(end)
	}
	return !ts.asksState(i)
}

// forbidsVerb reports whether the word at i is a Korean verb that is turned down, whichever verb it is: "남기지 마", "안 넣어도 돼".
func (ts tokens) forbidsVerb(i int) bool {
	endings := prohibitions
	if ts.at(i).text == "안" {
		endings, i = dispensations, i+1
	}
	if ts.at(i).kind != syllable || omissions.heads(ts, i) || withdrawals.heads(ts, i) {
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
	for !comparisons.ends(ts, i) {
		_, start, ok := lightBefore.before(ts, i)
		if !ok {
			return false
		}
		i = start
	}
	return ts[:i].anywhere(preferences)
}

// asksState reports whether the words at i turn a thing down only as a statement, and are a question here: "됐어요?".
func (ts tokens) asksState(i int) bool {
	if !dismissiveStates.heads(ts, i) {
		return false
	}
	for i++; ts.joined(i); {
		i++
	}
	return ts.at(i).text == "?"
}

// skipCode passes over a word such as AB-12.
func (ts tokens) skipCode(i int) int {
	end, numbered := i, false
	for t := ts.at(end); (end == i || t.glued) && (t.kind == letters || t.kind == digits || t.text == "-"); t = ts.at(end) {
		numbered = numbered || t.kind == digits
		end++
	}
	if !numbered {
		return i
	}
	return end
}

// Wonders reports whether a clause asks about doing something (whether, how,
// when, what if) rather than asking for it. "Can you ...?" asks for it.
func Wonders(clause string) bool {
	ts := tokenize(clause).withoutMarks()
	for i := range ts {
		if politeRequests.heads(ts, i) {
			return false
		}
	}
	for i := range ts {
		if wonderings.heads(ts, i) {
			return true
		}
	}
	return strings.Contains(clause, "?")
}

// Clauses cuts s at punctuation, conjunctions and Korean connective endings.
func Clauses(s string) []Span {
	ts := tokenize(s)
	var clauses []Span
	start := 0
	for i := range ts {
		next := ts.at(i + 1)
		pause := ts[i].kind == mark && ts[i].isOneOf(",.;?!") && !next.glued
		connective := ts[i].kind == syllable && !next.glued && endsWithAny(s[:ts[i].End], connectiveEndings)
		if pause || connective || next.kind == edge || !next.glued && clauseOpeners.starts(ts, i+1) {
			clauses = append(clauses, ts.span(start, i+1))
			start = i + 1
		}
	}
	return clauses
}

func endsWithAny(s string, suffixes []string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(s, suffix) {
			return true
		}
	}
	return false
}

// Grammatical reports whether a word in lower case only holds a sentence
// together or softens it, and says nothing of its topic.
func Grammatical(word string) bool { return grammaticalWords[dropApostrophes(word)] }

// OnlyCode returns the code or number that s gives and does no more than give: "it's AB-12", "12번이요". Otherwise it returns "".
func OnlyCode(s string) string {
	ts := tokenize(s)
	for i := range ts {
		if end := ts.skipCode(i); end > i {
			if ts[:i].consistsOf(codeFrames) && ts[end:].consistsOf(codeFrames) {
				return s[ts[i].Start:ts[end-1].End]
			}
			break
		}
	}
	return ""
}
