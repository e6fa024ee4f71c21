// Package reader reads an utterance as a request: it builds the lattice, has
// each language's grammar read it sentence by sentence, and keeps the readings that come close.
package reader

import (
	"context"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/grammar"
	"grounder/internal/lang"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/policy"
)

// The limits of what is read as a question. Past them nothing is answered, and the words are unused.
const (
	mostWords     = 96
	mostTokens    = 200
	mostSentences = 32
)

// Reader reads the sentences of one domain. It is immutable and safe for concurrent use.
type Reader struct {
	vocabulary *lex.Vocabulary
	domain     *grammar.Domain
	limits     policy.Limits
	grounder   *grounding.Grounder
}

// New builds the vocabulary of a grounder's domain. Its only errors are faults of the graph.
func New(ctx context.Context, g *grounding.Grounder) (*Reader, error) {
	several, err := leadingToSeveral(ctx, g)
	if err != nil {
		return nil, err
	}
	s := schema.New(g.Ontology(), several...)
	return &Reader{vocabulary: lex.Compile(g, s, languages...), domain: grammar.NewDomain(s, g.Values), limits: g.Limits(), grounder: g}, nil
}

// utterance is the work on one text.
type utterance struct {
	*Reader
	input   request.Input
	lattice *lex.Lattice
	scope   *grammar.Scope
	// firstRecalled is where the last request's names start among the scope's.
	firstRecalled int
}

// clause is a stretch with the readings that it may have, cheapest first. They leave words out if it is not whole.
type clause struct {
	from, to int
	readings []grammar.Reading
	whole    bool
}

func (r *Reader) begin(ctx context.Context, in request.Input) (*utterance, error) {
	lattice, err := r.vocabulary.Read(ctx, lex.Input{Text: in.Text, Now: in.Now, Anchor: anchorOf(in), Given: in.Given, Words: in.Words, Taught: in.Taught})
	if err != nil {
		return nil, err
	}
	u := &utterance{Reader: r, input: in, lattice: lattice, scope: r.domain.NewScope(lattice)}
	u.scope.Unanswered = in.Unanswered
	for _, name := range lattice.Unplaced {
		u.scope.Give(name)
	}
	u.recall()
	return u, nil
}

// anchorOf returns the period in hand. A text of few words, or with a pronoun, only changes the last question.
func anchorOf(in request.Input) lang.Anchor {
	const fragment = 5
	if in.Previous == nil || in.Previous.Period == nil {
		return lang.Anchor{}
	}
	period := in.Previous.Period
	words := strings.Fields(strings.ToLower(in.Text))
	return lang.Anchor{Text: period.Text, From: period.Start, To: period.End, Continued: len(words) <= fragment || slices.ContainsFunc(words, en.IsPronoun)}
}

// Read reads one utterance. Its only errors are faults of the graph, and that the caller has left.
func (r *Reader) Read(ctx context.Context, in request.Input) (*request.Request, error) {
	u, err := r.begin(ctx, in)
	if err != nil {
		return nil, err
	}
	var clauses []clause
	sentences := u.sentences()
	for i, sentence := range sentences {
		read := []clause{sentence}
		if i < mostSentences && u.isShort(sentence) {
			if read, err = u.readSentence(ctx, sentence.from, sentence.to); err != nil {
				return nil, err
			}
		}
		if len(sentences) > 1 && u.isAside(sentence, read) {
			continue
		}
		for _, c := range read {
			if len(clauses) > 0 {
				if c, err = u.inherit(ctx, clauses[len(clauses)-1], c); err != nil {
					return nil, err
				}
			}
			clauses = append(clauses, c)
		}
	}
	return u.request(ctx, clauses)
}
