package grounding

import (
	"context"
	"fmt"
	"slices"

	"grounder/graphdb"
	"grounder/grounding/internal/valueindex"
	"grounder/ontology"
)

// valueSize is what an index is reckoned to take for a value, and for each byte of it. BenchmarkValueIndex measures that.
type valueSize struct{ perValue, perByte int }

var (
	sizeOfWords = valueSize{100, 7}
	sizeOfNames = valueSize{700, 30}
)

func (s valueSize) of(values []string) int {
	bytes := 0
	for _, value := range values {
		bytes += s.perValue + s.perByte*len(value)
	}
	return bytes
}

// textField is a text attribute of a type or of a relation.
type textField struct {
	field
	key valueKey
}

// textFields lists the text attributes, those of types first.
func textFields(o *ontology.Ontology) []textField {
	var fields []textField
	note := func(owner string, from, to *ontology.Type, attributes []*ontology.Attribute) {
		for _, attribute := range attributes {
			if holdsText(attribute) {
				fields = append(fields, textField{field{owner, attribute.Property}, valueKey{from: from, to: to, attribute: attribute}})
			}
		}
	}
	for _, typ := range o.Types {
		note(typ.Name, typ, nil, typ.Attributes)
	}
	for _, relation := range o.Relations {
		note(relation.Name, o.Type(relation.From), o.Type(relation.To), relation.Attributes)
	}
	return fields
}

func (g *Grounder) textField(owner, property string) (textField, bool) {
	at := slices.IndexFunc(g.fields, func(f textField) bool { return f.field == field{owner, property} })
	if at < 0 {
		return textField{}, false
	}
	return g.fields[at], true
}

// wordIndex returns the small index of a field's values. It has none if they are prose, or would take over half the limit.
func (g *Grounder) wordIndex(ctx context.Context, f textField) (*cachedValues, error) {
	if g.values[f.field] != nil {
		return g.listedIndex(f), nil
	}
	return g.valueIndexes.get(ctx, f.key, func(ctx context.Context) (*cachedValues, error) {
		none := &cachedValues{bytes: sizeOfWords.perValue}
		length, err := g.usualLength(ctx, f)
		if err != nil || length > valueindex.LongestCompared {
			return none, err
		}
		stored, fits, err := g.valuesWithin(ctx, f, sizeOfWords, length, g.valueIndexes.limit/2)
		if err != nil || !fits {
			return none, err
		}
		return &cachedValues{index: valueindex.Build(stored), bytes: max(none.bytes, sizeOfWords.of(stored))}, nil
	})
}

// listedIndex indexes values that the snapshot holds, which are too few to wait for another build.
func (g *Grounder) listedIndex(f textField) *cachedValues {
	values := g.valueIndexes.find(f.key)
	if values == nil {
		stored := g.values[f.field]
		values = &cachedValues{index: valueindex.Build(stored), bytes: sizeOfWords.of(stored)}
		g.valueIndexes.add(f.key, values)
	}
	return values
}

// nameIndex returns a field's values indexed as names. The error is an [ErrAttribute] if they do not fit.
func (g *Grounder) nameIndex(ctx context.Context, f textField) (*valueindex.Names, error) {
	f.key.asNames = true
	values, err := g.valueIndexes.get(ctx, f.key, func(ctx context.Context) (*cachedValues, error) {
		values := &cachedValues{bytes: sizeOfNames.perValue}
		stored, fits, err := g.valuesWithin(ctx, f, sizeOfNames, 0, g.valueIndexes.limit)
		if err == nil && fits {
			values.index, values.bytes = valueindex.Build(stored), max(values.bytes, sizeOfNames.of(stored))
			values.names, err = values.index.AsNames(ctx, f.key.attribute)
		}
		return values, err
	})
	if err != nil {
		return nil, err
	}
	if values.names == nil {
		return nil, fmt.Errorf("%w: those of %s.%s would take more than the limit of %d MB", ErrAttribute, f.owner, f.property, g.valueIndexes.limit>>20)
	}
	return values.names, nil
}

// valuesWithin reads a field's values, which are expected to be of some length, if their index would fit in a limit.
func (g *Grounder) valuesWithin(ctx context.Context, f textField, size valueSize, length, limit int) (stored []string, fits bool, err error) {
	if stored = g.values[f.field]; len(stored) == 0 {
		stored, err = g.graph.Values(ctx, f.owner, f.property, limit/(size.perValue+size.perByte*length))
	}
	tooMany := false
	if err == nil && len(stored) == 0 && f.key.to == nil { // The graph gives none also if there are too many.
		tooMany, err = g.hasValues(ctx, f.owner, f.property)
	}
	if err != nil {
		return nil, false, fmt.Errorf("reading the values of %s.%s: %w", f.owner, f.property, err)
	}
	return stored, !tooMany && size.of(stored) <= limit, nil
}

func (g *Grounder) hasValues(ctx context.Context, typ, property string) (bool, error) {
	all, err := g.graph.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: typ}})
	if err != nil {
		return false, err
	}
	lacking, err := g.graph.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: typ, Filters: []graphdb.Filter{{Property: property, Op: graphdb.Missing}}}})
	return lacking.Count < all.Count, err
}

// usualLength is the mean length of a field on a few entities, which tells prose before all of it is read.
func (g *Grounder) usualLength(ctx context.Context, f textField) (int, error) {
	const sample = 50
	if f.key.to != nil || f.key.attribute.List {
		return 0, nil
	}
	var keys []string
	if err := g.graph.Names(ctx, f.owner, sample, func(names graphdb.Names) error {
		keys = append(keys, names.Key)
		return nil
	}); err != nil {
		return 0, err
	}
	entities, err := g.graph.Entities(ctx, f.owner, keys)
	bytes, count := 0, 0
	for _, entity := range entities {
		if value, has := entity.Properties[f.property]; has {
			bytes, count = bytes+len(value.String()), count+1
		}
	}
	return bytes / max(count, 1), err
}
