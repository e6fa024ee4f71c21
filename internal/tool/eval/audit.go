package eval

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/text"
)

// Audit lists what in the data makes names hard to settle, largest groups first.
type Audit struct {
	// Collisions are the aliases that are also a name or alias of another entity, of any type.
	Collisions []Finding `json:"collisions"`
	// Indistinct are entities of one type that agree in their name and in all that a question could ask.
	Indistinct []Finding `json:"indistinct"`
}

// Finding is a name and the entities that share it.
type Finding struct {
	Name string   `json:"name"`
	IDs  []string `json:"ids"`
}

func (c *catalogue) audit(ctx context.Context) (*Audit, error) {
	indistinct, err := c.indistinct(ctx)
	if err != nil {
		return nil, err
	}
	audit := &Audit{Collisions: c.collisions(), Indistinct: indistinct}
	for _, findings := range [][]Finding{audit.Collisions, audit.Indistinct} {
		slices.SortStableFunc(findings, func(a, b Finding) int { return len(b.IDs) - len(a.IDs) })
	}
	return audit, nil
}

func (c *catalogue) collisions() []Finding {
	findings := []Finding{}
	for _, key := range c.shared {
		bearers := c.bearers[key]
		if at := slices.IndexFunc(bearers, func(l *listing) bool { return text.Fold(l.Name) != key }); at >= 0 {
			findings = append(findings, Finding{bearers[at].calledBy(key), lists.Map(bearers, (*listing).id)})
		}
	}
	return findings
}

func (c *catalogue) indistinct(ctx context.Context) ([]Finding, error) {
	suspects := slices.Concat(alike(c.listings, func(l *listing) [2]string { return [2]string{l.typ.Name, l.Name} })...)
	details, err := c.details(ctx, suspects)
	if err != nil {
		return nil, err
	}
	groups := alike(suspects, func(l *listing) [3]string { return [3]string{l.typ.Name, l.Name, portrait(details[l.id()])} })
	return lists.Map(groups, func(group []*listing) Finding { return Finding{group[0].Name, lists.Map(group, (*listing).id)} }), nil
}

// portrait is equal for details that read the same, whichever neighbours they came from.
func portrait(details []detail) string {
	lines := lists.Map(details, func(d detail) string { return fmt.Sprintf("%d %q %q", d.path, d.about, strings.ToLower(d.value)) })
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "\n")
}
