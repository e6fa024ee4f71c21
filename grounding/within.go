package grounding

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/grounding/internal/finder"
	"grounder/ontology"
)

// Within limits some types to the nodes whose attributes each have one of the given values, as the
// ontology's "where" does. It maps a type to its attributes, or its key, and those to their values.
type Within map[string]map[string][]string

// ErrWithin marks a [Within] that cannot be applied. The error's text says why, and is fit for the caller.
var ErrWithin = errors.New("within cannot be applied")

// Within returns a snapshot of the graph without the nodes that are ruled out. It reads the types that
// are limited and indexes them anew, so that no hidden name has a say in a score. The rest is shared.
func (g *Grounder) Within(ctx context.Context, within Within) (*Grounder, error) {
	o, limited, err := within.narrow(g.ontology)
	if err != nil {
		return nil, err
	}
	narrower, narrows := g.graph.(graphdb.Narrower)
	if !narrows {
		return nil, fmt.Errorf("%w: this graph cannot hide nodes", ErrWithin)
	}
	view := &Grounder{
		ontology: o, graph: narrower.Narrowed(o), limits: g.limits, fields: textFields(o), valueIndexes: g.valueIndexes,
		codes: slices.Clone(g.codes), values: maps.Clone(g.values), builtAt: time.Now().UTC().Truncate(time.Second),
	}
	// What has to be read again: the limited types, and the relations that lead from or to them.
	changed := *o
	changed.Types = limited
	changed.Relations = slices.DeleteFunc(slices.Clone(o.Relations), func(r *ontology.Relation) bool { return within[r.From] == nil && within[r.To] == nil })
	names, err := buildIndex(ctx, &changed, view.graph, Options{Previous: g})
	if err != nil {
		return nil, err
	}
	codes, err := learnCodes(ctx, &changed, view.graph)
	if err != nil {
		return nil, err
	}
	values, err := readValues(ctx, &changed, view.graph)
	if err != nil {
		return nil, err
	}
	for _, coded := range codes {
		view.codes[slices.IndexFunc(view.codes, func(c codedType) bool { return c.name == coded.name })] = coded
	}
	maps.Copy(view.values, values)
	view.unifySpellings()
	view.names = g.names.With(names)
	view.finder = finder.New(o, view.names, view.limits, view.codeTypes)
	return view, nil
}

// narrow returns a copy of an ontology with the limits added to each "where", and the types that it changed.
func (w Within) narrow(o *ontology.Ontology) (*ontology.Ontology, []*ontology.Type, error) {
	narrowed := *o
	narrowed.Types = slices.Clone(o.Types)
	var limited []*ontology.Type
	for _, name := range slices.Sorted(maps.Keys(w)) {
		at := slices.IndexFunc(o.Types, func(t *ontology.Type) bool { return t.Name == name })
		if at < 0 {
			return nil, nil, fmt.Errorf("%w: there is no type %q", ErrWithin, name)
		}
		typ := *o.Types[at]
		properties := []string{typ.Key}
		for _, attribute := range typ.Attributes {
			properties = append(properties, attribute.Property)
		}
		if len(w[name]) == 0 {
			return nil, nil, fmt.Errorf("%w: give %s one of: %s", ErrWithin, name, strings.Join(properties, ", "))
		}
		for _, property := range slices.Sorted(maps.Keys(w[name])) {
			if !slices.Contains(properties, property) {
				return nil, nil, fmt.Errorf("%w: %s has no attribute %q; it has: %s", ErrWithin, name, property, strings.Join(properties, ", "))
			}
			typ.Where = append(slices.Clip(typ.Where), ontology.Allowed{Property: property, Values: slices.Clone(w[name][property])})
		}
		narrowed.Types[at], limited = &typ, append(limited, &typ)
	}
	return &narrowed, limited, nil
}
