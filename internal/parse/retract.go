package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// dropRetracted leaves out a word that the sentence takes back for another of its kind:
// 주문 말고 문의, "tickets, not orders". It is no set that the other lacks.
func (r *reading) dropRetracted(tokens line) line {
	tokens = copyLine(tokens)
	for _, not := range keep(tokens, ofCue(cue.Not, cue.Except)) {
		if from, to, ok := r.retracted(tokens, not); ok {
			return r.dropRetracted(slices.Concat(tokens[:from], tokens[to:]))
		}
	}
	return tokens
}

// retracted returns the stretch that a negation takes back, itself included.
func (r *reading) retracted(tokens line, not *token) (from, to int, ok bool) {
	if !isLatin(not.text) {
		from, ok = r.retractedBefore(tokens, not)
		return from, not.at + 1, ok && not.is(cue.Except)
	}
	old := tokens.seek(not, 1, describes)
	parted := tokens.get(not.at - 1).is(cue.Comma)
	switch after := tokens.get(old.at + 1); {
	case not.is(cue.Not) && after.is(cue.Comma, cue.And) && replaces(tokens.seek(after, 1, describes), old, not) && !tokens[:not.at].any(substantial):
		return not.at, after.at + 1, true
	case !parted && not.arg != cue.Instead, after.kind != noWord && !after.is(cue.Stop, cue.Comma, cue.Preposition, cue.Be):
		return 0, 0, false
	}
	return not.at, old.at + 1, tokens[:not.at].any(func(t *token) bool { return replaces(t, old, not) })
}

func describes(t *token) bool { return t.isA(conceptWord, valueWord, thresholdWord) }

// retractedBefore returns where the words start that a Korean negation after them takes back.
func (r *reading) retractedBefore(tokens line, not *token) (int, bool) {
	old, next := tokens.get(not.at-1), tokens.seek(not, 1, ofCue(cue.Comma))
	switch {
	case old.is(cue.Per):
		return old.at - 1, next.is(cue.Calendarly) || tokens.get(next.at+1).is(cue.Per)
	case old.is(cue.Calendarly):
		return old.at, next.is(cue.Calendarly) || tokens.get(next.at+1).is(cue.Per)
	case !old.isA(typeWord, measureWord):
		return old.at, replaces(next, old, not)
	}
	next = tokens.seek(not, 1, func(t *token) bool { return t.modifier() || t.is(cue.Comma) })
	if !replaces(next, old, not) {
		return 0, false
	}
	// 서울 고객 말고 주문 leaves out what those have, and a noun that comes again is narrowed, not replaced.
	own, previous := r.typesIn(line{old}), tokens.get(old.at-1)
	owns := (previous.kind == nameWord || describes(previous)) && r.schema.oneAtMost(own[0], r.typesIn(line{next})[0])
	again := old.kind == typeWord && next.kind == typeWord && slices.Contains(r.typesIn(tokens[not.at:]), own[0])
	before := tokens.seek(old, -1, describes)
	return before.at + 1, !owns && !again && !before.has(cue.Adnominal)
}

// replaces reports whether one word can be asked for in place of another.
func replaces(word, old, not *token) bool {
	switch {
	case old.isA(typeWord, measureWord):
		return word.isA(typeWord, measureWord) && word.sensesOf(word.kind)[0].name != old.sensesOf(old.kind)[0].name && !old.has(cue.Verbal)
	case old.kind == periodWord:
		within := word.kind == periodWord && !old.period.From.Before(word.period.From) && !old.period.To.After(word.period.To)
		return word.kind == periodWord && !within && (not.arg == cue.Instead || not.is(cue.Not))
	case old.kind == attributeWord:
		return word.kind == attributeWord
	}
	return figure(old) && figure(word)
}
