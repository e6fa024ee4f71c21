package talk

import (
	"slices"
	"strings"

	"grounder/internal/lang"
)

type token struct {
	lang.Token
	// opens holds the phrases that begin with the token, if any do.
	opens *phrase
}

func newToken(t lang.Token) token { return token{t, phrases.next[t.Text]} }

// The kinds that a line has besides those of lang. A marked stretch is one token, with no text.
const (
	edge      lang.TokenKind = 0
	nameToken                = lang.Mark + iota
	termToken
	knownToken
)

func (t token) marked() bool { return t.Kind >= nameToken }

func (t token) isTerm() bool { return t.Kind == termToken }

func (t token) stops() bool { return t.IsOneOf(".;?!") }

func (t token) pauses() bool { return t.IsOneOf(".;?!,") }

// tokens can be indexed past either end through at, so rules need no bounds checks.
type tokens []token

func tokenize(s string) tokens {
	const usualTokens = 40 // These are gathered on the stack.
	return slices.Clone(appendTokens(make(tokens, 0, usualTokens), s))
}

func appendTokens(ts tokens, s string) tokens {
	for t := range lang.Tokens(s) {
		ts = append(ts, newToken(t))
	}
	return ts
}

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts tokens) span(i, end int) lang.Span { return lang.Span{Start: ts[i].Start, End: ts[end-1].End} }

// covering returns the tokens that overlap a span.
func (ts tokens) covering(span lang.Span) (start, end int) {
	for start < len(ts) && ts[start].End <= span.Start {
		start++
	}
	for end = start; end < len(ts) && ts[end].Start < span.End; {
		end++
	}
	return start, end
}

// joined reports whether token i continues a word of the same script.
func (ts tokens) joined(i int) bool {
	return ts.at(i).Glued && ts[i].Kind != lang.Mark && ts.at(i-1).Kind == ts[i].Kind
}

// wordStart returns where the word that holds token i begins.
func (ts tokens) wordStart(i int) int {
	for ts.joined(i) {
		i--
	}
	return i
}

// wordEnd returns the first position from i on that does not continue a word.
func (ts tokens) wordEnd(i int) int {
	for ts.joined(i) {
		i++
	}
	return i
}

// ending returns the position after the Korean endings that close a word from token i on, or -1 if more than endings is left of it.
func (ts tokens) ending(i int) int {
	const longestWord = 24 // keeps unspaced text linear
	var tail strings.Builder
	end := i
	for ; end < i+longestWord && ts.at(end).Glued && ts[end].Kind == lang.Syllable; end++ {
		tail.WriteString(ts[end].Text)
	}
	if end > i && !lang.OnlyEndings(tail.String()) {
		return -1
	}
	return end
}

func (ts tokens) closes(i int) bool { return ts.ending(i) >= 0 }

// bare drops punctuation and emoji.
func (ts tokens) bare() tokens {
	if !slices.ContainsFunc(ts, func(t token) bool { return t.Kind == lang.Mark }) {
		return ts
	}
	kept := make(tokens, 0, len(ts))
	for i, t := range ts {
		if t.Kind != lang.Mark || t.Text == "'s" {
			t.Glued = t.Glued && ts.at(i-1).Kind != lang.Mark
			kept = append(kept, t)
		}
	}
	return kept
}

// phrase is a node of the trie that holds the tables of every language.
type phrase struct {
	next map[string]*phrase
	// senses are those of the phrase that ends here, and onward those of the longer ones.
	senses, onward senseSet
}

// senseSet has a bit for every Sense.
type senseSet [4]uint64

func (set *senseSet) add(s Sense)      { set[s/64] |= 1 << (s % 64) }
func (set *senseSet) has(s Sense) bool { return set[s/64]&(1<<(s%64)) != 0 }

// first returns the index of the first of the senses that is in the set, or -1.
func (set *senseSet) first(senses []Sense) int {
	for i, s := range senses {
		if set.has(s) {
			return i
		}
	}
	return -1
}

var phrases = compile(english, korean)

func compile(tables ...map[Sense]string) *phrase {
	root := &phrase{}
	for _, table := range tables {
		for sense, list := range table {
			for _, words := range lang.Expand(list) {
				root.grow(words, sense)
			}
		}
	}
	return root
}

func (p *phrase) grow(words string, sense Sense) {
	for t := range lang.Tokens(words) {
		p.onward.add(sense)
		if p.next == nil {
			p.next = map[string]*phrase{}
		}
		if p.next[t.Text] == nil {
			p.next[t.Text] = &phrase{}
		}
		p = p.next[t.Text]
	}
	p.senses.add(sense)
}

// match finds the longest phrase at token i that has one of the senses. With none, end is i. A phrase
// may span a space, but not to take only the head of the next word as its last syllable: 이번 주소 does not hold 이번 주.
func (ts tokens) match(i int, senses ...Sense) (found Sense, end int) {
	if end = i; i < 0 || i >= len(ts) {
		return None, end
	}
	for node, at := ts[i].opens, i; node != nil; node = node.next[ts[at].Text] {
		if first := node.senses.first(senses); first >= 0 && (at == i || ts[at].Kind != lang.Syllable || ts[at].Glued || ts.closes(at+1)) {
			found, end = senses[first], at+1
		}
		if at++; at == len(ts) || node.onward.first(senses) < 0 {
			break
		}
	}
	return found, end
}

// skip returns the position after the phrase at i, or i when there is none.
func (s Sense) skip(ts tokens, i int) int {
	_, end := ts.match(i, s)
	return end
}

func (s Sense) starts(ts tokens, i int) bool { return s.skip(ts, i) > i }

// heads is starts for stems, which may stop anywhere in a word.
func (s Sense) heads(ts tokens, i int) bool {
	node := ts.at(i).opens
	for node != nil && !node.senses.has(s) && node.onward.has(s) {
		i++
		node = node.next[ts.at(i).Text]
	}
	return node != nil && node.senses.has(s)
}

// before finds the longest phrase of the senses that begins a word and ends just before token end.
func (ts tokens) before(end int, senses ...Sense) (found Sense, start int) {
	const longestPhrase = 8
	for start = max(0, end-longestPhrase); start < end; start++ {
		if found, stop := ts[:end].match(start, senses...); stop == end && !ts.joined(start) {
			return found, start
		}
	}
	return None, end
}

// ends reports whether a phrase ends just before token end.
func (s Sense) ends(ts tokens, end int) bool {
	_, start := ts.before(end, s)
	return start < end
}

// endsIn is ends for endings, which may start inside a word.
func (ts tokens) endsIn(s Sense, end int) bool {
	const longestEnding = 4
	for start := max(0, end-longestEnding); start < end; start++ {
		if s.skip(ts[:end], start) == end {
			return true
		}
	}
	return false
}

// anywhere reports whether some word begins a phrase of the senses.
func (ts tokens) anywhere(senses ...Sense) bool {
	for i := range ts {
		if _, end := ts.match(i, senses...); end > i && !ts.joined(i) {
			return true
		}
	}
	return false
}

// holds is anywhere for endings, which may start inside a word.
func (ts tokens) holds(s Sense) bool {
	for i := range ts {
		if s.starts(ts, i) {
			return true
		}
	}
	return false
}

// consistsOf reports whether ts is nothing but phrases of the senses, marked stretches, punctuation and Korean endings.
func (ts tokens) consistsOf(senses ...Sense) bool { return ts.strays(senses...) == 0 }

// strays counts the words that keep ts from consisting of the senses.
func (ts tokens) strays(senses ...Sense) (n int) {
	for i := 0; i < len(ts); {
		_, end := ts.match(i, senses...)
		switch {
		case max(end, ts.ending(i)) > i:
			i = max(end, ts.ending(i))
		case ts[i].Kind >= lang.Mark:
			i++
		default:
			n, i = n+1, ts.wordEnd(i+1)
		}
	}
	return n
}
