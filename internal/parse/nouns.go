package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// readNouns makes a phrase of each type's word, and of each noun for one end of a relation.
func (c *clause) readNouns() {
	c.each(ofKind(typeWord), func(t *token) {
		var types []string
		for _, s := range t.sensesOf(typeWord) {
			types = append(types, s.name)
		}
		t.used = true
		if t.phrase == nil {
			t.phrase = c.repeated(t, types)
		}
		if t.phrase == nil {
			t.phrase = c.add(t, spokenNoun, types...)
		}
	})
	c.each(ofKind(relationWord), c.readRole)
}

// readRole makes a phrase of a relation's word that stands for one of its ends.
func (c *clause) readRole(t *token) {
	s := t.sensesOf(relationWord)[0]
	from, to := ends(c.schema.Relation(s.name), false)
	switch next := c.get(t.at + 1); {
	case c.namesHolder(t):
	case s.role, c.isLoop(s) && (c.get(t.at-1).has(cue.Possessive) || c.isCounted(t)):
		if from == to && t.marks == 0 && next.phrase.mayBe(to) {
			t.phrase = next.phrase // "parent category"
			return
		}
		if s.atTo || !isLatin(t.text) && c.schema.Type(to).Kind != "" && c.schema.Type(from).Kind != ontology.Person {
			from = to
		}
		t.phrase = c.add(t, spokenNoun, from)
	case c.linksChain(t):
		t.phrase = c.add(t, spokenNoun, to)
	}
}

// namesHolder reports whether a role is followed by who holds it, and so needs no phrase of its own: "whose boss is X".
func (c *clause) namesHolder(t *token) bool {
	next := c.get(t.at + 1)
	if c.headLast {
		return t.has(cue.Subject) && next.kind == nameWord && next.has(cue.Adnominal)
	}
	return c.get(t.at-1).is(cue.Relative) && next.is(cue.Be) && c.get(t.at+2).kind == nameWord
}

// isCounted reports whether a relation's word is the noun of "2 reports" or "the most reports".
func (c *clause) isCounted(t *token) bool {
	previous := c.get(t.at - 1)
	return isLatin(t.text) && cue.Singular(t.text) != t.text && !strings.Contains(t.text, " ") &&
		(previous.kind == numberWord || previous.is(cue.Count, cue.Most, cue.Least, cue.Many, cue.Few, cue.None))
}

// linksChain reports whether a relation's word is the noun that another leads to or from: "who reports to X's sponsor".
func (c *clause) linksChain(t *token) bool {
	other := func(o *token) bool { return o != t && o.kind == relationWord && !o.is(cue.Preposition, cue.By) }
	previous, next := c.get(t.at-1), c.get(t.at+1)
	if c.headLast {
		return !t.has(cue.Verbal) && next.kind != typeWord && (other(next) || t.has(cue.Possessive|cue.Subject|cue.Recipient) && c.line[t.at:].any(other))
	}
	doer := len(cue.Deeds(cue.Singular(t.text))) > 0
	if doer && previous.is(cue.Relative) && next.is(cue.Be, cue.Have) {
		return true // "whose sponsor is in Rome"
	}
	noun := doer && (strings.EqualFold(next.text, "of") || other(c.seek(t, 1, ofCue(cue.Be))))
	return c.any(other) && (noun || previous.has(cue.Possessive) && previous.kind != cueWord && next.kind != typeWord)
}

// repeated returns the phrase that a type's word only repeats: "주문 중 미처리 주문", "orders ordered last week".
func (c *clause) repeated(t *token, types []string) *phrase {
	verb := t.has(cue.Verbal)
	last := c.seek(t, -1, func(t *token) bool {
		return t.kind != typeWord || verb && !slices.Equal(t.phrase.types, types)
	})
	if last.phrase == nil || !slices.Equal(last.phrase.types, types) {
		return nil
	}
	if next := c.get(t.at + 1); next.kind == nameWord && !t.has(cue.Plural) && len(intersect(next.names[0].Types, types)) > 0 {
		return nil
	}
	loops := func(t *token) bool { return slices.ContainsFunc(t.sensesOf(relationWord), c.isLoop) }
	if c.any(loops) || last.has(cue.Verbal) && last.has(cue.Connective) || c.between(last.at, t.at).hasCue(cue.And, cue.Or, cue.None, cue.Per) {
		return nil
	}
	return last.phrase
}

// isLoop reports whether a relation's word is for one from a type to itself.
func (r *reading) isLoop(s sense) bool {
	relation := r.schema.Relation(s.name)
	return relation.From == relation.To
}

// readNames makes a phrase of each name, joined with a type's word that stands beside it.
func (c *clause) readNames() {
	c.each(ofKind(nameWord), func(t *token) {
		t.used = true
		c.requireMaker(t)
		t.phrase = c.addName(t, t.names)
		for _, step := range []int{-1, 1} {
			if noun := c.get(t.at + step); c.apposed(t, noun) {
				c.merge(t.phrase, noun.phrase)
			}
		}
		c.takeOverInherited(t.phrase)
	})
	for _, m := range c.unplaced {
		c.addName(&token{at: -1, text: m.Text}, []*mention{m})
	}
}

// requireMaker makes an unknown name of one that follows a relation's "by" but matches only
// things that make nothing: "albums by X" are not those with a track called X.
func (c *clause) requireMaker(name *token) {
	by := c.get(name.at - 1)
	if by.kind != relationWord || !by.is(cue.By) || c.get(by.at-1).kind != typeWord || len(c.input.Given) > 0 {
		return
	}
	var makers []string
	for _, relation := range relationsOf(by) {
		makers = appendNew(makers, c.schema.Relation(relation).To)
	}
	acts := func(typ string) bool {
		return slices.Contains(makers, typ) || c.schema.Type(typ).Kind != "" || !c.schema.Type(typ).Named()
	}
	for _, m := range name.names {
		if len(m.Types) > 0 && len(m.Entities) == 0 && !slices.ContainsFunc(m.Types, acts) {
			m.Types, m.Unknown = slices.Clone(makers), true
		}
	}
}

func (c *clause) addName(head *token, names []*mention) *phrase {
	types := c.schema.typesWhere(func(typ *ontology.Type) bool {
		return !slices.ContainsFunc(names, func(m *mention) bool {
			if len(m.Types) == 0 {
				return m.Unknown && !typ.Named() && !strings.ContainsAny(m.Text, "0123456789")
			}
			return !slices.Contains(m.Types, typ.Name)
		})
	})
	p := c.add(head, spokenName, types...)
	p.names = slices.Clone(names)
	return p
}

// apposed reports whether a noun only says what the name beside it is, as in "the album X".
func (c *clause) apposed(name, noun *token) bool {
	if noun.phrase == nil || !isNoun(noun.phrase) || noun.phrase.inherited || len(intersect(name.phrase.types, noun.phrase.types)) == 0 {
		return false
	}
	if noun.at < name.at {
		// A plural may instead be the head of a clause: "the albums X made".
		listed := len(name.phrase.types) == 1 && (c.headLast || !c.get(name.at+1).ofGraph())
		return noun.marks&^(cue.Plural|cue.Adnominal) == 0 && (!noun.has(cue.Plural) || listed)
	}
	if name.has(cue.Possessive|cue.Subject|cue.Object|cue.Topic|cue.Recipient|cue.Locative) || noun.has(cue.Verbal) ||
		slices.ContainsFunc(noun.sensesOf(relationWord), c.isLoop) {
		return false
	}
	if len(name.phrase.types) == 1 {
		return true
	}
	// With other readings, "X albums" and "X 앨범 몇 개" are X's albums; "the X album's tracks" is not.
	more := c.line[noun.at+1:].any((*token).ofGraph) || c.line[:name.at].any((*token).ofGraph)
	return !noun.has(cue.Plural) && (more || !c.headLast && !c.hasCue(cue.Count))
}
