package dialog

import (
	"context"
	"encoding/json"

	"grounder/internal/act"
	"grounder/internal/request"
)

// scripted reads the sentences that it was given, and leaves the rest to a real reader.
type scripted struct {
	act.Sentences
	read func(request.Input) *request.Request
}

func (s scripted) Read(ctx context.Context, in request.Input) (*request.Request, error) {
	asked := s.read(in)
	if asked == nil {
		return s.Sentences.Read(ctx, in)
	}
	written, err := json.Marshal(asked)
	if err != nil {
		return nil, err
	}
	asked = nil
	err = json.Unmarshal(written, &asked)
	return asked, err
}

// Script lets a test say how a sentence is read, or return nil.
func (s *Service) Script(read func(request.Input) *request.Request) {
	d := *s.domain.Load()
	d.reader = scripted{d.reader, read}
	d.listener = act.NewReader(d.grounder, d.reader)
	s.domain.Store(&d)
}
