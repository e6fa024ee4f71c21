package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// dropRetracted leaves out a word that the sentence takes back for another of its kind:
// 주문 말고 문의, "tickets, not orders". It is no set that the other lacks.
func dropRetracted(tokens line) line {
	tokens = copyLine(tokens)
	for _, not := range keep(tokens, ofCue(cue.Not, cue.Except)) {
		if from, to, ok := retracted(tokens, not); ok {
			return dropRetracted(slices.Concat(tokens[:from], tokens[to:]))
		}
	}
	return tokens
}

// retracted returns the stretch that a negation takes back, itself included.
func retracted(tokens line, not *token) (from, to int, ok bool) {
	describes := ofKind(conceptWord, valueWord, thresholdWord)
	if !isLatin(not.text) {
		old, next := tokens.get(not.at-1), tokens.seek(not, 1, ofCue(cue.Comma))
		if old.isA(typeWord, measureWord) {
			next = tokens.seek(not, 1, func(t *token) bool { return t.modifier() || t.is(cue.Comma) })
		}
		if !not.is(cue.Except) || !replaces(next, old, not) || tokens.get(next.at+1).is(cue.Have) && tokens.get(old.at-1).has(cue.Adnominal) {
			return 0, 0, false
		}
		if old.kind == typeWord {
			return tokens.seek(old, -1, describes).at + 1, not.at + 1, true
		}
		return old.at, not.at + 1, true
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

// replaces reports whether one word can be asked for in place of another.
func replaces(word, old, not *token) bool {
	switch {
	case old.isA(typeWord, measureWord):
		return word.isA(typeWord, measureWord) && word.sensesOf(word.kind)[0].name != old.sensesOf(old.kind)[0].name && !old.has(cue.Verbal)
	case old.kind == periodWord:
		within := word.kind == periodWord && !old.period.From.Before(word.period.From) && !old.period.To.After(word.period.To)
		return word.kind == periodWord && !within && (not.arg == cue.Instead || not.is(cue.Not))
	case old.kind == attributeWord, old.is(cue.Calendarly):
		return word.kind == old.kind && word.cue == old.cue
	}
	return figure(old) && figure(word)
}
