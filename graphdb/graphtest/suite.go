package graphtest

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"grounder/graphdb"
)

//go:embed testdata
var testdata embed.FS

// Library returns the folder of the small domain that the suite asks about.
func Library() fs.FS {
	folder, _ := fs.Sub(testdata, "testdata/library") // The path is a valid constant.
	return folder
}

// Factory returns a graph that holds a domain's files.
type Factory func(t *testing.T, folder fs.FS) graphdb.Graph

// Run checks a backend against the comments of [graphdb.Graph] and of its queries,
// and against those of [graphdb.Tabulator] if it is one.
func Run(t *testing.T, open Factory) {
	graph := open(t, Library())
	for _, part := range []struct {
		name string
		test func(*testing.T, graphdb.Graph)
	}{
		{"Names", testNames}, {"Values", testValues}, {"Entities", testEntities}, {"ByCode", testByCode},
		{"Neighbours", testNeighbours}, {"Distribution", testDistribution}, {"StoredKey", testStoredKey},
		{"Sets", testSets}, {"Figures", testFigures}, {"Ranks", testRanks}, {"Pages", testPages}, {"Groups", testGroups},
		{"Statement", testStatement}, {"Refusals", testRefusals}, {"Context", testContext}, {"Concurrency", testConcurrency},
	} {
		t.Run(part.name, func(t *testing.T) { part.test(t, graph) })
	}
	if _, ok := graph.(graphdb.Tabulator); ok {
		t.Run("Tables", func(t *testing.T) { testTabulator(t, open(t, market()).(graphdb.Tabulator)) })
	}
}

const hugeKey = "9007199254740993"

var (
	wrote     = graphdb.Step{Relation: "wrote"}
	writtenBy = graphdb.Step{Relation: "wrote", Reverse: true}
	lends     = graphdb.Step{Relation: "lends"}
	lentIn    = graphdb.Step{Relation: "lends", Reverse: true}
	taughtBy  = graphdb.Step{Relation: "taught_by"}
	teaches   = graphdb.Step{Relation: "taught_by", Reverse: true}
)

func path(steps ...graphdb.Step) []graphdb.Step { return steps }

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func keysOf(entities []graphdb.Entity) string {
	keys := make([]string, len(entities))
	for i, entity := range entities {
		keys[i] = entity.Key
	}
	return strings.Join(keys, " ")
}

func namesOf(t *testing.T, g graphdb.Graph, typ string, limit int) (all []graphdb.Names) {
	t.Helper()
	must(t, g.Names(t.Context(), typ, limit, func(names graphdb.Names) error {
		all = append(all, names)
		return nil
	}))
	slices.SortFunc(all, func(a, b graphdb.Names) int { return strings.Compare(a.Key, b.Key) })
	return all
}

func testNames(t *testing.T, g graphdb.Graph) {
	same(t, "authors", namesOf(t, g, "author", 0), []graphdb.Names{
		{Key: "007", Name: "Bo Ray"},
		{Key: "1", Name: "Ann Lee", Aliases: []string{"Quill", "Nib"}},
		{Key: "10", Name: "Osk", Aliases: []string{"Reed"}},
		{Key: "2", Name: "Ann Lee"},
		{Key: hugeKey, Name: hugeKey},
	})
	same(t, "books", namesOf(t, g, "book", 0), []graphdb.Names{
		{Key: "b1", Name: "Tides", Aliases: []string{"Waves", "물결"}, Codes: []string{"111"}},
		{Key: "b2", Name: "Ash", Codes: []string{"222"}},
		{Key: "b3", Name: "Birch", Codes: []string{"222"}},
		{Key: "b4", Name: "444", Codes: []string{"444"}},
	})
	same(t, "nodes of two types", namesOf(t, g, "epic", 0), []graphdb.Names{
		{Key: "b1", Name: "Tides", SameAs: "book:b1"},
		{Key: "b5", Name: "Gone"},
	})
	same(t, "limited", len(namesOf(t, g, "loan", 2)), 2)

	enough, calls := errors.New("enough"), 0
	err := g.Names(t.Context(), "author", 0, func(graphdb.Names) error {
		calls++
		return enough
	})
	if !errors.Is(err, enough) || errors.Is(err, graphdb.ErrUnavailable) || calls != 1 {
		t.Errorf("got %v after %d calls, want yield's own error after one", err, calls)
	}
}

func testValues(t *testing.T, g graphdb.Graph) {
	for _, c := range []struct {
		owner, property string
		limit           int
		want            []string
	}{
		{"book", "genre", 3, []string{"epic", "novel", "poem"}},
		{"book", "genre", 2, nil},
		{"author", "country", 9, []string{"KR", "US"}},
		{"author", "pen", 9, []string{"Quill|Nib", "Reed"}},
		{"wrote", "role", 9, []string{"editor", "writer"}},
	} {
		got, err := g.Values(t.Context(), c.owner, c.property, c.limit)
		must(t, err)
		same(t, c.owner+"."+c.property, got, c.want)
	}
}

func testEntities(t *testing.T, g graphdb.Graph) {
	books, err := g.Entities(t.Context(), "book", []string{"b4", "b5", "nothing", "", "b1"})
	must(t, err)
	same(t, "books", books, []graphdb.Entity{
		{Type: "book", Names: graphdb.Names{Key: "b4", Name: "444", Codes: []string{"444"}}},
		{
			Type:  "book",
			Names: graphdb.Names{Key: "b1", Name: "Tides", Aliases: []string{"Waves", "물결"}, Codes: []string{"111"}},
			Properties: map[string]graphdb.Value{
				"genre": graphdb.TextValue("epic"), "price": graphdb.NumberValue(10),
				"published": graphdb.TimeValue(moment("2026-03-01T05:00:00Z")),
				"reprinted": graphdb.TimeValue(moment("2026-06-01T04:00:00Z")),
			},
		},
	})
	same(t, "a time in the domain's zone", books[1].Properties["reprinted"].String(), "2026-06-01T00:00:00-04:00")

	authors, err := g.Entities(t.Context(), "author", []string{"7", "01", "2.0", hugeKey, "1", "' OR true //"})
	must(t, err)
	same(t, "keys are text", keysOf(authors), hugeKey+" 1")
	same(t, "aliases as an attribute", authors[1].Properties["pen"].String(), "Quill|Nib")

	none, err := g.Entities(t.Context(), "book", nil)
	must(t, err)
	same(t, "no keys", len(none), 0)
}

func testByCode(t *testing.T, g graphdb.Graph) {
	for _, c := range []struct {
		typ, spellings, want string
	}{
		{"book", "444 222 222", "b2 b3 b4"},
		{"book", "555 11 111.0 b1 Tides", ""},
		{"book", "", ""},
		{"loan", "L3 l2 L1", "L1 L3"},
		{"author", "1", ""},
	} {
		got, err := g.ByCode(t.Context(), c.typ, strings.Split(c.spellings, " "))
		must(t, err)
		same(t, c.spellings, keysOf(got), c.want)
	}
}

func testNeighbours(t *testing.T, g graphdb.Graph) {
	everyone := []string{"1", "2", "10", "007", "nobody"}
	edited := graphdb.Step{Relation: "wrote", Filters: filter("role", graphdb.In, "editor")}
	for name, c := range map[string]struct {
		keys  []string
		path  []graphdb.Step
		limit int
		want  map[string]string
	}{
		"one step":        {everyone, path(wrote), 9, map[string]string{"1": "b1 b2", "2": "b1", "10": "b3"}},
		"limit":           {everyone, path(teaches), 1, map[string]string{"1": "10", "2": "007"}},
		"there and back":  {everyone, path(wrote, writtenBy), 9, map[string]string{"1": "1 2", "2": "1 2", "10": "10"}},
		"past hidden":     {everyone, path(wrote, lentIn), 9, map[string]string{"1": "L1 L2 L3", "2": "L1 L2"}},
		"filtered edges":  {everyone, path(edited), 9, map[string]string{"1": "b1"}},
		"from no one key": {nil, path(wrote), 9, nil},
	} {
		found, err := g.Neighbours(t.Context(), "author", c.keys, c.path, c.limit)
		must(t, err)
		got := map[string]string{}
		for key, entities := range found {
			got[key] = keysOf(entities)
		}
		same(t, name, got, c.want)
	}
}

func testDistribution(t *testing.T, g graphdb.Graph) {
	counts, err := g.Distribution(t.Context(), graphdb.Set{Type: "author"}, graphdb.Metric{Path: path(wrote)})
	must(t, err)
	same(t, "books an author", counts, []graphdb.Bin{{Value: 0, Count: 2}, {Value: 1, Count: 2}, {Value: 2, Count: 1}})

	fees, err := g.Distribution(t.Context(), graphdb.Set{Type: "loan"}, graphdb.Metric{Figure: graphdb.Figure{Property: fee}})
	must(t, err)
	same(t, "fees", fees, []graphdb.Bin{{Value: 1, Count: 2}, {Value: 4, Count: 1}, {Value: 8, Count: 1}})
}

func testStoredKey(t *testing.T, g graphdb.Graph) {
	same(t, "digits from a file", g.StoredKey("author", "10"), graphdb.TextValue("10"))
}

func testContext(t *testing.T, g graphdb.Graph) {
	must(t, g.Ping(t.Context()))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, runErr := g.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: "book"}})
	_, readErr := g.Entities(ctx, "book", []string{"b1"})
	for _, err := range []error{runErr, readErr, g.Ping(ctx)} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
	}
}

func testConcurrency(t *testing.T, g graphdb.Graph) {
	var readers sync.WaitGroup
	for range 8 {
		readers.Go(func() {
			got, err := g.Run(t.Context(), graphdb.Query{Set: linked("author", graphdb.Set{}, nil, wrote, lentIn), Limit: 9})
			if err != nil || rowKeys(got) != "1 2" {
				t.Errorf("got %q and %v, want authors 1 and 2", rowKeys(got), err)
			}
		})
	}
	readers.Wait()
}
