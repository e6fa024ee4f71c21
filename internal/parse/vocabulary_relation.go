package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/internal/text"
	"grounder/ontology"
)

// addRelation adds a relation's terms in every voice and tense. A term reads
// "From term To", except that "managed by" makes To the one who manages.
func (v vocabulary) addRelation(relation *ontology.Relation) {
	declared := forms(relation.Terms)
	base := sense{kind: relationWord, name: relation.Name}
	english := englishTerms(relation)
	for _, form := range english {
		s := base
		s.derived = len(relation.Terms["en"]) == 0
		s.atTo = !isPassive(form) && actsFromTo(english, form)
		v.addSense(form, s)
	}
	for _, form := range english {
		v.addVerb(form, base, actsFromTo(english, form))
	}
	if relation.From == relation.To {
		v.addRanks(relation, base)
	} else {
		for _, verb := range v.impliedVerbs(relation) {
			v.addDeed(verb, base, true)
		}
	}
	base.atTo = slices.ContainsFunc(english, isPassive)
	for _, form := range slices.DeleteFunc(declared, func(form string) bool { return !text.HasHangul(form) }) {
		v.addNoun(form, base)
		role := base
		role.role, role.derived = true, true
		for _, suffix := range cue.AgentSuffixes {
			v.addSense(cue.VerbalNoun(form)+suffix, role)
		}
	}
}

// addRanks adds the everyday nouns for the two ends of a relation whose own words show a hierarchy.
func (v vocabulary) addRanks(relation *ontology.Relation, s sense) {
	ranked := func(term string) bool { return cue.Seniority(keyOf(term)) != 0 }
	if !slices.ContainsFunc(append(forms(relation.Terms), spoken(relation.Name)), ranked) {
		return
	}
	ranks := cue.ThingRanks
	if v.schema.Type(relation.From).Kind == ontology.Person {
		ranks = cue.PeopleRanks
		for _, verb := range cue.Leading {
			v.addDeed(verb, s, seniorAtTo(relation))
		}
		for _, form := range cue.Serving {
			v.addSense(form, sense{kind: relationWord, name: s.name, derived: true, needsPeer: true, atTo: !seniorAtTo(relation)})
		}
	}
	s.role, s.derived = true, true
	for _, form := range ranks {
		v.addNoun(form, s)
	}
}

// impliedVerbs returns what the far end of a relation does, going by the noun for it: a supplier supplies.
func (v vocabulary) impliedVerbs(relation *ontology.Relation) []string {
	nouns := relation.Terms["en"]
	to := v.schema.Type(relation.To)
	rivals := keep(v.schema.Relations, func(r *ontology.Relation) bool { return r.From == relation.From && r.To == relation.To })
	var verbs []string
	if len(rivals) == 1 && len(nouns) == 0 && to.Kind != "" && !v.schema.trades(to.Name, cue.Buyer) {
		nouns = []string{keyOf(to.Terms.Word("en", spoken(to.Name)))}
		paid := slices.ContainsFunc(v.schema.numbers(relation.From), func(o Option) bool { return v.schema.measures(o, cue.Money) })
		if v.schema.isEvent(relation.From) && (paid || v.schema.hasLines(relation.From)) && v.schema.trades(to.Name, cue.Seller) {
			verbs = append(verbs, cue.Selling)
		}
	}
	for _, noun := range nouns {
		noun = keyOf(noun)
		verbs = append(verbs, keep(cue.Deeds(noun[strings.LastIndexByte(noun, ' ')+1:]), lang.Common)...)
	}
	return verbs
}

// addDeed adds a verb that was not declared, in both voices.
func (v vocabulary) addDeed(verb string, s sense, agentAtTo bool) {
	spellings := cue.Conjugate(verb)
	s.derived, s.atTo = true, agentAtTo
	for _, form := range slices.Concat(spellings.Present, spellings.Past) {
		v.addSense(form, s)
	}
	s.atTo = !agentAtTo
	for _, form := range spellings.Past {
		v.addSense(form+" by", s)
	}
}

// englishTerms are the declared terms, else the relation's name and edge type as words.
func englishTerms(relation *ontology.Relation) []string {
	var terms []string
	for _, form := range forms(relation.Terms) {
		if !text.HasHangul(form) {
			terms = append(terms, keyOf(form))
		}
	}
	if len(terms) == 0 {
		terms = slices.Compact([]string{spoken(relation.Name), spoken(relation.EdgeType)})
	}
	return slices.DeleteFunc(terms, func(term string) bool { return term == "" })
}

func isPassive(term string) bool { return strings.HasSuffix(term, " by") }

// actsFromTo reports whether one of the terms is the passive of this term's verb.
func actsFromTo(terms []string, term string) bool {
	verb, _, _ := strings.Cut(term, " ")
	past := cue.Conjugate(verb).Past
	return slices.ContainsFunc(terms, func(other string) bool {
		head, _, _ := strings.Cut(other, " ")
		return isPassive(other) && (head == verb || slices.Contains(past, head))
	})
}

// addVerb adds the inflections of a term whose first word is taken for a verb.
func (v vocabulary) addVerb(term string, base sense, agentAtTo bool) {
	head, rest, _ := strings.Cut(term, " ")
	if cue.IsPreposition(head) {
		return
	}
	base.derived = true
	active, passive := base, base
	active.atTo, passive.atTo = agentAtTo, !agentAtTo
	verb := cue.Conjugate(head)
	for _, form := range slices.Concat(verb.Present, verb.Past) {
		if rest != "" && rest != "by" {
			v.addSense(form+" "+rest, active)
		}
		if rest == "" || cue.IsPreposition(rest) {
			v.addSense(form, active)
		}
	}
	if rest != "" && !cue.IsPreposition(rest) {
		v.addNoun(term, active)
		return
	}
	if rest == "" || rest == "by" {
		for _, form := range verb.Past {
			v.addSense(form+" by", passive)
		}
	}
	active.role = true
	for _, form := range verb.Agents {
		v.addNoun(form, active)
	}
}

// seniorAtTo reports which end of a hierarchy is the upper one. It is To unless an English term says otherwise.
func seniorAtTo(relation *ontology.Relation) bool {
	for _, term := range append([]string{spoken(relation.Name)}, englishTerms(relation)...) {
		head, rest, _ := strings.Cut(term, " ")
		rank := cue.Seniority(head)
		// Only a term that reads "From term To" tells: a bare noun may name either end.
		if rank != 0 && (cue.IsPreposition(rest) || rest == "" && strings.HasSuffix(head, "s") && rank > 0) {
			return (rank > 0) == isPassive(term)
		}
	}
	return true
}
