package dialog_test

import (
	"context"
	"fmt"
	"sync"
	"testing"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/reads"
	"grounder/internal/testrig/demotest"
	"grounder/ontology"
	"grounder/query"
)

// counting notes each read of a graph.
type counting struct {
	graphdb.Graph
	graphdb.Tabulator
	reads.Explorer
	sync.Mutex
	made []string
}

func (g *counting) note(read ...any) {
	g.Lock()
	defer g.Unlock()
	g.made = append(g.made, fmt.Sprintln(read...))
}

func (g *counting) Entities(ctx context.Context, typ string, keys []string) ([]graphdb.Entity, error) {
	g.note("entities", typ, keys)
	return g.Graph.Entities(ctx, typ, keys)
}

func (g *counting) ByCode(ctx context.Context, typ string, spellings []string) ([]graphdb.Entity, error) {
	g.note("by code", typ, spellings)
	return g.Graph.ByCode(ctx, typ, spellings)
}

func (g *counting) Neighbours(ctx context.Context, typ string, keys []string, path []graphdb.Step, limit int) (map[string][]graphdb.Entity, error) {
	g.note("neighbours", typ, keys, path)
	return g.Graph.Neighbours(ctx, typ, keys, path, limit)
}

func (g *counting) NeighboursAlong(ctx context.Context, typ string, keys []string, paths [][]graphdb.Step, limit int) ([]map[string][]graphdb.Entity, error) {
	g.note("neighbours", typ, keys, paths)
	return g.Explorer.NeighboursAlong(ctx, typ, keys, paths, limit)
}

func (g *counting) Run(ctx context.Context, q graphdb.Query) (graphdb.Result, error) {
	g.note("run", q.Set.Type, q.Limit)
	return g.Graph.Run(ctx, q)
}

func (g *counting) Distribution(ctx context.Context, set graphdb.Set, metric graphdb.Metric) ([]graphdb.Bin, error) {
	g.note("distribution", set.Type)
	return g.Graph.Distribution(ctx, set, metric)
}

func (g *counting) Tabulate(ctx context.Context, q query.Question, page graphdb.Page) (graphdb.Table, error) {
	g.note("tabulate", q.Of.Type)
	return g.Tabulator.Tabulate(ctx, q, page)
}

func deskOn(t *testing.T, o *ontology.Ontology, graph graphdb.Graph, limits dialog.Limits) *desk {
	load := func(ctx context.Context) (*grounding.Grounder, error) {
		return grounding.New(ctx, o, graph, grounding.Options{})
	}
	return &desk{t: t, Service: demotest.Open(t, dialog.Config{Load: load, Limits: limits})}
}

// Each of these reads is one statement on Neo4j.
func TestATurnReadsTheGraphFewTimes(t *testing.T) {
	demo := graphtest.Import(t, fixtures.Domain(fixtures.Demo))
	graph := &counting{Graph: demo.Neo4j, Tabulator: demo.Neo4j.(graphdb.Tabulator), Explorer: demo.Neo4j.(reads.Explorer)}
	d := deskOn(t, demo.Ontology, graph, dialog.Limits{})
	turns := []struct {
		text string
		most int
	}{
		{"지난주 장애 문의가 많았던 A사, 아직 미처리 주문도 있어?", 4},
		{"민지 담당 고객.", 2},
		{"응.", 3},
		{"그 주문 상세도 보여줘", 2},
		{"A사 지난주 장애 문의 많았어?", 2},
		{"top 5 customers by revenue", 2},
	}
	d.chat(turns[0].text, turns[1].text) // The distribution is read for the first conversation alone.
	c := d.chat()
	for _, turn := range turns {
		graph.made = nil
		if c.say(turn.text); len(graph.made) > turn.most {
			t.Errorf("%s: want at most %d reads, got:\n%s", turn.text, turn.most, graph.made)
		}
	}
}
