package grammar

import (
	"strings"

	"grounder/internal/lex"
)

// Lexer makes the items that come from a sentence's words, before any rule has joined them.
type Lexer struct {
	*Domain
	*nameList
	Lattice *lex.Lattice
	// Revising says that the text can only be a change to the question before it.
	Revising bool
	// whole is the sentence in hand, and guessing says that its dear guesses are tried too.
	whole    span
	guessing bool
}

// Sentence returns the tokens that are being read.
func (x *Lexer) Sentence() (from, to int) { return x.whole.from, x.whole.to }

// Guessing reports whether the sentence could not be read cheaply, so that far-fetched items are worth offering.
func (x *Lexer) Guessing() bool { return x.guessing }

func (x *Lexer) typed(at span) string {
	if at.from >= at.to {
		return ""
	}
	return x.Lattice.Typed(at.from, at.to)
}

// Word returns the tokens of a use as [request.Cost.Word] has them.
func (x *Lexer) Word(use Use) string { return strings.ToLower(x.typed(span{use.From, use.To})) }
