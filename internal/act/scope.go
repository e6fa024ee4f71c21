package act

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/ontology"
)

// scope settles which names each intent of a request is asked for, and how surely.
type scope struct{ *goals }

func (s scope) settle() {
	for i := range s.Goals {
		if goal := &s.Goals[i]; goal.Kind == IntentGoal {
			s.promoteClues(goal)
			s.keepNames(goal)
		}
	}
	for _, declared := range s.ontology.Intents {
		s.keepGoverned(declared.Name)
	}
	for i := range s.Goals {
		goal := &s.Goals[i]
		if goal.Kind == IntentGoal && s.ontology.ActionOf(goal.Intent) != nil {
			goal.Doubtful = goal.Doubtful || !s.plain(*goal)
		}
		if _, instead := talk.Read(goal.Text).Contrast(); goal.Negated && len(s.Goals) == 1 && s.marked(instead, s.Names, goal.Intent).Remark() != "" {
			goal.Instead = instead
		}
	}
}

// promoteClues makes a name of a clue that is the only word for another of an action's arguments:
// in "give A to B", the grammar takes B for a description of A.
func (s scope) promoteClues(goal *Goal) {
	if s.ontology.ActionOf(goal.Intent) == nil || len(goal.Names) != 1 {
		return
	}
	described := goal.Names[0]
	for _, typ := range s.ontology.Needs(goal.Intent) {
		name := s.Names[described]
		clues := lists.Keep(name.Clues, func(clue grounding.Clue) bool { return slices.Contains(typesOf(clue.Entities...), typ) })
		if len(clues) != 1 || slices.Contains(name.Types, typ) || !s.clause(goal.Part).namesNeeded(goal.Intent) {
			continue
		}
		word := clues[0].Text
		before, _, _ := strings.Cut(s.Text, word)
		start := utf8.RuneCountInString(before)
		s.Names[described].Clues = lists.Keep(name.Clues, func(clue grounding.Clue) bool { return clue.Text != word })
		s.addName(goal, request.Name{Text: word, Start: start, End: start + utf8.RuneCountInString(word), Types: []string{typ}})
		goal.Doubtful = true
	}
}

func (s scope) addName(goal *Goal, name request.Name) {
	goal.Names, s.Names = append(goal.Names, len(s.Names)), append(s.Names, name)
}

// keepNames drops the names that a goal rules out, and lets the subject stand in where it has none of its own.
func (s scope) keepNames(goal *Goal) {
	line := talk.Read(goal.Text)
	// Digits that were not read as a name may be an attempt at one, so the subject must not stand in.
	borrows := !s.namesAnything(*goal) && !strings.ContainsFunc(goal.Text, unicode.IsDigit) && !line.Has(talk.Other) && !goal.Negated
	goal.Names = lists.Keep(goal.Names, func(n int) bool {
		if name := s.Names[n]; name.Carried {
			return borrows && !s.underWay(goal.Intent, name.Entities)
		}
		return goal.Negated || !excludes(talk.Read(s.Text), s.Names[n])
	})
	if s.ontology.ActionOf(goal.Intent) != nil && s.onlyAsksAbout(goal.Text) {
		if goal.Kind = StandingGoal; s.mood(goal.Text) == talk.Rules || asksTerms(line) && !asksAfter(line) {
			goal.Kind = TermsGoal
		}
		return
	}
	for _, subject := range s.Subjects {
		typ := typesOf(subject.Entities...)
		held := slices.ContainsFunc(s.namesAt(goal.Names), func(name request.Name) bool { return overlap(typesOf(name.Entities...), typ) })
		if borrows && !held && overlap(s.ontology.Needs(goal.Intent), typ) && !s.underWay(goal.Intent, subject.Entities) {
			s.addName(goal, request.Name{Text: subject.Label, Entities: subject.Entities, Carried: true})
		}
	}
}

// underWay reports whether the conversation already has an intent's action on one of some entities.
func (s scope) underWay(intent string, ids []string) bool {
	return slices.ContainsFunc(s.Actions, func(a Action) bool { return s.leadsTo(intent, a.Action) && overlap(argumentsOf(a.Action), ids) })
}

func argumentsOf(a *action.Action) (ids []string) {
	for _, id := range a.Arguments {
		ids = append(ids, id)
	}
	return ids
}

// onlyAsksAbout reports whether a clause asks after a request, or about its terms, and so makes none.
func (g *goals) onlyAsksAbout(clause string) bool {
	mood, line := g.mood(clause), talk.Read(clause)
	underWay := slices.ContainsFunc(g.classifier.Hits(clause), func(hit intent.Hit) bool {
		return slices.ContainsFunc(g.Actions, func(a Action) bool { return g.leadsTo(hit.Intent, a.Action) })
	})
	return line.Has(talk.Progress) && (g.line.Questioned() || line.Wonders()) || mood == talk.Past || mood == talk.Rules || mood == talk.Told && underWay
}

// keepGoverned takes from an intent's actions the names that their clauses do not govern.
func (s scope) keepGoverned(intent string) {
	own := func(goal Goal) bool { return goal.Kind == IntentGoal && goal.Intent == intent && !goal.Negated }
	var names []request.Name
	for _, goal := range lists.Keep(s.Goals, own) {
		names = append(names, s.namesAt(goal.Names)...)
	}
	if len(names) == 0 || s.ontology.ActionOf(intent) == nil {
		return
	}
	left := s.ungoverned(s.Text, names, intent)
	s.LeftOut = append(s.LeftOut, left...)
	var kept, emptied []Goal
	for _, goal := range s.Goals {
		had := len(goal.Names)
		if own(goal) {
			goal.Names = lists.Keep(goal.Names, func(n int) bool { return !slices.Contains(left, s.Names[n].Text) })
		}
		if had > 0 && len(goal.Names) == 0 {
			emptied = append(emptied, goal)
		} else {
			kept = append(kept, goal)
		}
	}
	if s.Goals = kept; !slices.ContainsFunc(kept, own) && len(emptied) > 0 {
		s.Goals = append(s.Goals, emptied[0]) // With no name left, one goal stays to ask for it.
	}
}

// plain reports whether the request is plainly for what it is taken for, with no word left unexplained.
// A question that the grammar read whole is explained, as is a reason that the action keeps.
func (s scope) plain(goal Goal) bool {
	sentence := s.Text
	var intents []string
	for _, other := range s.Goals {
		if other.Kind == IntentGoal {
			intents = append(intents, other.Intent)
		} else if part := s.Parts[other.Part]; part.Whole && part.Explicit && !strings.Contains(goal.Text, Normal(part.Text)) {
			sentence = strings.Replace(sentence, Normal(part.Text), " ", 1)
		}
	}
	line, marks := talk.Read(sentence), s.marks(sentence, s.Names, intents...)
	keepsReason := slices.ContainsFunc(s.fields(goal.Intent), func(f ontology.Field) bool { return f.Name == ReasonField })
	if reason := s.saidOf(s.Request.Request, goal).StatedReason(); keepsReason && len(talk.Read(reason).Clauses()) == 1 {
		marks.Known = slices.Concat(line.ReasonPlaces(reason), marks.Known)
	}
	inflected := slices.ContainsFunc(s.classifier.Hits(sentence), func(hit intent.Hit) bool { return hit.Inflected })
	return !inflected && line.With(marks).Plain(s.ontology.Intent(goal.Intent).Examples...)
}
