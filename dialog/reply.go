package dialog

import (
	"context"
	"slices"
	"strings"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/policy"
)

// hearing is what a reply did to a question.
type hearing int

const (
	// unheard had nothing to do with the question.
	unheard hearing = iota
	// noted was about the question, and left it as open as before.
	noted
	narrowed
	settled
	// rejected closed the question by taking none of what was offered.
	rejected
)

// reply applies the answers to the open questions, and any change that came with them.
func (t *turn) reply(ctx context.Context) error {
	u, first := t.utterance, t.wasOpen[0]
	if k := t.state.Task; k != nil {
		k.Replies = newest(append(k.Replies, t.text), 3)
		k.setOptions(t.request)
		k.revise(u.Change)
		if early := u.Change.Bound; early != nil {
			k.EarlyBound = new(boundOf(*early))
		}
	}
	for _, answer := range u.Answers {
		q := t.wasOpen[answer.Question]
		heard, err := t.answerTo(ctx, q, answer)
		if err != nil {
			return err
		}
		t.heard[q.Key] = heard
	}
	switch {
	case !u.Change.IsZero() && t.heard[first.Key] <= noted:
		t.heard[first.Key] = narrowed
	case len(u.Answers) > 0:
	case first.Kind != ConfirmQuestion:
		t.heard[first.Key] = unheard
		t.say(wording.NotRead)
	default:
		if t.heard[first.Key] = unheard; !first.unsent() {
			t.say(wording.PlainYesOnly)
		}
	}
	return nil
}

func (t *turn) answerTo(ctx context.Context, q question, answer act.Answer) (hearing, error) {
	if q.Teaches {
		return teaching{t}.answer(q, answer), nil
	}
	switch q.Kind {
	case ConfirmQuestion:
		return t.answerConfirmation(ctx, q, answer)
	case EntityQuestion:
		return t.answerEntity(q, answer), nil
	case ThresholdQuestion:
		return t.answerThreshold(q, answer), nil
	case SlotQuestion:
		return t.state.Task.answerSlot(q, answer), nil
	}
	switch k := t.state.Task; {
	case answer.Says == act.Refuses && (q.Kind == ReadingQuestion || q.Kind == TermQuestion):
		return t.rejectReadings(q), nil
	case answer.Says == act.Refuses && q.Kind == IntentQuestion:
		k.Jobs[q.Job].Rivals, k.Jobs[q.Job].Done, t.outcome.unmatched = nil, true, true
		t.say(wording.TryAgain)
		t.utter(t.speaker().Abilities())
		return rejected, nil
	case answer.Says == act.Intends:
		k.intend(q, answer)
	case answer.Says != act.Chooses:
		return noted, nil
	case q.Kind != IntentQuestion:
		return t.choose(q, q.Options[answer.Option], answer.Words), nil
	}
	return settled, nil
}

// choose takes an option of a question about a relation, a reading or a word.
func (t *turn) choose(q question, option Option, evidence string) hearing {
	q.Default = option.ID
	t.state.Task.Settled = &q
	switch q.Kind {
	case ReadingQuestion:
		return t.chooseReading(q, option, evidence)
	case TermQuestion:
		return t.chooseTerm(q, option, evidence)
	default:
		return t.chooseRelation(q, option, evidence)
	}
}

func (t *turn) answerEntity(q question, answer act.Answer) hearing {
	k := t.state.Task
	switch answer.Says {
	case act.Chooses:
		return t.narrow(q, q.Options[answer.Option].Entities, true, answer.Words)
	case act.Means, act.Narrows:
		if answer.Says == act.Narrows || len(answer.Entities) == 1 {
			return t.narrow(q, answer.Entities, answer.Says == act.Means, answer.Words)
		}
		t.pick(q, answer.Entities, policy.RuleFact, answer.Words)
		return settled
	case act.Renames:
		t.substitute(q.Name, answer.Names[0])
		return rejected
	case act.Refuses:
		t.reopen(q.Name)
		k.Namings[q.Name] = naming{Rejected: true}
		return rejected
	case act.DoesNotKnow:
		t.state.noteUnknown(q, answer.Words)
	case act.TakesTooMany:
		t.say(wording.TooMany, wording.Number(act.MostTogether))
	case act.FitsNobody:
		t.say(wording.FitsNobody, t.speaker().Quote(answer.Words))
	case act.FitsAll:
		t.say(wording.FitsAll, t.speaker().Quote(answer.Words))
	default:
	}
	return noted
}

// narrow keeps some of a name's contenders. One that is left for sure is picked.
func (t *turn) narrow(q question, left []string, sure bool, evidence string) hearing {
	if len(left) == 1 && sure {
		t.pick(q, left, policy.RuleEvidence, evidence)
		return settled
	}
	naming := &t.state.Task.Namings[q.Name]
	naming.Among, naming.Evidence = left, append(naming.Evidence, evidence)
	return narrowed
}

// pick settles a name, and reopens whatever was answered or given up without it.
func (t *turn) pick(q question, ids []string, rule policy.Rule, evidence string) {
	t.reopen(q.Name)
	was := t.state.Task.Namings[q.Name]
	chosen := naming{Chosen: ids, Rule: rule, Labels: map[string]string{}, Evidence: append(was.Evidence, evidence), Offered: was.Offered}
	if len(q.Options) > 0 {
		chosen.Offered = lists.Map(q.Options, func(o Option) []string { return o.Entities })
	}
	for _, option := range q.Options {
		if len(option.Entities) == 1 && q.Inquiry.Listed && slices.Contains(ids, option.Entities[0]) {
			chosen.Labels[option.Entities[0]] = option.Label
		}
	}
	t.state.Task.Namings[q.Name] = chosen
	t.picked = append(t.picked, q.Name)
}

// noteUnknown notes what the user does not know of a name, so that it is not asked again.
func (s *state) noteUnknown(q question, words string) {
	abouts := lists.AppendNew(nil, q.Inquiry.About)
	for _, option := range q.Inquiry.Options {
		for _, detail := range option.Details {
			abouts = lists.AppendNew(abouts, detail.About)
		}
	}
	name := s.Task.Request.Names[q.Name].Text
	for _, about := range lists.Keep(abouts, func(about string) bool { return about != "" }) {
		s.remember(fact{Fact: Fact{Kind: unknownFact, Key: name, Value: about, Label: strings.ReplaceAll(about, "_", " "), Evidence: words}})
	}
}

func (k *task) answerSlot(q question, answer act.Answer) hearing {
	j := &k.Jobs[q.Job]
	switch {
	case answer.Says == act.Fills:
		j.setField(q.Field, answer.Value)
	case answer.Says == act.Chooses && q.Field != "":
		j.setField(q.Field, q.Options[answer.Option].ID)
	case answer.Says == act.Chooses:
		k.fillFromOptions(j, q.Inquiry, q.Options[answer.Option].Entities)
	case answer.Says == act.Means:
		k.fillFromOptions(j, q.Inquiry, answer.Entities)
	case len(answer.Names) == 0:
		return noted
	default:
		// An earlier name that was not found has been told of, and would only be told of again.
		j.Names = lists.Keep(j.Names, func(i int) bool { return len(k.Request.Names[i].Entities) > 0 })
		for _, name := range answer.Names {
			k.addName(j, name)
		}
		if j.Doubtful = j.Doubtful || answer.Doubtful; answer.Says == act.Supplies {
			return narrowed
		}
		return noted
	}
	return settled
}

// intend puts the goals that a job turned out to have in its place. A model's reading is of the whole request.
func (k *task) intend(q question, answer act.Answer) {
	jobs := lists.Map(answer.Goals, jobOf)
	for i := range jobs {
		jobs[i].Checked = true
	}
	if k.setNames(answer.Names); q.NearMiss {
		k.Jobs = jobs
	} else {
		k.Jobs = slices.Replace(k.Jobs, q.Job, q.Job+1, jobs...)
	}
}

func (k *task) setNames(names []request.Name) {
	k.Request.Names, k.Namings = names, append(k.Namings, make([]naming, len(names)-len(k.Namings))...)
}

// setOptions lets a later turn of a request ask for another page, or for the plan alone.
func (k *task) setOptions(r Request) {
	if k.PlanOnly = r.PlanOnly; r.Page != (Page{}) {
		k.Page = r.Page
	}
}

func (q question) option(id string) (Option, bool) {
	if at := slices.IndexFunc(q.Options, func(o Option) bool { return o.ID == id }); at >= 0 {
		return q.Options[at], true
	}
	return Option{}, false
}
