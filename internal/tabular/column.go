package tabular

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// convention is a choice that a cell cannot always make alone, such as whether
// 01/02 is in January, and so is settled for a whole column.
type convention[T any] struct {
	// noun is what a cell holds, and key the ontology's key that states the choice.
	noun, key string
	choices   []string
	read      func(cell, choice string) (T, bool)
	same      func(a, b T) bool
}

// settle reads the cells by the stated choice, or else by the only one that
// fits them all. Several may fit if they agree on every value.
func (c convention[T]) settle(cells []string, stated string) ([]T, error) {
	choices := c.choices
	if stated != "" {
		choices = []string{stated}
	}
	var settled []T
	furthest := 0
	for _, choice := range choices {
		values := c.readAll(cells, choice)
		switch {
		case len(values) < len(cells):
			furthest = max(furthest, len(values))
		case settled == nil:
			settled = values
		default:
			for i := range values {
				if !c.same(settled[i], values[i]) {
					return nil, &CellError{i, fmt.Sprintf("%s can be read in more than one way, and its column does not show which; %s",
						quote(cells[i]), c.advice(cells))}
				}
			}
		}
	}
	if settled == nil {
		return nil, &CellError{furthest, c.complaint(cells[furthest], stated)}
	}
	return settled, nil
}

// readAll returns the values up to the first cell that does not fit.
func (c convention[T]) readAll(cells []string, choice string) []T {
	values := make([]T, 0, len(cells))
	for _, cell := range cells {
		value, ok := c.read(cell, choice)
		if !ok {
			break
		}
		values = append(values, value)
	}
	return values
}

func (c convention[T]) advice(cells []string) string {
	var settings []string
	for _, choice := range c.choices {
		if len(c.readAll(cells, choice)) == len(cells) {
			settings = append(settings, fmt.Sprintf("`%s: %s`", c.key, choice))
		}
	}
	return "state " + strings.Join(settings, " or ") + " in the ontology"
}

func (c convention[T]) complaint(cell, stated string) string {
	for _, choice := range c.choices {
		if _, ok := c.read(cell, choice); !ok {
			continue
		}
		if stated != "" {
			return fmt.Sprintf("%s does not fit `%s: %s`", quote(cell), c.key, stated)
		}
		return fmt.Sprintf("%s needs `%s: %s`, which the cells above it do not fit; write the column one way", quote(cell), c.key, choice)
	}
	return fmt.Sprintf("%s is not %s", quote(cell), c.noun)
}

// plain folds full-width digits and odd spaces to ASCII, and trims.
func plain(cell string) string { return strings.TrimSpace(norm.NFKC.String(cell)) }

func absent(cell string) bool { return absentWords[strings.ToLower(strings.TrimSpace(cell))] }
