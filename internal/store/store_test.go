package store_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/internal/store"
	"grounder/internal/store/storetest"
)

var noon = time.Date(2026, time.March, 18, 12, 0, 0, 123456000, time.UTC)

func open(t testing.TB, location, domain string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), location, domain)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { wantError(t, s.Close(), nil) })
	return s
}

// eachStore runs a test of the suite that every kind of store must pass.
func eachStore(t *testing.T, test func(t *testing.T, s *store.Store)) {
	t.Run("memory", func(t *testing.T) { test(t, open(t, store.Memory, "shop")) })
	storetest.Each(t, func(t *testing.T, location string) { test(t, open(t, location, "shop")) })
}

func wantError(t testing.TB, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func wantEqual[T any](t *testing.T, got T, err error, want T) {
	t.Helper()
	wantError(t, err, nil)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

// turn is the change that takes a conversation from a version to the next.
func turn(id string, version int) store.Change {
	return store.Change{
		Conversation: &store.Conversation{ID: id, Owner: "bot", Version: version, State: []byte("{}"),
			CreatedAt: noon, UpdatedAt: noon, ExpiresAt: noon.Add(time.Hour)},
		Turn: &store.Turn{ConversationID: id, Number: version + 1, At: noon.Add(time.Duration(version) * time.Minute),
			Request: []byte("{}"), Response: []byte("{}"), Trace: fmt.Appendf(nil, "%d", version+1)},
	}
}

func refund(id, conversationID, state string) store.Action {
	return store.Action{ID: id, ConversationID: conversationID, Owner: "bot", Name: "refund", Arguments: "order=1",
		State: state, Irreversible: true, Body: []byte("{}"), CreatedAt: noon, UpdatedAt: noon}
}

func commitActions(t *testing.T, s *store.Store, actions ...store.Action) error {
	return s.Commit(t.Context(), store.Change{Actions: actions})
}

func actionIDs(t *testing.T, s *store.Store, f store.ActionFilter) (string, error) {
	actions, err := s.Actions(t.Context(), f)
	var ids []string
	for _, a := range actions {
		ids = append(ids, a.ID)
	}
	return strings.Join(ids, " "), err
}

// race runs n calls at once and counts how they ended.
func race(n int, call func(i int) error) map[error]int {
	ends := make([]error, n)
	var all sync.WaitGroup
	for i := range n {
		all.Go(func() { ends[i] = call(i) })
	}
	all.Wait()
	counts := map[error]int{}
	for _, err := range ends {
		counts[err]++
	}
	return counts
}

func TestAnyBytesComeBackAsTheyWent(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		for _, odd := range []string{"가나", "a\x00b", "\xff\xfe", `"quoted"`, "'; --", "007"} {
			body := []byte(`{"b": "\u0000", "a": 1.0}` + odd)
			change := store.Change{
				Conversation: &store.Conversation{ID: odd, Owner: odd, State: body, CreatedAt: noon, ExpiresAt: noon},
				Turn:         &store.Turn{ConversationID: odd, Number: 1, At: noon, Request: body, Response: body},
				Actions: []store.Action{{ID: odd, ConversationID: odd, Owner: odd, Name: odd, State: odd,
					Arguments: strings.Repeat(odd, 5000), Irreversible: true, Body: body, UpdatedAt: noon}},
				Log:     []store.GateEntry{{At: noon, ActionID: odd, Name: "n", Event: "e", Outcome: "o", Rule: "r", Revision: "v", By: odd, Input: body}},
				Receipt: &store.Receipt{Owner: odd, Key: odd, Digest: odd, ConversationID: odd, Response: body, At: noon},
			}
			wantError(t, s.Commit(ctx, change), nil)
			change.Conversation.Version++
			change.Actions[0].Version++

			conversation, err := s.Conversation(ctx, odd)
			wantEqual(t, conversation, err, change.Conversation)
			turns, err := s.Turns(ctx, odd)
			wantEqual(t, turns, err, []store.Turn{*change.Turn})
			action, err := s.Action(ctx, odd)
			wantEqual(t, action, err, &change.Actions[0])
			log, err := s.GateLog(ctx, store.GateFilter{ActionID: odd})
			wantEqual(t, log, err, change.Log)
			receipt, err := s.Receipt(ctx, odd, odd)
			wantEqual(t, receipt, err, change.Receipt)
		}
	})
}

func TestARefusedChangeWritesNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		first := turn("c", 0)
		first.Receipt = &store.Receipt{Owner: "bot", Key: "k", ConversationID: "c"}
		first.Actions = []store.Action{refund("a", "c", "cleared")}
		wantError(t, s.Commit(ctx, first), nil)

		movedAction := refund("a", "c", "claimed")
		movedAction.Version = 7
		for name, spoil := range map[string]func(*store.Change){
			"conversation exists":  func(c *store.Change) { c.Conversation.Version = 0 },
			"conversation moved":   func(c *store.Change) { c.Conversation.Version = 2 },
			"conversation is gone": func(c *store.Change) { c.Conversation.ID = "gone" },
			"receipt exists":       func(c *store.Change) { c.Receipt = first.Receipt },
			"action exists":        func(c *store.Change) { c.Actions = first.Actions },
			"action moved":         func(c *store.Change) { c.Actions = []store.Action{movedAction} },
		} {
			change := turn("c", 1)
			change.Log = []store.GateEntry{{ActionID: "a"}}
			spoil(&change)
			if err := s.Commit(ctx, change); !errors.Is(err, store.ErrConflict) {
				t.Errorf("%s: got %v, want a conflict", name, err)
			}
		}
		turns, err := s.Turns(ctx, "c")
		wantEqual(t, len(turns), err, 1)
		log, err := s.GateLog(ctx, store.GateFilter{})
		wantEqual(t, len(log), err, 0)
		wantError(t, s.Commit(ctx, turn("c", 1)), nil)
	})
}

func TestOneOfRacingTurnsWinsInEachConversation(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		for version := range 3 {
			ends := race(64, func(i int) error { return s.Commit(t.Context(), turn(fmt.Sprint(i%8), version)) })
			wantEqual(t, ends, nil, map[error]int{nil: 8, store.ErrConflict: 56})
		}
		for i := range 8 {
			turns, err := s.Turns(t.Context(), fmt.Sprint(i))
			wantEqual(t, len(turns), err, 3)
		}
	})
}

func TestAnIrreversibleActionIsTakenOnce(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		for i := range 16 {
			wantError(t, commitActions(t, s, refund(fmt.Sprint(i), "c", "cleared")), nil)
		}
		ends := race(16, func(i int) error {
			claim := refund(fmt.Sprint(i), "c", "claimed")
			claim.Version = 1
			return commitActions(t, s, claim)
		})
		wantEqual(t, ends, nil, map[error]int{nil: 1, store.ErrTaken: 15})

		reversible, other := refund("reversible", "c", "done"), refund("other", "c", "done")
		reversible.Irreversible, other.Arguments = false, "order=2"
		wantError(t, commitActions(t, s, reversible, other), nil)

		claimed, err := s.Actions(t.Context(), store.ActionFilter{States: []string{"claimed"}})
		wantEqual(t, len(claimed), err, 1)
		claimed[0].State = "failed"
		wantError(t, commitActions(t, s, claimed[0], refund("retry", "c", "done")), nil)
		wantError(t, commitActions(t, s, refund("again", "c", "claimed")), store.ErrTaken)
	})
}

func TestActionFilters(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		z, y, x := refund("z", "c1", "cleared"), refund("y", "c1", "denied"), refund("x", "c2", "cleared")
		z.ExpiresAt, y.ExpiresAt = noon, noon.Add(time.Second)
		y.Name, y.Arguments = "cancel", "order=2"
		x.Owner, x.CreatedAt = "other", noon.Add(-time.Hour)
		wantError(t, commitActions(t, s, z, y, x), nil)
		for _, c := range []struct {
			filter store.ActionFilter
			want   string
		}{
			{store.ActionFilter{}, "x z y"},
			{store.ActionFilter{Owner: "bot"}, "z y"},
			{store.ActionFilter{ConversationID: "c1", States: []string{"denied", "done"}}, "y"},
			{store.ActionFilter{Name: "cancel"}, "y"},
			{store.ActionFilter{Name: "refund", Arguments: "order=1"}, "x z"},
			{store.ActionFilter{States: []string{"cleared"}}, "x z"},
			{store.ActionFilter{ExpiredBy: noon}, "z"},
			{store.ActionFilter{Limit: 1, Offset: 1}, "z"},
			{store.ActionFilter{Offset: 2}, "y"},
		} {
			got, err := actionIDs(t, s, c.filter)
			wantEqual(t, got, err, c.want)
		}
	})
}

func TestGateCountsCoverAPeriod(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		var log []store.GateEntry
		for i, outcome := range []string{"denied", "cleared", "denied", "denied"} {
			log = append(log, store.GateEntry{At: noon.Add(time.Duration(i) * time.Hour), Name: "refund", Event: "proposed", Outcome: outcome})
		}
		wantError(t, s.Commit(t.Context(), store.Change{Log: log}), nil)
		counts, err := s.GateCounts(t.Context(), time.Time{}, time.Time{})
		wantEqual(t, counts, err, []store.GateCount{{"refund", "proposed", "cleared", 1}, {"refund", "proposed", "denied", 3}})
		counts, err = s.GateCounts(t.Context(), log[2].At, log[3].At)
		wantEqual(t, counts, err, []store.GateCount{{"refund", "proposed", "denied", 1}})
		page, err := s.GateLog(t.Context(), store.GateFilter{Limit: 2, Offset: 1})
		wantEqual(t, page, err, log[1:3])
	})
}

func TestEachTraceWalksInOrderAcrossPages(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		const conversations = 170 // with three turns each, a page ends inside one
		for version := range 4 {
			ends := race(conversations, func(i int) error { return s.Commit(t.Context(), turn(fmt.Sprintf("%03d", i), version)) })
			wantEqual(t, ends, nil, map[error]int{nil: conversations})
		}
		var got, want []string
		for i := range conversations * 3 {
			want = append(want, fmt.Sprintf("%03d/%d", i/3, i%3+2))
		}
		err := s.EachTrace(t.Context(), noon.Add(time.Minute), time.Time{}, func(id string, trace []byte) error {
			got = append(got, id+"/"+string(trace))
			return nil
		})
		wantEqual(t, got, err, want)

		enough := errors.New("enough")
		wantError(t, s.EachTrace(t.Context(), time.Time{}, time.Time{}, func(string, []byte) error { return enough }), enough)
		wantError(t, s.EachTrace(t.Context(), time.Time{}, noon, func(string, []byte) error { return enough }), nil)
	})
}

func TestDeleteKeepsWhatWasRun(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		change := turn("c", 0)
		change.Receipt = &store.Receipt{Owner: "bot", Key: "k", ConversationID: "c"}
		change.Actions = []store.Action{refund("open", "c", "cleared"), refund("done", "c", "done"), refund("failed", "c", "failed")}
		change.Log = []store.GateEntry{{ActionID: "open"}}
		wantError(t, s.Commit(ctx, change), nil)
		wantError(t, s.Delete(ctx, "c"), nil)
		wantError(t, s.Delete(ctx, "c"), store.ErrNotFound)

		_, err := s.Conversation(ctx, "c")
		wantError(t, err, store.ErrNotFound)
		_, err = s.Receipt(ctx, "bot", "k")
		wantError(t, err, store.ErrNotFound)
		turns, err := s.Turns(ctx, "c")
		wantEqual(t, len(turns), err, 0)
		ids, err := actionIDs(t, s, store.ActionFilter{})
		wantEqual(t, ids, err, "done failed")
		log, err := s.GateLog(ctx, store.GateFilter{})
		wantEqual(t, log, err, change.Log)
	})
}

func TestSweepTakesOnlyTheExpired(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx := t.Context()
		race(120, func(i int) error { return s.Commit(ctx, turn(fmt.Sprint(i), 0)) })
		renewal := turn("7", 1)
		renewal.Conversation.ExpiresAt = noon.Add(2 * time.Hour)
		wantError(t, s.Commit(ctx, renewal), nil)

		swept, err := s.Sweep(ctx, noon.Add(2*time.Hour))
		wantEqual(t, swept, err, 119)
		var left []string
		err = s.EachTrace(ctx, time.Time{}, time.Time{}, func(id string, _ []byte) error {
			left = append(left, id)
			return nil
		})
		wantEqual(t, left, err, []string{"7", "7"})
	})
}
