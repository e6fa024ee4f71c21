package ontology

import (
	"cmp"
	"fmt"
	"slices"
)

// comparison is a text value that the file compares with a type's property.
type comparison struct {
	typ, property, value string
	line                 int
}

// Doubts lists the values that concepts and conditions compare with and that no
// entity has. Each is a slip, which makes a count zero or a guard idle, or else a value that is yet to come.
// Stored returns the values of a type's text attribute, or none if they are not known.
func (o *Ontology) Doubts(stored func(typ, property string) []string) []Fault {
	var doubts []Fault
	for _, c := range o.comparisons() {
		if values := stored(c.typ, c.property); len(values) > 0 && !slices.Contains(values, c.value) {
			cause := fmt.Sprintf("no %s has %s %q%s", c.typ, c.property, c.value, suggest(c.value, values))
			doubts = append(doubts, Fault{File: FileName, Line: c.line, Cause: cause})
		}
	}
	slices.SortStableFunc(doubts, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return doubts
}

func (o *Ontology) comparisons() (all []comparison) {
	for _, concept := range o.Concepts {
		for _, allowed := range concept.Where {
			for _, value := range allowed.Values {
				all = append(all, comparison{concept.Type, allowed.Property, value, concept.Line})
			}
		}
	}
	for _, action := range o.Actions {
		for _, condition := range []*Condition{action.ApproveWhen, action.DenyWhen} {
			if condition != nil {
				all = append(all, condition.comparisons...)
			}
		}
	}
	return all
}
