package dialog

import (
	"slices"
	"strings"
	"time"

	"grounder/internal/act"
	"grounder/internal/action"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/internal/wording"
)

// input is what the user has brought to a turn, and what it met there. The nodes after read go by its utterance, and never by the words.
type input struct {
	request Request
	// text is what was typed, normalised, for quoting.
	text string
	// today is the moment that calendar words refer to.
	today time.Time
	// utterance is what the text does, as read in context.
	context   act.Context
	utterance act.Utterance

	// wasOpen are the questions that the turn began with.
	wasOpen []question
	// redefined says that the ontology has changed since the last turn, and outdated holds the ids of the questions that this has closed.
	redefined bool
	outdated  []string
}

// typed returns the user's words, which an agent may have sent as the one answer.
func (in *input) typed() string {
	if in.request.Text == "" && len(in.request.Answers) == 1 {
		return in.request.Answers[0].Text
	}
	return in.request.Text
}

func (in *input) firstLanguage() string {
	if language := act.Language(in.text); language != "" {
		return language
	}
	if formInHangul(in.request.Query) || text.HasHangul(in.text+strings.Join(lists.Map(in.request.Mentions, func(n Name) string { return n.Text }), "")) {
		return wording.Korean
	}
	return wording.English
}

func (in *input) does(kinds ...act.Kind) bool { return slices.Contains(kinds, in.utterance.Does) }

func (in *input) bringsForm() bool { return in.request.Query != nil }

// taking returns the actions that the utterance takes one side on.
func (in *input) taking(side act.Side) (actions []*action.Action) {
	for _, stance := range in.utterance.Stances {
		if stance.Takes == side {
			actions = append(actions, in.context.Actions[stance.Action].Action)
		}
	}
	return actions
}

func (in *input) dropsQuestions() bool { return in.does(act.Cancels) && len(in.wasOpen) > 0 }

func (in *input) answersOutdated() bool {
	return slices.ContainsFunc(in.request.Answers, func(a Answer) bool { return slices.Contains(in.outdated, a.QuestionID) })
}

func (in *input) speaksOfWords() bool {
	said := in.utterance.Words
	return len(said.Lessons)+len(said.Drops) > 0 || said.Lists || said.DropsAll || said.Asked != ""
}
