package dialog

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/resolve"
	"grounder/ontology"
	"grounder/query"
)

// soundForm returns a model's form as checked, and in the words that the user is to agree to.
// The form is nil if it is faulty, or holds a name, number or period that is not the user's own.
func (c *consultant) soundForm(ctx context.Context, proposed query.Question) (form *query.Question, caption string, err error) {
	if !newOwnWords(c.in.text, c.ontology).accountsFor(proposed) {
		return nil, "", nil
	}
	asked, err := c.forms.read(ctx, proposed)
	if errors.Is(err, ErrInvalid) || errors.Is(err, ErrLimit) {
		return nil, "", nil
	} else if err != nil {
		return nil, "", err
	}
	// The names are grounded only after the yes. Until then each stands for some entity of its type.
	for i, name := range asked.Names {
		if len(name.Types) == 0 {
			return nil, "", nil
		}
		asked.Names[i].Entities = []string{graphdb.ID(name.Types[0], "?")}
	}
	reading := asked.Parts[0].Readings[0]
	plans, err := c.resolver.Bind(reading, asked.Names, resolve.Agreed{}, c.in.today)
	if err != nil || len(plans[0].Faults) > 0 {
		return nil, "", err
	}
	// A plan leaves out a vague word until it has its bound, and takes the first way until one is chosen.
	worded := plans[0].Question
	if !plans[0].Complete() || plans[0].Test == nil && len(plans[0].Vague) > 0 {
		worded = reading.Question
	}
	if caption = c.speaker().Questions().Caption(worded); c.voice.Banned(caption) {
		return nil, "", nil
	}
	return &reading.Question, caption, nil
}

// ownWords are what the user said, as far as a model's form is held to it.
type ownWords struct {
	text    string
	numbers []float64
	// declared are the values that the ontology names, which the user may have called by other words.
	declared []string
}

func newOwnWords(said string, o *ontology.Ontology) ownWords {
	u := ownWords{text: folded(said), numbers: act.Numbers(said)}
	attributes := slices.Concat(lists.Map(o.Types, func(t *ontology.Type) []*ontology.Attribute { return t.Attributes })...)
	for _, relation := range o.Relations {
		attributes = append(attributes, relation.Attributes...)
	}
	for _, attribute := range attributes {
		u.declared = append(u.declared, lists.Map(attribute.Values, func(v ontology.ValueTerms) string { return v.Value })...)
	}
	return u
}

func folded(words string) string { return strings.ToLower(act.Normal(words)) }

// has reports whether some words were said. A number among them must have been said whole, and not as a part of another.
func (u ownWords) has(words string) bool {
	return strings.Contains(u.text, folded(words)) && !slices.ContainsFunc(act.Numbers(words), func(n float64) bool { return !slices.Contains(u.numbers, n) })
}

// states reports whether a number was said, perhaps as a percentage.
func (u ownWords) states(n float64) bool {
	return slices.ContainsFunc(u.numbers, func(said float64) bool { return said == n || math.Abs(said-100*n) < 1e-9 })
}

func (u ownWords) accountsFor(q query.Question) bool {
	own := u.accountsForCuts(q)
	q.Edit(func(c query.Cond) query.Cond {
		own = own && u.accountsForCond(c)
		return c
	})
	return own
}

func (u ownWords) accountsForCond(c query.Cond) bool {
	switch {
	case c.Is != nil:
		return c.Is.ID == "" && u.has(c.Is.Text) && !slices.ContainsFunc(c.Is.Evidence, func(words string) bool { return !u.has(words) })
	case c.During != nil:
		return c.During.Start.IsZero() && c.During.End.IsZero() && u.has(c.During.Text)
	case c.Compare == nil:
		return true
	}
	return u.has(c.Compare.Vague) && !slices.ContainsFunc(append([]query.Value{c.Compare.Value}, c.Compare.Values...), func(v query.Value) bool {
		// "None" says 0, and a flag is said by its field's name.
		n, isNumber := v.Number()
		flag := v.String() == "true" || v.String() == "false"
		return isNumber && n != 0 && !u.states(n) || !isNumber && !flag && !u.has(v.String()) && !slices.Contains(u.declared, v.String())
	})
}

// accountsForCuts checks the numbers of every ranking, at any depth. "The most" says a top of 1.
func (u ownWords) accountsForCuts(q query.Question) bool {
	return !slices.ContainsFunc(resolve.Rankings(q), func(r query.Ranking) bool {
		return r.Top > 1 && !u.states(float64(r.Top)) || r.Skip > 0 && !u.states(float64(r.Skip)) && !u.states(float64(r.Skip+1))
	})
}
