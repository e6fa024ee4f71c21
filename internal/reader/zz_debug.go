package reader

import (
	"context"

	"grounder/internal/grammar"
	"grounder/internal/request"
)

// Dump prints a chart.
func (r *Reader) Dump(in request.Input, g *grammar.Grammar, deep bool) {
	u, _ := r.begin(context.Background(), in)
	g.Dump(u.scope, grammar.Effort{}, deep)
}
