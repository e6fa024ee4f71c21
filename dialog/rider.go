package dialog

import (
	"context"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
)

// A rider is what a reply says besides its answer, to change the request: "the Seoul one, last month only".

func (q question) aboutGraph() bool {
	return q.Kind == EntityQuestion || q.Kind == ThresholdQuestion || q.Kind == RelationQuestion
}

// hearWithRider hears a reply, and then applies its rider. One that cannot be
// applied is named as unused, so that no figure is given without it.
func (t *turn) hearWithRider(ctx context.Context, questions []question, words string) error {
	reply, rider, err := t.splitRider(ctx, questions, words)
	if err != nil {
		return err
	}
	if rider == "" || reply == "" {
		return t.hearAll(ctx, questions, words)
	}
	reply = lang.WithoutJoiners(reply)
	plain, err := t.leavesNothing(ctx, questions, reply)
	if err != nil {
		return err
	}
	err = t.hearAll(ctx, questions, reply)
	if err != nil || !slices.ContainsFunc(questions, func(q question) bool { return t.heard[q.Key] != unheard }) {
		return err
	}
	return t.applyRider(ctx, rider, plain)
}

// applyRider revises the request with a rider that is plainly one, or else marks it unused.
func (t *turn) applyRider(ctx context.Context, rider string, plain bool) error {
	if rider == "" {
		return nil
	}
	if plain {
		if revised, err := t.revise(ctx, rider); revised || err != nil {
			return err
		}
	}
	k := t.state.Task
	k.Trimmed = false
	for _, j := range k.unfinished(graphJob) {
		part := &k.Request.Parts[j.Part]
		part.Unused = appendNew(part.Unused, rider)
	}
	return nil
}

// leavesNothing reports whether a description has no stray words that a rider may belong to instead:
// "the one that we met last week" filters nothing.
func (t *turn) leavesNothing(ctx context.Context, questions []question, reply string) (bool, error) {
	q := questions[0]
	if _, chosen := q.chosenBy(reply); chosen || len(questions) > 1 || q.Kind != EntityQuestion || lang.ReadMove(reply).Kind == lang.Both {
		return true, nil
	}
	read, err := t.readOf(ctx, reply, q.Open, q.Inquiry)
	return !slices.ContainsFunc(read.Unexplained, func(word string) bool { return !lang.SaysNothing(word) && !lang.OnlyNumber(word) }), err
}

func (t *turn) splitRider(ctx context.Context, questions []question, words string) (reply, rider string, err error) {
	k, first := t.state.Task, questions[0]
	if _, chosen := first.chosenBy(words); chosen || k == nil || !k.has(graphJob) || !first.aboutGraph() || lang.ReadMove(words).Kind == lang.Both {
		return words, "", nil
	}
	var strays [][]string
	for _, q := range kept(questions, func(q question) bool { return q.Kind == EntityQuestion }) {
		read, err := t.readOf(ctx, words, q.Open, q.Inquiry)
		if err != nil {
			return "", "", err
		}
		strays = append(strays, read.Unexplained)
	}
	reply, rider = t.reader.SplitRider(t.change(words), func(said string) bool {
		return t.restates(first, said) || slices.ContainsFunc(strays, func(unexplained []string) bool {
			return !slices.ContainsFunc(unexplained, func(word string) bool { return strings.Contains(said, word) || strings.Contains(word, said) })
		})
	})
	return reply, rider, nil
}

// restates reports whether words only repeat or query the question, or give a threshold that the request needs.
func (t *turn) restates(q question, said string) bool {
	k := t.state.Task
	vague := q.Kind == ThresholdQuestion || slices.ContainsFunc(k.Request.Terms, func(term request.Term) bool { return term.Vague != "" && len(term.Values) == 0 })
	if lang.RoleOf(said) == lang.RoleDoubt {
		return true
	}
	rate, _ := lang.Rate(said)
	if vague && (lang.OnlyNumber(said) && len(lang.Periods(said, t.calendar())) == 0 || rate != "") {
		return true
	}
	if q.Kind == RelationQuestion && slices.ContainsFunc(q.Options, func(o Option) bool {
		return slices.ContainsFunc(text.Words(said), func(word text.Word) bool { return sharesStem(o.Label, word.Text) })
	}) {
		return true
	}
	return q.Kind == ThresholdQuestion && lang.Mentions(q.Text+" "+k.Text, said)
}

// repliesWithRider reports whether what reads as a request is an answer with a filter after it.
func (t *turn) repliesWithRider(ctx context.Context, alone *request.Request) (bool, error) {
	if len(lang.Pieces(t.text)) == 1 && slices.ContainsFunc(alone.Parts, func(p request.Part) bool { return p.Explicit && p.Whole }) {
		return false, nil
	}
	reply, rider, err := t.splitRider(ctx, t.wasOpen, t.text)
	if rider == "" || err != nil {
		return false, err
	}
	return t.allEvidence(ctx, lang.WithoutJoiners(reply))
}
