package dialog

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"grounder/grounding"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/policy"
)

// MatchFor is [Service.MatchWithin] with the words that one of the caller's users has taught.
func (s *Service) MatchFor(ctx context.Context, caller Caller, user string, within grounding.Within, queries []grounding.Query) ([]grounding.Mention, grounding.IndexInfo, error) {
	if err := checkUser(user); err != nil {
		return nil, grounding.IndexInfo{}, err
	}
	l := s.call(caller)
	err := cmp.Or(s.checkBatch(l.ontology, queries), s.config.Limits.checkWithin(within))
	if err == nil {
		l.domain, err = l.within(ctx, within)
	}
	if err != nil {
		return nil, grounding.IndexInfo{}, err
	}
	mentions, err := l.grounder.Match(ctx, queries)
	if errors.Is(err, grounding.ErrAttribute) {
		err = refuse(ErrInvalid, "%v", err)
	}
	if err == nil {
		err = l.applyWords(ctx, user, queries, mentions)
	}
	if err != nil {
		return nil, grounding.IndexInfo{}, outward(err)
	}
	for _, mention := range mentions {
		s.config.Observer.decision(mention)
	}
	return mentions, l.grounder.Index(), nil
}

// applyWords resolves each name or value that was taught, by the rule "fact" and with the lesson as its evidence.
func (l *call) applyWords(ctx context.Context, user string, queries []grounding.Query, mentions []grounding.Mention) error {
	g, err := l.openGlossary(ctx, user, nil)
	for i := 0; i < len(queries) && err == nil; i++ {
		for _, w := range lists.Keep(g.In(queries[i].Text), func(w learnt.Word) bool { return !w.Answer && w.Bound == nil && w.Is(queries[i].Text) }) {
			var stands bool
			if _, stands, err = l.standing(ctx, w); stands {
				err = l.applyWord(ctx, w, queries[i], &mentions[i])
			}
			if stands || err != nil {
				break
			}
		}
	}
	return err
}

func (l *call) applyWord(ctx context.Context, w learnt.Word, asked grounding.Query, mention *grounding.Mention) (err error) {
	var taught grounding.Mention
	switch m := w.Meaning; {
	case asked.Attribute == "" && len(w.Entities) == 1 && (len(asked.Types) == 0 || slices.Contains(asked.Types, w.Type())):
		taught, _, err = l.grounder.Confirm(ctx, asked.Text, w.Entities[0], policy.RuleFact)
	case m.Value != "" && asked.Attribute == m.Field && asked.Types[0] == m.Type:
		var values []grounding.Mention
		if values, err = l.grounder.Match(ctx, []grounding.Query{{Text: m.Value, Types: asked.Types, Attribute: m.Field, Limit: 1}}); err == nil {
			taught = values[0]
		}
	}
	if taught.Decision != policy.Resolve {
		return err
	}
	const usualLimit = 5
	own := taught.Candidates[0]
	others := lists.Keep(mention.Candidates, func(c grounding.Candidate) bool { return c.ID != own.ID })
	taught.Candidates = slices.Concat([]grounding.Candidate{own}, others[:min(len(others), cmp.Or(asked.Limit, usualLimit)-1)])
	taught.Candidates[0].Valid, taught.Text, taught.Rule, taught.Evidence = true, asked.Text, policy.RuleFact, []string{w.Evidence}
	*mention = taught
	return nil
}
