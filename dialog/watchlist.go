package dialog

import (
	"slices"

	"grounder/internal/action"
	"grounder/internal/ledger"
	"grounder/internal/lists"
)

// watchlist is a turn's view of its conversation's actions.
type watchlist struct {
	moves *ledger.Book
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
	if w.moves.Move(a, move, "") == nil {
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
