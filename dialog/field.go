package dialog

import (
	"cmp"
	"slices"
	"strings"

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

// fillFields takes an action's details from the request's own words, or asks for the first required one that is missing.
func (t *turn) fillFields(i int) bool {
	j := &t.state.Task.Jobs[i]
	declared := t.actionOf(j)
	if declared == nil {
		return true
	}
	for _, field := range declared.Fields {
		if j.Fields[field.Name] == "" {
			j.setField(field.Name, statedField(declared, field, j))
		}
		if field.Required && j.Fields[field.Name] == "" {
			t.askField(i, field)
			return false
		}
	}
	return true
}

func statedField(declared *ontology.Action, field ontology.Field, j *job) string {
	if len(field.Choices) > 0 {
		return statedChoice(field, j.Text+" "+j.Aside)
	}
	// Loose words are taken for a reason, or for the only detail there is; an address must be asked for.
	free := kept(declared.Fields, func(f ontology.Field) bool { return len(f.Choices) == 0 })
	if field.Name == "reason" || len(free) == 1 && !field.Required {
		return cmp.Or(lang.Reason(j.Text), j.Aside)
	}
	return ""
}

// statedChoice returns the one choice that a sentence names and does not rule out.
func statedChoice(field ontology.Field, sentence string) string {
	sentence = strings.ToLower(sentence)
	named := kept(field.Choices, func(choice ontology.ValueTerms) bool {
		words := slices.Concat([]string{strings.ReplaceAll(choice.Value, "_", " ")}, choice.Terms[wording.Korean], choice.Terms[wording.English])
		return slices.ContainsFunc(words, func(word string) bool {
			word = strings.ToLower(word)
			return lang.Mentions(sentence, word) && !excludes(sentence, word)
		})
	})
	if len(named) != 1 {
		return ""
	}
	return named[0].Value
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
			option, _ := q.singledOut(words)
			words = cmp.Or(statedChoice(field, words), option.ID)
		}
	}
	if words == "" || lang.Insists(words) {
		return unheard
	}
	j.setField(q.Field, words)
	return settled
}
