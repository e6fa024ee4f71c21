package store

import (
	"errors"
	"strconv"
	"testing"

	"grounder/internal/store/storetest"
)

func onEachStore(t *testing.T, test func(*testing.T, *Store)) {
	storetest.Each(t, func(t *testing.T, location string) {
		s, err := Open(t.Context(), location, "shop")
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		test(t, s)
	})
}

func TestNoTwoClaimsOnTheSameKeysShareANumber(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		for _, step := range []struct {
			name, keys string
			run        int
			want       error
		}{{"refund", "1", 1, nil}, {"pay_back", "1", 1, ErrTaken}, {"pay_back", "1", 2, nil}, {"shred", "2", 1, nil}} {
			claim := Action{ID: step.name, Name: step.name, State: "claimed", Irreversible: true, Keys: step.keys, Run: step.run}
			if err := s.Commit(t.Context(), Change{Actions: []Action{claim}}); !errors.Is(err, step.want) {
				t.Errorf("%+v: got %v", step, err)
			}
		}
	})
}

func TestRowsWithoutKeysAreFoundUntilTheyAreFilled(t *testing.T) {
	onEachStore(t, func(t *testing.T, s *Store) {
		const rows = 450 // More than two batches.
		var change Change
		for i := range rows {
			key := strconv.Itoa(i)
			change.Actions = append(change.Actions, Action{ID: key, Body: []byte(key)})
			change.Log = append(change.Log, GateEntry{Event: "reject", Input: []byte(key)})
		}
		err := s.Commit(t.Context(), change)
		_, blankErr := s.write(t.Context(), []statement{
			s.statement("UPDATE grounder_actions SET keys_digest = '' WHERE domain = $1"),
			s.statement("UPDATE grounder_gate_log SET keys_digest = '' WHERE domain = $1"),
		})
		finds := func(want int, err error) {
			t.Helper()
			actions, actionsErr := s.Actions(t.Context(), ActionFilter{Keys: "7"})
			decisions, decisionsErr := s.Decisions(t.Context(), "7")
			if err = errors.Join(err, actionsErr, decisionsErr); err != nil || len(actions) != want || len(decisions) != want {
				t.Fatalf("got %d actions and %d decisions, want %d of each: %v", len(actions), len(decisions), want, err)
			}
		}
		finds(rows, errors.Join(err, blankErr))
		finds(1, s.FillKeys(t.Context(), func(body []byte) (string, error) { return string(body), nil }))
	})
}
