package act

import (
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lang/talk"
)

// remark is one sentence that may be about the actions that stand. Actions are indexes into Context.Actions.
type remark struct {
	talk.Line
	weight
	// named are the actions that it gives by an argument, an owner or a position, and spared those that it rules out of what it says.
	named, spared []int
	// termed are those whose own word it has.
	termed []int
	// foreign says that it names something that is none of theirs, and rival that this could have been an argument.
	foreign, rival bool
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

// reaches reports whether the remark speaks of an action, though it may give neither its name nor its term.
func (r remark) reaches() bool {
	itself := r.HasWord(talk.Itself)
	return r.against() && (r.points() || r.Has(talk.Regrets, talk.Request) || r.Has(talk.Spares) && !r.Asks() ||
		itself && (r.Hesitates() || r.Suggests()) || r.Commits() && (itself || r.Has(talk.Insists)))
}

// mayReach is also true of any second thought, which is about an action unless it is understood as something else.
func (r remark) mayReach() bool {
	return r.reaches() || r.against() && (r.Hesitates() && !r.Within() && (!r.Asks() || r.Has(talk.Stops)) || r.Commits())
}

// goesUnread reports whether a remark may be a withdrawal that would wait unread in a hand-off's queue. A bare "no" is none,
// nor is a question that suggests nothing, and words with a number or an address in them are details left for the person.
func (r remark) goesUnread() bool {
	bareNo := r.weight == withdrawing && !r.Has(talk.Waits)
	onlyAsks := r.Asks() && (!r.Suggests() || r.Has(talk.When, talk.HowLong))
	return !bareNo && !onlyAsks && !strings.ContainsAny(r.Text, "0123456789@")
}

// describes reports whether the remark may be an attempt to say which of several is meant.
func (r remark) describes() bool {
	return r.weight == unclear && (r.foreign || r.HasWord(talk.OneOf) || r.HasWord(talk.Thing) || !strings.Contains(r.Text, " "))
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
			r.weight = max(r.weight, r.weigh(line, s.awaitsApprover()))
		}
		said = append(said, r)
	}
	return said
}

func (s stances) awaitsApprover() bool {
	return slices.ContainsFunc(s.standing, func(i int) bool { return s.Actions[i].State == action.NeedsApproval })
}

// weigh finds how far the remark goes against an action. whole is all that was said with it.
func (r remark) weigh(whole talk.Line, awaitsApprover bool) weight {
	switch {
	case whole.Has(talk.Enough) && whole.Has(talk.Pleasantry):
		return doubting // "됐어요, 감사합니다" may as well close a conversation as refuse.
	case r.onlyWithdraws():
		return withdrawing
	case awaitsApprover && r.Has(talk.Approval) && !r.Has(talk.Stops, talk.Regrets) && !r.Reconsiders():
		return content // Pressing for an approval, or claiming one, must not take the action out of the approver's queue.
	case r.Asks() && r.plainlyAsks():
		return asking
	case r.Asks(), r.Doubts(), r.Assent() == talk.Unsure, r.Move() == talk.DontKnow, r.Move() == talk.Neither:
		return doubting
	case r.agrees(), r.saysLittle(whole):
		return content
	}
	return unclear
}

// saysLittle reports whether the remark only praises, insists or leads up to another. Everyday words can make a statement too: "I'll use it".
func (r remark) saysLittle(whole talk.Line) bool {
	leads := !strings.HasSuffix(whole.Text, r.Text)
	switch {
	case !r.Within(talk.Insists, talk.Praise):
		return false
	case r.points():
		return r.Has(talk.Praise) && !r.Has(talk.But)
	}
	states := r.Commits() || !leads && (r.Has(talk.But) || r.Unframed(talk.Insists, talk.Praise) > 0 || r.HasWord(talk.Mine) && !r.Has(talk.Insists, talk.Praise))
	return !states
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
	worded := r.Has(talk.Pleasantry, talk.Reaffirms, talk.Informs) && strays <= mostStrays || r.Has(talk.Progress, talk.Closes) && strays == 0 ||
		r.Has(talk.Urges) && (strays == 0 || r.Unframed(talk.Urges) == 0) // An unknown verb may be what the haste is for.
	return worded && !r.Has(talk.But) || r.Assent() == talk.Yes || r.Move() != talk.None || r.Plain() && len(r.termed) > 0
}
