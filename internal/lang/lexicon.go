package lang

import "strings"

// A lexicon maps phrases to meanings. It is a trie over tokens.
type lexicon[T any] struct {
	next    map[string]*lexicon[T]
	meaning T
	final   bool
	// sieve has the bit of each key of next. Most words are in no phrase, and it spares their look-up.
	sieve uint64
}

func sieveBit(word string) uint64 {
	if word == "" {
		return 0
	}
	return 1 << ((word[len(word)-1] + 7*word[len(word)/2]) % 64)
}

func (l *lexicon[T]) after(word string) *lexicon[T] {
	if l.sieve&sieveBit(word) == 0 {
		return nil
	}
	return l.next[word]
}

// phrases is a lexicon whose phrases all mean the same.
type phrases = lexicon[struct{}]

// newLexicon reads a table whose rows list phrases, as expand does. A phrase
// with two meanings is a fault in the table, and panics when the program starts.
func newLexicon[T comparable](table map[T]string) *lexicon[T] {
	root := &lexicon[T]{}
	for meaning, list := range table {
		for _, phrase := range expand(list) {
			node := root.grow(phrase)
			if node.final && node.meaning != meaning {
				panic("lang: two meanings for " + phrase)
			}
			node.meaning, node.final = meaning, true
		}
	}
	return root
}

func newPhrases(list string) *phrases { return newLexicon(map[struct{}]string{{}: list}) }

// expand splits a list at commas, and multiplies out groups of alternatives:
// "a (b|c|), d" lists "a b", "a c", "a" and "d". Groups do not nest, and a
// comma that belongs to a phrase is written as a semicolon.
func expand(list string) []string {
	var all []string
	for pattern := range strings.SplitSeq(list, ",") {
		before, rest, grouped := strings.Cut(pattern, "(")
		if !grouped {
			if phrase := strings.TrimSpace(pattern); phrase != "" {
				all = append(all, strings.ReplaceAll(phrase, ";", ","))
			}
			continue
		}
		group, after, _ := strings.Cut(rest, ")")
		for choice := range strings.SplitSeq(group, "|") {
			all = append(all, expand(before+choice+after)...)
		}
	}
	return all
}

func (l *lexicon[T]) grow(phrase string) *lexicon[T] {
	for t := range Tokens(phrase) {
		if l.next == nil {
			l.next = map[string]*lexicon[T]{}
		}
		if l.next[t.Text] == nil {
			l.next[t.Text] = &lexicon[T]{}
		}
		l.sieve |= sieveBit(t.Text)
		l = l.next[t.Text]
	}
	return l
}

// match finds the longest phrase that starts at token i. With none, end is i.
// A phrase may span a space, but not to take only the head of the next word
// as its last syllable: 이번 주소 does not hold 이번 주.
func (l *lexicon[T]) match(ts tokens, i int) (meaning T, end int, ok bool) {
	end = i
	for at := i; at >= 0 && at < len(ts); at++ {
		if l = l.after(ts[at].Text); l == nil {
			break
		}
		bites := at > i && ts[at].Kind == syllable && !ts[at].Glued && !ts.closes(at+1)
		if l.final && !bites {
			meaning, end, ok = l.meaning, at+1, true
		}
	}
	return meaning, end, ok
}

// skip returns the position after the phrase at i, or i when there is none.
func (l *lexicon[T]) skip(ts tokens, i int) int {
	_, end, _ := l.match(ts, i)
	return end
}

// starts reports whether a phrase starts at token i.
func (l *lexicon[T]) starts(ts tokens, i int) bool { return l.skip(ts, i) > i }

// heads is starts for a table of stems, which may stop anywhere in a word.
func (l *lexicon[T]) heads(ts tokens, i int) bool {
	for ; l != nil && !l.final; i++ {
		l = l.after(ts.at(i).Text)
	}
	return l != nil
}

// before finds the longest phrase that begins a word and ends just before token end.
func (l *lexicon[T]) before(ts tokens, end int) (meaning T, start int, ok bool) {
	const longestPhrase = 8
	for start = max(0, end-longestPhrase); start < end; start++ {
		if found, stop, _ := l.match(ts[:end], start); stop == end && !ts.joined(start) {
			return found, start, true
		}
	}
	return meaning, end, false
}

// ends reports whether a phrase ends just before token end.
func (l *lexicon[T]) ends(ts tokens, end int) bool {
	_, _, ok := l.before(ts, end)
	return ok
}

// newSet holds the phrases of a list as they are spelt.
func newSet(list string) map[string]bool {
	set := map[string]bool{}
	for _, phrase := range expand(list) {
		set[phrase] = true
	}
	return set
}
