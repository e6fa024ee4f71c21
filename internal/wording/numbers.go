package wording

import (
	"math"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/query"
)

// Which numbers take a thousands separator: a quantity does, and a year or an identifier does not.

const firstYear, lastYear = 1000, 2999

// stored writes a value of a numeric attribute. Nothing may show that a column holds years
// or codes, so four digits go without a separator unless the column is known for a quantity.
func (s Values) stored(owner string, attribute *ontology.Attribute, n float64) string {
	const fiveDigits = 10000
	switch plain := query.Number(n).String(); {
	case isYear(attribute):
		return pickBy(couldBeYear(n), s.Say(theYear, plain), plain)
	case attribute.Unit != "":
	case s.identifies(owner, attribute), n == math.Trunc(n) && math.Abs(n) < fiveDigits && !isQuantity(attribute):
		return plain
	case couldBeYear(n) && mentions(attribute, func(word string) bool { return slices.Contains(yearWords, word) }):
		return plain
	}
	return s.amount(n, attribute)
}

func couldBeYear(n float64) bool { return n == math.Trunc(n) && n >= firstYear && n <= lastYear }

// namesOfAttribute returns the words of an attribute's property, and those of each of its terms.
func namesOfAttribute(attribute *ontology.Attribute) [][]string {
	names := lists.Map(slices.Concat([]string{attribute.Property}, attribute.Terms[English], attribute.Terms[Korean]), nameParts)
	return lists.Keep(names, func(parts []string) bool { return len(parts) > 0 })
}

func nameParts(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == ' ' || r == '_' })
}

// isQuantity reports whether a word of an attribute shows that it measures something, as "price" and a plural such as "seats" do.
func isQuantity(attribute *ontology.Attribute) bool {
	return mentions(attribute, func(word string) bool { return lang.IsPlural(word) || slices.Contains(quantityWords, word) })
}

func mentions(attribute *ontology.Attribute, wanted func(word string) bool) bool {
	return slices.ContainsFunc(slices.Concat(namesOfAttribute(attribute)...), wanted)
}

// isYear reports whether a number is a year, going by its property or its terms. "Pay per year" is not.
func isYear(attribute *ontology.Attribute) bool {
	if attribute.Kind != ontology.Number || !slices.Contains(yearUnits, attribute.Unit) || isQuantity(attribute) {
		return false
	}
	return slices.ContainsFunc(namesOfAttribute(attribute), func(parts []string) bool {
		return !slices.Contains(parts, "per") && (parts[0] == "year" || slices.ContainsFunc(yearWords, func(word string) bool {
			return parts[len(parts)-1] == word || text.HasHangul(word) && strings.HasSuffix(parts[len(parts)-1], word)
		}))
	})
}

// identifies reports whether a number is a key or a code, of its own type or of another.
func (s Values) identifies(owner string, attribute *ontology.Attribute) bool {
	isKey := func(name string) bool {
		return slices.ContainsFunc(s.ontology.Types, func(t *ontology.Type) bool { return strings.EqualFold(t.Key, name) })
	}
	refers := func(r *ontology.Relation) bool {
		rest, starts := strings.CutPrefix(r.Column, attribute.Property)
		return r.From == owner && starts && (rest == "" || slices.Contains(identifierWords, strings.TrimPrefix(rest, "_")))
	}
	if t := s.ontology.Type(owner); t != nil && slices.Contains(t.Codes, attribute.Property) {
		return true
	}
	return isKey(attribute.Property) || slices.ContainsFunc(s.ontology.Relations, refers) || slices.ContainsFunc(namesOfAttribute(attribute), func(parts []string) bool {
		return slices.Contains(identifierWords, parts[len(parts)-1]) || isKey(parts[len(parts)-1])
	})
}
