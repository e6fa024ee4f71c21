package dialog

import (
	"context"
	"slices"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/request"
)

// readAlone parses the turn's text with no context, to see what it would be as a request.
func (t *turn) readAlone(ctx context.Context) (*request.Request, error) {
	if t.alone != nil {
		return t.alone, nil
	}
	var err error
	t.alone, err = t.reader.Read(ctx, request.Input{Text: t.request.Text, Now: t.calendar(), Given: t.given()})
	return t.alone, err
}

func (t *turn) given() []grounding.Query {
	return mapped(t.request.Mentions, func(name Name) grounding.Query {
		if name.Type == "" {
			return grounding.Query{Text: name.Text}
		}
		return grounding.Query{Text: name.Text, Types: []string{name.Type}}
	})
}

// plainlyNew reports whether the text is a request in its own right, however
// well it might also pass for a reply: "the one in Busan" is not, "how many
// tickets in Busan?" is.
func (t *turn) plainlyNew(ctx context.Context, q question) (bool, error) {
	if lang.Assent(t.text) != lang.Other {
		return false, nil
	}
	alone, err := t.readAlone(ctx)
	if err != nil {
		return false, err
	}
	if _, singled := q.singledOut(t.text); singled && q.Kind == RelationQuestion && len(alone.Names) == 0 {
		return false, nil
	}
	if rides, err := t.repliesWithRider(ctx, alone); rides || err != nil {
		return false, err
	}
	sought := append(typesOf(q.Open), q.About)
	for _, part := range alone.Parts {
		if part.Outline() == nil || part.Outline().Type == "" {
			continue
		}
		asksOther := !slices.Contains(sought, part.Outline().Type) && !t.ontology.Type(part.Outline().Type).Named()
		if asksOther && (part.Explicit || len(part.Names) > 0) {
			return true, nil
		}
		if part.Explicit && part.Whole {
			evidence, err := t.onlyEvidence(ctx)
			return !evidence, err
		}
	}
	return t.startsOtherIntent(q), nil
}

// onlyEvidence reports whether every word of the text goes to tell the contenders of an open question apart.
func (t *turn) onlyEvidence(ctx context.Context) (bool, error) { return t.allEvidence(ctx, t.text) }

func (t *turn) allEvidence(ctx context.Context, words string) (bool, error) {
	for _, q := range t.wasOpen {
		if len(q.Open) < 2 {
			continue
		}
		reply, err := t.readOf(ctx, words, q.Open, q.Inquiry)
		if err != nil || len(reply.Unexplained) == 0 && len(reply.Left) > 0 && len(reply.Left) < len(q.Open) {
			return err == nil, err
		}
	}
	return false, nil
}

func (t *turn) startsOtherIntent(q question) bool {
	if q.Kind == IntentQuestion {
		return false
	}
	for _, hit := range t.classifier.Hits(t.text) {
		if q.Kind != ConfirmQuestion && hit.Negated || hit.Intent != t.intent() && !t.confirms(q, hit.Intent) && q.Field == "" {
			return true
		}
	}
	return false
}

// likelyNew reports whether text that answered nothing should be read as a request.
func (t *turn) likelyNew(ctx context.Context, q question) (bool, error) {
	if lang.Assent(t.text) != lang.Other {
		return false, nil
	}
	alone, err := t.readAlone(ctx)
	if err != nil {
		return false, err
	}
	asks := slices.ContainsFunc(alone.Parts, func(p request.Part) bool {
		return p.Outline() != nil && p.Outline().Type != "" && (p.Whole || p.Explicit) && !slices.Contains(typesOf(q.Open), p.Outline().Type)
	})
	names := slices.ContainsFunc(alone.Names, func(n request.Name) bool { return !n.Unknown })
	intent := t.classifier.Read(t.text).Best
	switch {
	case asks, q.NearMiss, alone.Period != nil && t.state.previous() != nil, intent != "" && intent != t.intent():
		return true, nil
	case q.Kind == ConfirmQuestion:
		return names || t.isDetour(q), nil
	case q.Kind == RelationQuestion && !names:
		read, err := t.reader.Read(ctx, request.Input{Text: t.text, Now: t.calendar(), Previous: t.state.Task.Request})
		return err == nil && read.FollowUp, err
	default:
		return names && q.Kind != EntityQuestion, nil
	}
}
