package parse

import (
	"context"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// The limits of what is read as a question. Past them nothing is answered, and the words are Unused.
const (
	mostTokens  = 96
	mostPhrases = 12
	mostParts   = 32
)

// Parser reads the sentences of one domain. It is immutable and safe for concurrent use.
type Parser struct {
	grounder *grounding.Grounder
	schema   *schema
	lexicon  *lexicon
}

// New builds the vocabulary of a grounder's domain.
func New(ctx context.Context, g *grounding.Grounder) *Parser {
	s := newSchema(g.Ontology())
	s.learnToMany(ctx, g.Graph())
	return &Parser{grounder: g, schema: s, lexicon: buildLexicon(s, g.Values)}
}

// reading is the work on one utterance.
type reading struct {
	*Parser
	input   Input
	normal  text.Normal
	request *Request
	// mentions are those of request.Names, which may still be narrowed.
	mentions []*mention
	// unplaced are given names that the text does not hold.
	unplaced []*mention
	// carried holds the mention of each entity taken over from earlier turns.
	carried map[string]*mention
	// sentenceStart is how many parts there were before the clause in hand.
	sentenceStart int
}

// Read reads one utterance. Its only errors are faults of the graph.
func (p *Parser) Read(ctx context.Context, in Input) (*Request, error) {
	r := &reading{Parser: p, input: in, normal: text.Normalize(in.Text), request: &Request{}, carried: map[string]*mention{}}
	tokens, err := r.scan(ctx)
	if err != nil {
		return nil, err
	}
	if first := tokens.first(func(t *token) bool { return t.kind == periodWord && !t.period.Invalid }); first.period != nil {
		r.request.Period = r.periodOf(first)
	}
	clauses := splitClauses(r.settleAll(tokens))
	for i, tokens := range clauses {
		start, end := 0, len(r.normal.Text)
		if i > 0 {
			start = lastTail(clauses[i-1])
		}
		if i < len(clauses)-1 {
			end = lastTail(tokens)
		}
		if err := r.readClause(ctx, withPostscript(tokens, clauses[i+1:]), strings.TrimSpace(r.typed(start, end))); err != nil {
			return nil, err
		}
	}
	return r.finish(), nil
}

func lastTail(tokens line) int { return tokens[len(tokens)-1].tail }

// settleAll settles one sentence at a time, since a word's sense never depends on another sentence.
func (r *reading) settleAll(tokens line) line {
	var settled line
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t *token) bool { return t.is(cue.Stop) }) + 1
		if end == 0 {
			end = len(tokens)
		}
		if end > mostTokens {
			settled = append(settled, r.unreadable(tokens[:end]))
		} else {
			settled = append(settled, r.settle(tokens[:end])...)
		}
		tokens = tokens[end:]
	}
	return settled
}

// unreadable makes one unknown token of a stretch that is past the limits.
func (r *reading) unreadable(tokens line) *token {
	start, end := tokens[0].start, lastTail(tokens)
	return &token{kind: unknownWord, start: start, end: end, tail: end, text: r.normal.Text[start:end], marks: cue.Verbal}
}

func (r *reading) readClause(ctx context.Context, tokens line, typed string) error {
	if len(tokens) > mostTokens || len(r.request.Parts) >= mostParts {
		tokens = line{r.unreadable(tokens)}
	}
	for _, half := range r.splitRelative(r.markUnknownNames(r.dropRetracted(tokens))) {
		half, err := r.foldMembers(ctx, r.restoreJoints(half))
		if err != nil {
			return err
		}
		r.sentenceStart = len(r.request.Parts)
		for _, variant := range r.variants(half) {
			for _, earlier := range r.partsToBuildOn(variant) {
				part, err := r.newClause(copyLine(variant), earlier).read(ctx)
				if err != nil {
					return err
				}
				part.Text = typed
				r.addPart(part)
			}
		}
	}
	return nil
}

// finish gives every name a part, so that a request always has one.
func (r *reading) finish() *Request {
	if len(r.request.Parts) == 0 {
		r.request.Parts = []Part{{Text: strings.TrimSpace(r.input.Text)}}
	}
	for _, m := range r.unplaced {
		if m.index < 0 {
			r.request.Parts[0].Names = append(r.request.Parts[0].Names, r.register(m))
		}
	}
	for _, m := range r.mentions {
		r.request.Names = append(r.request.Names, m.Name)
	}
	return r.request
}

// register returns a mention's index in Request.Names, giving it one if need be.
func (r *reading) register(m *mention) int {
	if m.index < 0 {
		m.index = len(r.mentions)
		r.mentions = append(r.mentions, m)
	}
	return m.index
}

func (r *reading) periodOf(t *token) *Period {
	return &Period{Text: r.typed(t.start, t.end), Start: t.period.From, End: t.period.To, Length: t.period.Length}
}
