package eval

import (
	"context"
	"io/fs"
	"testing"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/store/storetest"
	"grounder/internal/transport/wire"
)

// recorder keeps every result that has a figure. It is for one conversation at a time.
type recorder struct {
	Target
	results []wire.Result
}

func (r *recorder) Ground(ctx context.Context, request wire.GroundRequest) (wire.GroundResponse, error) {
	response, err := r.Target.Ground(ctx, request)
	r.results = append(r.results, lists.Keep(response.Results, func(result wire.Result) bool { return result.Value != nil })...)
	return response, err
}

// passDialogues holds a built-in domain to all of its dialogues, and returns the results that they gave.
func passDialogues(t *testing.T, folder fs.FS, grounder *grounding.Grounder, store string) []wire.Result {
	files, err := fs.Glob(folder, "*.talk.yaml")
	must(t, err)
	suites := lists.Map(files, func(name string) Suite {
		data, err := fs.ReadFile(folder, name)
		must(t, err)
		suite, err := parseFile(name, data)
		must(t, err)
		return suite
	})
	service, err := dialog.Open(t.Context(), dialog.Config{
		Store: store, Load: func(context.Context) (*grounding.Grounder, error) { return grounder, nil },
	})
	must(t, err)
	defer service.Close()
	target := &recorder{Target: local{service}}
	report, err := Options{Parallel: 1, Worst: 100}.measure(t.Context(), suites, bench{whole: target}, nil)
	must(t, err)
	for _, suite := range report.Suites {
		equal(t, map[Figure]float64{Passed: 1, Wrong: 0}, suite.Figures)
		for _, failed := range suite.Worst {
			t.Errorf("%s: %s", failed.Place, failed.Note)
		}
	}
	if len(target.results) == 0 {
		t.Error("no dialogue gave a result")
	}
	return target.results
}

func TestTheBuiltInDialoguesPass(t *testing.T) {
	for _, name := range fixtures.Names() {
		folder := fixtures.Domain(name)
		t.Run(name+"/embedded+sqlite", func(t *testing.T) { passDialogues(t, folder, load(t, folder), storetest.SQLite(t)) })
		t.Run(name+"/neo4j+postgres", func(t *testing.T) {
			store, domain := storetest.Postgres(t), graphtest.Import(t, folder)
			grounder, err := grounding.New(t.Context(), domain.Ontology, domain.Neo4j, grounding.Options{})
			must(t, err)
			for _, result := range passDialogues(t, folder, grounder, store) {
				answer := graphtest.Ask(t, graphdb.Statement{Cypher: result.Cypher, Parameters: result.Parameters})
				if !sameFigure(result.Value, answer.Value) {
					t.Errorf("the result is %v, but its statement gives %v:\n%s", *result.Value, answer.Value, result.Cypher)
				}
			}
		})
	}
}
