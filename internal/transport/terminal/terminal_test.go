package terminal

import (
	"strings"
	"testing"
	"time"

	"grounder/dialog"
	"grounder/graphdb"
)

func TestDataCannotSteerTheTerminal(t *testing.T) {
	if got, want := Plain("a\x1b[2J\rb\u009b\u202ec\x07\t가\n"), "a[2Jbc 가\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var members = &dialog.Table{Columns: []dialog.Column{{Kind: "name"}, {Kind: "key"}}}

func TestRowsComeBetweenTheAnswerAndTheQuestion(t *testing.T) {
	made := graphdb.TimeValue(time.Date(2026, time.March, 9, 0, 0, 0, 0, time.UTC))
	response := &dialog.Response{Preface: "3 parts.", Message: "3 parts.\nOrder them?", Results: []dialog.Result{{
		Type: "part", Shape: "list", More: true, Table: members,
		Rows: []dialog.Row{
			{Name: "육각 볼트", Properties: map[string]graphdb.Value{"made": made, "title": graphdb.TextValue("육각 볼트")}},
			{Name: "Wing\nnut", Properties: map[string]graphdb.Value{"note": graphdb.TextValue(strings.Repeat("x", 99))}},
		},
	}}}
	want := `3 parts.
  part       made        note
  육각 볼트  2026-03-09
  Wing nut               ` + strings.Repeat("x", 39) + `…
  …
Order them?`
	if got := strings.Join(new(Session).paragraphs(response), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestATableIsPrintedWhenItHasSeveralRows(t *testing.T) {
	text, number := graphdb.TextValue, graphdb.NumberValue
	columns := []dialog.Column{{Label: "Part", Kind: "name"}, {Label: "Part ID", Kind: "key"}, {Label: "Weight", Unit: "g"}, {Label: "Share", Kind: "fraction"}}
	rows := [][]graphdb.Value{
		{text("Bolt"), text("b1"), number(12.5), number(0.256)}, {text("Nut"), text("n"), {}, {}}, {text("Bolt"), text("b2"), number(3), number(1)},
	}
	for count, want := range map[int]string{
		1: "Parts.",
		2: "Parts.\n  Part  Weight (g)  Share\n  Bolt  12.5        25.6%\n  Nut",
		3: "Parts.\n  Part  Part ID  Weight (g)  Share\n  Bolt  b1       12.5        25.6%\n  Nut   n\n  Bolt  b2       3           100.0%",
	} {
		response := &dialog.Response{Message: "Parts.", Results: []dialog.Result{{Table: &dialog.Table{Columns: columns, Rows: rows[:count]}}}}
		if got := strings.Join(new(Session).paragraphs(response), "\n"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestProgressShowsOnlyOnATerminal(t *testing.T) {
	var piped, screen strings.Builder
	for _, progress := range []*Progress{NewProgress(&piped, "importing"), {out: &screen, job: "importing"}} {
		progress.last = time.Time{}
		progress.Of(1000, 25000)
		progress.Done()
	}
	if want := clearLine + "importing: 1,000 of 25,000" + clearLine; piped.Len() > 0 || screen.String() != want {
		t.Errorf("a pipe got %q and a terminal %q, want nothing and %q", &piped, &screen, want)
	}
}

func TestRowsInATableAreNotRecited(t *testing.T) {
	const said = "2 parts: Bolt, Nut."
	response := &dialog.Response{Preface: said, Message: said, Results: []dialog.Result{{
		Type: "part", Shape: "list", Table: members, Listing: ": Bolt, Nut", Rows: []dialog.Row{{Name: "Bolt"}, {Name: "Nut"}},
	}}}
	if got, want := strings.Join(new(Session).paragraphs(response), "\n"), "2 parts.\n  part\n  Bolt\n  Nut"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
