package grounding

import (
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/text"
)

// Spelt returns the types that have an entity whose whole name, alias or code
// is exactly these words, case and punctuation aside. It reads only the index.
func (g *Grounder) Spelt(words string) []string {
	if !g.names.Begins(words) {
		return nil
	}
	var types []string
	for _, hit := range g.names.Exact(words, nil) {
		whole := hit.Way == nameindex.Whole || text.Fold(hit.Matched) == text.Fold(words)
		if whole && hit.Score >= g.limits.Floor && !slices.Contains(types, hit.Type) {
			types = append(types, hit.Type)
		}
	}
	return types
}
