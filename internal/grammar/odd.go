package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/query"
)

// oddity is something that a well-formed question seldom has when it is the one that was meant.
type oddity struct {
	kind guess.Kind
	// inShape looks at the questions alone, and inWords at how they were made of the words.
	inShape func(*survey) bool
	inWords func(*survey, []Use) bool
}

var oddities = []oddity{
	{kind: guess.IdleJoin, inShape: (*survey).joinsIdly},
	{kind: guess.JoinDenied, inShape: (*survey).joinsWhatItDenies},
	{kind: guess.AgainstAll, inShape: (*survey).comparesWithAll},
	{kind: guess.Siblings, inShape: (*survey).reachesSiblings},
	{kind: guess.ManyRows, inShape: (*survey).multipliesRows},
	{kind: guess.ManyValues, inShape: (*survey).sortsByMany},
	{kind: guess.GroupsOfOne, inShape: (*survey).groupsByItself},
	{kind: guess.KeyAsAmount, inShape: (*survey).ordersKeys},
	{kind: guess.Foregone, inShape: (*survey).showsWhatItFixes},
	{kind: guess.Presence, inShape: (*survey).testsPresence},
	{kind: guess.NameTwice, inShape: (*survey).showsNameTwice},
	{kind: guess.TwoEvents, inShape: (*survey).splitsEvent},
	{kind: guess.TwoPeriods, inShape: (*survey).datesTwice},
	{kind: guess.CountOfOne, inShape: (*survey).countsWinner},
	{kind: guess.LinkRows, inWords: (*survey).listsLinks},
	{kind: guess.InnerGroups, inWords: (*survey).filtersByGroups},
	{kind: guess.InnerTest, inWords: (*survey).filtersByTestedGroups},
	{kind: guess.SeveralLists, inWords: (*survey).listsApart},
	{kind: guess.UnsaidType, inWords: (*survey).passesUnsaid},
	{kind: guess.UnsaidRows, inWords: (*survey).startsUnsaid},
	{kind: guess.DeniedOfRows, inWords: (*survey).deniesOfRows},
	{kind: guess.PartAsLink, inWords: (*survey).guessesLink},
	{kind: guess.PassedOver, inWords: (*survey).passesOver},
	{kind: guess.NoTotal, inWords: (*survey).leavesOutTotal},
	{kind: guess.UnsaidWinners, inWords: (*survey).ranksUnsaid},
	{kind: guess.LostRole, inWords: (*survey).losesRole},
	{kind: guess.FieldTwice, inWords: (*survey).repeatsField},
}

// odditiesOf returns what is odd about a reading. A follow-up is judged only by what it adds to the shape of the question before it.
func (h *history) odditiesOf(r Reading) []guess.Kind {
	v, before := h.survey(r.Questions), h.survey(nil)
	if r.FollowUp && len(h.previous) > 0 {
		before = h.survey([]query.Question{h.previous[0].Question})
	}
	var kinds []guess.Kind
	if r.FollowUp && h.Unanswered && !h.sameTurn {
		kinds = append(kinds, guess.Unanswered)
	}
	if h.dangles(r.ask) {
		kinds = append(kinds, guess.Dangling)
	}
	for _, odd := range oddities {
		if odd.inShape != nil && odd.inShape(v) && !odd.inShape(before) || odd.inWords != nil && !r.FollowUp && odd.inWords(v, r.Uses) {
			kinds = append(kinds, odd.kind)
		}
	}
	return kinds
}

func (v *survey) joinsIdly() bool {
	return v.anyStep(func(s surveyedStep) bool {
		read := v.anyColumn(func(c surveyedColumn) bool {
			return (c.Figure != query.Count || !c.shown) && slices.ContainsFunc(c.Via, func(step query.Step) bool { return step.Type == s.Type })
		})
		return s.tested && !s.denied && len(s.Where) == 0 && s.Rank == nil && !read
	})
}

func (v *survey) joinsWhatItDenies() bool {
	denial := slices.IndexFunc(v.steps, func(s surveyedStep) bool { return s.denied && s.before == nil })
	return denial >= 0 && v.joinsIdly() && slices.ContainsFunc(v.steps[denial:], func(s surveyedStep) bool {
		return s.tested && !s.denied && s.before == nil && sameWay(&s.Step, &v.steps[denial].Step)
	})
}

func (v *survey) reachesSiblings() bool {
	return v.anyStep(func(s surveyedStep) bool { return s.turnsBack() && s.Reverse })
}

func (v *survey) comparesWithAll() bool {
	return v.anyColumn(func(c surveyedColumn) bool {
		if c.test == nil || c.test.To == nil || opposites[c.op] == "" {
			return false
		}
		to := c.test.To
		return len(to.Of.Where)+to.Top == 0 && to.Of.Rank == nil && !firstOf(to.Show).IsFigure()
	})
}

func (v *survey) multipliesRows() bool {
	return v.anyColumn(func(c surveyedColumn) bool { return c.shown && !c.IsFigure() && !v.toOne(c.Via) })
}

func (v *survey) sortsByMany() bool {
	return v.anyColumn(func(c surveyedColumn) bool { return c.sorted && c.field != nil && !v.toOne(c.Via) })
}

func (v *survey) groupsByItself() bool {
	return v.anyColumn(func(c surveyedColumn) bool {
		return c.grouping && len(c.Via) == 0 && c.Bucket == "" && (c.field == nil || c.field.identifies && c.field.twin == nil)
	})
}

func (v *survey) ordersKeys() bool {
	return v.anyColumn(func(c surveyedColumn) bool {
		isKey := c.field != nil && c.field.isNumber() && !c.field.isQuantity() && !c.field.isYear()
		return isKey && (c.sorted || opposites[c.op] != "") && c.Figure != query.CountDistinct
	})
}

func (v *survey) showsWhatItFixes() bool {
	return v.anyColumn(func(c surveyedColumn) bool {
		return c.shown && c.field != nil && v.anyColumn(func(other surveyedColumn) bool {
			return other.field == c.field && other.op == query.Equal && !other.denied && !other.inner
		})
	})
}

func (v *survey) testsPresence() bool {
	return v.anyColumn(func(c surveyedColumn) bool { return c.op == query.Missing && c.field != nil && !c.field.isDate() })
}

func (v *survey) filtersByGroups([]Use) bool {
	return v.anyColumn(func(c surveyedColumn) bool { return c.grouping && !c.shown })
}

func (v *survey) filtersByTestedGroups([]Use) bool {
	return v.anyColumn(func(c surveyedColumn) bool { return c.test != nil && c.test.To != nil && len(c.test.To.Having) > 0 })
}

func (v *survey) listsApart([]Use) bool {
	return len(v.questions) > 1 && slices.ContainsFunc(v.questions, func(q query.Question) bool { return len(q.Show) > 0 && !q.Show[0].IsFigure() })
}

func (v *survey) passesUnsaid(uses []Use) bool {
	links := slices.ContainsFunc(uses, func(use Use) bool { return use.Guess.Name == guess.Link.Name })
	return slices.ContainsFunc(v.sets, func(set query.Set) bool {
		if links && v.isEvent(set.Type) {
			return false // The verb speaks of it.
		}
		named := slices.ContainsFunc(v.sets, func(other query.Set) bool { return other.Type == set.Type && isNamed(other) })
		return !named && !v.joins(set.Type) && !slices.ContainsFunc(uses, func(use Use) bool { return v.speaksOf(use, set.Type) })
	})
}

func (v *survey) speaksOf(use Use, typ string) bool {
	relation, concept, measure := v.Relation(use.Relation), v.Concept(use.Concept), v.Measure(use.Measure)
	f := v.fieldOf(use.Meaning)
	return use.Type == typ || f != nil && f.twin != nil && f.twin.To == typ || relation != nil && (relation.From == typ || relation.To == typ) || concept != nil && concept.Type == typ || measure != nil && measure.Type == typ
}

// startsUnsaid reports whether the rows are of a type that has no noun in the sentence, though another type has.
func (v *survey) startsUnsaid(uses []Use) bool {
	hasNoun := func(set query.Set) bool {
		return slices.ContainsFunc(uses, func(use Use) bool { return use.Field == "" && v.speaksOf(use, set.Type) })
	}
	return !hasNoun(v.sets[0]) && !isNamed(v.sets[0]) && slices.ContainsFunc(v.sets, hasNoun)
}

func (v *survey) ranksUnsaid(uses []Use) bool {
	return v.anyStep(func(s surveyedStep) bool {
		return s.Rank != nil && s.Rank.Top > 1 && !slices.ContainsFunc(uses, func(use Use) bool { return use.Field == "" && v.speaksOf(use, s.Type) })
	})
}

func (v *survey) deniesOfRows(uses []Use) bool {
	q := v.questions[0]
	denies := func(c query.Cond) bool { return c.Not != nil || c.Compare != nil && c.Compare.Op == query.NotEqual }
	ownColumn := func(c query.Column) bool { return len(c.Via) == 0 }
	return len(q.Show) > 0 && !slices.ContainsFunc(q.Show, ownColumn) && slices.ContainsFunc(q.Of.Where, denies) && !isNamed(q.Of) &&
		!slices.ContainsFunc(uses, func(use Use) bool { return use.Field == "" && v.speaksOf(use, q.Of.Type) })
}

func (v *survey) guessesLink(uses []Use) bool {
	return slices.ContainsFunc(uses, func(use Use) bool {
		f := v.fieldOf(use.Meaning)
		return f != nil && f.twin != nil && use.Guess.Value >= guess.Partial.Value && v.anyColumn(func(c surveyedColumn) bool { return c.field == f })
	})
}

func (v *survey) passesOver(uses []Use) bool {
	return slices.ContainsFunc(uses, func(use Use) bool {
		return use.Instead != "" && !v.Type(use.Instead).Named() && !slices.ContainsFunc(v.sets, func(set query.Set) bool { return set.Type == use.Instead })
	})
}

func (v *survey) leavesOutTotal(uses []Use) bool {
	return slices.ContainsFunc(uses, func(use Use) bool { return use.Guess == guess.InTotal }) &&
		v.anyColumn(func(c surveyedColumn) bool { return c.field != nil && c.field.isQuantity() }) &&
		!v.anyColumn(func(c surveyedColumn) bool {
			return c.Measure != "" || slices.Contains([]query.Figure{query.Sum, query.Count, query.CountDistinct}, c.Figure)
		})
}

func (v *survey) countsWinner() bool {
	return slices.ContainsFunc(v.questions, func(q query.Question) bool {
		return slices.ContainsFunc(q.Show, func(c query.Column) bool {
			over := q.Of
			if len(c.Via) > 0 {
				over = c.Via[len(c.Via)-1].Set
			}
			return over.Rank != nil && over.Rank.Top == 1 && (c.Figure == query.Count || isOwnFigure(c) && len(q.GroupBy) > 0)
		})
	})
}

// repeatsField reports whether two words were taken for one field, one of them by a guess.
func (v *survey) repeatsField(uses []Use) bool {
	return slices.ContainsFunc(uses, func(use Use) bool {
		return use.Field != "" && use.Value == "" && use.Guess.Value > guess.Shortened.Value && slices.ContainsFunc(uses, func(other Use) bool {
			return other.Meaning == use.Meaning && other.Guess.Name != use.Guess.Name
		})
	})
}

// losesRole reports whether a relation has more words than steps, as "friends of friends" has if it goes only once.
func (v *survey) losesRole(uses []Use) bool {
	words := map[string][]int{}
	for _, use := range uses {
		if use.Relation != "" && use.Field == "" && !slices.Contains(words[use.Relation], use.From) {
			words[use.Relation] = append(words[use.Relation], use.From)
		}
	}
	for relation, said := range words {
		steps := slices.DeleteFunc(slices.Clone(v.steps), func(s surveyedStep) bool { return s.Relation != relation })
		open := v.anyStep(func(s surveyedStep) bool { return s.Relation == "" })
		if len(steps) < len(said) && (len(said) > 1 || len(words) > 1 && !open) {
			return true
		}
	}
	return false
}

func (v *survey) showsNameTwice() bool {
	return slices.ContainsFunc(v.questions, func(q query.Question) bool {
		return slices.ContainsFunc(q.Show, func(name query.Column) bool {
			return name.Field == query.NameField && !name.IsFigure() && slices.ContainsFunc(q.Show, func(c query.Column) bool {
				return c.Field == "" && !c.IsFigure() && viaKey(c.Via) == viaKey(name.Via)
			})
		})
	})
}

// splitsEvent reports whether a set counts the things along a way, and says something of them apart from that.
func (v *survey) splitsEvent() bool {
	return slices.ContainsFunc(v.sets, func(set query.Set) bool {
		return slices.ContainsFunc(set.Where, func(counted query.Cond) bool {
			return counted.Compare != nil && len(counted.Compare.Via) > 0 && slices.ContainsFunc(set.Where, func(c query.Cond) bool {
				return c.Has != nil && len(c.Has.Where) > 0 && sameWay(c.Has, &counted.Compare.Via[0])
			})
		})
	})
}

func (v *survey) datesTwice() bool {
	return slices.ContainsFunc(v.sets, func(set query.Set) bool {
		return slices.ContainsFunc(set.Where, func(whole query.Cond) bool {
			return whole.During != nil && !whole.During.Start.IsZero() && !whole.During.End.IsZero() && slices.ContainsFunc(set.Where, func(c query.Cond) bool {
				return c.During != nil && c.During.Field == whole.During.Field && (c.During.Start.IsZero() || c.During.End.IsZero())
			})
		})
	})
}

func (v *survey) listsLinks(uses []Use) bool {
	q := v.questions[0]
	return len(q.Show)+len(q.GroupBy) == 0 && v.joins(q.Of.Type) && slices.ContainsFunc(uses, func(use Use) bool {
		return use.Meaning == request.Meaning{Type: q.Of.Type} && use.Guess.Value > 0
	})
}
