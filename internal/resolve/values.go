package resolve

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/country"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

var plainNumber = regexp.MustCompile(`^[-+]?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$`)

// mostSought is how many texts of one form are looked for in the graph. Any more are taken as they are written.
const mostSought = 20

// sought is a text that is compared with a field whose values are too many to list.
type sought struct{ typ, field, text string }

// spelling is how the graph has a text or, if it does not, the values that are like it.
type spelling struct{ stored, alike []string }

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
	if len(stored) == 0 {
		key := sought{f.owner, f.Property, said}
		found, asked := b.spellings[key]
		if !asked {
			if !f.edge && len(b.unlisted) < mostSought {
				b.unlisted = lists.AppendNew(b.unlisted, key)
			}
			return []string{said}, true
		}
		if len(found.stored) > 0 {
			return found.stored, true
		}
		known = found.alike
	}
	advice := ""
	if typ := b.schema.Type(f.owner); !f.edge && (f.Property == query.NameField || slices.Contains(typ.NameParts, f.Property)) {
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

// checkUnlisted looks up the texts that no list of values could vouch for, and checks the question again.
func (r *Resolver) checkUnlisted(ctx context.Context, q query.Question, now time.Time, unlisted []sought) (query.Question, error) {
	b := &binder{Resolver: r, now: now, spellings: map[sought]spelling{}}
	graph, tabulates := r.grounder.Graph().(graphdb.Tabulator)
	for _, key := range lists.Keep(unlisted, func(sought) bool { return tabulates }) {
		var err error
		if b.spellings[key], err = r.lookUp(ctx, graph, key); err != nil {
			return query.Question{}, err
		}
	}
	if q = b.question(q, root); len(b.plan.Faults) > 0 {
		return query.Question{}, b.plan.Faults
	}
	return q, nil
}

// lookUp tries a text as it is written, which an index can answer, then in any case, and then by its start.
func (r *Resolver) lookUp(ctx context.Context, graph graphdb.Tabulator, key sought) (spelling, error) {
	const mostAlike, start = 200, 3
	column, runes := query.Column{Field: key.field}, []rune(key.text)
	var found spelling
	for _, test := range []query.Compare{
		{Column: column, Op: query.Equal, Value: query.Text(key.text)},
		{Column: column, Op: query.StartsWith, Value: query.Text(strings.TrimSpace(key.text))},
		{Column: column, Op: query.Contains, Value: query.Text(string(runes[:min(len(runes), start)]))},
	} {
		q := query.Question{
			Of: query.Set{Type: key.typ, Where: []query.Cond{{Compare: &test}}}, Show: []query.Column{column}, Distinct: true,
			Ranking: query.Ranking{Order: []query.Sort{{Column: column}}},
		}
		if typ := r.schema.Type(key.typ); typ.SnapshotOf != "" {
			// In any other order, only the latest would be searched.
			q.Order = []query.Sort{{Column: query.Column{Field: typ.Time}}}
		}
		table, err := graph.Tabulate(ctx, q, graphdb.Page{Limit: mostAlike})
		if err != nil {
			return found, err
		}
		found.alike = lists.AppendNew(found.alike, lists.Map(table.Rows, func(row []graphdb.Cell) string { return row[0].Value.String() })...)
		if found.stored = spelt(field{Attribute: &ontology.Attribute{}}, found.alike, key.text); len(found.stored) > 0 {
			break
		}
	}
	return found, nil
}
