package dialog

import (
	"slices"
	"strconv"

	"grounder/policy"
)

// ask opens a question. One that is put again unchanged keeps its id, so that
// only an answer to a question that has really moved on is refused.
func (t *turn) ask(q question, matters *bool) {
	if slices.ContainsFunc(t.state.Questions, func(open question) bool { return open.Key == q.Key }) {
		return
	}
	answers{t}.offer(&q)
	same := slices.IndexFunc(t.wasOpen, func(was question) bool {
		return was.Key == q.Key && was.Text == q.Text && was.Action == q.Action && was.Round == q.Round &&
			slices.EqualFunc(was.Options, q.Options, func(a, b Option) bool {
				return a.Label == b.Label && slices.Equal(a.Entities, b.Entities)
			})
	})
	if same >= 0 {
		q.ID = t.wasOpen[same].ID
	} else {
		q.ID = t.state.nextID("q")
	}
	t.state.Questions = append(t.state.Questions, q)
	t.trace.Asked = append(t.trace.Asked, askedTrace{
		Key: q.Key, Kind: q.Kind, Again: slices.Contains(t.state.Answered, q.Key), Matters: matters,
	})
}

func (t *turn) hasAsked() bool { return len(t.state.Questions) > 0 }

func fewest[T any](options []T) []T { return options[:min(len(options), policy.MostOptions)] }

// position is the id of an option that has no better one.
func position(index int) string { return strconv.Itoa(index + 1) }
