package reader

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// Gloss says what the words of in.Text may stand for when taken alone: "country", "a customer's industry", "open orders".
func (r *Reader) Gloss(ctx context.Context, in request.Input) (request.Gloss, error) {
	lattice, err := r.vocabulary.Read(ctx, lex.Input{Text: in.Text, Now: in.Now, Taught: in.Taught})
	if err != nil || len(lattice.Tokens) == 0 {
		return request.Gloss{}, err
	}
	var gloss request.Gloss
	var senses []lex.Sense
	for _, edge := range lattice.Edges {
		if edge.From == 0 && lattice.WordEnd(edge.To-1) == len(lattice.Tokens) && edge.To >= min(len(lattice.Tokens), 2) && edge.Kind == lex.Function {
			gloss.Grammar = true
		}
		for _, sense := range edge.Senses {
			if !r.explainsRest(lattice, edge, sense.Meaning) {
				continue
			}
			if sense.Threshold != nil {
				gloss.Grammar = true
			} else if sense.Meaning != (request.Meaning{}) {
				senses = append(senses, sense)
			}
		}
	}
	first, _, _ := strings.Cut(in.Text, " ")
	for _, verb := range slices.Concat([]string{in.Text}, lattice.Bases(0)) {
		if verb == in.Text || first == in.Text {
			senses = append(senses, lists.Keep(r.vocabulary.Verb(verb), func(s lex.Sense) bool { return s.Relation != "" && s.Guess.Value == 0 })...)
		}
	}
	slices.SortStableFunc(senses, func(a, b lex.Sense) int { return cmp.Compare(a.Guess.Value, b.Guess.Value) })
	for _, sense := range senses {
		gloss.Exact = senses[0].Guess.Value <= guess.Shortened.Value
		if sense.Guess.Value == senses[0].Guess.Value || !gloss.Exact && sense.Guess.Value-senses[0].Guess.Value < r.limits.Margin {
			gloss.Meanings = lists.AppendNew(gloss.Meanings, sense.Meaning)
		}
	}
	return gloss, nil
}

// explainsRest reports whether every word outside an edge only says whose its meaning is.
func (r *Reader) explainsRest(lattice *lex.Lattice, own lex.Edge, meaning request.Meaning) bool {
	owner := request.Meaning{Type: meaning.Type}
	if concept := r.domain.Concept(meaning.Concept); concept != nil {
		owner.Type = concept.Type
	}
	owns := func(s lex.Sense) bool {
		field := request.Meaning{Type: meaning.Type, Relation: meaning.Relation, Field: meaning.Field}
		return s.Guess.Value <= guess.Shortened.Value && s.Meaning != meaning && (s.Meaning == owner && owner.Type != "" || s.Meaning == field && meaning.Value != "")
	}
	for at, token := range lattice.Tokens {
		joins := at > 0 && (token.Mark || lang.UsageOf(token.Text) == lang.Function && !token.Hangul)
		if own.From <= at && at < own.To || joins {
			continue
		}
		if !slices.ContainsFunc(lattice.Edges, func(e lex.Edge) bool {
			particle := e.Kind == lex.Function && token.Hangul && !lattice.StartsWord(e.From) && lang.OnlyEndings(lattice.Normal(e.From, e.To))
			return e.From <= at && at < e.To && (e.To <= own.From || e.From >= own.To) && (particle || slices.ContainsFunc(e.Senses, owns))
		}) {
			return false
		}
	}
	return true
}
