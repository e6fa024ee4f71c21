package wording

import (
	"maps"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/policy"
)

// Intent returns the word for an intent.
func (s Speaker) Intent(intent *ontology.Intent) string {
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

// Action returns the word for an action: its own, else that of an intent that leads to it.
func (s Speaker) Action(name string) string {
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
func (s Speaker) Field(field ontology.Field) string {
	if field.Name == "reason" && len(field.Terms[s.language]) == 0 {
		return s.Say(reasonWord)
	}
	return field.Terms.Word(s.language, field.Name)
}

// Choice words one of a field's choices.
func (s Speaker) Choice(choice ontology.ValueTerms) string {
	return choice.Terms.Word(s.language, choice.Value)
}

// Request names a request for an action on the given entities. English sets the action's word apart, as it may be a noun or a verb.
func (s Speaker) Request(name string, entities []string) string {
	if len(entities) == 0 {
		return s.Say(bareRequest, s.Action(name))
	}
	return s.Say(requestOn, s.Action(name), s.series(entities))
}

// Proposal words an action on the given entities, with its fields.
func (s Speaker) Proposal(name string, entities []string, fields map[string]string) string {
	proposal := s.Action(name)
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
			value = s.choice(field.Choices, fields[key])
		}
		proposal = s.Say(withField, proposal, s.censor(s.Field(field)), value)
	}
	return proposal
}

// GateReason says why the gate decided as it did.
func (s Speaker) GateReason(name string, tier policy.Tier, rule policy.GateRule) string {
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

// mostOffered is how many types, and how many intents, Abilities names.
const mostOffered = 8

// Abilities says what the service can do.
func (s Speaker) Abilities() string {
	types := s.ontology.Types[:min(len(s.ontology.Types), mostOffered)]
	intents := s.ontology.Intents[:min(len(s.ontology.Intents), mostOffered)]
	var abilities []string
	if len(types) > 0 {
		abilities = append(abilities, s.Say(canAnswer, s.series(lists.Map(types, func(t *ontology.Type) string { return s.Types(t.Name) }))))
	}
	if len(intents) > 0 {
		abilities = append(abilities, s.Say(canHelp, s.listing(lists.Map(intents, s.Intent), len(s.ontology.Intents), ", ")))
	}
	return s.censor(words(abilities...))
}
