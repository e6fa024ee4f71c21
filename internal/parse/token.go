package parse

import (
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/internal/lang/cue"
)

// tokenKind is what a token is. Of a form's senses, the earliest kind wins unless its neighbours say otherwise.
type tokenKind uint8

const (
	noWord tokenKind = iota // Beyond either end of a clause.
	typeWord
	measureWord
	conceptWord
	thresholdWord
	valueWord
	attributeWord
	relationWord
	dateWord // The event that a date attribute is named for, as in "shipped last week".
	unitWord
	intentWord
	nameWord
	numberWord
	periodWord
	cueWord
	unknownWord
)

// token is a stretch of a sentence with what it may mean.
type token struct {
	kind tokenKind
	// start and end are bytes of the normalised text. Particles run on to tail.
	start, end, tail int
	text             string
	marks            cue.Mark
	senses           []sense
	// cue is also set on an ontology's word that the language has a use for.
	cue    cue.Kind
	arg    string
	number *lang.Number
	period *lang.Period
	// happened marks a date's word that only says that there is such a date: "were shipped".
	happened bool
	// began marks the verb of a type's own time: "hired".
	began bool
	// dates are those that a verb's event has, whatever else the verb is read as: "shipped to Spain in May".
	dates []Option
	// names has several entries for alternatives: "A or B".
	names []*mention
	// every makes them conditions that must all hold instead: "both A and B".
	every bool

	// The rest is filled in as a clause is read.
	at      int
	used    bool
	negated bool
	// phrase is the set that the token stands for or says something of.
	phrase    *phrase
	aggregate graphdb.Aggregate
}

// is reports whether the token is one of these cues. A relation's word keeps its use as a cue.
func (t *token) is(kinds ...cue.Kind) bool {
	return (t.kind == cueWord || t.kind == relationWord) && slices.Contains(kinds, t.cue)
}

func (t *token) isA(kinds ...tokenKind) bool { return slices.Contains(kinds, t.kind) }

func (t *token) has(marks cue.Mark) bool { return t.marks&marks != 0 }

// light tokens join others, and are passed over in looking for a neighbour.
func (t *token) light() bool {
	if t.kind == relationWord {
		return t.cue == cue.Preposition
	}
	return t.is(cue.Preposition, cue.Have, cue.Be, cue.Relative, cue.Only, cue.Comma)
}

// modifier reports whether the token can stand in the run of words before a noun.
func (t *token) modifier() bool {
	return t.isA(conceptWord, valueWord, thresholdWord, periodWord) || t.is(cue.High, cue.Low) || t.happened
}

// ofGraph reports whether the token is one of the ontology's words for the graph.
func (t *token) ofGraph() bool {
	return t.kind >= typeWord && t.kind <= relationWord && !t.is(cue.Preposition, cue.By)
}

// asks reports whether the token makes its clause a question or an order.
func (t *token) asks() bool {
	return t.is(cue.Tell, cue.List, cue.Count, cue.HowMuch, cue.Which, cue.Who, cue.When)
}

func (t *token) sensesOf(kind tokenKind) []sense {
	var senses []sense
	for _, s := range t.senses {
		if s.kind == kind {
			senses = append(senses, s)
		}
	}
	return senses
}

// field returns the attributes that the token may mean. Values of one attribute are merged.
func (t *token) field() Field {
	field := Field{Text: t.text}
	for _, s := range t.sensesOf(t.kind) {
		field.Options = mergeOption(field.Options, s.option)
	}
	return field
}

func mergeOption(options []Option, more Option) []Option {
	at := slices.IndexFunc(options, more.is)
	if at < 0 {
		return append(options, more)
	}
	for _, value := range more.Values {
		if !slices.Contains(options[at].Values, value) {
			options[at].Values = append(slices.Clip(options[at].Values), value)
		}
	}
	return options
}

// become makes the token a word for the given attributes.
func (t *token) become(kind tokenKind, options []Option) {
	t.kind, t.senses = kind, nil
	for _, option := range options {
		t.senses = append(t.senses, sense{kind: kind, option: option})
	}
}

// line is a run of tokens that can be looked along without minding its ends.
type line []*token

// copyLine gives tokens a life of their own, so that a clause can be read in several ways.
func copyLine(parts ...line) line {
	tokens := slices.Concat(parts...)
	copies := make([]token, len(tokens))
	for i, t := range tokens {
		copies[i] = *t
		copies[i].at = i
		tokens[i] = &copies[i]
	}
	return tokens
}

func (l line) get(i int) *token {
	if i < 0 || i >= len(l) {
		return &token{at: i}
	}
	return l[i]
}

// seek returns the first token from t in a direction (1 or -1) that skip does not pass over.
func (l line) seek(t *token, step int, skip func(*token) bool) *token {
	i := t.at + step
	for i >= 0 && i < len(l) && skip(l[i]) {
		i += step
	}
	return l.get(i)
}

// beside returns the next token in a direction that is not light.
func (l line) beside(t *token, step int) *token { return l.seek(t, step, (*token).light) }

// between returns the tokens strictly between two positions, in either order.
func (l line) between(a, b int) line {
	from, to := max(min(a, b)+1, 0), min(max(a, b), len(l))
	return l[min(from, to):to]
}

func (l line) any(test func(*token) bool) bool { return slices.ContainsFunc(l, test) }

func (l line) hasCue(kinds ...cue.Kind) bool {
	return l.any(func(t *token) bool { return t.is(kinds...) })
}

func (l line) hasKind(kinds ...tokenKind) bool {
	return l.any(func(t *token) bool { return t.isA(kinds...) })
}

// first returns the first token that passes a test, or a noWord.
func (l line) first(test func(*token) bool) *token { return l.get(slices.IndexFunc(l, test)) }
