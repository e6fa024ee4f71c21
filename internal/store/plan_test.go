package store

import (
	"strings"
	"testing"
)

// A turn must not slow down as the store grows, and SQLite plans without statistics.
func TestATurnsLookupsUseANarrowIndex(t *testing.T) {
	s, err := Open(t.Context(), Memory, "shop")
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for index, query := range map[string]statement{
		"actions_by_conversation":  s.filterActions(ActionFilter{Owner: "bot", ConversationID: "c", States: []string{"cleared"}}),
		"actions_by_arguments":     s.filterActions(ActionFilter{Name: "refund", Arguments: "order=1", States: []string{"claimed", "done"}}),
		"actions_by_keys":          s.filterActions(ActionFilter{Keys: "1", States: []string{"claimed", "done"}}),
		"actions_by_state":         s.filterActions(ActionFilter{States: []string{"needs_approval"}}),
		"gate_log_by_keys":         s.decisions("1"),
		"handoffs_by_conversation": s.closeHandoff("c", &Closing{}),
	} {
		query.sql = "EXPLAIN QUERY PLAN " + query.sql
		steps, err := readAll(t.Context(), s.db, patience, query, func(step *string) []any {
			return []any{new(int), new(int), new(int), step}
		})
		if err != nil || !strings.Contains(strings.Join(steps, "\n"), index) {
			t.Errorf("%s is planned as %q (%v), want the index %s", query.sql, steps, err, index)
		}
	}
}
