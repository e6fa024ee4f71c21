package act

import (
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// references finds the actions that a sentence speaks of, and marks its words for them.
func (s stances) references(sentence talk.Line) (r remark) {
	var marks talk.Marks
	refer := func(places []lang.Span, actions ...int) {
		if marks.Names = append(marks.Names, places...); slices.ContainsFunc(places, sentence.Excludes) {
			r.spared = append(r.spared, actions...)
		} else if len(places) > 0 {
			r.named = append(r.named, actions...)
		}
	}
	for _, hit := range s.classifier.Hits(sentence.Text) {
		if termed := s.proposedBy(hit.Intent); len(termed) > 0 {
			r.termed, marks.Terms = append(r.termed, termed...), append(marks.Terms, hit.Span)
			if hit.Negated && !sentence.Asks() && !sentence.Has(talk.Reaffirms) {
				r.weight = withdrawing
			}
		}
	}
	for _, i := range s.standing {
		for _, entity := range s.Actions[i].Shown {
			refer(talk.Places(sentence.Text, entity.Name, serial(entity.Name)), i)
			marks.Known = append(marks.Known, talk.Places(sentence.Text, s.typeWords(entity.ID)...)...)
		}
	}
	for _, name := range s.namesIn(sentence) {
		if places := placesOf(sentence.Text, name); !slices.ContainsFunc(marks.Names, places[0].Overlaps) {
			actions := append(s.taking(name), s.ownedBy(name)...)
			refer(places, actions...)
			r.foreign, r.rival = r.foreign || len(actions) == 0, r.rival || len(actions) == 0 && s.couldTake(name)
		}
	}
	if len(s.Actions) > 1 && len(marks.Names) == 0 {
		for _, place := range sentence.With(marks).Places(len(s.Actions)) {
			if slices.Contains(s.standing, place.Index) {
				refer([]lang.Span{place.Span}, place.Index)
			}
		}
	}
	r.Line = sentence.With(marks)
	return r
}

// namesIn returns the names that may say which action a sentence is about. Beside a "cancel", one
// that is neither an argument nor an owner may describe an action in a way that is not understood.
func (s stances) namesIn(sentence talk.Line) []request.Name {
	return lists.Keep(s.alone().Names, func(name request.Name) bool {
		return len(placesOf(sentence.Text, name)) > 0 && (!sentence.Has(talk.Stops) || len(s.taking(name)) > 0 || s.couldTake(name) || s.couldOwn(name))
	})
}

// serial returns the digits that a code ends in, by which alone it is often given, if there are enough to tell it.
func serial(code string) string {
	const telling = 3
	if digits := code[len(strings.TrimRightFunc(code, unicode.IsDigit)):]; len(digits) >= telling {
		return digits
	}
	return ""
}

// proposedBy returns the standing actions of an intent.
func (s stances) proposedBy(intent string) []int {
	return lists.Keep(s.standing, func(i int) bool { return s.leadsTo(intent, s.Actions[i].Action) })
}

// taking returns the standing actions that a name is an argument of.
func (s stances) taking(name request.Name) []int {
	return lists.Keep(s.standing, func(i int) bool {
		return isArgument(name, s.Actions[i].Action) || overlap(argumentsOf(s.Actions[i].Action), s.meanings(name))
	})
}

// couldTake reports whether a name is of a type that a standing action takes.
func (s stances) couldTake(name request.Name) bool {
	types := s.typesMeant(name)
	return slices.ContainsFunc(s.standing, func(i int) bool { return overlap(typesOf(argumentsOf(s.Actions[i].Action)...), types) })
}

// couldOwn reports whether a name is of a type that a standing action was shown with.
func (s stances) couldOwn(name request.Name) bool {
	return slices.ContainsFunc(s.standing, func(i int) bool {
		return slices.ContainsFunc(s.typesMeant(name), func(typ string) bool { return len(s.Actions[i].Neighbours(typ)) > 0 })
	})
}

func (s stances) typesMeant(name request.Name) []string {
	if meanings := s.meanings(name); len(meanings) > 0 {
		return typesOf(meanings...)
	}
	return name.Types
}

// ownedBy returns the standing actions whose arguments a name says whose they are.
func (s stances) ownedBy(name request.Name) []int {
	return lists.Keep(s.standing, func(i int) bool { return s.belongsTo(s.Actions[i].Action, s.meanings(name)) })
}

func (s stances) meanings(name request.Name) []string {
	mention := s.lookUp(name)
	return without(append(slices.Clone(mention.Open), mention.Entity), []string{""})
}
