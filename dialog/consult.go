package dialog

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// unreadRequest reports whether the rules made nothing of a new request, and a model might.
func (t *turn) unreadRequest() bool {
	failed := (t.outcome.unmatched || t.outcome.partial) && len(t.response.Results) == 0
	return failed && t.inFlow("parse") && t.text != "" && !t.hasAsked() && len(t.request.Mentions) == 0 && t.mayConsult(ReadRequest)
}

// unreadReply reports whether the rules made nothing of a reply to a choice. A model never reads a confirmation.
func (t *turn) unreadReply() bool {
	if !t.hasAsked() || t.inFlow("parse") || t.text == "" || t.utterance.Insists {
		return false
	}
	q := t.state.Questions[0]
	heard, replied := t.heard[q.Key]
	return replied && heard == unheard && len(q.Options) > 1 && q.Kind != ConfirmQuestion && t.mayConsult(ReadReply)
}

func (t *turn) modelMayHelp() bool { return t.unreadRequest() || t.unreadReply() }

// consult asks the model for a reading, and puts one that passes the checks to the user as "did you mean".
func (t *turn) consult(ctx context.Context) error {
	if t.unreadReply() {
		q := &t.state.Questions[0]
		if option, offered := q.option(t.advice(ctx, ReadReply, t.text, &q.Question).Option); offered {
			q.Default, q.Text = option.ID, t.speaker().Say(wording.DidYouMean, option.Label)
			t.unsay(t.speaker().Say(wording.NotRead))
		}
		return nil
	}
	readings := t.advice(ctx, ReadRequest, t.text, nil).Readings
	if len(readings) == 0 {
		return nil
	}
	q := question{Question: Question{Kind: IntentQuestion}, Key: "reading", NearMiss: true}
	switch declared := t.ontology.Intent(readings[0].Intent); {
	case declared != nil:
		q.Options = []Option{{ID: declared.Name, Label: t.speaker().Intent(declared)}}
	case readings[0].Query != nil:
		form, caption, err := t.soundForm(ctx, *readings[0].Query)
		if form == nil {
			return err
		}
		q.Form, q.Restated, q.Options = form, t.text, []Option{{ID: position(0), Label: caption}}
	default:
		q.Restated = strings.TrimSpace(text.Normalize(readings[0].Request).Text)
		if sound, err := t.soundRestatement(ctx, q.Restated); !sound || err != nil {
			return err
		}
		q.Options = []Option{{ID: position(0), Label: t.speaker().Quote(q.Restated)}}
	}
	q.Default, q.Text = q.Options[0].ID, t.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	t.unsay(t.speaker().Say(wording.OutOfScope), t.speaker().Abilities())
	t.ask(q, nil)
	return nil
}

// unsay takes back refusals that a "did you mean" would contradict.
func (t *turn) unsay(sentences ...string) {
	t.said = lists.Keep(t.said, func(said string) bool { return !slices.Contains(sentences, said) })
}

// soundRestatement reports whether the grammar reads a model's text whole, so that
// it holds only the ontology's words, and whether its names, numbers and period are the user's own.
func (t *turn) soundRestatement(ctx context.Context, restated string) (bool, error) {
	if restated == "" || utf8.RuneCountInString(restated) > wording.MostQuoted || t.voice.Banned(restated) {
		return false, nil
	}
	read, err := t.reader.Read(ctx, request.Input{Text: restated, Now: t.calendar()})
	if err != nil || len(read.Parts) == 0 {
		return false, err
	}
	said := strings.ToLower(t.text)
	foreignName := slices.ContainsFunc(read.Names, func(n request.Name) bool {
		return n.Unknown || !strings.Contains(said, strings.ToLower(n.Text))
	})
	unread := slices.ContainsFunc(read.Parts, func(p request.Part) bool { return !p.Whole })
	return !foreignName && !unread && !act.Invents(restated, t.text, t.calendar()), nil
}

// checkAmbiguity has the model read a request several times before it leads to a
// confirmation. Readings that differ, from each other or from the rules, become an intent question.
func (t *turn) checkAmbiguity(ctx context.Context, j *job) {
	declared := t.intents.ActionOf(j.Intent)
	if j.Checked || j.Negated || declared == nil || !needsYes(declared) || !t.mayConsult(CheckAmbiguity) {
		return
	}
	j.Checked = true
	var read []string
	for _, reading := range t.advice(ctx, CheckAmbiguity, t.state.Task.Text, nil).Readings {
		if reading.Intent == "" || t.ontology.Intent(reading.Intent) != nil {
			read = lists.AppendNew(read, reading.Intent)
		}
	}
	if len(read) > 1 || len(read) == 1 && read[0] != "" && read[0] != j.Intent {
		j.Rivals = lists.AppendNew([]string{j.Intent}, lists.Keep(read, func(name string) bool { return name != "" })...)
		j.Intent = ""
	}
}

func needsYes(declared *ontology.Action) bool {
	tier := policy.Tier(declared.Tier)
	return tier != policy.Deny && (tier != policy.Allow || declared.Irreversible || declared.ApproveWhen != nil)
}
