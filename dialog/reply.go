package dialog

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/wording"
	"grounder/policy"
)

// hearing is what a reply did to a question. A turn keeps one for each question that was replied to, by its key.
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

// replier applies the user's answers to the questions that were open.
type replier struct {
	*report
	in         *input
	state      *state
	heard      map[string]hearing
	earlier    *earlierAnswers
	teacher    *teacher
	nameEditor *nameEditor
	chooser    *chooser
	gatekeeper *gatekeeper
}

// reply applies the answers to the open questions, and any change that came with them.
func (r *replier) reply(ctx context.Context) error {
	u, first := r.in.utterance, r.in.wasOpen[0]
	if k := r.state.Task; k != nil {
		k.Replies = newest(append(k.Replies, r.in.text), 3)
		k.setOptions(r.in.request)
		k.revise(u.Change)
		if early := u.Change.Bound; early != nil {
			k.EarlyBound = new(boundOf(*early))
		}
	}
	for _, answer := range u.Answers {
		q := r.in.wasOpen[answer.Question]
		heard, err := r.answerTo(ctx, q, answer)
		if err != nil {
			return err
		}
		r.heard[q.Key] = heard
	}
	switch {
	case !u.Change.IsZero() && r.heard[first.Key] <= noted:
		r.heard[first.Key] = narrowed
	case len(u.Answers) > 0:
	case first.Kind != ConfirmQuestion:
		r.heard[first.Key] = unheard
		r.say(wording.NotRead)
	default:
		if r.heard[first.Key] = unheard; !first.unsent() {
			r.say(wording.PlainYesOnly)
		}
	}
	return nil
}

func (r *replier) answerTo(ctx context.Context, q question, answer act.Answer) (hearing, error) {
	if q.Teaches {
		return r.teacher.answer(q, answer), nil
	}
	switch q.Kind {
	case ConfirmQuestion:
		return r.gatekeeper.answerConfirmation(ctx, q, answer)
	case EntityQuestion:
		return r.answerEntity(q, answer), nil
	case ThresholdQuestion:
		return r.answerThreshold(q, answer), nil
	case SlotQuestion:
		return r.state.Task.answerSlot(q, answer), nil
	}
	switch k := r.state.Task; {
	case answer.Says == act.Refuses && (q.Kind == ReadingQuestion || q.Kind == TermQuestion):
		return r.chooser.rejectReadings(q), nil
	case answer.Says == act.Refuses && q.Kind == IntentQuestion:
		k.Jobs[q.Job].Rivals, k.Jobs[q.Job].Done, r.outcome.unmatched = nil, true, true
		r.say(wording.TryAgain)
		r.utter(r.speaker().Guide().Abilities())
		return rejected, nil
	case answer.Says == act.Intends:
		k.intend(q, answer)
	case answer.Says != act.Chooses:
		return noted, nil
	case q.Kind != IntentQuestion:
		return r.chooser.choose(q, q.Options[answer.Option], answer.Words), nil
	}
	return settled, nil
}

func (r *replier) answerEntity(q question, answer act.Answer) hearing {
	k := r.state.Task
	switch answer.Says {
	case act.Chooses:
		return r.nameEditor.narrow(q, q.Options[answer.Option].Entities, true, answer.Words)
	case act.Means, act.Narrows:
		if answer.Says == act.Narrows || len(answer.Entities) == 1 {
			return r.nameEditor.narrow(q, answer.Entities, answer.Says == act.Means, answer.Words)
		}
		r.nameEditor.pick(q, answer.Entities, policy.RuleFact, answer.Words)
		return settled
	case act.Renames:
		r.nameEditor.substitute(q.Name, answer.Names[0])
		return rejected
	case act.Refuses:
		r.nameEditor.reopen(q.Name)
		k.Namings[q.Name] = naming{Rejected: true}
		return rejected
	case act.DoesNotKnow:
		r.state.noteUnknown(q, answer.Words)
	case act.TakesTooMany:
		r.say(wording.TooMany, wording.Number(act.MostTogether))
	case act.FitsNobody:
		r.say(wording.FitsNobody, r.speaker().Quote(answer.Words))
	case act.FitsAll:
		r.say(wording.FitsAll, r.speaker().Quote(answer.Words))
	default:
	}
	return noted
}

func (r *replier) answerThreshold(q question, answer act.Answer) hearing {
	switch answer.Says {
	case act.Chooses:
		answer.Bound.Op = string(q.Vague.Op)
		if earlier, given := r.earlier.bound(q.Vague.Key); given && q.Options[0].Earlier {
			answer.Bound.Op = string(earlier.Op)
		}
		answer.Bound.Value, _ = strconv.ParseFloat(q.Options[answer.Option].ID, 64) // askThreshold wrote the id from a number.
		fallthrough
	case act.Bounds:
		r.state.remember(boundFact(q.Vague.Key, boundOf(answer.Bound), answer.Words))
		if r.in.redefined && len(r.in.wasOpen) == 1 { // The word's key holds names from the ontology, and may no longer be the question's.
			r.state.Task.EarlyBound = new(boundOf(answer.Bound))
		}
		return settled
	case act.Objects:
		r.say(wording.GiveNumber)
	case act.Mismeasures:
		r.say(wording.NotABound, r.speaker().Quote(answer.Words))
	default:
	}
	return noted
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
