package act

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
)

// OnWords is what an utterance says of the words that are learnt, whatever else it does.
type OnWords struct {
	// Lessons need no question, or have a Flaw. One that needs a question is a Request.
	Lessons []Lesson
	// Drops are words to forget.
	Drops []string
	// Asked is a learnt word whose meaning is asked for.
	Asked string
	// Keeps is "remember that".
	Keeps, Lists, DropsAll bool
}

// wordTalk reads the sentences that teach, list or drop words. Such a sentence says nothing of an action, and what stands beside it is read as ever.
type wordTalk struct{ *scene }

// read reports whether the utterance has such a sentence.
func (w wordTalk) read() (Utterance, bool) {
	if w.WithPerson || len(w.Sent)+len(w.Given) > 0 || !w.mayTeach(w.line) && !w.opensWithStatement() {
		return Utterance{}, false
	}
	if u, is := w.whole(); is {
		return u, true
	}
	var said OnWords
	rest := w.Text
	for found := true; found && len(said.Lessons) < mostLessons && strings.TrimSpace(rest) != ""; {
		rest, found = w.cut(rest, &said)
	}
	if len(said.Lessons) == 0 && !said.Keeps {
		return Utterance{}, false
	}
	line := talk.Read(Normal(rest))
	onlyTeaches := line.Text == "" || len(w.Actions)+len(w.Questions) == 0 && line.Within(talk.Pleasantry) && !w.Task.Offered
	if onlyTeaches && len(said.Lessons) == 1 && said.Lessons[0].Flaw == Sound && !said.Lessons[0].ready() && !w.confirming() {
		return Utterance{Does: Requests, Request: inquiryInto(said.Lessons[0])}, true
	}
	c := w.Context
	for i, lesson := range said.Lessons {
		if lesson.ready() {
			c.Taught = append(lesson.taught(), lists.Keep(c.Taught, func(old request.Taught) bool { return !sameWords(old.Word, lesson.Word) })...)
		} else if lesson.Flaw == Sound {
			said.Lessons[i].Flaw = Untimely
		}
	}
	u := Utterance{Does: SpeaksOfWords}
	if ready := lists.Keep(said.Lessons, Lesson.ready); !onlyTeaches {
		u = w.beside(c, rest)
	} else if len(ready) > 0 {
		u = w.applied(c, ready[len(ready)-1])
	}
	for _, lesson := range lists.Keep(said.Lessons, Lesson.ready) {
		u.Stances = append(u.Stances, stances{scene: w.scene}.corrected(&Utterance{Change: w.repicks(lesson)})...)
	}
	u.Words, u.Digresses = said, true
	return u, true
}

// mostLessons bounds the words that one utterance teaches.
const mostLessons = 10

// atLeisure reports whether nothing waits that a plain statement could be a reply to.
func (s *scene) atLeisure() bool { return len(s.Questions)+len(s.Actions) == 0 }

// opensWithStatement is true of "X is Y. How many has X?".
func (w wordTalk) opensWithStatement() bool {
	first, _, more := strings.Cut(w.line.Text, ". ")
	return more && w.atLeisure() && talk.Read(first).MayState()
}

// mayTeach is also true of a bare "X is Y".
func (w wordTalk) mayTeach(line talk.Line) bool {
	return line.SpeaksOfWords() || w.atLeisure() && line.MayState() || slices.ContainsFunc(w.Task.unfound(), func(name string) bool { return len(talk.Places(line.Text, name)) > 0 })
}

// unfound lists the words of the request that were taken for a name, and matched nothing.
func (t Task) unfound() []string {
	return lists.Map(lists.Keep(t.Request.Names, func(name request.Name) bool { return name.Unknown && len(name.Entities) == 0 }), func(name request.Name) string { return name.Text })
}

func (w wordTalk) confirming() bool {
	return slices.ContainsFunc(w.Questions, func(q Question) bool { return q.Asks == AYes })
}

// whole reads the sentences that must be all of their utterance.
func (w wordTalk) whole() (Utterance, bool) {
	u := Utterance{Does: SpeaksOfWords, Digresses: true}
	if topic := w.line.Askable(); topic != "" {
		gloss := definitions(w).gloss(lessArticle(topic))
		if at := slices.IndexFunc(gloss.Meanings, func(m request.Meaning) bool { return m == request.Meaning{Type: m.Type} }); at >= 0 {
			u.Does, u.Topic = AsksForHelp, gloss.Meanings[at].Type
			return u, true
		}
	}
	u.Words = OnWords{Lists: w.line.AsksWhatWasTaught(), DropsAll: w.line.AsksToForgetAll()}
	if asked := w.line.AskedMeaning(); slices.ContainsFunc(w.Learnt, func(word string) bool { return sameWords(word, asked) }) {
		u.Words.Asked = asked
	}
	if u.Words.Lists || u.Words.DropsAll || u.Words.Asked != "" {
		return u, true
	}
	u.Words.Drops = w.dropped()
	// "Drop X" may as well be meant of an action on X.
	for _, word := range lists.Keep(w.Taught, func(word request.Taught) bool {
		return len(word.Entities) > 0 && slices.Contains(u.Words.Drops, word.Word)
	}) {
		for i, a := range w.Actions {
			if s := (stances{scene: w.scene}); a.State.Waiting() && !w.confirming() && (overlap(argumentsOf(a.Action), word.Entities) || s.belongsTo(a.Action, word.Entities)) {
				u.Stances = append(u.Stances, s.doubt(i))
			}
		}
	}
	return u, len(u.Words.Drops) > 0
}

// dropped returns the words that the line asks to have forgotten.
func (w wordTalk) dropped() []string {
	if w.JustTaught != "" && w.atLeisure() && w.line.Undoes() {
		return []string{w.JustTaught}
	}
	if w.line.Move() != talk.None || len(w.classifier.Hits(w.line.Text)) > 0 {
		return nil
	}
	held := lists.Keep(w.Learnt, func(word string) bool { return len(talk.Places(w.line.Text, word)) > 0 })
	word := w.line.Dropped()
	if at := slices.IndexFunc(held, func(known string) bool { return sameWords(known, word) }); at >= 0 {
		return held[at : at+1]
	}
	if !w.line.Has(talk.Forget) {
		return nil
	}
	if len(held) > 0 && w.line.With(talk.Marks{Names: talk.Places(w.line.Text, held...)}).AsksToForget() {
		return held
	}
	// A word that was never learnt is worth saying so of, unless the line could be about anything else.
	if word == "" || strings.Contains(word, " ") || len(w.Actions)+len(w.Questions) > 0 || definitions(w).reserved(word) || len((moves(w)).forgotten()) > 0 {
		return nil
	}
	if read := w.parse(request.Input{Text: word}); w.Task.asksGraph() && (len(read.Terms)+len(read.Schema) > 0 || slices.ContainsFunc(read.Names, isSaid)) {
		return nil
	}
	return []string{word}
}

var sentenceBreak = regexp.MustCompile(`(?i)(?:[.!?;,]\s+|\n\s*)(?:(?:and|그리고)\s+)?|\s+and\s+`)

// cut takes a sentence on words off either end of a text. What is left keeps its place.
func (w wordTalk) cut(typed string, said *OnWords) (rest string, found bool) {
	const mostBreaks = 4 // from each end
	type piece struct{ own, rest, mark string }
	pieces := []piece{{own: typed}}
	breaks := sentenceBreak.FindAllStringIndex(typed, -1)
	for i, at := range breaks {
		left, mark, right := typed[:at[0]], typed[at[0]:at[1]], typed[at[1]:]
		if strings.HasPrefix(mark, "?") {
			left += "?"
		}
		if i < mostBreaks {
			pieces = append(pieces, piece{left, strings.Repeat(" ", utf8.RuneCountInString(typed[:at[1]])) + right, mark})
		}
		if i >= len(breaks)-mostBreaks {
			pieces = append(pieces, piece{right, left, mark})
		}
	}
	var doubtful *piece
	var lesson Lesson
	for _, p := range pieces {
		line := talk.Read(Normal(p.own))
		if !w.mayTeach(line) {
			continue
		}
		if line.AsksToKeep() {
			said.Keeps = true
			return p.rest, true
		}
		// A comma or an "and" may be inside a name, or lead on to more of the meaning.
		if p.mark != "" && !strings.ContainsAny(p.mark, ".!?;\n") && !w.standsApart(talk.Read(Normal(p.rest))) {
			continue
		}
		switch read, is := definitions(w).best(line); {
		case is && read.Clear():
			said.Lessons = append(said.Lessons, read)
			return p.rest, true
		case is && (doubtful == nil || doubtful.mark == "" && (lesson.Flaw != Sound || w.standsApart(talk.Read(Normal(p.rest))))):
			doubtful, lesson = &p, read
		}
	}
	if doubtful == nil {
		return typed, false
	}
	said.Lessons = append(said.Lessons, lesson)
	return doubtful.rest, true
}

// standsApart reports whether some words do something of their own.
func (w wordTalk) standsApart(line talk.Line) bool {
	return line.Wonders() || line.AsksForData() || line.Doubts() || line.Assent() != talk.NoAnswer || line.Move() != talk.None ||
		line.SpeaksOfWords() || len(w.classifier.Hits(line.Text)) > 0
}

// beside reads the rest of an utterance. A yes beside a lesson is no plain yes, and is asked for again.
func (w wordTalk) beside(c Context, rest string) Utterance {
	c.Text = rest
	s := w.Reader.scene(w.ctx, c)
	u := s.readWhole()
	if w.err == nil {
		w.err = s.err
	}
	for i, answer := range u.Answers {
		if answer.Says == Assents {
			u.Answers[i].Says = Nods
		}
	}
	return u
}

// applied brings a lesson to bear on the request in hand, if that had its word.
func (w wordTalk) applied(c Context, lesson Lesson) Utterance {
	task := w.Task
	asked := slices.ContainsFunc(w.Questions, func(q Question) bool {
		return q.Asks == AnEntity && len(lesson.Entities) > 0 && sameWords(task.Request.Names[q.Name].Text, lesson.Word) && !q.NearMiss
	})
	bounded := lesson.Bound != nil && slices.ContainsFunc(task.Request.Terms, func(term request.Term) bool { return term.Vague != "" && SameVague(term.Vague, lesson.Word) })
	unread := len(w.Questions) > 0 || task.lacksName() || anyPart(task.Request, func(part request.Part) bool { return len(part.Unused) > 0 })
	switch change := w.repicks(lesson); {
	case len(change.Repicks) > 0 && w.Choices[change.Repicks[0].Choice].At >= 0:
		return Utterance{Does: Corrects, Change: change}
	case w.confirming():
	case asked || bounded:
		return Utterance{Does: AsksAgain}
	case unread && !hasGoal(task.Goals, IntentGoal) && strings.Contains(text.Fold(task.Text), text.Fold(lesson.Word)):
		c.Text = task.Text
		s := w.Reader.scene(w.ctx, c)
		again := s.request(task.Text)
		if w.err == nil {
			w.err = s.err
		}
		if !hasGoal(again.Goals, IntentGoal) {
			return Utterance{Does: Requests, Request: again}
		}
	}
	return Utterance{Does: SpeaksOfWords}
}

// repicks takes back what the conversation has had a lesson's word down as, if that was another entity.
func (w wordTalk) repicks(lesson Lesson) (change Change) {
	for i, choice := range w.Choices {
		if was := choice.Name.Entities; len(was) > 0 && len(lesson.Entities) > 0 && sameWords(choice.Name.Text, lesson.Word) && !slices.Equal(was, lesson.Entities) {
			change.Repicks = append(change.Repicks, Repick{i, lesson.Entities, true})
		}
	}
	return change
}

// inquiryInto returns the request that settles a lesson by the usual questions.
func inquiryInto(lesson Lesson) *Request {
	read := &request.Request{Parts: []request.Part{{Text: lesson.Said}}}
	goal := Goal{Kind: NamesGoal, Lesson: &lesson}
	if lesson.Name != nil {
		read.Names, goal.Names = []request.Name{*lesson.Name}, []int{0}
	}
	return &Request{Request: read, Text: lesson.Said, Goals: []Goal{goal}}
}
