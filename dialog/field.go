package dialog

import (
	"maps"
	"slices"

	"grounder/internal/wording"
	"grounder/ontology"
)

func (sf *slotFiller) askField(i int, field ontology.Field) {
	speaker := sf.speaker()
	q := question{
		Question: Question{Kind: SlotQuestion, About: field.Name, Text: speaker.Say(wording.FieldSlot, speaker.Actions().Field(field))},
		Key:      "field:" + field.Name, Job: i, Field: field.Name,
	}
	if j := &sf.state.Task.Jobs[i]; len(j.Arguments) > 0 {
		q.Text = speaker.Say(wording.FieldSlotFor, speaker.Actions().Field(field), speaker.Entities().Names(slices.Sorted(maps.Values(j.Arguments))))
	}
	for _, choice := range fewest(field.Choices) {
		q.Options = append(q.Options, Option{ID: choice.Value, Label: speaker.Actions().Choice(choice)})
	}
	sf.asker.ask(q, new(true))
}

// fillFields takes an action's details from the request's own words, or asks for the first required one that is missing.
func (sf *slotFiller) fillFields(i int) bool {
	k := sf.state.Task
	j := &k.Jobs[i]
	declared := sf.intents.ActionOf(j.Intent)
	if declared == nil {
		return true
	}
	details := sf.listener.Details(k.Request, j.goal(), k.subjectOf(j))
	j.Qualified = details.Qualified
	for _, field := range declared.Fields {
		if _, settled := j.Fields[field.Name]; !settled {
			j.setField(field.Name, details.Fields[field.Name])
		}
		if field.Required && j.Fields[field.Name] == "" {
			sf.askField(i, field)
			return false
		}
	}
	return true
}

// setField settles a field. An empty value keeps the request's own words from filling it again.
func (j *job) setField(name, value string) {
	if j.Fields == nil {
		j.Fields = map[string]string{}
	}
	j.Fields[name] = value
}

// givenFields returns a copy of the fields that have a value, or nil.
func (j *job) givenFields() map[string]string {
	fields := maps.Clone(j.Fields)
	if maps.DeleteFunc(fields, func(_, value string) bool { return value == "" }); len(fields) == 0 {
		return nil
	}
	return fields
}
