package wording

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// Values writes numbers, dates, periods and stored texts.
type Values struct{ Speaker }

// Values returns the speaker for that job.
func (s Speaker) Values() Values { return Values{s} }

// exactIntegers is the size from which a float64 would change the digits of a whole number.
const exactIntegers = 1 << 53

var digits = message.NewPrinter(language.English)

// Number writes a number with thousands separators and up to four decimals.
// One too small for that keeps its digits, so that it does not read as zero.
func Number(n float64) string {
	if n != 0 && math.Abs(n) < 0.001 {
		return strconv.FormatFloat(n, 'g', 3, 64)
	}
	return digits.Sprint(number.Decimal(n, number.MaxFractionDigits(4)))
}

func whole(n int) string { return Number(float64(n)) }

func (s Values) ordinal(n int) string {
	return s.Say(ordinals[plural.Ordinal.MatchPlural(language.English, n, 0, 0, 0, 0)], whole(n))
}

// rounded cuts a computed figure to the two decimals that a sentence needs.
func rounded(n float64) float64 {
	if math.Abs(n) < 1 {
		return n
	}
	return math.Round(n*100) / 100
}

func (s Values) amount(n float64, of *ontology.Attribute) string {
	unit := of.Unit
	if local, ok := koreanUnits[strings.TrimSuffix(unit, "s")]; ok && s.korean() {
		isAge := local == koreanUnits["year"] && mentions(of, func(word string) bool { return slices.Contains(lang.AgeWords, word) })
		return Number(n) + pickBy(isAge, yearsOfAge, local)
	}
	written := Number(n)
	if _, cents, _ := strings.Cut(written, "."); len(cents) == 1 && lang.Currency(unit) != "" {
		written += "0"
	}
	return words(written, unit)
}

// counted writes a count of a type: "3건", "3명", or in English just "3".
func (s Values) counted(n float64, typ string) string {
	if !s.korean() {
		return Number(n)
	}
	return Number(n) + s.Counter(typ)
}

// value words a stored value. A term is followed by the value itself, which is
// what the user will see in rows and in their own systems.
func (s Values) value(owner, property, stored string) string {
	attribute := s.Terms().attribute(owner, property)
	switch attribute.Kind {
	case ontology.Number:
		if n, err := strconv.ParseFloat(stored, 64); err == nil && (math.Abs(n) < exactIntegers || attribute.Unit != "") {
			return s.stored(owner, attribute, n)
		}
	case ontology.Date:
		for _, layout := range []string{time.RFC3339, time.DateOnly} {
			if moment, err := time.ParseInLocation(layout, stored, s.ontology.Zone); err == nil {
				return s.day(moment)
			}
		}
	case ontology.Text:
		return s.choice(attribute.Values, stored)
	}
	return stored
}

// term words a value that a set is filtered by, in the user's language if the ontology has a word for it.
func (s Values) term(owner, property, stored string) string {
	if terms := s.termsOf(owner, property, stored); len(terms) > 0 && text.HasHangul(stored) != s.korean() {
		return terms[0]
	}
	return s.value(owner, property, stored)
}

// termsOf returns the words for a value: its own, else those of a concept that is just that value.
func (s Values) termsOf(owner, property, stored string) []string {
	for _, declared := range s.Terms().attribute(owner, property).Values {
		if declared.Value == stored && len(declared.Terms[s.language]) > 0 {
			return declared.Terms[s.language]
		}
	}
	for _, concept := range s.ontology.Concepts {
		if where := concept.Where; concept.Type == owner && len(where) == 1 && where[0].Property == property && slices.Equal(where[0].Values, []string{stored}) {
			return concept.Terms[s.language]
		}
	}
	return nil
}

func (s Values) choice(choices []ontology.ValueTerms, stored string) string {
	at := slices.IndexFunc(choices, func(c ontology.ValueTerms) bool { return c.Value == stored })
	if at < 0 || len(choices[at].Terms[s.language]) == 0 {
		return stored
	}
	if term := choices[at].Terms[s.language][0]; !strings.EqualFold(term, stored) {
		return s.Say(aside, term, stored)
	}
	return stored
}

func (s Values) things(n int) string {
	if s.korean() {
		return whole(n) + koreanCounters[""]
	}
	return whole(n)
}
