package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lang/cue"
)

// subjects returns what a part with no name may be about, latest first: the
// names of this request's last part that has any, else the conversation's subjects.
func (r *reading) subjects() []*mention {
	for _, part := range slices.Backward(r.request.Parts[:r.sentenceStart]) {
		var names []*mention
		for _, index := range part.Names {
			names = append(names, r.mentions[index])
		}
		if len(names) > 0 || part.Everything {
			return names
		}
	}
	var subjects []*mention
	for _, subject := range r.input.Subjects {
		subjects = append(subjects, r.carry(Name{Text: subject.Text, Entities: []string{subject.ID}}))
	}
	return subjects
}

// carry returns the one mention for a name of an earlier turn.
func (r *reading) carry(name Name) *mention {
	key := name.Text
	if len(name.Entities) > 0 {
		key, name.Types, name.Clues, name.Unknown = "", nil, nil, false
	}
	for _, id := range name.Entities {
		typ, _ := graphdb.SplitID(id)
		name.Types = appendNew(name.Types, typ)
		key += "\x00" + id
	}
	if r.carried[key] == nil {
		name.Carried = true
		name.Types, name.Clues, name.Entities = slices.Clone(name.Types), slices.Clone(name.Clues), slices.Clone(name.Entities)
		r.carried[key] = &mention{name, -1}
	}
	return r.carried[key]
}

// adopt adds a subject to the clause, at a pronoun if there is one.
func (c *clause) adopt(subject *mention, pronoun *token) {
	if pronoun == nil {
		pronoun = &token{at: -1}
	}
	pronoun.used, pronoun.phrase = true, c.addName(pronoun, []*mention{subject})
	pronoun.phrase.Text = subject.Text
}

func (c *clause) hasName() bool { return slices.ContainsFunc(c.phrases, (*phrase).isName) }

// resolvePronouns gives "they" and "that customer" the subject that they point at.
func (c *clause) resolvePronouns() {
	c.each(ofCue(cue.That), func(t *token) {
		noun := c.toward(t, 1, anyPhrase)
		if noun == nil || !isNoun(noun) {
			t.used = true
			return
		}
		for _, subject := range c.subjects() {
			if len(intersect(subject.Types, noun.types)) > 0 {
				t.used, noun.names = true, []*mention{subject}
				return
			}
		}
	})
	c.each(ofCue(cue.They), func(t *token) {
		// In "products with their prices" the pronoun points at a word of its own clause.
		if t.has(cue.Possessive) && c.toward(t, -1, isNoun) != nil && c.get(t.at-1).is(cue.Have, cue.And, cue.By) {
			t.used = !c.get(t.at+1).isA(typeWord, relationWord)
			return
		}
		if t.used = c.toward(t, -1, (*phrase).isName) != nil; t.used {
			return
		}
		for _, subject := range c.subjects() {
			if len(c.phrases) == 0 || slices.ContainsFunc(c.phrases, func(p *phrase) bool { return c.joins(p, subject) }) {
				c.adopt(subject, t)
				return
			}
		}
		t.used = !t.has(cue.Possessive|cue.Plural) && (c.hasName() || !c.any((*token).ofGraph))
	})
}

// joins reports whether a subject can be a neighbour of a phrase, or is what an attribute is asked of.
func (c *clause) joins(p *phrase, subject *mention) bool {
	if len(intersect(p.types, subject.Types)) > 0 {
		return p.origin != spokenNoun || c.hasKind(relationWord) || len(p.head.sensesOf(relationWord)) > 0
	}
	return len(subject.Types) == 0 || c.schema.span(p.types, subject.Types, Via{}) > 0
}

// adoptFor gives a relation with nothing to start from a subject: 담당은 누구야?
func (c *clause) adoptFor(relation *token) {
	if c.hasCue(cue.All, cue.Count, cue.Most, cue.Least) {
		return
	}
	for _, subject := range c.subjects() {
		if c.schema.span(subject.Types, c.schema.endTypes(relation), Via{Relations: relationsOf(relation)}) > 0 {
			c.adopt(subject, nil)
			return
		}
	}
}

// carrySubject makes a part with no name of its own one about the subject, where that is sensible.
func (c *clause) carrySubject() {
	if c.hasName() || c.part.Everything || c.seed != nil || c.aboutUs() {
		return
	}
	for _, subject := range c.subjects() {
		own := keep(c.phrases, func(p *phrase) bool { return len(intersect(p.types, subject.Types)) > 0 })
		switch {
		case len(own) == 1 && own[0] == c.root && c.root.origin == implied && c.root.bare() && c.asksOnlyAttributes():
			c.root.names = []*mention{subject}
			return
		case len(own) > 0 && c.schema.Type(own[0].types[0]).Named():
			return // The part is about the subject's type at large.
		case len(own) == 0 && c.concerns(subject):
			c.adopt(subject, nil)
			return
		}
	}
}

// aboutUs reports whether "our" or 우리 회사 stands where the subject would. An earlier
// name of the same utterance may well be who "we" are.
func (c *clause) aboutUs() bool {
	return c.sentenceStart == 0 && lang.SpeaksOfUs(c.normal.Text) && !c.schema.Type(c.root.types[0]).Named()
}

func (c *clause) asksOnlyAttributes() bool {
	return c.root.head.kind == attributeWord && c.question.Rank == nil && c.question.Group == nil && len(c.phrases) == 1
}

// concerns reports whether the root is something that a subject has: its orders, or its one manager.
func (c *clause) concerns(subject *mention) bool {
	if len(subject.Types) == 0 {
		return true
	}
	root := c.root.types[0]
	chooses := c.schema.Type(root).Named() && len(c.phrases) > 1 && (c.rankBy != nil || slices.ContainsFunc(c.phrases, c.subordinate))
	if chooses {
		return false
	}
	justOne := len(c.phrases) == 1 && c.root.bare() && !c.root.head.has(cue.Plural) &&
		!c.hasCue(cue.Count, cue.List) && c.question.Group == nil && c.question.Rank == nil
	return slices.ContainsFunc(subject.Types, func(typ string) bool {
		if c.schema.oneAtMost(root, typ) {
			return justOne
		}
		shared := func(p path) bool { return len(p.steps) < longestPath && c.schema.joined(p) }
		return c.schema.outgoing(root, typ) || slices.ContainsFunc(c.schema.paths(root, typ, Via{}), shared)
	})
}
