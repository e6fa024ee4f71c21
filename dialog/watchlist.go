package dialog

import (
	"context"
	"slices"

	"grounder/internal/action"
	"grounder/internal/ledger"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/wording"
)

// watchlist is a turn's view of its conversation's actions.
type watchlist struct {
	*report
	book           *ledger.Book
	conversationID string
	// followed are the unfinished actions; news are those that the response tells of.
	followed, news []*action.Action
}

func (w *watchlist) inState(state action.State) []*action.Action {
	return lists.Keep(w.followed, func(a *action.Action) bool { return a.State == state })
}

func (w *watchlist) waiting() []*action.Action {
	return lists.Keep(w.followed, func(a *action.Action) bool { return a.State.Waiting() })
}

// askedAbout returns the action that a question confirms, if it confirms one.
func (w *watchlist) askedAbout(q question) []*action.Action {
	return lists.Keep(w.followed, func(a *action.Action) bool { return a.ID == q.Action })
}

// apply makes a move if the action's state allows it, and has the response tell of it.
func (w *watchlist) apply(a *action.Action, move action.Move) {
	if w.book.Move(a, move, "") == nil {
		w.tellStanding([]*action.Action{a})
	}
}

func (w *watchlist) withdraw(state action.State) {
	for _, a := range w.inState(state) {
		w.apply(a, action.Cancel)
	}
}

// tellStanding puts actions last in the news, as the ones that the conversation has reached.
func (w *watchlist) tellStanding(actions []*action.Action) {
	w.news = append(lists.Keep(w.news, func(a *action.Action) bool { return !slices.Contains(actions, a) }), actions...)
}

// all reads every action of the conversation, oldest first.
func (w *watchlist) all(ctx context.Context) ([]*action.Action, error) {
	return w.book.List(ctx, store.ActionFilter{ConversationID: w.conversationID})
}

// stop withdraws those of the actions that wait, or if none does says that it is too late. It reports whether it did either.
func (w *watchlist) stop(actions []*action.Action) bool {
	waiting := lists.Keep(actions, func(a *action.Action) bool { return a.State.Waiting() })
	for _, a := range waiting {
		w.apply(a, action.Cancel)
		w.outcome.cancelled = true
	}
	begun := lists.Keep(actions, func(a *action.Action) bool {
		return a.State == action.Claimed || a.State == action.Done && len(waiting) == 0
	})
	if len(begun) > 0 {
		w.tellStanding(newest(begun, 1))
		w.outcome.answered = true
		w.say(wording.TooLate)
	}
	return len(waiting)+len(begun) > 0
}
