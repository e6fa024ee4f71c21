// Package reader reads an utterance as a request: it builds the lattice, has
// each language's grammar read it sentence by sentence, and keeps the readings that come close.
package reader

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/grammar"
	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lang/en"
	"grounder/internal/lang/talk"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/policy"
	"grounder/query"
)

// The limits of what is read as a question. Past them nothing is answered, and the words are unused.
const (
	mostWords     = 96
	mostTokens    = 200
	mostSentences = 32
)

// Reader reads the sentences of one domain. It is immutable and safe for concurrent use.
type Reader struct {
	vocabulary *lex.Vocabulary
	domain     *grammar.Domain
	limits     policy.Limits
}

// New builds the vocabulary of a grounder's domain. Its only errors are faults of the graph.
func New(ctx context.Context, g *grounding.Grounder) (*Reader, error) {
	several, err := leadingToSeveral(ctx, g)
	if err != nil {
		return nil, err
	}
	s := schema.New(g.Ontology(), several...)
	return &Reader{vocabulary: lex.Compile(g, s, languages...), domain: grammar.NewDomain(s, g.Values), limits: g.Limits()}, nil
}

// leadingToSeveral asks the graph about each relation that names neither a column nor a file, as those of a database do.
func leadingToSeveral(ctx context.Context, g *grounding.Grounder) ([]string, error) {
	var several []string
	for _, relation := range g.Ontology().Relations {
		if relation.File != "" || relation.Column != "" {
			continue
		}
		link := graphdb.Link{Path: []graphdb.Step{{Relation: relation.Name}}, To: graphdb.Set{Type: relation.To}, Having: &graphdb.Having{Op: graphdb.Above, Bound: 1}}
		found, err := g.Graph().Run(ctx, graphdb.Query{Set: graphdb.Set{Type: relation.From, Links: []graphdb.Link{link}}})
		if err != nil {
			return nil, fmt.Errorf("reading the relation %s: %w", relation.Name, err)
		}
		if found.Count > 0 {
			several = append(several, relation.Name)
		}
	}
	return several, nil
}

// utterance is the work on one text.
type utterance struct {
	*Reader
	input   request.Input
	lattice *lex.Lattice
	scope   *grammar.Scope
	// firstRecalled is where the last request's names start among the scope's.
	firstRecalled int
}

// clause is a stretch with the readings that it may have, cheapest first. They leave words out if it is not whole.
type clause struct {
	from, to int
	readings []grammar.Reading
	whole    bool
}

func (r *Reader) begin(ctx context.Context, in request.Input) (*utterance, error) {
	lattice, err := r.vocabulary.Read(ctx, lex.Input{Text: in.Text, Now: in.Now, Anchor: anchorOf(in), Given: in.Given, Words: in.Words})
	if err != nil {
		return nil, err
	}
	u := &utterance{Reader: r, input: in, lattice: lattice, scope: r.domain.NewScope(lattice)}
	for _, name := range lattice.Unplaced {
		u.scope.Give(name)
	}
	u.recall()
	return u, nil
}

// anchorOf returns the period in hand. A text of few words, or with a pronoun, only changes the last question.
func anchorOf(in request.Input) lang.Anchor {
	const fragment = 5
	if in.Previous == nil || in.Previous.Period == nil {
		return lang.Anchor{}
	}
	period := in.Previous.Period
	words := strings.Fields(strings.ToLower(in.Text))
	return lang.Anchor{Text: period.Text, From: period.Start, To: period.End, Continued: len(words) <= fragment || slices.ContainsFunc(words, en.IsPronoun)}
}

// Read reads one utterance. Its only errors are faults of the graph, and that the caller has left.
func (r *Reader) Read(ctx context.Context, in request.Input) (*request.Request, error) {
	u, err := r.begin(ctx, in)
	if err != nil {
		return nil, err
	}
	var clauses []clause
	for i, sentence := range u.sentences() {
		read := []clause{sentence}
		if i < mostSentences && u.isShort(sentence) {
			if read, err = u.readSentence(ctx, sentence.from, sentence.to); err != nil {
				return nil, err
			}
		}
		clauses = append(clauses, read...)
	}
	return u.request(ctx, clauses)
}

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

// skipping is the effort that finds the words at fault, of which it can leave out two or three.
var skipping = grammar.Effort{Ceiling: 2200, Skipping: true}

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

// goesOn reports whether the words from a token may be a relative clause, which no "and" sets apart as a question.
func (u *utterance) goesOn(at int) bool {
	tokens := u.lattice.Tokens
	relative := func(t lex.Token) bool { return en.OpensRelative(t.Key) }
	return tokens[at-1].Key != "and" && slices.ContainsFunc(tokens[at:min(at+2, len(tokens))], relative) && (tokens[at-1].Key != "," || tokens[at].Key == "who")
}

// readInPart finds the words that keep a sentence from a reading.
func (u *utterance) readInPart(ctx context.Context, from, to int) ([]clause, error) {
	if pieces := u.aroundIntents(from, to); len(pieces) > 1 {
		var all []clause
		for _, piece := range pieces {
			read, err := u.readSentence(ctx, piece.from, piece.to)
			if err != nil {
				return nil, err
			}
			all = append(all, read...)
		}
		return all, nil
	}
	parse, err := u.parse(ctx, from, to, skipping)
	parse.Whole = slices.DeleteFunc(parse.Whole, func(r grammar.Reading) bool {
		return len(r.Questions) == 0 || len(r.Questions) > 1 && u.asksBesides(from, to) || !anchors(r) && !r.FollowUp && len(r.Questions[0].Names()) == 0
	})
	return []clause{{from, to, parse.Whole[:min(len(parse.Whole), 1)], false}}, err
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

// aroundIntents cuts a sentence that also asks for something else, such as a refund, where one of its clauses
// ends and the next asks for something of its own. Any other sentence stays whole, since half of it is another question.
func (u *utterance) aroundIntents(from, to int) []clause {
	tokens := u.lattice.Tokens
	asks := func(c clause, kinds ...lex.Kind) bool {
		return slices.ContainsFunc(u.edgesOf(c), func(e lex.Edge) bool { return slices.Contains(kinds, e.Kind) && e.Exact() })
	}
	if !u.asksBesides(from, to) {
		return nil
	}
	var pieces []clause
	start := from
	for _, span := range talk.Read(u.lattice.Normal(from, to)).Clauses() {
		end := from + slices.IndexFunc(tokens[from:to], func(t lex.Token) bool { return t.Start-tokens[from].Start >= span.End })
		if end <= start {
			continue
		}
		before, after := clause{from: start, to: end}, clause{from: end, to: to}
		if asks(before, lex.Intent, lex.Term) && asks(after, lex.Intent, lex.Term) {
			for pieces, start = append(pieces, before), end; start+1 < to && slices.Contains([]string{",", "and"}, tokens[start].Key); {
				start++
			}
		}
	}
	return append(pieces, clause{from: start, to: to})
}

// asksBesides reports whether a stretch has an intent's word.
func (u *utterance) asksBesides(from, to int) bool {
	return slices.ContainsFunc(u.edgesOf(clause{from: from, to: to}), func(e lex.Edge) bool { return e.Kind == lex.Intent })
}
