package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// state is what the last piece of a word allows to follow it.
type state uint8

const (
	atStart      state = iota // Between words.
	afterNoun                 // Takes particles.
	afterShort                // A noun of one syllable: takes particles, but no other such noun.
	afterStem                 // Needs an ending.
	afterEnding               // Takes more endings.
	afterWord                 // Takes no suffix.
	afterUnknown              // Takes particles, and only a weighty word.
	states
)

// Costs make the reading with the fewest pieces and the least unknown text win.
const (
	spanCost        = 8
	suffixCost      = 9
	termCost        = 10
	cueCost         = 11
	looseEndingCost = 60
	unknownCost     = 100
	unknownRuneCost = 10
	// longestUnknown is how many syllables into an unknown word a known one is still sought.
	longestUnknown = 24
)

// piece is the last step of the cheapest reading that reaches a position in a state.
type piece struct {
	cost    int32
	from    int32
	state   state
	reached bool
	kind    tokenKind // noWord for a separator or a suffix.
	entry   *entry
	cue     *cue.Entry
	span    *token
}

// segmenter cuts a sentence into tokens by the cheapest path through its
// words' pieces, which also reads Korean that has no spaces.
type segmenter struct {
	lexicon *lexicon
	text    string
	// spans are periods and numbers, which compete with the lexicon. Names do not: they always stand.
	spans, names []*token
	best         [][states]piece
}

func (l *lexicon) segment(sentence string, spans, names []*token) line {
	s := segmenter{l, sentence, spans, names, make([][states]piece, len(sentence)+1)}
	s.best[0][atStart].reached = true
	for at := range sentence {
		for len(s.names) > 0 && s.names[0].start < at {
			s.names = s.names[1:]
		}
		for from := range states {
			if s.best[at][from].reached {
				s.extend(at, from)
			}
		}
	}
	return s.tokens()
}

func (s *segmenter) offer(at int, from state, end int, to state, p piece) {
	p.cost += s.best[at][from].cost
	p.from, p.state, p.reached = int32(at), from, true
	if old := &s.best[end][to]; !old.reached || p.cost < old.cost {
		*old = p
	}
}

func (s *segmenter) extend(at int, from state) {
	limit := len(s.text)
	if len(s.names) > 0 {
		limit = s.names[0].start
	}
	if from == afterStem {
		if end := s.wordEnd(at, limit); end > at {
			s.offer(at, from, end, afterEnding, piece{cost: looseEndingCost})
		}
	} else if at == limit {
		s.offer(at, from, s.names[0].end, afterNoun, piece{kind: nameWord, span: s.names[0]})
		return
	}
	s.lexicon.match(s.text[at:limit], func(length int, e *entry) { s.offerEntry(at, from, at+length, e) })
	if from == afterStem {
		return
	}
	for _, span := range s.spans {
		if span.start == at && span.end <= limit {
			s.offer(at, from, span.end, afterNoun, piece{cost: spanCost, kind: span.kind, span: span})
		}
	}
	r, size := utf8.DecodeRuneInString(s.text[at:])
	switch {
	case text.IsWordRune(r):
		s.offerUnknown(at, from, limit)
	case strings.ContainsRune(`"')]`, r) && from != atStart:
		s.offer(at, from, at+size, from, piece{cost: termCost})
	case strings.ContainsRune("<>=%≥≤≠", r):
		s.offer(at, from, at+size, atStart, piece{cost: unknownCost, kind: unknownWord})
	default:
		s.offer(at, from, at+size, atStart, piece{})
	}
}

// splitsWord reports whether a position lies inside a word of an alphabet, where no form may end.
func (s *segmenter) splitsWord(at int) bool {
	before, _ := utf8.DecodeLastRuneInString(s.text[:at])
	after, _ := utf8.DecodeRuneInString(s.text[at:])
	return text.IsWordRune(before) && text.IsWordRune(after) && !text.IsHangul(before) && !text.IsHangul(after)
}

func (s *segmenter) wordEnd(at, limit int) int {
	if length := strings.IndexFunc(s.text[at:limit], func(r rune) bool { return !text.IsWordRune(r) }); length >= 0 {
		return at + length
	}
	return limit
}

func (s *segmenter) offerEntry(at int, from state, end int, e *entry) {
	if s.splitsWord(end) {
		return
	}
	r, size := utf8.DecodeRuneInString(s.text[at:])
	short := text.IsSyllable(r) && at+size == end
	// One syllable is too easily part of a longer word to be glued to just anything.
	free := from != afterStem && (!short || from == atStart || from == afterNoun)
	noun := afterNoun
	if short {
		noun = afterShort
	}
	weighty := slices.ContainsFunc(e.senses, func(s sense) bool { return s.kind <= conceptWord })
	if len(e.senses) > 0 && free && (from != afterUnknown || weighty) {
		s.offer(at, from, end, noun, piece{cost: termCost, kind: e.senses[0].kind, entry: e})
	}
	for i := range e.cues {
		c := &e.cues[i]
		if c.Class >= cue.Particle {
			if to, ok := afterSuffix(from, c.Class); ok {
				s.offer(at, from, end, to, piece{cost: suffixCost, cue: c})
			}
		} else if free && (from != afterUnknown || c.Kind == cue.Count) {
			to := [...]state{cue.Word: afterWord, cue.Noun: noun, cue.Stem: afterStem}[c.Class]
			if !text.IsHangul(r) {
				to = afterNoun
			}
			s.offer(at, from, end, to, piece{cost: cueCost, kind: cueWord, cue: c})
		}
	}
}

func afterSuffix(from state, class cue.Class) (state, bool) {
	noun := from == afterNoun || from == afterUnknown
	switch class {
	case cue.Particle:
		return afterNoun, noun || from == afterShort
	case cue.Verbaliser:
		return afterStem, noun
	}
	return afterEnding, from == afterStem || from == afterEnding
}

// offerUnknown lets a word, or its first syllables, be unknown.
func (s *segmenter) offerUnknown(at int, from state, limit int) {
	if from == afterUnknown {
		return
	}
	wordEnd := s.wordEnd(at, limit)
	cost := int32(unknownCost)
	if from != atStart {
		// A known start does not explain a word: it must save more than a syllable or two.
		cost += 2 * unknownRuneCost
	}
	runes := 0
	for offset, r := range s.text[at:wordEnd] {
		if runes > 1 && runes <= longestUnknown && !s.splitsWord(at+offset) && !unicode.IsMark(r) {
			s.offer(at, from, at+offset, afterUnknown, piece{cost: cost, kind: unknownWord})
		}
		runes++
		cost += unknownRuneCost
	}
	s.offer(at, from, wordEnd, afterUnknown, piece{cost: cost, kind: unknownWord})
}

// tokens walks the cheapest path back, then folds suffixes into their words.
func (s *segmenter) tokens() line {
	type step struct {
		piece
		end int
	}
	var steps []step
	at, last := len(s.text), afterStem
	for candidate, p := range s.best[at] {
		if p.reached && state(candidate) != afterStem && (last == afterStem || p.cost < s.best[at][last].cost) {
			last = state(candidate)
		}
	}
	for at > 0 && s.best[at][last].reached {
		p := s.best[at][last]
		steps = append(steps, step{p, at})
		at, last = int(p.from), p.state
	}
	var tokens line
	for _, p := range slices.Backward(steps) {
		tokens = s.emit(tokens, p.piece, p.end)
	}
	return tokens
}

func (s *segmenter) emit(tokens line, p piece, end int) line {
	start := int(p.from)
	t := &token{kind: p.kind, start: start, end: end, tail: end, text: s.text[start:end]}
	switch {
	case p.span != nil:
		*t = *p.span
	case p.entry != nil:
		t.senses = p.entry.senses
		if at := slices.IndexFunc(p.entry.cues, func(c cue.Entry) bool { return c.Class < cue.Particle }); at >= 0 {
			t.cue, t.arg, t.marks = p.entry.cues[at].Kind, p.entry.cues[at].Arg, p.entry.cues[at].Mark
		}
	case p.cue != nil && p.cue.Kind != 0:
		t.kind, t.cue, t.arg, t.marks = cueWord, p.cue.Kind, p.cue.Arg, p.cue.Mark
	case p.cue != nil || p.state == afterStem:
		word := tokens[len(tokens)-1]
		word.tail = end
		if p.cue != nil {
			word.marks |= p.cue.Mark
		}
		return tokens
	case p.kind == noWord:
		if t.cue = punctuation(s.text, start); t.cue == 0 {
			return tokens
		}
		t.kind = cueWord
	}
	return append(tokens, t)
}

// punctuation tells the marks that part clauses from those that mean nothing.
func punctuation(sentence string, at int) cue.Kind {
	next, _ := utf8.DecodeRuneInString(sentence[at+1:])
	switch sentence[at] {
	case '?', '!', ';', '\n':
		return cue.Stop
	case '.':
		if !text.IsWordRune(next) || text.IsHangul(next) {
			return cue.Stop
		}
	case ',', '(':
		return cue.Comma
	}
	return 0
}
