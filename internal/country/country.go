// Package country knows what else a country is called: its ISO 3166-1 codes,
// and its official, everyday and Korean names.
package country

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"grounder/internal/text"
)

// Form says how an alias must be written to count in a sentence.
type Form uint8

// The forms.
const (
	// Name counts in any case: 미국, United States of America, uk.
	Name Form = iota
	// Capitals is an everyday name that is another word in lower case: US.
	Capitals
	// Code is an ISO code. It counts only in capitals, and even so may stand for something else: IT, ID, TV.
	Code
)

// Alias is another name for a stored value that is a country.
type Alias struct {
	Value, Text string
	Form        Form
}

// Aliases returns the other names of the countries among the distinct values of one field or type,
// whose name and terms are its labels. No alias is spelt as one of the values is.
//
// It returns none unless the values are a list of countries, so that Georgia among states and Jordan
// among people stay what they are. They are if a label says so, or if most are countries' names.
func Aliases(values []string, labels ...string) []Alias {
	if !slices.ContainsFunc(labels, saysCountry) && !mostlyCountries(values) {
		return nil
	}
	stored := map[string]bool{}
	for _, value := range values {
		stored[keyOf(value)] = true
	}
	var aliases []Alias
	for _, value := range values {
		for _, alias := range lookUp(value).aliases {
			if !stored[keyOf(alias.Text)] {
				alias.Value = value
				aliases = append(aliases, alias)
			}
		}
	}
	return aliases
}

var labelWords = []string{"country", "countries", "nationality", "citizenship", "국가", "나라", "국적"}

func saysCountry(label string) bool {
	label = text.Fold(label)
	return label == "nation" || slices.ContainsFunc(labelWords, func(word string) bool { return strings.Contains(label, word) })
}

// mostlyCountries trusts codes only in a long list that holds little else, or in a list of nothing else of
// which one is plainly a country's, since half of the codes of US states, and many of languages, are also a country's.
func mostlyCountries(values []string) bool {
	const fewestNames, fewestPlain, fewestCodes = 2, 3, 12
	names, codes := 0, 0
	for _, value := range values {
		switch found := lookUp(value); {
		case found.aliases == nil:
		case found.byCode:
			codes++
		default:
			names++
		}
	}
	if names+codes == len(values) && len(values) >= fewestPlain && slices.ContainsFunc(values, plainCode) {
		return true
	}
	return names > 0 && names == len(values) || names >= fewestNames && 2*(names+codes) > len(values) ||
		codes >= fewestCodes && 10*codes >= 9*len(values)
}

// plainCode reports whether a country's code is seldom that of a state or a language too.
func plainCode(code string) bool {
	return len(code) == len("KOR") || slices.Contains([]string{"US", "UK", "GB", "KR", "JP", "CN"}, strings.ToUpper(code))
}

// meaning is the country that some text stands for.
type meaning struct {
	aliases []Alias
	byCode  bool
}

func lookUp(value string) meaning {
	found := meanings()[keyOf(value)]
	if found.byCode && value != strings.ToUpper(value) && value != strings.ToLower(value) {
		return meaning{} // Ben and Mar are no codes
	}
	return found
}

func keyOf(name string) string {
	return text.Fold(strings.TrimPrefix(strings.ToLower(name), "the "))
}

//go:embed countries.txt
var table string

// meanings leaves out a name that two countries share, since a value so spelt could be either.
var meanings = sync.OnceValue(func() map[string]meaning {
	all := map[string]meaning{}
	for line := range strings.Lines(table) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		aliases := aliasesOn(strings.TrimSpace(line))
		for _, alias := range aliases {
			key := keyOf(alias.Text)
			if _, shared := all[key]; shared {
				all[key] = meaning{}
			} else {
				all[key] = meaning{aliases, alias.Form == Code}
			}
		}
	}
	return all
})

// aliasesOn reads a line of the table. A code that is also a name, as USA is, counts as the name.
func aliasesOn(line string) []Alias {
	const codes = 2
	fields := strings.Split(line, "|")
	var aliases []Alias
	add := func(written string, form Form) {
		if !slices.ContainsFunc(aliases, func(a Alias) bool { return keyOf(a.Text) == keyOf(written) }) {
			aliases = append(aliases, Alias{Text: written, Form: form})
		}
	}
	for _, name := range fields[codes:] {
		if name == fields[0] {
			add(name, Capitals)
		} else {
			add(name, Name)
		}
	}
	for _, code := range fields[:codes] {
		add(code, Code)
	}
	return aliases
}
