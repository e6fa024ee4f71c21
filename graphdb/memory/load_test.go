package memory_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"grounder/graphdb"
	"grounder/ontology"
)

const shop = `name: shop
types:
  maker: {label: Maker, file: makers.csv, key: id, name: name}
  item: {label: Item, file: items.csv, key: id, time: made, attributes: {price: {kind: number}}}
relations:
  made_by: {type: MADE_BY, from: item, to: maker, column: maker}
`

func folderOf(source, makers, items string) fstest.MapFS {
	return fstest.MapFS{
		"ontology.yaml": {Data: []byte(source)},
		"makers.csv":    {Data: []byte(makers)},
		"items.csv":     {Data: []byte(items)},
	}
}

func faultsOf(t *testing.T, folder fstest.MapFS) []string {
	t.Helper()
	_, err := load(t, folder)
	if _, ok := errors.AsType[ontology.Faults](err); !ok {
		t.Fatalf("got %v, want faults", err)
	}
	return strings.Split(err.Error(), "\n")
}

func TestLoadReportsEveryFault(t *testing.T) {
	got := faultsOf(t, folderOf(shop, "id,title\nm1,A\nm2,B\nm1,C\n",
		"id,maker,price,made\ni4,m9,1,2026-01-01\ni3,m1,dear,2026-02-30\ni2,NULL,NULL,NULL\ni1,m2,cheap,\n"))
	want := []string{
		`items.csv:2: maker: "m9" is not the key of any maker in makers.csv`,
		`items.csv:3: price: "dear" is not`,
		`items.csv:3: made: "2026-02-30" is not`,
		`items.csv:5: price: "cheap" is not`,
		`makers.csv:1: the column "name" is missing; the header has id, title`,
		`makers.csv:4: id: the key "m1" is repeated; it is also on line 2`,
	}
	for i := range min(len(got), len(want)) {
		got[i] = got[i][:min(len(got[i]), len(want[i]))]
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAKeyThatPointsAtNothingGetsASuggestion(t *testing.T) {
	got := faultsOf(t, folderOf(shop, "id,name\nFig Works,A\n", "id,maker,price,made\ni1,FigWorks,1,\n"))
	if !strings.HasSuffix(got[0], `it is likely "Fig Works"`) {
		t.Errorf("got %q", got)
	}
}

func TestOneCauseIsOneFault(t *testing.T) {
	const makers, items = "id,name\nm1,A\n", "id,maker,price,made\ni1,m1,1,\n"
	missing := folderOf(shop, makers, items)
	delete(missing, "makers.csv")
	for want, folder := range map[string]fstest.MapFS{
		`ontology.yaml:3: the file "makers.csv" is missing`:  missing,
		`makers.csv:1: the column "id" is missing`:           folderOf(shop, "no,name\nm1,A\n", items),
		`items.csv:2: id: no row has a key`:                  folderOf(shop, makers, "id,maker,price,made\n,m1,1,\n"),
		`items.csv:1: the column "maker" is missing`:         folderOf(shop, makers, "id,price,made\ni1,1,\n"),
		"ontology.yaml:3: the type \"maker\" needs a `file`": folderOf(strings.Replace(shop, "file: makers.csv, ", "", 1), makers, items),
		`ontology.yaml:6: the relation "made_by" needs a`:    folderOf(strings.Replace(shop, ", column: maker", "", 1), makers, items),
	} {
		if got := faultsOf(t, folder); len(got) != 1 || !strings.HasPrefix(got[0], want) {
			t.Errorf("got %q, want only %q", got, want)
		}
	}
}

func TestOneColumnCannotBuryOtherFaults(t *testing.T) {
	items := "id,maker,price,made\n"
	for i := range 500 {
		items += fmt.Sprintf("i%d,gone,dear,\n", i)
	}
	got := faultsOf(t, folderOf(shop, "id,name\nm1,A\nm1,B\n", items))
	if len(got) != 23 || !strings.Contains(got[21], "further faults") || !strings.Contains(got[22], "repeated") {
		t.Errorf("want ten faults and a note for each bad column, then the repeated key; got:\n%s", strings.Join(got, "\n"))
	}
}

func TestForeignKeysAsPeopleSaveThem(t *testing.T) {
	lenient := strings.Replace(shop, "column: maker", "column: maker, dangling: skip", 1)
	graph := mustLoad(t, folderOf(lenient, "id,name\n7,A\n007,B\n", "id,maker,price,made\ni1,7.0,,\ni2,007,,\ni3,8,,\ni4,NULL,,\n"))
	found, err := graph.Neighbours(t.Context(), "item", []string{"i1", "i2", "i3", "i4"}, []graphdb.Step{{Relation: "made_by"}}, 1)
	if err != nil || len(found) != 2 || found["i1"][0].Name != "A" || found["i2"][0].Name != "B" {
		t.Errorf("got %v (%v), want i1 made by A and i2 by B", found, err)
	}
}

// BenchmarkRunFromAKey should take the same time at every size.
func BenchmarkRunFromAKey(b *testing.B) {
	for _, size := range []int{1_000, 100_000} {
		makers, items := []string{"id,name"}, []string{"id,maker,price,made"}
		for i := range size {
			makers, items = append(makers, fmt.Sprintf("m%d,M", i)), append(items, fmt.Sprintf("i%d,m%d,1,", i, i/10))
		}
		graph := mustLoad(b, folderOf(shop, strings.Join(makers, "\n"), strings.Join(items, "\n")))
		link := graphdb.Link{Path: []graphdb.Step{{Relation: "made_by"}}, To: graphdb.Set{Type: "maker", Keys: []string{"m7"}}}
		query := graphdb.Query{Set: graphdb.Set{Type: "item", Links: []graphdb.Link{link}}}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if result, err := graph.Run(b.Context(), query); err != nil || result.Count != 10 {
					b.Fatal(result, err)
				}
			}
		})
	}
}

func TestACellMayHoldANameInPlaceOfAKey(t *testing.T) {
	got := faultsOf(t, folderOf(shop, "id,name\nm1,O'Fig Works\nm2,Twin\nm3,twin\nm4,300\n",
		"id,maker,price,made\ni1,o’fig  works,1,\ni2,Twin,1,\ni3,300,1,\ni4,M1,1,\n"))
	for i, want := range []string{`items.csv:3: maker: "Twin"`, `items.csv:4: maker: "300"`, `items.csv:5: maker: "M1"`} {
		if len(got) != 3 || !strings.HasPrefix(got[i], want) {
			t.Fatalf("got %q, want %s", got, want)
		}
	}
}

func TestATotalIsSkippedOnlyIfTheOntologySaysSo(t *testing.T) {
	const makers, items = "id,name\nm1,A\n", "id,maker,price,made\ni1,m1,5,\ni2,m1,6,\nTotal,,11,\n"
	if got := faultsOf(t, folderOf(shop, makers, items)); !strings.Contains(got[0], "`totals: skip`") {
		t.Errorf("got %q", got)
	}
	graph, err := load(t, folderOf(strings.Replace(shop, "time: made", "time: made, totals: skip", 1), makers, items))
	if err != nil {
		t.Fatal(err)
	}
	if warnings := graph.Warnings(); graph.Size("item") != 2 || len(warnings) != 1 || warnings[0].Line != 4 {
		t.Errorf("got %d items and the warnings %v", graph.Size("item"), warnings)
	}
}
