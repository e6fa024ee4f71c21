package resolve

import (
	"regexp"
	"slices"
	"strings"

	"grounder/internal/country"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

var plainNumber = regexp.MustCompile(`^[-+]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$`)

// declared lists the values of a field that the ontology names, whether or not any entity has them.
func (r *Resolver) declared(f field) []string {
	values := lists.Map(f.Values, func(v ontology.ValueTerms) string { return v.Value })
	for _, concept := range r.schema.Concepts {
		for _, allowed := range concept.Where {
			if concept.Type == f.owner && allowed.Property == f.Property {
				values = append(values, allowed.Values...)
			}
		}
	}
	return values
}

// spell returns a text as the graph stores it. One that it does not store is a fault, since the answer would be empty for a slip.
func (b *binder) spell(f field, said string, at place) ([]string, bool) {
	stored := b.grounder.Values(f.owner, f.Property)
	known := slices.Concat(stored, b.declared(f))
	if found := spelt(f, known, said); len(found) > 0 {
		return found, true
	}
	if found := b.grounder.Spellings(f.owner, f.Property, said); len(found) > 0 {
		return found, true
	}
	key := sought{f.owner, f.Property, said, f.edge}
	found, asked := b.spellings[key]
	switch {
	case len(found.meant) > 0:
		return found.meant[0].Spellings, true
	case !asked && !b.binding && len(b.unspelt) < mostSought && b.spellings == nil:
		b.unspelt = lists.AppendNew(b.unspelt, key)
		return []string{said}, true
	case !asked && len(stored) == 0:
		return []string{said}, true
	case len(stored) == 0:
		known = found.alike
	}
	advice := ""
	if b.isName(key) {
		advice = "; to find an entity by what somebody called it, use is"
	}
	return nil, b.faultNear(at, said, known, "no %s has %q as its %s%s", f.owner, said, f.Property, advice)
}

// spelt returns the known values that a text is: in any of its spellings, else by another word for it.
func spelt(f field, known []string, said string) []string {
	if said = strings.TrimSpace(said); said == "" {
		return nil
	}
	key := text.ValueKey(said)
	if found := lists.Keep(known, func(value string) bool { return text.ValueKey(value) == key }); len(found) > 0 {
		return lists.AppendNew(nil, found...)
	}
	var found []string
	labels := []string{f.Property}
	for _, words := range f.Terms {
		labels = append(labels, words...)
	}
	for _, alias := range country.Aliases(known, labels...) {
		if strings.EqualFold(alias.Text, said) {
			found = lists.AppendNew(found, alias.Value)
		}
	}
	for _, value := range called(said, f.Values, func(v ontology.ValueTerms) (string, []string, ontology.Terms) { return "", nil, v.Terms }) {
		found = lists.AppendNew(found, value.Value)
	}
	// Signs and points are all that some values differ by ("A+", "1.5"), so only spacing and accents are overlooked.
	loose := func(s string) string { return text.Fold(s) + strings.Map(signsOnly, s) }
	if len(found) == 0 {
		found = lists.AppendNew(nil, lists.Keep(known, func(value string) bool { return loose(value) == loose(said) })...)
	}
	return found
}

func signsOnly(r rune) rune {
	if text.IsWordRune(r) || r == ' ' || r == '_' {
		return -1
	}
	return r
}

// sortsAsNumbers reports whether a text field's values order as a number does, as years do.
func (r *Resolver) sortsAsNumbers(f field, number query.Value) bool {
	if f.Attribute == nil {
		return false
	}
	stored := r.grounder.Values(f.owner, f.Property)
	return len(stored) > 0 && !slices.ContainsFunc(stored, func(value string) bool { return len(value) != len(number.String()) })
}
