package reader

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lang/en"
	"grounder/internal/lang/ko"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/query"
)

// Revise reads in.Text as a change to in.Previous: another period, filter, figure, number or type. Parts and
// names keep their places, so that what a conversation has settled of them still holds. It returns nil if no part changes.
func (r *Reader) Revise(ctx context.Context, in request.Input) (*request.Request, error) {
	u, err := r.begin(ctx, in)
	if err != nil {
		return nil, err
	}
	return u.revise(ctx, 0, len(u.lattice.Tokens))
}

func (u *utterance) revise(ctx context.Context, from, to int) (revised *request.Request, err error) {
	old := u.input.Previous
	if old == nil || from == to || !u.isShort(clause{from: from, to: to}) {
		return nil, nil
	}
	d := &draft{utterance: u, origins: slices.Repeat([]int{-1}, len(old.Names))}
	d.Names, d.Parts, d.FollowUp = slices.Clone(old.Names), slices.Clone(old.Parts), old.FollowUp
	u.scope.Revising = true
	for i, part := range old.Parts {
		if len(part.Readings) == 0 {
			continue
		}
		u.scope.Recall([]query.Question{u.typed(part.Readings[0])})
		u.scope.Unanswered = u.input.Unanswered && len(part.Unused) == 0 && (len(part.Readings) > 1 || !part.Whole)
		read, err := u.readWhole(ctx, from, to, efforts[1], 1)
		if err != nil {
			return nil, err
		}
		if read == nil || !read[0].readings[0].FollowUp || len(read[0].readings[0].Questions) != 1 || guessesAt(read[0].readings[0], guess.Link) {
			continue
		}
		parts, err := d.partsOf(ctx, read[0])
		if err != nil {
			return nil, err
		}
		parts[0].Text, parts[0].Explicit, parts[0].Unused, parts[0].Whole = part.Text, part.Explicit, part.Unused, part.Whole
		d.Parts[i], revised = parts[0], &d.Request
		d.listTerms(read[0])
	}
	d.listPeriods(nil)
	standing := slices.DeleteFunc(slices.Clone(old.Terms), func(term request.Term) bool {
		return slices.ContainsFunc(d.Terms, func(other request.Term) bool { return other.Label == term.Label && other.Property == term.Property })
	})
	d.Terms, d.Schema = append(standing, d.Terms...), old.Schema
	return revised, nil
}

// Replaces reports whether, in "not X but Y", X is a piece of in.Previous that Y, which is in.Text,
// can take the place of. Otherwise X is something to leave out. It is a piece if saying it again changes nothing.
func (r *Reader) Replaces(in request.Input, wrong string) bool {
	asked := func(words string) []query.Question {
		in.Text = words
		revised, err := r.Revise(context.Background(), in)
		if err != nil || revised == nil {
			return nil
		}
		return questionsOf(revised.Parts)
	}
	right, again := asked(in.Text), asked(wrong)
	return right != nil && again != nil && !reflect.DeepEqual(right, again) && slices.EqualFunc(again, questionsOf(in.Previous.Parts), alike)
}

func questionsOf(parts []request.Part) []query.Question {
	var questions []query.Question
	for _, part := range parts {
		if len(part.Readings) > 0 {
			questions = append(questions, part.Readings[0].Question)
		}
	}
	return questions
}

// alike compares two questions whatever the order of their conditions and the wording of their periods.
func alike(a, b query.Question) bool { return grammar.Key(a) == grammar.Key(b) }

// SplitRider parts a reply from what rides on it to change the request: the "last month
// only" of "the Seoul one, last month only". answers reports whether some words go to
// answer the open question. The rider is empty if there is none.
func (r *Reader) SplitRider(in request.Input, answers func(words string) bool) (reply, rider string) {
	const mostWords = 12
	ctx := context.Background()
	u, err := r.begin(ctx, in)
	if err != nil || in.Previous == nil {
		return in.Text, ""
	}
	var starts []int
	for at := 0; at < len(u.lattice.Tokens); at = u.lattice.WordEnd(at) {
		starts = append(starts, at)
	}
	starts = append(starts, len(u.lattice.Tokens))
	var unread *clause
	for words := len(starts) - 1; words > 0 && len(starts) <= mostWords; words-- {
		for first := len(starts) - 1 - words; first >= 0; first-- {
			c := clause{from: starts[first], to: starts[first+words]}
			if !u.changes(c, answers) {
				continue
			}
			if revised, _ := u.revise(ctx, c.from, c.to); revised != nil {
				return u.cutOut(c)
			}
			if unread == nil && c.from > 0 && u.saysOnly(c) {
				unread = &c
			}
		}
	}
	if unread != nil {
		return u.cutOut(*unread)
	}
	return in.Text, ""
}

func (u *utterance) cutOut(c clause) (rest, words string) {
	words = u.lattice.Typed(c.from, c.to)
	return strings.Trim(strings.Join(strings.Fields(strings.Replace(u.input.Text, words, " ", 1)), " "), " ,."), strings.Trim(words, " ,.")
}

// changes reports whether a stretch has a word that would change a question, and none that goes to answer it.
func (u *utterance) changes(c clause, answers func(words string) bool) bool {
	changes := false
	for _, edge := range u.edgesOf(c) {
		switch words := u.lattice.Typed(edge.From, edge.To); {
		case edge.Kind == lex.Named && edge.Name.Found:
			return false
		case edge.Kind == lex.Unknown && u.saysOnly(c):
			if changes = true; answers(words) {
				return false
			}
		case !edge.Exact() || edge.Kind == lex.Named || edge.Kind == lex.Quoted:
		case edge.Kind == lex.Function:
			changes = changes || u.arranges(edge)
		case edge.Kind == lex.Number && edge.Number.Op == "" && lang.Currency(edge.Number.Unit) == "":
		case u.filtersAsked(edge) && u.restricts(c) || !answers(words):
			changes = changes || edge.Kind != lex.Term || slices.ContainsFunc(edge.Senses, func(s lex.Sense) bool { return s.Field != "" || s.Type+s.Relation == "" })
		default:
			return false
		}
	}
	return changes
}

// arranges reports whether a function word is a figure or a calendar unit, or a superlative beside a number. Alone, "the latest" more likely picks an option.
func (u *utterance) arranges(edge lex.Edge) bool {
	counted := slices.ContainsFunc(u.lattice.Edges, func(e lex.Edge) bool {
		return e.Kind == lex.Number && e.Number.Value > 1 && (e.From == edge.To || e.To == edge.From)
	})
	inside := slices.ContainsFunc(u.lattice.Edges, func(e lex.Edge) bool {
		return e.Kind == lex.Function && e.From <= edge.From && edge.To <= e.To && e.To-e.From > edge.To-edge.From && !u.lattice.Tokens[e.From].Hangul
	})
	return !inside && slices.ContainsFunc(grammars, func(g func() *grammar.Grammar) bool { return g().Arranges(edge.Key, counted) })
}

// filtersAsked reports whether a concept or a value is one of what the last request counts or lists.
func (u *utterance) filtersAsked(edge lex.Edge) bool {
	return slices.ContainsFunc(edge.Senses, func(sense lex.Sense) bool {
		typ := sense.Type
		if concept := u.domain.Concept(sense.Concept); concept != nil {
			typ = concept.Type
		} else if sense.Value == "" {
			return false
		}
		return slices.ContainsFunc(u.input.Previous.Parts, func(part request.Part) bool {
			outline := part.Outline()
			return outline != nil && !outline.Named && outline.Type == typ
		})
	})
}

// restricts reports whether a stretch is set off from the rest of a reply, or says "only".
func (u *utterance) restricts(c clause) bool {
	before := u.lattice.Tokens[max(c.from-1, 0)]
	return c.from > 0 && (before.Mark || before.Hangul || before.Key == "but") || u.saysOnly(c)
}

func (u *utterance) saysOnly(c clause) bool {
	return slices.ContainsFunc(u.lattice.Tokens[c.from:c.to], func(t lex.Token) bool { return en.Restricts(t.Key) || ko.Restricts(t.Key) })
}
