package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang/cue"
)

// splitPhrasal parts a relation's verb from a preposition that does not lead to its far end: "shipped by month".
func (r *reading) splitPhrasal(tokens line) line {
	var split line
	for i, t := range tokens {
		verb, preposition, phrasal := strings.Cut(t.text, " ")
		next := tokens.get(i + 1)
		groups := isPassive(keyOf(t.text)) && next.cue == cue.Calendar
		strays := slices.ContainsFunc(t.senses, func(s sense) bool { return s.needsPeer && !r.leadsToPeer(tokens[i+1:], s) })
		if !phrasal || t.kind != relationWord || !groups && !strays {
			split = append(split, t)
			continue
		}
		split = append(split, r.wordAt(t.start, verb), r.wordAt(t.end-len(preposition), preposition))
	}
	return split
}

// leadsToPeer reports whether what follows a hierarchy's verb may be one of its members.
func (r *reading) leadsToPeer(rest line, s sense) bool {
	typ := r.schema.Relation(s.name).To
	next := rest.first(func(t *token) bool { return !t.is(cue.Filler) })
	return next.is(cue.Stop, cue.They) || next.kind == noWord || next.kind == nameWord && slices.Contains(next.names[0].Types, typ)
}

// wordAt makes a token of one whole word.
func (r *reading) wordAt(start int, word string) *token {
	e := r.lexicon.lookup(word)
	t := &token{kind: unknownWord, start: start, end: start + len(word), tail: start + len(word), text: word, senses: e.senses}
	if len(e.cues) > 0 {
		t.kind, t.cue, t.arg = cueWord, e.cues[0].Kind, e.cues[0].Arg
	}
	if len(e.senses) > 0 {
		t.kind = e.senses[0].kind
	}
	return t
}

// datesOfVerb returns the dates that a word is the event of, if it is used as a verb and not as the name of a state.
func (r *reading) datesOfVerb(tokens line, t *token) []Option {
	listed := func(step int) bool {
		return tokens.get(t.at+step).is(cue.And, cue.Or, cue.Comma) && len(tokens.get(t.at+2*step).sensesOf(valueWord)) > 0
	}
	verb, rest, _ := strings.Cut(t.text, " ")
	switch {
	case len(t.sensesOf(conceptWord)) > 0, namesValue(tokens, t), listed(-1), listed(1):
		return nil
	case isLatin(verb) && describesNoun(tokens, t), !isLatin(verb) && !t.has(cue.Verbal):
		return nil
	case !cue.IsPreposition(strings.ToLower(rest)):
		verb = t.text
	}
	var dates []Option
	for _, s := range r.lexicon.lookup(verb).senses {
		if s.kind == dateWord && r.isDate(s.option) && !r.isOwnTime(s) {
			dates = append(dates, s.option)
		}
	}
	return dates
}

// describesNoun tells "many shipped orders" from "X shipped orders".
func describesNoun(tokens line, t *token) bool {
	previous := tokens.get(t.at - 1)
	noun := tokens.seek(t, 1, (*token).modifier)
	return noun.kind == typeWord && !strings.Contains(t.text, " ") && !previous.is(cue.Who, cue.Which, cue.That) &&
		(previous.kind != typeWord && previous.kind != nameWord || previous.has(cue.Possessive) || !tokens.hasCue(cue.Which, cue.Be))
}

// saysWhen reports whether a period or a calendar unit stands where it would be said of a verb.
func saysWhen(tokens line, verb *token) bool {
	return tokens.any(func(t *token) bool {
		return t.kind == periodWord && governs(tokens, verb, t) || t.cue == cue.Calendar || t.cue == cue.Calendarly
	})
}

// governs reports whether a period is within a verb's own clause.
func governs(tokens line, verb, period *token) bool {
	between := tokens.between(verb.at, period.at)
	if !isLatin(verb.text) {
		return period.at < verb.at && !between.any(func(t *token) bool { return t.kind == typeWord || t.has(cue.Verbal|cue.Adnominal) })
	}
	otherVerb := func(t *token) bool {
		return t.is(cue.Have, cue.Relative, cue.That, cue.Who, cue.And) || t.has(cue.Verbal) || t.kind == relationWord && !t.light()
	}
	return period.at > verb.at && !between.any(otherVerb) || period.at < verb.at && !tokens[:period.at].any(substantial)
}

// settleStateVerb reads a value's word as the event that it is also the word for, where it is plainly a
// verb. What "was shipped in May" or "has not shipped" need not be in that state now.
func (r *reading) settleStateVerb(tokens line, t *token) bool {
	leads := func(s sense) bool { return s.needsValue && r.stands(tokens, t, s) }
	if len(t.dates) == 0 || len(t.sensesOf(valueWord)) == 0 || slices.ContainsFunc(t.senses, leads) {
		return false
	}
	ends := keep(r.schema.endTypes(t), func(typ string) bool { return typ != t.dates[0].Owner })
	previous := tokens.seek(t, -1, ofCue(cue.Filler))
	object := tokens.get(t.at+1).is(cue.Preposition) && tokens.beside(t, 1).isA(nameWord, typeWord) && !previous.is(cue.Be) ||
		tokens.get(t.at+1).arg == cue.Goal
	switch {
	case tokens.beside(t, 1).kind == periodWord, tokens.hasCue(cue.When):
		return false
	case len(ends) > 0 && hasFarEnd(tokens, t, ends):
		t.kind, t.senses = relationWord, t.sensesOf(relationWord)
	case object, saysWhen(tokens, t), previous.is(cue.Not, cue.None, cue.Have):
		t.become(attributeWord, t.dates)
		t.happened = true
	default:
		return false
	}
	return true
}

// namesState tells the state of 취소된 주문 and 취소 빼고 from the request of 주문 취소해줘.
func (r *reading) namesState(tokens line, t *token) bool {
	next := tokens.get(t.at + 1)
	if t.has(cue.Verbal) {
		return t.has(cue.Adnominal) && (next.isA(typeWord, nameWord) || next.is(cue.Thing) || next.modifier()) || cue.Passive(r.normal.Text[t.end:t.tail])
	}
	return t.has(cue.Adnominal) || cue.Passive(next.text) || next.isA(typeWord, attributeWord) || next.is(cue.Except, cue.Not, cue.Count, cue.Or, cue.Thing) ||
		namesValue(tokens, t) || strings.Contains(t.text, " ") || tokens.get(t.at-1).is(cue.Or) || next.is(cue.And) && tokens.get(t.at+2).kind == valueWord
}

// dateOfVerb returns a token for the date of the first verb that passes a test, or a noWord.
func (c *clause) dateOfVerb(fits func(*token) bool) *token {
	verb := c.first(func(t *token) bool { return len(t.dates) > 0 && fits(t) })
	if verb.kind == noWord {
		return verb
	}
	owner := c.nearest(verb, func(p *phrase) bool { return isNoun(p) && p.mayBe(verb.dates[0].Owner) })
	if owner == nil {
		return &token{}
	}
	verb.used = verb.used || verb.kind == attributeWord
	date := &token{text: verb.text, phrase: owner}
	date.become(attributeWord, verb.dates)
	return date
}
