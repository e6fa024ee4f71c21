package store

import (
	"strings"
	"testing"
)

// A turn must not slow down as the store grows, and SQLite plans without statistics.
func TestATurnsLookupsOfActionsUseANarrowIndex(t *testing.T) {
	s, err := Open(t.Context(), Memory, "shop")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for index, filter := range map[string]ActionFilter{
		"by_conversation": {Owner: "bot", ConversationID: "c", States: []string{"cleared"}},
		"by_arguments":    {Name: "refund", Arguments: "order=1", States: []string{"claimed", "done"}},
		"by_state":        {States: []string{"needs_approval"}},
	} {
		query := s.filterActions(filter)
		query.sql = "EXPLAIN QUERY PLAN " + query.sql
		steps, err := readAll(t.Context(), s.db, patience, query, func(step *string) []any {
			return []any{new(int), new(int), new(int), step}
		})
		if err != nil || !strings.Contains(strings.Join(steps, "\n"), index) {
			t.Errorf("%+v is planned as %q (%v), want the index %s", filter, steps, err, index)
		}
	}
}
