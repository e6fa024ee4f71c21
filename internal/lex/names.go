package lex

import (
	"context"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/policy"
)

// Name is a stretch that names an entity, with how sure its spelling alone makes us.
type Name struct {
	request.Name
	Score policy.Score
	// Found says that the words round it mark it as a name, whether or not the sentence can be read.
	Found bool
}

// longestSpelt is the most words of a name that is sought however everyday they are.
const longestSpelt = 5

func (l *Lattice) findNames(ctx context.Context, given []grounding.Query) error {
	if len(given) > 0 {
		return l.placeGiven(ctx, given)
	}
	found, err := l.vocabulary.grounder.Find(ctx, l.normal.Text, l.known())
	if err != nil {
		return err
	}
	taken := map[stretch]bool{}
	for _, f := range found {
		span, _ := l.stretchOf(f.Start, f.End)
		if span.from >= span.to {
			continue
		}
		name := l.nameAt(span, f.Types, f.Score)
		if l.onlyLooksLikeCode(f.Types) && l.vocabulary.grounder.Spelt(l.text(span)) != nil {
			name.Types = l.vocabulary.grounder.Spelt(l.text(span))
		} else if l.onlyLooksLikeCode(f.Types) && slices.ContainsFunc(l.Edges, func(e Edge) bool { return e.Kind == Period && e.span().holds(span) }) {
			continue
		}
		name.Found, name.Clues, taken[span] = true, f.Clues, true
		if through, _ := l.stretchOf(f.Start, f.Through); len(f.Clues) > 0 {
			span.to = through.to
		}
		if next := span.to; next < len(l.Tokens) && (l.Tokens[next].Text == ")" && strings.Contains(l.text(span), "(") && !strings.HasSuffix(l.text(span), ")") ||
			l.Tokens[next].Text == "." && l.abbreviates(span) && next+1 < len(l.Tokens) && !l.Tokens[next+1].Capital()) {
			span.to++
		}
		l.add(Edge{Kind: Named, From: span.from, To: span.to, Name: name})
	}
	words := l.words()
	for first, from := range words {
		for _, last := range words[first:min(first+longestSpelt, len(words))] {
			for _, to := range l.stems(last) {
				l.addSpelt(stretch{from, to}, taken)
			}
		}
	}
	for _, quote := range l.quotes {
		l.addSpelt(quote, taken)
	}
	return nil
}

// onlyLooksLikeCode reports whether a stretch was found by the shape of some types' codes, and not in the index.
func (l *Lattice) onlyLooksLikeCode(types []string) bool {
	return len(types) > 0 && !slices.ContainsFunc(types, func(typ string) bool { return l.vocabulary.schema.Type(typ).Named() })
}

// abbreviates reports whether a name ends in a word that a point belongs to: "Ltd", "PLC".
func (l *Lattice) abbreviates(name stretch) bool {
	last := l.Tokens[name.to-1]
	return lang.IsAbbreviation(last.Text) || name.to-name.from > 1 && !last.Hangul && len(last.Text) <= len("Corp") && !lang.Common(last.Text)
}

// addSpelt makes an exact stored name an edge, whatever else its words may be.
func (l *Lattice) addSpelt(span stretch, taken map[stretch]bool) {
	const longestName = 200
	if words := l.text(span); !taken[span] && len(words) <= longestName && (len(words) > 1 || l.Tokens[span.from].Capital() && span.from > 0 || l.inQuotes(span.from)) {
		taken[span] = true
		if types := l.vocabulary.grounder.Spelt(words); len(types) > 0 {
			l.add(Edge{Kind: Named, From: span.from, To: span.to, Name: l.nameAt(span, types, policy.Certain)})
		}
	}
}

func (l *Lattice) nameAt(span stretch, types []string, score policy.Score) *Name {
	name := &Name{Name: request.Name{Text: l.Typed(span.from, span.to), Types: types}, Score: score}
	name.Start, name.End = l.Place(span.from, span.to)
	return name
}

// UnknownName returns some tokens as a name that the index does not hold.
func (l *Lattice) UnknownName(from, to int) *Name {
	name := l.nameAt(stretch{from, to}, nil, 0)
	name.Unknown = true
	return name
}

// Keyed returns some tokens as the entity of a type that has a key. Like an id in a form, it is confirmed and not searched for.
func (l *Lattice) Keyed(from, to int, typ, key string) *Name {
	name := l.nameAt(stretch{from, to}, []string{typ}, policy.Certain)
	name.Entities, name.Carried = []string{typ + ":" + key}, true
	return name
}

// known lists, longest first from the left, the stretches that need no name to explain them.
func (l *Lattice) known() []grounding.Known {
	explained := l.explained()
	longest := make([]Edge, len(l.Tokens))
	for _, edge := range l.Edges {
		// Any syllable is some particle, so in a word that is not explained only a term counts.
		stands := explained[edge.From] || edge.Kind != Function && edge.To-edge.From > 1
		if old := longest[edge.From]; edge.Exact() && stands && !l.Tokens[edge.From].Mark && (edge.To > old.To || edge.To == old.To && edge.Kind == Term) {
			longest[edge.From] = edge
		}
	}
	var known []grounding.Known
	for at := 0; at < len(l.Tokens); at++ {
		edge := longest[at]
		if edge.To == 0 {
			continue
		}
		span := grounding.Known{Start: l.Tokens[at].Start, End: l.Tokens[edge.To-1].End}
		for _, sense := range edge.Senses {
			if sense.Type != "" && sense.Field == "" && sense.Guess.Value == 0 {
				span.Type = sense.Type
			}
		}
		known, at = append(known, span), edge.To-1
	}
	return known
}

// placeGiven finds the caller's names in the text.
func (l *Lattice) placeGiven(ctx context.Context, given []grounding.Query) error {
	var taken []stretch
	for _, name := range given {
		types := name.Types
		if len(types) == 0 && len(l.Tokens) > 0 {
			candidates, err := l.vocabulary.Candidates(ctx, name.Text, nil)
			if err != nil {
				return err
			}
			for _, candidate := range candidates {
				if !slices.Contains(types, candidate.Type) {
					types = append(types, candidate.Type)
				}
			}
		}
		span, placed := l.locate(text.Fold(name.Text), taken)
		if !placed {
			l.Unplaced = append(l.Unplaced, request.Name{Text: name.Text, Types: types})
			continue
		}
		edge := Edge{Kind: Named, From: span.from, To: span.to, Name: l.nameAt(span, types, policy.Certain)}
		edge.Name.Text, edge.Name.Found, taken = name.Text, true, append(taken, span)
		// The caller has said what these words are.
		l.Edges = slices.DeleteFunc(l.Edges, func(other Edge) bool { return other.span().overlaps(span) })
		l.add(edge)
	}
	return nil
}

func (l *Lattice) locate(folded string, taken []stretch) (stretch, bool) {
	for from, first := range l.Tokens {
		rest := folded
		for to := from; to < len(l.Tokens) && !first.Mark && rest != ""; to++ {
			var begins bool
			if rest, begins = strings.CutPrefix(rest, text.Fold(l.Tokens[to].Text)); !begins {
				break
			}
			if span := (stretch{from, to + 1}); rest == "" && !slices.ContainsFunc(taken, span.overlaps) {
				return span, true
			}
		}
	}
	return stretch{}, false
}

// mostCandidates bounds the entities that one word of evidence may stand for.
const mostCandidates = 1000

// Candidates returns the valid readings of a name.
func (v *Vocabulary) Candidates(ctx context.Context, name string, types []string) ([]grounding.Candidate, error) {
	mentions, err := v.grounder.Match(ctx, []grounding.Query{{Text: name, Types: types, Limit: mostCandidates}})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(mentions[0].Candidates, func(c grounding.Candidate) bool { return !c.Valid }), nil
}
