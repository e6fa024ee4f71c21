package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readStandIns resolves "who", "where", "the ones" and 곳 to a phrase, or makes one to be sought.
func (c *clause) readStandIns() {
	c.each(ofCue(cue.Thing), c.readStandIn)
	c.each(ofCue(cue.Who), c.readStandIn)
	c.each(ofCue(cue.Which), c.readWhat)
}

// readWhat reads "what did X order?" as asking for the things that the orders hold, if there are such.
func (c *clause) readWhat(t *token) {
	verb := c.first(func(t *token) bool {
		subject := c.get(t.at - 1)
		return t.kind == typeWord && !t.has(cue.Plural) && !subject.has(cue.Possessive) && subject.phrase != nil && subject.phrase.isName()
	})
	if !c.get(t.at+1).is(cue.Be) || verb.phrase == nil || len(keep(c.phrases, isNoun)) != 1 {
		return
	}
	things := c.schema.typesWhere(func(typ *ontology.Type) bool {
		return typ.Kind == "" && typ.Named() && c.schema.span(verb.phrase.types, []string{typ.Name}, Via{}) == 1
	})
	if len(things) == 1 {
		t.cue, t.used, t.phrase = cue.Who, true, c.add(t, sought, things...)
	}
}

func (c *clause) readStandIn(t *token) {
	t.used = true
	kinds := strings.Fields(t.arg)
	// 어디 asks for an organization or for a place, but 어디에 있어 only for a place.
	located := t.has(cue.Locative) && !c.hasKind(relationWord) || c.asksWhereOfName()
	if t.is(cue.Who) && located && slices.Contains(kinds, string(ontology.Place)) {
		kinds = []string{string(ontology.Place)}
	}
	types := c.typesOfKinds(kinds)
	if agents := c.agentsOf(t, types); len(agents) > 0 {
		types = agents
	}
	fits := func(p *phrase) bool { return len(intersect(p.types, types)) > 0 }
	if t.phrase = c.antecedent(t, fits); t.phrase != nil || t.arg == "" {
		return
	}
	if slices.Equal(kinds, []string{string(ontology.Place)}) && c.askLocation(t) {
		return
	}
	// Where no person or organization is within reach, "who" asks for whatever the thing belongs to.
	if near := c.nearest(t, anyPhrase); near != nil && !fits(near) && c.schema.span(types, near.types, Via{}) == 0 {
		types = keep(c.typesOfKinds([]string{""}), func(typ string) bool {
			return slices.ContainsFunc(near.types, func(own string) bool { return c.schema.outgoing(own, typ) })
		})
	}
	if c.any(buys) && !c.hasKind(relationWord) || t.is(cue.Who) && c.any(c.asksRecipient) {
		// Of all who have a hand in a purchase, it is the buyer who makes it.
		narrow(&types, func(typ string) bool { return c.schema.trades(typ, cue.Buyer) && !c.namesOne(typ) })
	}
	acts := c.hasKind(relationWord) || c.hasCue(cue.Have) || c.any(func(t *token) bool { return t.has(cue.Verbal) })
	switch name := c.nearest(t, func(p *phrase) bool { return p.isName() && fits(p) }); {
	case name != nil && !acts && !slices.ContainsFunc(c.phrases, isNoun) && (t.is(cue.Who) || len(name.types) == 1):
		t.phrase = name
	case len(types) == 1 && c.countedRole(t):
		t.phrase = c.add(t, spokenNoun, types...)
	case len(types) > 0 && (len(c.phrases) > 0 || c.hasKind(relationWord) || c.hasCue(cue.They)):
		t.phrase = c.add(t, sought, types...)
	default:
		t.used = !c.any((*token).ofGraph)
	}
}

// agentsOf returns the types with no declared kind that the next words make a "who":
// "who supplies X?", "who is the artist of X?". It is nil if one of the known types will do.
func (c *clause) agentsOf(who *token, known []string) []string {
	if !who.is(cue.Who) || !strings.Contains(who.arg, string(ontology.Person)) {
		return nil
	}
	var types []string
	switch next, noun := c.get(who.at+1), c.get(who.at+2); {
	case c.headLast:
		if who.has(cue.Subject) {
			types = c.openEnds()
		}
	case next.kind == relationWord && !next.light():
		for _, s := range next.sensesOf(relationWord) {
			agent, _ := ends(c.schema.Relation(s.name), s.atTo)
			types = appendNew(types, agent)
		}
	case next.is(cue.Be) && next.arg == "" && noun.kind == typeWord && c.get(noun.at+1).is(cue.Preposition) && !c.hasCue(cue.By):
		types = noun.phrase.types
	default:
		types = c.openEnds()
	}
	if len(intersect(types, known)) > 0 {
		return nil
	}
	return keep(types, func(typ string) bool { return c.schema.Type(typ).Named() && c.schema.Type(typ).Kind == "" })
}

// openEnds returns the doers of a relation in a clause that holds only its word and what it is done to: "who is X supplied by?".
func (c *clause) openEnds() []string {
	verbs := keep(c.line, func(t *token) bool { return t.kind == relationWord && !t.light() })
	if len(verbs) != 1 || len(c.phrases) != 1 {
		return nil
	}
	verb, object := verbs[0], c.phrases[0]
	if !c.headLast && object.head.at < verb.at != isPassive(keyOf(verb.text)) {
		return nil
	}
	var types []string
	for _, name := range relationsOf(verb) {
		if relation := c.schema.Relation(name); object.mayBe(relation.From) != object.mayBe(relation.To) {
			_, doer := ends(relation, object.mayBe(relation.To))
			types = appendNew(types, doer)
		}
	}
	return types
}

// asksRecipient reports whether a token is the "to" of "who did X sell to?".
func (c *clause) asksRecipient(t *token) bool {
	next := c.beside(t, 1)
	return t.is(cue.Preposition) && t.arg == cue.Goal && (next.isA(noWord, periodWord) || next.is(cue.Stop)) && c.line[:t.at].hasKind(relationWord)
}

func buys(t *token) bool {
	return isEventVerb(t) || slices.Contains(cue.Spending, keyOf(t.text)) || slices.Contains(cue.Placing, keyOf(t.text))
}

func (c *clause) namesOne(typ string) bool {
	return slices.ContainsFunc(c.phrases, func(p *phrase) bool { return p.origin != sought && p.mayBe(typ) })
}

func (c *clause) asksWhereOfName() bool {
	return len(c.phrases) == 1 && c.phrases[0].isName() && !c.hasKind(relationWord) && !c.hasKind(typeWord) && c.hasCue(cue.Have)
}

// typesOfKinds returns the types of some kinds of name, or those with no declared kind if there are none.
func (c *clause) typesOfKinds(kinds []string) []string {
	types := c.schema.typesWhere(func(t *ontology.Type) bool { return len(kinds) == 0 || slices.Contains(kinds, string(t.Kind)) })
	if len(types) == 0 {
		return c.schema.typesWhere(func(t *ontology.Type) bool { return t.Kind == "" && t.Named() })
	}
	return types
}

// antecedent returns the phrase of the clause that a stand-in is another word for.
func (c *clause) antecedent(t *token, fits func(*phrase) bool) *phrase {
	previous, next := c.get(t.at-1), c.get(t.at+1)
	labels := t.is(cue.Thing) && t.arg != "" && previous.kind == nameWord && previous.marks == 0
	among := c.seek(c.first(ofCue(cue.Among)), -1, (*token).light)
	noun := func(p *phrase) bool { return p != nil && !p.isName() && fits(p) }
	switch {
	case next.kind == nameWord && t.marks == 0 && t.is(cue.Thing) && fits(next.phrase):
		return next.phrase
	case labels && len(previous.phrase.types) == 1 && fits(previous.phrase):
		return previous.phrase
	case previous.isA(valueWord, conceptWord) && noun(previous.phrase):
		return previous.phrase
	case noun(among.phrase):
		return among.phrase
	case t.is(cue.Thing) && t.arg == "":
		return c.toward(t, -1, isNoun)
	case t.is(cue.Who) && len(c.phrases) == 1 && c.phrases[0].head.kind == attributeWord && noun(c.phrases[0]) && !c.hasKind(relationWord):
		return c.phrases[0] // "who has the highest salary"
	case c.seed != nil && noun(c.seed) && !c.hasCue(cue.They, cue.That):
		return c.seed
	}
	return c.equated(t, noun)
}

// equated returns the noun that only a copula parts from a question word: "who are the customers", 고객은 누구.
func (c *clause) equated(t *token, fits func(*phrase) bool) *phrase {
	subject := c.seek(t, c.scope(), func(t *token) bool {
		verb := t.is(cue.Have) || t.kind == relationWord
		return t.phrase == nil && !verb || t.kind == nameWord || t.modifier() && !c.standsForOwner(t) || t.has(cue.Possessive)
	})
	linked := c.get(t.at+1).is(cue.Be) && c.get(t.at+1).arg != cue.Auxiliary || strings.HasSuffix(t.text, "'s")
	if c.headLast {
		linked = t.is(cue.Who) && !c.line[t.at:].any((*token).ofGraph)
	}
	if linked && fits(subject.phrase) {
		return subject.phrase
	}
	return nil
}

// standsForOwner reports whether a value is the only word for those who have it: "who is the director?".
func (c *clause) standsForOwner(t *token) bool {
	return t.kind == valueWord && t.phrase != nil && t.phrase.head == t && !c.get(t.at-1).is(cue.Preposition) && len(c.modified(t)) == 0
}

// askLocation reads "where is X" as a neighbour or an attribute of X itself.
// A place further off is not where X is, so the word is then left unused.
func (c *clause) askLocation(t *token) bool {
	if c.hasKind(relationWord) {
		return false
	}
	p := c.nearest(t, anyPhrase)
	if p == nil {
		t.used = false
		return true
	}
	places := c.schema.typesWhere(func(typ *ontology.Type) bool {
		return typ.Kind == ontology.Place && slices.ContainsFunc(p.types, func(own string) bool {
			return c.schema.distance(own, typ.Name, Via{}) == 1 && c.schema.outgoing(own, typ.Name)
		})
	})
	if len(places) == 1 {
		t.phrase = c.add(t, sought, places...)
		return true
	}
	for _, typ := range p.types {
		for _, attribute := range c.schema.Type(typ).Attributes {
			if c.schema.measures(Option{Owner: typ, Property: attribute.Property}, cue.Location) {
				c.question.Attributes = appendNew(c.question.Attributes, attribute.Property)
			}
		}
	}
	t.used = len(c.question.Attributes) > 0 || len(places) > 1 && p.isName()
	return true
}
