package profile

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/policy"
)

// Probe asks whether a contender has one of some values of a facet.
type Probe struct {
	Facet  *Facet
	Values []Value
}

// Weigh says how a statement with several readings bears on each contender. It
// fits if any reading does, and contradicts only if the graph holds another
// value for every kind of thing that it may speak of.
func (t *Table) Weigh(ctx context.Context, readings []Probe) ([]policy.Fit, error) {
	fits := make([]policy.Fit, len(t.Contenders))
	for at := range fits {
		fits[at] = weighSeen(readings, at)
	}
	for _, probe := range readings {
		if !probe.Facet.Cut || len(probe.Values) == 0 {
			continue
		}
		holders, err := t.askGraph(ctx, probe)
		if err != nil {
			return nil, err
		}
		for at, contender := range t.Contenders {
			if holders[contender.ID()] {
				fits[at] = policy.Fits
			}
		}
	}
	return fits, nil
}

func weighSeen(readings []Probe, contender int) policy.Fit {
	if slices.ContainsFunc(readings, func(p Probe) bool { return p.holds(contender) }) {
		return policy.Fits
	}
	fit := policy.Unknown
	for _, probe := range readings {
		if !probe.Facet.applies[contender] {
			continue
		}
		known := slices.ContainsFunc(readings, func(other Probe) bool {
			return other.Facet.Alike(probe.Facet) && len(other.Facet.Values[contender]) > 0
		})
		if !known {
			return policy.Unknown
		}
		fit = policy.Contradicts
	}
	// Whatever else is unknown, another type's entity does not have this type's names.
	if len(readings) > 0 && !slices.ContainsFunc(readings, func(p Probe) bool { return !p.Facet.Own() || !p.Facet.IsName() }) {
		return policy.Contradicts
	}
	return fit
}

func (p Probe) holds(contender int) bool {
	return slices.ContainsFunc(p.Facet.Values[contender], func(held Value) bool {
		return slices.ContainsFunc(p.Values, func(sought Value) bool { return sought.Key == held.Key })
	})
}

// askGraph returns the contenders that have a probe's values, however many neighbours they have.
func (t *Table) askGraph(ctx context.Context, probe Probe) (map[string]bool, error) {
	holders := map[string]bool{}
	for _, route := range probe.Facet.routes {
		keys := t.keys(route.from)
		set := graphdb.Set{Type: route.from, Keys: keys, Links: []graphdb.Link{{Path: route.path, To: probe.set()}}}
		result, err := t.graph.Run(ctx, graphdb.Query{Set: set, Limit: len(keys)})
		if err != nil {
			return nil, fmt.Errorf("weighing evidence about %s: %w", probe.Facet.About(), err)
		}
		for _, row := range result.Rows {
			holders[row.ID()] = true
		}
	}
	return holders, nil
}

// set returns the neighbours that have the probe's values.
func (p Probe) set() graphdb.Set {
	set := graphdb.Set{Type: p.Facet.Type.Name}
	if p.Facet.IsName() {
		for _, value := range p.Values {
			_, key := graphdb.SplitID(value.Key)
			set.Keys = append(set.Keys, key)
		}
		return set
	}
	filter := graphdb.Filter{Property: p.Facet.Property(), Op: graphdb.In}
	for _, value := range p.Values {
		filter.Values = append(filter.Values, value.Stored)
	}
	set.Filters = []graphdb.Filter{filter}
	return set
}

// Parse returns the value of the facet's attribute that a text stands for: a
// stored value, one of its terms, a number or an ISO date.
func (f *Facet) Parse(written string) Value {
	switch f.Attribute.Kind {
	case ontology.Number:
		if number, err := strconv.ParseFloat(written, 64); err == nil {
			return storedValue(graphdb.NumberValue(number), nil)
		}
	case ontology.Date:
		return Value{Key: written, Text: written, Stored: graphdb.TextValue(written)}
	}
	for _, declared := range f.Attribute.Values {
		if declared.Value == written {
			return storedValue(graphdb.TextValue(written), nil)
		}
	}
	for _, declared := range f.Attribute.Values {
		if slices.ContainsFunc(Words(declared.Terms), func(term string) bool { return ValueKey(term) == ValueKey(written) }) {
			written = declared.Value
			break
		}
	}
	return storedValue(graphdb.TextValue(written), nil)
}

// Words returns the terms of every language, sorted.
func Words(terms ontology.Terms) []string {
	var words []string
	for _, some := range terms {
		words = append(words, some...)
	}
	slices.Sort(words)
	return words
}

// Invert turns a statement's fits into those of its denial.
func Invert(fits []policy.Fit) []policy.Fit {
	inverted := slices.Clone(fits)
	for at, fit := range fits {
		switch fit {
		case policy.Fits:
			inverted[at] = policy.Contradicts
		case policy.Contradicts:
			inverted[at] = policy.Fits
		}
	}
	return inverted
}

// Both joins the fits of two statements that are made together: they contradict
// if either does, and fit if both do. A nil first stands for no statement.
func Both(first, second []policy.Fit) []policy.Fit {
	joined := slices.Clone(second)
	for at, fit := range first {
		if fit == policy.Contradicts || fit == policy.Unknown && joined[at] == policy.Fits {
			joined[at] = fit
		}
	}
	return joined
}

// Either joins the fits of two alternatives. A nil first stands for no statement.
func Either(first, second []policy.Fit) []policy.Fit {
	return Invert(Both(Invert(first), Invert(second)))
}
