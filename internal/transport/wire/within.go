package wire

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"grounder/dialog"
	"grounder/grounding"
)

// Within maps a type to its attributes, and those to their allowed values: texts, numbers or booleans.
type Within map[string]map[string][]any

// Grounding returns the limits as the service takes them.
func (w Within) Grounding() (grounding.Within, error) {
	if len(w) == 0 {
		return nil, nil
	}
	within := grounding.Within{}
	for typ, attributes := range w {
		within[typ] = map[string][]string{}
		for attribute, values := range attributes {
			texts := make([]string, len(values))
			for i, value := range values {
				var exact bool
				if texts[i], exact = allowedText(value); !exact {
					return nil, fmt.Errorf("%w: within.%s.%s[%d] must be a text, a boolean or a number below 2^53", dialog.ErrInvalid, typ, attribute, i)
				}
			}
			within[typ][attribute] = texts
		}
	}
	return within, nil
}

// allowedText refuses a number that decoding may have rounded to another tenant's.
func allowedText(value any) (text string, exact bool) {
	switch held := value.(type) {
	case string:
		return held, true
	case bool:
		return strconv.FormatBool(held), true
	case float64:
		return strconv.FormatFloat(held, 'f', -1, 64), math.Abs(held) < 1<<53
	}
	return "", false
}

func newWithin(within grounding.Within) Within {
	if len(within) == 0 {
		return nil
	}
	w := Within{}
	for typ, attributes := range within {
		w[typ] = map[string][]any{}
		for attribute, values := range attributes {
			w[typ][attribute] = list(values, func(value string) any { return value })
		}
	}
	return w
}

// Match looks the batch up on a service.
func (r MatchRequest) Match(ctx context.Context, service *dialog.Service, caller dialog.Caller) (MatchResponse, error) {
	within, err := r.Within.Grounding()
	if err != nil {
		return MatchResponse{}, err
	}
	mentions, index, err := service.MatchFor(ctx, caller, r.User, within, r.Grounding())
	return NewMatchResponse(mentions, index), err
}
