package act

import (
	"slices"

	"grounder/internal/action"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/policy"
)

// stances reads what an utterance says of the actions that stand. No list holds every way to take
// one back, so it is the words that leave an action alone that must be understood: thanks, a
// question about it, or a request of their own. Any others withdraw it, or put its yes in doubt.
type stances struct {
	*scene
	// standing are the actions that no open question is about, and latest those of them that were last asked for.
	standing, latest []int
}

func (s *scene) addStances(u *Utterance) {
	reader, last := stances{scene: s}, 0
	for i, a := range s.Actions {
		if !slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Action == a.ID }) {
			reader.standing, last = append(reader.standing, i), max(last, a.Request)
		}
	}
	reader.latest = lists.Keep(reader.standing, func(i int) bool { return s.Actions[i].Request == last })
	if u.Stances = reader.corrected(u); len(u.Stances) == 0 && reader.mayConcern(u) && !reader.restrict(u) {
		reader.add(u)
	}
}

// corrected goes against the actions that rest on a name which the utterance takes back.
func (s stances) corrected(u *Utterance) (taken []Stance) {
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
		chosenBy := !overlap(typesOf(ids...), typesOf(argumentsOf(a.Action)...)) &&
			slices.ContainsFunc(s.Task.Goals, func(g Goal) bool { return g.Action == a.ID && overlap(g.Names, names) })
		beside := a.InHand && !u.Change.IsZero() && len(s.Questions) == 0 && s.line.Doubts()
		switch {
		case chosenBy, overlap(argumentsOf(a.Action), ids):
			taken = append(taken, Stance{i, Withdraws})
		case a.State.Waiting() && (beside || s.belongsTo(a.Action, ids)):
			taken = append(taken, s.doubt(i))
		}
	}
	return taken
}

// belongsTo reports whether one of some entities is among the neighbours that an action was shown with.
func (s stances) belongsTo(a *action.Action, ids []string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(a.Neighbours(typesOf(id)[0]), s.nameOf(id)) })
}

// doubt puts an action's yes in doubt. One that took no yes has none to give again, and is withdrawn.
func (s stances) doubt(i int) Stance {
	if s.Actions[i].Tier == policy.Allow {
		return Stance{i, Withdraws}
	}
	return Stance{i, Doubts}
}

// mayConcern is false of words that have been understood as something else.
func (s stances) mayConcern(u *Utterance) bool {
	switch {
	case len(s.standing) == 0, s.line.Text == "":
		return false
	case u.Does == Acknowledges:
		return !s.Task.Offered && !s.PersonOffered
	case u.answers():
		return s.line.Hesitates() || len(s.classifier.Hits(s.line.Text)) > 0
	}
	return !slices.Contains([]Kind{Greets, AsksForHelp, StartsOver, Forgets, AsksForMore, TakesOffer, Retries}, u.Does)
}

// answers reports whether the utterance takes up an open question.
func (u *Utterance) answers() bool {
	return slices.ContainsFunc(u.Answers, func(a Answer) bool { return a.Says >= Chooses && a.Says != Refuses })
}

// restrict reads "only A", which puts every other action in doubt, and reports whether there was one.
func (s stances) restrict(u *Utterance) bool {
	r := s.references(s.line)
	if u.answers() || len(r.named) == 0 && !r.rival || !r.Restricts() {
		return false
	}
	for _, i := range s.standing {
		if !slices.Contains(r.named, i) && s.Actions[i].State.Waiting() {
			u.Stances = append(u.Stances, s.doubt(i))
		}
	}
	if len(u.Stances) > 0 && !r.rival {
		*u = Utterance{Stances: u.Stances, Digresses: true}
	}
	return len(u.Stances) > 0
}

func (s stances) add(u *Utterance) {
	own, rest := s.split(u)
	said := s.remarksIn(rest)
	switch busy := len(s.Questions) > 0 || s.WithPerson || u.Does == WantsPerson || !u.Change.IsZero(); {
	case busy && !said.any(func(r remark) bool { return s.cutsThrough(r, said, u) }):
		return
	case slices.ContainsFunc(own, s.proposes):
		said = besideAnother(said)
	case len(own) > 0:
		said = lists.Keep(said, func(r remark) bool { return r.weight > unclear || r.weight == unclear && r.points() })
	}
	// "No, I meant X" may take back whatever the action in hand came from.
	if len(said) == 0 || said.elsewhere() && !s.line.Has(talk.Regrets) && (s.line.Meant() == "" || !s.Actions[s.latest[0]].InHand) {
		return
	}
	for _, i := range said.targets(s.standing, s.latest) {
		if stance, takes := s.stance(i, said); takes {
			u.Stances = append(u.Stances, stance)
		}
	}
	if slices.ContainsFunc(u.Stances, func(stance Stance) bool { return stance.Takes >= Doubts }) {
		s.keepRest(u, own, said)
	} else {
		s.keepHarmless(u, own, said)
	}
}

// cutsThrough reports whether a remark is against an action though there is other business that it could be about.
func (s stances) cutsThrough(r remark, said remarks, u *Utterance) bool {
	// An action that is being asked about, or asked for, is the likelier meaning of its own term.
	taken := slices.ContainsFunc(s.Questions, func(q Question) bool { return q.Asks == AYes || q.Asks == AnArgument || q.Asks == AField })
	switch {
	case !r.against():
		return false
	case r.singlesOut():
		return !u.answers() || r.weight == withdrawing
	case !taken && (said.any(remark.points) || r.Has(talk.Regrets)), r.Has(talk.Withdraws) && (r.HasWord(talk.Everything) || taken && r.Has(talk.Earlier)):
		return true
	case s.WithPerson: // A bare "no" is for the person.
		return r.Has(talk.Stops) || r.weight == withdrawing && !r.Within() || r.mayReach() || r.Reconsiders() || !s.Attended && r.goesUnread()
	case len(s.Questions) == 0:
		return r.outright()
	case taken, u.answers(), u.Does == Cancels, !u.Change.IsZero():
		return false
	}
	// Words that have nothing to do with the question are read as if it were not open.
	return r.reaches() || len(u.Answers) == 0 && !r.describes() && (!r.Within() || len(said) == 1)
}

// besideAnother keeps what counts beside a request for another action: "instead", or a withdrawal. Even a "not" is likely its reason.
func besideAnother(said remarks) (kept remarks) {
	for _, r := range said {
		if r.Has(talk.Instead) && (r.foreign || !r.points()) {
			r.weight, r.foreign, r.termed = withdrawing, false, nil
		}
		if r.weight == withdrawing && !r.Only(talk.Waits) {
			kept = append(kept, r)
		}
	}
	return kept
}

// stance returns what the remarks come to for one action that they are about, if they come to anything.
func (s stances) stance(i int, said remarks) (Stance, bool) {
	a, heaviest := s.Actions[i], said.weight()
	// A bare "no" or "never mind" may be about whatever else was said, or came between.
	alone := a.InHand && len(said) == len(s.line.Sentences()) && !said.any(func(r remark) bool { return r.weight != withdrawing && r.weight != content })
	switch {
	case heaviest == withdrawing && (alone || said.any(remark.outright)):
		return Stance{i, Withdraws}, true
	case heaviest < unclear, heaviest == unclear && a.State == action.NeedsApproval && s.line.Has(talk.Approval):
		return Stance{i, Accepts}, a.InHand || said.any(remark.points)
	case heaviest == unclear && a.Tier == policy.Allow && !said.any(remark.points):
		return Stance{i, Ignores}, a.State.Waiting()
	}
	return s.doubt(i), a.State.Waiting()
}

// keepRest has an utterance that goes against an action do only what is left of it.
func (s stances) keepRest(u *Utterance, own []Goal, said remarks) {
	cancelsToo := u.Does == Cancels && len(s.Questions) > 0 && (said.oppose(talk.Everything) || !said.any(remark.points))
	switch {
	case u.Does == WantsPerson, u.answers(), cancelsToo:
	case len(own) == 0 && len(s.Questions) > 0 && said.oppose(talk.Everything) && said.any(remark.outright) && !said.any(remark.points):
		*u = Utterance{Does: Cancels, Stances: u.Stances, Digresses: true}
	case len(own) > 0:
		u.Request.Goals = own
		u.Request.LeftOut = lists.Keep(u.Request.LeftOut, func(name string) bool { return len(s.taking(request.Name{Text: name})) == 0 })
	default:
		*u = Utterance{Stances: u.Stances, Digresses: true}
	}
}

// keepHarmless keeps thanks for an action, and questions about it, from being read as a request for it.
func (s stances) keepHarmless(u *Utterance, own []Goal, said remarks) {
	switch {
	case u.Request == nil || len(own)+len(s.Questions) > 0:
		if !s.line.Doubts() && !s.line.Has(talk.Reaffirms, talk.Closes, talk.Contented) { // Nothing in it could have been heard as a no.
			u.Stances = nil
		}
	case said.weight() == content, said.weight() == unclear && s.line.Has(talk.Approval):
		if *u = (Utterance{Does: Acknowledges, Stances: u.Stances}); s.line.Has(talk.Pleasantry) {
			u.Does = Thanks
		}
	default:
		for i := range u.Stances {
			u.Stances[i].Takes = Ignores
		}
		for i := range u.Request.Goals {
			if goal := &u.Request.Goals[i]; goal.Kind == IntentGoal && len(s.proposedBy(goal.Intent)) > 0 {
				if goal.Kind = StandingGoal; asksTerms(s.line) {
					goal.Kind = TermsGoal
				}
			}
		}
	}
}

func (s stances) proposes(goal Goal) bool {
	return goal.Kind == IntentGoal && !goal.Negated && s.ontology.ActionOf(goal.Intent) != nil
}
