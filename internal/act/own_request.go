package act

import (
	"slices"
	"strings"

	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// split returns the goals that are surely requests of their own, and the words that are left without them.
func (s stances) split(u *Utterance) (own []Goal, rest string) {
	if u.Request == nil {
		return nil, s.line.Text
	}
	g := &goals{s.scene, u.Request}
	own, rest = lists.Keep(g.Goals, func(goal Goal) bool { return s.standsAlone(g.clause(goal.Part), goal) }), s.line.Text
	for _, goal := range own {
		// One part may run on from a withdrawal: "cancel A and X B".
		clause, kept := Normal(g.Parts[goal.Part].Text), ""
		for _, r := range s.remarksIn(clause) {
			if r.weight == withdrawing || r.Has(talk.Instead) && s.proposes(goal) {
				kept += r.Text + " "
			}
		}
		rest = strings.Replace(rest, clause, kept, 1)
	}
	return own, rest
}

// standsAlone reports whether a goal is plainly a request of its own, and not a way to speak of an action that stands.
func (s stances) standsAlone(c clause, goal Goal) bool {
	names := lists.Keep(c.namesAt(goal.Names), isSaid)
	ours := lists.Keep(names, func(name request.Name) bool { return len(s.taking(name)) > 0 })
	if goal.Kind != IntentGoal {
		return goal.Kind == GraphGoal && c.plainlyAsksGraph(names, ours)
	}
	switch reading := c.classifier.Read(c.blank); {
	case slices.ContainsFunc(goal.Rivals, func(rival string) bool { return len(s.proposedBy(rival)) > 0 }) && reading.ByTerm:
		return false
	case len(s.proposedBy(goal.Intent)) == 0:
		return reading.ByTerm || goal.Intent != "" && !s.line.Doubts() && (len(names) > 0 && (len(ours) == 0 || c.line.Asks()) || reading.Confidence >= strongIntent)
	case len(names) > 0 && len(ours) == 0:
		return slices.ContainsFunc(names, s.couldTake) || !goal.Doubtful || c.onlyRequests(goal)
	}
	another := len(names) == 0 && c.line.Has(talk.Other) && c.onlyRequests(goal)
	return (another || !goal.Doubtful) && !goal.Negated && !c.line.Doubts()
}

// onlyRequests reports whether a clause has no word that could make it anything but a request: "X another one too", and not "X it another day".
func (c clause) onlyRequests(goal Goal) bool {
	var things []string
	for _, typ := range c.ontology.Needs(goal.Intent) {
		things = append(things, wordsOf(c.ontology.Type(typ).Terms)...)
	}
	bidden, line := c.mood(c.line.Text) == talk.Bidden, c.marked(c.line.Text, c.Names, goal.Intent)
	return line.Unframed(talk.Other, talk.Too, talk.Thing) == 0 || bidden && !line.Commits() && len(talk.Places(line.Text, things...))+len(placesOf(line.Text, c.Names...)) > 0
}

// plainlyAsksGraph is false of a withdrawal that the grammar has taken for a question. ours are those of its names that an action takes.
func (c clause) plainlyAsksGraph(names, ours []request.Name) bool {
	if c.line.AsksForData() || c.part.Explicit && c.line.Asks() && !c.line.Suggests() {
		return c.part.Whole || c.asksGraph()
	}
	// A "not" or a "cancelled" that has been read as part of the question is no doubt.
	marks := talk.Marks{Names: placesOf(c.line.Text, names...)}
	for _, term := range c.Terms {
		marks.Known = append(marks.Known, talk.Places(c.line.Text, term.Text)...)
	}
	if c.line.With(marks).Doubts() || slices.ContainsFunc(ours, func(name request.Name) bool { return excludes(c.line, name) }) {
		return false
	}
	idle := looksUp(*c.part) && len(names) == 0 && !c.line.Asks() // Words that the grammar passed over, and a subject.
	return c.part.Whole && !idle && !c.line.Has(talk.Spares) || c.asksGraph() && len(ours)+len(c.classifier.Hits(c.blank)) == 0
}
