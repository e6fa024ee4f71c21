package dialog

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"grounder/grounding"
)

const (
	// mostScopes is how many narrowed domains are kept.
	mostScopes = 64
	// scopeBuildTime bounds a build, which outlives its request so that a retry finds it done.
	scopeBuildTime = 10 * time.Minute
)

// scopes holds the narrowings of one domain that were last used. A reload starts with none.
type scopes struct {
	whole    *domain
	built    *lru.Cache[string, *domain]
	building singleflight.Group
}

func newScopes(whole *domain) (*scopes, error) {
	built, err := lru.New[string, *domain](mostScopes)
	return &scopes{whole: whole, built: built}, err
}

// scopeKey is equal for limits that allow the same values, in whatever order.
func scopeKey(within grounding.Within) string {
	sorted := grounding.Within{}
	for typ, attributes := range within {
		sorted[typ] = map[string][]string{}
		for attribute, values := range attributes {
			sorted[typ][attribute] = slices.Compact(slices.Sorted(slices.Values(values)))
		}
	}
	key, _ := json.Marshal(sorted) // Maps of texts cannot fail.
	return string(key)
}

// within returns the domain as it is without the nodes that are ruled out.
func (d *domain) within(ctx context.Context, within grounding.Within) (*domain, error) {
	if len(within) == 0 {
		return d, nil
	}
	return d.scopes.narrowed(ctx, within)
}

func (s *scopes) narrowed(ctx context.Context, within grounding.Within) (*domain, error) {
	key := scopeKey(within)
	built, err, _ := s.building.Do(key, func() (any, error) {
		if d, found := s.built.Get(key); found {
			return d, nil
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), scopeBuildTime)
		defer cancel()
		grounder, err := s.whole.grounder.Within(ctx, within)
		if err != nil {
			return nil, err
		}
		d, err := newDomain(ctx, grounder)
		if err == nil {
			d.scopes = s
			s.built.Add(key, d)
		}
		return d, err
	})
	if errors.Is(err, grounding.ErrWithin) {
		err = refuse(ErrInvalid, "%v", err)
	}
	d, _ := built.(*domain)
	return d, outward(err)
}

func (l Limits) checkWithin(within grounding.Within) error {
	count := 0
	for _, attributes := range within {
		for _, values := range attributes {
			if count += len(values); count > l.Batch {
				return refuse(ErrLimit, "the values of within are over the batch limit of %d", l.Batch)
			}
			for _, value := range values {
				if err := l.checkText(value); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// enter narrows all that a call reads from the graph to what its conversation may see.
func (l *call) enter(ctx context.Context, c *conversation) error {
	narrowed, err := l.within(ctx, c.state.Within)
	if err == nil {
		l.domain = narrowed
		l.book.ReadFrom(narrowed.grounder)
	}
	return err
}

// keepScope gives a new conversation the request's limits, and holds any other to its own.
func (t *turn) keepScope(ctx context.Context) error {
	switch asked := t.in.request.Within; {
	case t.in.request.ConversationID == "":
		t.state.Within = asked
	case len(asked) > 0 && scopeKey(asked) != scopeKey(t.state.Within):
		return refuse(ErrConflict, "a conversation keeps the within of its first turn; start another")
	}
	return t.enter(ctx, t.conversation)
}
