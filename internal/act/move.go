package act

import (
	"slices"

	"grounder/internal/action"
	"grounder/internal/lang/talk"
)

// moves reads the utterances that steer the conversation, and neither answer nor ask anything.
type moves struct{ *scene }

var moveKinds = map[talk.Sense]Kind{
	talk.Greeting: Greets, talk.Thanks: Thanks, talk.Help: AsksForHelp, talk.Cancel: Cancels, talk.Restart: StartsOver, talk.Person: WantsPerson,
}

func (m moves) read() (Utterance, bool) {
	silent := m.line.Text == "" && len(m.Sent)+len(m.Given) == 0
	kind := m.kind()
	switch {
	case kind == StartsOver:
		return Utterance{Does: kind}, true
	case m.WithPerson, silent:
		return Utterance{}, true
	case kind != Nothing:
		return Utterance{Does: kind, Digresses: true}, true
	case len(m.Given) > 0:
		return Utterance{}, false
	}
	if forgotten := m.forgotten(); len(forgotten) > 0 {
		return Utterance{Does: Forgets, Forgotten: forgotten, Digresses: true}, true
	}
	if len(m.Questions) > 0 {
		return Utterance{}, false
	}
	kind = m.unprompted()
	return Utterance{Does: kind}, kind != Nothing
}

// kind returns the move that the words make, unless the conversation gives them another meaning.
func (m moves) kind() Kind {
	kind, open := moveKinds[m.move()], len(m.Questions) > 0
	switch {
	case kind == Nothing, len(m.Given) > 0:
		return Nothing
	case open:
		// A record may well be called "Help", and "no thanks" is an answer.
		labelled := slices.ContainsFunc(m.Questions, func(q Question) bool { return q.labelled(m.line.Text) >= 0 })
		if labelled || m.tellsApart(m.line.Text) || kind == Thanks && (m.line.Assent() != talk.NoAnswer || m.line.Has(talk.Declines)) {
			return Nothing
		}
	case kind == Cancels && m.Last != nil && asksAfter(m.line):
		return Nothing
	case kind != StartsOver && (kind != Cancels || len(m.Actions) == 0) && m.classifier.Read(m.line.Text).ByTerm:
		return Nothing // "Cancel" to a help desk is a request.
	}
	return kind
}

// move is the line's own move. A person is asked for as plainly after a complaint as alone.
func (m moves) move() talk.Sense {
	if move := m.line.Move(); move != talk.None {
		return move
	}
	if len(m.Actions) > 0 && len(m.Questions) == 0 && closes(m.line) {
		return talk.Thanks
	}
	sentences := m.line.Sentences()
	if len(sentences) > 1 && slices.ContainsFunc(sentences, func(s talk.Line) bool { return s.Move() == talk.Person }) &&
		!slices.ContainsFunc(m.alone().Names, isSaid) && !anyPart(m.alone(), isWhole) && !slices.ContainsFunc(m.classifier.Hits(m.line.Text), wanted) {
		return talk.Person
	}
	return talk.None
}

// closes reports whether a line only ends the conversation, content with how it went: "no, that's all, thanks".
func closes(line talk.Line) bool {
	settled := line.Has(talk.Closes) || line.Has(talk.Contented) && line.Has(talk.Pleasantry)
	return settled && !line.Wonders() && line.Within(talk.Closes, talk.Contented, talk.Pleasantry, talk.Praise)
}

// asksAfter reports whether a line asks how something is getting on, and does not merely mention it.
func asksAfter(line talk.Line) bool {
	return line.Has(talk.Progress) && (line.Questioned() || line.Wonders())
}

// unprompted reads the short words that mean something only after what the service has just said.
func (m moves) unprompted() Kind {
	answer, task := m.line.Assent(), m.Task
	switch {
	case task.Offered && answer == talk.Yes:
		return TakesOffer
	case task.Paged && m.line.AsksForMore():
		return AsksForMore
	case m.PersonOffered && answer == talk.Yes:
		return WantsPerson
	case m.Last != nil && m.Last.InHand && m.Last.State == action.Failed && m.ontology.IntentFor(m.Last.Name) != nil && m.line.Only(talk.Retry) && !m.line.Doubts():
		return Retries
	case answer == talk.NoAnswer && m.line.Move() != talk.DontKnow, asksAfter(m.line), m.classifier.Read(m.line.Text).ByTerm, corrections(m).rejectsPick(),
		len(corrections(m).otherOptions()) > 0:
		return Nothing
	}
	return Acknowledges
}

// forgotten returns the choices that the words ask to have forgotten: "forget what I meant by X".
func (m moves) forgotten() (choices []int) {
	if !m.line.Has(talk.Forget) {
		return nil
	}
	for i, choice := range m.Choices {
		places := talk.Places(m.line.Text, m.wordsFor(choice)...)
		if choice.Evidence != "" && len(places) > 0 && m.line.With(talk.Marks{Names: places}).AsksToForget() {
			choices = append(choices, i)
		}
	}
	return choices
}
