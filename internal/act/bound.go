package act

import (
	"slices"
	"strconv"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// bounds reads the numbers that are given for vague words.
type bounds struct{ *scene }

func (b bounds) hear(q Question, line talk.Line) Answer {
	proposal, objected := line.WithoutObjections()
	proposal, rate := proposal.WithoutRate()
	number, stated := b.stated(proposal)
	// The suggested number, said back with words that are not understood, is more often a doubt than a yes.
	echoes := stated && number.Op == "" && q.Default == strconv.FormatFloat(number.Value, 'f', -1, 64)
	unread := func(p request.Part) bool { return !saysNothing(p.Unused) }
	switch {
	case objected && !stated, echoes && (line.Questioned() || !proposal.OnlyNumber() && anyPart(b.alone(), unread)):
		return Answer{Says: Objects}
	case stated && (proposal.OnlyNumber() || b.meantFor(q, number)):
		if bound, fits := q.Vague.of(number); fits && b.spans(rate) {
			return Answer{Says: Bounds, Bound: bound}
		}
		return Answer{Says: Mismeasures}
	case line.Only(talk.Default) && !line.Doubts():
		return Answer{Says: Chooses}
	case line.Assent() == talk.No:
		return Answer{Says: Objects}
	case line.Assent() == talk.Unsure, line.Move() == talk.DontKnow:
		return Answer{Says: Hesitates}
	}
	return Answer{}
}

// stated returns the one number that a line puts forward: not a date, and not the 5 of "not 5, 3".
func (b bounds) stated(line talk.Line) (lang.Number, bool) {
	periods := lang.Periods(line.Text, b.Now)
	numbers := lists.Keep(lang.Numbers(line.Text), func(n lang.Number) bool {
		return !line.Excludes(n.Span) && !slices.ContainsFunc(periods, func(p lang.Period) bool { return p.Overlaps(n.Span) })
	})
	if len(numbers) != 1 || numbers[0].Upper != nil || numbers[0].Value < 0 {
		return lang.Number{}, false
	}
	return numbers[0], true
}

// meantFor reports whether a number among other words is meant as the bound: it is compared
// or counts the type in question, and nothing else is named. "Give me 2 minutes" is not.
func (b bounds) meantFor(q Question, number lang.Number) bool {
	about := func(same bool) bool {
		return anyPart(b.alone(), func(p request.Part) bool { return len(p.Readings) > 0 && (outlineOf(p).Type == q.About) == same })
	}
	return !slices.ContainsFunc(b.alone().Names, isSaid) && !about(false) && (number.Op != "" || about(true) || number.Unit != "" && number.Unit == q.Counter)
}

// spans reports whether a bound given "per" some length of time, if it is, is one for the request's period.
func (b bounds) spans(rate talk.Rate) bool {
	period := b.Task.Request.Period
	return rate == talk.Rate{} || period != nil && rate.Spans(period.Start.In(b.Now.Location()), period.End)
}

func (v Vague) of(number lang.Number) (Bound, bool) {
	bound, fits := v.Fit(Bound{number.Op, number.Value})
	return bound, fits && (v.Amount || number.Unit == "" || talk.Is(number.Unit, talk.Counter))
}

// Fit returns a bound as the word's own, and reports whether it can be: "many" cannot be "at most" anything.
func (v Vague) Fit(bound Bound) (Bound, bool) {
	if bound.Op == "" || bound.Op == "=" {
		bound.Op = v.Op
	}
	return bound, bound.Op[0] == v.Op[0]
}

// early returns a reply to "which?" without the bound that came with it, and that bound or nil.
func (b bounds) early(line talk.Line) (talk.Line, *Bound) {
	if !slices.ContainsFunc(b.Task.Request.Terms, func(term request.Term) bool { return term.Vague != "" }) {
		return line, nil
	}
	pieces := line.Pieces()
	for i, words := range pieces {
		piece := talk.Read(words)
		number, stated := b.stated(piece)
		_, rate := piece.WithoutRate()
		if _, objected := piece.WithoutObjections(); objected || !stated || !b.spans(rate) || number.Op == "" && (len(pieces) == 1 || !piece.OnlyNumber()) {
			continue
		}
		if pieces[i] = words[:number.Start] + words[number.End:]; piece.OnlyNumber() {
			pieces = slices.Delete(pieces, i, i+1)
		}
		return talk.Read(strings.Join(pieces, ", ")), &Bound{number.Op, number.Value}
	}
	return line, nil
}

// late reads a bare number, after an answer that used one vague word, as its new bound.
func (b bounds) late() *Bound {
	proposal, _ := b.line.WithoutObjections()
	if len(b.Task.Vague) != 1 || !proposal.OnlyNumber() {
		return nil
	}
	if number, stated := b.stated(proposal); stated {
		if bound, fits := b.Task.Vague[0].of(number); fits {
			return &bound
		}
	}
	return nil
}
