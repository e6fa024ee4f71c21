package act

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/request"
	"grounder/policy"
)

// remark is one sentence that may be about the actions that stand.
type remark struct {
	talk.Line
	side Side
	// asks marks a plain question, and unclear words that are only not understood.
	asks, unclear bool
	// named are the actions that it gives by an argument or a position, and spared those that it rules out of what it says.
	named, spared []int
	// termed are those whose own word it has.
	termed []int
	// foreign says that it names something else.
	foreign bool
}

// points reports whether the remark says which action it is about.
func (r remark) points() bool { return len(r.named)+len(r.spared)+len(r.termed) > 0 }

// remarks is all that an utterance says of the actions that stand, which index Context.Actions.
type remarks struct {
	reader   stances
	standing []int
	remarks  []remark
	// everything says that it speaks of every one.
	everything bool
}

func (s stances) remarksIn(words string, standing []int) remarks {
	all, line := remarks{reader: s, standing: standing}, talk.Read(words)
	if closes(line) {
		all.remarks = []remark{{Line: line}}
		return all
	}
	for _, sentence := range line.Sentences() {
		r := s.references(sentence, standing)
		// "And B" goes the way of what it is added to.
		if last := len(all.remarks) - 1; last >= 0 && len(r.named) > 0 && r.Within() && !r.Doubts() && !r.Has(talk.But, talk.Reaffirms) && len(all.remarks[last].named) > 0 {
			r.side, r.unclear, r.asks = all.remarks[last].side, all.remarks[last].unclear, all.remarks[last].asks
		} else {
			r.weigh(line)
		}
		all.remarks = append(all.remarks, r)
		all.everything = all.everything || r.side > Accepts && r.HasWord(talk.Everything)
	}
	return all
}

// references finds the actions that a sentence speaks of, and marks its words for them.
func (s stances) references(sentence talk.Line, standing []int) (r remark) {
	var marks talk.Marks
	refer := func(places []lang.Span, actions ...int) {
		if marks.Names = append(marks.Names, places...); slices.ContainsFunc(places, sentence.Excludes) {
			r.spared = append(r.spared, actions...)
		} else if len(places) > 0 {
			r.named = append(r.named, actions...)
		}
	}
	for _, hit := range s.classifier.Hits(sentence.Text) {
		if termed := where(standing, func(i int) bool { return s.leadsTo(hit.Intent, s.Actions[i].Action) }); len(termed) > 0 {
			r.termed, marks.Terms = append(r.termed, termed...), append(marks.Terms, hit.Span)
			if hit.Negated && !sentence.Asks() && !sentence.Has(talk.Reaffirms) {
				r.side = Withdraws
			}
		}
	}
	for _, i := range standing {
		for _, entity := range s.Actions[i].Shown {
			// A code is often given by its digits alone.
			refer(talk.Places(sentence.Text, entity.Name, longDigits(entity.Name)), i)
			marks.Known = append(marks.Known, talk.Places(sentence.Text, s.typeWords(entity.ID)...)...)
		}
	}
	for _, name := range where(s.alone().Names, said) {
		if places := placesOf(sentence.Text, name); len(places) > 0 && !slices.ContainsFunc(marks.Names, places[0].Overlaps) {
			actions := s.referredTo(name, standing, true)
			refer(places, actions...)
			r.foreign = r.foreign || len(actions) == 0
		}
	}
	if r.Line = sentence.With(marks); len(standing) > 1 && len(marks.Names) == 0 {
		for _, place := range r.Places(len(standing)) {
			refer([]lang.Span{place.Span}, standing[place.Index])
		}
		r.Line = sentence.With(marks)
	}
	return r
}

// longDigits returns the digits that a code ends in, if there are enough of them to tell it.
func longDigits(code string) string {
	const telling = 3
	if digits := code[len(strings.TrimRightFunc(code, unicode.IsDigit)):]; len(digits) >= telling {
		return digits
	}
	return ""
}

// referredTo returns the actions that a name is an argument of or, if owners count, that it says whose they are.
func (s stances) referredTo(name request.Name, standing []int, owners bool) []int {
	mention := s.lookUp(name)
	ids := append(slices.Clone(mention.Open), mention.Entity)
	return where(standing, func(i int) bool {
		a := s.Actions[i].Action
		return isArgument(name, a) || overlap(argumentsOf(a), ids) || owners && slices.ContainsFunc(ids, func(id string) bool { return id != "" && s.belongsTo(a, id) })
	})
}

// weigh finds how far the remark goes against an action. whole is all that was said with it.
func (r *remark) weigh(whole talk.Line) {
	refers := r.points() || r.HasWord(talk.Itself)
	onlyWithdraws := r.Within(talk.Withdraws, talk.Waits, talk.Not, talk.Everything, talk.Other, talk.Exception) && r.Has(talk.Withdraws, talk.Waits) && !r.Has(talk.Reaffirms)
	switch {
	case r.side == Withdraws:
	case whole.Has(talk.Enough) && whole.Has(talk.Pleasantry):
		r.side = Doubts // "됐어요, 감사합니다" may as well close a conversation as refuse.
	case onlyWithdraws && !r.Wonders(), r.Move() == talk.Cancel && !asksAfter(r.Line), r.Assent() == talk.No && !r.Has(talk.Reaffirms):
		r.side = Withdraws
	case r.Has(talk.Approval) && !r.Has(talk.Stops, talk.Regrets):
	case r.Asks():
		// "Hasn't it come yet?" is a question about it. "Could we leave it?" is not.
		informs := r.Has(talk.Progress, talk.When, talk.HowLong, talk.HowMuch, talk.Urges, talk.Informs)
		if r.asks = !r.Hesitates() && (informs || !r.Suggests() || !refers && !r.Denies() && !r.Has(talk.Spares)); !r.asks {
			r.side = Doubts
		}
	case r.Doubts(), r.Assent() == talk.Unsure, r.Move() == talk.DontKnow:
		r.side = Doubts
	case r.content(), r.Within(talk.Insists, talk.Praise) && !r.points() && (!r.Has(talk.But) || !strings.HasSuffix(whole.Text, r.Text)):
	default:
		r.side, r.unclear = Doubts, true
	}
}

// content reports whether the remark thanks, agrees or presses on, with too few other words to be saying something else.
func (r remark) content() bool {
	const mostStrays = 2
	senses := []talk.Sense{talk.Pleasantry, talk.Urges, talk.Reaffirms, talk.Progress, talk.Closes, talk.Informs}
	return r.Has(senses...) && !r.Has(talk.But) && r.Strays(append(senses, talk.Praise)...) <= mostStrays ||
		r.Assent() == talk.Yes || r.Move() != talk.None || r.Plain() && len(r.termed) > 0
}

// keepPointed keeps the remarks that are against an action and say which. One that is
// being asked about, or asked for again, is the likelier meaning of its own term.
func (all *remarks) keepPointed(u *Utterance) {
	s := all.reader
	taken := slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Asks == AYes || q.Asks == AnArgument || q.Asks == AField })
	answered := slices.ContainsFunc(u.Answers, func(a Answer) bool { return a.Says >= Chooses && a.Says != Refuses })
	pointed := slices.ContainsFunc(all.remarks, func(r remark) bool {
		return r.side > Accepts && (len(r.named)+len(r.spared) > 0 && (!answered || r.side == Withdraws) || !taken && (len(r.termed) > 0 || r.Has(talk.Regrets)) ||
			r.HasWord(talk.Everything) && r.Has(talk.Withdraws) || len(s.Questions) == 0 && r.side == Withdraws && r.Has(talk.Stops) ||
			s.WithPerson && (r.Has(talk.Stops) || r.side == Withdraws && r.HasWord(talk.Itself)))
	})
	if !pointed {
		all.remarks = nil
	}
}

// keepOutspoken drops what is only not understood beside a request of its own. Beside a
// request for another action even a "not" is likely its reason, and only "instead" or a withdrawal counts.
func (all *remarks) keepOutspoken(requests bool) {
	for i, r := range all.remarks {
		if requests && r.Has(talk.Instead) && !r.points() || requests && r.Has(talk.Instead) && r.foreign {
			all.remarks[i].side, all.remarks[i].foreign, all.remarks[i].termed = Withdraws, false, nil
		}
	}
	all.remarks = where(all.remarks, func(r remark) bool {
		if requests {
			return r.side == Withdraws && !r.Only(talk.Waits)
		}
		return r.side > Accepts && (!r.unclear || r.points())
	})
}

func (all remarks) names() bool {
	return slices.ContainsFunc(all.remarks, func(r remark) bool { return r.points() })
}

// elsewhere reports whether the words name something, and it is none of the actions.
func (all remarks) elsewhere() bool {
	return slices.ContainsFunc(all.remarks, func(r remark) bool { return r.foreign }) &&
		!slices.ContainsFunc(all.remarks, func(r remark) bool { return len(r.named)+len(r.spared) > 0 })
}

func (all remarks) stances() (stances []Stance) {
	if len(all.remarks) == 0 {
		return nil
	}
	// "No, I meant X" may take back whatever the action in hand came from.
	corrects := all.reader.line.Meant() != "" && all.reader.Actions[all.latest()[0]].InHand
	if all.elsewhere() && !corrects && !all.reader.line.Has(talk.Regrets) {
		return nil
	}
	targets, side := all.targets(), all.side()
	for _, i := range targets {
		a := all.reader.Actions[i]
		switch {
		case side == Accepts && !all.names() && !a.InHand, side == Doubts && !a.State.Waiting():
		case side == Withdraws && !a.InHand && !all.outright():
			stances = append(stances, all.reader.stance(i, Doubts)) // "Never mind" may be about what came between.
		case side == Doubts && all.onlyUnclear() && a.State == action.NeedsApproval && all.reader.line.Has(talk.Approval):
			stances = append(stances, Stance{i, Accepts})
		case side == Doubts && all.onlyUnclear() && !all.names() && a.Tier == policy.Allow:
			stances = append(stances, Stance{i, Ignores})
		default:
			stances = append(stances, all.reader.stance(i, side))
		}
	}
	return stances
}

// side is the furthest that any remark goes. A bare "no" that leads on to something else is only a doubt.
func (all remarks) side() (side Side) {
	others := slices.ContainsFunc(all.remarks, func(r remark) bool { return r.side == Doubts || r.asks })
	for _, r := range all.remarks {
		side = max(side, r.side)
	}
	if side == Withdraws && (others || len(all.remarks) < len(all.reader.line.Sentences())) && !all.outright() {
		return Doubts
	}
	return side
}

// outright reports whether a withdrawal cannot be meant for anything but an action.
func (all remarks) outright() bool {
	return slices.ContainsFunc(all.remarks, func(r remark) bool {
		return r.side == Withdraws && (r.points() || r.Marked() || r.Has(talk.Stops, talk.Regrets, talk.Instead) || r.HasWord(talk.Everything))
	})
}

func (all remarks) onlyUnclear() bool {
	return !slices.ContainsFunc(all.remarks, func(r remark) bool { return r.side > Accepts && !r.unclear })
}

// targets returns the actions that are spoken of: those that are named, else all that are not spared, else the last that were asked for.
func (all remarks) targets() []int {
	var named, spared, termed []int
	against := func(r remark) bool {
		return r.side > Accepts && (!r.Has(talk.Spares) || len(r.named) == 0 || r.Has(talk.Stops))
	}
	// "Keep A" takes A back when it is said alone, and spares it beside "cancel B".
	contrasts := slices.ContainsFunc(all.remarks, func(r remark) bool {
		return against(r) && (len(r.named) > 0 || r.Has(talk.Other) || r.HasWord(talk.Everything))
	})
	for _, r := range all.remarks {
		if contrasts && (!against(r) || r.unclear && all.side() == Withdraws) {
			spared = append(spared, r.named...)
		} else {
			named = append(named, r.named...)
		}
		spared, termed = append(spared, r.spared...), append(termed, r.termed...)
	}
	has := func(s talk.Sense) bool {
		return slices.ContainsFunc(all.remarks, func(r remark) bool { return r.side > Accepts && r.HasWord(s) })
	}
	among := func(list []int) []int {
		return where(all.standing, func(i int) bool { return slices.Contains(list, i) })
	}
	latest := all.latest()
	switch {
	case len(named) > 0:
		return among(named)
	case len(spared) > 0 && (all.everything || has(talk.Other)):
		return where(all.standing, func(i int) bool { return !slices.Contains(spared, i) })
	case len(spared) > 0:
		return among(spared)
	case has(talk.Other) && len(latest) < len(all.standing):
		return where(all.standing, func(i int) bool { return !slices.Contains(latest, i) })
	case len(termed) > 0 && (!has(talk.Latest) || all.everything || !overlap(termed, latest)):
		return among(termed)
	case all.everything, has(talk.Stops) && all.side() == Doubts: // Which is meant may be in the words that were not understood.
		return all.standing
	}
	return latest
}

// latest returns the actions of the last request that has any standing.
func (all remarks) latest() []int {
	last := 0
	for _, i := range all.standing {
		last = max(last, all.reader.Actions[i].Request)
	}
	return where(all.standing, func(i int) bool { return all.reader.Actions[i].Request == last })
}
