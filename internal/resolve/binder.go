package resolve

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"

	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

// The limits of a form.
const (
	// deepest is how far steps, conditions, columns and questions may lie inside one another.
	deepest = 24
	// mostPieces counts the steps, conditions and columns of the whole form, and mostValues those of one comparison.
	mostPieces = 300
	mostValues = 1000
	// mostSteps is the length of a Via as it is written.
	mostSteps = 6
	// mostNearest is how many valid names a fault offers.
	mostNearest = 5
)

// binder walks one question and returns a copy in the ontology's names, less
// whatever is faulty. When it is binding, it also takes paths apart into hops and
// settles choices and vague words. When it only checks, those stay as they were said.
type binder struct {
	*Resolver
	now     time.Time
	binding bool
	agreed  Agreed
	plan    Plan

	pieces int
	// excluding counts the Nots on the way down.
	excluding int
	// lacking says that a fault is about something that the ontology does not have.
	lacking bool
	// unspelt are the texts that are not among the listed values of their fields.
	// Spellings holds what the graph has for each, once it has been asked.
	unspelt   []sought
	spellings map[sought]spelling
}

// place is a JSON pointer, and how deep in the form it lies.
type place struct {
	pointer string
	depth   int
}

var root place

func (p place) key(name string) place { return place{p.pointer + "/" + name, p.depth} }

func (p place) item(name string, index int) place { return p.key(name).key(strconv.Itoa(index)) }

// enter counts one more piece, and reports whether the form is still within its limits.
func (b *binder) enter(at *place) bool {
	b.pieces++
	at.depth++
	switch {
	case b.pieces == mostPieces+1:
		return b.fault(root, "", "the question is over its limit of %d steps, conditions and columns", mostPieces)
	case at.depth > deepest:
		return b.fault(*at, "", "the question is nested past its limit of %d levels", deepest)
	}
	return b.pieces <= mostPieces
}

// fault notes that a word cannot be applied. It returns false, for the piece that is left out.
func (b *binder) fault(at place, word, format string, args ...any) bool {
	return b.faultNear(at, word, nil, format, args...)
}

func (b *binder) faultNear(at place, word string, valid []string, format string, args ...any) bool {
	b.plan.Faults = append(b.plan.Faults, query.Fault{Pointer: at.pointer, Message: fmt.Sprintf(format, args...), Nearest: nearest(word, valid)})
	if word != "" {
		b.plan.Unused = lists.AppendNew(b.plan.Unused, word)
	}
	return false
}

// unknown notes a name that the ontology does not have.
func (b *binder) unknown(at place, what, word string, valid []string) bool {
	b.lacking = true
	return b.faultNear(at, word, valid, "%q is not %s", word, what)
}

// nearest returns the valid names that are most like a word.
func nearest(word string, valid []string) []string {
	const longest = 64 // Runes: the distance is quadratic, and a name is told by its start.
	head := func(s string) string {
		runes := []rune(text.Fold(s))
		return string(runes[:min(len(runes), longest)])
	}
	typed, distances := head(word), map[string]float64{}
	for _, name := range valid {
		folded := head(name[strings.LastIndex(name, ".")+1:])
		distances[name] = float64(levenshtein.ComputeDistance(typed, folded)) / float64(max(len([]rune(typed)), len([]rune(folded)), 1))
		if strings.Contains(folded, typed) || strings.Contains(typed, folded) {
			distances[name]--
		}
	}
	sorted := slices.SortedStableFunc(slices.Values(valid), func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	sorted = slices.Compact(sorted)
	return sorted[:min(len(sorted), mostNearest)]
}

// called returns the things that a word names: by their name as written, else in any spelling, else by a term.
func called[T any](word string, things []T, names func(T) (name string, others []string, terms ontology.Terms)) []T {
	if at := slices.IndexFunc(things, func(thing T) bool { name, _, _ := names(thing); return name == word }); at >= 0 {
		return things[at : at+1]
	}
	folded := text.Fold(word)
	alike := func(other string) bool { return folded != "" && text.Fold(other) == folded }
	if found := lists.Keep(things, func(thing T) bool { name, _, _ := names(thing); return alike(name) }); len(found) > 0 {
		return found
	}
	return lists.Keep(things, func(thing T) bool {
		_, others, terms := names(thing)
		for _, words := range terms {
			others = slices.Concat(others, words)
		}
		return slices.ContainsFunc(others, alike)
	})
}

func typeNames(t *ontology.Type) (string, []string, ontology.Terms) { return t.Name, t.Labels, t.Terms }

func relationNames(r *ontology.Relation) (string, []string, ontology.Terms) {
	return r.Name, []string{r.EdgeType}, r.Terms
}

func conceptNames(c *ontology.Concept) (string, []string, ontology.Terms) {
	return c.Name, nil, c.Terms
}

func measureNames(m *ontology.Measure) (string, []string, ontology.Terms) {
	return m.Name, nil, m.Terms
}

// single returns the one thing that a word names, or notes a fault and returns nil.
func single[T any](b *binder, at place, what, word string, things []*T, names func(*T) (string, []string, ontology.Terms)) *T {
	name := func(thing *T) string { name, _, _ := names(thing); return name }
	switch found := called(word, things, names); len(found) {
	case 1:
		return found[0]
	case 0:
		b.unknown(at, what, word, lists.Map(things, name))
	default:
		b.faultNear(at, word, lists.Map(found, name), "%q has several meanings", word)
	}
	return nil
}
