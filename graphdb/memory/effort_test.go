package memory

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"grounder/graphdb"
	"grounder/internal/fair"
	"grounder/ontology"
	"grounder/query"
)

func TestOnlyHeavyQuestionsWaitAndOnlyForTheirCaller(t *testing.T) {
	rows := func(count int) *fstest.MapFile {
		var file strings.Builder
		file.WriteString("id,name\n")
		for i := range count {
			fmt.Fprintf(&file, "%d,n%d\n", i, i)
		}
		return &fstest.MapFile{Data: []byte(file.String())}
	}
	o, err := ontology.Parse([]byte("name: sizes\ntypes:\n  few: {file: few.csv, key: id, name: name}\n  many: {file: many.csv, key: id, name: name}\n"))
	if err != nil {
		t.Fatal(err)
	}
	g, err := Load(fstest.MapFS{"few.csv": rows(100), "many.csv": rows(2 * lightSteps)}, o)
	if err != nil {
		t.Fatal(err)
	}
	defer func(shared *fair.Queue) { fair.Heavy = shared }(fair.Heavy)
	fair.Heavy = fair.NewQueue(2, 1)
	synctest.Test(t, func(t *testing.T) {
		expect := func(caller, typ string, want error) {
			t.Helper()
			ctx, cancel := context.WithTimeout(fair.For(t.Context(), caller), time.Second)
			defer cancel()
			if _, err := g.Tabulate(ctx, query.Question{Of: query.Set{Type: typ}}, graphdb.Page{Limit: 1}); !errors.Is(err, want) {
				t.Errorf("%s asks for %s: got %v, want %v", caller, typ, err, want)
			}
		}
		leave, _ := fair.Heavy.Enter(fair.For(t.Context(), "a"))
		expect("a", "few", nil)
		expect("a", "many", fair.ErrBusy)
		expect("b", "many", nil)
		expect("b", "many", nil)
		leave()
		expect("a", "many", nil)
	})
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if _, err := g.Tabulate(late, query.Question{Of: query.Set{Type: "few"}}, graphdb.Page{Limit: 1}); !errors.Is(err, fair.ErrBusy) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a question that ran out of time got %v", err)
	}
}
