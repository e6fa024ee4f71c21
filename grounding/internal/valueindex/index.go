// Package valueindex finds the stored values of one attribute that a typed text may mean.
// It scores them as names, and adds what values need: plurals, any order of words, and signs.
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

// longestCompared is the most bytes of a value that is compared as a name. A longer one is prose, and is found only whole.
const longestCompared = 200

// Index holds one attribute's values. It is immutable and safe for concurrent use.
type Index struct {
	names *nameindex.Index
	// spellings holds the stored texts of each value, by [text.ValueKey].
	spellings map[string][]string
	// worded holds the keys of the values by their words.
	worded map[string][]string
}

// Hit is a value that typed text may mean.
type Hit struct {
	// Spellings are the value's stored texts, the one that was typed first.
	Spellings []string
	// Matched is the spelling or term that scored best.
	Matched string
	Score   policy.Score
	// Parts add up to Score.
	Parts []Part
}

// Part is one named reason for a score.
type Part struct {
	Name  string
	Value policy.Score
}

// Build indexes an attribute's distinct stored texts, and the ontology's terms for them.
func Build(ctx context.Context, attribute *ontology.Attribute, stored []string) (*Index, error) {
	x := &Index{spellings: make(map[string][]string, len(stored)), worded: make(map[string][]string, len(stored))}
	for _, value := range stored {
		key := text.ValueKey(value)
		if x.spellings[key] = append(x.spellings[key], value); len(x.spellings[key]) == 1 && len(key) <= longestCompared {
			words := wordsKey(value)
			x.worded[words] = append(x.worded[words], key)
		}
	}
	terms := map[string][]string{}
	for _, declared := range attribute.Values {
		key := text.ValueKey(declared.Value)
		for _, words := range declared.Terms {
			terms[key] = append(terms[key], words...)
		}
	}
	asType := &ontology.Type{Name: attribute.Property, NameParts: []string{attribute.Property}, Terms: attribute.Terms}
	var err error
	x.names, err = nameindex.Build(ctx, []*ontology.Type{asType}, func(_ string, yield func(graphdb.Names) error) error {
		for key, spellings := range x.spellings {
			if len(key) > longestCompared {
				continue
			}
			if err := yield(graphdb.Names{Key: key, Name: spellings[0], Aliases: terms[key]}); err != nil {
				return err
			}
		}
		return nil
	})
	return x, err
}

// What a value loses, in thousandths.
const (
	pluralCost    = 20
	wordOrderCost = 30
	// outrankedCost puts a value out of contention with a closer one, as it does a name.
	outrankedCost = 300
)

// Search returns the values that typed may mean and some near misses, best first.
func (x *Index) Search(typed string, cut nameindex.Cut) []Hit {
	found := map[string]*Hit{}
	offer := func(key, matched string, parts ...Part) {
		hit := &Hit{Matched: matched, Parts: parts}
		for _, part := range parts {
			hit.Score += part.Value
		}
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
	whole, plural := Part{"name", policy.Certain}, Part{"plural", -pluralCost}
	asName(typed)
	singular := singularWords(typed)
	if !slices.Equal(singular, foldedWords(typed)) {
		asName(strings.Join(singular, " "), plural)
	}
	closest := policy.Certain + 1
	for _, key := range x.worded[wordsKey(typed)] {
		change := Part{"word_order", -wordOrderCost}
		if slices.Equal(singular, singularWords(key)) {
			change = plural
		}
		if offer(key, x.spellings[key][0], whole, change); found[key].Score >= cut.Floor {
			closest = min(closest, found[key].Score)
		}
	}
	own := text.ValueKey(typed)
	if spellings := x.spellings[own]; spellings != nil {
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
		hit.Spellings = slices.Clone(x.spellings[key])
		if at := slices.Index(hit.Spellings, strings.TrimSpace(typed)); at > 0 {
			hit.Spellings[0], hit.Spellings[at] = hit.Spellings[at], hit.Spellings[0]
		}
		hits = append(hits, *hit)
	}
	slices.SortFunc(hits, func(a, b Hit) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Spellings[0], b.Spellings[0]))
	})
	return hits
}

func (h *Hit) lose(reason string, cost policy.Score) {
	if cost > 0 {
		h.Score, h.Parts = h.Score-cost, append(h.Parts, Part{reason, -cost})
	}
}
