package plan

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
)

// Spellings holds the values that a text field has in more than one spelling.
type Spellings struct {
	// Usual maps each such spelling to the one that stands for its value.
	Usual map[string]string
}

// Of returns the spelling that stands for a text.
func (s *Spellings) Of(stored string) string { return cmp.Or(s.Usual[stored], stored) }

type ownedField struct {
	Owner
	name string
}

// Spelt returns a planner that takes the spellings of a stored value for one: in groups, among distinct values and in concepts.
// It is p itself if nothing changes.
func (p *Planner) Spelt(stored func(owner, property string) []string) *Planner {
	spelt := *p
	spelt.spellings = map[ownedField]*Spellings{}
	learn := func(owner Owner, fields Fields) {
		for _, field := range lists.Keep(fields, func(f Field) bool { return f.Kind == ontology.Text && !f.Naming }) {
			if usual := usualSpellings(stored(cmp.Or(owner.Type, owner.Relation), field.Name)); len(usual) > 0 {
				spelt.spellings[ownedField{owner, field.Name}] = &Spellings{usual}
			}
		}
	}
	for name, set := range p.types {
		learn(Owner{Type: name}, set.Fields)
	}
	for name, fields := range p.edgeFields {
		learn(Owner{Relation: name}, fields)
	}
	if len(p.spellings)+len(spelt.spellings) == 0 {
		return p
	}
	return &spelt
}

// usualSpellings lets the shortest spelling stand for the others, and of those one in mixed case.
func usualSpellings(values []string) map[string]string {
	alike, usual := map[string][]string{}, map[string]string{}
	for _, value := range values {
		key := text.ValueKey(value)
		alike[key] = append(alike[key], value)
	}
	oddness := func(value string) int {
		switch value {
		case strings.ToUpper(value):
			return 2
		case strings.ToLower(value):
			return 1
		}
		return 0
	}
	for _, spellings := range alike {
		if len(spellings) == 1 {
			continue
		}
		best := slices.MinFunc(spellings, func(a, b string) int { return cmp.Or(len(a)-len(b), oddness(a)-oddness(b), strings.Compare(a, b)) })
		for _, spelling := range spellings {
			usual[spelling] = best
		}
	}
	return usual
}

// inUsualSpelling makes a field give each of its values in one spelling, and leaves any other expression as it is.
func (p *Planner) inUsualSpelling(e Expr) Expr {
	if read, ok := e.(Read); ok {
		read.Spellings = p.spellings[ownedField{read.Owner, read.Field.Name}]
		return read
	}
	return e
}

// inEverySpelling returns a concept's "where" with the other stored spellings of its values.
func (p *Planner) inEverySpelling(owner Owner, where ontology.Where) ontology.Where {
	where = slices.Clone(where)
	for i, allowed := range where {
		if spellings := p.spellings[ownedField{owner, allowed.Property}]; spellings != nil {
			keys := lists.Map(allowed.Values, text.ValueKey)
			others := lists.Keep(slices.Sorted(maps.Keys(spellings.Usual)), func(stored string) bool { return slices.Contains(keys, text.ValueKey(stored)) })
			where[i].Values = lists.AppendNew(slices.Clone(allowed.Values), others...)
		}
	}
	return where
}
