package dialog

import (
	"cmp"
	"context"
	"slices"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
)

// parse starts a new request, and sets aside whatever was open.
func (t *turn) parse(ctx context.Context) error {
	t.text = cmp.Or(t.restated, t.text)
	input := request.Input{Text: cmp.Or(t.restated, t.request.Text), Now: t.calendar(), Given: t.given(), Subjects: t.state.subjects(), Words: t.state.words()}
	earlier := t.state.previous()
	if earlier != nil {
		input.Previous = earlier.Request
	}
	asked, err := t.readRequest(ctx, input)
	if err != nil {
		return err
	}
	t.state.Language = cmp.Or(lang.Detect(t.text), t.state.Language)
	t.setAside(asked)

	k := &task{Text: t.text, Revision: t.ontology.Revision, Request: asked, Namings: make([]naming, len(asked.Names))}
	t.applyOptions(k)
	t.widenCarried(asked)
	if t.form() != nil {
		k.Jobs = []job{{Kind: graphJob, Names: asked.Parts[0].Names}}
	} else {
		t.classify(k)
	}
	t.state.Requests++
	t.state.Task, t.state.Earlier = k, earlier
	if k.has(graphJob) {
		t.state.Earlier = nil
	}
	if earlier != nil && k.has(strayJob) && turnsToOther(t.text) {
		t.state.Earlier = nil
		t.state.drop(func(f fact) bool { return f.Kind == subjectFact })
	}
	return nil
}

// turnsToOther reports whether a text that was not understood asks the last question of something else: "and X?".
// What follows is then about X, and must not be answered for the older subject.
func turnsToOther(utterance string) bool {
	const longestName = 2
	words := text.Words(lang.AskedAgain(utterance))
	return len(words) > 0 && len(words) <= longestName
}

// readRequest reads a whole new question after "no, I meant" without those words.
func (t *turn) readRequest(ctx context.Context, input request.Input) (*request.Request, error) {
	if form := t.form(); form != nil {
		return t.readForm(ctx, *form)
	}
	asked, err := t.reader.Read(ctx, input)
	if err != nil || !t.makes(lang.Correct) || input.Previous == nil || allWhole(asked) {
		return asked, err
	}
	input.Text = t.inPlace(t.move.Rest)
	rest, err := t.reader.Read(ctx, input)
	if err != nil || allWhole(rest) && rest.Parts[0].Explicit {
		return rest, err
	}
	return asked, nil
}

func allWhole(asked *request.Request) bool {
	return !slices.ContainsFunc(asked.Parts, func(p request.Part) bool { return !p.Whole })
}

func (t *turn) setAside(next *request.Request) {
	for _, q := range t.wasOpen {
		if at := slices.IndexFunc(t.followed, func(a *action.Action) bool { return a.ID == q.Action }); at >= 0 && !q.unsent() {
			t.apply(t.followed[at], action.Cancel)
		} else if q.Kind != ConfirmQuestion && !q.NearMiss && !next.FollowUp && (t.state.Task.Text != t.text || t.bringsForm()) {
			t.say(wording.SetAside)
		}
	}
	everything := slices.ContainsFunc(next.Parts, func(p request.Part) bool { return p.Everything })
	t.state.drop(func(f fact) bool {
		return f.Scope == RequestScope && !next.FollowUp || f.Kind == subjectFact && (everything || ranks(next, f.Key))
	})
}

// ranks reports whether a request picks the top of a type, which "they" then means rather than an older subject.
func ranks(asked *request.Request, typ string) bool {
	return slices.ContainsFunc(asked.Parts, func(p request.Part) bool {
		return p.Outline() != nil && p.Outline().Type == typ && p.Outline().Ranked
	})
}

// widenCarried carries all of a subject that is several entities, where the grammar was given one.
func (t *turn) widenCarried(asked *request.Request) {
	for i, name := range asked.Names {
		if !name.Carried || t.form() != nil || asked.FollowUp || len(name.Entities) != 1 {
			continue
		}
		if subject, held := t.state.subject(typeOf(name.Entities[0])); held && subject.Entities[0] == name.Entities[0] {
			asked.Names[i].Entities = subject.Entities
		}
	}
}
