package reader

import (
	"context"
	"slices"

	"grounder/internal/grammar"
	"grounder/internal/lang/en"
	"grounder/internal/lang/ko"
	"grounder/internal/lex"
)

var (
	languages = []lex.Language{en.Language{}, ko.Language{}}
	grammars  = []func() *grammar.Grammar{en.Grammar, ko.Grammar}
)

// parse reads a stretch in the language that it is written in.
func (u *utterance) parse(ctx context.Context, from, to int, effort grammar.Effort) (grammar.Parse, error) {
	rules := en.Grammar
	if u.isKorean(from, to) {
		rules = ko.Grammar
	}
	return rules().Read(ctx, u.scope, from, to, effort)
}

// isKorean goes by the words that hold a stretch together, since a name or a value may be in either script.
func (u *utterance) isKorean(from, to int) bool {
	tokens := u.lattice.Tokens
	if !slices.ContainsFunc(tokens[from:to], func(t lex.Token) bool { return t.Hangul }) {
		return false
	}
	lead := 0
	for at := from; at < to; at = u.lattice.WordEnd(at) {
		switch last := min(u.lattice.WordEnd(at), to) - 1; {
		case u.lattice.Explains(last, lex.Named, lex.Value):
		case tokens[last].Hangul:
			lead++
		case !tokens[last].Mark && u.lattice.Explains(last, lex.Function, lex.Term):
			lead--
		}
	}
	return lead >= 0
}
