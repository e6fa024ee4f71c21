package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// refuseMissingHierarchy declines "reports to" and "works for" where they are no relation's words.
// Read as a mere "has", they would follow whatever relation the person does have.
func (c *clause) refuseMissingHierarchy() {
	if c.part.Question == nil {
		return
	}
	for _, verb := range keep(c.line, func(t *token) bool { return t.kind == cueWord && t.is(cue.Have) }) {
		preposition := c.seek(verb, 1, ofKind(unknownWord))
		if !preposition.is(cue.Preposition) {
			preposition = c.get(0) // "To whom does X report?"
		}
		words := strings.ToLower(verb.text + " " + preposition.text)
		if slices.Contains(cue.Beneath, verb.text) && c.ranksNobody(c.get(verb.at-1).phrase) {
			c.refuse(verb.text)
			c.part.NoRest = true
		}
		if slices.Contains(cue.Reporting, words) && c.onlyParties() || slices.Contains(cue.Serving, words) && c.servesPerson(preposition) {
			c.refuse(words)
			c.part.NoRest = true
		}
	}
}

// ranksNobody reports whether a person's type has no hierarchy, and no noun says what else is under them.
func (c *clause) ranksNobody(p *phrase) bool {
	if p == nil || len(p.types) != 1 || c.schema.Type(p.types[0]).Kind != ontology.Person || slices.ContainsFunc(c.phrases, isNoun) {
		return false
	}
	return !slices.ContainsFunc(c.schema.Relations, func(r *ontology.Relation) bool { return r.From == p.types[0] && r.To == r.From })
}

// onlyParties reports whether the clause speaks of nothing that could itself be reported.
func (c *clause) onlyParties() bool {
	return !slices.ContainsFunc(c.phrases, func(p *phrase) bool {
		return isNoun(p) && len(p.types) == 1 && c.schema.Type(p.types[0]).Kind == ""
	})
}

// servesPerson reports whether the one worked for is a person, and so no employer.
func (c *clause) servesPerson(preposition *token) bool {
	served := c.toward(preposition, 1, anyPhrase)
	if served == nil {
		served = c.root
	}
	other := func(typ string) bool { return c.schema.Type(typ).Kind != ontology.Person }
	return served != nil && len(served.types) > 0 && !slices.ContainsFunc(served.types, other) && c.onlyParties()
}
