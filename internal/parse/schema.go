package parse

import (
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// longestPath is the most relations that a question may cross in one go.
const longestPath = 3

// path is a way from one type to another that visits no type twice, bar one
// step from a type to itself.
type path struct {
	steps []graphdb.Step
	// loop indexes the step from a type to itself, or is -1.
	loop int
}

// schema answers questions about the shape of an ontology.
type schema struct {
	*ontology.Ontology
	// ways holds every path for a pair of types, shortest first.
	ways map[[2]string][]path
	// toMany holds the relations that may lead from one entity to several.
	toMany map[string]bool
}

func newSchema(o *ontology.Ontology) *schema {
	s := &schema{Ontology: o, ways: map[[2]string][]path{}, toMany: map[string]bool{}}
	for _, typ := range o.Types {
		s.explore([]string{typ.Name}, path{loop: -1})
	}
	for _, paths := range s.ways {
		slices.SortStableFunc(paths, func(a, b path) int { return len(a.steps) - len(b.steps) })
	}
	return s
}

// learnToMany notes the join tables, and asks the graph about each relation that names neither
// a file nor a column. One that the graph cannot count is taken to lead to many, which only declines more.
func (s *schema) learnToMany(ctx context.Context, graph graphdb.Graph) {
	for _, relation := range s.Relations {
		if relation.File != "" || relation.Column != "" {
			s.toMany[relation.Name] = relation.File != ""
			continue
		}
		several := graphdb.Link{
			Path: []graphdb.Step{{Relation: relation.Name}}, To: graphdb.Set{Type: relation.To},
			Having: &graphdb.Having{Op: graphdb.Above, Bound: 1},
		}
		result, err := graph.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: relation.From, Links: []graphdb.Link{several}}})
		s.toMany[relation.Name] = err != nil || result.Count > 0
	}
}

func (s *schema) explore(visited []string, sofar path) {
	here := visited[len(visited)-1]
	if len(sofar.steps) > 0 {
		pair := [2]string{visited[0], here}
		s.ways[pair] = append(s.ways[pair], sofar)
	}
	if len(sofar.steps) == longestPath {
		return
	}
	for _, relation := range s.Relations {
		for _, reverse := range []bool{false, true} {
			from, to := ends(relation, reverse)
			next := path{loop: sofar.loop}
			switch {
			case from != here:
				continue
			case to == here && sofar.loop < 0:
				next.loop = len(sofar.steps)
			case slices.Contains(visited, to):
				continue
			}
			next.steps = append(slices.Clone(sofar.steps), graphdb.Step{Relation: relation.Name, Reverse: reverse})
			s.explore(append(slices.Clip(visited), to), next)
		}
	}
}

func ends(relation *ontology.Relation, reverse bool) (from, to string) {
	if reverse {
		return relation.To, relation.From
	}
	return relation.From, relation.To
}

// paths returns the shortest paths that agree with what the user said.
func (s *schema) paths(from, to string, via Via) []path {
	var shortest []path
	for _, p := range s.ways[[2]string{from, to}] {
		if len(shortest) > 0 && len(p.steps) > len(shortest[0].steps) {
			break
		}
		if p.follows(via, from == to) {
			shortest = append(shortest, p)
		}
	}
	return shortest
}

// follows takes a step from a type to itself only if it is named or there is no other way.
func (p path) follows(via Via, sameType bool) bool {
	named := func(step graphdb.Step) bool { return slices.Contains(via.Relations, step.Relation) }
	switch {
	case p.loop < 0:
		return len(via.Relations) == 0 || slices.ContainsFunc(p.steps, named)
	case len(via.Relations) == 0:
		return sameType
	}
	return named(p.steps[p.loop]) && (via.Reverse == nil || *via.Reverse == p.steps[p.loop].Reverse)
}

// distance is the length of the shortest such path, or 0 if there is none.
func (s *schema) distance(from, to string, via Via) int {
	if paths := s.paths(from, to, via); len(paths) > 0 {
		return len(paths[0].steps)
	}
	return 0
}

// span is the length of the shortest path between any two of some types, or 0.
func (s *schema) span(from, to []string, via Via) int {
	shortest := 0
	for _, a := range from {
		for _, b := range to {
			if length := s.distance(a, b, via); length > 0 && (shortest == 0 || length < shortest) {
				shortest = length
			}
		}
	}
	return shortest
}

// farEnd returns the end of a relation that is reached from some types by crossing it, or "".
func (s *schema) farEnd(types []string, relation *ontology.Relation) string {
	via := Via{Relations: []string{relation.Name}}
	from, to := s.span(types, []string{relation.From}, via), s.span(types, []string{relation.To}, via)
	switch {
	case from > 0 && (to == 0 || from < to):
		return relation.From
	case to > 0:
		return relation.To
	}
	return ""
}

// joined reports whether a path crosses a relation such as a join table, and so may lead to many from either end.
func (s *schema) joined(p path) bool {
	return slices.ContainsFunc(p.steps, func(step graphdb.Step) bool { return s.toMany[step.Relation] })
}

// sharedOut reports whether the way from a type to others starts with lines that carry numbers of their own, such as quantities.
func (s *schema) sharedOut(from string, to []string, via Via) bool {
	number := func(a *ontology.Attribute) bool { return a.Kind == ontology.Number }
	return len(to) > 0 && !slices.ContainsFunc(to, func(typ string) bool {
		return !slices.ContainsFunc(s.paths(from, typ, via), func(p path) bool {
			first := p.steps[0]
			return !first.Reverse && s.toMany[first.Relation] && slices.ContainsFunc(s.Relation(first.Relation).Attributes, number)
		})
	})
}

// hasLines reports whether a type holds others in lines that carry numbers of their own.
func (s *schema) hasLines(typ string) bool {
	return slices.ContainsFunc(s.Relations, func(r *ontology.Relation) bool { return s.sharedOut(typ, []string{r.To}, Via{}) })
}

// trades reports whether a type's words make it one side of a trade.
func (s *schema) trades(typ, side string) bool {
	return len(intersect(append(forms(s.Type(typ).Terms), spoken(typ)), cue.Synonyms(side))) > 0
}

// isEvent reports whether a type's entities happen at a time, as people and places do not.
func (s *schema) isEvent(typ string) bool { return s.Type(typ).Time != "" && s.Type(typ).Kind == "" }

// outgoing reports whether a shortest path follows every relation forward, as
// from a thing to what it belongs to.
func (s *schema) outgoing(from, to string) bool {
	return from != to && slices.ContainsFunc(s.paths(from, to, Via{}), func(p path) bool { return p.all(false) })
}

// oneAtMost reports whether each entity of to is reached from at most one of from.
func (s *schema) oneAtMost(from, to string) bool {
	paths := s.paths(from, to, Via{})
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(p path) bool { return !p.all(true) || s.joined(p) })
}

// hasRoles reports whether two entities of a type can stand in different places of one question:
// one above the other, or as where a thing comes from and where it goes.
func (s *schema) hasRoles(typ string) bool {
	return s.distance(typ, typ, Via{}) > 0 || slices.ContainsFunc(s.Types, func(other *ontology.Type) bool {
		return s.distance(other.Name, typ, Via{}) == 1 && len(s.paths(other.Name, typ, Via{})) > 1
	})
}

// evidenceDistance is how far a neighbour lies if it can be evidence: up to
// two outgoing relations or one incoming. Otherwise it is 0.
func (s *schema) evidenceDistance(from, to string) int {
	for _, p := range s.ways[[2]string{from, to}] {
		if len(p.steps) == 1 || len(p.steps) == 2 && p.all(false) && p.loop < 0 {
			return len(p.steps)
		}
	}
	return 0
}

func (p path) all(reverse bool) bool {
	return !slices.ContainsFunc(p.steps, func(step graphdb.Step) bool { return step.Reverse != reverse })
}

// id names a path in a Choice.
func (p path) id() string {
	names := make([]string, len(p.steps))
	for i, step := range p.steps {
		names[i] = step.Relation
		if step.Reverse {
			names[i] = "~" + step.Relation
		}
	}
	return strings.Join(names, "/")
}

// attribute returns what an option refers to. A type's time counts as a date attribute.
func (s *schema) attribute(option Option) *ontology.Attribute {
	var found *ontology.Attribute
	if relation := s.Relation(option.Owner); option.Edge && relation != nil {
		found = relation.Attribute(option.Property)
	} else if typ := s.Type(option.Owner); typ != nil {
		found = typ.Attribute(option.Property)
	}
	if found == nil {
		return &ontology.Attribute{Property: option.Property, Kind: ontology.Date}
	}
	return found
}

// timeOf returns the property that a period filters on a type under some concepts, or "".
func (s *schema) timeOf(typ string, concepts []Concept) string {
	for _, use := range concepts {
		if concept := s.Concept(use.Name); concept != nil && concept.Time != "" && !use.Negated {
			return concept.Time
		}
	}
	if t := s.Type(typ); t != nil {
		return t.Time
	}
	return ""
}

// typesWhere lists the types that pass a test, in the ontology's order.
func (s *schema) typesWhere(wanted func(*ontology.Type) bool) []string {
	var names []string
	for _, typ := range s.Types {
		if wanted(typ) {
			names = append(names, typ.Name)
		}
	}
	return names
}

// numbers lists a type's number attributes.
func (s *schema) numbers(typ string) []Option {
	var options []Option
	if t := s.Type(typ); t != nil {
		for _, attribute := range t.Attributes {
			if attribute.Kind == ontology.Number {
				options = append(options, Option{Owner: typ, Property: attribute.Property})
			}
		}
	}
	return options
}

// measures reports whether an attribute's words or unit put it in a dimension.
func (s *schema) measures(option Option, dimension string) bool {
	attribute := s.attribute(option)
	if dimension == cue.Money && cue.Currency(attribute.Unit) != "" {
		return true
	}
	words := append(forms(attribute.Terms), spoken(attribute.Property), attribute.Unit)
	return cue.Measures(dimension, strings.Fields(strings.ToLower(strings.Join(words, " "))))
}

// threshold returns the threshold of that name, or nil.
func (s *schema) threshold(name string) *ontology.Threshold {
	if at := slices.IndexFunc(s.Thresholds, func(t *ontology.Threshold) bool { return t.Name == name }); at >= 0 {
		return s.Thresholds[at]
	}
	return nil
}
