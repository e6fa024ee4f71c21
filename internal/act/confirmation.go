package act

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// confirmation reads the answer to "shall I go ahead?". Only a plain yes is one.
type confirmation struct {
	*scene
	q Question
}

func (c confirmation) action() *action.Action {
	return c.Actions[slices.IndexFunc(c.Actions, func(a Action) bool { return a.ID == c.q.Action })].Action
}

// read reports whether the text keeps to the action in question. If not, it is a new request.
func (c confirmation) read() (Utterance, bool) {
	line, answered := c.line, c.line.Assent() != talk.NoAnswer
	repeats := c.assent(line.Affirmed()) == talk.Yes
	u := Utterance{Does: Replies, Digresses: !line.Within(talk.Puzzled, talk.Not) && (!repeats && !line.OpensWithAnswer() || line.Wonders())}
	if !answered && !repeats && !c.asksOfShown(line) {
		if c.withdraws() {
			return Utterance{Does: Cancels}, true
		}
		// Another name needs no "no" before it.
		if change := (corrections{c.scene}).ofName(true); !change.IsZero() {
			return Utterance{Does: Corrects, Change: change}, true
		}
		if c.asksElse() {
			return Utterance{}, false
		}
	}
	if answer := c.hear(line); answer.Says != Misses {
		u.Answers, u.Digresses = []Answer{answer}, u.Digresses || answer.Says < Chooses
		return u, true
	}
	return u, answered || repeats || !c.likelyRequest(c.q) && !c.leavesSubject()
}

// withdraws reports whether the text only turns the action down, though not with a plain no.
func (c confirmation) withdraws() bool {
	line := c.line.Knowing(c.ownWords(c.action())...)
	refuses := line.Only(talk.Withdraws, talk.Waits, talk.Not) || line.Only(talk.Cancel, talk.Withdraws) && !line.Questioned()
	return (line.Only(talk.Declines) || refuses && !line.Has(talk.Reaffirms)) && !(corrections{c.scene}).rejectsPick()
}

func (c confirmation) asksElse() bool {
	return slices.ContainsFunc(c.classifier.Hits(c.line.Text), func(hit intent.Hit) bool { return !c.leadsTo(hit.Intent, c.action()) }) ||
		anyPart(c.alone(), func(part request.Part) bool {
			typ := c.ontology.Type(outlineOf(part).Type)
			return typ != nil && (part.Explicit && part.Whole || !typ.Named() && (part.Explicit || len(part.Names) > 0))
		})
}

// leavesSubject reports whether words that are no answer are about something else.
// The action is then withdrawn, so that a later yes cannot land on it.
func (c confirmation) leavesSubject() bool {
	const hesitation = 2 // words: too few to be about anything else
	line := c.line
	elsewhere := len(strings.Fields(line.Text)) > hesitation || line.Wonders()
	return elsewhere && !line.OpensWithAnswer() && len(c.classifier.Hits(line.Text)) == 0 && !line.Only(talk.Insists) && !line.Within(talk.Puzzled, talk.Not)
}

// hearSent reads an agent's answer. The option yes counts for nothing beside words that are no plain yes.
func (c confirmation) hearSent(option string, line talk.Line) Answer {
	switch {
	case option == NoOption:
		return Answer{Says: Refuses}
	case option != YesOption:
		if answer := c.hear(line); answer.Says != Assents {
			return answer
		}
	}
	if c.Text == "" || c.plainYes(c.line) {
		return Answer{Says: Assents}
	}
	if c.line.Assent() == talk.No || c.withdraws() {
		return Answer{Says: Refuses}
	}
	return Answer{}
}

func (c confirmation) hear(line talk.Line) Answer {
	a := c.action()
	switch yes := c.plainYes(line); {
	case yes && c.q.Unseen:
		return Answer{Says: Nods}
	case yes && len(c.Given) == 0:
		return Answer{Says: Assents}
	}
	if answer := c.otherChoice(line); answer.Says != Misses {
		return answer
	}
	best := c.classifier.Read(line.Text).Best
	negated := slices.ContainsFunc(c.classifier.Hits(line.Text), func(hit intent.Hit) bool { return hit.Negated && c.leadsTo(hit.Intent, a) })
	switch {
	case asksTerms(line) && c.ontology.IntentFor(a.Name) != nil && (best == "" || c.leadsTo(best, a)) && !namesOther(c.alone(), a):
		return Answer{Says: AsksTerms}
	case asksAfter(line), c.asksOfShown(line):
		return Answer{Says: Hesitates}
	case line.AssentTo(c.actionTerms(a), nil) == talk.No, negated && line.Meant() == "" && !strings.ContainsFunc(line.Text, unicode.IsDigit):
		return Answer{Says: Refuses}
	}
	return Answer{}
}

// plainYes is false of a request that is merely sent twice.
func (c confirmation) plainYes(line talk.Line) bool {
	return c.assent(line) == talk.Yes && !line.TrailsOff() && c.Task.Text != line.Text
}

// assent reads a reply that may repeat the action's own words and arguments, and no other entity.
func (c confirmation) assent(line talk.Line) talk.Answer {
	var names []string
	for _, entity := range c.action().Shown {
		names = append(names, entity.Name)
		for _, word := range c.typeWords(entity.ID) {
			names = append(names, word+" "+entity.Name, entity.Name+" "+word)
		}
	}
	return line.AssentTo(c.actionTerms(c.action()), names)
}

// otherChoice reads a reply as another choice for a field, "no, by X", or as a refusal of the one that it has.
func (c confirmation) otherChoice(line talk.Line) Answer {
	for _, goal := range lists.Keep(c.Task.Goals, func(g Goal) bool { return g.Action == c.q.Action }) {
		for _, field := range c.fields(goal.Intent) {
			was, wanted := goal.Fields[field.Name], c.statedChoice(c.Task.Request, goal, field, line.Text)
			if wanted != "" && wanted != was || was != "" && len(field.Choices) > 0 && !slices.Contains(notRuledOut(field, line), was) {
				return Answer{Says: Fills, Field: field.Name, Value: wanted}
			}
		}
	}
	return Answer{}
}

// asksOfShown reports whether a line only asks for a value that the confirmation shows.
func (c confirmation) asksOfShown(line talk.Line) bool {
	var terms []string
	for _, entity := range c.action().Shown {
		for _, value := range entity.Values {
			if typ := c.ontology.Type(value.Type); typ != nil && value.Relation == "" && typ.Attribute(value.Property) != nil {
				terms = append(terms, wordsOf(typ.Attribute(value.Property).Terms)...)
			}
		}
	}
	sought := len(talk.Places(line.Text, terms...)) > 0 || len(terms) > 0 && line.Has(talk.HowMuch)
	return sought && line.Wonders() && line.Knowing(append(terms, c.ownWords(c.action())...)...).Within(talk.HowMuch)
}

// asksTerms reports whether a line asks how long something takes, when it comes, or on what terms.
func asksTerms(line talk.Line) bool {
	return line.Wonders() && line.Has(talk.HowLong, talk.When, talk.Policy)
}

// namesOther reports whether a request names something besides the arguments of some actions.
func namesOther(read *request.Request, actions ...*action.Action) bool {
	return slices.ContainsFunc(read.Names, func(name request.Name) bool {
		return isSaid(name) && !slices.ContainsFunc(actions, func(a *action.Action) bool { return isArgument(name, a) })
	})
}

func isArgument(name request.Name, a *action.Action) bool {
	return slices.ContainsFunc(a.Shown, func(entity action.Entity) bool { return strings.EqualFold(entity.Name, name.Text) })
}
