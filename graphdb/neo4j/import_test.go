package neo4j_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"

	"grounder/graphdb"
	"grounder/graphdb/graphtest"
	"grounder/graphdb/internal/cypher"
	"grounder/graphdb/memory"
	"grounder/ontology"
)

func TestImportAgainFollowsTheFiles(t *testing.T) {
	t.Parallel()
	domain := graphtest.Import(t, graphtest.Library())
	edit := strings.NewReplacer("2,Ann,Lee,,US,1", "2,Ann,Li,,,", "10,,Osk,Reed,KR,1", "10,,Osk,Reed,KR,2", "1,b1,editor,10,true\n", "")
	for _, name := range []string{"authors.csv", "wrote.csv"} {
		data, err := os.ReadFile(filepath.Join(domain.Dir, name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(domain.Dir, name), []byte(edit.Replace(string(data))), 0o600))
	}
	edited, err := memory.Load(os.DirFS(domain.Dir), domain.Ontology)
	must(t, err)
	var done, total int
	must(t, graphtest.Connect(t).Import(t.Context(), domain.Ontology, edited, func(d, n int) { done, total = d, n }))
	if done != total || total == 0 {
		t.Errorf("progress ended at %d of %d", done, total)
	}

	byTeacher := graphdb.Query{Set: graphdb.Set{Type: "author"}, Group: &graphdb.Grouping{Path: []graphdb.Step{{Relation: "taught_by"}}}, Limit: 9}
	want, err := edited.Run(t.Context(), byTeacher)
	must(t, err)
	got, err := domain.Neo4j.Run(t.Context(), byTeacher)
	must(t, err)
	same(t, "authors", got, want)

	books := cypher.Labels(domain.Ontology.Type("book").Labels)
	stored := graphtest.Execute(t, fmt.Sprintf(
		"MATCH (b%[1]s {id: 'b1'}) RETURN b.aka, COUNT { (%[1]s) }, COUNT { ()-[:WROTE]->(%[1]s) }", books), nil)
	same(t, "aliases, then all books and distinct edges, hidden ones too", stored.Records[0].Values, []any{[]any{"Waves", "물결"}, int64(6), int64(6)})
}

func TestImportIndexesNamesUnlessOneIsTooLong(t *testing.T) {
	t.Parallel()
	domain := graphtest.Import(t, fstest.MapFS{
		"ontology.yaml": {Data: []byte("name: n\ntypes:\n  short: {file: short.csv, label: S, key: id, name: name}\n  long: {file: long.csv, label: L, key: id, name: name}\n")},
		"short.csv":     {Data: []byte("id,name\n1,Ann\n")},
		"long.csv":      {Data: []byte("id,name\n1,Ann\n2," + strings.Repeat("word ", 2000) + "\n")},
	})
	graphtest.Execute(t, "CALL db.awaitIndexes()", nil)
	graph, err := graphtest.Connect(t).Graph(t.Context(), domain.Ontology)
	must(t, err)
	for typ, want := range map[string]int{"short": 1, "long": 0} {
		found, err := graph.(graphdb.NameSeeker).ByName(t.Context(), typ, []string{"Ann"})
		must(t, err)
		same(t, typ+" names found live", len(found), want)
	}
}

func TestImportRefusesFilesThatNeo4jWouldMix(t *testing.T) {
	const types = "name: mixed\ntypes:\n  a: {label: A, file: a.csv, key: id}\n"
	for want, rest := range map[string]string{
		"b would also be of the type a": "  b: {label: [A, B], file: b.csv, key: id}\n",
		"x and y would be the same":     "relations:\n  x: {type: R, from: a, to: a, column: x}\n  y: {type: R, from: a, to: a, column: y}\n",
	} {
		table := &fstest.MapFile{Data: []byte("id,x,y\n1,1,1\n")}
		folder := fstest.MapFS{"ontology.yaml": {Data: []byte(types + rest)}, "a.csv": table, "b.csv": table}
		o, err := ontology.Load(folder)
		must(t, err)
		source, err := memory.Load(folder, o)
		must(t, err)
		if err := graphtest.Connect(t).Import(t.Context(), graphtest.Isolate(t, o), source, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStatementsStartFromTheKeysIndex(t *testing.T) {
	t.Parallel()
	domain := graphtest.Import(t, graphtest.Library())
	wrote, lends := graphdb.Step{Relation: "wrote", Reverse: true}, graphdb.Step{Relation: "lends"}
	author := graphdb.Set{Type: "author", Keys: []string{"1", "9007199254740993"}}
	books := graphdb.Set{Type: "book", Links: []graphdb.Link{{Path: []graphdb.Step{wrote}, To: author}}}
	for _, link := range []graphdb.Link{
		{Path: []graphdb.Step{lends, wrote}, To: author},
		{Path: []graphdb.Step{lends}, To: books, Having: &graphdb.Having{Op: graphdb.AtLeast, Bound: 1}},
	} {
		statement, err := domain.Neo4j.Statement(graphdb.Query{Set: graphdb.Set{Type: "loan", Links: []graphdb.Link{link}}})
		must(t, err)
		used := operators(graphtest.Execute(t, "PROFILE "+statement.Cypher, statement.Parameters).Summary.Profile())
		if !strings.Contains(used, "IndexSeek") || strings.Contains(used, "Scan") {
			t.Errorf("want a seek and no scan, got %s for\n%s", used, statement.Cypher)
		}
	}
}

func operators(plan bolt.ProfiledPlan) string {
	names := plan.Operator()
	for _, child := range plan.Children() {
		names += " " + operators(child)
	}
	return names
}
