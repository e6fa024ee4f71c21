package reader

import (
	"context"
	"slices"
	"strings"

	"grounder/internal/grammar"
	"grounder/internal/lang/en"
	"grounder/internal/lang/ko"
	"grounder/internal/lang/talk"
	"grounder/internal/lex"
)

// skipping is the effort that finds the words at fault, of which it can leave out two or three.
var skipping = grammar.Effort{Ceiling: 2200, Skipping: true}

// readInPart finds the words that keep a sentence from a reading.
func (u *utterance) readInPart(ctx context.Context, from, to int) ([]clause, error) {
	if pieces := u.aroundIntents(from, to); len(pieces) > 1 {
		var all []clause
		for _, piece := range pieces {
			read, err := u.readSentence(ctx, piece.from, piece.to)
			if err != nil {
				return nil, err
			}
			all = append(all, read...)
		}
		return all, nil
	}
	parse, err := u.parse(ctx, from, to, skipping)
	parse.Whole = slices.DeleteFunc(parse.Whole, func(r grammar.Reading) bool {
		return len(r.Questions) == 0 || len(r.Questions) > 1 && u.asksBesides(from, to) || !anchors(r) && !r.FollowUp && len(r.Questions[0].Names()) == 0
	})
	return []clause{{from, to, parse.Whole[:min(len(parse.Whole), 1)], false}}, err
}

// aroundIntents cuts a sentence that also asks for something else, such as a refund, where one of its clauses
// ends and the next asks for something of its own. Any other sentence stays whole, since half of it is another question.
func (u *utterance) aroundIntents(from, to int) []clause {
	tokens := u.lattice.Tokens
	asks := func(c clause, kinds ...lex.Kind) bool {
		return slices.ContainsFunc(u.edgesOf(c), func(e lex.Edge) bool { return slices.Contains(kinds, e.Kind) && e.Exact() })
	}
	if !u.asksBesides(from, to) {
		return nil
	}
	var pieces []clause
	start := from
	for _, span := range talk.Read(u.lattice.Normal(from, to)).Clauses() {
		end := from + slices.IndexFunc(tokens[from:to], func(t lex.Token) bool { return t.Start-tokens[from].Start >= span.End })
		if end <= start {
			continue
		}
		before, after := clause{from: start, to: end}, clause{from: end, to: to}
		if asks(before, lex.Intent, lex.Term) && asks(after, lex.Intent, lex.Term) {
			for pieces, start = append(pieces, before), end; start+1 < to && slices.Contains([]string{",", "and"}, tokens[start].Key); {
				start++
			}
		}
	}
	return append(pieces, clause{from: start, to: to})
}

// isAside reports whether a sentence only says what its writer is doing, before or after the question: "I'm preparing a talk."
func (u *utterance) isAside(sentence clause, read []clause) bool {
	if read[0].whole && !u.doubtful(read[0].readings[0]) {
		return false
	}
	bears := slices.ContainsFunc(u.edgesOf(sentence), func(e lex.Edge) bool {
		filters := slices.ContainsFunc(e.Senses, func(s lex.Sense) bool { return s.Guess.Value == 0 && (s.Value != "" || s.Concept != "") })
		return filters || e.Kind == lex.Named && e.Name.Found || slices.Contains([]lex.Kind{lex.Number, lex.Period, lex.Quoted, lex.Intent}, e.Kind)
	})
	words := strings.Fields(strings.ToLower(strings.TrimRight(u.lattice.Typed(sentence.from, sentence.to), ".!~")))
	return !bears && len(words) > 1 && (en.TellsPurpose(words) || ko.TellsPurpose(words))
}

// asksBesides reports whether a stretch has an intent's word.
func (u *utterance) asksBesides(from, to int) bool {
	return slices.ContainsFunc(u.edgesOf(clause{from: from, to: to}), func(e lex.Edge) bool { return e.Kind == lex.Intent })
}

// unused returns the words that kept a clause from being read, as they were typed.
func (d *draft) unused(c clause) []string {
	left := make([]bool, c.to-c.from+1)
	mark := func(from, to int) {
		for at := from; at < to; at++ {
			left[at-c.from] = !d.lattice.Tokens[at].Mark
		}
	}
	if at := slices.IndexFunc(d.lattice.Tokens[c.from:c.to], func(t lex.Token) bool { return en.IsPronoun(t.Key) }); at >= 0 && len(c.readings) > 0 && d.input.Previous == nil && len(d.input.Subjects)+len(d.Parts) == 0 && !slices.ContainsFunc(d.edgesOf(c), func(e lex.Edge) bool { return e.Kind == lex.Unknown || e.Kind == lex.Intent }) {
		return []string{d.lattice.Typed(c.from+at, c.from+at+1)}
	}
	if len(c.readings) > 0 {
		for _, use := range c.readings[0].Uses {
			if use.Guess.Name == grammar.Unused {
				mark(use.From, use.To)
			}
		}
	} else {
		for _, edge := range d.edgesOf(c) {
			if edge.Kind == lex.Unknown || edge.Kind == lex.Intent {
				mark(edge.From, edge.To)
			}
		}
	}
	d.spareFunctionWords(c, left)
	var words []string
	for from := 0; from < len(left); from++ {
		if to := from + slices.Index(left[from:], false); to > from {
			words, from = append(words, d.lattice.Typed(c.from+from, c.from+to)), to
		}
	}
	if len(words) == 0 {
		return []string{d.lattice.Typed(c.from, c.to)}
	}
	return words
}

// spareFunctionWords unmarks the function words that lead up to a word at fault, or stand alone beside one.
func (d *draft) spareFunctionWords(c clause, left []bool) {
	functionWords := map[[2]int]bool{}
	for _, e := range d.edgesOf(c) {
		functionWords[[2]int{e.From, e.To}] = functionWords[[2]int{e.From, e.To}] || e.Kind == lex.Function
	}
	spared, inRun, anyRun := slices.Clone(left), false, false
	for at := c.from; at < c.to; at = d.lattice.WordEnd(at) {
		end := min(d.lattice.WordEnd(at), c.to)
		isFunction := functionWords[[2]int{at, end}]
		if inRun = left[at-c.from] && (inRun || !isFunction || en.Denies(d.lattice.Tokens[at].Key)); !inRun {
			clear(spared[at-c.from : end-c.from])
		}
		anyRun = anyRun || inRun
	}
	if anyRun {
		copy(left, spared)
	}
}

// topic returns the type that a clause first speaks of in the ontology's own words, or "".
func (d *draft) topic(c clause) string {
	for _, edge := range d.edgesOf(c) {
		for _, sense := range edge.Senses {
			concept, measure := d.domain.Concept(sense.Concept), d.domain.Measure(sense.Measure)
			switch {
			case sense.Guess.Value > 0 || edge.Kind != lex.Term || !d.lattice.StartsWord(edge.From):
			case concept != nil:
				return concept.Type
			case measure != nil:
				return measure.Type
			case sense.Type != "" && sense.Field == "":
				return sense.Type
			}
		}
	}
	return ""
}
