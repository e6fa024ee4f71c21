package wording

import (
	"grounder/internal/lists"
	"grounder/ontology"
)

// Guide says what can be asked.
type Guide struct{ Speaker }

// Guide returns the speaker for that job.
func (s Speaker) Guide() Guide { return Guide{s} }

// mostOffered is how many types, and how many intents, Abilities names.
const mostOffered = 8

// Abilities says what the service can do.
func (s Guide) Abilities() string {
	types := s.ontology.Types[:min(len(s.ontology.Types), mostOffered)]
	intents := s.ontology.Intents[:min(len(s.ontology.Intents), mostOffered)]
	var abilities []string
	if len(types) > 0 {
		abilities = append(abilities, s.Say(canAnswer, s.series(lists.Map(types, func(t *ontology.Type) string { return s.Terms().Types(t.Name) }))))
	}
	if len(intents) > 0 {
		abilities = append(abilities, s.Say(canHelp, s.listing(lists.Map(intents, s.Actions().Intent), len(s.ontology.Intents), ", ")))
	}
	return s.censor(words(abilities...))
}

// Examples returns questions about a named owner and the things of another type that it has.
func (s Guide) Examples(name, owner, owned string) []string {
	return []string{
		s.Say(exampleCount, name, s.Terms().Types(owned)),
		s.Say(exampleList, name, s.Terms().Types(owned)),
		s.Say(exampleTop, s.Terms().Type(owner), s.Terms().Types(owned)),
	}
}

// ExampleCount returns a question about a whole type.
func (s Guide) ExampleCount(typ string) string { return s.Say(exampleAll, s.Terms().Types(typ)) }
