package grounding_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"grounder/grounding"
	"grounder/internal/fair"
	"grounder/internal/lists"
)

func TestNamesAreCompletedAmongMany(t *testing.T) {
	rows := "id,name,aliases\na,Marie Curie,Madame C\nb,Marina Field,\nc,Marina Field,\nd,김민수,\ne,김미나,\nf,Zoë Ångström,\n"
	for i := range 3000 {
		rows += fmt.Sprintf("p%d,Marigold Number%d,\n", i, i)
	}
	w := worldOf(t, fstest.MapFS{
		"ontology.yaml": {Data: []byte("name: club\ntypes:\n  member: {file: members.csv, key: id, name: name, aliases: aliases, kind: person}\n")},
		"members.csv":   {Data: []byte(rows)},
	})
	matched := func(begun grounding.Beginning) string {
		return strings.Join(lists.Map(w.Complete(begun), func(c grounding.Candidate) string { return c.Matched }), ", ")
	}
	for typed, want := range map[string]string{
		"mari": "Marie Curie, Marina Field, Marigold Number0", "curi": "Marie Curie", "mada": "Madame C", "zoe ang": "Zoë Ångström",
		"Marigold number299": "Marigold Number299, Marigold Number2990, Marigold Number2991", "김민": "김미나, 김민수", "김민ㅅ": "김민수", "marx": "", "?": "",
	} {
		if got := matched(grounding.Beginning{Text: typed, Limit: 3, Distinct: true}); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	if got := matched(grounding.Beginning{Text: "marina", Limit: 3}); got != "Marina Field, Marina Field" {
		t.Errorf("namesakes: got %q", got)
	}
}

func TestALargeBatchWaitsItsTurn(t *testing.T) {
	w, greedy := demoWorld(t), fair.For(t.Context(), "greedy")
	briefly := func(do func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(greedy, 50*time.Millisecond)
		defer cancel()
		return do(ctx)
	}
	for full := false; !full; {
		full = briefly(func(ctx context.Context) error {
			leave, err := fair.Heavy.Enter(ctx)
			if err == nil {
				t.Cleanup(leave)
			}
			return err
		}) != nil
	}
	match := func(size int) func(context.Context) error {
		return func(ctx context.Context) error {
			_, err := w.Match(ctx, slices.Repeat([]grounding.Query{{Text: "Acme"}}, size))
			return err
		}
	}
	if err := briefly(match(fair.LightBatch + 1)); !errors.Is(err, fair.ErrBusy) {
		t.Errorf("a batch from a caller with all its places: %v", err)
	}
	if err := match(fair.LightBatch)(greedy); err != nil {
		t.Errorf("its small batch: %v", err)
	}
	// Work that holds a place needs no second one.
	if err := fair.Heavy.Do(fair.For(t.Context(), "other"), match(100)); err != nil {
		t.Errorf("another's batch: %v", err)
	}
}
