package eval

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/text"
)

// oneWithheldIn keeps most of the graph in place while names are withheld, since
// a name is easier to turn away from a thinner graph.
const oneWithheldIn = 5

type generator struct {
	*catalogue
	random *rand.Rand
	size   int
}

// Generate makes suites of up to size cases from a domain's own names, and
// audits those names. A seed gives the same cases on any backend.
func Generate(ctx context.Context, domain *grounding.Grounder, seed uint64, size int) ([]Suite, *Audit, error) {
	c, err := readCatalogue(ctx, domain.Ontology(), domain.Graph())
	if err != nil {
		return nil, nil, err
	}
	if len(c.listings) == 0 {
		return nil, nil, errors.New("the domain has no named entities to make cases from")
	}
	g := generator{c, rand.New(rand.NewPCG(seed, 0)), size}
	suites := []Suite{
		{Name: "variants", Cases: g.rewritten(variants, false)},
		{Name: "typos", Cases: g.rewritten(typos, true)},
		{Name: "withheld", Cases: g.withheld()},
		{Name: "namesakes"},
	}
	if suites[len(suites)-1].Cases, err = g.users(ctx); err != nil {
		return nil, nil, err
	}
	for _, suite := range suites {
		for at := range suite.Cases {
			suite.Cases[at].Line = at + 1 // as WriteFiles will have it
		}
	}
	audit, err := c.audit(ctx)
	return lists.Keep(suites, func(s Suite) bool { return len(s.Cases) > 0 }), audit, err
}

func shuffled[T any](random *rand.Rand, items []T) []T {
	return lists.Map(random.Perm(len(items)), func(at int) T { return items[at] })
}

// rewritten makes look-ups of names that fit one entity, one for each entity and
// rewrite at most. Every entity has one before any has two. A misspelling must be nobody's name.
func (g generator) rewritten(rewrites []rewrite, misspelt bool) []Case {
	var cases []Case
	seen := map[[2]string]bool{}
	listings := shuffled(g.random, g.listings)
	for round := range rewrites {
		for i, l := range listings {
			name := g.anyName(l)
			rewrite := rewrites[(i+round)%len(rewrites)]
			typed := rewrite.apply(name, l.typ.Kind, g.random)
			key := [2]string{l.typ.Name, typed}
			if typed == name || text.Fold(typed) == "" || seen[key] || g.fitsAnother(name, l) || g.fitsAnother(typed, l) ||
				misspelt && g.bearers[text.Fold(typed)] != nil {
				continue
			}
			seen[key] = true
			if cases = append(cases, Case{Kind: rewrite.kind, Text: typed, Type: l.typ.Name, Want: l.id()}); len(cases) == g.size {
				return cases
			}
		}
	}
	return cases
}

// anyName returns the entity's name half of the time, and else one of its aliases.
func (g generator) anyName(l *listing) string {
	if len(l.Aliases) == 0 || g.random.IntN(2) == 0 {
		return l.Name
	}
	return l.Aliases[g.random.IntN(len(l.Aliases))]
}

// withheld makes look-ups of real names whose entities are hidden.
func (g generator) withheld() []Case {
	unique := lists.Keep(shuffled(g.random, g.listings), func(l *listing) bool { return !g.fitsAnother(l.Name, l) })
	return lists.Map(firstOf(unique, min(g.size, len(g.listings)/oneWithheldIn)), func(l *listing) Case {
		return Case{Text: l.Name, Type: l.typ.Name, Withheld: l.id()}
	})
}

// users makes a simulated user for each group of namesakes, and then for their other members while there is room.
func (g generator) users(ctx context.Context) ([]Case, error) {
	groups := firstOf(shuffled(g.random, g.namesakes()), g.size)
	for i := range groups {
		groups[i].members = shuffled(g.random, groups[i].members)
	}
	var cases []Case
	var meant []*listing
	for round := 0; len(groups) > 0 && len(cases) < g.size; round++ {
		for _, group := range firstOf(groups, g.size-len(cases)) {
			l := group.members[round]
			meant = append(meant, l)
			cases = append(cases, Case{Kind: group.kind(), Text: l.calledBy(group.key), Type: l.typ.Name, Want: l.id()})
		}
		groups = slices.DeleteFunc(groups, func(group namesakes) bool { return len(group.members) == round+1 })
	}
	details, err := g.details(ctx, meant)
	for i, l := range meant {
		cases[i].Knows = knowledge(details[l.id()])
		if l.Name != cases[i].Text {
			cases[i].Knows[l.typ.Name] = cmp.Or(cases[i].Knows[l.typ.Name], l.Name)
		}
	}
	return cases, err
}

func (n namesakes) kind() string {
	if len(n.members) > mostOffered {
		return "6+ namesakes"
	}
	return "2-5 namesakes"
}

// knowledge keeps the nearest value of each thing that a question may be about.
func knowledge(details []detail) map[string]string {
	knows := map[string]string{}
	for _, d := range details {
		knows[d.about] = cmp.Or(knows[d.about], d.value)
	}
	return knows
}
