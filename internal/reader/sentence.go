package reader

import (
	"context"
	"slices"

	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang/en"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/policy"
	"grounder/query"
)

// sentences cuts the tokens after each stop that is not inside a name, a value or a date.
func (u *utterance) sentences() []clause {
	tokens := u.lattice.Tokens
	inside := make([]bool, len(tokens)+1)
	for _, edge := range u.lattice.Edges {
		for at := edge.From + 1; at < edge.To && edge.Kind != lex.Unknown; at++ {
			inside[at] = true
		}
		// The point of an abbreviation ends a sentence only before a capital.
		if edge.To < len(tokens) && edge.To-edge.From > 1 && tokens[edge.To-1].Text == "." && !tokens[edge.To].Capital() {
			inside[edge.To] = true
		}
	}
	isStop := func(at int) bool {
		return at < len(tokens) && tokens[at].Stop()
	}
	var all []clause
	from := 0
	for at := range tokens {
		newLine := at+1 < len(tokens) && u.lattice.BreaksLine(at+1)
		ends := isStop(at) && !isStop(at+1) && (at+1 == len(tokens) || !tokens[at+1].Glued || tokens[at].Text != "." && !tokens[at+1].Mark)
		if at+1 == len(tokens) || (ends || newLine) && !inside[at+1] {
			all, from = append(all, clause{from: from, to: at + 1}), at+1
		}
	}
	return all
}

func (u *utterance) isShort(c clause) bool {
	words := 0
	for at := c.from; at < c.to; at = u.lattice.WordEnd(at) {
		words++
	}
	return words <= mostWords && c.to-c.from <= mostTokens
}

// efforts are tried in turn until one finds a reading with all its rivals. Most sentences need only the first.
var efforts = []grammar.Effort{{Ceiling: 280}, {Ceiling: 560}, {Ceiling: 1250, Guessing: true}}

func (u *utterance) readSentence(ctx context.Context, from, to int) ([]clause, error) {
	start := u.scope.Mark()
	var best []clause
	for _, effort := range efforts {
		if best != nil {
			effort.Ceiling = min(effort.Ceiling, costOf(best)+u.limits.Margin)
		}
		read, err := u.readWhole(ctx, from, to, effort, mostClauses)
		if u.scope.Rewind(start); err != nil {
			return nil, err
		}
		if read != nil && (best == nil || costOf(read) <= costOf(best)) {
			best = read
		}
		if best != nil && costOf(best)+u.limits.Margin <= effort.Ceiling {
			break
		}
	}
	if best == nil {
		return u.readInPart(ctx, from, to)
	}
	for _, c := range best {
		u.scope.Follow(c.readings[0])
	}
	return best, nil
}

// mostClauses is how many questions one sentence may run together.
const mostClauses = 4

func costOf(clauses []clause) policy.Score {
	total := policy.Score(len(clauses)-1) * guess.Marked
	for _, c := range clauses {
		total += c.readings[0].Total
	}
	return total
}

// readWhole reads a stretch as one question, or as one that leads on to others. It is nil if there is no such reading.
func (u *utterance) readWhole(ctx context.Context, from, to int, effort grammar.Effort, most int) ([]clause, error) {
	const mostLeads = 3
	parse, err := u.parse(ctx, from, to, effort)
	var best []clause
	if parse.Whole = slices.DeleteFunc(parse.Whole, u.farFetched); len(parse.Whole) > 0 {
		best = []clause{{from, to, parse.Whole, true}}
	}
	start := u.scope.Mark()
	for _, lead := range parse.Leads[:min(len(parse.Leads), mostLeads)] {
		first := []clause{{from, lead[0].To, lead, true}}
		if err != nil || most == 1 || best != nil && costOf(first) >= costOf(best) || !lead[0].Explicit || u.goesOn(lead[0].To) {
			continue
		}
		u.scope.Follow(lead[0])
		var rest []clause
		rest, err = u.readWhole(ctx, lead[0].To, to, effort, most-1)
		u.scope.Rewind(start)
		if both := slices.Concat(first, rest); rest != nil && standsApart(rest[0].readings[0]) && (best == nil || costOf(both) < costOf(best)) {
			best = both
		}
	}
	return best, err
}

// goesOn reports whether the words from a token may be a relative clause or a prepositional phrase, which no "and" sets apart as a question.
func (u *utterance) goesOn(at int) bool {
	tokens := u.lattice.Tokens
	relative := func(t lex.Token) bool { return en.OpensRelative(t.Key) }
	if !tokens[at-1].Mark && tokens[at-1].Key != "and" && (en.Language{}).Minor(tokens[at].Key) {
		return true
	}
	return tokens[at-1].Key != "and" && slices.ContainsFunc(tokens[at:min(at+2, len(tokens))], relative) && (tokens[at-1].Key != "," || tokens[at].Key == "who")
}

// standsApart reports whether the rest of a sentence is a question of its own, and not more of the one before.
func standsApart(r grammar.Reading) bool { return (!r.Supersedes || r.Widens) && r.Explicit }

// farFetched reports whether a reading guesses where little says that the words are a question to the graph at all.
func (u *utterance) farFetched(r grammar.Reading) bool {
	dear := slices.ContainsFunc(r.Uses, func(use grammar.Use) bool { return use.To > 0 && use.Guess.Value > guess.Lookalike.Value })
	unknown, links := guessesAt(r, guess.Unknown), guessesAt(r, guess.Link)
	givesData := slices.ContainsFunc(u.lattice.Edges, func(e lex.Edge) bool {
		return slices.Contains([]lex.Kind{lex.Value, lex.Named, lex.Number, lex.Period, lex.Quoted}, e.Kind)
	})
	asksData := slices.ContainsFunc(r.Questions, func(q query.Question) bool {
		return len(q.Show) > 1 || len(q.Of.Where) > 0 && (givesData || anchors(r) && q.Of.Where[0].Has == nil) || len(q.Order) > 0 || len(q.Show) == 1 && (q.Show[0].IsFigure() || anchors(r))
	})
	// A guess just before an unknown word is more likely the first half of one unknown term.
	compound := slices.ContainsFunc(r.Uses, func(word grammar.Use) bool {
		return word.Guess.Name == guess.Unknown.Name && slices.ContainsFunc(r.Uses, func(use grammar.Use) bool {
			return use.To == word.From && use.To > 0 && use.Guess.Value > guess.Shortened.Value && use.Guess.Name != guess.Link.Name
		})
	})
	return compound || dear && !r.Explicit && !anchors(r) || unknown && (!anchors(r) || links) && !asksData
}

func guessesAt(r grammar.Reading, kind guess.Kind) bool {
	return slices.ContainsFunc(r.Uses, func(use grammar.Use) bool { return use.Guess.Name == kind.Name })
}

// anchors reports whether a reading takes some word of the ontology much as it stands.
func anchors(r grammar.Reading) bool {
	return slices.ContainsFunc(r.Uses, func(use grammar.Use) bool {
		return use.Meaning != request.Meaning{} && use.Guess.Value <= guess.Partial.Value
	})
}
