package parse

import (
	"reflect"
	"slices"

	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// earlierPart is a part that a later one may build on.
type earlierPart struct {
	Part
	// index is its place among its request's parts.
	index int
	// mention finds one of its names, in this request or carried from the last.
	mention func(index int) *mention
	// pointer is the word that stands for its answer inside a new question ("their", "those orders"), or -1.
	pointer int
}

// earlierParts returns the questions of this request so far, else those of the last one.
func (r *reading) earlierParts() []*earlierPart {
	own := r.questionsAmong(r.request.Parts[:r.sentenceStart], func(index int) *mention { return r.mentions[index] })
	if len(own) > 0 || r.input.Previous == nil {
		return own
	}
	return r.questionsAmong(r.input.Previous.Parts, func(index int) *mention { return r.carry(r.input.Previous.Names[index]) })
}

func (r *reading) questionsAmong(parts []Part, find func(int) *mention) []*earlierPart {
	var earlier []*earlierPart
	for i, part := range parts {
		if part.Question != nil && len(part.Question.Nodes) > 0 && r.schema.knows(part.Question) {
			earlier = append(earlier, &earlierPart{Part: part, index: i, mention: find, pointer: -1})
		}
	}
	return earlier
}

// partsToBuildOn returns the earlier parts that a clause completes itself from, or a single nil.
func (r *reading) partsToBuildOn(tokens line) []*earlierPart {
	parts := r.earlierParts()
	continued := r.continuedParts(tokens, parts)
	r.anchorPeriods(tokens, lastPeriod(parts), len(continued) > 0)
	if len(continued) == 0 {
		return []*earlierPart{nil}
	}
	return continued
}

func (r *reading) continuedParts(tokens line, parts []*earlierPart) []*earlierPart {
	if len(parts) == 0 || tokens.hasKind(intentWord) {
		return nil
	}
	last := parts[len(parts)-1]
	for _, follows := range []func(line, *earlierPart) *earlierPart{r.widened, r.renumbered, r.retyped, r.doerOf} {
		// "A and B" is a part for each. A rule spends the words that it applies, so only the last part gets the real ones.
		var followed []*earlierPart
		for _, part := range parts[:len(parts)-1] {
			if part.Question.Type == last.Question.Type {
				followed = append(followed, follows(copyLine(tokens), part))
			}
		}
		if part := follows(tokens, last); part != nil {
			return append(keep(followed, func(p *earlierPart) bool { return p != nil }), part)
		}
	}
	// In "no, I meant open orders" the noun only says again what was asked about.
	if nouns := keep(tokens, ofKind(typeWord)); tokens.get(0).arg == corrects && !tokens.any((*token).asks) && len(nouns) == 1 &&
		nouns[0].sensesOf(typeWord)[0].name == last.Question.Type {
		spend(nouns[0])
	}
	// "Which one has the most X?" chooses among what was just listed.
	if one := tokens.get(tokens.first(ofCue(cue.Which)).at + 1); one.is(cue.Thing) && one.arg == "" && one.at == 1 &&
		tokens.hasKind(typeWord) && !slices.Contains(r.typesIn(tokens), last.Question.Type) && !tokens.hasCue(cue.AmongThose) {
		one.cue = cue.AmongThose
	}
	if pointed := r.pointedParts(tokens, parts); len(pointed) > 0 {
		return pointed
	}
	return r.elidedParts(tokens, parts)
}

// doerOf reads "who ordered it?" and 어느 고객 주문이야? after a question on orders,
// where the type's word stands for the ones just spoken of.
func (r *reading) doerOf(tokens line, last *earlierPart) *earlierPart {
	q := last.Question
	if q.Type == "" || r.schema.Type(q.Type).Named() || !tokens.hasCue(cue.Who, cue.Which, cue.Relative) {
		return nil
	}
	noun := tokens.first(func(t *token) bool {
		return t.kind == typeWord && t.sensesOf(typeWord)[0].name == q.Type && !t.has(cue.Plural) && !tokens.get(t.at-1).is(cue.Which)
	})
	plain := func(t *token) bool {
		return frames(t) || t.isA(typeWord, relationWord) || t.is(cue.Who, cue.Which, cue.Relative, cue.They, cue.That, cue.Thing, cue.Have)
	}
	one := len(q.Nodes[0].Names) > 0 || q.Rank != nil && q.Rank.Top > 0
	meant := one || len(last.Names) == 0 && (tokens.hasCue(cue.They, cue.That) || noun.has(cue.Verbal) && !noun.has(cue.Adnominal))
	if noun.kind == noWord || !meant || len(keep(tokens, plain)) < len(tokens) {
		return nil
	}
	// With no noun to open, "whose" asks who.
	if whose := tokens.first(ofCue(cue.Relative)); whose.kind != noWord {
		whose.cue, whose.arg = cue.Who, string(ontology.Person+" "+ontology.Organization)
	}
	last.pointer = noun.at
	return last
}

// pointedParts returns the parts whose answer a word such as "those orders" or "their" points at.
func (r *reading) pointedParts(tokens line, parts []*earlierPart) []*earlierPart {
	pointer := tokens.first(ofCue(cue.That, cue.AmongThose, cue.They))
	if pointer.kind == noWord {
		return nil
	}
	typ := parts[len(parts)-1].Question.Type
	noun := tokens.seek(pointer, 1, (*token).modifier)
	if pointer.is(cue.AmongThose) {
		noun = tokens.first(func(t *token) bool {
			return slices.ContainsFunc(t.sensesOf(typeWord), func(s sense) bool { return s.name == typ })
		})
	}
	switch {
	case noun.kind == typeWord && !pointer.is(cue.They):
		typ, pointer = noun.sensesOf(typeWord)[0].name, noun
	case !tokens.hasKind(typeWord, relationWord, measureWord) || tokens.hasKind(nameWord) && !pointer.is(cue.AmongThose):
		return nil
	case pointer.is(cue.That) && !noun.is(cue.Thing), typ == "":
		return nil
	case !pointer.is(cue.AmongThose) && r.meansName(tokens, parts[len(parts)-1]):
		return nil
	}
	pointed := keep(parts, func(p *earlierPart) bool {
		root := p.Question.Nodes[0]
		return root.Type == typ && len(root.Names) == 0
	})
	// One ranked member has become the subject, if it is known at all.
	isSubject := func(m *mention) bool { return slices.Contains(m.Types, typ) }
	ranked := len(pointed) > 0 && pointed[0].Question.Rank != nil
	if ranked && !tokens.hasCue(cue.AmongThose) && slices.ContainsFunc(r.subjects(), isSubject) {
		return nil
	}
	for _, p := range pointed {
		p.pointer = pointer.at
	}
	return pointed
}

// meansName reports whether "they", after X's orders, is X. It is the orders
// if the new question is about something nearer to them.
func (r *reading) meansName(tokens line, last *earlierPart) bool {
	set := []string{last.Question.Type}
	if len(last.Names) == 0 {
		return false
	}
	if r.schema.Type(set[0]).Named() {
		return r.looksPastOwner(tokens, set[0], last.mention(last.Names[0]).Types)
	}
	for _, t := range keep(tokens, func(t *token) bool { return t.kind == relationWord && !t.light() }) {
		if types := r.schema.endTypes(t); len(intersect(types, last.mention(last.Names[0]).Types)) == 0 {
			return !slices.Contains(types, set[0])
		}
	}
	asked := r.typesIn(tokens)
	toSet, toName := r.schema.span(asked, set, Via{}), r.schema.span(asked, last.mention(last.Names[0]).Types, Via{})
	return toSet == 0 || toSet >= toName || slices.Contains(asked, set[0])
}

// looksPastOwner reports whether "they", after "who manages X?", is asked about something that X has and its manager does not.
func (r *reading) looksPastOwner(tokens line, owner string, name []string) bool {
	asked := r.typesIn(tokens)
	toName, toOwner := r.schema.span(asked, name, Via{}), r.schema.span(asked, []string{owner}, Via{})
	ofOwner := func(t *token) bool {
		return t.is(cue.They) && t.arg != "" || t.is(cue.Thing) || t.kind == relationWord && !t.light() && slices.Contains(r.schema.endTypes(t), owner)
	}
	return len(name) == 1 && r.schema.oneAtMost(owner, name[0]) && toName > 0 && toName < toOwner && !tokens.any(ofOwner)
}

// elidedParts returns the parts that a fragment such as "and last month?" changes one thing of.
func (r *reading) elidedParts(tokens line, parts []*earlierPart) []*earlierPart {
	pointing := tokens.hasCue(cue.They, cue.AmongThose)
	if tokens.hasKind(measureWord) && !r.remeasures(tokens, parts[len(parts)-1].Question) || tokens.hasKind(unknownWord) && !pointing || tokens.hasCue(cue.Who, cue.Mine) && !pointing {
		return nil
	}
	for _, t := range tokens {
		grouped := tokens.get(t.at+1).is(cue.Per) || tokens.get(t.at-1).is(cue.By, cue.Each)
		apposed := t.kind == typeWord && (tokens.get(t.at-1).kind == nameWord || tokens.get(t.at+1).kind == nameWord) && !t.has(cue.Plural) &&
			slices.Equal(tokens.first(ofKind(nameWord)).names[0].Types, []string{t.senses[0].name})
		if t.isA(typeWord, relationWord) && !t.light() && !t.is(cue.By) && !grouped && !apposed {
			return nil
		}
	}
	last := parts[len(parts)-1].Question
	parts = keep(parts, func(p *earlierPart) bool { return r.canChange(tokens, p) })
	if tokens.hasKind(nameWord) {
		return parts
	}
	if dated := keep(parts, func(p *earlierPart) bool {
		return slices.ContainsFunc(p.Question.Nodes, func(n Node) bool { return n.period() != nil })
	}); len(dated) > 0 && tokens.hasKind(periodWord) {
		return dated
	}
	if same := keep(parts, func(p *earlierPart) bool { return p.Question.Type == last.Type }); len(same) > 0 {
		return same
	}
	return parts
}

// remeasures reports whether a fragment only asks for a measure of the things that were just counted.
func (r *reading) remeasures(tokens line, last *Question) bool {
	said := keep(tokens, func(t *token) bool { return !frames(t) && !t.is(cue.HowMuch) })
	return len(said) == 1 && asksAgain(tokens) && slices.Equal(r.typesIn(said), []string{last.Type}) &&
		(last.onlyDated() || tokens[0].arg == corrects)
}

// asksAgain reports whether a fragment is worded as the last question over again: "and X?", "X는?".
func asksAgain(tokens line) bool {
	topic := tokens.any(func(t *token) bool { return t.has(cue.Topic) })
	return tokens.get(0).is(cue.And) || tokens.hasCue(cue.WhatAbout, cue.AmongThose) || topic && !tokens.hasCue(cue.Detail, cue.Have)
}

// canChange reports whether a fragment holds a change, and only changes, that fit an earlier part.
func (r *reading) canChange(tokens line, earlier *earlierPart) bool {
	nodes := earlier.Question.Nodes
	if len(nodes[0].Names) > 0 {
		// Of a question about one entity, only the entity can change.
		return tokens.hasKind(nameWord) && asksAgain(tokens) && !tokens.any((*token).ofGraph)
	}
	asked := func(typ string) bool {
		return slices.ContainsFunc(nodes, func(n Node) bool { return n.Type == typ && len(n.Names) == 0 })
	}
	pointing := tokens.hasCue(cue.They, cue.AmongThose)
	for _, t := range tokens {
		if !t.isA(conceptWord, valueWord, attributeWord) {
			continue
		}
		grouped := tokens.get(t.at+1).is(cue.Per) || tokens.get(t.at-1).is(cue.By, cue.Each)
		fits := slices.ContainsFunc(t.sensesOf(t.kind), func(s sense) bool {
			if s.kind == conceptWord {
				return asked(r.schema.Concept(s.name).Type)
			}
			return asked(s.option.Owner) || s.option.Edge
		})
		// "Incidents last week?" is a question of its own, as is one with its own name.
		noun := t.kind != attributeWord && (t.has(cue.Plural) || !isLatin(t.text) && tokens.hasCue(cue.Count, cue.Have))
		whole := (noun || tokens.hasKind(nameWord)) && !asksAgain(tokens)
		if !fits && !grouped && !tokens.hasCue(cue.AmongThose) || whole && !pointing {
			return false
		}
	}
	if tokens.hasKind(nameWord) {
		queried := len(tokens) == 2 && tokens[1].text == "?"
		return asksAgain(tokens) || queried || tokens.hasKind(periodWord) || tokens.hasCue(cue.Except, cue.Only)
	}
	return tokens.any(func(t *token) bool {
		return t.ofGraph() || t.isA(periodWord) || t.kind == numberWord && (t.number.Op != "" || t.number.Unit != "") ||
			t.is(cue.List, cue.Detail, cue.Count, cue.HowMuch, cue.Sum, cue.Total, cue.Average, cue.Many, cue.Few, cue.High, cue.Low,
				cue.Highest, cue.Lowest, cue.Most, cue.Least, cue.Latest, cue.Oldest, cue.Top, cue.Bottom, cue.Sort,
				cue.Calendar, cue.Calendarly, cue.All, cue.Declined) || t.is(cue.Which) && (pointing || tokens.hasCue(cue.Thing))
	})
}

// addPart adds a part, unless a follow-up has made the same question of two earlier ones.
func (r *reading) addPart(part Part) {
	same := func(other Part) bool { return reflect.DeepEqual(other, part) }
	if !slices.ContainsFunc(r.request.Parts[r.sentenceStart:], same) {
		r.request.Parts = append(r.request.Parts, part)
	}
}
