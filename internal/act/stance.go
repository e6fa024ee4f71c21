package act

import (
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/lang/talk"
	"grounder/internal/request"
	"grounder/policy"
)

// stances reads what an utterance says of the actions that stand. No list holds every way to take
// one back, so it is the words that leave an action alone that must be understood: thanks, a
// question about it, or a request of their own. Any others withdraw it, or put its yes in doubt.
type stances struct{ *scene }

func (s stances) add(u *Utterance) {
	if u.Does == Corrects || u.Does == Replies {
		s.addCorrected(u)
	}
	standing := s.standing()
	if len(standing) == 0 || len(s.Given) > 0 || s.line.Text == "" || len(u.Stances) > 0 || !s.mayConcern(u) {
		return
	}
	own, rest := s.split(u, standing)
	said := s.remarksIn(rest, standing)
	// Amid other business, only words that point at an action are about it.
	if busy := len(s.Questions) > 0 || s.WithPerson || u.Does == WantsPerson || !u.Change.IsZero(); busy {
		said.keepPointed(u)
	}
	if requests := slices.ContainsFunc(own, s.proposes); requests || len(own) > 0 {
		said.keepOutspoken(requests)
	}
	if u.Stances = said.stances(); len(u.Stances) == 0 && said.elsewhere() {
		return
	}
	s.settle(u, own, said)
}

// standing returns the actions that no open question is about.
func (s stances) standing() (standing []int) {
	for i, a := range s.Actions {
		if !slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Action == a.ID }) {
			standing = append(standing, i)
		}
	}
	return standing
}

// mayConcern is false of words that have been understood as something else.
func (s stances) mayConcern(u *Utterance) bool {
	switch u.Does {
	case Greets, AsksForHelp, StartsOver, Forgets, AsksForMore, TakesOffer, Retries:
		return false
	case Acknowledges:
		return !s.Task.Offered && !s.PersonOffered
	case Replies:
		return !slices.ContainsFunc(u.Answers, func(a Answer) bool { return a.Says >= Chooses && a.Says != Refuses }) || s.line.Hesitates()
	}
	return true
}

// addCorrected withdraws the actions that rest on a name which the utterance takes back.
func (s stances) addCorrected(u *Utterance) {
	var names []int
	var ids []string
	for _, pick := range u.Change.Repicks {
		if choice := s.Choices[pick.Choice]; !slices.Equal(pick.Left, choice.Name.Entities) {
			names, ids = append(names, choice.At), append(ids, choice.Name.Entities...)
		}
	}
	if u.Change.Name != nil {
		names, ids = append(names, u.Change.Replaces), append(ids, s.Task.Request.Names[u.Change.Replaces].Entities...)
	}
	for i, a := range s.Actions {
		// A name that is no argument said whose the arguments are, so they were chosen on its old meaning.
		owned := !overlap(typesOf(ids...), typesOf(argumentsOf(a.Action)...)) &&
			slices.ContainsFunc(s.Task.Goals, func(g Goal) bool { return g.Action == a.ID && overlap(g.Names, names) })
		switch {
		case overlap(argumentsOf(a.Action), ids), owned:
			u.Stances = append(u.Stances, Stance{i, Withdraws})
		case a.State.Waiting() && a.InHand && u.Does == Corrects && len(s.Questions) == 0 && s.line.Doubts(),
			a.State.Waiting() && slices.ContainsFunc(ids, func(id string) bool { return s.belongsTo(a.Action, id) }):
			u.Stances = append(u.Stances, s.stance(i, Doubts))
		}
	}
}

// belongsTo reports whether an entity is among the neighbours that an action was shown with.
func (s stances) belongsTo(a *action.Action, id string) bool {
	if s.err != nil {
		return false
	}
	mention, _, err := s.grounder.Confirm(s.ctx, "", id, policy.RuleFact)
	s.err = err
	for _, c := range mention.Candidates {
		for _, entity := range a.Shown {
			if slices.ContainsFunc(entity.Values, func(v action.Value) bool { return v.Relation != "" && v.Type == c.Type && v.Value == c.Name }) {
				return true
			}
		}
	}
	return false
}

// stance returns one that the action can take: one that took no yes has none to give again.
func (s stances) stance(i int, side Side) Stance {
	if side == Doubts && s.Actions[i].Tier == policy.Allow {
		side = Withdraws
	}
	return Stance{i, side}
}

func (s stances) proposes(goal Goal) bool {
	return goal.Kind == IntentGoal && !goal.Negated && s.ontology.ActionOf(goal.Intent) != nil
}

// split returns the goals that are surely requests of their own, and the words that are left without them.
func (s stances) split(u *Utterance, standing []int) (own []Goal, rest string) {
	if u.Request == nil {
		return nil, s.line.Text
	}
	g := &goals{s.scene, u.Request}
	own, rest = where(g.Goals, func(goal Goal) bool { return s.standsAlone(g, goal, standing) }), s.line.Text
	for _, goal := range own {
		clause := Normal(g.Parts[goal.Part].Text)
		// One part may run on from a withdrawal: "cancel A and X B".
		kept := where(talk.Read(clause).Sentences(), func(sentence talk.Line) bool {
			said := s.remarksIn(sentence.Text, standing).remarks
			return len(said) == 1 && said[0].side == Withdraws || sentence.Has(talk.Instead) && s.proposes(goal)
		})
		var texts []string
		for _, sentence := range kept {
			texts = append(texts, sentence.Text)
		}
		rest = strings.Replace(rest, clause, strings.Join(texts, " "), 1)
	}
	return own, rest
}

// standsAlone reports whether a goal is plainly a request of its own, and not a way to speak of an action that stands.
func (s stances) standsAlone(g *goals, goal Goal, standing []int) bool {
	if goal.Kind != GraphGoal && goal.Kind != IntentGoal {
		return false
	}
	c, names := g.clause(goal.Part), where(g.namesAt(goal.Names), said)
	ours := slices.ContainsFunc(names, func(name request.Name) bool { return len(s.referredTo(name, standing, false)) > 0 })
	if goal.Kind == GraphGoal {
		known := make([]string, 0, len(g.Terms))
		for _, term := range g.Terms {
			known = append(known, term.Text)
		}
		// A "not" or a "cancelled" that has been read as part of a question is no doubt.
		calm := !c.line.With(talk.Marks{Names: placesOf(c.line.Text, names...), Known: talk.Places(c.line.Text, known...)}).Doubts() &&
			!slices.ContainsFunc(names, func(name request.Name) bool { return ours && excludes(c.line, name) })
		asks := c.line.AsksForData() || c.part.Explicit && c.line.Asks() && !c.line.Suggests()
		idle := looksUp(*c.part) && len(names) == 0 && !c.line.Asks() // Words that the grammar passed over, and a subject.
		return c.part.Whole && (asks || calm && !idle && !c.line.Has(talk.Spares)) || c.asksGraph() && (asks || calm && !ours && len(g.classifier.Hits(c.blank)) == 0)
	}
	reading := g.classifier.Read(c.blank)
	if !slices.ContainsFunc(standing, func(i int) bool { return s.leadsTo(goal.Intent, s.Actions[i].Action) }) {
		return reading.ByTerm || goal.Intent != "" && !s.line.Doubts() && (len(names) > 0 && (!ours || c.line.Asks()) || reading.Confidence >= strongIntent)
	}
	another := len(names) > 0 && !ours || len(names) == 0 && !goal.Negated && c.line.Has(talk.Other, talk.Too) && !c.line.Doubts()
	return another || !goal.Negated && !goal.Doubtful && !c.line.Doubts()
}

// settle has the utterance do only what is left of it once its stances are taken.
func (s stances) settle(u *Utterance, own []Goal, said remarks) {
	against := slices.ContainsFunc(u.Stances, func(stance Stance) bool { return stance.Takes >= Doubts })
	switch {
	case u.Does == WantsPerson:
	case u.Does == Cancels && len(s.Questions) > 0 && (said.everything || !said.names()):
	case against && u.Does == Replies && slices.ContainsFunc(u.Answers, func(a Answer) bool { return a.Says >= Chooses && a.Says != Refuses }):
	case against && len(own) > 0:
		u.Request.Goals = own
		u.Request.LeftOut = where(u.Request.LeftOut, func(name string) bool { return len(s.referredTo(request.Name{Text: name}, said.standing, false)) == 0 })
	case against:
		*u = Utterance{Stances: u.Stances, Digresses: true}
	case u.Request != nil && len(own) == 0 && len(s.Questions) == 0:
		s.keepHarmless(u, said)
	case !s.line.Doubts() && !s.line.Has(talk.Reaffirms, talk.Closes, talk.Contented): // Nothing in it could have been heard as a no.
		u.Stances = nil
	}
}

// keepHarmless keeps thanks for an action, and questions about it, from being read as a request for it.
func (s stances) keepHarmless(u *Utterance, said remarks) {
	if !slices.ContainsFunc(said.remarks, func(r remark) bool { return r.asks || r.side > Accepts && !s.line.Has(talk.Approval) }) {
		if *u = (Utterance{Does: Acknowledges, Stances: u.Stances}); s.line.Has(talk.Pleasantry) {
			u.Does = Thanks
		}
		return
	}
	for i := range u.Stances {
		u.Stances[i].Takes = Ignores
	}
	if !hasGoal(u.Request.Goals, StrayGoal) {
		u.Stances = nil
	}
	for i, goal := range u.Request.Goals {
		if goal.Kind == IntentGoal && slices.ContainsFunc(said.standing, func(a int) bool { return s.leadsTo(goal.Intent, s.Actions[a].Action) }) {
			if u.Request.Goals[i].Kind = StandingGoal; asksTerms(s.line) {
				u.Request.Goals[i].Kind = TermsGoal
			}
		}
	}
}
