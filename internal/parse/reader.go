package parse

import (
	"context"
	"encoding/json"

	"grounder/grounding"
	"grounder/internal/request"
	"grounder/internal/stored"
)

// Reader gives the parser's readings as forms. It is immutable and safe for concurrent use.
type Reader struct{ parser *Parser }

// NewReader builds the vocabulary of a grounder's domain.
func NewReader(ctx context.Context, g *grounding.Grounder) *Reader { return &Reader{New(ctx, g)} }

// Read reads one utterance. Its only errors are faults of the graph.
func (r *Reader) Read(ctx context.Context, in request.Input) (*request.Request, error) {
	return r.written(r.parser.Read(ctx, inputOf(in)))
}

// Revise is [Parser.Revise].
func (r *Reader) Revise(ctx context.Context, in request.Input) (*request.Request, error) {
	revised, err := r.written(r.parser.Revise(ctx, inputOf(in)))
	if revised == nil {
		return nil, err
	}
	for i, part := range in.Previous.Parts {
		if len(revised.Parts[i].Readings) == 0 {
			revised.Parts[i] = part
		}
	}
	return revised, err
}

// Replaces is [Parser.Replaces].
func (r *Reader) Replaces(in request.Input, wrong string) bool {
	return r.parser.Replaces(inputOf(in), wrong)
}

// SplitRider is [Parser.SplitRider].
func (r *Reader) SplitRider(in request.Input, answers func(words string) bool) (reply, rider string) {
	return r.parser.SplitRider(inputOf(in), answers)
}

// written turns the parser's trees, which are those of stored format 1, into forms.
func (r *Reader) written(read *Request, err error) (*request.Request, error) {
	if read == nil || err != nil {
		return nil, err
	}
	format1, err := json.Marshal(read)
	if err != nil {
		return nil, err
	}
	return stored.Request(r.parser.schema.Ontology, format1)
}

func inputOf(in request.Input) Input {
	input := Input{Text: in.Text, Now: in.Now, Given: in.Given, Subjects: in.Subjects}
	if old := in.Previous; old != nil {
		input.Previous = &Request{Names: old.Names, Terms: old.Terms, FollowUp: old.FollowUp}
		for _, p := range old.Parts {
			input.Previous.Parts = append(input.Previous.Parts, Part{p.Text, p.Names, treeOf(p), p.Unused, p.Declined, p.NoRest, p.Whole, p.Explicit, p.Everything})
		}
	}
	return input
}

// treeOf returns the tree that a part was read as, or nil if this parser did not read it.
func treeOf(part request.Part) (tree *Question) {
	if len(part.Readings) == 0 || json.Unmarshal(part.Readings[0].Source, &tree) != nil {
		return nil
	}
	return tree
}
