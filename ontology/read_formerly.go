package ontology

import "slices"

// formerly reads the earlier names of a type or an action. Once all are read, it refuses a name
// that occurs twice among all, present and earlier: what was stored under it would have two meanings.
func (r *reader) formerly(n node, all func() []string) []string {
	names := r.texts(n)
	r.later = append(r.later, func() {
		for _, name := range names {
			if len(slices.DeleteFunc(all(), func(other string) bool { return other != name })) > 1 {
				r.fault(n.line, "%s has %q, which is still in use or is listed twice", n.subject(), name)
			}
		}
	})
	return names
}

func (o *Ontology) typeNamesEver() (names []string) {
	for _, t := range o.Types {
		names = append(append(names, t.Name), t.Formerly...)
	}
	return names
}

func (o *Ontology) actionNamesEver() (names []string) {
	for _, a := range o.Actions {
		names = append(append(names, a.Name), a.Formerly...)
	}
	return names
}
