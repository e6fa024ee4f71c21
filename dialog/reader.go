package dialog

import (
	"context"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/reader"
)

func newReader(_ context.Context, g *grounding.Grounder) act.Sentences { return reader.New(g) }
