package reader

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/policy"
	"grounder/query"
)

// draft is a request while its parts are added.
type draft struct {
	*utterance
	request.Request
	// origins holds, for each of Names, its index in the scope.
	origins []int
	// tests holds what the best readings say of fields.
	tests []grammar.Test
}

func (u *utterance) request(ctx context.Context, clauses []clause) (*request.Request, error) {
	d := &draft{utterance: u}
	superseded := 0
	for _, c := range clauses {
		if c.whole && c.readings[0].Questions == nil && len(clauses) > 1 {
			continue
		}
		parts, err := d.partsOf(ctx, c)
		if err != nil {
			return nil, err
		}
		if len(c.readings) > 0 && c.readings[0].FollowUp {
			if len(d.Parts) == 0 {
				d.FollowUp = true
			} else if c.readings[0].Supersedes || c.whole && slices.EqualFunc(questionsOf(parts), questionsOf(d.Parts[superseded:]), alike) {
				for i := range parts {
					parts[i].Text = d.Parts[superseded].Text + " " + parts[i].Text
					parts[i].Explicit = parts[i].Explicit || d.Parts[superseded].Explicit
				}
				d.Parts = d.Parts[:superseded]
			}
		}
		superseded, d.Parts = len(d.Parts), append(d.Parts, parts...)
		d.listTerms(c)
	}
	if len(d.Parts) == 0 {
		d.Parts = []request.Part{{Text: strings.TrimSpace(u.input.Text)}}
	}
	for i, name := range u.lattice.Unplaced {
		if !slices.Contains(d.origins, i) {
			d.Parts[0].Names = append(d.Parts[0].Names, d.register(i, name))
		}
	}
	d.listPeriods(clauses)
	return &d.Request, nil
}

// partsOf gives a clause a part for each question of its best reading.
func (d *draft) partsOf(ctx context.Context, c clause) ([]request.Part, error) {
	part := request.Part{Text: d.lattice.Typed(c.from, c.to)}
	if !c.whole {
		part.Unused = d.unused(c)
	}
	rivals := d.rivals(c.readings)
	if len(rivals) == 0 || rivals[0].Questions == nil {
		part.Names = d.foundNames(c, nil)
		if typ := d.topic(c); typ != "" && !c.whole {
			part.Readings, part.NoRest = []request.Reading{{Question: query.Question{Of: query.Set{Type: typ}}}}, true
		}
		return []request.Part{part}, nil
	}
	best := rivals[0]
	// Without its "not", the rest would be the opposite of what was asked.
	part.NoRest = slices.ContainsFunc(strings.Fields(strings.ToLower(strings.Join(part.Unused, " "))), en.Denies)
	part.Whole, part.Explicit, part.Everything = c.whole && !d.doubtful(best.Reading), best.Explicit, best.Everything
	parts := make([]request.Part, len(best.Questions))
	for i := range parts {
		parts[i] = part
		for _, rival := range rivals {
			reading, err := d.readingOf(ctx, rival, i)
			if err != nil {
				return nil, err
			}
			if slices.ContainsFunc(parts[i].Readings, func(r request.Reading) bool { return reflect.DeepEqual(r.Question, reading.Question) }) {
				continue
			}
			reading.Costs = d.costsOf(rival.Reading, best.Reading)
			parts[i].Readings, parts[i].Names = append(parts[i].Readings, reading), lists.AppendNew(parts[i].Names, reading.Names...)
		}
	}
	if !c.whole {
		parts[0].Names = lists.AppendNew(parts[0].Names, d.foundNames(c, best.Uses)...)
	}
	return parts, nil
}

// mostReadings is how many readings of a part are handed on. More than can be offered are, since some will give one answer.
const mostReadings = 8

// near keeps the readings that the policy may want to ask about.
func (r *Reader) near(readings []grammar.Reading) []grammar.Reading {
	if len(readings) == 0 {
		return nil
	}
	best, within := readings[0], r.limits.Margin
	if r.doubtful(best) {
		within *= 2
	}
	return lists.Keep(readings, func(other grammar.Reading) bool {
		return other.Rank()-best.Rank() < within && len(other.Questions) == len(best.Questions)
	})
}

func (r *Reader) rivals(readings []grammar.Reading) []rival {
	rivals := leaveTypesToNames(r.near(readings))
	return rivals[:min(len(rivals), mostReadings)]
}

// doubtOf is what a reading costs by itself, with no rival.
func doubtOf(r grammar.Reading) policy.Score {
	_, guesses := r.Guesses()
	return guesses + guess.Strained(r.Total-guesses)
}

// costsOf names a reading's guesses, and what its parts fit worse or better by than the best one's.
func (d *draft) costsOf(r, best grammar.Reading) []request.Cost {
	var costs []request.Cost
	uses, guesses := r.Guesses()
	unknown := len(slices.DeleteFunc(slices.Clone(uses), func(use grammar.Use) bool { return use.Guess.Value < guess.Related.Value }))
	for _, use := range uses {
		if use.Guess.Value == 0 && use.Guess != guess.Taught || use.Guess.Name == grammar.Unused {
			continue
		}
		cost := request.Cost{Name: use.Guess.Name, Value: use.Guess.Value}
		if use.Meaning != (request.Meaning{}) && (use.Guess.Value > guess.Shortened.Value || isInexactValue(use.Sense) || use.Guess.Name == guess.Taught.Name) && use.Guess.Name != guess.Partial.Name {
			// One answer must settle the sentence, so with several unknown words it is the readings that are offered.
			cost.Word, cost.Meaning, cost.Unknown = d.scope.Word(use), use.Meaning, use.Guess.Name == guess.Unknown.Name && unknown == 1
		}
		costs = append(costs, cost)
	}
	if strain := doubtOf(best) + r.Rank() - best.Rank() - guesses; strain != 0 {
		costs = append(costs, request.Cost{Name: request.Strain, Value: strain})
	}
	return costs
}

func (u *utterance) edgesOf(c clause) []lex.Edge {
	place := func(at int) int {
		index, _ := slices.BinarySearchFunc(u.lattice.Edges, at, func(e lex.Edge, from int) int { return e.From - from })
		return index
	}
	return slices.DeleteFunc(slices.Clone(u.lattice.Edges[place(c.from):place(c.to)]), func(e lex.Edge) bool { return e.To > c.to })
}

// doubtful reports whether a reading rests on so much guessing that it must be confirmed.
func (r *Reader) doubtful(reading grammar.Reading) bool {
	return policy.Certain-doubtOf(reading) < r.limits.Floor
}
