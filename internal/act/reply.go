package act

import (
	"slices"
	"strings"

	"grounder/internal/intent"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/policy"
)

// replies reads an utterance as the answer to the open questions. It is one unless it asks something else.
type replies struct{ *scene }

func (r replies) read() (Utterance, bool) {
	if len(r.Questions) == 0 || r.line.Text == "" && len(r.Sent) == 0 && r.Questions[0].Asks != AnArgument {
		return Utterance{}, false
	}
	u, replied := Utterance{Does: Replies}, true
	switch first := r.Questions[0]; {
	case len(r.Sent) > 0:
		r.hearSent(&u)
	case first.Asks == AYes:
		return confirmation{r.scene, first}.read()
	default:
		replied = r.hearText(&u, first)
	}
	for _, answer := range u.Answers {
		if q := r.Questions[answer.Question]; answer.Says == Chooses && q.Restated != "" {
			u.Does, u.Request = Requests, r.request(q.Restated)
		}
	}
	return u, replied
}

func (r replies) hearSent(u *Utterance) {
	for _, sent := range r.Sent {
		q, line := r.Questions[sent.Question], talk.Read(Normal(sent.Text))
		q.Unseen = false // Whoever knows its id has been shown it.
		var answer Answer
		switch at := q.option(sent.Option); {
		case q.Asks == AYes:
			answer = confirmation{r.scene, q}.hearSent(sent.Option, line)
		case at >= 0:
			if answer = r.choose(q, at, r.line.Text); answer.Words == "" || len(r.Sent) > 1 {
				answer.Words = q.Options[at].Label
			}
		default:
			r.hearWithChange(u, []int{sent.Question}, line)
		}
		if answer.Question = sent.Question; answer.Says != Misses {
			u.Answers = append(u.Answers, answer)
		}
	}
}

// hearText reports whether the text is a reply, be it one that was not understood.
func (r replies) hearText(u *Utterance, first Question) bool {
	var all []int
	for i := range r.Questions {
		all = append(all, i)
	}
	amend := corrections(r)
	if plain := first.labelled(r.line.Text) >= 0 || first.Asks == AnArgument && r.line.OnlyCode() != ""; !plain && r.line.Assent() == talk.NoAnswer {
		if first.Asks != AnEntity && (amend.meant() != "" || amend.rejectsPick()) && !r.picksAnew(first) {
			if u.Change = amend.ofName(false); !u.Change.IsZero() {
				u.Does = Corrects
				return true
			}
		}
		if r.asksElse(first) {
			return false
		}
	}
	if r.hearWithChange(u, all, r.line); len(u.Answers) > 0 {
		return true
	}
	if first.aboutGraph() && !r.line.OnlyNumber() {
		if u.Change.Revised = amend.revision(); u.Change.Revised != nil {
			return true
		}
	}
	return !r.likelyRequest(first)
}

// picksAnew reports whether a "no" only leads up to one of the options that are on offer now.
func (r replies) picksAnew(q Question) bool {
	return q.Asks != ABound && len(q.Open) == 0 && q.chosenBy(talk.Read(r.line.Meant())) >= 0
}

func (q Question) aboutGraph() bool {
	return q.Asks == AnEntity || q.Asks == ABound || q.Asks == AnOption
}

// asksElse reports whether the text is a request in its own right, however well it might
// also pass for a reply: "the one in Busan" and "look at Busan" are not, "how many tickets in Busan?" is.
func (r replies) asksElse(q Question) bool {
	if r.whollyAnswers(q, r.line) && len(r.classifier.Hits(r.line.Text)) == 0 {
		return false
	}
	alone := r.alone()
	standsAlone := allWhole(alone) && !alone.FollowUp && anyPart(alone, func(p request.Part) bool { return p.Explicit })
	if q.Asks == AnOption && (standsAlone && len(q.Options) == 1 || q.fallsShortOf(alone) && (standsAlone || !r.repliesAndChanges())) {
		return true
	}
	if q.Asks == AnOption && q.singledOut(r.line) >= 0 && !slices.ContainsFunc(alone.Names, isSaid) && !anyPart(alone, r.strays(q)) || r.repliesAndChanges() {
		return false
	}
	if len(placed(r.line, len(q.Options))) > 0 && !anyPart(alone, isWhole) {
		return false
	}
	sought := append(typesOf(q.Open...), q.About)
	for _, part := range alone.Parts {
		asked := outlineOf(part)
		switch {
		case asked.Type == "":
		case !slices.Contains(sought, asked.Type) && !r.ontology.Type(asked.Type).Named() && (part.Explicit || len(part.Names) > 0):
			return !r.tellsApart(r.line.Text)
		case part.Explicit && part.Whole:
			return !r.tellsApart(r.line.Text) && !r.onlyPoints(q, part)
		}
	}
	return q.Asks != AnIntent && slices.ContainsFunc(r.classifier.Hits(r.line.Text), func(hit intent.Hit) bool {
		return hit.Negated || hit.Intent != r.Task.Intent && q.Asks != AField
	})
}

// onlyPoints reports whether a part that reads as a question wants no more than an entity, and speaks of the contenders.
func (r replies) onlyPoints(q Question, part request.Part) bool {
	if len(q.Open) < 2 {
		return false
	}
	asked, reply := outlineOf(part), r.describe(r.line.Text, q.Open, q.Inquiry)
	if looksUp(part) {
		return reply.Understood && len(reply.Left) > 0
	}
	return narrows(reply, q.Open) && len(asked.Attributes) == 0 && !asked.Ranked && !asked.Grouped && !r.line.AsksForData()
}

// strays tests for a part that is a whole question about a type which no option speaks of.
func (r replies) strays(q Question) func(request.Part) bool {
	return func(part request.Part) bool {
		typ := r.ontology.Type(outlineOf(part).Type)
		return part.Explicit && part.Whole && typ != nil && !slices.ContainsFunc(wordsOf(typ.Terms), q.echoedBy)
	}
}

// likelyRequest reports whether text that answered nothing should be read as a request.
func (s *scene) likelyRequest(q Question) bool {
	if s.line.Assent() != talk.NoAnswer {
		return false
	}
	alone, best := s.alone(), s.classifier.Read(s.line.Text).Best
	asks := anyPart(alone, func(p request.Part) bool {
		typ := outlineOf(p).Type
		return typ != "" && (p.Whole || p.Explicit) && !slices.Contains(typesOf(q.Open...), typ)
	})
	names := slices.ContainsFunc(alone.Names, isSaid)
	switch {
	case asks, q.NearMiss, alone.Period != nil && s.Previous != nil, best != "" && best != s.Task.Intent:
		return true
	case q.Asks == AnOption && !names:
		return s.parse(s.against(s.line.Text)).FollowUp
	}
	return names && q.Asks != AnEntity
}

// hearAll shares a reply out among questions. A piece of it answers one question only.
func (r replies) hearAll(u *Utterance, questions []int, line talk.Line) {
	pieces := piecesFor(len(questions), line)
	for _, words := range pieces {
		piece := talk.Read(words)
		for _, i := range r.likeliestFor(u, questions, words) {
			answer := r.hear(u, r.Questions[i], piece)
			if answer.Question = i; answer.Says == Misses {
				continue
			}
			u.Answers = append(lists.Keep(u.Answers, func(a Answer) bool { return a.Question != i }), answer)
			if answer.Says >= Chooses || answer.Says == DoesNotKnow && len(pieces) == 1 {
				break
			}
		}
	}
}

// piecesFor cuts a reply to several questions into its answers: "both in Busan" and "2 1" are one for each.
func piecesFor(questions int, line talk.Line) []string {
	if questions == 1 {
		return []string{line.Text}
	}
	if rest, leads, _ := line.ForAll(); leads && line.Move() == talk.None && len(talk.Read(rest).Pieces()) == 1 {
		return slices.Repeat([]string{rest}, questions)
	}
	fields := strings.Fields(line.Text)
	if len(fields) == questions && strings.ContainsAny(line.Text, "12345") && !slices.ContainsFunc(fields, func(field string) bool {
		_, positioned := talk.Read(field).OnlyPlace(policy.MostOptions)
		return !positioned
	}) {
		return fields
	}
	return line.Pieces()
}

// likeliestFor returns the questions still unanswered, or just the one whose name the words repeat.
func (r replies) likeliestFor(u *Utterance, questions []int, words string) []int {
	left := lists.Keep(questions, func(i int) bool {
		return !slices.ContainsFunc(u.Answers, func(a Answer) bool { return a.Question == i && a.Says >= Chooses })
	})
	named := lists.Keep(left, func(i int) bool {
		q := r.Questions[i]
		return q.Asks == AnEntity && strings.Contains(text.Fold(words), text.Fold(r.Task.Request.Names[q.Name].Text))
	})
	if len(named) > 0 {
		return named
	}
	return left
}

// hear reads a line as the reply to one question.
func (r replies) hear(u *Utterance, q Question, line talk.Line) (answer Answer) {
	if at := q.chosenBy(line); at >= 0 {
		return r.choose(q, at, r.line.Text)
	}
	switch q.Asks {
	case AnEntity:
		answer, u.Change.Bound = entityReply{r.scene, q}.hearWithBound(line, u.Change.Bound)
	case ABound:
		answer = bounds(r).hear(q, line)
	case AnIntent:
		answer = r.hearIntent(q, line)
	case AnArgument, AField:
		answer = slotReply{r.scene, q}.hear(line)
	case AnOption, AYes:
		answer = r.hearOption(q, line)
	}
	// A position amid other words is the last resort, since "the 2nd Street one" may be a description.
	if left := placed(line, len(q.Options)); len(left) == 1 && q.Asks != ABound && q.Asks != AnEntity && answer.Says == Misses {
		answer = r.choose(q, left[0], line.Text)
	}
	if answer.Words == "" {
		answer.Words = line.Text
	}
	return answer
}

func (r replies) choose(q Question, option int, words string) Answer {
	if q.Asks == AnIntent && q.Restated == "" {
		return r.intends(q, q.Options[option].ID)
	}
	return Answer{Says: Chooses, Option: option, Words: words}
}

// hearOption reads a reply to a question whose options have only their labels to go by.
func (r replies) hearOption(q Question, line talk.Line) Answer {
	move, assent := line.Move(), line.Assent()
	switch at := q.singledOut(line); {
	case move == talk.Neither, assent == talk.No && (!q.Earlier || len(q.Options) == 1):
		return Answer{Says: Refuses}
	case at >= 0 && wavers(talk.Read(line.WithoutManners())):
		return Answer{Says: Hesitates}
	case at >= 0 && len(q.Options) > 1 && len(line.Places(len(q.Options))) == 0:
		return r.choose(q, at, line.Text)
	case assent != talk.NoAnswer, move == talk.DontKnow, move == talk.Both:
		return Answer{Says: Hesitates}
	}
	return Answer{}
}

func (r replies) hearIntent(q Question, line talk.Line) Answer {
	var rivals []string
	for _, option := range q.Options {
		rivals = append(rivals, option.ID)
	}
	reading, move := r.classifier.Read(line.Text), line.Move()
	switch at := q.singledOut(line); {
	case move == talk.Neither, q.Default != "" && line.Assent() == talk.No:
		return Answer{Says: Refuses}
	case q.NearMiss:
	case move == talk.Both:
		return r.intends(q, rivals...)
	case len(reading.Rivals) == 0 && slices.Contains(rivals, reading.Best) && !reading.Negated:
		return r.intends(q, reading.Best)
	case at >= 0 && reading.Best == "":
		return r.intends(q, rivals[at])
	case line.Assent() != talk.NoAnswer:
		return Answer{Says: Hesitates}
	}
	return Answer{}
}

// intends reads the goal in doubt again, once for each intent that it turns out to have.
func (r replies) intends(q Question, intents ...string) Answer {
	read := *r.Task.Request
	read.Names = slices.Clone(read.Names)
	g := &goals{scene: r.scene, Request: &Request{Request: &read, Text: r.Task.Text}}
	for _, name := range intents {
		goal := r.Task.Goals[q.Goal]
		if q.NearMiss { // A model has proposed it for the request as a whole.
			goal = Goal{Text: r.Task.Text, Doubtful: true}
			for i := range read.Names {
				goal.Names = append(goal.Names, i)
			}
		}
		goal.Kind, goal.Intent, goal.Rivals, goal.Names = IntentGoal, name, nil, slices.Clone(goal.Names)
		g.Goals = append(g.Goals, goal)
	}
	scope{g}.settle()
	return Answer{Says: Intends, Goals: g.Goals, Names: read.Names}
}
