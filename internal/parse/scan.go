package parse

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// mention is a name on its way into Request.Names. Parts that share a name share its mention.
type mention struct {
	Name
	// index is its place in Request.Names, or -1.
	index int
}

// scan turns the utterance into tokens. It reads it once without names, so
// that the finder knows what is explained already, and again around them.
func (r *reading) scan(ctx context.Context) (line, error) {
	sentence := r.normal.Text
	spans := spansOf(sentence, r)
	tokens := r.lexicon.segment(sentence, spans, nil)
	names, err := r.findNames(ctx, tokens)
	if err != nil {
		return nil, err
	}
	if len(names) > 0 {
		tokens = r.lexicon.segment(sentence, spans, names)
	}
	for at, t := range tokens {
		r.mendSlip(t)
		r.addSecondReading(t)
		r.readAsYear(tokens, at)
		keepInitials(t, tokens.get(at-1))
	}
	return tokens, nil
}

// keepInitials leaves the US of "in US" unexplained, where it would be dropped as a pronoun.
func keepInitials(t, before *token) {
	if t.kind == cueWord && len(t.senses) == 0 && spellsFunctionWord(t.text) && before.is(cue.Preposition) && !startsUpper(before.text) {
		*t = token{kind: unknownWord, at: t.at, start: t.start, end: t.end, tail: t.tail, text: t.text}
	}
}

func spansOf(sentence string, r *reading) []*token {
	var spans []*token
	add := func(kind tokenKind, span lang.Span) *token {
		t := &token{kind: kind, start: span.Start, end: span.End, tail: span.End, text: sentence[span.Start:span.End]}
		spans = append(spans, t)
		return t
	}
	periods := lang.Periods(sentence, r.input.Now)
	for i := range periods {
		add(periodWord, periods[i].Span).period = &periods[i]
	}
	numbers := lang.Numbers(sentence)
	for i, number := range numbers {
		if !slices.ContainsFunc(periods, func(p lang.Period) bool { return p.Overlaps(number.Span) }) {
			add(numberWord, number.Span).number = &numbers[i]
		}
	}
	return spans
}

// addSecondReading notes what else a number or period may be: a stored value, "one", "recent".
func (r *reading) addSecondReading(t *token) {
	if !t.isA(numberWord, periodWord) {
		return
	}
	other := r.lexicon.lookup(t.text)
	t.senses = other.senses
	if len(other.cues) > 0 {
		t.cue, t.arg = other.cues[0].Kind, other.cues[0].Arg
	}
}

// longestEndings is in syllables. A longer tail is unspaced text that was only taken for a verb's ending, and may hold a name.
const longestEndings = 5

func (r *reading) findNames(ctx context.Context, tokens line) ([]*token, error) {
	if len(r.input.Given) > 0 {
		return r.placeGiven(ctx)
	}
	var known []grounding.Known
	for _, t := range tokens {
		if t.kind == unknownWord || t.is(cue.Comma, cue.Stop) {
			continue
		}
		span := grounding.Known{Start: t.start, End: t.end}
		if types := t.sensesOf(typeWord); len(types) > 0 {
			span.Type = types[0].name
		} else if utf8.RuneCountInString(r.normal.Text[t.end:t.tail]) <= longestEndings {
			span.End = t.tail
		}
		known = append(known, span)
	}
	found, err := r.grounder.Find(ctx, r.normal.Text, known)
	if err != nil {
		return nil, err
	}
	names := make([]*token, len(found))
	for i, f := range found {
		names[i] = r.nameToken(f.Start, f.End, f.Types)
		if len(f.Clues) > 0 {
			names[i].names[0].Clues, names[i].end, names[i].tail = f.Clues, f.Through, f.Through
		}
	}
	return r.withWordyNames(tokens, names), nil
}

// placeGiven finds the caller's names in the text. Those that are not there become subjects.
func (r *reading) placeGiven(ctx context.Context) ([]*token, error) {
	var names []*token
	for _, given := range r.input.Given {
		types := given.Types
		if len(types) == 0 && r.normal.Text != "" {
			candidates, err := r.candidates(ctx, given.Text, nil)
			if err != nil {
				return nil, err
			}
			for _, candidate := range candidates {
				types = appendNew(types, candidate.Type)
			}
		}
		start, end := locate(r.normal.Text, text.Normalize(given.Text).Text, names)
		if start == end {
			r.unplaced = append(r.unplaced, &mention{Name{Text: given.Text, Types: types}, -1})
			continue
		}
		name := r.nameToken(start, end, types)
		name.names[0].Text = given.Text
		names = append(names, name)
	}
	slices.SortFunc(names, func(a, b *token) int { return a.start - b.start })
	return names, nil
}

// locate finds a name, in any case, where it splits no word and overlaps no other.
func locate(sentence, name string, taken line) (start, end int) {
	name = strings.TrimSpace(name)
	words := segmenter{text: sentence}
	for start := range sentence {
		end := start + len(name)
		if end > len(sentence) || !strings.EqualFold(sentence[start:end], name) {
			continue
		}
		overlaps := taken.any(func(t *token) bool { return t.start < end && start < t.end })
		if !overlaps && !words.splitsWord(start) && !words.splitsWord(end) {
			return start, end
		}
	}
	return 0, 0
}

// mostReadings bounds the entities that one word of evidence may stand for.
const mostReadings = 1000

// candidates returns the valid readings of a name.
func (r *reading) candidates(ctx context.Context, name string, types []string) ([]grounding.Candidate, error) {
	mentions, err := r.grounder.Match(ctx, []grounding.Query{{Text: name, Types: types, Limit: mostReadings}})
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(mentions[0].Candidates, func(c grounding.Candidate) bool { return !c.Valid }), nil
}

func (r *reading) nameToken(start, end int, types []string) *token {
	from, to := r.normal.Original(start, end)
	typed := r.input.Text
	name := Name{Text: typed[from:to], Start: utf8.RuneCountInString(typed[:from]), Types: slices.Clone(types)}
	name.End = name.Start + utf8.RuneCountInString(name.Text)
	return &token{
		kind: nameWord, start: start, end: end, tail: end, text: r.normal.Text[start:end],
		names: []*mention{{name, -1}},
	}
}

// typed returns a stretch of the normalised text as the user typed it.
func (r *reading) typed(start, end int) string {
	from, to := r.normal.Original(start, end)
	return r.input.Text[from:to]
}

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

// keep returns the items that pass a test, and leaves the list as it is.
func keep[S ~[]T, T any](list S, wanted func(T) bool) S {
	var kept S
	for _, item := range list {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
