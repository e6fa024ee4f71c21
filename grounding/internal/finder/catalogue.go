package finder

import (
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/ontology"
)

// hitBy returns the span with its best hit, and the types of the hits close to that one.
func (f *Finder) hitBy(sp span, hits []nameindex.Hit) span {
	sp.best, sp.types = hits[0], nil
	for _, hit := range hits {
		contends := hit.Score == sp.best.Score || sp.best.Score-hit.Score < f.limits.Margin
		if contends && !slices.Contains(sp.types, hit.Type) {
			sp.types = append(sp.types, hit.Type)
		}
	}
	return sp
}

func (f *Finder) valid(sp span) bool { return sp.code || sp.best.Score >= f.limits.Floor }

// mayBe reports whether any of the span's types is of that kind.
func (f *Finder) mayBe(sp span, kind ontology.Kind) bool {
	return slices.ContainsFunc(sp.types, func(name string) bool { return f.ontology.Type(name).Kind == kind })
}

func (f *Finder) isName(typed string) bool {
	return f.names.Begins(typed) && len(f.names.Exact(typed, nil)) > 0
}

// mayHold reports whether the span can be something that other entities belong to, such as a region.
func (f *Finder) mayHold(sp span) bool {
	return f.valid(sp) && slices.ContainsFunc(f.ontology.Relations, func(r *ontology.Relation) bool { return slices.Contains(sp.types, r.To) })
}
