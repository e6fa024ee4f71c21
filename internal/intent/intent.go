package intent

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/lang/talk"
	"grounder/internal/text"
	"grounder/ontology"
)

// Scores are near 1 for an example and near 0 for unrelated text.
const (
	// floor is the least score of an intent that is in scope.
	floor = 0.2
	// margin is the lead that settles two intents without asking.
	margin    = 0.2
	maxRivals = 3
)

// scopeFloor is the least that an intent's score and the topic's may add up to, so
// a text that is plainly of the domain needs less to speak for one intent. It rises
// with the number of examples, as do the scores of texts that share words by chance.
func scopeFloor(examples int) float64 {
	const lowest, highest, plenty = 0.55, 0.85, 150
	return lowest + (highest-lowest)*min(1, float64(examples)/plenty)
}

// Classifier reads texts against one ontology. It is safe for concurrent use.
type Classifier struct {
	names []string
	terms []term
	model *model
	scope float64
	// vocabulary holds the stems and groups of near-synonyms of each intent's terms and examples.
	vocabulary map[usage]bool
}

type usage struct{ intent, sense string }

// Reading is what a text asks for.
type Reading struct {
	// Best is the likeliest intent, or "" when the text is out of scope.
	Best string
	// Rivals lists two or more close intents, best first, when the caller must ask.
	Rivals []string
	// ByTerm is set when a declared term of Best is in the text.
	ByTerm bool
	// Negated is set when the text turns Best down.
	Negated bool
	// Inquiry is set when the text asks about Best ("can I ...?", "what if ...") rather than for it.
	Inquiry bool
	// Confidence runs from 0 to 1. It ranks readings and is not a probability.
	Confidence float64
}

// New trains a classifier on the intents' names, terms and examples.
func New(o *ontology.Ontology) *Classifier {
	c := &Classifier{vocabulary: map[usage]bool{}}
	var examples []example
	for class, in := range o.Intents {
		c.names = append(c.names, in.Name)
		texts := append([]string{strings.ReplaceAll(in.Name, "_", " ")}, in.Examples...)
		for _, phrase := range termsOf(in) {
			c.terms = append(c.terms, newTerm(in.Name, phrase))
			texts = append(texts, phrase)
		}
		for _, s := range texts {
			examples = append(examples, example{class, s})
			for _, word := range plainWords(text.Normalize(s).Text) {
				for _, sense := range sensesOf(word.Text) {
					c.vocabulary[usage{in.Name, sense}] = true
				}
			}
		}
	}
	c.model, c.scope = train(examples, len(c.names)), scopeFloor(len(examples))
	return c
}

// Uses reports whether an intent's terms or examples hold each of the words that has content, or a near-synonym. One must have some.
func (c *Classifier) Uses(intent, words string) bool {
	content := slices.DeleteFunc(plainWords(words), func(word text.Word) bool { return len(sensesOf(word.Text)) == 0 })
	return len(content) > 0 && !slices.ContainsFunc(content, func(word text.Word) bool {
		return !slices.ContainsFunc(sensesOf(word.Text), func(sense string) bool { return c.vocabulary[usage{intent, sense}] })
	})
}

// Read classifies a normalised text. A declared term decides; examples decide
// where there is none, or where the only terms are turned down.
func (c *Classifier) Read(text string) Reading {
	hits := c.Hits(text)
	wanted := slices.DeleteFunc(slices.Clone(hits), func(h Hit) bool { return h.Negated })
	if len(wanted) > 0 {
		return c.readTerms(text, wanted)
	}
	if len(hits) == 0 {
		return c.readExamples(text)
	}
	for _, clause := range talk.Read(text).Clauses() {
		if slices.ContainsFunc(hits, func(h Hit) bool { return h.Span.Overlaps(clause) }) {
			continue
		}
		if other := c.readExamples(text[clause.Start:clause.End]); other.Best != "" && other.Best != hits[0].Intent {
			return other
		}
	}
	return Reading{Best: hits[0].Intent, ByTerm: true, Negated: true, Confidence: 1}
}

// readTerms reads the first clause that holds a wanted term.
func (c *Classifier) readTerms(text string, wanted []Hit) Reading {
	r := Reading{Best: wanted[0].Intent, ByTerm: true, Confidence: 1}
	for _, clause := range talk.Read(text).Clauses() {
		if !clause.Overlaps(wanted[0].Span) {
			continue
		}
		r.Inquiry = r.Inquiry || talk.Read(text[clause.Start:clause.End]).Wonders()
		for _, h := range wanted {
			if clause.Overlaps(h.Span) && !slices.Contains(r.Rivals, h.Intent) {
				r.Rivals = append(r.Rivals, h.Intent)
			}
		}
	}
	if len(r.Rivals) < 2 {
		r.Rivals = nil
	}
	return r
}

func (c *Classifier) readExamples(text string) Reading {
	scores, topic := c.model.scores(text)
	ranked := make([]int, len(scores))
	for class := range ranked {
		ranked[class] = class
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	if len(ranked) == 0 || scores[ranked[0]] < floor || scores[ranked[0]]+topic < c.scope {
		return Reading{}
	}
	best := ranked[0]
	r := Reading{Best: c.names[best], Confidence: min(scores[best], 1), Inquiry: talk.Read(text).Wonders()}
	if key, ok := c.model.keyWord(text, best); ok {
		r.Negated = talk.Read(text).Negates(key)
	}
	for _, class := range ranked[:min(maxRivals, len(ranked))] {
		if scores[best]-scores[class] < margin {
			r.Rivals = append(r.Rivals, c.names[class])
		}
	}
	if len(r.Rivals) < 2 {
		r.Rivals = nil
	}
	return r
}
