package profile

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"unicode"

	"golang.org/x/sync/errgroup"

	"grounder/graphdb"
	"grounder/internal/lang"
	"grounder/ontology"
	"grounder/policy"
)

// Choice is a facet as something to ask about.
type Choice struct {
	Facet    *Facet
	Question policy.Question
	// shownOnly marks what may label a contender, but is never asked for.
	shownOnly bool
}

// Menu holds what could be asked of a table's contenders, easiest first.
type Menu []Choice

// Menu returns what could be asked. Ids and the details of what points at
// a contender are not in it, and codes are there only to be shown.
func (t *Table) Menu(ctx context.Context) (Menu, error) {
	var menu Menu
	for _, facet := range t.Facets {
		if !facet.askable() && !facet.lastLabel() {
			continue
		}
		choice := Choice{Facet: facet, Question: policy.Question{Answers: facet.answers()}}
		choice.shownOnly = !facet.askable() || facet.figure() && facet.Type.Named() && !facet.repeats()
		if facet.Incoming() || facet.Flag() && len(facet.Attribute.Values) == 0 || choice.shownOnly || facet.IsName() && facet.Own() && facet.repeats() {
			choice.Question.Familiarity = policy.Remote
		}
		if choice.Question.Tells() {
			menu = append(menu, choice)
		}
	}
	sizes, err := t.placeCounts(ctx, menu)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(menu, func(a, b Choice) int {
		return cmp.Or(a.Facet.ease()-b.Facet.ease(), sizes[a.Facet]-sizes[b.Facet], a.Facet.Distance()-b.Facet.Distance())
	})
	for at := range menu {
		menu[at].Question.Effort = at
	}
	return menu, nil
}

func (f *Facet) askable() bool {
	switch {
	case f.Type == nil:
		return true
	case f.Cut:
		return false
	case f.IsName():
		return f.Type.Named()
	case f.Incoming(), !f.Own() && f.figure(), f.Property() == f.Type.Key, slices.Contains(f.Type.Codes, f.Property()):
		return false
	}
	return f.figure() || !f.coded()
}

// lastLabel reports whether a facet that is never asked for may still keep namesakes
// apart: a declared code, which people use, or a serial number that only some of them have.
func (f *Facet) lastLabel() bool {
	return f.Attribute != nil && f.Own() && f.Type.Named() && f.Property() != f.Type.Key && (slices.Contains(f.Type.Codes, f.Property()) || f.Sparse())
}

// Sparse reports whether some contender has no value.
func (f *Facet) Sparse() bool {
	return slices.ContainsFunc(f.Values, func(values []Value) bool { return len(values) == 0 })
}

// Flag reports whether the facet is an attribute that holds only a yes or a no.
func (f *Facet) Flag() bool {
	return f.Attribute != nil && !slices.ContainsFunc(slices.Concat(f.Values...), func(v Value) bool {
		_, isFlag := lang.Flag(v.Text)
		return !isFlag
	})
}

func (f *Facet) figure() bool {
	return f.Attribute != nil && (f.Attribute.Kind == ontology.Number || f.Attribute.Kind == ontology.Date)
}

// coded reports whether all of a text attribute's values look like serial numbers.
func (f *Facet) coded() bool {
	const fewestDigits = 5
	return !slices.ContainsFunc(slices.Concat(f.Values...), func(v Value) bool {
		digits := len(slices.DeleteFunc([]rune(v.Key), func(r rune) bool { return !unicode.IsDigit(r) }))
		return digits < fewestDigits || digits*3 < len([]rune(v.Key))
	})
}

// repeats reports whether the facet's values are far from unique: a name is if
// two contenders share it, a figure if there are at most half as many as contenders that have one.
func (f *Facet) repeats() bool {
	distinct := len(policy.Question{Answers: f.answers()}.Likeliest())
	held := len(slices.Concat(f.Values...))
	if f.figure() {
		return distinct*2 <= held
	}
	return distinct < held
}

// answers returns each contender's values as a person would give them: two
// neighbours of one name are one answer.
func (f *Facet) answers() [][]string {
	answers := make([][]string, len(f.Values))
	for at, values := range f.Values {
		for _, value := range values {
			answers[at] = append(answers[at], f.answer(value))
		}
	}
	return answers
}

func (f *Facet) answer(value Value) string {
	if f.IsName() {
		return cmp.Or(ValueKey(value.Text), value.Text)
	}
	return cmp.Or(value.Key, value.Text)
}

// The kinds of thing to ask about, easiest first.
const (
	easeType = iota
	// easeAddress is an attribute that says where the contender itself is.
	easeAddress
	easePerson
	easePlace
	easeNeighbour
	easeAttribute
	easeNeighbourAttribute
	easeFigure
	easeOwnName
)

func (f *Facet) ease() int {
	switch {
	case f.Type == nil:
		return easeType
	case f.figure(), !f.askable():
		return easeFigure
	case f.Attribute != nil && f.Own() && f.locates():
		return easeAddress
	case f.Attribute != nil && f.Own():
		return easeAttribute
	case f.Attribute != nil:
		return easeNeighbourAttribute
	case f.Own():
		return easeOwnName
	case f.Type.Kind == ontology.Person && f.Distance() == 1:
		return easePerson
	case f.Type.Kind == ontology.Place:
		return easePlace
	}
	return easeNeighbour
}

// locates reports whether an attribute is a place that a person would know, such as a city, and no street address.
func (f *Facet) locates() bool {
	return slices.ContainsFunc(append(Words(f.Attribute.Terms), f.Property()), lang.NamesPlace)
}

// placeCounts counts the entities of each kind of place on a menu that has
// several. The fewer there are, the coarser and better known the place.
func (t *Table) placeCounts(ctx context.Context, menu Menu) (map[*Facet]int, error) {
	places := menu.where(func(c Choice) bool { return c.Facet.ease() == easePlace })
	if len(places) < 2 {
		return nil, nil
	}
	results := make([]graphdb.Result, len(places))
	group, ctx := errgroup.WithContext(ctx)
	for at, place := range places {
		group.Go(func() (err error) {
			results[at], err = t.graph.Run(ctx, graphdb.Query{Set: graphdb.Set{Type: place.Facet.Type.Name}})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, fmt.Errorf("counting places: %w", err)
	}
	sizes := map[*Facet]int{}
	for at, place := range places {
		sizes[place.Facet] = results[at].Count
	}
	return sizes, nil
}

func (m Menu) where(keep func(Choice) bool) Menu {
	return slices.DeleteFunc(slices.Clone(m), func(c Choice) bool { return !keep(c) })
}

func (m Menu) questions() []policy.Question {
	questions := make([]policy.Question, len(m))
	for at, choice := range m {
		questions[at] = choice.Question
	}
	return questions
}

// Without returns the menu less the choices that are about any of abouts.
func (m Menu) Without(abouts []string) Menu {
	return m.where(func(c Choice) bool { return !slices.Contains(abouts, c.Facet.About()) })
}

// Best returns what to ask. Few contenders are listed by name anyway, so for
// them it is something besides the name, if there is anything.
func (m Menu) Best() (Choice, bool) {
	asked := m.where(func(c Choice) bool {
		return !c.shownOnly && (c.Facet.ease() != easeOwnName || len(c.Question.Answers) > policy.MostOptions)
	})
	at, found := policy.ChooseQuestion(asked.questions())
	if !found {
		return Choice{}, false
	}
	return asked[at], true
}

// Value returns the value by which a contender gives an answer.
func (c Choice) Value(contender int, answer string) Value {
	values := c.Facet.Values[contender]
	return values[slices.IndexFunc(values, func(v Value) bool { return c.Facet.answer(v) == answer })]
}
