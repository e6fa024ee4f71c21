package lang

import (
	"slices"
	"strings"
)

// Marks are the stretches of a request that its domain explains.
type Marks struct {
	// Terms are the words for what is requested.
	Terms []Span
	// Names are what it might be done to.
	Names []Span
	// Known are any others, such as the word for a type.
	Known []Span
}

// A marked stretch is one token, with no text, so that no word of it is taken for grammar.
const (
	termToken = mark + 1 + iota
	nameToken
	knownToken
)

// Find returns each place where s holds a phrase, whatever its case or spacing.
func Find(s, phrase string) []Span {
	said, wanted := tokenize(s), tokenize(phrase)
	var found []Span
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(said); i++ {
		if slices.EqualFunc(said[i:i+len(wanted)], wanted, func(a, b token) bool { return a.text == b.text }) {
			found = append(found, said.span(i, i+len(wanted)))
		}
	}
	return found
}

// tokens cuts s with the marks in place. Where marks overlap, a name comes before a term, and a term before the rest.
func (m Marks) tokens(s string) tokens {
	var ts tokens
	var last Span
	for _, t := range tokenize(s) {
		kind, span := m.at(t.Span)
		switch {
		case kind == edge:
			ts = append(ts, t)
		case span == last:
			ts[len(ts)-1].End = t.End
		default:
			ts = append(ts, token{Span: t.Span, kind: kind, glued: t.glued})
		}
		last = span
	}
	return ts
}

func (m Marks) at(span Span) (tokenKind, Span) {
	for _, marks := range []struct {
		kind  tokenKind
		spans []Span
	}{{nameToken, m.Names}, {termToken, m.Terms}, {knownToken, m.Known}} {
		if at := slices.IndexFunc(marks.spans, span.Overlaps); at >= 0 {
			return marks.kind, marks.spans[at]
		}
	}
	return edge, Span{}
}

func (t token) marked() bool { return t.kind >= termToken }

func (t token) stops() bool { return t.kind == mark && t.isOneOf(".;?!") }

func (t token) pauses() bool { return t.stops() || t.kind == mark && t.isOneOf(",") }

// skipPlain returns the position after the mark, or the word of a plain request, at i. With neither it returns i.
func (ts tokens) skipPlain(i int) int {
	t := ts.at(i)
	if t.marked() || t.kind == mark && (t.text == "'s" || t.isOneOf(requestMarks)) {
		return i + 1
	}
	// Only a noun may run on into another word, or plain syllables would spell words that are not: 해 and 제 make 해제.
	end := requestNouns.skip(ts, i)
	for _, words := range []*phrases{requestFrames, politeFrames, requestFillers} {
		if stop := words.skip(ts, i); !ts.joined(stop) || sighs.starts(ts, stop) {
			end = max(end, stop)
		}
	}
	end = max(end, sighs.skip(ts, i))
	if ts.at(i-1).marked() || t.glued && requestNouns.ends(ts, i) {
		end = max(end, requestParticles.skip(ts, i))
	}
	before := ts.at(i - 1)
	if before.marked() && before.kind != termToken {
		end = max(end, nameParticles.skip(ts, i))
	}
	if stop := courtesies.skip(ts, i); ts.at(stop).kind != letters && before.kind != termToken && !requestNouns.ends(ts, i) {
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
		word := ts[i].text
		for i++; ts.joined(i); i++ {
			word += ts[i].text
		}
		words = append(words, word)
	}
	return words
}

// Plain reports whether s is a request and nothing else. It may let an action
// run unasked, so the vocabulary is closed: besides the marks, s holds only the
// words that frame a request, or else those of one of the examples, in which a
// name may stand for a word. A tense, a time, a hedge or a condition is never plain.
func Plain(s string, m Marks, examples ...string) bool {
	ts := m.tokens(s)
	if strings.Contains(s, "?") && !ts.holds(politeFrames) || TrailsOff(s) {
		return false
	}
	odd := ts.oddWords()
	if len(odd) == 0 {
		return true
	}
	return slices.ContainsFunc(examples, func(example string) bool {
		stray := slices.ContainsFunc(odd, func(word string) bool { return !Mentions(example, word) })
		lacking := slices.DeleteFunc(tokenize(example).oddWords(), func(word string) bool { return slices.Contains(odd, word) })
		return !stray && !Wonders(example) && len(lacking) <= min(1, len(m.Names))
	})
}

// holds is anywhere for a table of endings, which may start inside a word.
func (ts tokens) holds(p *phrases) bool {
	for i := range ts {
		if p.starts(ts, i) {
			return true
		}
	}
	return false
}

// TrailsOff reports whether s ends unfinished: "ok...".
func TrailsOff(s string) bool {
	s = strings.TrimSpace(s)
	return strings.HasSuffix(s, "..") || strings.HasSuffix(s, "…")
}

// Choosing returns the stretches of s that may state a choice: those with only
// marks and plain words. "Not by X" and "because my X broke" are not among them.
func Choosing(s string, m Marks) []Span {
	ts := m.tokens(s)
	var stretches []Span
	start, reason := 0, false
	for i := range ts {
		end := i + 1
		closes := ts[i].kind == syllable && !ts.joined(end) && (ts.endsIn(reasonClosers, end) || ts.endsIn(stretchClosers, end))
		if !closes && !ts[i].pauses() && end < len(ts) && !stretchOpeners.starts(ts, end) && !reasonOpeners.starts(ts, end) {
			continue
		}
		reason = reason || reasonOpeners.starts(ts, start)
		at := ts.plainUntil(start, end)
		for at < end && choosers.starts(ts, at) {
			at = ts.plainUntil(choosers.skip(ts, at), end)
		}
		if at == end && !reason {
			stretches = append(stretches, ts.span(start, end))
		}
		start, reason = end, reason && !ts[i].pauses()
	}
	return stretches
}

// endsIn reports whether one of a table of endings stops just before token end.
func (ts tokens) endsIn(endings *phrases, end int) bool {
	const longestEnding = 4
	for start := max(0, end-longestEnding); start < end; start++ {
		if endings.skip(ts[:end], start) == end {
			return true
		}
	}
	return false
}

// ReasonPlaces returns where s gives a reason, with the words that open it. One that may put the request off is none.
func ReasonPlaces(s, reason string) []Span {
	if tokenize(reason).holds(postponements) {
		return nil
	}
	ts, places := tokenize(s), Find(s, reason)
	for i, place := range places {
		first, _ := ts.covering(place)
		if _, start, opened := reasonOpeners.before(ts, first); opened {
			places[i].Start = ts[start].Start
		}
	}
	return places
}

// Without returns s less the stretches and their particles.
func Without(s string, stretches []Span) string {
	ts := Marks{Names: stretches}.tokens(s)
	var rest strings.Builder
	from := 0
	for i, t := range ts {
		if t.kind == nameToken {
			rest.WriteString(s[from:t.Start])
			for from = t.End; ts.at(i+1).glued && ts[i+1].kind == syllable; i++ {
				from = ts[i+1].End
			}
		}
	}
	return strings.Join(strings.Fields(rest.String()+s[from:]), " ")
}

// NamesAmount reports whether s holds a sum of money or a share, which a request for a whole thing has no use for.
func NamesAmount(s string) bool {
	const leastSum = 100
	return slices.ContainsFunc(Numbers(s), func(n Number) bool {
		return amountUnits[strings.ToLower(n.Unit)] || n.Unit == "" && n.Value >= leastSum
	})
}
