package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang/cue"
)

// settle gives each token the one kind that fits its neighbours, and drops fillers.
func (r *reading) settle(tokens line) line {
	tokens = r.splitCounter(r.splitPhrasal(tokens))
	for i, t := range tokens {
		t.at = i
	}
	for _, t := range tokens {
		switch {
		case t.isA(numberWord, periodWord):
			settleSpan(tokens, t)
		case len(t.senses) > 0:
			r.settleTerm(tokens, t)
		}
	}
	var kept line
	for _, t := range tokens {
		if onlyStresses(tokens, t) {
			t.cue = cue.Filler
		}
		if t.arg == cue.Aside && tokens.get(t.at-1).kind == periodWord {
			t.kind = unknownWord
		}
		if !t.is(cue.Filler) || t.kind == relationWord {
			kept = append(kept, t)
		} else if len(kept) > 0 {
			// A filler passes its particle on: "X 쪽은" says what "X는" does.
			last := kept[len(kept)-1]
			last.marks |= t.marks &^ cue.Plural
		}
	}
	kept = copyLine(kept)
	for _, t := range kept {
		settleCue(kept, t)
		r.settleAge(kept, t)
	}
	return r.restorePer(kept)
}

// restorePer groups a count by an attribute whose own word ends in "per", which is not said twice: 성별 인원.
func (r *reading) restorePer(tokens line) line {
	for _, t := range keep(tokens, ofKind(attributeWord)) {
		_, size := utf8.DecodeLastRuneInString(t.text)
		per := slices.ContainsFunc(r.lexicon.lookup(t.text[len(t.text)-size:]).cues, func(e cue.Entry) bool { return e.Kind == cue.Per })
		if per && t.marks == 0 && !tokens.get(t.at+1).is(cue.Per) && !besideValue(tokens, t, t.senses[0].option) &&
			(tokens[t.at:].any(figure) || tokens.hasKind(measureWord)) {
			return copyLine(tokens[:t.at+1], line{{kind: cueWord, cue: cue.Per, start: t.end, end: t.tail, tail: t.tail}}, tokens[t.at+1:])
		}
	}
	return tokens
}

// onlyStresses reports whether a cue is not meant as one: the 나 of 몇 개나 돼, the "no" of "No, last month".
func onlyStresses(tokens line, t *token) bool {
	next := tokens.get(t.at + 1)
	verb := func(t *token) bool { return t.has(cue.Verbal) && t.ofGraph() || t.kind == relationWord }
	if t.is(cue.Again) {
		return !verb(next) && !verb(tokens.get(t.at-1))
	}
	if t.is(cue.Both) {
		// Two nouns must both hold anyway. Two names or values of one noun would be read as either.
		and := tokens.seek(t, 1, func(t *token) bool { return !t.is(cue.And) })
		return !isLatin(t.text) && !tokens[:t.at].hasCue(cue.And) || and.kind != noWord && tokens.get(and.at-1).kind == typeWord && tokens[and.at:].hasKind(typeWord)
	}
	if t.is(cue.New) {
		return tokens.hasKind(periodWord) && next.kind != periodWord && len(keep(tokens, ofKind(typeWord, measureWord))) == 1
	}
	if t.is(cue.Lately) {
		return !tokens.any((*token).ofGraph) || tokens.hasKind(periodWord)
	}
	if t.is(cue.Current) {
		return next.kind != typeWord || tokens.get(t.at+2).isA(attributeWord, measureWord)
	}
	if t.is(cue.Or) && t.at > 0 && tokens[t.at-1].tail == t.start {
		return next.kind == noWord || next.is(cue.Have, cue.Stop, cue.Tell, cue.Filler)
	}
	return t.at == 0 && t.is(cue.Not, cue.None) && (next.is(cue.Comma) || !isLatin(t.text) && t.end-t.start > len("안"))
}

// settleSpan prefers a number's or period's other reading where that is plainly meant.
func settleSpan(tokens line, t *token) {
	next := tokens.get(t.at + 1)
	switch {
	case len(t.senses) > 0 && (namesValue(tokens, t) || t.kind == numberWord && strings.IndexFunc(t.text, unicode.IsLetter) >= 0):
		t.kind = t.senses[0].kind
	case t.cue == cue.Recent:
		if tokens.any(func(other *token) bool { return other.kind == numberWord && other.number.Op == "" }) {
			t.kind, t.cue = cueWord, cue.Latest
		}
	case t.cue == cue.Thing && len(next.senses) > 0 && !next.isA(relationWord):
	case t.cue != 0 && (t.kind == numberWord || t.period.Invalid):
		t.kind = cueWord
	}
}

// namesValue reports whether a word beside the token is the attribute that it is a value of.
func namesValue(tokens line, t *token) bool {
	for _, step := range []int{-1, 1} {
		for _, attribute := range tokens.beside(t, step).sensesOf(attributeWord) {
			if slices.ContainsFunc(t.sensesOf(valueWord), func(s sense) bool { return s.option.is(attribute.option) && (step < 0 || !s.flag) }) {
				return true
			}
		}
	}
	return false
}

// besideValue reports whether a word beside the token is a value of an attribute.
func besideValue(tokens line, t *token, attribute Option) bool {
	before := keep(tokens.beside(t, -1).sensesOf(valueWord), func(s sense) bool { return !s.flag })
	values := slices.Concat(before, tokens.beside(t, 1).sensesOf(valueWord))
	return slices.ContainsFunc(values, func(v sense) bool { return v.option.is(attribute) })
}

func (r *reading) settleTerm(tokens line, t *token) {
	all := t.senses
	t.dates = r.datesOfVerb(tokens, t)
	if r.settleStateVerb(tokens, t) {
		return
	}
	t.senses = keep(all, func(s sense) bool { return r.stands(tokens, t, s) })
	if len(t.senses) == 0 {
		t.kind = cueWord
		switch {
		case t.cue != 0:
		case slices.ContainsFunc(all, r.isOwnTime):
			t.cue, t.began = cue.Have, true
		case all[0].kind == unitWord && tokens.any(r.isHolding):
			t.cue = cue.Filler // "how many units of X are in stock"
		default:
			t.kind = unknownWord
		}
		return
	}
	r.preferHierarchy(tokens, t)
	best := slices.MinFunc(t.senses, func(a, b sense) int { return r.preference(tokens, t, a) - r.preference(tokens, t, b) })
	t.kind = best.kind
	t.marks |= best.mark
	// A declared word of one thing is not also a guess at another's.
	t.senses = keep(t.senses, func(s sense) bool { return s.kind != best.kind || best.derived || !s.derived })
	if t.kind == relationWord && t.cue != cue.Preposition && t.cue != cue.By && t.cue != cue.Have {
		t.cue = 0
	}
	if t.kind == dateWord {
		t.become(attributeWord, t.field().Options)
	}
	if t.kind == relationWord {
		r.settleEvent(tokens, t, all)
	}
}

func (r *reading) isHolding(t *token) bool {
	return slices.ContainsFunc(t.sensesOf(attributeWord), func(s sense) bool { return r.schema.measures(s.option, cue.Holding) })
}

// isOwnTime reports whether a sense is the event of a type's own time, which all its entities have.
func (r *reading) isOwnTime(s sense) bool {
	typ := r.schema.Type(s.option.Owner)
	return s.kind == dateWord && typ != nil && typ.Time == s.option.Property
}

// stands reports whether a sense is possible where the token is.
func (r *reading) stands(tokens line, t *token, s sense) bool {
	previous, next := tokens.get(t.at-1), tokens.get(t.at+1)
	switch {
	case s.needsValue:
		state := len(t.sensesOf(valueWord))+len(t.sensesOf(conceptWord)) > 0 && len(t.sensesOf(dateWord)) == 0
		return besideValue(tokens, t, s.option) && next.arg != cue.Source && (!s.generic || !state)
	case s.kind == dateWord && namesValue(tokens, t):
		return false
	case s.kind == dateWord:
		return tokens.beside(t, 1).kind == periodWord || tokens.beside(t, -1).kind == periodWord || tokens.hasCue(cue.When) ||
			previous.is(cue.Latest, cue.Oldest) || next.is(cue.Latest, cue.Oldest) ||
			len(t.senses) == len(t.sensesOf(dateWord)) && len(t.dates) > 0 && saysWhen(tokens, t)
	case s.kind == unitWord:
		return previous.kind == numberWord
	case s.kind == valueWord && s.derived && !isLatin(t.text) && !r.namesState(tokens, t):
		return false
	case s.kind == valueWord && s.flag:
		return namesValue(tokens, t)
	case s.kind == valueWord && (t.cue != 0 || len(t.text) == 1):
		typedExactly := t.at > 0 && t.text == s.option.Values[0] && (t.cue != cue.Filler || len(t.text) > 1)
		return namesValue(tokens, t) || typedExactly || r.isAbbreviation(tokens, t) || t.arg == cue.State || t.cue == cue.High || t.cue == cue.Low ||
			next.kind == typeWord && slices.Contains([]cue.Kind{cue.Many, cue.Few, cue.Highest, cue.Lowest, cue.Current, cue.Have}, t.cue)
	case t.cue == 0:
		return true
	case t.cue == cue.List && (previous.kind == noWord || previous.is(cue.Filler, cue.Stop)) && !next.is(cue.Stop):
		return next.kind == noWord
	case t.cue == cue.Total && s.kind == attributeWord:
		return totalIsAttribute(tokens, t)
	case s.kind == relationWord:
		return !s.derived || t.cue == cue.Have
	}
	return !s.derived || s.kind == attributeWord && (t.cue == cue.Declined || t.cue == cue.Calendar && !r.isDate(s.option))
}

// isAbbreviation reports whether a value that is spelt like a small word is not that word: "US suppliers", "in the us".
func (r *reading) isAbbreviation(tokens line, t *token) bool {
	if !isLatin(t.text) || len(t.text) < 2 {
		return false
	}
	if t.text == strings.ToUpper(t.text) && strings.ContainsFunc(r.normal.Text, unicode.IsLower) {
		return true
	}
	previous := tokens.get(t.at - 1)
	describes := tokens.get(t.at+1).kind == typeWord && (previous.kind == noWord || previous.is(cue.Count, cue.Which, cue.Preposition))
	return cue.IsObjectPronoun(t.text) && (describes || cue.IsArticle(previous.text))
}

// totalIsAttribute tells "a total over 10" and "average total" from "total amount".
func totalIsAttribute(tokens line, t *token) bool {
	next := tokens.beside(t, 1)
	previous := tokens.seek(t, -1, func(t *token) bool { return t.isA(typeWord) || t.is(cue.Filler) })
	return next.kind == numberWord || previous.is(cue.Average, cue.Sum, cue.Highest, cue.Lowest, cue.High, cue.Low)
}

// preference ranks a token's senses; the lowest wins.
func (r *reading) preference(tokens line, t *token, s sense) int {
	const derivedPenalty = int(unknownWord)
	ownerPresent := func(other *token) bool {
		return other != t && slices.ContainsFunc(other.sensesOf(typeWord), func(o sense) bool { return o.name == s.option.Owner })
	}
	switch {
	case s.kind == dateWord && !r.isOwnTime(s) && !r.hasTimedConcept(t):
		return 0
	case s.kind == valueWord && namesValue(tokens, t), s.kind == attributeWord && besideValue(tokens, t, s.option):
		return 0
	case s.kind == attributeWord && s.flag && len(t.sensesOf(conceptWord)) > 0:
		if namesFlag(tokens, t) {
			return 0
		}
		return int(unknownWord) + derivedPenalty
	case s.kind == attributeWord && !s.derived && tokens.any(ownerPresent) && !r.reachesTypeWord(s, t):
		return 0
	case s.kind == relationWord && !s.derived && tokens.get(t.at-1).ofGraph() && tokens.get(t.at+1).kind == nameWord:
		return int(thresholdWord)
	case s.derived:
		return int(s.kind) + derivedPenalty
	}
	return int(s.kind)
}

func (r *reading) hasTimedConcept(t *token) bool {
	return slices.ContainsFunc(t.sensesOf(conceptWord), func(s sense) bool { return r.schema.Concept(s.name).Time != "" })
}

// reachesTypeWord reports whether an attribute's owner has the type of the same word as a neighbour.
func (r *reading) reachesTypeWord(attribute sense, t *token) bool {
	return slices.ContainsFunc(t.sensesOf(typeWord), func(s sense) bool {
		return r.schema.distance(attribute.option.Owner, s.name, Via{}) == 1
	})
}

// settleCue tells a relative pronoun from a question word, and "that order" from "show that".
func settleCue(tokens line, t *token) {
	previous := tokens.get(t.at - 1)
	if previous.is(cue.Comma) {
		previous = tokens.get(t.at - 2)
		if previous.kind != nameWord || !tokens[t.at:].hasCue(cue.Comma) {
			previous = &token{}
		}
	}
	afterNoun := isLatin(t.text) && (previous.isA(typeWord, nameWord) || previous.is(cue.Thing, cue.That, cue.They) ||
		previous.is(cue.Preposition) && tokens.get(t.at-2).kind == typeWord)
	noun := tokens.seek(t, 1, (*token).modifier)
	described := noun.is(cue.Have, cue.Who, cue.That, cue.Preposition, cue.Relative) || noun.kind == relationWord
	afterVerb := previous.kind == relationWord && isLatin(t.text) && noun.kind != typeWord && tokens.get(t.at+1).kind != cueWord
	afterFilter := isLatin(t.text) && previous.isA(numberWord, periodWord, valueWord) && tokens.get(t.at+1).is(cue.Be, cue.Have, cue.Not, cue.None)
	switch {
	case t.is(cue.That) && t.has(cue.Plural) && described && t.at > 1:
		t.cue, t.marks = cue.Thing, 0
	case t.is(cue.Which, cue.Who) && afterNoun, t.is(cue.That) && afterNoun && !t.has(cue.Plural) && !previous.is(cue.Preposition):
		t.cue = cue.Relative
	case t.is(cue.Who) && isLatin(t.text) && previous.isA(numberWord, periodWord, valueWord) && tokens[:t.at].hasKind(typeWord):
		t.cue = cue.Relative
	case t.is(cue.That) && !t.has(cue.Plural) && (afterVerb || afterFilter):
		t.cue = cue.Relative
	case t.is(cue.That) && !noun.isA(typeWord, nameWord, measureWord, attributeWord) && !noun.is(cue.Thing):
		t.cue = cue.They
	}
}

func isLatin(word string) bool { return word != "" && word[0] < unicode.MaxASCII }
