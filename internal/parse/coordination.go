package parse

import (
	"slices"
	"strconv"
	"time"

	"grounder/internal/lang"
	"grounder/internal/lang/cue"
)

// mostVariants bounds the questions that one clause can hold.
const mostVariants = 12

// variants reads "A and B" as one question for A and one for B, where A and B
// are names, periods, or the things asked for.
func (r *reading) variants(tokens line) []line {
	tokens = restoreVerb(copyLine(tokens))
	done, todo := []line(nil), []line{copyLine(tokens)}
	for len(todo) > 0 {
		next := todo[0]
		todo = todo[1:]
		alternatives := r.expand(next)
		if alternatives == nil {
			done = append(done, next)
			continue
		}
		todo = append(alternatives, todo...)
		if len(done)+len(todo) > mostVariants {
			for _, t := range tokens {
				if t.is(cue.And, cue.Comma) {
					t.kind = unknownWord
				}
			}
			return []line{copyLine(tokens)}
		}
	}
	return done
}

// expand resolves the first coordination, or returns nil if there is none.
func (r *reading) expand(tokens line) []line {
	for _, t := range tokens {
		if next := tokens.get(t.at + 1); t.kind == periodWord && next.kind == periodWord && t.marks == 0 {
			if union := unitePeriods(line{t, next}); union != nil {
				return []line{copyLine(tokens[:t.at], line{union}, tokens[next.at+1:])} // 어제오늘
			}
		}
		if t.isA(nameWord, periodWord) {
			if list := listFrom(tokens, t); len(list) > 1 {
				return r.expandList(tokens, list)
			}
		}
		if t.is(cue.And) {
			if halves := r.expandAsked(tokens, t); halves != nil {
				return halves
			}
		}
	}
	return nil
}

// listFrom returns the tokens of one kind that commas and a conjunction join to the first.
func listFrom(tokens line, first *token) line {
	list, joined := line{first}, 0
	for last := first; ; {
		next := tokens.seek(last, 1, func(t *token) bool { return t.is(cue.Comma, cue.And, cue.Or, cue.Preposition) })
		gap := tokens.between(last.at, next.at)
		if next.kind != first.kind || !gap.get(0).is(cue.Comma, cue.And, cue.Or) || !sameSort(first, next) {
			break
		}
		list, last = append(list, next), next
		if gap.hasCue(cue.And, cue.Or) {
			joined = len(list)
		}
	}
	// Commas alone also make a list of names of one type, but "Springfield, Illinois" is none.
	if joined == 0 && (first.kind == periodWord || !list.any(func(t *token) bool { return !oneType(t, first) })) {
		return list
	}
	return list[:max(joined, 1)]
}

// sameSort reports whether two names can be of one type. "In Busan and Minji's" lists nothing.
func sameSort(a, b *token) bool {
	if a.kind != nameWord {
		return true
	}
	first, second := a.names[0].Types, b.names[0].Types
	return len(first) == 0 || len(second) == 0 || len(intersect(first, second)) > 0
}

// oneType reports whether two names can only be of the same type.
func oneType(a, b *token) bool {
	return len(a.names[0].Types) <= 1 && slices.Equal(a.names[0].Types, b.names[0].Types)
}

func intersect(a, b []string) []string {
	return keep(a, func(item string) bool { return slices.Contains(b, item) })
}

func (r *reading) expandList(tokens, list line) []line {
	first, last := list[0], list[len(list)-1]
	before, after := tokens[:first.at], tokens[last.at+1:]
	lead := tokens.seek(first, -1, func(t *token) bool { return t.light() || t.kind == relationWord })
	excluded := lead.is(cue.Except, cue.Not, cue.None) && isLatin(lead.text) || after.get(0).is(cue.Except, cue.Not)
	together := tokens.between(first.at, last.at).hasCue(cue.Or) || excluded
	added := tokens.any(func(t *token) bool { return t.arg == cue.Together }) && !tokens.hasCue(cue.Each)
	both := line{tokens.seek(first, -1, (*token).light), after.get(0)}.first(saysBoth)
	if both.kind != noWord && !together {
		return r.expandBoth(tokens, list, both)
	}
	if union := unitePeriods(list); added && !excluded && union != nil {
		return []line{copyLine(before, line{union}, after)}
	}
	if (together || added) && first.kind == nameWord {
		return []line{copyLine(before, line{uniteNames(list)}, after)}
	}
	if together {
		if union := unitePeriods(list); union != nil && !excluded {
			return []line{copyLine(before, line{union}, after)}
		}
		return nil
	}
	alternatives := make([]line, len(list))
	for i, t := range list {
		item := *t
		item.marks = last.marks
		alternatives[i] = copyLine(before, line{&item}, after)
	}
	return alternatives
}

// uniteNames returns one token for several names.
func uniteNames(list line) *token {
	union := *list[len(list)-1]
	union.start, union.names = list[0].start, nil
	for _, t := range list {
		union.names = append(union.names, t.names...)
	}
	return &union
}

// unitePeriods returns one token for periods that follow one another, as "yesterday or today" do, or nil.
func unitePeriods(list line) *token {
	if list[0].kind != periodWord {
		return nil
	}
	sorted := slices.SortedFunc(slices.Values(list), func(a, b *token) int { return a.period.From.Compare(b.period.From) })
	whole := lang.Period{From: sorted[0].period.From, To: sorted[0].period.From}
	for _, t := range sorted {
		if t.period.Invalid || t.period.From.IsZero() || t.period.To.IsZero() || !t.period.From.Equal(whole.To) {
			return nil
		}
		whole.To = t.period.To
	}
	whole.Length = strconv.Itoa(int(whole.To.Sub(whole.From).Round(day)/day)) + "d"
	union := *list[len(list)-1]
	union.start, union.period = list[0].start, &whole
	return &union
}

const day = 24 * time.Hour

func figure(t *token) bool { return t.is(cue.Count, cue.Sum, cue.Total, cue.Average) }

// expandAsked splits "orders and tickets" or "count and total" when they are what is asked for.
func (r *reading) expandAsked(tokens line, and *token) []line {
	left, right := groupsAround(tokens, and)
	if len(left) == 0 || len(right) == 0 || right.any(isEventVerb) && (!isLatin(and.text) || left.any(isEventVerb)) {
		return nil
	}
	// What comes before the pair in English, or after it in Korean, may be what is asked for instead.
	outer := tokens[and.at+1+len(right):]
	if isLatin(and.text) {
		outer = tokens[:and.at-len(left)]
	}
	last := left[len(left)-1]
	switch {
	case figure(last) && (!hasNoun(right) || isLatin(and.text)):
		left, right = ownFigures(left, right)
	case !hasNoun(left) && (!hasNoun(right) || last.modifier()), outer.any(nounOrPronoun):
		return nil
	default:
		left, right = ownNouns(left, right)
	}
	if len(left) == 0 || len(right) == 0 {
		return nil
	}
	// A third noun is left to the second half, so that the answers keep the order asked.
	end := and.at + 1 + len(right)
	for tokens.get(end).is(cue.And) && tokens.get(end+1).is(cue.Count) {
		end = tokens.seek(tokens[end], 1, inNounGroup).at
	}
	return []line{
		copyLine(tokens[:and.at], tokens[end:]),
		copyLine(tokens[:and.at-len(left)], tokens[and.at+1:]),
	}
}

func inNounGroup(t *token) bool {
	return t.isA(typeWord, measureWord, attributeWord) || t.modifier() || figure(t)
}

// groupsAround returns the nouns on both sides of an "and" with their modifiers, and with their names if each has its own.
func groupsAround(tokens line, and *token) (left, right line) {
	around := func(belongs func(*token) bool) (line, line) {
		opens := func(t *token) bool { return belongs(t) || t.at == and.at+1 && t.is(cue.Tell, cue.HowMuch) }
		return tokens[tokens.seek(and, -1, belongs).at+1 : and.at], tokens[and.at+1 : tokens.seek(and, 1, opens).at]
	}
	named := func(group line) bool {
		return group.hasKind(nameWord) && len(keep(group, ofKind(typeWord, measureWord))) == 1
	}
	left, right = around(func(t *token) bool { return inNounGroup(t) || t.kind == nameWord || t.is(cue.Preposition) })
	if named(left) && named(right) && !right.any(func(t *token) bool { return t.arg == cue.Together }) {
		return left, right
	}
	return around(inNounGroup)
}

func hasNoun(tokens line) bool { return tokens.hasKind(typeWord, measureWord) }

// ownFigures trims two figures of one noun to the words that differ.
func ownFigures(left, right line) (line, line) {
	part := func(t *token) bool { return figure(t) || t.kind == attributeWord }
	left = left[slices.IndexFunc(left, part):]
	if end := slices.IndexFunc(right, func(t *token) bool { return !part(t) }); end >= 0 {
		right = right[:end]
	}
	// "Total and average amount" share their attribute too.
	counts := left.hasCue(cue.Count) || right.hasCue(cue.Count)
	if !counts && len(right) > 0 && left.hasKind(attributeWord) != right.hasKind(attributeWord) {
		return left[len(left)-1:], right[:1]
	}
	return left, right
}

// ownNouns trims two nouns of what they share: "how many", 몇 건, and a period if the far one is bare.
func ownNouns(left, right line) (line, line) {
	leftBare, rightBare := !left.any((*token).modifier), !right.any((*token).modifier)
	for len(left) > 1 && (left[0].is(cue.Count) && !right.any(figure) && !right.hasKind(measureWord) || left[0].kind == periodWord && rightBare) {
		left = left[1:]
	}
	for len(right) > 1 {
		last := right[len(right)-1]
		shared := figure(last) && !left.any(figure) && !left.hasKind(measureWord) || last.kind == periodWord && leftBare
		if !shared {
			break
		}
		right = right[:len(right)-1]
	}
	return left, right
}

func nounOrPronoun(t *token) bool {
	return t.kind == typeWord || t.is(cue.Who) || t.is(cue.Thing) && t.arg != ""
}
