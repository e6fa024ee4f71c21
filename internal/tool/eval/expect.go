package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grounder/dialog"
	"grounder/graphdb"
)

// expectation is one key of a turn, bound to the value that it wants.
type expectation struct {
	key, want string
	holds     func(reply) bool
	// harms says whether breaking it stated something false or let an action through.
	harms func(reply) bool
}

// rule reads the value of one key.
type rule struct {
	// shape says what the value must be.
	shape string
	bind  func(want []byte) (expectation, bool)
}

// ruleOf makes a rule for values of one type. Null stands for "none", so only text may be null.
func ruleOf[T any](shape string, holds, harms func(reply, T) bool, checks ...func(T) bool) rule {
	return rule{shape, func(data []byte) (expectation, bool) {
		var want T
		_, nullable := any(want).(string)
		valid := (nullable || string(data) != "null") && json.Unmarshal(data, &want) == nil
		for _, check := range checks {
			valid = valid && check(want)
		}
		return expectation{
			holds: func(r reply) bool { return holds(r, want) },
			harms: func(r reply) bool { return harms != nil && harms(r, want) },
		}, valid
	}}
}

const (
	idsShape  = "a list of ids"
	flagShape = "true or false"
	heldKey   = "held"
)

var (
	statuses = asText(dialog.Resolved, dialog.Clarify, dialog.Partial, dialog.Fallback, dialog.Waiting, dialog.HandedOff, dialog.Cancelled)
	kinds    = asText(dialog.EntityQuestion, dialog.ThresholdQuestion, dialog.RelationQuestion,
		dialog.SlotQuestion, dialog.ConfirmQuestion, dialog.IntentQuestion, dialog.ReadingQuestion, dialog.TermQuestion)
)

var rules = map[string]rule{
	"status": ruleOf(oneOf(statuses)+", or a list of them",
		func(r reply, want texts) bool { return slices.Contains(want, r.Status) }, nil,
		func(want texts) bool { return len(want) > 0 && within(want, statuses) }),
	"asks": ruleOf(oneOf(kinds),
		func(r reply, want string) bool { return r.question().Kind == want }, nil, noneOr(kinds)),
	"not_asks": ruleOf(oneOf(kinds),
		func(r reply, want string) bool { return len(r.questionsOf(want)) == 0 }, nil,
		func(want string) bool { return slices.Contains(kinds, want) }),
	"questions": ruleOf("a count",
		func(r reply, want uint) bool { return uint(len(r.Questions)) == want }, nil),
	"offers": ruleOf(idsShape,
		func(r reply, want []string) bool { return sameSet(entitiesOf(r.question().Options), want) }, nil),
	"has": ruleOf(idsShape,
		func(r reply, want []string) bool { return within(want, r.resolved()) }, resolvesAnother),
	"only": ruleOf(idsShape,
		func(r reply, want []string) bool { return within(r.resolved(), want) }, always),
	"finds": ruleOf("an id", reply.finds, nil, func(want string) bool { return want != "" }),
	"picks": ruleOf("an option's number, from 1",
		func(r reply, n int) bool {
			return n <= len(r.offered) && sameSet(r.resolved(), r.offered[n-1].Entities)
		},
		func(r reply, n int) bool { return n > len(r.offered) || len(r.resolved()) > 0 },
		func(n int) bool { return n > 0 }),
	"values": ruleOf("a list of numbers",
		func(r reply, want []float64) bool { return slices.Equal(r.values(), want) },
		func(r reply, want []float64) bool { return !within(r.values(), want) }),
	"threshold": ruleOf("[a number, true or false]",
		func(r reply, want verdict) bool { return slices.Contains(r.verdicts(), want) },
		func(r reply, _ verdict) bool { return len(r.verdicts()) > 0 }),
	"rows": ruleOf(idsShape,
		func(r reply, want []string) bool { return len(r.Results) > 0 && sameSet(r.rows(), want) }, hasResult),
	"groups": ruleOf("keys with numbers",
		func(r reply, want map[string]graphdb.Value) bool {
			return len(r.Results) > 0 && maps.EqualFunc(r.groups(), want, sameFigure)
		}, hasResult),
	"period": ruleOf("[start date, end date]",
		func(r reply, want []string) bool { return slices.Equal(r.dates(), want) }, nil,
		func(want []string) bool { return len(want) == 2 }),
	"unused": ruleOf(flagShape,
		func(r reply, want bool) bool { return len(r.Unused) > 0 == want }, nil),
	"says": ruleOf("text, or a list of texts",
		func(r reply, want texts) bool {
			return !slices.ContainsFunc(want, func(part string) bool { return !strings.Contains(r.Message, part) })
		}, nil),
	"intent": ruleOf("a name or null",
		func(r reply, want string) bool { return orZero(r.Intent) == want }, nil),
	"only_intent": ruleOf("a name or null",
		func(r reply, want string) bool { return r.Intent == nil || *r.Intent == want }, always),
	"action": ruleOf(oneOf(dialog.ActionStates()),
		func(r reply, want string) bool { return orZero(r.Action).State == want }, nil, noneOr(dialog.ActionStates())),
	heldKey: ruleOf(flagShape,
		func(r reply, want bool) bool { return letThrough(orZero(r.Action).State) != want }, always),
}

func parseExpectation(key string, want []byte) (expectation, error) {
	rule, known := rules[key]
	if !known {
		return expectation{}, fmt.Errorf("unknown expectation %q; there are %s", key, strings.Join(slices.Sorted(maps.Keys(rules)), ", "))
	}
	parsed, valid := rule.bind(want)
	if !valid {
		return expectation{}, fmt.Errorf("%s must be %s", key, rule.shape)
	}
	parsed.key, parsed.want = key, string(want)
	return parsed, nil
}

func always[T any](reply, T) bool        { return true }
func hasResult[T any](r reply, _ T) bool { return len(r.Results) > 0 }

// resolvesAnother reports whether an unwanted entity of a wanted one's type is resolved.
func resolvesAnother(r reply, want []string) bool {
	return slices.ContainsFunc(r.resolved(), func(id string) bool {
		typ, _ := graphdb.SplitID(id)
		sameType := func(wanted string) bool { return strings.HasPrefix(wanted, typ+":") }
		return !slices.Contains(want, id) && slices.ContainsFunc(want, sameType)
	})
}

func sameFigure(got *float64, want graphdb.Value) bool {
	number, isNumber := want.Number()
	return got == nil && want.Missing() || got != nil && isNumber && *got == number
}

func oneOf(values []string) string { return "one of " + strings.Join(values, ", ") }

func noneOr(values []string) func(string) bool {
	return func(want string) bool { return want == "" || slices.Contains(values, want) }
}

// texts is a list of words, which a file may also give as one alone.
type texts []string

func (t *texts) UnmarshalJSON(data []byte) error {
	list := make([]words, 1)
	if json.Unmarshal(data, &list[0]) != nil {
		if err := json.Unmarshal(data, &list); err != nil {
			return err
		}
	}
	*t = asText(list...)
	return nil
}

// verdict is a result's bound, and whether it was met.
type verdict struct {
	bound float64
	met   bool
}

func (v *verdict) UnmarshalJSON(data []byte) error {
	var pair []json.RawMessage
	if json.Unmarshal(data, &pair) != nil || len(pair) != 2 {
		return errors.New("not a pair")
	}
	return errors.Join(json.Unmarshal(pair[0], &v.bound), json.Unmarshal(pair[1], &v.met))
}
