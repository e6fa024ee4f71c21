package eval

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
)

// listing is an entity of a named type.
type listing struct {
	typ *ontology.Type
	graphdb.Names
}

func (l *listing) id() string { return graphdb.ID(l.typ.Name, l.Key) }

// calledBy returns the first of the entity's names that folds to key.
func (l *listing) calledBy(key string) string {
	names := append([]string{l.Name}, l.Aliases...)
	return names[slices.IndexFunc(names, func(name string) bool { return text.Fold(name) == key })]
}

// catalogue holds every named entity, in an order that is the same on any backend.
type catalogue struct {
	ontology *ontology.Ontology
	graph    graphdb.Graph
	listings []*listing
	// bearers maps a folded name or alias to the entities that have it.
	bearers map[string][]*listing
	// shared holds, in order, the keys of bearers that have more than one.
	shared []string
}

func readCatalogue(ctx context.Context, o *ontology.Ontology, graph graphdb.Graph) (*catalogue, error) {
	c := &catalogue{ontology: o, graph: graph, bearers: map[string][]*listing{}}
	for _, typ := range lists.Keep(o.Types, (*ontology.Type).Named) {
		start := len(c.listings)
		err := graph.Names(ctx, typ.Name, 0, func(names graphdb.Names) error {
			if names.SameAs == "" && text.Fold(names.Name) != "" {
				names.Aliases = slices.Clone(names.Aliases)
				c.listings = append(c.listings, &listing{typ, names})
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		slices.SortFunc(c.listings[start:], func(a, b *listing) int { return cmp.Compare(a.Key, b.Key) })
	}
	for _, l := range c.listings {
		for _, name := range append([]string{l.Name}, l.Aliases...) {
			key := text.Fold(name)
			if others := c.bearers[key]; key != "" && (others == nil || others[len(others)-1] != l) {
				c.bearers[key] = append(others, l)
			}
		}
	}
	c.shared = lists.Keep(slices.Collect(maps.Keys(c.bearers)), func(key string) bool { return len(c.bearers[key]) > 1 })
	slices.Sort(c.shared)
	return c, nil
}

// fitsAnother reports whether a name belongs to another entity of the same type.
func (c *catalogue) fitsAnother(name string, l *listing) bool {
	return slices.ContainsFunc(c.bearers[text.Fold(name)], func(other *listing) bool { return other != l && other.typ == l.typ })
}

// namesakes are entities of one type that share a name or alias, folded as key.
type namesakes struct {
	key     string
	members []*listing
}

func (c *catalogue) namesakes() []namesakes {
	var groups []namesakes
	for _, key := range c.shared {
		for _, members := range alike(c.bearers[key], func(l *listing) *ontology.Type { return l.typ }) {
			groups = append(groups, namesakes{key, members})
		}
	}
	return groups
}

// alike returns the groups of two or more that agree on a trait, in order of appearance.
func alike[Trait comparable](listings []*listing, traitOf func(*listing) Trait) [][]*listing {
	var groups [][]*listing
	places := map[Trait]int{}
	for _, l := range listings {
		trait := traitOf(l)
		if _, seen := places[trait]; !seen {
			places[trait], groups = len(groups), append(groups, nil)
		}
		groups[places[trait]] = append(groups[places[trait]], l)
	}
	return lists.Keep(groups, func(group []*listing) bool { return len(group) > 1 })
}
