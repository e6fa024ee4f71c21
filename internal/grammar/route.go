package grammar

import (
	"slices"
	"strings"
	"sync"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/policy"
	"grounder/query"
)

// route is a way from one type to another: a step for each relation or, where
// several ways are equally good, one step that leaves the resolver to ask which.
type route struct {
	steps []query.Step
	// start holds what the word for the way says of where it starts: "won" of the deals that somebody won.
	start []query.Cond
}

func (d *Domain) planRoutes() {
	d.routes = map[string]func() map[string][]Priced[route]{}
	for _, from := range d.Types {
		d.routes[from.Name] = sync.OnceValue(func() map[string][]Priced[route] {
			routes := map[string][]Priced[route]{}
			for _, to := range d.Types {
				routes[to.Name] = d.likeliest(from.Name, to.Name)
			}
			return routes
		})
	}
}

// likeliest returns the shortest way between two types or, if that only passes an owner that they share, a longer one that links them.
func (d *Domain) likeliest(from, to string) []Priced[route] {
	routes := d.routeAmong(d.Shortest(from, to, ""), "")
	for _, path := range d.All(from, to) {
		if from != to && routes != nil && !slices.ContainsFunc(path, schema.Hop.Loops) && len(path) > len(d.All(from, to)[0]) && d.strainOf(path) < routes[0].price.total {
			routes = at(route{steps: stepsOf(path)}, strain(d.strainOf(path)))
		}
	}
	return append(routes, d.besideRole(from, to)...)
}

// besideRole returns the way by a linking type between two types whose one relation is called after a role.
// Those who work on a project are its members at least as likely as its leader.
func (d *Domain) besideRole(from, to string) []Priced[route] {
	paths := d.All(from, to)
	linked := slices.IndexFunc(paths, func(p schema.Path) bool {
		return len(p) == 2 && p[0].Reverse && !p[1].Reverse && d.joins(p[0].End()) && !d.isEvent(p[0].End())
	})
	if from == to || linked < 0 || len(paths[0]) != 1 {
		return nil
	}
	direct := paths[0][0].Relation
	column := newField(&ontology.Attribute{Property: strings.TrimPrefix(direct.Name, direct.From), Terms: direct.Terms}, nil)
	isVerb := slices.ContainsFunc(direct.Terms["en"], func(term string) bool { return strings.Contains(term, " ") })
	if isVerb || column.says(d.wordsOf(direct.To)) >= 0 || strings.HasSuffix(direct.Name, d.Type(direct.To).Key) {
		return nil
	}
	return at(route{steps: stepsOf(paths[linked])}, strain(guess.Hop))
}

// strainOf counts a type that only joins two others as little, and a way that climbs to an owner and comes down to its other things as much.
func (d *Domain) strainOf(path schema.Path) policy.Score {
	total := guess.Hop
	for i := 1; i < len(path); i++ {
		switch before, hop := path[i-1], path[i]; {
		case before.Reverse && !hop.Reverse && d.joins(hop.Start()):
			total += guess.Slight
		case d.ToOne(before) && !d.ToOne(hop):
			total += guess.Hop + guess.Marked
		default:
			total += guess.Marked + guess.Slight
		}
	}
	return total
}

func (d *Domain) routeAmong(paths []schema.Path, relation string) []Priced[route] {
	if len(paths) == 0 {
		return nil
	}
	var priced []Priced[schema.Path]
	for _, path := range paths {
		if loop := slices.IndexFunc(path, schema.Hop.Loops); loop < 0 || !path[loop].Relation.Symmetric || !path[loop].Reverse {
			priced = append(priced, Priced[schema.Path]{path, strain(d.strainOf(path))})
		}
	}
	best := cheapest(priced, 2, 0)
	if len(best) > 1 {
		return at(route{steps: []query.Step{{Relation: relation, Set: query.Set{Type: paths[0].End()}}}}, best[0].price)
	}
	return at(route{steps: stepsOf(best[0].it)}, best[0].price)
}

func stepsOf(path schema.Path) []query.Step {
	steps := make([]query.Step, len(path))
	for i, hop := range path {
		steps[i] = query.Step{Relation: hop.Relation.Name, Reverse: hop.Reverse, Set: query.Set{Type: hop.End()}}
	}
	return steps
}

// between returns the way between two types that the sentence does not name. From a type to itself it is no way at all.
func (d *Domain) between(from, to string) []Priced[route] {
	if from == to {
		return free(route{})
	}
	return d.across(from, to)
}

// across is [Domain.between] for two different entities.
func (d *Domain) across(from, to string) []Priced[route] {
	if routes := d.routes[from]; routes != nil {
		return slices.Clone(routes()[to])
	}
	return nil
}

// along returns the ways between two types that agree with the word that links them.
func (d *Domain) along(from, to string, link Link) []Priced[route] {
	if len(link.senses) == 0 {
		return d.towards(from, to, link)
	}
	var routes []Priced[route]
	for _, sense := range link.senses {
		routes = append(routes, charge(d.alongSense(from, to, sense.it, link.flipped), sense.price)...)
	}
	return cheapest(routes, 3, guess.Marked)
}

func (d *Domain) alongSense(from, to string, sense lex.Sense, flipped bool) []Priced[route] {
	switch {
	case sense.Concept != "":
		return d.through(from, d.Concept(sense.Concept).Type, to, query.Cond{Concept: sense.Concept})
	case sense.Value != "" && (sense.Type == from || sense.Type == to):
		return d.through(from, sense.Type, to, equals(sense.Field, sense.Value))
	case sense.Value == "" && (sense.Type == from || sense.Type == to) && d.fieldOf(sense.Meaning) != nil && d.fieldOf(sense.Meaning).isDate() && sense.Guess.Value <= guess.Shortened.Value && from != to:
		return charge(d.through(from, sense.Type, to, present(sense.Field)), strain(guess.Marked))
	case sense.Relation != "" && sense.Field == "" && from == to && d.Relation(sense.Relation).From != from && d.Relation(sense.Relation).To == from:
		return d.throughPairs(d.Relation(sense.Relation), sense.Far != flipped)
	case sense.Relation != "" && sense.Field == "":
		paths := slices.DeleteFunc(d.Shortest(from, to, sense.Relation), func(path schema.Path) bool {
			loop := slices.IndexFunc(path, schema.Hop.Loops)
			return loop >= 0 && !path[loop].Relation.Symmetric && path[loop].Reverse != (sense.Far != flipped) || from == to && len(path) > 1
		})
		return d.routeAmong(paths, sense.Relation)
	case sense.Type != "" && sense.Field == "":
		return d.through(from, sense.Type, to)
	}
	return nil
}

// throughPairs returns the way from a type to itself by a type that holds pairs of it. The relation leads to the one in the role, which may be where the way starts.
func (d *Domain) throughPairs(role *ontology.Relation, startsInRole bool) []Priced[route] {
	others := slices.DeleteFunc(slices.Clone(d.Hops(role.From)), func(hop schema.Hop) bool { return hop.Reverse || hop.End() != role.To || hop.Relation == role })
	if len(others) != 1 {
		return nil
	}
	path := schema.Path{{Relation: others[0].Relation, Reverse: true}, {Relation: role}}
	if startsInRole {
		path = path.Reversed()
	}
	return at(route{steps: stepsOf(path)}, strain(guess.Hop))
}

// through returns the way by a type that the linking word stands for, with what that word says of it.
func (d *Domain) through(from, middle, to string, said ...query.Cond) []Priced[route] {
	return bind(d.between(from, middle), func(first route) []Priced[route] {
		return bind(d.between(middle, to), func(second route) []Priced[route] {
			if len(first.steps) == 0 {
				return free(route{second.steps, said})
			}
			steps := slices.Concat(first.steps, second.steps)
			turn := &steps[len(first.steps)-1]
			if turn.Where = said; len(second.steps) == 0 {
				return free(route{steps: steps})
			}
			if turn.Relation != "" && turn.Relation == second.steps[0].Relation {
				return nil
			}
			return at(route{steps: steps}, strain(-guess.Hop))
		})
	})
}

// toField returns the ways to where a field is kept.
func (d *Domain) toField(from string, f *field, link Link) []Priced[route] {
	if f.relation == nil {
		return d.along(from, f.typ, link)
	}
	var routes []Priced[route]
	for _, hop := range []schema.Hop{{Relation: f.relation}, {Relation: f.relation, Reverse: true}} {
		routes = append(routes, bind(d.between(from, hop.Start()), func(r route) []Priced[route] {
			if len(r.steps) > 0 && r.steps[len(r.steps)-1].Relation == f.relation.Name {
				return nil
			}
			return at(route{steps: added(r.steps, stepsOf(schema.Path{hop})...)}, strain(guess.Marked))
		})...)
	}
	return cheapest(routes, 1, 0)
}

// to returns the route's steps, ending in a set.
func (r route) to(set query.Set) []query.Step {
	steps := slices.Clone(r.steps)
	last := &steps[len(steps)-1]
	last.Where, last.Rank = added(last.Where, set.Where...), set.Rank
	return steps
}

// toOne reports whether some steps can reach only one entity.
func (d *Domain) toOne(via []query.Step) bool {
	return !slices.ContainsFunc(via, func(step query.Step) bool {
		relation := d.Relation(step.Relation)
		return relation == nil || !d.ToOne(schema.Hop{Relation: relation, Reverse: step.Reverse}) && (!step.Reverse || !d.extends(relation))
	})
}

// reaching returns the condition that some steps reach anything.
func reaching(via []query.Step) query.Cond {
	first := via[0]
	if len(via) > 1 {
		first.Where = added(first.Where, reaching(via[1:]))
	}
	return query.Cond{Has: &first}
}

// turned returns the set at the end of some steps, as those of its members that the steps reach from a set.
func turned(from query.Set, via []query.Step) query.Set {
	for _, step := range via {
		back := query.Step{Relation: step.Relation, Reverse: step.Relation != "" && !step.Reverse, Set: from}
		from = step.Set
		from.Where = added(from.Where, query.Cond{Has: &back})
	}
	return from
}

// wayTo returns the steps by which a condition reaches a set and says nothing else, or nil.
func wayTo(c query.Cond, end query.Set) []query.Step {
	if c.Has == nil {
		return nil
	}
	step := []query.Step{{Relation: c.Has.Relation, Reverse: c.Has.Reverse, Set: query.Set{Type: c.Has.Type}}}
	if setKey(&c.Has.Set) == setKey(&end) {
		return step
	}
	if len(c.Has.Where) != 1 || c.Has.Rank != nil || wayTo(c.Has.Where[0], end) == nil {
		return nil
	}
	return append(step, wayTo(c.Has.Where[0], end)...)
}

// reversed returns the steps that lead back to a set from the end of some others.
func reversed(from query.Set, via []query.Step) []query.Step {
	back := make([]query.Step, len(via))
	for i, step := range via {
		back[len(via)-1-i], from = query.Step{Relation: step.Relation, Reverse: step.Relation != "" && !step.Reverse, Set: from}, step.Set
	}
	return back
}

func sameWay(a, b *query.Step) bool {
	return a.Relation == b.Relation && a.Reverse == b.Reverse && a.Type == b.Type
}

// towards is [Domain.between], where a preposition may tell equally short ways apart: "from" one place "to" another.
func (d *Domain) towards(from, to string, link Link) []Priced[route] {
	routes := d.between(from, to)
	if len(link.prefer) == 0 || len(routes) == 0 || len(routes[0].it.steps) != 1 || routes[0].it.steps[0].Relation != "" {
		return routes
	}
	says := func(words []string) func(schema.Path) bool {
		return func(path schema.Path) bool {
			return slices.ContainsFunc(path, func(hop schema.Hop) bool {
				return newField(&ontology.Attribute{Property: hop.Relation.Name, Terms: hop.Relation.Terms}, nil).says(words) >= 0
			})
		}
	}
	paths := d.Shortest(from, to, "")
	if preferred := slices.DeleteFunc(slices.Clone(paths), func(path schema.Path) bool { return !says(link.prefer)(path) }); len(preferred) > 0 {
		return d.routeAmong(preferred, "")
	}
	return d.routeAmong(slices.DeleteFunc(paths, says(link.avoid)), "")
}
