package dialog

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
)

// consultant turns to the model for a request or a reply that the rules could not read.
type consultant struct {
	*domain
	*report
	in      *input
	state   *state
	heard   map[string]hearing
	path    *path
	asker   *asker
	adviser *adviser
	forms   *formReader
}

// unreadRequest reports whether the rules made nothing of a new request, and a model might.
func (c *consultant) unreadRequest() bool {
	failed := (c.outcome.unmatched || c.outcome.partial) && len(c.results) == 0
	return failed && c.path.passed("parse") && c.in.text != "" && !c.state.hasAsked() && len(c.in.request.Mentions) == 0 && c.adviser.may(ReadRequest)
}

// unreadReply reports whether the rules made nothing of a reply to a choice. A model never reads a confirmation.
func (c *consultant) unreadReply() bool {
	if !c.state.hasAsked() || c.path.passed("parse") || c.in.text == "" || c.in.utterance.Insists {
		return false
	}
	q := c.state.Questions[0]
	heard, replied := c.heard[q.Key]
	return replied && heard == unheard && len(q.Options) > 1 && q.Kind != ConfirmQuestion && c.adviser.may(ReadReply)
}

func (c *consultant) modelMayHelp() bool { return c.unreadRequest() || c.unreadReply() }

// consult asks the model for a reading, and puts one that passes the checks to the user as "did you mean".
func (c *consultant) consult(ctx context.Context) error {
	if c.unreadReply() {
		q := &c.state.Questions[0]
		if option, offered := q.option(c.adviser.advice(ctx, ReadReply, c.in.text, &q.Question).Option); offered {
			q.Default, q.Text = option.ID, c.speaker().Say(wording.DidYouMean, option.Label)
			c.unsay(c.speaker().Say(wording.NotRead))
		}
		return nil
	}
	readings := c.adviser.advice(ctx, ReadRequest, c.in.text, nil).Readings
	if len(readings) == 0 {
		return nil
	}
	q := question{Question: Question{Kind: IntentQuestion}, Key: "reading", NearMiss: true}
	switch declared := c.ontology.Intent(readings[0].Intent); {
	case declared != nil:
		q.Options = []Option{{ID: declared.Name, Label: c.speaker().Actions().Intent(declared)}}
	case readings[0].Query != nil:
		form, caption, err := c.soundForm(ctx, *readings[0].Query)
		if form == nil {
			return err
		}
		q.Form, q.Restated, q.Options = form, c.in.text, []Option{{ID: position(0), Label: caption}}
	default:
		q.Restated = strings.TrimSpace(text.Normalize(readings[0].Request).Text)
		if sound, err := c.soundRestatement(ctx, q.Restated); !sound || err != nil {
			return err
		}
		q.Options = []Option{{ID: position(0), Label: c.speaker().Quote(q.Restated)}}
	}
	q.Default, q.Text = q.Options[0].ID, c.speaker().Say(wording.DidYouMean, q.Options[0].Label)
	c.unsay(c.speaker().Say(wording.OutOfScope), c.speaker().Guide().Abilities())
	c.asker.ask(q, nil)
	return nil
}

// soundRestatement reports whether the grammar reads a model's text whole, so that
// it holds only the ontology's words, and whether its names, numbers and period are the user's own.
func (c *consultant) soundRestatement(ctx context.Context, restated string) (bool, error) {
	if restated == "" || utf8.RuneCountInString(restated) > wording.MostQuoted || c.voice.Banned(restated) {
		return false, nil
	}
	read, err := c.reader.Read(ctx, request.Input{Text: restated, Now: c.in.today})
	if err != nil || len(read.Parts) == 0 {
		return false, err
	}
	said := strings.ToLower(c.in.text)
	foreignName := slices.ContainsFunc(read.Names, func(n request.Name) bool {
		return n.Unknown || !strings.Contains(said, strings.ToLower(n.Text))
	})
	unread := slices.ContainsFunc(read.Parts, func(p request.Part) bool { return !p.Whole })
	return !foreignName && !unread && !act.Invents(restated, c.in.text, c.in.today), nil
}
