// Package learnt keeps the words that people have taught the service, and the
// answers that they gave it: for a conversation, for a user, or for the whole
// domain. It reads no language and no graph.
package learnt

import (
	"crypto/rand"
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/request"
	"grounder/internal/text"
)

// The limits. Lengths are in code points.
const (
	LongestWord = 80
	// MostTaught is for one user or conversation, and MostShared for the domain.
	MostTaught = 500
	MostShared = 5000
	// mostAnswers is for one user, whose oldest then makes room.
	mostAnswers     = 500
	longestEvidence = 200
)

// The kinds of word, which are those of facts.
const (
	Alias     = "alias"
	Term      = "term"
	Threshold = "threshold"
)

// Scope says whom a word serves.
type Scope string

// The scopes, from the narrowest.
const (
	Conversation Scope = "conversation"
	User         Scope = "user"
	Domain       Scope = "domain"
)

// Word is some words and what they stand for. It is stored as JSON.
type Word struct {
	ID    string `json:"id"`
	Scope Scope  `json:"scope"`
	// Key is the word as it was said.
	Key string `json:"key"`
	// Entities make it an alias, and a Bound a threshold. Else it is a term.
	Entities []string `json:"entities,omitempty"`
	// Meaning is that of a term. For a threshold it is the type and field that are bounded, as far as they were said.
	Meaning request.Meaning `json:"meaning,omitzero"`
	Bound   *Bound          `json:"bound,omitempty"`
	// Label is what it stands for, as a person would read it.
	Label    string    `json:"label"`
	Evidence string    `json:"evidence,omitempty"`
	At       time.Time `json:"at,omitzero"`
	// Answer marks a reply that nobody asked to have remembered. It is only offered as a default.
	Answer bool `json:"answer,omitempty"`

	// Owner and User say whose it is.
	Owner string `json:"-"`
	User  string `json:"-"`
}

// Bound is a comparison with a number. With no Op, the vague word decides it.
type Bound struct {
	Op    string  `json:"op,omitempty"`
	Value float64 `json:"value"`
	// For is the key of the question that the bound answered, if it did. It then holds for that question alone.
	For string `json:"for,omitempty"`
}

// Kind is Alias, Term or Threshold.
func (w Word) Kind() string {
	switch {
	case len(w.Entities) > 0:
		return Alias
	case w.Bound != nil:
		return Threshold
	}
	return Term
}

// Value spells what the word stands for, as a fact does.
func (w Word) Value() string {
	switch w.Kind() {
	case Alias:
		return strings.Join(w.Entities, ", ")
	case Threshold:
		return strconv.FormatFloat(w.Bound.Value, 'f', -1, 64)
	}
	return w.Meaning.String()
}

// Type returns the type of an alias's entities.
func (w Word) Type() string {
	typ, _ := graphdb.SplitID(w.Entities[0])
	return typ
}

// Is reports whether some words are this word, however they are spaced or cased.
func (w Word) Is(said string) bool { return text.Fold(w.Key) == text.Fold(said) }

// topic is the same for words that settle the same doubt. A word has one meaning, but a bound for each thing that it is said of.
func (w Word) topic() string {
	switch {
	case w.Bound == nil:
		return text.Fold(w.Key)
	case w.Bound.For != "":
		return "|" + w.Bound.For
	}
	return text.Fold(w.Key) + "|" + w.Meaning.String()
}

// slot is a word's place among those of its user. Its spelling is part of the stored format.
func (w Word) slot() string {
	if w.Answer {
		return "answer " + w.topic()
	}
	return "taught " + w.topic()
}

// sense is the same for words that settle a doubt in the same way.
func (w Word) sense() string {
	if w.Bound != nil {
		return w.Bound.Op + w.Value()
	}
	return w.Value()
}

// Stamped returns the word as one that is learnt now, with an id of its own.
func (w Word) Stamped(scope Scope, now time.Time) Word {
	w.ID, w.Scope, w.At = "w_"+strings.ToLower(rand.Text()), scope, now
	if evidence := []rune(w.Evidence); len(evidence) > longestEvidence {
		w.Evidence = string(evidence[:longestEvidence-1]) + "…"
	}
	return w
}

// Replaces reports whether the word takes another's place.
func (w Word) Replaces(old Word) bool { return w.slot() == old.slot() }

// ParseMeaning is the inverse of [request.Meaning.String]. It does not check that the ontology has the meaning.
func ParseMeaning(spelt string) (m request.Meaning) {
	if concept, is := strings.CutPrefix(spelt, "concept:"); is {
		return request.Meaning{Concept: concept}
	}
	if measure, is := strings.CutPrefix(spelt, "measure:"); is {
		return request.Meaning{Measure: measure}
	}
	spelt, m.Value, _ = strings.Cut(spelt, "=")
	spelt, m.Field, _ = strings.Cut(spelt, ".")
	spelt, m.Relation, _ = strings.Cut(spelt, "relation:")
	m.Type = strings.TrimSpace(spelt)
	return m
}
