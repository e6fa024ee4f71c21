package valueindex

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/policy"
)

// Names also scores an attribute's values as names. It is immutable and safe for concurrent use.
type Names struct {
	*Index
	names *nameindex.Index
}

// AsNames indexes the values, and the ontology's terms for them, as names.
func (x *Index) AsNames(ctx context.Context, attribute *ontology.Attribute) (*Names, error) {
	terms := map[string][]string{}
	for _, declared := range attribute.Values {
		key := text.ValueKey(declared.Value)
		for _, words := range declared.Terms {
			terms[key] = append(terms[key], words...)
		}
	}
	asType := &ontology.Type{Name: attribute.Property, NameParts: []string{attribute.Property}, Terms: attribute.Terms}
	names, err := nameindex.Build(ctx, []*ontology.Type{asType}, func(_ string, yield func(graphdb.Names) error) error {
		seen := make(map[string]bool, len(x.stored))
		for _, value := range x.stored {
			key := text.ValueKey(value)
			if len(key) > LongestCompared || seen[key] {
				continue
			}
			seen[key] = true
			if err := yield(graphdb.Names{Key: key, Name: value, Aliases: terms[key]}); err != nil {
				return err
			}
		}
		return nil
	})
	return &Names{x, names}, err
}

// outrankedCost puts a value out of contention with a closer one, as it does a name.
const outrankedCost = 300

// Search returns the values that typed may mean and some near misses, best first.
func (x *Names) Search(typed string, cut nameindex.Cut) []Hit {
	found := map[string]*Hit{}
	offer := func(key, matched string, parts ...Part) {
		hit := &Hit{Matched: matched}
		hit.add(parts...)
		if why := contradiction(typed, matched); why != "" {
			hit.lose(why, hit.Score-cut.Floor+1)
		}
		if found[key] == nil || hit.Score > found[key].Score {
			found[key] = hit
		}
	}
	asName := func(written string, more ...Part) {
		for _, hit := range x.names.Leading(written, nil, cut) {
			var parts []Part
			for name, value := range hit.Parts {
				parts = append(parts, Part{name, value})
			}
			if len(more) == 0 || hit.Score >= cut.Floor {
				offer(hit.Key, hit.Matched, append(parts, more...)...)
			}
		}
	}
	asName(typed)
	singular := singularWords(typed)
	if !slices.Equal(singular, foldedWords(typed)) {
		asName(strings.Join(singular, " "), plural)
	}
	closest := policy.Certain + 1
	texts := Prepare([]string{typed})
	for _, p := range x.byWords.under(texts.texts[0].words) {
		value := x.stored[p.value]
		key := text.ValueKey(value)
		if offer(key, value, whole, rewording(typed, value)); found[key].Score >= cut.Floor {
			closest = min(closest, found[key].Score)
		}
	}
	x.Whole(texts, func(_ int, hit Hit) {
		if key := text.ValueKey(hit.Matched); hit.Score < policy.Certain && (found[key] == nil || found[key].Score < cut.Floor) {
			offer(key, hit.Matched, hit.Parts...)
		}
	})
	own := text.ValueKey(typed)
	if spellings := x.Spellings(typed); spellings != nil {
		found[own] = &Hit{Matched: spellings[0], Score: policy.Certain, Parts: []Part{whole}}
	}
	for key, hit := range found {
		if key != own && hit.Score >= cut.Floor && (found[own] != nil || closest <= policy.Certain && hit.Score < closest) {
			hit.lose("closer_name", min(outrankedCost, hit.Score))
		}
	}
	return x.ranked(typed, found)
}

// ranked gives each hit its spellings, and puts the best first.
func (x *Index) ranked(typed string, found map[string]*Hit) []Hit {
	hits := make([]Hit, 0, len(found))
	for key, hit := range found {
		hit.Spellings = firstAsTyped(x.under(key), typed)
		hits = append(hits, *hit)
	}
	slices.SortFunc(hits, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Spellings[0], b.Spellings[0]))
	})
	return hits
}

func (h *Hit) lose(reason string, cost policy.Score) {
	if cost > 0 {
		h.add(Part{reason, -cost})
	}
}
