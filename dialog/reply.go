package dialog

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/policy"
)

// hearing is what a reply did to a question.
type hearing int

const (
	// unheard had nothing to do with the question.
	unheard hearing = iota
	// noted was about the question, and left it as open as before.
	noted
	narrowed
	settled
	// rejected closed the question by taking none of what was offered.
	rejected
)

func (t *turn) mayReply() bool {
	return len(t.wasOpen) > 0 && (t.text != "" || len(t.request.Answers) > 0 ||
		t.wasOpen[0].Kind == SlotQuestion && len(t.request.Mentions) > 0)
}

func (t *turn) isNewRequest() bool { return t.newRequest }

func (t *turn) openQuestion(id string) (question, bool) {
	at := slices.IndexFunc(t.wasOpen, func(q question) bool { return q.ID == id })
	if at < 0 {
		return question{}, false
	}
	return t.wasOpen[at], true
}

func (t *turn) checkAnswers() error {
	for i, answer := range t.request.Answers {
		q, open := t.openQuestion(answer.QuestionID)
		if !open {
			return refuse(ErrConflict, "answers[%d]: that question is not open", i)
		}
		if _, offered := q.option(answer.OptionID); answer.OptionID != "" && !offered {
			return refuse(ErrInvalid, "answers[%d]: question %s has no such option", i, q.ID)
		}
		if slices.ContainsFunc(t.request.Answers[:i], func(a Answer) bool { return a.QuestionID == q.ID }) {
			return refuse(ErrInvalid, "answers[%d]: question %s is answered twice", i, q.ID)
		}
	}
	return nil
}

// reply reads the turn as an answer to the open questions, or finds that it is a new request.
func (t *turn) reply(ctx context.Context) error {
	read := t.readText
	if len(t.request.Answers) > 0 {
		read = t.readAnswers
	}
	if err := read(ctx); err != nil || t.newRequest {
		return err
	}
	if k := t.state.Task; k != nil {
		k.Replies = newest(append(k.Replies, t.text), 3)
		t.applyOptions(k)
	}
	if len(t.heard) == 0 {
		first := t.wasOpen[0]
		t.heard[first.Key] = unheard
		if first.Kind != ConfirmQuestion {
			t.say(wording.NotRead)
		} else if !first.unsent() {
			t.say(wording.PlainYesOnly)
		}
	}
	return nil
}

// applyOptions lets a later turn of a request ask for another page, or for the plan alone.
func (t *turn) applyOptions(k *task) {
	k.PlanOnly = t.request.PlanOnly
	if t.request.Page != (Page{}) {
		k.Page = t.request.Page
	}
}

func (t *turn) readAnswers(ctx context.Context) error {
	for _, answer := range t.request.Answers {
		q, _ := t.openQuestion(answer.QuestionID)
		q.Unseen = false // Whoever knows its id has been shown it.
		var heard hearing
		var err error
		if option, chosen := q.option(answer.OptionID); chosen {
			heard, err = t.choose(ctx, q, option)
		} else {
			err = t.hearWithRider(ctx, []question{q}, strings.TrimSpace(text.Normalize(answer.Text).Text))
		}
		if err != nil {
			return err
		}
		t.note(q, heard)
	}
	return nil
}

func (t *turn) note(q question, heard hearing) {
	if heard != unheard {
		t.heard[q.Key] = heard
	}
}

func (t *turn) readText(ctx context.Context) error {
	first := t.wasOpen[0]
	if t.repeatsRequest(first) || t.asksOfShown(first, t.text) {
		return t.hearAll(ctx, t.wasOpen, t.text)
	}
	if t.mayCorrect(first) {
		if mended, err := t.correctName(ctx, cmp.Or(t.move.Rest, t.text)); mended || err != nil {
			t.note(first, rejected)
			return err
		}
	}
	if _, isLabel := first.labelled(t.text); !isLabel {
		anew, err := t.plainlyNew(ctx, first)
		if t.newRequest = anew; anew || err != nil {
			return err
		}
	}
	if err := t.hearWithRider(ctx, t.wasOpen, t.text); err != nil || len(t.heard) > 0 {
		return err
	}
	if first.aboutGraph() && !lang.OnlyNumber(t.text) {
		if revised, err := t.reviseAsCorrected(ctx); revised || err != nil {
			t.note(first, narrowed)
			return err
		}
	}
	var err error
	t.newRequest, err = t.likelyNew(ctx, first)
	return err
}

// mayCorrect reports whether the text may take back a name that an open question
// has built on. At a confirmation, another name needs no "no" before it.
func (t *turn) mayCorrect(q question) bool {
	if t.state.Task == nil || q.Kind == EntityQuestion || lang.Assent(t.text) != lang.Other {
		return false
	}
	return t.makes(lang.Correct) || lang.TheOther(t.text) || q.Kind == ConfirmQuestion
}

// hearAll shares a reply out among questions. A piece of it answers one question only.
func (t *turn) hearAll(ctx context.Context, questions []question, words string) error {
	pieces := piecesFor(questions, words)
	for _, piece := range pieces {
		for _, q := range t.likeliestFor(questions, piece) {
			heard, err := t.hear(ctx, q, piece)
			if err != nil {
				return err
			}
			if t.note(q, heard); heard > noted || heard == noted && len(pieces) == 1 && t.makes(lang.DontKnow) {
				break
			}
		}
	}
	return nil
}

// piecesFor cuts a reply to several questions into its answers: "both in Busan" and "2 1" are one for each.
func piecesFor(questions []question, words string) []string {
	if len(questions) == 1 {
		return []string{words}
	}
	if rest, leads, _ := lang.ForAll(words); leads && lang.ReadMove(words).Kind == lang.None && len(lang.Pieces(rest)) == 1 {
		return slices.Repeat([]string{rest}, len(questions))
	}
	fields := strings.Fields(words)
	if len(fields) == len(questions) && !slices.ContainsFunc(fields, func(field string) bool {
		_, positioned := lang.Position(field, policy.MostOptions)
		return !positioned
	}) && strings.ContainsAny(words, "12345") {
		return fields
	}
	return lang.Pieces(words)
}

// likeliestFor returns the questions still unanswered, or just the one whose name the words repeat.
func (t *turn) likeliestFor(questions []question, words string) []question {
	left := kept(questions, func(q question) bool { return t.heard[q.Key] <= noted })
	named := kept(left, func(q question) bool {
		return q.Kind == EntityQuestion && strings.Contains(text.Fold(words), text.Fold(t.state.Task.Request.Names[q.Name].Text))
	})
	if len(named) > 0 {
		return named
	}
	return left
}

// hear reads words as the reply to one question.
func (t *turn) hear(ctx context.Context, q question, words string) (hearing, error) {
	if q.Kind == ConfirmQuestion {
		return t.hearConfirmation(ctx, q, words)
	}
	if option, chosen := q.chosenBy(words); chosen {
		return t.choose(ctx, q, option)
	}
	switch q.Kind {
	case EntityQuestion:
		return t.hearEntity(ctx, q, words)
	case ThresholdQuestion:
		return t.hearThreshold(q, words), nil
	case RelationQuestion, ReadingQuestion, TermQuestion:
		return t.hearRelation(ctx, q, words)
	case IntentQuestion:
		return t.hearIntent(q, words), nil
	default:
		return t.hearSlot(ctx, q, words)
	}
}

// choose takes one of a question's options.
func (t *turn) choose(ctx context.Context, q question, option Option) (hearing, error) {
	evidence := t.text
	if evidence == "" || len(t.request.Answers) > 1 {
		evidence = option.Label
	}
	switch q.Kind {
	case EntityQuestion:
		return t.narrow(q, option.Entities, true, evidence), nil
	case ThresholdQuestion:
		return t.chooseThreshold(q, option, evidence), nil
	case RelationQuestion:
		return t.chooseRelation(q, option, evidence), nil
	case ReadingQuestion:
		return t.chooseReading(q, option, evidence), nil
	case TermQuestion:
		return t.chooseTerm(q, option, evidence), nil
	case IntentQuestion:
		if q.NearMiss {
			t.takeReading(q, option)
			return settled, nil
		}
		return t.chooseIntents(q, option.ID), nil
	case SlotQuestion:
		return t.chooseSlot(q, option), nil
	default:
		return t.decide(ctx, q, option.ID == yesOption)
	}
}
