package eval

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"grounder/dialog"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/internal/transport/wire"
)

const (
	// stretches is how many points a curve has.
	stretches = 5
	// mostAnswers is how many questions the user answers for one request.
	mostAnswers = 3
)

// Learning is how a file of cases went for one user, who has each answer remembered.
type Learning struct {
	Suite string `json:"suite"`
	// Curve has the requests in order, in fifths.
	Curve []Stretch `json:"curve"`
	// Remembered counts the words that were kept. AskedAgain lists those that were asked about afterwards.
	Remembered int      `json:"remembered"`
	AskedAgain []string `json:"asked_again"`
	// Unanswerable counts the requests with a question none of whose options leads to the answer. Nothing is remembered of those.
	Unanswerable int `json:"unanswerable"`
}

// Stretch is some consecutive requests, as they went for the user and for a stranger, of whom nothing is remembered.
type Stretch struct {
	Requests int    `json:"requests"`
	User     Effort `json:"user"`
	Stranger Effort `json:"stranger"`
}

// Effort counts the questions that some requests took, the requests that ended right, and those that were answered wrongly unasked.
type Effort struct {
	Questions int `json:"questions"`
	Right     int `json:"right"`
	Wrong     int `json:"wrong"`
}

func (e *Effort) add(c Case, a attempt) {
	e.Questions += len(a.asked)
	switch {
	case c.isMet(a.last):
		e.Right++
	case len(a.asked) == 0 && a.last.Status == string(dialog.Resolved):
		e.Wrong++
	}
}

func (c Case) isMet(r reply) bool {
	if c.isQuestion() {
		return c.answeredBy(r)
	}
	return slices.Contains(r.resolved(), c.Want)
}

// attempt is one conversation about a case. asked holds its questions, and words what each was about, if that was a word.
type attempt struct {
	conversation
	asked []wire.Question
	words []string
}

// learner is a user of a target or, with no id, a stranger.
type learner struct {
	target Target
	id     string
}

// learn plays a suite's questions and names in order, as one new user.
func learn(ctx context.Context, target Target, suite Suite) (Learning, error) {
	cases := lists.Keep(suite.Cases, func(c Case) bool { return c.isQuestion() || c.isName() && c.Want != "" })
	l := Learning{Suite: suite.Name, Curve: make([]Stretch, min(stretches, len(cases))), AskedAgain: []string{}}
	user, kept := learner{target, "eval-" + rand.Text()}, map[string]bool{}
	for i, c := range cases {
		stretch := &l.Curve[i*len(l.Curve)/len(cases)]
		alone, err := learner{target: target}.pursue(ctx, c, nil)
		if err != nil {
			return l, err
		}
		own, err := user.pursue(ctx, c, nil)
		if err != nil {
			return l, err
		}
		stretch.Requests++
		stretch.Stranger.add(c, alone)
		stretch.User.add(c, own)
		l.AskedAgain = lists.AppendNew(l.AskedAgain, lists.Keep(own.words, func(word string) bool { return kept[text.Fold(word)] })...)
		if len(own.asked) == 0 {
			continue
		}
		if !c.isMet(own.last) {
			l.Unanswerable++
			continue
		}
		if err := own.take(ctx, wire.GroundRequest{Text: "remember that"}); err != nil {
			return l, err
		}
		for _, fact := range lists.Keep(own.last.Facts, func(f wire.Fact) bool { return f.Scope == string(dialog.UserScope) }) {
			kept[text.Fold(fact.Key)] = true
		}
	}
	l.Remembered = len(kept)
	return l, nil
}

// pursue returns the conversation in which the user's answers, after those given, lead to what the case wants, or else the one that stops at
// them. A case does not say which option is meant, so each is tried in a conversation of its own.
func (l learner) pursue(ctx context.Context, c Case, picks []wire.Option) (attempt, error) {
	sofar, err := l.replay(ctx, c, picks)
	if isRefusal(err) {
		return attempt{}, nil
	}
	if err != nil || len(picks) == mostAnswers {
		return sofar, err
	}
	q := sofar.last.question()
	options := slices.Clone(q.Options)
	if q.Kind == string(dialog.TermQuestion) {
		// A count comes out the same for a type and for any of its fields, and it is then the type that was meant.
		slices.SortStableFunc(options, func(a, b wire.Option) int { return strings.Count(a.ID, ".") - strings.Count(b.ID, ".") })
	}
	for _, option := range options {
		if c.isName() && !slices.Contains(option.Entities, c.Want) {
			continue
		}
		if further, err := l.pursue(ctx, c, append(slices.Clip(picks), option)); err != nil || c.isMet(further.last) {
			return further, err
		}
	}
	return sofar, nil
}

func (l learner) replay(ctx context.Context, c Case, picks []wire.Option) (attempt, error) {
	a, requests := attempt{conversation: conversation{target: l.target}}, c.asked
	if c.isName() {
		requests = []wire.GroundRequest{c.opening()}
	}
	for _, request := range requests {
		request.User, request.Limit = l.id, wholePage
		if err := a.take(ctx, request); err != nil {
			return a, err
		}
	}
	for len(a.last.Questions) > 0 {
		q := a.last.question()
		if a.asked = append(a.asked, q); q.Kind == string(dialog.TermQuestion) {
			a.words = append(a.words, orZero(q.About))
		} else if q.Kind == string(dialog.EntityQuestion) && c.isName() {
			a.words = append(a.words, c.Text)
		}
		if len(a.asked) > len(picks) {
			break
		}
		// An earlier try may have moved the option to the front, and so changed its id.
		pick := picks[len(a.asked)-1]
		at := slices.IndexFunc(q.Options, func(o wire.Option) bool { return o.Label == pick.Label })
		if at < 0 {
			break
		}
		if err := a.take(ctx, wire.GroundRequest{Limit: wholePage, Answers: []wire.Answer{{QuestionID: q.ID, OptionID: q.Options[at].ID}}}); err != nil {
			return a, err
		}
	}
	return a, nil
}

func (p *page) learning(l Learning) {
	rows, first := []string{"requests\tquestions per request\tfor a stranger\tright\tfor a stranger\twrong\tfor a stranger"}, 1
	for _, s := range l.Curve {
		each := func(count int) float64 { return float64(count) / float64(s.Requests) }
		rows = append(rows, fmt.Sprintf("%d-%d\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f\t%.2f", first, first+s.Requests-1,
			each(s.User.Questions), each(s.Stranger.Questions), each(s.User.Right), each(s.Stranger.Right), each(s.User.Wrong), each(s.Stranger.Wrong)))
		first += s.Requests
	}
	p.table(fmt.Sprintf("%s as one user: %d words remembered, %d of them asked about again; %d requests had no option that leads to the answer",
		l.Suite, l.Remembered, len(l.AskedAgain), l.Unanswerable), rows...)
}
