package act

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/request"
)

// remark is one sentence that may be about the actions that stand. Actions are indexes into Context.Actions.
type remark struct {
	talk.Line
	weight
	// named are the actions that it gives by an argument, an owner or a position, and spared those that it rules out of what it says.
	named, spared []int
	// termed are those whose own word it has.
	termed []int
	// foreign says that it names something that is none of theirs.
	foreign bool
}

// weight is how a remark stands to the actions that it is about.
type weight uint8

// The weights, from the mildest.
const (
	content weight = iota
	asking
	unclear
	doubting
	withdrawing
)

func (r remark) against() bool { return r.weight >= unclear }

// singlesOut reports whether the remark gives particular actions, and points whether it at least gives their kind.
func (r remark) singlesOut() bool { return len(r.named)+len(r.spared) > 0 }
func (r remark) points() bool     { return r.singlesOut() || len(r.termed) > 0 }

// outright reports whether the remark is a withdrawal that cannot be meant for anything but an action.
func (r remark) outright() bool {
	return r.weight == withdrawing && (r.Marked() || r.Has(talk.Stops, talk.Regrets, talk.Instead) || r.HasWord(talk.Everything))
}

func (s stances) remarksIn(words string) (said remarks) {
	line := talk.Read(words)
	if closes(line) {
		return remarks{{Line: line}}
	}
	for i, sentence := range line.Sentences() {
		r := s.references(sentence)
		if i > 0 && len(said[i-1].named) > 0 && len(r.named) > 0 && r.Within() && !r.Doubts() && !r.Has(talk.But, talk.Reaffirms) {
			r.weight = said[i-1].weight // "And B" goes the way of what it is added to.
		} else {
			r.weight = max(r.weight, r.weigh(line))
		}
		said = append(said, r)
	}
	return said
}

// references finds the actions that a sentence speaks of, and marks its words for them.
func (s stances) references(sentence talk.Line) (r remark) {
	var marks talk.Marks
	refer := func(places []lang.Span, actions ...int) {
		if marks.Names = append(marks.Names, places...); slices.ContainsFunc(places, sentence.Excludes) {
			r.spared = append(r.spared, actions...)
		} else if len(places) > 0 {
			r.named = append(r.named, actions...)
		}
	}
	for _, hit := range s.classifier.Hits(sentence.Text) {
		if termed := s.proposedBy(hit.Intent); len(termed) > 0 {
			r.termed, marks.Terms = append(r.termed, termed...), append(marks.Terms, hit.Span)
			if hit.Negated && !sentence.Asks() && !sentence.Has(talk.Reaffirms) {
				r.weight = withdrawing
			}
		}
	}
	for _, i := range s.standing {
		for _, entity := range s.Actions[i].Shown {
			refer(talk.Places(sentence.Text, entity.Name, serial(entity.Name)), i)
			marks.Known = append(marks.Known, talk.Places(sentence.Text, s.typeWords(entity.ID)...)...)
		}
	}
	for _, name := range s.alone().Names {
		if places := placesOf(sentence.Text, name); len(places) > 0 && !slices.ContainsFunc(marks.Names, places[0].Overlaps) {
			actions := append(s.taking(name), s.ownedBy(name)...)
			refer(places, actions...)
			r.foreign = r.foreign || len(actions) == 0
		}
	}
	if len(s.standing) > 1 && len(marks.Names) == 0 {
		for _, place := range sentence.With(marks).Places(len(s.standing)) {
			refer([]lang.Span{place.Span}, s.standing[place.Index])
		}
	}
	r.Line = sentence.With(marks)
	return r
}

// serial returns the digits that a code ends in, by which alone it is often given, if there are enough to tell it.
func serial(code string) string {
	const telling = 3
	if digits := code[len(strings.TrimRightFunc(code, unicode.IsDigit)):]; len(digits) >= telling {
		return digits
	}
	return ""
}

// proposedBy returns the standing actions of an intent.
func (s stances) proposedBy(intent string) []int {
	return where(s.standing, func(i int) bool { return s.leadsTo(intent, s.Actions[i].Action) })
}

// taking returns the standing actions that a name is an argument of.
func (s stances) taking(name request.Name) []int {
	return where(s.standing, func(i int) bool {
		return isArgument(name, s.Actions[i].Action) || overlap(argumentsOf(s.Actions[i].Action), s.meanings(name))
	})
}

// ownedBy returns the standing actions whose arguments a name says whose they are.
func (s stances) ownedBy(name request.Name) []int {
	return where(s.standing, func(i int) bool { return s.belongsTo(s.Actions[i].Action, s.meanings(name)) })
}

func (s stances) meanings(name request.Name) []string {
	mention := s.lookUp(name)
	return without(append(slices.Clone(mention.Open), mention.Entity), []string{""})
}

// weigh finds how far the remark goes against an action. whole is all that was said with it.
func (r remark) weigh(whole talk.Line) weight {
	switch {
	case whole.Has(talk.Enough) && whole.Has(talk.Pleasantry):
		return doubting // "됐어요, 감사합니다" may as well close a conversation as refuse.
	case r.onlyWithdraws():
		return withdrawing
	case r.Has(talk.Approval) && !r.Has(talk.Stops, talk.Regrets):
		return content
	case r.Asks() && r.plainlyAsks():
		return asking
	case r.Asks(), r.Doubts(), r.Assent() == talk.Unsure, r.Move() == talk.DontKnow:
		return doubting
	case r.agrees(), r.Within(talk.Insists, talk.Praise) && !r.points() && (!r.Has(talk.But) || !strings.HasSuffix(whole.Text, r.Text)):
		return content
	}
	return unclear
}

func (r remark) onlyWithdraws() bool {
	worded := r.Has(talk.Withdraws, talk.Waits) && r.Within(talk.Withdraws, talk.Waits, talk.Not, talk.Everything, talk.Other, talk.Earlier, talk.Exception)
	return (worded && !r.Wonders() || r.Assent() == talk.No) && !r.Has(talk.Reaffirms) || r.Move() == talk.Cancel && !asksAfter(r.Line)
}

// plainlyAsks tells a question about an action, "hasn't it come yet?", from a suggestion, "could we leave it?".
func (r remark) plainlyAsks() bool {
	informs := r.Has(talk.Progress, talk.When, talk.HowLong, talk.HowMuch, talk.Urges, talk.Informs)
	bears := r.points() || r.HasWord(talk.Itself) || r.Denies() || r.Has(talk.Spares)
	return !r.Hesitates() && (informs || !r.Suggests() || !bears)
}

// agrees reports whether the remark thanks, assents or presses on, with too few other words to be saying something else.
func (r remark) agrees() bool {
	const mostStrays = 2
	strays := r.Strays(talk.Pleasantry, talk.Urges, talk.Reaffirms, talk.Progress, talk.Closes, talk.Informs, talk.Praise)
	worded := r.Has(talk.Pleasantry, talk.Urges, talk.Reaffirms, talk.Informs) && strays <= mostStrays || r.Has(talk.Progress, talk.Closes) && strays == 0
	return worded && !r.Has(talk.But) || r.Assent() == talk.Yes || r.Move() != talk.None || r.Plain() && len(r.termed) > 0
}

// remarks is all that an utterance says of the actions that stand.
type remarks []remark

func (said remarks) any(test func(remark) bool) bool { return slices.ContainsFunc(said, test) }

// weight is that of the heaviest.
func (said remarks) weight() (heaviest weight) {
	for _, r := range said {
		heaviest = max(heaviest, r.weight)
	}
	return heaviest
}

// oppose reports whether a remark that is against an action has a word of a sense.
func (said remarks) oppose(s talk.Sense) bool {
	return said.any(func(r remark) bool { return r.against() && r.HasWord(s) })
}

// elsewhere reports whether they name something, and it is none of the actions.
func (said remarks) elsewhere() bool {
	return said.any(func(r remark) bool { return r.foreign }) && !said.any(remark.singlesOut)
}

// sort returns the actions that are given by name, those that are spared, and those that are given by their term.
func (said remarks) sort() (named, spared, termed []int) {
	// "Keep A" takes A back when it is said alone, and spares it beside "cancel B".
	opposes := func(r remark) bool {
		return r.against() && (!r.Has(talk.Spares) || len(r.named) == 0 || r.Has(talk.Stops))
	}
	contrasts := said.any(func(r remark) bool {
		return opposes(r) && (len(r.named) > 0 || r.Has(talk.Other) || r.HasWord(talk.Everything))
	})
	for _, r := range said {
		if contrasts && (!opposes(r) || r.weight == unclear && said.weight() == withdrawing) {
			spared = append(spared, r.named...)
		} else {
			named = append(named, r.named...)
		}
		spared, termed = append(spared, r.spared...), append(termed, r.termed...)
	}
	return named, spared, termed
}

// targets returns those of the standing actions that are spoken of. latest are those that were last asked for.
func (said remarks) targets(standing, latest []int) []int {
	named, spared, termed := said.sort()
	among := func(list []int, wanted bool) []int {
		return where(standing, func(i int) bool { return slices.Contains(list, i) == wanted })
	}
	everything, other := said.oppose(talk.Everything), said.oppose(talk.Other)
	switch {
	case len(named) > 0:
		return among(named, true)
	case len(spared) > 0:
		return among(spared, !everything && !other) // A bare "not A" is about A.
	case (other || said.oppose(talk.Earlier)) && !everything && len(latest) < len(standing):
		return among(latest, false)
	case len(termed) > 0 && (everything || !said.oppose(talk.Latest) || !overlap(termed, latest)):
		return among(termed, true)
	case everything, said.oppose(talk.Stops) && said.weight() < withdrawing: // Which is meant may be in the words that were not understood.
		return standing
	}
	return latest
}
