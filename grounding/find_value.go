package grounding

import (
	"context"
	"errors"
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/valueindex"
	"grounder/internal/lists"
	"grounder/policy"
)

// FoundValue is a stored value that a text may mean.
type FoundValue struct {
	// Type or else Relation has the attribute Property.
	Type, Relation, Property string
	// Spellings are the value's stored texts, which differ only by case, width or outer punctuation.
	Spellings []string
	Score     policy.Score
}

func (f textField) found(hit valueindex.Hit) FoundValue {
	found := FoundValue{Type: f.owner, Property: f.property, Spellings: hit.Spellings, Score: hit.Score}
	if f.key.to != nil {
		found.Type, found.Relation = "", f.owner
	}
	return found
}

// FindValues returns, for each text, the values of any attribute that it says whole: perhaps with a typo, in
// another number, or in another order. Names are left to [Grounder.Find]. The first call reads the values.
func (g *Grounder) FindValues(ctx context.Context, texts []string) ([][]FoundValue, error) {
	fields, err := g.soughtFields(ctx)
	if err != nil {
		return nil, err
	}
	prepared, found := valueindex.Prepare(texts), make([][]FoundValue, len(texts))
	for _, f := range fields {
		values, err := g.wordIndex(ctx, f)
		if err != nil {
			return nil, err
		}
		if values.index != nil {
			values.index.Whole(prepared, func(text int, hit valueindex.Hit) { found[text] = append(found[text], f.found(hit)) })
		}
	}
	return found, nil
}

// soughtFields returns the fields that sentences are searched for. Together they keep to half the
// limit, so that one sentence does not drop the indexes that the next will need.
func (g *Grounder) soughtFields(ctx context.Context) ([]textField, error) {
	if fields := g.sought.Load(); fields != nil {
		return *fields, nil
	}
	listed := func(f textField) bool { return g.values[f.field] != nil }
	var fields []textField
	room := g.valueIndexes.limit / 2
	for _, f := range append(lists.Keep(g.fields, listed), slices.DeleteFunc(slices.Clone(g.fields), listed)...) {
		if f.key.to == nil && slices.Equal(f.key.from.NameParts, []string{f.property}) {
			continue
		}
		values, err := g.wordIndex(ctx, f)
		if err != nil {
			return nil, err
		}
		if values.index != nil && values.bytes <= room {
			fields, room = append(fields, f), room-values.bytes
		}
	}
	g.sought.Store(&fields)
	return fields, nil
}

// MatchValue returns the values of one attribute of a type or relation that a text may
// mean, and some near misses, best first. A value that the text spells comes alone.
func (g *Grounder) MatchValue(ctx context.Context, owner, property, text string) ([]FoundValue, error) {
	f, holds := g.textField(owner, property)
	if !holds {
		return nil, nil
	}
	values, err := g.wordIndex(ctx, f)
	if err != nil {
		return nil, err
	}
	var hits []valueindex.Hit
	if values.index != nil {
		values.index.Whole(valueindex.Prepare([]string{text}), func(_ int, hit valueindex.Hit) { hits = append(hits, hit) })
	}
	if len(hits) == 0 || hits[0].Score < g.limits.Floor {
		names, err := g.nameIndex(ctx, f)
		if err == nil {
			hits = names.Search(text, nameindex.Cut{Limits: g.limits, Fill: defaultLimit})
		} else if !errors.Is(err, ErrAttribute) {
			return nil, err
		}
	}
	slices.SortStableFunc(hits, func(a, b valueindex.Hit) int { return int(b.Score - a.Score) })
	return lists.Map(hits, f.found), nil
}

// Spellings returns the stored texts that are one value with a text, itself first if it is stored. It reads
// nothing, so of an attribute over the value limit it knows only once its values have been sought.
func (g *Grounder) Spellings(owner, property, text string) []string {
	f, holds := g.textField(owner, property)
	if !holds {
		return nil
	}
	if g.values[f.field] != nil {
		return g.listedIndex(f).index.Spellings(text)
	}
	if values := g.valueIndexes.find(f.key); values != nil && values.index != nil {
		return values.index.Spellings(text)
	}
	return nil
}
