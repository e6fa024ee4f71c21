package wording

import (
	"maps"
	"slices"
	"strings"

	"grounder/ontology"
	"grounder/policy"
)

// Actions words intents, actions and hand-offs.
type Actions struct{ Speaker }

// Actions returns the speaker for that job.
func (s Speaker) Actions() Actions { return Actions{s} }

// Intent returns the word for an intent.
func (s Actions) Intent(intent *ontology.Intent) string {
	if len(intent.Terms[s.language]) > 0 || !s.korean() {
		return intent.Terms.Word(s.language, intent.Name)
	}
	// A Korean example says more to a Korean reader than an identifier does.
	for _, example := range intent.Examples {
		if strings.ContainsFunc(example, func(r rune) bool { return r >= '가' && r <= '힣' }) {
			return s.Say(quotation, example)
		}
	}
	return intent.Terms.Word(s.language, intent.Name)
}

// word returns the word for an action: its own, else that of an intent that leads to it.
func (s Actions) word(name string) string {
	if action := s.ontology.Action(name); action != nil && len(action.Terms[s.language]) > 0 {
		return action.Terms[s.language][0]
	}
	for _, intent := range s.ontology.Intents {
		if intent.Action == name && len(intent.Terms[s.language]) > 0 {
			return intent.Terms[s.language][0]
		}
	}
	return s.censor(ontology.Terms{}.Word(s.language, name))
}

// Field returns the word for a field of an action.
func (s Actions) Field(field ontology.Field) string {
	if field.Name == "reason" && len(field.Terms[s.language]) == 0 {
		return s.Say(reasonWord)
	}
	return field.Terms.Word(s.language, field.Name)
}

// Choice words one of a field's choices.
func (s Actions) Choice(choice ontology.ValueTerms) string {
	return choice.Terms.Word(s.language, choice.Value)
}

// Request names a request for an action on the given entities. English sets the action's word apart, as it may be a noun or a verb.
func (s Actions) Request(name string, entities []string) string {
	if len(entities) == 0 {
		return s.Say(bareRequest, s.word(name))
	}
	return s.Say(requestOn, s.word(name), s.series(entities))
}

// proposal words an action on the given entities, with its fields.
func (s Actions) proposal(name string, entities []string, fields map[string]string) string {
	proposal := s.word(name)
	if len(entities) > 0 {
		proposal = s.Say(actionOn, proposal, s.series(entities))
	}
	var declared []ontology.Field
	if action := s.ontology.Action(name); action != nil {
		declared = action.Fields
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		field := ontology.Field{Name: key}
		if at := slices.IndexFunc(declared, func(f ontology.Field) bool { return f.Name == key }); at >= 0 {
			field = declared[at]
		}
		value := s.Quote(fields[key])
		if len(field.Choices) > 0 {
			value = s.Values().choice(field.Choices, fields[key])
		}
		proposal = s.Say(withField, proposal, s.censor(s.Field(field)), value)
	}
	return proposal
}

// gateReason says why the gate decided as it did.
func (s Actions) gateReason(name string, tier policy.Tier, rule policy.GateRule) string {
	action := s.ontology.Action(name)
	switch {
	case rule == policy.GateTier:
		return s.Say(tierReasons[tier])
	case rule == policy.GateDenyWhen && action != nil && action.DenyWhen != nil:
		return s.Say(deniedByRule, action.DenyWhen.Source)
	case rule == policy.GateApproveWhen && action != nil && action.ApproveWhen != nil:
		return s.Say(approvalByRule, action.ApproveWhen.Source)
	}
	return s.Say(gateReasons[rule])
}
