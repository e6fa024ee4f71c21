package parse

import (
	"slices"

	"grounder/internal/lang/cue"
)

// splitClauses cuts an utterance wherever a new request starts.
func splitClauses(tokens line) []line {
	var clauses []line
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t *token) bool { return t.is(cue.Stop) }) + 1
		if end == 0 {
			end = len(tokens)
		}
		sentence := tokens[:end]
		tokens = tokens[end:]
		if last := len(clauses) - 1; last >= 0 && (onlyGreets(clauses[last]) || afterthought(sentence)) {
			clauses[last] = slices.Concat(clauses[last], sentence)
			continue
		}
		clauses = append(clauses, splitSentence(sentence)...)
	}
	return clauses
}

func substantial(t *token) bool { return t.ofGraph() || t.isA(nameWord, intentWord, periodWord) }

func onlyGreets(tokens line) bool { return !tokens.any(substantial) && !tokens.hasKind(unknownWord) }

// afterthought reports whether a sentence only adds to the one before: "Only last week."
func afterthought(sentence line) bool {
	if sentence.hasKind(typeWord, measureWord, intentWord) || sentence.any((*token).asks) && sentence.any(substantial) {
		return false
	}
	if sentence.hasCue(cue.Only, cue.Except) || sentence.any(func(t *token) bool { return t.has(cue.Restrictive) }) {
		return true
	}
	again := func(t *token) bool {
		return t.has(cue.Topic) && !t.is(cue.Basis) || t.is(cue.WhatAbout, cue.And, cue.AmongThose)
	}
	if sentence.any(again) || sentence.hasKind(nameWord, relationWord) {
		return false
	}
	return sentence.any(substantial) || sentence.hasKind(numberWord) || !sentence.hasKind(unknownWord) && !sentence.any((*token).asks)
}

// splitSentence cuts at a comma, an "and" or a connective ending when a request stands on each side.
func splitSentence(sentence line) []line {
	for i, t := range sentence {
		left, right := sentence[:i+1], sentence[i+1:]
		if t.is(cue.Comma, cue.And) && sharesPredicate(left, right) {
			and := *t
			and.cue = cue.And
			rest := splitSentence(right[slices.IndexFunc(right, (*token).asks):])
			rest[0] = slices.Concat(left[:i], line{&and}, rest[0])
			return rest
		}
		if addsUp(left, right) {
			if total := right.first(ofCue(cue.Total)); !right.hasCue(cue.Average, cue.HowMuch) {
				total.cue = cue.Sum
			}
			return []line{left, right}
		}
		parted := t.is(cue.Comma, cue.And) || t.has(cue.Connective) || asksAnew(left, right)
		if parted && requests(left) && left.any(substantial) && startsRequest(left, right) {
			return append([]line{left}, splitSentence(right)...)
		}
	}
	return []line{sentence}
}

// withPostscript gives a Korean question the name or period that trails the last question of its sentence: A 몇 건이고 B 몇 건이야 X.
func withPostscript(clause line, later []line) line {
	ended := func(tokens line) bool { return tokens[len(tokens)-1].is(cue.Stop) }
	if len(later) == 0 || ended(clause) || clause.hasKind(intentWord) || !clause.any((*token).ofGraph) {
		return clause
	}
	last := later[len(later)-1]
	if at := slices.IndexFunc(later, ended); at >= 0 {
		last = later[at]
	}
	last = copyLine(last)
	verb := last.seek(&token{at: len(last)}, -1, func(t *token) bool {
		return t.isA(nameWord, periodWord) || t.is(cue.Comma, cue.Stop, cue.And, cue.Or)
	})
	if !verb.asks() && !verb.is(cue.Have) || isLatin(verb.text) {
		return clause
	}
	postscript := keep(last[verb.at+1:], func(t *token) bool {
		return !t.is(cue.Stop) && (t.kind == cueWord || !clause.hasKind(t.kind)) && (t.kind != nameWord || !clause.hasCue(cue.All))
	})
	if !postscript.any(substantial) {
		return clause
	}
	return slices.Concat(clause, postscript)
}

// sharesPredicate reports whether an English question stops at its noun, and so
// waits for the end of the next one: "how many A and how many B does X have?".
func sharesPredicate(left, right line) bool {
	opening := right.first(func(t *token) bool { return !t.is(cue.And) })
	noun := left.get(len(left) - 2)
	waits := isLatin(noun.text) && noun.isA(typeWord, measureWord) && left.any((*token).asks) &&
		!left[:len(left)-1].any(func(t *token) bool { return !t.asks() && !inNounGroup(t) && !t.is(cue.And) })
	next := right.get(slices.Index(right, opening) + 1)
	return waits && (opening.is(cue.Count, cue.HowMuch) || opening.is(cue.Tell) && (figure(next) || next.kind == measureWord))
}

// addsUp reports whether a count or a list is followed by no more than "and what is the total?".
func addsUp(left, right line) bool {
	joint := left[len(left)-1]
	sums := func(t *token) bool {
		return t.is(cue.Sum, cue.Average, cue.HowMuch) || t.is(cue.Total) && (t.arg != cue.Together || right.hasCue(cue.Tell))
	}
	joined := joint.is(cue.And) && !figure(left.get(len(left)-2)) || joint.has(cue.Connective) && joint.asks() || joint.is(cue.Comma) && right.hasCue(cue.Tell)
	return joined && left.hasCue(cue.Count, cue.List) && left.any(substantial) && right.any(sums) &&
		!right.any(func(t *token) bool { return t.kind != cueWord || t.is(cue.Count) })
}

// asksAnew reports whether two questions meet with nothing between them. Each has
// its own word for a figure, which closes it in Korean and opens it in English.
func asksAnew(left, right line) bool {
	figure := ofCue(cue.Count, cue.HowMuch)
	last, next := left[len(left)-1], right.get(0)
	if figure(next) && isLatin(next.text) {
		return figure(left.first((*token).asks)) && left.hasKind(nameWord) && right.hasKind(nameWord)
	}
	return figure(last) && !isLatin(last.text) && last.marks == 0 && substantial(next) && right.any(figure) &&
		(left.hasKind(nameWord) && right.hasKind(nameWord) || right.first(figure).text == last.text)
}

// requests reports whether the tokens ask for something by themselves.
func requests(tokens line) bool {
	return tokens.any((*token).asks) || tokens.hasKind(intentWord) || tokens.get(0).is(cue.Be)
}

func startsRequest(left, right line) bool {
	switch {
	case !right.any(substantial) && !right.hasKind(unknownWord):
		return false
	case right.hasKind(intentWord), left.hasKind(intentWord) && requests(right):
		return true
	case isLatin(right.get(0).text) && right[0].kind == cueWord:
		opening := right.first(func(t *token) bool { return !t.is(cue.And, cue.Preposition) })
		return right.any(substantial) && (opening.asks() || opening.is(cue.Be) && right.hasCue(cue.They))
	}
	// In Korean the verb comes last, so the left must have ended in one.
	last := left.get(len(left) - 1)
	if last.is(cue.Comma, cue.And) {
		last = left.get(len(left) - 2)
	}
	listsFigures := last.is(cue.Count) && last.tail == last.end && left[len(left)-1].is(cue.And) && // 건수와 합계
		!right.hasKind(nameWord, typeWord)
	ended := last.asks() && !listsFigures || last.is(cue.Have)
	return ended && right.any(substantial) && (requests(right) || right.hasCue(cue.Have) || right.hasKind(typeWord))
}

// splitRelative parts what is said of a name from what is asked of it, as in
// "X, which had many tickets, still has orders?". Both halves keep the name.
func (r *reading) splitRelative(tokens line) []line {
	tokens = copyLine(tokens)
	for _, name := range keep(tokens, ofKind(nameWord)) {
		verb := tokens.seek(name, -1, func(t *token) bool { return t.kind == typeWord && t.at == name.at-1 && !t.has(cue.Adnominal) })
		before, after := tokens[:max(verb.at+1, 0)], tokens[name.at+1:]
		if (verb.has(cue.Adnominal) || verb.kind == numberWord) && r.saidOf(name, before, after) {
			return []line{slices.Concat(line{name}, before), tokens[name.at:]}
		}
		relative := tokens.seek(name, 1, ofCue(cue.Comma))
		if !relative.is(cue.Relative) {
			continue
		}
		closing := tokens.seek(relative, 1, func(t *token) bool { return !t.is(cue.Comma) })
		rest := slices.Concat(tokens[:name.at+1], tokens[min(closing.at+1, len(tokens)):])
		if r.saidOf(name, tokens[relative.at:closing.at], rest) {
			return []line{tokens[name.at:closing.at], rest}
		}
	}
	return []line{tokens}
}

// saidOf reports whether a relative clause is about a name, and not about the
// nouns of the rest: in 주문이 없는 부산 고객 it is the customers that have no orders.
func (r *reading) saidOf(name *token, relative, rest line) bool {
	said, asked := r.typesIn(relative), r.typesIn(rest)
	if len(said) == 0 || len(asked) == 0 || relative.hasKind(nameWord) {
		return false
	}
	if len(intersect(said, asked)) > 0 {
		return relative.hasKind(typeWord) && rest.hasKind(typeWord) && rest.hasCue(cue.Comma)
	}
	toName, toRest := r.schema.span(said, name.names[0].Types, Via{}), r.schema.span(said, asked, Via{})
	return name.names[0].Unknown && toRest != 1 || toName > 0 && (toRest == 0 || toName < toRest)
}

// typesIn lists the types that some tokens name, or have a concept or measure of.
func (r *reading) typesIn(tokens line) []string {
	var types []string
	for _, t := range tokens {
		for _, s := range t.sensesOf(t.kind) {
			switch s.kind {
			case typeWord:
				types = appendNew(types, s.name)
			case conceptWord:
				types = appendNew(types, r.schema.Concept(s.name).Type)
			case measureWord:
				types = appendNew(types, r.schema.Measure(s.name).Type)
			}
		}
	}
	return types
}
