package act

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/ontology"
)

// The confidence that an intent needs when only its examples speak for it.
const (
	// strongIntent holds beside a question that was read whole, where a weaker one is likely a pleasantry.
	strongIntent = 0.6
	// nearlyAnExample takes even a part that the grammar has half read as a question.
	nearlyAnExample = 0.75
)

// unanswered reports whether the last request was declined, or got a question about its wording.
// So it is after words that were not understood and may have led on from it, as a few words or a pronoun do.
func (s *scene) unanswered() bool {
	const fragment = 5 // words
	words := text.Words(s.Task.Text)
	leadsOn := s.Previous != nil && len(words) <= fragment || lang.AskedAgain(s.Task.Text) != "" || slices.ContainsFunc(words, func(word text.Word) bool { return Pronoun(word.Text) })
	declined := hasGoal(s.Task.Goals, GraphGoal) && slices.ContainsFunc(s.Task.Request.Parts, func(p request.Part) bool { return len(p.Unused) > 0 })
	return leadsOn && hasGoal(s.Task.Goals, StrayGoal) || declined || s.Task.Offered || slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Asks == AnOption })
}

// request reads words as a new request.
func (s *scene) request(typed string) *Request {
	in := request.Input{Text: typed, Given: s.Given, Previous: s.Previous, Unanswered: s.unanswered()}
	for _, subject := range s.Subjects {
		in.Subjects = append(in.Subjects, request.Subject{ID: subject.Entities[0], Text: subject.Label})
	}
	read := s.parse(in)
	// A whole new question after "no, I meant" is read without those words.
	if meant := s.line.Meant(); meant != "" && s.Previous != nil && !allWhole(read) {
		in.Text = s.inPlace(meant)
		if rest := s.parse(in); allWhole(rest) && len(rest.Parts) > 0 && rest.Parts[0].Explicit {
			read = rest
		}
	}
	for i, name := range read.Names { // The grammar was given one entity of a subject that may be several.
		for _, subject := range s.Subjects {
			if name.Carried && !read.FollowUp && slices.Equal(name.Entities, subject.Entities[:1]) {
				read.Names[i].Entities = subject.Entities
			}
		}
	}
	g := &goals{scene: s, Request: &Request{Request: read, Text: Normal(typed)}}
	g.read()
	const longestName = 2 // words
	turnsTo := len(text.Words(lang.AskedAgain(g.Text)))
	g.TurnsAway = hasGoal(g.Goals, StrayGoal) && turnsTo > 0 && turnsTo <= longestName
	return g.Request
}

// goals turns a request's parts into goals. A question that the grammar read whole goes to the graph; the rest may be intents.
type goals struct {
	*scene
	*Request
}

func (g *goals) read() {
	for i := range g.Parts {
		g.clause(i).dropWish()
	}
	if goal, follows := g.followUp(); follows {
		g.Goals = []Goal{goal}
		return
	}
	var rest []int
	for i, part := range g.Parts {
		switch c := g.clause(i); {
		case part.Whole && len(part.Readings) > 0 && !g.merelyNames(part) && !c.yieldsToIntent():
			g.Goals = append(g.Goals, Goal{Kind: GraphGoal, Part: i, Names: part.Names, Intent: c.answerIntent()})
		case len(g.classifier.Hits(c.blank)) == 0:
			rest = append(rest, i)
		case c.asksAboutTerm():
			g.addUnread(i)
		default:
			if c.listsBesideNotice() {
				g.addUnread(i)
			}
			g.addIntent(i)
		}
	}
	if !hasGoal(g.Goals, IntentGoal) && len(rest) > 0 {
		if reading := g.classifier.Read(g.blanked(rest...)); g.prefersIntent(rest, reading) {
			g.Goals = append(g.Goals, g.intentGoal(rest[0], reading))
			for _, i := range rest[1:] {
				g.attach(i)
			}
			rest = nil
		}
	}
	for _, i := range rest {
		g.addLeftover(i)
	}
	if len(g.Goals) == 0 {
		g.Goals = []Goal{{Kind: StrayGoal}}
	}
	slices.SortStableFunc(g.Goals, func(a, b Goal) int { return cmp.Compare(a.Part, b.Part) })
	scope{g}.settle()
}

// followUp returns the goal of words that mean something only after an action: "any update?", "how long will it take?", "and X too".
func (g *goals) followUp() (Goal, bool) {
	if g.Last == nil || len(g.classifier.Hits(g.line.Text)) > 0 {
		return Goal{}, false
	}
	line, declared := g.line, g.ontology.IntentFor(g.Last.Name)
	bare := !namesOther(g.Request.Request) && !anyPart(g.Request.Request, isWhole)
	switch {
	case bare && (asksAfter(line) || line.Only(talk.Why, talk.Setback)):
		return Goal{Kind: StandingGoal}, true
	case declared == nil || !g.Last.InHand || g.Last.State.Final():
		return Goal{}, false
	case bare && asksTerms(line) && slices.Contains([]string{"", declared.Name}, g.classifier.Read(line.Text).Best):
		return Goal{Kind: TermsGoal, Intent: declared.Name}, true
	}
	more, needs := Goal{Kind: IntentGoal, Intent: declared.Name, Text: line.Text, Doubtful: true}, g.ontology.Needs(declared.Name)
	for n, name := range g.Names {
		if len(needs) == 1 && !name.Carried && slices.Contains(name.Types, needs[0]) {
			more.Names = append(more.Names, n)
		}
	}
	return more, len(more.Names) > 0 && g.marked(line.Text, g.Names).Adds()
}

// merelyNames reports whether a part is a bare name beside an intent: "X, cancel it".
func (g *goals) merelyNames(part request.Part) bool {
	return !part.Explicit && len(g.Parts) > 1 && len(g.Terms) == 0 && len(g.classifier.Hits(g.Text)) > 0
}

// blanked joins parts' text without their names, which say nothing of the intent.
func (g *goals) blanked(parts ...int) string {
	if len(g.ontology.Types) == 0 && len(parts) == len(g.Parts) {
		return g.Text
	}
	var clauses []string
	for _, i := range parts {
		clause := g.Parts[i].Text
		for _, name := range lists.Keep(g.namesAt(g.Parts[i].Names), isSaid) {
			if before, after, found := strings.Cut(clause, name.Text); found {
				// A possessive would stand between a "cancel" and what it cancels.
				clause = before + " " + g.codeWord(name, clause) + " " + talk.LessPossessive(after)
			}
		}
		clauses = append(clauses, text.Normalize(clause).Text)
	}
	return strings.Join(clauses, " ")
}

// codeWord returns the word for what a code stands for, unless the clause has it already:
// examples say "my parcel" where a user gives its number.
func (g *goals) codeWord(name request.Name, clause string) string {
	if len(name.Types) != 1 || g.ontology.Type(name.Types[0]).Named() {
		return ""
	}
	if word := append(slices.Clone(g.ontology.Type(name.Types[0]).Terms[g.Language]), name.Types[0])[0]; !lang.Mentions(clause, word) {
		return word
	}
	return ""
}

func (r *Request) namesAt(indexes []int) (names []request.Name) {
	for _, i := range indexes {
		names = append(names, r.Names[i])
	}
	return names
}

func (r *Request) namesAnything(goal Goal) bool {
	return slices.ContainsFunc(r.namesAt(goal.Names), isSaid)
}

// prefersIntent decides between the intent that some parts resemble and the question that they were half read as.
func (g *goals) prefersIntent(parts []int, reading intent.Reading) bool {
	declared := g.ontology.Intent(reading.Best)
	some := func(test func(clause) bool) bool {
		return slices.ContainsFunc(parts, func(i int) bool { return test(g.clause(i)) })
	}
	// Only an action or a hand-off can be called off. "Cancel my parcel" is no request to track it.
	if declared == nil || reading.Negated && declared.Handling == ontology.HandleAnswer {
		return false
	}
	answers := declared.Handling == ontology.HandleAnswer
	switch {
	case !some(func(c clause) bool { return !c.wordedAs(declared) }):
		return true
	case answers && some(func(c clause) bool { return c.asksGraph() && c.line.Has(talk.HowMany) }):
		return false // One entity is all that an answer can give.
	case some(func(c clause) bool { return c.halfRead(reading) }):
		return reading.Confidence >= nearlyAnExample
	case hasGoal(g.Goals, GraphGoal), answers && some(clause.leansOnCode):
		return reading.Confidence >= strongIntent
	}
	return true
}

// addIntent adds the goal of a part that holds an intent's term. A second clause
// of the same intent, with no name of its own, only says the same again.
func (g *goals) addIntent(i int) {
	next := g.intentGoal(i, g.classifier.Read(g.blanked(i)))
	at := slices.IndexFunc(g.Goals, func(goal Goal) bool { return goal.Kind == IntentGoal && goal.Intent == next.Intent })
	switch {
	case next.Intent == "" && len(next.Rivals) == 0:
		g.addLeftover(i)
	case at >= 0 && !g.namesAnything(next):
		first := &g.Goals[at]
		first.Negated = next.Negated
		if g.mood(next.Text) == talk.Bidden && g.onlyAsksAbout(first.Text) {
			first.Text = next.Text
		} else if !strings.Contains(first.Text, next.Text) {
			first.Text += " " + next.Text
		}
	default:
		g.Goals = append(g.Goals, next)
	}
}

func (g *goals) intentGoal(i int, reading intent.Reading) Goal {
	part := g.Parts[i]
	goal := Goal{Kind: IntentGoal, Part: i, Names: slices.Clone(part.Names), Text: text.Normalize(part.Text).Text, Negated: reading.Negated, Doubtful: reading.Inquiry}
	slices.SortStableFunc(goal.Names, func(a, b int) int { return cmp.Compare(g.Names[a].Start, g.Names[b].Start) })
	if declared := g.ontology.Intent(reading.Best); declared != nil && declared.Handling == ontology.HandleNotice && (!reading.ByTerm || len(g.Parts) == 1) {
		goal.Negated = false // A notice does no harm, and a "not" is likely part of the trouble: "I can't log in".
	}
	if len(reading.Rivals) > 1 {
		goal.Rivals = reading.Rivals
	} else {
		goal.Intent = reading.Best
	}
	return goal
}

// addUnread adds the goal of a question that was not read whole, and so ends by naming what was not.
func (g *goals) addUnread(i int) {
	goal := Goal{Kind: GraphGoal, Part: i, Names: g.Parts[i].Names}
	if len(g.Parts[i].Readings) == 0 {
		goal.Kind = NamesGoal
	}
	g.Goals = append(g.Goals, goal)
}

// addLeftover places a part that is neither a whole question nor an intent.
func (g *goals) addLeftover(i int) {
	c, intends := g.clause(i), hasGoal(g.Goals, IntentGoal)
	reading := g.classifier.Read(c.blank)
	another := intends && reading.Confidence >= strongIntent && !slices.ContainsFunc(g.Goals, func(goal Goal) bool { return goal.Intent == reading.Best })
	switch {
	case another && g.prefersIntent([]int{i}, reading):
		g.Goals = append(g.Goals, g.intentGoal(i, reading))
	case intends && (len(c.part.Readings) == 0 || !c.part.Explicit || c.isBackground()):
		g.attach(i)
	case c.answeredBeside():
	case len(c.part.Readings)+len(c.part.Names) > 0 || len(c.part.Unused) > 0 && hasGoal(g.Goals, GraphGoal):
		g.addUnread(i)
	}
}

// attach gives a clause to the nearest intent, as more names and as what was said besides.
func (g *goals) attach(i int) {
	var nearest *Goal
	distance := func(goal *Goal) int { return max(goal.Part-i, i-goal.Part) }
	for at := range g.Goals {
		if goal := &g.Goals[at]; goal.Kind == IntentGoal && (nearest == nil || distance(goal) < distance(nearest)) {
			nearest = goal
		}
	}
	nearest.Names = append(nearest.Names, lists.Keep(g.Parts[i].Names, func(n int) bool { return !slices.Contains(nearest.Names, n) })...)
	nearest.Aside = strings.TrimPrefix(nearest.Aside+", "+strings.Trim(Normal(g.Parts[i].Text), " ,."), ", ")
}
