package dialog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/wording"
	"grounder/ontology"
)

// actionOf returns the action that a job's intent leads to, or nil.
func (t *turn) actionOf(j *job) *ontology.Action {
	if declared := t.ontology.Intent(j.Intent); declared != nil && declared.Handling == ontology.HandleAction {
		return t.ontology.Action(declared.Action)
	}
	return nil
}

// reasonField is the field that a request's reason goes into.
const reasonField = "reason"

// fieldsOf returns the fields of the action that an intent leads to.
func (t *turn) fieldsOf(intent string) []ontology.Field {
	if declared := t.actionOf(&job{Intent: intent}); declared != nil {
		return declared.Fields
	}
	return nil
}

// fillFields takes an action's details from the request's own words, or asks for the first required one that is missing.
func (t *turn) fillFields(i int) bool {
	j := &t.state.Task.Jobs[i]
	declared := t.actionOf(j)
	if declared == nil {
		return true
	}
	for _, field := range declared.Fields {
		if j.Fields[field.Name] == "" {
			j.setField(field.Name, t.statedField(field, j))
		}
		if field.Required && j.Fields[field.Name] == "" {
			t.askField(i, field)
			return false
		}
	}
	return true
}

func (t *turn) statedField(field ontology.Field, j *job) string {
	if len(field.Choices) > 0 {
		// What is said beside an entity's own name comes first: "A by X and B by Y".
		sentence := j.Text + ", " + j.Aside
		own := kept(lang.Pieces(sentence), func(piece string) bool { return lang.Mentions(piece, t.subjectOf(j)) })
		return cmp.Or(t.statedChoice(j, field, strings.Join(own, ", ")), t.statedChoice(j, field, sentence))
	}
	sentence, marks := t.saidOf(t.state.Task, j)
	// Loose words are taken for the only detail there is; an address must be asked for.
	switch free := kept(t.fieldsOf(j.Intent), func(f ontology.Field) bool { return len(f.Choices) == 0 }); {
	case field.Name == reasonField:
		return lang.Reason(sentence, marks)
	case len(free) == 1 && !field.Required:
		return lang.Remark(sentence, marks)
	}
	return ""
}

// saidOf returns a job's clause with what was said besides. Names that are not the job's own
// are marked as terms are, so that what is said of them is not taken for its reason.
func (t *turn) saidOf(k *task, j *job) (string, lang.Marks) {
	sentence, names := j.Text+", "+j.Aside, k.Request.Names
	marks := t.marks(sentence, nil, j.Intent)
	for n, name := range names {
		if slices.Contains(j.Names, n) {
			marks.Names = append(marks.Names, placesOf(sentence, name)...)
		} else {
			marks.Terms = append(marks.Terms, placesOf(sentence, name)...)
		}
	}
	return sentence, marks
}

func placesOfChoice(sentence string, choice ontology.ValueTerms) []lang.Span {
	return append(placesOfTerms(sentence, choice.Terms), lang.Find(sentence, strings.ReplaceAll(choice.Value, "_", " "))...)
}

// statedChoice returns the one choice that a sentence plainly asks for. One that it denies or only mentions is not.
func (t *turn) statedChoice(j *job, field ontology.Field, sentence string) string {
	marks := t.marks(sentence, t.state.Task.Request.Names, j.Intent)
	marks.Known = append(marks.Known, placesOfTerms(sentence, field.Terms)...)
	stretches := lang.Choosing(sentence, marks)
	named := kept(field.Choices, func(choice ontology.ValueTerms) bool {
		return slices.ContainsFunc(placesOfChoice(sentence, choice), func(place lang.Span) bool {
			return slices.ContainsFunc(stretches, place.Overlaps) && !lang.Negated(sentence, place)
		})
	})
	if len(named) != 1 {
		return ""
	}
	return named[0].Value
}

// notRuledOut returns the choices that a sentence does not turn down.
func notRuledOut(field ontology.Field, sentence string) []ontology.ValueTerms {
	return kept(field.Choices, func(choice ontology.ValueTerms) bool {
		return !slices.ContainsFunc(placesOfChoice(sentence, choice), func(place lang.Span) bool {
			return lang.Negated(sentence, place) || lang.Excluded(sentence, place)
		})
	})
}

// changeField reads a reply to a confirmation as another choice for a field: "no, by X".
// The action is then withdrawn, and proposed anew. It reports whether that happened.
func (t *turn) changeField(q question, words string) bool {
	k := t.state.Task
	if k == nil {
		return false
	}
	at := slices.IndexFunc(k.Jobs, func(j job) bool { return j.Action == q.Action })
	if at < 0 {
		return false
	}
	j := &k.Jobs[at]
	for _, field := range t.fieldsOf(j.Intent) {
		was, wanted := j.Fields[field.Name], t.statedChoice(j, field, words)
		refused := was != "" && len(field.Choices) > 0 && !slices.ContainsFunc(notRuledOut(field, words), func(c ontology.ValueTerms) bool { return c.Value == was })
		if !refused && (wanted == "" || wanted == was) {
			continue
		}
		t.withdraw(action.NeedsConfirmation)
		*j = j.clone() // The withdrawn action keeps the fields that it had.
		delete(j.Fields, field.Name)
		j.setField(field.Name, wanted)
		j.Done, j.Action = false, ""
		for _, choice := range field.Choices { // The request's own words must not fill it again.
			j.Text, j.Aside = lang.Without(j.Text, placesOfChoice(j.Text, choice)), lang.Without(j.Aside, placesOfChoice(j.Aside, choice))
		}
		return true
	}
	return false
}

func (j *job) setField(name, value string) {
	if value == "" {
		return
	}
	if j.Fields == nil {
		j.Fields = map[string]string{}
	}
	j.Fields[name] = value
}

func (t *turn) askField(i int, field ontology.Field) {
	speaker := t.speaker()
	q := question{
		Question: Question{Kind: SlotQuestion, About: field.Name, Text: speaker.Say(wording.FieldSlot, speaker.Field(field))},
		Key:      "field:" + field.Name, Job: i, Field: field.Name,
	}
	if j := &t.state.Task.Jobs[i]; len(j.Arguments) > 0 {
		q.Text = speaker.Say(wording.FieldSlotFor, speaker.Field(field), speaker.Names(slices.Sorted(maps.Values(j.Arguments))))
	}
	for _, choice := range fewest(field.Choices) {
		q.Options = append(q.Options, Option{ID: choice.Value, Label: speaker.Choice(choice)})
	}
	t.ask(q, new(true))
}

func (t *turn) hearField(q question, words string) hearing {
	j := &t.state.Task.Jobs[q.Job]
	declared := t.actionOf(j)
	if declared == nil {
		return unheard
	}
	for _, field := range declared.Fields {
		if field.Name == q.Field && len(field.Choices) > 0 {
			words = t.repliedChoice(q, field, words)
		}
	}
	if words == "" || lang.Insists(words) {
		return unheard
	}
	j.setField(q.Field, words)
	return settled
}

// repliedChoice reads a reply as a choice: by its words, by ruling out the others, by approving it, or by one word of its label.
func (t *turn) repliedChoice(q question, field ontology.Field, words string) string {
	if stated := t.statedChoice(&t.state.Task.Jobs[q.Job], field, words); stated != "" {
		return stated
	}
	if left := notRuledOut(field, words); len(left) == 1 && len(field.Choices) > 1 {
		return left[0].Value
	}
	// The rest of the reply may only approve: "X would be great".
	for _, choice := range field.Choices {
		if places := placesOfChoice(words, choice); len(places) > 0 && lang.Assent(t.speaker().Say(wording.Yes)+" "+lang.Without(words, places)) == lang.Yes {
			return choice.Value
		}
	}
	if option, singled := q.singledOut(words); singled && len(strings.Fields(words)) == 1 && !lang.Wonders(words) {
		return option.ID
	}
	return ""
}
