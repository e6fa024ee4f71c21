package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lists"
	"grounder/ontology"
	"grounder/query"
)

// sharing reads "cities that have a festival" as the values that a set has in a field of the same words.
// Two types that each keep a city are not tied by a relation, but by the city.
func (fs filters) sharing(host, object *Ask, link Link) []Priced[*Ask] {
	own := fs.fieldAt(host.Of.Type, firstOf(host.Show))
	if !host.implied || len(host.Show) != 1 || host.hasFigure() || len(host.Show[0].Via) > 0 || own == nil || object.Of.Type == host.Of.Type ||
		link.senses != nil || object.role != nil || isNamed(object.Of) || object.Of.Rank != nil {
		return nil
	}
	theirs := fs.fieldsWhere(object.Of.Type, func(f *field) bool { return fs.holdAlike(own, f) })
	if len(theirs) != 1 {
		return nil
	}
	values := &query.Question{Of: object.Of, Show: []query.Column{{Field: theirs[0].Property}}}
	return bind(fs.test(host, link, measured{column: host.Show[0]}, query.Compare{Op: query.In, To: values}), func(made *Ask) []Priced[*Ask] {
		made.Distinct = true
		return at(made, strain(guess.Distant))
	})
}

// holdAlike reports whether two fields of different types hold the same sort of text, by their words besides those of their types.
func (d *Domain) holdAlike(a, b *field) bool {
	telling := func(f *field) string {
		words := newField(&ontology.Attribute{Property: f.Property}, nil).words
		if len(f.Terms["en"]) > 0 {
			words = strings.Fields(strings.ToLower(f.Terms["en"][0]))
		}
		return strings.Join(lists.Keep(words, func(word string) bool { return !slices.Contains(d.wordsOf(f.typ), word) }), " ")
	}
	shareable := func(f *field) bool {
		return f.typ != "" && f.isText() && f.twin == nil && !f.describes && f.Property != d.Type(f.typ).Key
	}
	return shareable(a) && shareable(b) && telling(a) == telling(b) && !slices.Contains([]string{"", "name", "details", "type", "status"}, telling(a))
}
