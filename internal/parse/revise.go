package parse

import (
	"context"
	"slices"

	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// corrects is the arg of the WhatAbout that opens a revision.
const corrects = "corrects"

func (p *Parser) newReading(in Input) *reading {
	return &reading{Parser: p, input: in, normal: text.Normalize(in.Text), request: &Request{}, carried: map[string]*mention{}}
}

// Revise reads in.Text as a change to in.Previous: another period, filter, figure,
// number or type. Parts and names keep their places, so that what a conversation has
// settled of them still holds. It returns nil if the text changes no part.
func (p *Parser) Revise(ctx context.Context, in Input) (*Request, error) {
	r, old := p.newReading(in), in.Previous
	tokens, err := r.scan(ctx)
	if err != nil || len(tokens) > mostTokens {
		return nil, err
	}
	opening := line{{kind: cueWord, cue: cue.WhatAbout, arg: corrects}}
	variants := r.variants(copyLine(opening, r.settleAll(tokens)))
	for i, name := range old.Names {
		r.mentions = append(r.mentions, &mention{name, i})
	}
	parts := r.questionsAmong(old.Parts, func(index int) *mention { return r.mentions[index] })
	if len(variants) != 1 || len(parts) == 0 {
		return nil, nil
	}
	change := variants[0]
	changed := r.continuedParts(change, parts)
	if len(changed) == 0 {
		return nil, nil
	}
	if first := change.first(func(t *token) bool { return t.kind == periodWord && !t.period.Invalid }); first.period != nil {
		r.request.Period = r.periodOf(first)
	}
	r.anchorPeriods(change, lastPeriod(parts), true)
	r.request.Parts = slices.Clone(old.Parts)
	for _, earlier := range changed {
		part, err := r.newClause(copyLine(change), earlier).read(ctx)
		if err != nil || part.Question == nil {
			return nil, err
		}
		part.Text = earlier.Text
		r.request.Parts[earlier.index] = part
	}
	return r.finishRevision(old), nil
}

// finishRevision keeps what the change did not speak of.
func (r *reading) finishRevision(old *Request) *Request {
	revised := r.finish()
	revised.FollowUp = old.FollowUp
	if revised.Period == nil {
		revised.Period = lastPeriod(r.questionsAmong(revised.Parts, nil))
	}
	standing := keep(old.Terms, func(term Term) bool {
		return !slices.ContainsFunc(revised.Terms, func(other Term) bool { return other.Label == term.Label && other.Property == term.Property })
	})
	revised.Terms = append(standing, revised.Terms...)
	return revised
}

// words reads a text without looking for names, and so without the graph.
func (r *reading) words() line {
	tokens := r.lexicon.segment(r.normal.Text, spansOf(r.normal.Text, r), nil)
	for _, t := range tokens {
		r.addSecondReading(t)
	}
	return copyLine(r.settleAll(tokens))
}

// Replaces reports whether, in "not X but Y", X is a piece of in.Previous that
// Y, which is in.Text, can take the place of. Otherwise X is something to leave out.
func (p *Parser) Replaces(in Input, wrong string) bool {
	right := p.newReading(in).words()
	in.Text = wrong
	r := p.newReading(in)
	said := keep(r.words(), func(t *token) bool { return !t.light() && !t.is(cue.Thing, cue.By, cue.Per, cue.Each) })
	if len(said) == 0 || said.hasKind(unknownWord) {
		return false
	}
	for _, typ := range r.typesIn(said) {
		if !slices.ContainsFunc(in.Previous.Parts, func(part Part) bool { return part.Question != nil && part.Question.speaksOf(typ) }) {
			return false
		}
	}
	return right.any(func(t *token) bool { return r.sameSort(said[len(said)-1], t) })
}

// sameSort reports whether two words could fill the same place in a question.
func (r *reading) sameSort(a, b *token) bool {
	figure := func(t *token) bool {
		return t.isA(measureWord, attributeWord) || t.is(cue.Count, cue.Sum, cue.Total, cue.Average, cue.HowMuch, cue.List, cue.Detail)
	}
	grouping := func(t *token) bool { return t.is(cue.Calendar, cue.Calendarly) || t.kind == attributeWord }
	switch {
	case a.isA(conceptWord, valueWord) && b.isA(conceptWord, valueWord):
		return len(intersect(r.properties(a), r.properties(b))) > 0
	case a.isA(typeWord, periodWord, numberWord):
		return a.kind == b.kind
	}
	return figure(a) && figure(b) || grouping(a) && grouping(b)
}

// properties lists what a concept or a value tests, each with its owner.
func (r *reading) properties(t *token) []string {
	var properties []string
	for _, s := range t.sensesOf(t.kind) {
		if s.kind == conceptWord {
			properties = append(properties, r.tested(s.name)...)
		} else {
			properties = append(properties, s.option.qualified())
		}
	}
	return properties
}

func (r *reading) tested(name string) []string {
	var properties []string
	concept := r.schema.Concept(name)
	for _, allowed := range concept.Where {
		properties = append(properties, Option{Owner: concept.Type, Property: allowed.Property}.qualified())
	}
	return properties
}

func (o Option) qualified() string { return o.Owner + "." + o.Property }

func (q *Question) speaksOf(typ string) bool {
	return slices.ContainsFunc(q.Nodes, func(n Node) bool { return n.Type == typ })
}
