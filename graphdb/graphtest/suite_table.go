package graphtest

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"time"

	"github.com/goccy/go-yaml"

	"grounder/graphdb"
	"grounder/query"
)

// market returns the folder of the domain that a [graphdb.Tabulator] is asked about.
func market() fs.FS {
	folder, _ := fs.Sub(testdata, "testdata/market") // The path is a valid constant.
	return folder
}

type tableCase struct {
	Name     string
	Question query.Question
	// Rows is nil if the question is to be refused.
	Rows  *string
	Holds bool
	AsOf  string `json:"as_of"`
}

func tableCases(t *testing.T) []tableCase {
	source, err := testdata.ReadFile("testdata/tables.yaml")
	must(t, err)
	var decoded any // Decoding first resolves the aliases.
	must(t, yaml.Unmarshal(source, &decoded))
	var document struct{ Cases []tableCase }
	throughJSON(t, decoded, &document)
	return document.Cases
}

var wholePage = graphdb.Page{Limit: 99}

func testTabulator(t *testing.T, g graphdb.Tabulator) {
	for _, c := range tableCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			if c.Rows == nil {
				testRefused(t, g, c.Question)
				return
			}
			table, err := g.Tabulate(t.Context(), c.Question, wholePage)
			must(t, err)
			same(t, "rows", rowsOf(table), *c.Rows)
			same(t, "total", table.Total, len(table.Rows))
			same(t, "verdict", table.Holds, c.Holds)
			same(t, "date", day(table.AsOf), c.AsOf)
		})
	}
	t.Run("pages", func(t *testing.T) { testTablePages(t, g) })
}

func testRefused(t *testing.T, g graphdb.Tabulator, question query.Question) {
	_, readErr := g.Tabulate(t.Context(), question, wholePage)
	_, tableErr := g.TableStatement(question, wholePage)
	_, valueErr := g.ValueStatement(question)
	for _, err := range []error{readErr, tableErr, valueErr} {
		if err == nil || errors.Is(err, graphdb.ErrUnavailable) {
			t.Errorf("got %v, want it refused as a mistake", err)
		}
	}
}

func testTablePages(t *testing.T, g graphdb.Tabulator) {
	question := query.Question{Of: query.Set{Type: "sale"}, Ranking: query.Ranking{Skip: 1}}
	for _, c := range []struct {
		page graphdb.Page
		want string
		more bool
	}{
		{graphdb.Page{Limit: 2}, "a2; a3", true}, {graphdb.Page{Limit: 2, Offset: 3}, "a5; a6", false},
		{graphdb.Page{Limit: 2, Offset: 9}, "", false}, {graphdb.Page{}, "", true},
	} {
		got, err := g.Tabulate(t.Context(), question, c.page)
		must(t, err)
		if rowsOf(got) != c.want || got.More != c.more || got.Total != 5 {
			t.Errorf("%+v: got %q of %d, more %v", c.page, rowsOf(got), got.Total, got.More)
		}
	}
	first, err := g.Tabulate(t.Context(), question, graphdb.Page{Limit: 1})
	must(t, err)
	same(t, "a member's property", first.Rows[0][0].Entity.Properties["amount"], graphdb.NumberValue(30))

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Tabulate(ctx, question, wholePage); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func day(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateOnly)
}

// rowsOf writes rows as tables.yaml does.
func rowsOf(table graphdb.Table) string {
	rows := make([]string, len(table.Rows))
	for i, row := range table.Rows {
		cells := make([]string, len(row))
		for j, cell := range row {
			moment, _ := cell.Value.Time()
			if cells[j] = cmp.Or(day(moment), cell.Value.String(), "-"); cell.Entity != nil {
				cells[j] = cell.Entity.Key
			}
		}
		rows[i] = strings.Join(cells, " ")
	}
	return strings.Join(rows, "; ")
}
