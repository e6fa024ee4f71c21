package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/wording"
)

func (t *turn) change(words string) request.Input {
	return request.Input{Text: words, Now: t.calendar(), Previous: t.state.Task.Request, Words: t.state.words()}
}

// inPlace pads some of the turn's words, so that a name's offsets are those of the text as typed.
func (t *turn) inPlace(words string) string {
	at := max(strings.LastIndex(t.request.Text, words), 0)
	return strings.Repeat(" ", utf8.RuneCountInString(t.request.Text[:at])) + words
}

// revise changes one thing in the request in hand, so that it runs again. It reports whether the words did.
func (t *turn) revise(ctx context.Context, words string) (bool, error) {
	k := t.state.Task
	revised, err := t.reader.Revise(ctx, t.change(t.inPlace(words)))
	if revised == nil || err != nil {
		return false, err
	}
	k.Namings = append(k.Namings, make([]naming, len(revised.Names)-len(k.Namings))...)
	k.Request, k.Trimmed = revised, false
	for i := range k.Jobs {
		if j := &k.Jobs[i]; j.Kind == graphJob {
			j.Names, j.Done = revised.Parts[j.Part].Names, false
		}
	}
	return true, nil
}

// reviseAsCorrected reads "no, I meant April", "not the sum, the average" and "make it 5".
func (t *turn) reviseAsCorrected(ctx context.Context) (bool, error) {
	if !t.state.Task.has(graphJob) {
		return false, nil
	}
	words := cmp.Or(t.move.Rest, t.text)
	proposal, _ := lang.WithoutObjections(words)
	numbers := lang.Numbers(proposal)
	switch wrong, right := lang.Replacement(words); {
	case right != "" && t.reader.Replaces(t.change(right), wrong):
		return t.revise(ctx, right)
	case len(numbers) == 1 && numbers[0].Op == "" && lang.OnlyNumber(proposal):
		return t.revise(ctx, proposal[numbers[0].Start:numbers[0].End])
	case t.makes(lang.Correct):
		return t.revise(ctx, words)
	}
	return false, nil
}

// admitUnchanged says so when a correction changes nothing and asks nothing either.
func (t *turn) admitUnchanged(ctx context.Context) (bool, error) {
	alone, err := t.readAlone(ctx)
	if err != nil || !t.state.Task.has(graphJob) || t.service.config.Model != nil || t.classifier.Read(t.text).Best != "" ||
		slices.ContainsFunc(alone.Parts, func(p request.Part) bool { return p.Outline() != nil || len(p.Names) > 0 }) {
		return false, err
	}
	t.say(wording.Unchanged)
	t.outcome.unmatched, t.outcome.obstacle = true, "correction"
	return true, nil
}
