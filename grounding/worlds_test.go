package grounding_test

import (
	"context"
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding"
	"grounder/ontology"
)

// atlasFiles is an invented domain with the shapes that the demo lacks: two
// routes to one type, two relations to one type, missing values, and a
// neighbour with very many neighbours.
func atlasFiles() fstest.MapFS {
	crowd := "id,name,trade,born,lives\nada1,Ada Quill,,ash-wv,elm\nada2,Ada Quill,,elm,ash-wv\n"
	for n := range 60 {
		crowd += fmt.Sprintf("p%02d,Walker %d,baker,,ash-v\n", n, n)
	}
	crowd += "zz,Zora Finch,glazier,,ash-v\n"
	towns := `id,name,population,postcode,county,state
ash-v,Ashby,900,10001,pike-v,v
ash-wv,Ashby,800,10002,pike-wv,wv
ash-o,Ashby,700,10003,,o
elm,Elmira,10,10004,,k
oro-o,Oronia,11,10005,,o
oro-k,Oronia,12,10006,,k
fen-wv,Fenwick,13,10007,pike-wv,wv
fen-k,Fenwick,14,10008,kolm,k
twin1,Twinford,500,10009,,k
twin2,Twinford,60000,10010,,k
same1,Sameton,5,10011,,k
same2,Sameton,5,10012,,k
`
	for n := range 300 {
		towns += fmt.Sprintf("mill%03d,Milltown,%d,%d,c%03d,%s\n", n, 1000+n, 20000+n, n, []string{"v", "o", "k"}[n%3])
	}
	counties := "id,name,state\npike-v,Pike County,v\npike-wv,Pike County,wv\nkolm,Kolmar County,k\nkalm,Kalmar County,o\n"
	for n := range 300 {
		counties += fmt.Sprintf("c%03d,Shire %d,%s\n", n, 100+n, []string{"v", "o", "k"}[n%3])
	}
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"ontology.yaml": `
name: atlas
types:
  town:
    {file: towns.csv, key: id, name: name, kind: place, terms: {en: [town]},
     attributes: {population: {kind: number}, postcode: {}}}
  county: {file: counties.csv, key: id, name: name, kind: place, terms: {en: [county]}}
  state: {file: states.csv, key: id, name: name, kind: place, terms: {en: [state]}}
  person: {file: people.csv, key: id, name: name, kind: person, attributes: {trade: {}}}
  record: {file: records.csv, key: id, name: name, terms: {en: [record]}}
  song: {file: songs.csv, key: id, name: name, terms: {en: [song]}}
relations:
  town_county: {type: IN_COUNTY, from: town, to: county, column: county}
  town_state: {type: IN_STATE, from: town, to: state, column: state}
  county_state: {type: IN_STATE, from: county, to: state, column: state}
  born_in: {type: BORN_IN, from: person, to: town, column: born, terms: {en: [born in]}}
  lives_in: {type: LIVES_IN, from: person, to: town, column: lives, terms: {en: [lives in]}}
  on_record: {type: ON_RECORD, from: song, to: record, column: record, terms: {en: [from]}}
`,
		"towns.csv":    towns,
		"counties.csv": counties,
		"states.csv":   "id,name\nv,Valdora\nwv,West Valdora\no,Oronia\nk,Kestrel\n",
		"people.csv":   crowd,
		"records.csv":  "id,name\n1,Loud At Leeds [CD1]\n2,Loud At Leeds [CD2]\n3,Not For The Faint\n4,One\n5,Why Me?\n",
		"songs.csv":    "id,name,record\n1,Ember,1\n2,Ember,2\n3,Ember,3\n4,Ember,4\n5,Ember,5\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}

// watchedGraph counts the reads of a graph, which a test may replace or break after the index is built.
type watchedGraph struct {
	graphdb.Graph
	reads  atomic.Int32
	scans  atomic.Int32
	broken bool
}

func (w *watchedGraph) Entities(ctx context.Context, typ string, keys []string) ([]graphdb.Entity, error) {
	w.reads.Add(1)
	if w.broken {
		return nil, graphdb.ErrUnavailable
	}
	return w.Graph.Entities(ctx, typ, keys)
}

func (w *watchedGraph) Neighbours(ctx context.Context, typ string, keys []string, path []graphdb.Step, limit int) (map[string][]graphdb.Entity, error) {
	w.reads.Add(1)
	return w.Graph.Neighbours(ctx, typ, keys, path, limit)
}

func (w *watchedGraph) Run(ctx context.Context, query graphdb.Query) (graphdb.Result, error) {
	w.reads.Add(1)
	return w.Graph.Run(ctx, query)
}

func (w *watchedGraph) Values(ctx context.Context, owner, property string, limit int) ([]string, error) {
	w.scans.Add(1)
	return w.Graph.Values(ctx, owner, property, limit)
}

// world is a grounder over a watched graph.
type world struct {
	*grounding.Grounder
	graph *watchedGraph
}

func demoWorld(t testing.TB) world  { return worldOf(t, fixtures.Domain("crm")) }
func atlasWorld(t testing.TB) world { return worldOf(t, atlasFiles()) }

func worldOf(t testing.TB, files fs.FS) world {
	t.Helper()
	o, err := ontology.Load(files)
	if err != nil {
		t.Fatal(err)
	}
	return worldOn(t, o, graphOfFiles(t, files, o))
}

func worldOn(t testing.TB, o *ontology.Ontology, graph graphdb.Graph) world {
	t.Helper()
	watched := &watchedGraph{Graph: graph}
	g, err := grounding.New(t.Context(), o, watched, grounding.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return world{g, watched}
}

func graphOfFiles(t testing.TB, files fs.FS, o *ontology.Ontology) graphdb.Graph {
	t.Helper()
	graph, err := memory.Load(files, o)
	if err != nil {
		t.Fatal(err)
	}
	return graph
}

func (w world) ground(t testing.TB, reference grounding.Reference) grounding.Mention {
	t.Helper()
	mention, err := w.Ground(t.Context(), reference)
	if err != nil {
		t.Fatal(err)
	}
	return mention
}

func (w world) inquire(t testing.TB, open []string, skip ...string) grounding.Inquiry {
	t.Helper()
	inquiry, err := w.Inquire(t.Context(), open, skip)
	if err != nil {
		t.Fatal(err)
	}
	return inquiry
}

// idsOf returns the ids of some keys of one type.
func idsOf(typ, keys string) []string {
	var ids []string
	for _, key := range strings.Fields(keys) {
		ids = append(ids, graphdb.ID(typ, key))
	}
	return ids
}

// keysIn is the inverse of idsOf.
func keysIn(ids ...string) string {
	keys := make([]string, len(ids))
	for at, id := range ids {
		_, keys[at] = graphdb.SplitID(id)
	}
	return strings.Join(keys, " ")
}

func labelsOf(options []grounding.Option) string {
	var labels []string
	for _, option := range options {
		words := []string{option.Name}
		for _, detail := range option.Details {
			words = append(words, detail.Value)
		}
		labels = append(labels, strings.TrimPrefix(strings.Join(words, ", "), ", "))
	}
	return strings.Join(labels, " / ")
}
