package dialog

import (
	"slices"
	"strconv"

	"grounder/policy"
)

// asker opens questions.
type asker struct {
	in    *input
	state *state
	trace *trace
}

// ask opens a question. One that is put again unchanged keeps its id, so that
// only an answer to a question that has really moved on is refused.
func (a *asker) ask(q question, matters *bool) {
	if slices.ContainsFunc(a.state.Questions, func(open question) bool { return open.Key == q.Key }) {
		return
	}
	same := slices.IndexFunc(a.in.wasOpen, func(was question) bool {
		return was.Key == q.Key && was.Text == q.Text && was.Action == q.Action && was.Round == q.Round &&
			slices.EqualFunc(was.Options, q.Options, func(a, b Option) bool {
				return a.Label == b.Label && slices.Equal(a.Entities, b.Entities)
			})
	})
	if same >= 0 {
		q.ID = a.in.wasOpen[same].ID
	} else {
		q.ID = a.state.nextID("q")
	}
	a.state.Questions = append(a.state.Questions, q)
	a.trace.Asked = append(a.trace.Asked, askedTrace{
		Key: q.Key, Kind: q.Kind, Again: slices.Contains(a.state.Answered, q.Key), Matters: matters,
	})
}

func fewest[T any](options []T) []T { return options[:min(len(options), policy.MostOptions)] }

// position is the id of an option that has no better one.
func position(index int) string { return strconv.Itoa(index + 1) }
