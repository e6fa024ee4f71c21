package dialog

import (
	"cmp"
	"context"
	"slices"
	"time"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
)

// lesson is a word that is being taught, while what it means is asked about.
type lesson struct {
	Word string `json:"word"`
	// Meanings and Unsure are as in [act.Lesson]. With none and no Bound, the word is to mean the job's name.
	Meanings []request.Meaning `json:"meanings,omitempty"`
	Unsure   bool              `json:"unsure,omitempty"`
	Bound    *learnt.Bound     `json:"bound,omitempty"`
	// Namesakes are the entities whose exact name the word is, until the user has agreed to pass them over.
	Namesakes []string `json:"namesakes,omitempty"`
}

func lessonOf(said *act.Lesson) *lesson {
	if said == nil {
		return nil
	}
	l := &lesson{Word: said.Word, Meanings: said.Meanings, Unsure: said.Unsure, Namesakes: said.Namesakes}
	if said.Bound != nil {
		l.Bound = &learnt.Bound{Op: said.Bound.Op, Value: said.Bound.Value}
	}
	return l
}

// as returns the word, with one of its meanings if it has any.
func (l lesson) as(meaning int, entities []string) learnt.Word {
	w := learnt.Word{Key: l.Word, Entities: entities, Bound: l.Bound}
	if len(l.Meanings) > 0 {
		w.Meaning = l.Meanings[meaning]
	}
	return w
}

// teacher learns, lists and forgets words.
type teacher struct {
	*domain
	*report
	now      time.Time
	in       *input
	state    *state
	glossary *learnt.Glossary
	path     *path
	asker    *asker
	words    *taughtWords
}

// hear does what the utterance says of words and needs no question.
func (t *teacher) hear(ctx context.Context) error {
	said := t.in.utterance.Words
	if len(t.in.wasOpen) == 0 {
		t.state.Language = cmp.Or(act.Language(t.in.text), t.state.Language)
	}
	for _, l := range said.Lessons {
		if err := t.take(ctx, l); err != nil {
			return err
		}
	}
	for _, word := range said.Drops {
		t.drop(word)
	}
	if said.DropsAll {
		for _, w := range t.glossary.Forget(func(w learnt.Word) bool { return w.Scope != learnt.Domain }) {
			t.state.forgetWord(w.Key, t.in.wasOpen)
		}
		t.outcome.answered = true
		t.say(wording.ForgotAll)
	}
	if said.Lists {
		return t.list(ctx)
	}
	if said.Asked != "" {
		return t.explain(ctx, said.Asked)
	}
	return nil
}

var flaws = map[act.Flaw]wording.Phrase{act.Reserved: wording.WordReserved, act.Unread: wording.LessonUnread, act.Untimely: wording.LessonUntimely}

func (t *teacher) take(ctx context.Context, said act.Lesson) error {
	if said.Flaw != act.Sound {
		t.decline(flaws[said.Flaw], t.speaker().Quote(said.Word))
		return nil
	}
	w := lessonOf(&said).as(0, said.Entities)
	if open := lists.Keep(t.in.wasOpen, func(q question) bool { return q.Kind == ThresholdQuestion }); said.Narrow && len(open) == 1 && t.in.does(act.AsksAgain) && w.Bound != nil {
		w.Bound.For, w.Meaning = open[0].Vague.Key, subjectOfKey(open[0].Vague.Key)
	}
	w.Evidence = said.Said
	return t.learn(ctx, w)
}

// decline says why a word was not learnt. Beside another request, the status is that request's.
func (t *teacher) decline(phrase wording.Phrase, args ...string) {
	t.outcome.unmatched = t.outcome.unmatched || t.in.does(act.SpeaksOfWords) || t.path.passed("teach")
	t.say(phrase, args...)
}

// learn keeps a word, and says what it now means and for how long.
func (t *teacher) learn(ctx context.Context, w learnt.Word) error {
	if utf8.RuneCountInString(w.Key) > learnt.LongestWord {
		t.decline(wording.WordTooLong, wording.Number(learnt.LongestWord))
		return nil
	}
	w, stands, err := t.told(ctx, t.speaker(), w)
	if !stands {
		t.decline(wording.LessonUnread, t.speaker().Quote(w.Key))
		return err
	}
	w.Label = labelOf(t.speaker(), w)
	w, fits := t.glossary.Learn(w, t.now)
	if !fits {
		t.decline(wording.TooManyWords, wording.Number(learnt.MostTaught))
		return nil
	}
	// What the conversation had settled of the word would outrank it.
	t.state.drop(func(f fact) bool {
		return f.Kind == thresholdFact && bounds(w, cmp.Or(f.Vague, w.Key), f.Key) || f.Kind != thresholdFact && f.word() != "" && w.Is(f.Key)
	})
	t.words.use(w)
	t.state.TaughtIn = t.state.Turns + 1
	t.outcome.answered = t.outcome.answered || !t.in.does(act.Requests, act.Replies) || t.path.passed("teach")
	t.say(wording.Learnt, t.speaker().Quote(w.Key), w.Label)
	lasts := t.speaker().Say(map[learnt.Scope]wording.Phrase{learnt.User: wording.LearntForUser, learnt.Conversation: wording.LearntForNow}[w.Scope])
	t.said = append(lists.Keep(t.said, func(sentence string) bool { return sentence != lasts }), lasts)
	return nil
}

func (t *teacher) drop(word string) {
	// The listener was told only of words that the turn may see.
	seen := slices.Contains(t.in.context.Learnt, word) || word == t.in.context.JustTaught
	dropped := t.glossary.Forget(func(w learnt.Word) bool {
		return w.Scope != learnt.Domain && w.Is(word) && (seen || len(t.state.Within) == 0)
	})
	forgot, quoted := t.state.forgetWord(word, t.in.wasOpen) || len(dropped) > 0, t.speaker().Quote(word)
	if forgot {
		t.outcome.answered = true
		t.say(wording.Forgot, quoted)
	}
	for _, w := range dropped {
		t.state.dropSubject(w.Entities, t.in.wasOpen)
	}
	if seen && slices.ContainsFunc(t.glossary.In(word), func(w learnt.Word) bool { return w.Is(word) }) {
		t.say(wording.WordOfAll, quoted)
	} else if !forgot {
		t.say(wording.NoSuchWord, quoted)
	}
}

// forgetWord drops what the conversation has settled of a word, and reports whether there was anything.
func (s *state) forgetWord(word string, open []question) bool {
	facts := lists.Keep(s.Facts, func(f fact) bool { return f.word() != "" && text.Fold(f.word()) == text.Fold(word) })
	s.Questions = open // The request that they are about must stay.
	for _, f := range facts {
		s.forget(f.ID)
	}
	s.Questions = nil
	return len(facts) > 0
}

// dropSubject keeps the entities of a forgotten word from coming back unasked.
func (s *state) dropSubject(entities []string, open []question) {
	if at := slices.IndexFunc(s.Facts, func(f fact) bool { return f.Kind == subjectFact && slices.Equal(f.Entities, entities) }); at >= 0 {
		s.Questions = open
		s.forget(s.Facts[at].ID)
		s.Questions = nil
	}
}

func (t *teacher) list(ctx context.Context) error {
	words, err := t.words.live(ctx, t.glossary.Taught())
	if t.outcome.answered = true; len(words) == 0 {
		t.say(wording.NoWords)
		return err
	}
	t.say(wording.YourWords)
	for _, w := range words {
		t.words.use(w)
		t.say(wording.WordLine, t.speaker().Quote(w.Key), labelOf(t.speaker(), w))
	}
	return nil
}

// explain says what a word was taught as.
func (t *teacher) explain(ctx context.Context, word string) error {
	words, err := t.words.live(ctx, lists.Keep(t.glossary.In(word), func(w learnt.Word) bool { return !w.Answer && w.Is(word) }))
	t.outcome.answered = true
	for _, w := range lists.Keep(words, func(w learnt.Word) bool { return w.Scope == words[0].Scope }) {
		t.words.use(w)
		t.say(wording.WordMeans, t.speaker().Quote(w.Key), labelOf(t.speaker(), w))
	}
	if len(words) == 0 {
		t.say(wording.NoSuchWord, t.speaker().Quote(word))
	}
	return err
}

// pending returns the job of a lesson whose name, if it has one, is settled.
func (t *teacher) pending() *job {
	if k := t.state.Task; k != nil && len(k.Jobs) == 1 && k.Jobs[0].Lesson != nil && !k.Jobs[0].Done && grounded(k.Request, k.Jobs[0].Names) {
		return &k.Jobs[0]
	}
	return nil
}

// settle asks what is still in doubt of a lesson, or else learns it.
func (t *teacher) settle(ctx context.Context) error {
	k, j, speaker := t.state.Task, t.pending(), t.speaker()
	l, entities := j.Lesson, k.entities(j)
	// To teach a word is not to ask about what it means.
	t.state.drop(func(f fact) bool { return f.Kind == subjectFact && slices.Equal(f.Entities, entities) })
	q := question{Question: Question{Kind: TermQuestion, About: l.Word}, Key: "lesson:" + text.Fold(l.Word), Meanings: fewest(l.Meanings), Teaches: true}
	for i, label := range speaker.Terms().Meanings(q.Meanings) {
		q.Options = append(q.Options, Option{ID: q.Meanings[i].String(), Label: label})
	}
	w, _, err := t.told(ctx, speaker, l.as(0, entities))
	if err != nil {
		return err
	}
	switch quoted := speaker.Quote(l.Word); {
	case len(l.Meanings) > 1:
		q.Text = speaker.Say(wording.WhichLesson, quoted)
	case (act.Lesson{Namesakes: l.Namesakes, Entities: entities}).Shadows():
		other, _, err := t.standing(ctx, learnt.Word{Key: l.Word, Entities: l.Namesakes[:1]})
		if err != nil {
			return err
		}
		q.Key, q.Options = q.Key+":shadow", []Option{{ID: act.YesOption, Label: labelOf(speaker, w)}}
		q.Text = speaker.Say(wording.ShadowsName, quoted, speaker.Aside(other.Label, speaker.Terms().Type(other.Type())), q.Options[0].Label)
	case l.Unsure:
		q.Text = speaker.Say(wording.IsThisLesson, quoted, q.Options[0].Label)
	default:
		j.Done, w.Evidence = true, k.Text
		return t.learn(ctx, w)
	}
	if len(q.Options) == 1 {
		q.Default = q.Options[0].ID
	}
	t.asker.ask(q, new(true))
	return nil
}

func (t *teacher) answer(q question, answer act.Answer) hearing {
	j := &t.state.Task.Jobs[q.Job]
	switch l := j.Lesson; {
	case answer.Says == act.Refuses:
		j.Done, t.outcome.cancelled = true, true
		t.say(wording.NotLearnt, t.speaker().Quote(l.Word))
		return rejected
	case answer.Says != act.Chooses:
		return noted
	case len(l.Meanings) > 1:
		l.Meanings, l.Unsure = q.Meanings[answer.Option:answer.Option+1], false
	default:
		l.Namesakes, l.Unsure = nil, false
	}
	return settled
}
