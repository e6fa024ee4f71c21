package wording

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/query"
)

// Vague quotes a vague word.
func (s Speaker) Vague(word string) string {
	for _, stem := range vagueStems {
		if strings.HasPrefix(word, stem[0]) {
			word = stem[1]
		}
	}
	return s.Quote(word)
}

// Telling is Label for one of several namesakes. A code or a bare yes or no says
// nothing by itself, so it comes last and with its attribute's word.
func (s Speaker) Telling(name string, details []Detail) string {
	var plain []Detail
	var named []string
	for _, d := range details {
		owner := s.ontology.Type(d.Type)
		_, isFlag := lang.Flag(d.Value)
		switch {
		case d.Property != "" && isFlag && s.value(d.Type, d.Property, d.Value) == d.Value:
			named = append(named, s.Attribute(d.Type, d.Property)+": "+d.Value)
		case owner != nil && slices.Contains(owner.Codes, d.Property):
			named = append(named, s.fullDetail(d))
		default:
			plain = append(plain, d)
		}
	}
	return joined(", ", append([]string{s.Label(name, plain)}, named...))
}

// Typical says what the data looks like under a suggested threshold.
func (s Speaker) Typical(population query.Set, typical string, total, passing int) string {
	return s.Say(dataLooks, typical, s.Members(population), s.counted(float64(total), population.Type), s.counted(float64(passing), population.Type))
}

// Examples returns questions about a named owner and the things of another type that it has.
func (s Speaker) Examples(name, owner, owned string) []string {
	return []string{
		s.Say(exampleCount, name, s.Types(owned)),
		s.Say(exampleList, name, s.Types(owned)),
		s.Say(exampleTop, s.Type(owner), s.Types(owned)),
	}
}

// ExampleCount returns a question about a whole type.
func (s Speaker) ExampleCount(typ string) string { return s.Say(exampleAll, s.Types(typ)) }
