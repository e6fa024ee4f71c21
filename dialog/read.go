package dialog

import (
	"context"
	"slices"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/policy"
	"grounder/query"
)

// interpreter finds what the user's words do, given where the conversation stands.
type interpreter struct {
	*report
	listener *act.Reader
	assisted bool
	in       *input
	state    *state
	actions  *watchlist
	words    *taughtWords
	forms    *formReader
}

// read has the utterance read, once.
func (ip *interpreter) read(ctx context.Context) (err error) {
	if ip.in.bringsForm() && !ip.state.withPerson() {
		return ip.requestForm(ctx, *ip.in.request.Query, "")
	}
	s := ip.state
	c := act.Context{
		Text: ip.in.request.Text, Given: lists.Map(ip.in.request.Mentions, Name.query), Now: ip.in.today, Language: ip.language(),
		Questions: lists.Map(ip.in.wasOpen, ip.asHeard), Subjects: s.subjects(), Words: s.words(), Choices: s.choices(), Actions: lists.Map(ip.actions.followed, s.inHand),
		WithPerson: ip.state.withPerson(), Attended: s.Attended,
		PersonOffered: s.Wall.Escalation() == policy.OfferPerson, Assisted: ip.assisted,
	}
	if c.Sent, err = sentAnswers(ip.in.request.Answers, ip.in.wasOpen); err != nil {
		return err
	}
	if k := s.Task; k != nil {
		c.Task = act.Task{
			Text: k.Text, Request: k.Request, Goals: lists.Map(k.Jobs, job.goal), Intent: ip.state.intent(ip.actions.news),
			Vague: lists.Map(k.Vague, vagueWord.asHeard), Offered: k.Offered, Paged: k.Next > 0,
		}
		if k.Settled != nil {
			c.Task.Settled = new(ip.asHeard(*k.Settled))
		}
	}
	if earlier := s.previous(); earlier != nil {
		c.Previous = earlier.Request
	}
	if s.Proposed {
		history, err := ip.actions.all(ctx)
		if err != nil {
			return err
		}
		if len(history) > 0 {
			c.Last = new(s.inHand(history[len(history)-1]))
		}
	}
	if err := ip.words.brief(ctx, &c); err != nil {
		return err
	}
	ip.in.context = c
	if ip.in.utterance, err = ip.listener.Read(ctx, c); err != nil {
		return err
	}
	for _, answer := range ip.in.utterance.Answers {
		if q := ip.in.wasOpen[answer.Question]; answer.Says == act.Chooses && q.Form != nil {
			return ip.requestForm(ctx, *q.Form, q.Restated)
		}
	}
	return nil
}

// requestForm makes a form the turn's request. Said is the text that it stands for, if there is one.
func (ip *interpreter) requestForm(ctx context.Context, form query.Question, said string) error {
	asked, err := ip.forms.read(ctx, form)
	if err == nil {
		goals := []act.Goal{{Kind: graphJob, Names: asked.Parts[0].Names}}
		ip.in.utterance.Does, ip.in.utterance.Request = act.Requests, &act.Request{Request: asked, Text: said, Goals: goals}
	}
	return err
}

func (n Name) query() grounding.Query {
	if n.Type == "" {
		return grounding.Query{Text: n.Text}
	}
	return grounding.Query{Text: n.Text, Types: []string{n.Type}}
}

// sentAnswers ties an agent's answers to the open questions.
func sentAnswers(answers []Answer, open []question) (sent []act.Sent, err error) {
	for i, answer := range answers {
		at := slices.IndexFunc(open, func(q question) bool { return q.ID == answer.QuestionID })
		if at < 0 {
			return nil, refuse(ErrConflict, "answers[%d]: that question is not open", i)
		}
		if _, offered := open[at].option(answer.OptionID); answer.OptionID != "" && !offered {
			return nil, refuse(ErrInvalid, "answers[%d]: question %s has no such option", i, answer.QuestionID)
		}
		if slices.ContainsFunc(sent, func(s act.Sent) bool { return s.Question == at }) {
			return nil, refuse(ErrInvalid, "answers[%d]: question %s is answered twice", i, answer.QuestionID)
		}
		sent = append(sent, act.Sent{Question: at, Option: answer.OptionID, Text: answer.Text})
	}
	return sent, nil
}

// asking gives what each kind of question wants. Any other kind is heard by its options' labels.
var asking = map[QuestionKind]act.Asking{
	EntityQuestion: act.AnEntity, ThresholdQuestion: act.ABound, IntentQuestion: act.AnIntent, SlotQuestion: act.AnArgument, ConfirmQuestion: act.AYes,
}

func (ip *interpreter) asHeard(q question) act.Question {
	heard := act.Question{
		Asks: asking[q.Kind], Text: q.Text, About: q.About, Default: q.Default, NearMiss: q.NearMiss, Restated: q.Restated,
		Options: lists.Map(q.Options, func(o Option) act.Option { return act.Option{ID: o.ID, Label: o.Label, Entities: o.Entities} }),
		Name:    q.Name, Open: q.Open, Inquiry: q.Inquiry, Vague: q.Vague.asHeard(), Goal: q.Job, Field: q.Field, Action: q.Action, Unseen: q.Unseen,
	}
	heard.Earlier = len(q.Options) > 0 && q.Options[0].Earlier
	if q.Field != "" {
		heard.Asks = act.AField
	}
	if q.Kind == ThresholdQuestion {
		heard.Counter = ip.speaker().Counter(q.About)
	}
	return heard
}

func (w vagueWord) asHeard() act.Vague { return act.Vague{Op: string(w.Op), Amount: w.Amount} }

func (j job) goal() act.Goal {
	return act.Goal{
		Kind: j.Kind, Part: j.Part, Names: j.Names, Text: j.Text, Aside: j.Aside, Intent: j.Intent, Rivals: j.Rivals,
		Negated: j.Negated, Doubtful: j.Doubtful, Instead: j.Instead, Action: j.Action, Fields: j.Fields,
	}
}

func jobOf(g act.Goal) job {
	return job{
		Kind: g.Kind, Part: g.Part, Names: g.Names, Text: g.Text, Aside: g.Aside, Intent: g.Intent, Rivals: g.Rivals,
		Negated: g.Negated, Doubtful: g.Doubtful, Instead: g.Instead, Lesson: lessonOf(g.Lesson),
	}
}

// inHand notes of an action whether the conversation has moved on from it. Asking after it is not moving on.
func (s *state) inHand(a *action.Action) act.Action {
	concerns := func(j job) bool { return j.Kind == standingJob || j.Kind == termsJob || j.Action == a.ID }
	return act.Action{Action: a, InHand: a.Request == s.Requests || s.Task != nil && slices.ContainsFunc(s.Task.Jobs, concerns)}
}

// choices lists what a correction may be about: each alias, latest first, and each other name that the request in hand was given.
func (s *state) choices() (choices []act.Choice) {
	for _, f := range slices.Backward(s.Facts) {
		if f.Kind == aliasFact {
			name := request.Name{Text: f.Key, Entities: f.Entities, Types: typesOf(slices.Concat(f.Entities, slices.Concat(f.Offered...)))}
			choices = append(choices, act.Choice{Name: name, At: -1, Offered: f.Offered, Evidence: f.Evidence})
		}
	}
	if s.Task == nil {
		return choices
	}
	for i, name := range s.Task.Request.Names {
		naming := s.Task.Namings[i]
		at := slices.IndexFunc(choices, func(c act.Choice) bool {
			return c.At < 0 && slices.Equal(c.Name.Entities, name.Entities) && (name.Carried || text.Fold(c.Name.Text) == text.Fold(name.Text))
		})
		switch {
		case !s.Task.uses(i):
		case at >= 0:
			if choices[at].At = i; !name.Carried {
				choices[at].Name = name
			}
			if len(naming.Offered) > 0 {
				choices[at].Offered = naming.Offered
			}
		case !name.Carried && !name.Unknown:
			choices = append(choices, act.Choice{Name: name, At: i, Offered: naming.Offered, Refused: naming.Rejected})
		}
	}
	return choices
}
