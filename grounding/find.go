package grounding

import (
	"context"

	"grounder/graphdb"
	"grounder/grounding/internal/finder"
	"grounder/policy"
)

// Known is a span of a sentence that the caller's grammar can explain without
// a name: a term, a period, a number or a cue. Offsets are in bytes.
type Known struct {
	Start, End int
	// Type is set when the span is that type's term.
	Type string
}

// Found is a name or code in a sentence. Offsets are in bytes, and leave
// particles and possessives outside. Matching Text gives its candidates.
type Found struct {
	Start, End int
	Text       string
	// Types are those of its contenders, or else of its near misses.
	Types []string
	// Score is that of its best candidate. It is under the floor for a code
	// that does not exist, and for an unknown name that holds or resembles a known one.
	Score policy.Score
	// Clues are the words straight after the name that say which one is meant: its
	// code, or the place that it is in. They end at Through, which is zero if there are none.
	Clues   []Clue
	Through int
}

// scoredCodes bounds the reads of the graph for one sentence. Further codes are found but not scored.
const scoredCodes = 8

// Find returns the names and codes in a sentence, in order and without overlap.
// The sentence must be in composed form (NFC). A name may overlap known spans,
// and then takes their place.
func (g *Grounder) Find(ctx context.Context, sentence string, known []Known) ([]Found, error) {
	spans := make([]finder.Known, len(known))
	for i, k := range known {
		spans[i] = finder.Known(k)
	}
	var all []Found
	codes := 0
	for _, name := range g.finder.Find(sentence, spans) {
		found := Found{Start: name.Start, End: name.End, Text: sentence[name.Start:name.End], Types: name.Types, Score: name.Score}
		if name.Code && codes < scoredCodes {
			codes++
			candidates, err := g.candidates(ctx, found.Text, found.Types)
			if err != nil {
				return nil, err
			}
			if len(candidates) > 0 {
				found.Score = candidates[0].Score
			}
		}
		for _, qualifier := range name.Qualifiers {
			found.Clues, found.Through = append(found.Clues, g.clueOf(sentence[qualifier.Start:qualifier.End], qualifier.Places)), qualifier.End
		}
		all = append(all, found)
	}
	return all, nil
}

// clueOf returns words as a clue, with every place of the given types that they may name.
func (g *Grounder) clueOf(words string, places []string) Clue {
	clue := Clue{Text: words}
	if len(places) == 0 {
		return clue
	}
	for _, hit := range g.names.Search(words, places) {
		if hit.Score >= g.limits.Floor {
			clue.Entities = append(clue.Entities, graphdb.ID(hit.Type, hit.Key))
		}
	}
	return clue
}
