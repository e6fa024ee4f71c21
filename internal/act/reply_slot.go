package act

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
)

// slotReply reads the answer to a question for an intent's missing entity or field.
type slotReply struct {
	*scene
	q Question
}

func (s slotReply) hear(line talk.Line) Answer {
	switch move := line.Move(); {
	case move == talk.Both && len(s.q.Open) > 0:
		return Answer{Says: Means, Entities: s.q.Open}
	case move == talk.DontKnow, move == talk.Neither, line.Assent() != talk.NoAnswer:
		return Answer{Says: Hesitates}
	case s.q.Asks == AField:
		return s.hearField(line)
	case len(s.q.Open) > 0 && line.Text != "":
		if reply := s.describe(line.Text, s.q.Open, s.q.Inquiry); reply.Sure {
			return Answer{Says: Means, Entities: reply.Left}
		}
	}
	return s.hearNames(line)
}

// hearNames takes the names in a reply: the entity itself, or one that narrows it down.
func (s slotReply) hearNames(line talk.Line) (answer Answer) {
	intent := s.Task.Goals[s.q.Goal].Intent
	names := lists.Keep(s.parseAlone(line.Text, s.Given).Names, func(name request.Name) bool { return !name.Unknown && !excludes(line, name) })
	if s.ontology.ActionOf(intent) != nil && len(names) > 0 {
		left := s.ungoverned(line.Text, names, intent)
		answer.Doubtful = !s.marked(line.Text, names, intent).Plain()
		names = lists.Keep(names, func(name request.Name) bool { return !slices.Contains(left, name.Text) })
	}
	if len(names) == 0 && line.Text != "" {
		// The question has said what kind of thing is wanted, so the bare words may be its name or key.
		words := cmp.Or(line.OnlyCode(), line.Text)
		names = []request.Name{{Text: words, End: utf8.RuneCountInString(words), Types: []string{s.q.About}, Unknown: !CodeLike(words)}}
	}
	for _, name := range names {
		mention := s.lookUp(name)
		if found := mention.Entity != "" || len(mention.Open) > 0; found {
			answer.Says, answer.Names = Supplies, append(answer.Names, name)
		} else if !name.Unknown {
			answer.Says, answer.Names = max(answer.Says, FitsNobody), append(answer.Names, name)
		}
	}
	return answer
}

// CodeLike reports whether words are an attempt at a code, which deserves a "not found".
func CodeLike(words string) bool {
	return strings.ContainsFunc(words, unicode.IsDigit) && !strings.Contains(words, " ")
}

func (s slotReply) hearField(line talk.Line) Answer {
	goal, value := s.Task.Goals[s.q.Goal], line.Text
	for _, field := range s.fields(goal.Intent) {
		if field.Name == s.q.Field && len(field.Choices) > 0 {
			value = cmp.Or(s.statedChoice(s.Task.Request, goal, field, line.Text), s.impliedChoice(field, line))
		}
	}
	if value == "" || line.Only(talk.Insists) {
		return Answer{}
	}
	return Answer{Says: Fills, Field: s.q.Field, Value: value}
}

// impliedChoice reads a reply that rules out the other choices, approves one ("X would be great"), or is one word of its label.
func (s slotReply) impliedChoice(field ontology.Field, line talk.Line) string {
	if left := notRuledOut(field, line); len(left) == 1 && len(field.Choices) > 1 {
		return left[0]
	}
	for _, choice := range field.Choices {
		if places := talk.Places(line.Text, wordsOfChoice(choice)...); len(places) > 0 && talk.Read(line.Without(places)).Affirmed().Assent() == talk.Yes {
			return choice.Value
		}
	}
	if at := s.q.singledOut(line); at >= 0 && len(strings.Fields(line.Text)) == 1 && !line.Wonders() {
		return s.q.Options[at].ID
	}
	return ""
}
