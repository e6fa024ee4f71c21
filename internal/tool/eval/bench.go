package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/ontology"
)

// bench holds the targets that cases are played against.
type bench struct {
	// whole serves the domain, and reduced the domain without the entities that cases withhold.
	whole, reduced Target
}

func (b bench) targetFor(c Case) Target {
	if c.Withheld != "" {
		return b.reduced
	}
	return b.whole
}

// remoteBench refuses withheld names, since a running server cannot hide an entity.
func remoteBench(server Target, suites []Suite) (bench, error) {
	for _, suite := range suites {
		if at := slices.IndexFunc(suite.Cases, func(c Case) bool { return c.Withheld != "" }); at >= 0 {
			return bench{}, fmt.Errorf("%s: a running server cannot withhold an entity; score this file without --url", suite.place(at))
		}
	}
	return bench{whole: server}, nil
}

// checkTypes names the first case of each suite whose type the domain lacks.
func checkTypes(o *ontology.Ontology, suites []Suite) (err error) {
	for _, suite := range suites {
		if at := slices.IndexFunc(suite.Cases, func(c Case) bool { return c.isName() && o.Type(c.Type) == nil }); at >= 0 {
			err = errors.Join(err, fmt.Errorf("%s: the domain %q has no type %q", suite.place(at), o.Name, suite.Cases[at].Type))
		}
	}
	return err
}

// lab opens services in this process. Each has an empty store in memory.
type lab struct{ services []*dialog.Service }

func (l *lab) open(ctx context.Context, grounder *grounding.Grounder, config dialog.Config) (local, error) {
	config.Store = ""
	config.Load = func(context.Context) (*grounding.Grounder, error) { return grounder, nil }
	service, err := dialog.Open(ctx, config)
	if err == nil {
		l.services = append(l.services, service)
	}
	return local{service}, err
}

// bench opens a domain under the rules alone.
func (l *lab) bench(ctx context.Context, grounder *grounding.Grounder, suites []Suite) (b bench, err error) {
	if b.whole, err = l.open(ctx, grounder, dialog.Config{}); err != nil {
		return b, err
	}
	graph := hiding{grounder.Graph(), map[string]bool{}}
	for _, c := range casesOf(suites) {
		if c.Withheld != "" {
			graph.hidden[c.Withheld] = true
		}
	}
	if len(graph.hidden) == 0 {
		return b, nil
	}
	if grounder, err = grounding.New(ctx, grounder.Ontology(), graph, grounding.Options{}); err == nil {
		b.reduced, err = l.open(ctx, grounder, dialog.Config{})
	}
	return b, err
}

func (l *lab) close() error { return errors.Join(lists.Map(l.services, (*dialog.Service).Close)...) }

// hiding is a graph in which some entities cannot be looked up. It leaves counts as they are.
type hiding struct {
	graphdb.Graph
	hidden map[string]bool
}

func (h hiding) Names(ctx context.Context, typ string, limit int, yield func(graphdb.Names) error) error {
	return h.Graph.Names(ctx, typ, limit, func(names graphdb.Names) error {
		if h.hidden[graphdb.ID(typ, names.Key)] || h.hidden[names.SameAs] {
			return nil
		}
		return yield(names)
	})
}

func (h hiding) Entities(ctx context.Context, typ string, keys []string) ([]graphdb.Entity, error) {
	return h.shown(h.Graph.Entities(ctx, typ, keys))
}

func (h hiding) ByCode(ctx context.Context, typ string, spellings []string) ([]graphdb.Entity, error) {
	return h.shown(h.Graph.ByCode(ctx, typ, spellings))
}

func (h hiding) shown(entities []graphdb.Entity, err error) ([]graphdb.Entity, error) {
	return lists.Keep(entities, func(e graphdb.Entity) bool { return !h.hidden[e.ID()] && !h.hidden[e.SameAs] }), err
}

func casesOf(suites []Suite) []Case {
	return slices.Concat(lists.Map(suites, func(s Suite) []Case { return s.Cases })...)
}

// place says where a case is: its file, or its suite if it was generated, and its line.
func (s Suite) place(at int) string {
	return fmt.Sprintf("%s:%d", cmp.Or(s.File, s.Name), s.Cases[at].Line)
}
