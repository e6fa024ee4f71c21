package lex

import (
	"context"
	"slices"
	"sort"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
)

// Kind says what an edge reads its stretch as.
type Kind uint8

// The kinds of edge.
const (
	// Function is a phrase of some language's rules, and Key says which.
	Function Kind = iota
	// Term has Senses that are types, fields, ends of relations, concepts, measures or thresholds.
	Term
	// Value has Senses that are stored values.
	Value
	Named
	Number
	Period
	// Quoted is whatever stands in quotation marks.
	Quoted
	// Unknown is a word, or a run of capitalised words, that nothing else explains exactly.
	Unknown
	// Intent is a word for something that is no question to the graph.
	Intent
)

// Edge is one reading of the tokens from From up to To.
type Edge struct {
	Kind     Kind
	From, To int
	Key      string
	Senses   []Sense
	Name     *Name
	Number   *lang.Number
	Period   *lang.Period
}

// Input is an utterance and what its words depend on.
type Input struct {
	Text string
	Now  time.Time
	// Anchor is the period under discussion, which "the month before" counts from.
	Anchor lang.Anchor
	// Given are names that the caller has found itself. No other is then sought.
	Given []grounding.Query
	// Words holds what the user has said that some words mean.
	Words  map[string]request.Meaning
	Taught []request.Taught
}

// Lattice holds every reading of every stretch of an utterance.
type Lattice struct {
	Tokens []Token
	// Edges come in the order of their first tokens.
	Edges []Edge
	// Unplaced are the given names that the text does not hold.
	Unplaced []request.Name

	vocabulary *Vocabulary
	typed      string
	normal     text.Normal
	quotes     []stretch
	// namesGiven says that the caller has found the names, so no other word is one.
	namesGiven bool
	// forms holds the base forms of each token.
	forms [][]string
	// stemEnds holds what stems has found, by token.
	stemEnds map[int][]int
}

// Read builds the lattice of an utterance. Its only errors are faults of the graph.
func (v *Vocabulary) Read(ctx context.Context, in Input) (*Lattice, error) {
	l := &Lattice{vocabulary: v, typed: in.Text, normal: text.Normalize(in.Text), namesGiven: len(in.Given) > 0, stemEnds: map[int][]int{}}
	l.Tokens, l.quotes = unquote(tokenize(l.normal.Text))
	plain := search{tokens: l.Tokens}
	l.forms = make([][]string, len(l.Tokens))
	inflected := search{tokens: l.Tokens, forms: l.forms}
	for at, token := range l.Tokens {
		if !token.Mark && !token.Hangul {
			l.forms[at] = v.bases(token.Key)
		}
	}
	spellings := make([][]spelling, len(l.Tokens))
	for from := range l.Tokens {
		v.function.each(plain, from, func(to int, key string, _ []struct{}) { l.add(Edge{Kind: Function, From: from, To: to, Key: key}) })
		v.words.each(inflected, from, func(to int, _ string, postings []posting) {
			if to == from+1 && !l.Tokens[from].Hangul && v.function.entries[l.Tokens[from].Key] != nil {
				// A word of the grammar is no synonym for anything.
				postings = slices.DeleteFunc(slices.Clone(postings), func(p posting) bool { return p.guess.Value > guess.Shortened.Value })
			}
			spellings[from] = append(spellings[from], spelling{to: to, postings: postings})
		})
	}
	l.findValues(inflected)
	l.dropCapitalised()
	l.findQuantities(in)
	l.findSlips(spellings)
	l.spellTaught(in.Taught, inflected, spellings)
	l.findTerms(spellings)
	l.findMonths(in.Now)
	l.findTaught(in.Words)
	taughtNames := l.findLessons(in.Taught, inflected)
	if err := l.findNames(ctx, in.Given); err != nil {
		return nil, err
	}
	if err := l.findLooseValues(ctx); err != nil {
		return nil, err
	}
	l.priceCopies()
	l.settleTaughtNames(taughtNames)
	for _, quote := range l.quotes {
		l.add(Edge{Kind: Quoted, From: quote.from, To: quote.to})
	}
	l.findUnknown()
	l.reserveIntents(inflected)
	slices.SortStableFunc(l.Edges, func(a, b Edge) int { return a.From - b.From })
	return l, nil
}

// Vocabulary returns the words that the lattice was made from.
func (l *Lattice) Vocabulary() *Vocabulary { return l.vocabulary }

// add leaves out an edge that cuts into a quotation, whose words are one thing.
func (l *Lattice) add(edge Edge) {
	if l.Cuts(edge.From, edge.To) || edge.Kind == Function && l.inQuotes(edge.From) {
		return
	}
	if last := len(l.Edges) - 1; edge.Kind == Value && last >= 0 && l.Edges[last].Kind == Value && l.Edges[last].span() == edge.span() {
		return
	}
	l.Edges = append(l.Edges, edge)
}

// Cuts reports whether a stretch holds only some of a quotation.
func (l *Lattice) Cuts(from, to int) bool {
	span := stretch{from, to}
	for _, quote := range l.quotes[sort.Search(len(l.quotes), func(i int) bool { return l.quotes[i].to > from }):] {
		if quote.from >= to {
			break
		}
		if !span.holds(quote) {
			return true
		}
	}
	return false
}

func (l *Lattice) inQuotes(at int) bool {
	next := sort.Search(len(l.quotes), func(i int) bool { return l.quotes[i].to > at })
	return next < len(l.quotes) && l.quotes[next].from <= at
}

func (e Edge) span() stretch { return stretch{e.From, e.To} }

// Exact reports whether the edge reads its stretch with no guess at a word.
func (e Edge) Exact() bool {
	return e.Kind != Unknown && (e.Senses == nil || slices.ContainsFunc(e.Senses, func(s Sense) bool { return s.Guess.Value <= exactEnough }))
}

func (l *Lattice) text(span stretch) string {
	return l.normal.Text[l.Tokens[span.from].Start:l.Tokens[span.to-1].End]
}

// Typed returns some tokens as the user typed them.
func (l *Lattice) Typed(from, to int) string {
	start, end := l.typedBytes(from, to)
	return l.typed[start:end]
}

// typedBytes returns where some tokens were typed. A quotation at either end keeps both its marks, unless it is all of them.
func (l *Lattice) typedBytes(from, to int) (start, end int) {
	start, end = l.Tokens[from].Start, l.Tokens[to-1].End
	for _, quote := range l.quotes {
		if quote.from != from && quote.to != to {
			continue
		}
		for opener, closer := range closers {
			if quote.from == from && quote.to < to && strings.HasSuffix(l.normal.Text[:l.Tokens[from].Start], opener) {
				start -= len(opener)
			}
			if quote.from > from && quote.to == to && strings.HasPrefix(l.normal.Text[l.Tokens[to-1].End:], closer) {
				end += len(closer)
			}
		}
	}
	return l.normal.Original(start, end)
}

// Place returns where some tokens stand in the utterance, in code points.
func (l *Lattice) Place(from, to int) (start, end int) {
	first, last := l.typedBytes(from, to)
	start = utf8.RuneCountInString(l.typed[:first])
	return start, start + utf8.RuneCountInString(l.typed[first:last])
}

// stretchOf returns the tokens that some bytes cover, or false if they cut a token.
func (l *Lattice) stretchOf(start, end int) (stretch, bool) {
	from := sort.Search(len(l.Tokens), func(i int) bool { return l.Tokens[i].End > start })
	to := sort.Search(len(l.Tokens), func(i int) bool { return l.Tokens[i].Start >= end })
	return stretch{from, to}, from < to && l.Tokens[from].Start >= start && l.Tokens[to-1].End <= end
}

// StartsWord reports whether a token begins a word, as a syllable after another does not.
func (l *Lattice) StartsWord(at int) bool {
	return at == 0 || at == len(l.Tokens) || !l.Tokens[at].Glued || l.Tokens[at].Mark || l.Tokens[at-1].Mark
}

// WordEnd returns the token after the word that a token is in.
func (l *Lattice) WordEnd(at int) int {
	for at++; !l.StartsWord(at); {
		at++
	}
	return at
}

// Plural reports whether a token is an inflected noun.
func (l *Lattice) Plural(at int) bool { return len(l.forms[at]) > 0 }

// Bases returns the base forms of a token that is an inflected noun.
func (l *Lattice) Bases(at int) []string { return slices.Clip(l.forms[at]) }

// Explains reports whether an exact edge of some kinds covers a token.
func (l *Lattice) Explains(at int, kinds ...Kind) bool {
	return slices.ContainsFunc(l.Edges, func(e Edge) bool { return e.From <= at && at < e.To && slices.Contains(kinds, e.Kind) && e.Exact() })
}

// BreaksLine reports whether a token starts a new line.
func (l *Lattice) BreaksLine(at int) bool {
	return strings.Contains(l.normal.Text[l.Tokens[at-1].End:l.Tokens[at].Start], "\n")
}

// Normal returns some tokens as the text that their offsets are in.
func (l *Lattice) Normal(from, to int) string { return l.text(stretch{from, to}) }
