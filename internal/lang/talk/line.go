// Package talk knows the words of a conversation that belong to no domain: yes and
// no, corrections, changes of mind, and the frames of a request. Each language has
// one table, from a Sense to its phrases. What a line does to a conversation is for
// package act to say.
//
// Inputs are normalised strings and offsets are bytes. Every function is pure.
package talk

import (
	"slices"
	"strings"

	"grounder/internal/lang"
)

// Line is a text cut into tokens.
type Line struct {
	Text string
	ts   tokens
}

// Read cuts a text into a line.
func Read(text string) Line { return Line{text, tokenize(text)} }

// Has reports whether some word of the line begins a phrase of one of the senses.
func (l Line) Has(senses ...Sense) bool { return l.ts.anywhere(senses...) }

// HasWord is Has for phrases that must also end with their word: 다 is "all", and 다시 is not.
func (l Line) HasWord(s Sense) bool {
	for i := range l.ts {
		if end := s.skip(l.ts, i); end > i && !l.ts.joined(i) && l.ts.closes(end) {
			return true
		}
	}
	return false
}

// Within reports whether the line is nothing but phrases of the senses, fillers, marked stretches and endings.
func (l Line) Within(senses ...Sense) bool { return l.ts.consistsOf(append(senses, filler)...) }

// Strays counts the words that keep the line from being Within the senses.
func (l Line) Strays(senses ...Sense) int { return l.ts.strays(append(senses, filler, grammatical)...) }

// Only reports whether the line has a phrase of one sense, and is Within that and the others.
func (l Line) Only(s Sense, beside ...Sense) bool { return l.Has(s) && l.Within(append(beside, s)...) }

// Marked reports whether the line has a marked stretch.
func (l Line) Marked() bool { return slices.ContainsFunc(l.ts, token.marked) }

// Questioned reports whether the line has a question mark.
func (l Line) Questioned() bool { return strings.Contains(l.Text, "?") }

// TrailsOff reports whether the line ends unfinished: "ok...".
func (l Line) TrailsOff() bool {
	s := strings.TrimSpace(l.Text)
	return strings.HasSuffix(s, "..") || strings.HasSuffix(s, "…")
}

// Is reports whether a word is a phrase of a sense, and no more.
func Is(word string, s Sense) bool {
	const usualWord = 8 // tokens
	ts := appendTokens(make(tokens, 0, usualWord), word)
	return len(ts) > 0 && s.skip(ts, 0) == len(ts)
}

// Grammatical reports whether a word only holds a sentence together or softens it, and says nothing of its topic.
func Grammatical(word string) bool { return Is(word, grammatical) }

// Denial reports whether a word is only a "not".
func Denial(word string) bool { return Is(word, denialWord) }

// LessPossessive returns what follows a name without the 's, or the bare apostrophe, that begins it.
func LessPossessive(after string) string {
	for _, mark := range []string{"'s ", "’s ", "' ", "’ "} {
		after = strings.TrimPrefix(after, mark)
	}
	return after
}

// Marks are the stretches of a line that its domain explains.
type Marks struct {
	// Terms are the words for what is requested.
	Terms []lang.Span
	// Names are what it might be done to.
	Names []lang.Span
	// Known are any others, such as the word for a type.
	Known []lang.Span
}

// With returns the line with each marked stretch as one token, so that no word of it is taken for grammar.
// Where marks overlap, a name comes before a term, and a term before the rest.
func (l Line) With(m Marks) Line {
	if len(m.Names)+len(m.Terms)+len(m.Known) == 0 {
		return l
	}
	ts := make(tokens, 0, len(l.ts))
	var last lang.Span
	for _, t := range l.ts {
		kind, span := m.at(t.Span)
		switch {
		case kind == edge:
			ts = append(ts, t)
		case span == last:
			ts[len(ts)-1].End = t.End
		default:
			ts = append(ts, token{Token: lang.Token{Span: t.Span, Kind: kind, Glued: t.Glued}})
		}
		last = span
	}
	return Line{l.Text, ts}
}

func (m Marks) at(span lang.Span) (lang.TokenKind, lang.Span) {
	for kind, spans := range [][]lang.Span{m.Names, m.Terms, m.Known} {
		if at := slices.IndexFunc(spans, span.Overlaps); at >= 0 {
			return nameToken + lang.TokenKind(kind), spans[at]
		}
	}
	return edge, lang.Span{}
}

// Without returns the line's text less some stretches and their particles.
func (l Line) Without(stretches []lang.Span) string {
	ts := l.With(Marks{Names: stretches}).ts
	var rest strings.Builder
	from := 0
	for i, t := range ts {
		if t.Kind == nameToken {
			rest.WriteString(l.Text[from:t.Start])
			for from = t.End; ts.at(i+1).Glued && ts[i+1].Kind == lang.Syllable; i++ {
				from = ts[i+1].End
			}
		}
	}
	return strings.Join(strings.Fields(rest.String()+l.Text[from:]), " ")
}

// Places returns where a text holds any of some phrases, the longest first, since a code may be the start of a longer one.
func Places(text string, phrases ...string) []lang.Span {
	var places []lang.Span
	for _, phrase := range phrases {
		places = append(places, lang.Find(text, phrase)...)
	}
	slices.SortStableFunc(places, func(a, b lang.Span) int { return (b.End - b.Start) - (a.End - a.Start) })
	return places
}

// Knowing returns the line with some phrases marked as known.
func (l Line) Knowing(phrases ...string) Line {
	return l.With(Marks{Known: Places(l.Text, phrases...)})
}

// text returns what tokens [i, end) were typed as.
func (l Line) text(i, end int) string { return l.Text[l.ts[i].Start:l.ts[end-1].End] }
