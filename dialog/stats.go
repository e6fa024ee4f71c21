package dialog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/text"
	"grounder/policy"
)

// Share is a count out of a total. The share of nothing is 0.
type Share struct {
	Count int     `json:"count"`
	Of    int     `json:"of"`
	Share float64 `json:"share"`
}

func (s *Share) add(n int, counts bool) {
	if s.Of += n; counts {
		s.Count += n
	}
	s.Share = float64(s.Count) / float64(max(s.Of, 1))
}

// Quality holds the measures of some questions.
type Quality struct {
	// Questions counts every time that one was put.
	Questions int `json:"questions"`
	// OneAnswer is the doubts settled by their first reply, of those that had a reply.
	OneAnswer Share `json:"one_answer"`
	// AskedAgain is the questions about something that the conversation had settled, of all.
	AskedAgain Share `json:"asked_again"`
	// Mattered is the questions whose options led to different results, of those where that could be told.
	Mattered Share `json:"mattered"`
	// Corrected is the corrections and rejections, of all replies and corrections.
	Corrected Share `json:"corrected"`
	// Completed is the requests that ended in an answer or a done action, of those that had such a question.
	Completed Share `json:"completed"`
}

// Stats measures the conversations of a period.
type Stats struct {
	Conversations int `json:"conversations"`
	Turns         int `json:"turns"`
	Requests      int `json:"requests"`
	// All covers every question, and ByKind each kind.
	All    Quality                  `json:"all"`
	ByKind map[QuestionKind]Quality `json:"by_kind"`
	// CompletedUnasked is Completed for the requests that had no question.
	CompletedUnasked Share `json:"completed_without_question"`
	// Names are those that most often fell back or needed a question.
	Names []TroubleName `json:"names"`
}

// TroubleName is a name that did not resolve by itself.
type TroubleName struct {
	Text      string `json:"text"`
	Fallbacks int    `json:"fallbacks"`
	Questions int    `json:"questions"`
}

const mostTroubleNames = 20

// Stats measures the stored turns taken in [from, to). A zero time is an open end.
func (s *Service) Stats(ctx context.Context, from, to time.Time) (Stats, error) {
	if !from.IsZero() && !to.IsZero() && to.Before(from) {
		return Stats{}, refuse(ErrInvalid, "the period ends before it starts")
	}
	done, err := s.store.Actions(ctx, store.ActionFilter{States: action.Names(action.Done)})
	if err != nil {
		return Stats{}, outward(err)
	}
	tally := newTally(done)
	err = s.store.EachTrace(ctx, from, to, func(conversationID string, stored []byte) error {
		var turn trace
		if err := decode(stored, &turn); err != nil {
			return err
		}
		if !turn.ByPerson {
			tally.add(conversationID, turn)
		}
		return nil
	})
	return tally.total(), outward(err)
}

// tally adds up traces, which come in order, holding only the request in hand.
type tally struct {
	stats Stats
	kinds map[QuestionKind]*Quality
	names map[string]*TroubleName
	done  map[string]bool

	conversation string
	request      requestTally
}

type requestTally struct {
	number    int
	completed bool
	asked     []QuestionKind
	replied   []string
}

func newTally(done []store.Action) *tally {
	t := &tally{kinds: map[QuestionKind]*Quality{}, names: map[string]*TroubleName{}, done: map[string]bool{}}
	for _, kind := range []QuestionKind{
		EntityQuestion, ThresholdQuestion, RelationQuestion, ReadingQuestion, TermQuestion, SlotQuestion, ConfirmQuestion, IntentQuestion,
	} {
		t.kinds[kind] = new(Quality)
	}
	for _, a := range done {
		t.done[a.ID] = true
	}
	return t
}

// count applies a measure to one kind of question and to all.
func (t *tally) count(kind QuestionKind, measure func(*Quality)) {
	measure(&t.stats.All)
	measure(t.kinds[kind])
}

func (t *tally) add(conversation string, turn trace) {
	t.stats.Turns++
	if conversation != t.conversation {
		t.stats.Conversations++
		t.closeRequest()
	}
	t.addReplies(turn) // They answer the request before, also in a turn that begins another.
	if turn.Request != 0 && t.request.number != 0 && turn.Request != t.request.number {
		t.closeRequest()
	}
	t.conversation, t.request.number = conversation, max(t.request.number, turn.Request)
	if turn.Request != 0 {
		t.request.completed = t.request.completed || turn.Answered || slices.ContainsFunc(turn.Actions, func(id string) bool { return t.done[id] })
	}
	for _, asked := range turn.Asked {
		t.request.asked = lists.AppendNew(t.request.asked, asked.Kind)
		t.count(asked.Kind, func(q *Quality) {
			q.Questions++
			q.AskedAgain.add(1, asked.Again)
			if asked.Matters != nil {
				q.Mattered.add(1, *asked.Matters)
			}
		})
	}
	for _, name := range turn.Names {
		t.addName(name)
	}
}

func (t *tally) addReplies(turn trace) {
	for _, heard := range turn.Heard {
		first := !slices.Contains(t.request.replied, heard.Key)
		t.request.replied = lists.AppendNew(t.request.replied, heard.Key)
		t.count(heard.Kind, func(q *Quality) {
			q.Corrected.add(1, heard.Rejected)
			if first {
				q.OneAnswer.add(1, heard.Settled)
			}
		})
	}
	if turn.Corrected != "" && len(turn.Heard) == 0 {
		t.count(turn.Corrected, func(q *Quality) { q.Corrected.add(1, true) })
	}
}

func (t *tally) addName(name nameTrace) {
	key := text.Fold(name.Text)
	t.names[key] = cmp.Or(t.names[key], &TroubleName{Text: name.Text})
	if name.Decision == policy.Fallback {
		t.names[key].Fallbacks++
	} else {
		t.names[key].Questions++
	}
}

func (t *tally) closeRequest() {
	request := t.request
	if t.request = (requestTally{}); request.number == 0 {
		return
	}
	t.stats.Requests++
	if len(request.asked) == 0 {
		t.stats.CompletedUnasked.add(1, request.completed)
		return
	}
	t.stats.All.Completed.add(1, request.completed)
	for _, kind := range request.asked {
		t.kinds[kind].Completed.add(1, request.completed)
	}
}

func (t *tally) total() Stats {
	t.closeRequest()
	t.stats.ByKind, t.stats.Names = map[QuestionKind]Quality{}, []TroubleName{}
	for kind, quality := range t.kinds {
		t.stats.ByKind[kind] = *quality
	}
	worstFirst := slices.SortedFunc(maps.Values(t.names), func(a, b *TroubleName) int {
		return cmp.Or(cmp.Compare(b.Fallbacks+b.Questions, a.Fallbacks+a.Questions), cmp.Compare(a.Text, b.Text))
	})
	for _, name := range worstFirst[:min(len(worstFirst), mostTroubleNames)] {
		t.stats.Names = append(t.stats.Names, *name)
	}
	return t.stats
}
