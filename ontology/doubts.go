package ontology

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// comparison is a text value that the file compares with a type's property.
type comparison struct {
	typ, property, value string
	line                 int
}

// Doubts lists what loads and yet may make a count too low or a guard idle: values that concepts
// and conditions compare with and no entity has, and values that the data writes in two ways.
// Stored returns the values of a type's text attribute, or none if they are not known.
func (o *Ontology) Doubts(stored func(typ, property string) []string) []Fault {
	var doubts []Fault
	for _, t := range o.Types {
		for _, a := range t.Attributes {
			if first, second, ok := alike(stored(t.Name, a.Property)); ok {
				cause := fmt.Sprintf("%s.%s holds both %q and %q, which are one value in a question, and two in a type's where or an action's conditions", t.Name, a.Property, first, second)
				doubts = append(doubts, Fault{File: FileName, Line: a.Line, Cause: cause})
			}
		}
	}
	for _, c := range o.comparisons() {
		if values := stored(c.typ, c.property); len(values) > 0 && !slices.Contains(values, c.value) {
			cause := fmt.Sprintf("no %s has %s %q%s", c.typ, c.property, c.value, suggest(c.value, values))
			doubts = append(doubts, Fault{File: FileName, Line: c.line, Cause: cause})
		}
	}
	slices.SortStableFunc(doubts, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return doubts
}

// alike returns the first two values that differ only in case, width or a closing full stop.
func alike(values []string) (first, second string, found bool) {
	seen := map[string]string{}
	for _, value := range values {
		key := strings.TrimSuffix(loosely(norm.NFKC.String(value)), ".")
		if earlier, ok := seen[key]; ok {
			return earlier, value, true
		}
		seen[key] = value
	}
	return "", "", false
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
