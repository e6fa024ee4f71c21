package parse

import (
	"slices"
	"strings"

	"grounder/internal/lang/cue"
)

// SplitRider parts a reply from what rides on it to change the request: the "last month
// only" of "the Seoul one, last month only". answers reports whether some words go to
// answer the open question. The rider is empty if there is none.
func (p *Parser) SplitRider(in Input, answers func(words string) bool) (reply, rider string) {
	r := p.newReading(in)
	tokens := r.words()
	rides := make([]bool, len(tokens))
	for _, t := range tokens {
		restricts := t.has(cue.Restrictive) || tokens.get(t.at+1).is(cue.Only) || tokens.get(t.at-1).is(cue.Only)
		// Set off from the description, a value is no longer said of the contenders.
		apart := tokens.seek(t, -1, ofCue(cue.Not, cue.Except)).is(cue.Comma) && !tokens[t.at:].hasCue(cue.Thing)
		switch {
		case (restricts || apart) && t.isA(conceptWord, valueWord) && r.filtersAsked(t):
		case (changes(t) || arranges(tokens, t) || restricts && t.kind == unknownWord) && !answers(t.text):
		default:
			continue
		}
		for _, step := range []int{-1, 1} {
			for next := t; next == t || goesWith(next, t, step); next = tokens.get(next.at + step) {
				rides[next.at] = true
			}
		}
	}
	rest := []byte(r.normal.Text)
	var pieces []string
	for _, t := range tokens {
		if !rides[t.at] || t.at > 0 && rides[t.at-1] {
			continue
		}
		last := tokens.get(tokens.seek(t, 1, func(t *token) bool { return rides[t.at] }).at - 1)
		pieces = append(pieces, r.normal.Text[t.start:last.tail])
		copy(rest[t.start:], strings.Repeat(" ", last.tail-t.start))
	}
	return strings.Trim(strings.Join(strings.Fields(string(rest)), " "), " ,."), strings.Join(pieces, " ")
}

// changes reports whether a word would change a question that it was added to.
func changes(t *token) bool {
	if t.kind == numberWord {
		return t.number.Op != "" || t.number.Upper != nil || cue.Currency(t.number.Unit) != ""
	}
	return t.isA(periodWord, conceptWord, valueWord, thresholdWord, measureWord, attributeWord) ||
		t.is(cue.Average, cue.Sum, cue.Calendarly, cue.Declined)
}

// arranges reports whether a word is part of a grouping by time, or of a cut such as "the latest 2".
// With no number, "the latest" and "the top" more likely pick an option.
func arranges(tokens line, t *token) bool {
	cuts := ofCue(cue.Top, cue.Bottom, cue.Latest, cue.Recent, cue.Oldest, cue.Highest, cue.Lowest)
	counts := func(t *token) bool { return t.kind == numberWord && t.number.Value > 1 }
	previous, next := tokens.get(t.at-1), tokens.get(t.at+1)
	return t.is(cue.Calendar) && previous.is(cue.By, cue.Each) || cuts(t) && counts(next) || counts(t) && cuts(previous)
}

// goesWith reports whether a word on one side of a rider's head is part of the rider.
func goesWith(t, head *token, side int) bool {
	if english := isLatin(t.text); english == (side < 0) {
		return t.is(cue.Not, cue.Except, cue.None, cue.Only, cue.By, cue.Each, cue.Per) ||
			english && t.is(cue.Preposition) || !english && (t.is(cue.Thing) && t.arg == "" || t.is(cue.Have) && head.kind == numberWord)
	}
	return t.is(cue.Only) || t.kind == typeWord && t.has(cue.Plural)
}

// filtersAsked reports whether a concept or value is one of what the last request counts or lists.
func (r *reading) filtersAsked(t *token) bool {
	return slices.ContainsFunc(r.input.Previous.Parts, func(part Part) bool {
		q := part.Question
		return q != nil && len(q.Nodes) > 0 && len(q.Nodes[0].Names) == 0 &&
			slices.ContainsFunc(r.properties(t), func(property string) bool { return strings.HasPrefix(property, q.Type+".") })
	})
}
