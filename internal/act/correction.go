package act

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
)

// corrections reads an utterance as a change to something that was settled before: a choice
// among namesakes, however long ago, or a name, a bound or another piece of the last request.
type corrections struct{ *scene }

func (c corrections) read() (Utterance, bool) {
	if len(c.Questions)+len(c.Given) > 0 {
		return Utterance{}, false
	}
	change, bound := c.ofName(false), bounds(c).late()
	switch change.Options = c.otherOptions(); {
	case len(change.Options) > 0 && len(change.Repicks) > 0 && c.Choices[change.Repicks[0].Choice].At < 0:
		change.Repicks = nil
	case len(change.Options) > 0 && len(change.Repicks) > 0:
		change.Repicks, change.Reopens = undecided(change.Repicks), true
	case bound != nil && len(change.Repicks) > 0 && len(c.line.Places(len(c.Choices[change.Repicks[0].Choice].Offered))) == 0:
		// "No, 2" may be the second option or a bound of two.
		change.Repicks, change.Rebound = undecided(change.Repicks), true
	case !change.IsZero():
	case bound != nil:
		change.Bound = bound
	default:
		change.Revised = c.revision()
	}
	return Utterance{Does: Corrects, Change: change}, !change.IsZero() || c.fruitless()
}

// otherOptions returns the options that a correction leaves of the relation, reading or meaning that was chosen for the request in hand.
func (c corrections) otherOptions() (left []int) {
	q := c.Task.Settled
	if q == nil {
		return nil
	}
	said := repick{corrections: c}.complaint()
	line := talk.Read(said.rest)
	switch at := max(q.chosenBy(line), q.singledOut(line)); {
	case said.rejects && line.Within(talk.Not):
		for i, option := range q.Options {
			if option.ID != q.Default {
				left = append(left, i)
			}
		}
	case at >= 0 && (said.objects || c.meant() != "") && !slices.ContainsFunc(c.alone().Names, isSaid) && c.alone().Period == nil:
		left = []int{at}
	}
	return left
}

// fruitless reports whether the words are marked as a correction, and are no request either.
func (c corrections) fruitless() bool {
	return c.meant() != "" && !c.Assisted && c.Task.asksGraph() && c.classifier.Read(c.line.Text).Best == "" &&
		!anyPart(c.alone(), func(p request.Part) bool { return len(p.Readings)+len(p.Names) > 0 })
}

// meant returns the X of "no, I meant X", and of "not Y, X" where Y is a name of the request or all of the options.
func (c corrections) meant() string {
	if c.correction == nil {
		c.correction = new(c.readMeant())
	}
	return *c.correction
}

func (c corrections) readMeant() string {
	meant := c.line.Meant()
	wrong, right := c.lineOf(cmp.Or(meant, c.line.Text)).Contrast()
	if first, rest, cut := strings.Cut(c.line.Text, ","); cut && talk.Read(first).Move() == talk.Neither {
		wrong, right = first, strings.TrimSpace(rest)
	}
	if right == "" {
		return meant
	}
	move, folded := talk.Read(wrong).Move(), text.Fold(wrong)
	if move == talk.Both || move == talk.Neither || folded != "" && slices.ContainsFunc(c.Task.Request.Names, func(name request.Name) bool {
		return strings.Contains(folded, text.Fold(name.Text)) || strings.Contains(text.Fold(name.Text), folded)
	}) {
		return cmp.Or(talk.Read(right).Meant(), right)
	}
	return meant
}

// ofName reads the words as another meaning for a name, or another name. marked says that the situation makes a correction of any name.
// The request in hand is likelier meant than a choice that it does not use.
func (c corrections) ofName(marked bool) (change Change) {
	if change = c.repick(true, marked); !change.IsZero() {
		return change
	}
	words := cmp.Or(c.meant(), c.line.Text)
	marked = marked || c.meant() != "" || c.Task.lacksName()
	if wrong, right := c.lineOf(words).Replacement(); wrong != "" {
		if entity := c.lookUp(request.Name{Text: wrong}).Entity; slices.ContainsFunc(c.Task.Request.Names, func(n request.Name) bool { return slices.Contains(n.Entities, entity) }) {
			words, marked = right, true
		}
	}
	if marked {
		change = c.replacement(words)
	}
	if change.IsZero() && c.reachesBack() {
		return c.repick(false, false)
	}
	return change
}

// recalls reports whether an older choice is worth a look at the graph: it is recent, or the words give its name.
func (c corrections) recalls(choice int) bool {
	const recent = 5
	return choice < recent || strings.Contains(text.Fold(c.line.Text), text.Fold(c.Choices[choice].Name.Text))
}

// reachesBack reports whether a choice that the request in hand does not use may be meant. An action in hand is likelier.
func (c corrections) reachesBack() bool {
	return !slices.ContainsFunc(c.Actions, func(a Action) bool { return a.InHand && a.State.Waiting() })
}

// lacksName reports whether a question was given up because a name matched nothing.
func (t Task) lacksName() bool {
	return slices.ContainsFunc(t.Goals, func(g Goal) bool {
		return g.Kind == GraphGoal && slices.ContainsFunc(g.Names, func(i int) bool { return len(t.Request.Names[i].Entities) == 0 })
	})
}

// replacement puts a name in place of the one of its type, if just one is.
func (c corrections) replacement(words string) Change {
	name, mention := c.loneName(words)
	if name == nil {
		return Change{}
	}
	var fitting []int
	for i, old := range c.Task.Request.Names {
		types := old.Types
		if len(old.Entities) > 0 {
			types = typesOf(old.Entities...)
		}
		if c.Task.uses(i) && (len(types) == 0 || overlap(types, candidateTypes(mention))) {
			fitting = append(fitting, i)
		}
	}
	if pending := lists.Keep(fitting, c.awaitsYes); len(pending) > 0 {
		fitting = pending
	}
	if len(fitting) != 1 {
		return Change{}
	}
	return Change{Name: name, Replaces: fitting[0]}
}

func (c corrections) awaitsYes(name int) bool {
	return slices.ContainsFunc(c.Actions, func(a Action) bool {
		return a.State == action.NeedsConfirmation && overlap(argumentsOf(a.Action), c.Task.Request.Names[name].Entities)
	})
}

// revision reads "no, I meant April", "not the sum, the average" and "make it 5".
func (c corrections) revision() *request.Request {
	if !c.Task.asksGraph() {
		return nil
	}
	meant := c.meant()
	line := c.lineOf(cmp.Or(meant, c.line.Text))
	proposal, _ := line.WithoutObjections()
	numbers := lang.Numbers(proposal.Text)
	switch wrong, right := line.Replacement(); {
	case right != "" && c.sentences.Replaces(c.against(right), wrong):
		return c.revise(right)
	case len(numbers) == 1 && numbers[0].Op == "" && proposal.OnlyNumber():
		return c.revise(proposal.Text[numbers[0].Start:numbers[0].End])
	case meant != "":
		return c.revise(meant)
	}
	return nil
}

// repick reads the words against each choice that the request in hand uses, or else each that it does not.
// Where they fit several, none is guessed at.
func (c corrections) repick(inHand, marked bool) (change Change) {
	var confirming []Repick
	for i, choice := range c.Choices {
		if choice.At >= 0 != inHand || !inHand && !c.recalls(i) {
			continue
		}
		pick := repick{corrections: c, choice: choice, marked: marked || inHand && c.Task.lacksName() && !choice.Refused}
		switch reply, rest := pick.read(); {
		case len(reply.Left) == 0:
		case slices.Equal(reply.Left, choice.Name.Entities):
			confirming = append(confirming, Repick{i, reply.Left, reply.Sure})
		default:
			change.Repicks = append(change.Repicks, Repick{i, reply.Left, reply.Sure})
			if change.Revised, change.Unused = nil, rest; rest != "" {
				if change.Revised = c.revise(rest); change.Revised != nil {
					change.Unused = ""
				}
			}
		}
	}
	switch {
	case len(change.Repicks) > 1:
		change.Repicks = undecided(change.Repicks[:2])
	case len(change.Repicks) == 0 && inHand && len(confirming) > 0:
		change.Repicks = confirming[:1]
	}
	return change
}

func undecided(repicks []Repick) []Repick {
	for i := range repicks {
		repicks[i].Left, repicks[i].Sure = nil, false
	}
	return repicks
}

// rejectsPick reports whether the words say that some choice was the wrong one.
func (c corrections) rejectsPick() bool {
	return c.line.Has(talk.Wrong, talk.WrongPick, talk.Other) && slices.ContainsFunc(c.Choices, func(choice Choice) bool {
		return choice.Evidence != "" && (choice.At >= 0 || c.reachesBack()) && repick{corrections: c, choice: choice}.complaint().rejects
	})
}
