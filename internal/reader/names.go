package reader

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/query"
)

// recall gives the grammar the last request and the subjects, with their names as carried ones.
func (u *utterance) recall() {
	for _, subject := range u.input.Subjects {
		typ, _ := graphdb.SplitID(subject.ID)
		u.scope.Discuss(carried(request.Name{Text: subject.Text, Entities: []string{subject.ID}}), typ)
	}
	previous := u.input.Previous
	if previous == nil {
		return
	}
	u.firstRecalled = len(u.scope.Names)
	for _, name := range previous.Names {
		u.scope.Names = append(u.scope.Names, carried(name))
	}
	var questions []query.Question
	for _, part := range previous.Parts {
		if len(part.Readings) > 0 && len(part.Unused) == 0 {
			questions = append(questions, u.typed(part.Readings[0]))
		}
	}
	u.scope.Recall(questions)
}

func carried(name request.Name) request.Name {
	if len(name.Entities) > 0 {
		name.Types, name.Clues, name.Unknown = nil, nil, false
	}
	for _, id := range name.Entities {
		typ, _ := graphdb.SplitID(id)
		name.Types = lists.AppendNew(name.Types, typ)
	}
	name.Carried, name.Entities = true, slices.Clone(name.Entities)
	return name
}

// typed returns an earlier reading as the grammar holds one: each name by its place in the scope, and each set with its type.
func (u *utterance) typed(reading request.Reading) query.Question {
	next := 0
	typeOf := func(set *query.Set) {
		if at := slices.IndexFunc(set.Where, func(c query.Cond) bool { return c.Is != nil }); at >= 0 && set.Type == "" {
			_, set.Type = grammar.SplitNameID(set.Where[at].Is.ID)
		}
	}
	q := reading.Question.Edit(func(c query.Cond) query.Cond {
		if c.Is != nil && next < len(reading.Names) {
			index, typ := u.firstRecalled+reading.Names[next], ""
			if types := u.scope.Names[index].Types; len(types) > 0 {
				typ = types[0]
			}
			c.Is.ID, next = grammar.NameID(index, typ), next+1
		}
		if c.Has != nil {
			typeOf(&c.Has.Set)
		}
		return c
	})
	typeOf(&q.Of)
	return q
}

// rival is a reading, with the types that a name may be of where the reading leaves that to the name.
type rival struct {
	grammar.Reading
	types map[int][]string
}

// leaveTypesToNames joins the readings that differ only in the type of a name. Which entity is meant is a question about the name.
func leaveTypesToNames(readings []grammar.Reading) []rival {
	var rivals []rival
	var shapes [][]query.Question
	for _, reading := range readings {
		shape, types := untyped(reading.Questions)
		at := slices.IndexFunc(shapes, func(other []query.Question) bool { return reflect.DeepEqual(other, shape) })
		if at < 0 || reflect.DeepEqual(rivals[at].types, types) {
			rivals, shapes = append(rivals, rival{reading, types}), append(shapes, shape)
			continue
		}
		rivals[at].Questions = shape
		for index, more := range types {
			rivals[at].types[index] = lists.AppendNew(rivals[at].types[index], more...)
		}
	}
	return rivals
}

// untyped returns some questions without the types of their names or the ways to them, and those types.
func untyped(questions []query.Question) ([]query.Question, map[int][]string) {
	types := map[int][]string{}
	onlyName := func(set query.Set) bool { return len(set.Where) == 1 && set.Where[0].Is != nil && set.Rank == nil }
	var shapes []query.Question
	for _, q := range questions {
		q = q.Edit(func(c query.Cond) query.Cond {
			switch {
			case c.Is != nil:
				index, typ := grammar.SplitNameID(c.Is.ID)
				c.Is.ID, types[index] = grammar.NameID(index, ""), lists.AppendNew(types[index], typ)
			case c.Has != nil && onlyName(c.Has.Set):
				c.Has = &query.Step{Set: query.Set{Where: c.Has.Where}}
			case c.Has != nil && len(c.Has.Where) == 1 && c.Has.Rank == nil && c.Has.Where[0].Has != nil && c.Has.Where[0].Has.Type == "":
				return c.Has.Where[0]
			}
			return c
		})
		if onlyName(q.Of) && !slices.ContainsFunc(q.Show, func(c query.Column) bool { return len(c.Via) > 0 }) {
			q.Of.Type = ""
		}
		shapes = append(shapes, q)
	}
	return shapes, types
}

// readingOf returns one of a rival's questions with its names as they were said, and adds those names to the request.
func (d *draft) readingOf(ctx context.Context, r rival, question int) (request.Reading, error) {
	var err error
	// Evidence is taken off first, since the names in it are not the question's.
	var clues [][]grounding.Clue
	q := r.Questions[question].Edit(func(c query.Cond) query.Cond {
		if c.Is != nil {
			index, typ := grammar.SplitNameID(c.Is.ID)
			found := slices.Clone(d.scope.Names[index].Clues)
			for _, evidence := range c.All {
				more, failed := d.cluesOf(ctx, evidence, typ, r.Uses, clues)
				if found = append(found, more...); failed != nil {
					err = failed
				}
			}
			c.Is.Evidence, c.All, clues = []string{strings.Repeat(" ", len(clues))}, nil, append(clues, found)
		}
		return c
	})
	var reading request.Reading
	reading.Question = q.Edit(func(c query.Cond) query.Cond {
		if c.Is != nil {
			index, typ := grammar.SplitNameID(c.Is.ID)
			name := d.scope.Names[index]
			if name.Types, name.Clues = r.types[index], clues[len(c.Is.Evidence[0])]; typ != "" && len(name.Entities) == 0 {
				name.Types = []string{typ}
			}
			c.Is = &query.Name{Text: name.Text}
			for _, clue := range name.Clues {
				c.Is.Evidence = append(c.Is.Evidence, clue.Text)
			}
			reading.Names = append(reading.Names, d.register(index, name))
		}
		return c
	})
	return reading, err
}

// register returns a name's index in the request, giving it one if need be.
func (d *draft) register(origin int, name request.Name) int {
	if kept := origin - d.firstRecalled; d.scope.Revising && kept >= 0 && kept < len(d.input.Previous.Names) {
		return kept
	}
	for i, other := range d.Names {
		same := d.origins[i] == origin && slices.Equal(other.Types, name.Types) && reflect.DeepEqual(other.Clues, name.Clues)
		if same || name.Carried && other.Carried && len(name.Entities) > 0 && slices.Equal(other.Entities, name.Entities) {
			return i
		}
	}
	d.Names, d.origins = append(d.Names, name), append(d.origins, origin)
	return len(d.Names) - 1
}

// cluesOf turns a condition that describes a name into clues. inner holds the clues of the names inside it.
func (d *draft) cluesOf(ctx context.Context, c query.Cond, typ string, uses []grammar.Use, inner [][]grounding.Clue) ([]grounding.Clue, error) {
	var clues []grounding.Clue
	switch concept := d.domain.Concept(c.Concept); {
	case c.Not != nil:
		clues, err := d.cluesOf(ctx, *c.Not, typ, uses, inner)
		for i := range clues {
			clues[i].Excludes = !clues[i].Excludes
		}
		return clues, err
	case c.Has != nil:
		for _, cond := range c.Has.Where {
			more, err := d.cluesOf(ctx, cond, c.Has.Type, uses, inner)
			if err != nil {
				return nil, err
			}
			if (cond.Is != nil || cond.Any != nil) && slices.ContainsFunc(uses, func(use grammar.Use) bool { return use.Relation == c.Has.Relation }) {
				more[len(more)-1].Relation = c.Has.Relation
			}
			clues = append(clues, more...)
		}
	case c.Compare != nil:
		clue := grounding.Clue{Type: typ, Property: c.Compare.Field, Excludes: c.Compare.Op == query.NotEqual || c.Compare.Op == query.NotIn}
		for _, value := range append(slices.Clip(c.Compare.Values), c.Compare.Value) {
			if !value.IsZero() {
				clue.Values = append(clue.Values, value.String())
			}
		}
		clue.Text = d.wordFor(uses, request.Meaning{Type: typ, Field: clue.Property, Value: clue.Values[0]}, clue.Values[0])
		clues = append(clues, clue)
	case concept != nil:
		text := d.wordFor(uses, request.Meaning{Concept: concept.Name}, concept.Name)
		clues = append(clues, grounding.Clue{Text: text, Type: typ, Property: concept.Where[0].Property, Values: concept.Where[0].Values})
	default:
		return d.neighbourClue(ctx, c, typ, inner)
	}
	return clues, nil
}

func (d *draft) neighbourClue(ctx context.Context, c query.Cond, typ string, inner [][]grounding.Clue) ([]grounding.Clue, error) {
	var clues []grounding.Clue
	var clue grounding.Clue
	for _, member := range append(slices.Clip(c.Any), c) {
		if member.Is == nil {
			continue
		}
		index, _ := grammar.SplitNameID(member.Is.ID)
		clue.Text, clue.Entities = strings.TrimSpace(clue.Text+" "+member.Is.Text), append(clue.Entities, d.scope.Names[index].Entities...)
		candidates, err := d.vocabulary.Candidates(ctx, member.Is.Text, slices.DeleteFunc([]string{typ}, func(t string) bool { return t == "" }))
		if err != nil {
			return nil, err
		}
		for _, candidate := range candidates {
			clue.Entities = append(clue.Entities, candidate.ID)
		}
		if c.Is != nil {
			clues = append(clues, inner[len(member.Is.Evidence[0])]...)
		}
	}
	return append(clues, clue), nil
}

// wordFor returns the words that were taken in a meaning.
func (d *draft) wordFor(uses []grammar.Use, meaning request.Meaning, otherwise string) string {
	if at := slices.IndexFunc(uses, func(use grammar.Use) bool { return use.Meaning == meaning }); at >= 0 {
		return d.lattice.Typed(uses[at].From, uses[at].To)
	}
	return otherwise
}

// foundNames adds the names of a clause that no reading has placed, or that it takes for their copies.
func (d *draft) foundNames(c clause, uses []grammar.Use) []int {
	var names []int
	for _, edge := range d.edgesOf(c) {
		skipped := uses == nil || slices.ContainsFunc(uses, func(use grammar.Use) bool {
			return use.Guess.Name == grammar.Unused && use.From < edge.To && edge.From < use.To
		})
		copied := slices.ContainsFunc(uses, func(use grammar.Use) bool {
			return use.Guess.Name == guess.Copy.Name && use.From == edge.From && use.To == edge.To
		})
		if edge.Kind == lex.Named && (edge.Name.Found && skipped || copied) {
			names = append(names, d.register(d.scope.Register(edge.Name), edge.Name.Name))
		}
	}
	return names
}
