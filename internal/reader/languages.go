package reader

import (
	"context"

	"grounder/internal/grammar"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
)

var languages = []lex.Language{en.Language{}}

// parse reads a stretch in the language that it is written in.
func (u *utterance) parse(ctx context.Context, from, to int, effort grammar.Effort) (grammar.Parse, error) {
	return en.Grammar().Read(ctx, u.scope, from, to, effort)
}

var grammars = []func() *grammar.Grammar{en.Grammar}
