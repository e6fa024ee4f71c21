package parse

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang/cue"
	"grounder/internal/text"
	"grounder/ontology"
)

// addAttributes adds attributes and their values, bar those of the naming properties, which are names.
func (v vocabulary) addAttributes(owner Option, attributes []*ontology.Attribute, naming []string) {
	for _, attribute := range attributes {
		v.addAttribute(owner, attribute)
		if attribute.Kind == ontology.Number || attribute.Kind == ontology.Date || slices.Contains(naming, attribute.Property) {
			continue
		}
		owner.Property = attribute.Property
		for _, declared := range attribute.Values {
			v.addValue(owner, declared.Value, append(forms(declared.Terms), declared.Value)...)
		}
		for _, value := range v.values(owner.Owner, attribute.Property) {
			v.addValue(owner, value, append(v.borrowedTerms(owner, value), value, spoken(value))...)
		}
	}
}

// borrowedTerms returns what a place is called in any attribute that declares it, so that one list of countries serves all.
func (v vocabulary) borrowedTerms(option Option, value string) []string {
	var terms []string
	for _, typ := range v.schema.Types {
		for _, attribute := range typ.Attributes {
			for _, declared := range attribute.Values {
				if declared.Value == value && v.schema.measures(option, cue.Location) &&
					v.schema.measures(Option{Owner: typ.Name, Property: attribute.Property}, cue.Location) {
					terms = append(terms, forms(declared.Terms)...)
				}
			}
		}
	}
	return terms
}

func (v vocabulary) addValue(option Option, value string, words ...string) {
	option.Values = []string{value}
	flag := v.schema.isFlag(option)
	for _, word := range words {
		v.addNoun(word, sense{kind: valueWord, option: option, flag: flag})
		if text.HasHangul(word) && v.schema.measures(option, cue.Trade) {
			v.addSense(word+cue.TradeSuffix, sense{kind: valueWord, option: option})
		}
	}
	for _, word := range words {
		for _, form := range slices.Concat(stateWords(word), cue.Undone(word)) {
			v.addSense(form, sense{kind: valueWord, option: option, flag: flag, derived: true})
		}
	}
}

func (v vocabulary) addAttribute(option Option, attribute *ontology.Attribute) {
	option.Property = attribute.Property
	v.addTerms(attribute.Terms, attribute.Property, sense{kind: attributeWord, option: option, flag: v.schema.isFlag(option)})
	if attribute.Unit != "" && cue.Currency(attribute.Unit) == "" {
		v.addNoun(attribute.Unit, sense{kind: unitWord, option: option, derived: true})
	}
	v.addEverydayWords(option, attribute)
	for _, form := range append(forms(attribute.Terms), spoken(attribute.Property)) {
		form = keyOf(form)
		if attribute.Kind == ontology.Date {
			event := sense{kind: dateWord, option: option, derived: true}
			verb := cue.WithoutDateWord(form)
			v.addSense(verb, event)
			v.addPast(verb, event)
			for _, present := range cue.Conjugate(verb).Present {
				v.addSense(present, event)
			}
			continue
		}
		if event := cue.WithoutYearWord(form); event != "" && attribute.Kind == ontology.Number {
			v.addSense(event, sense{kind: dateWord, option: option, derived: true})
			v.addPast(event, sense{kind: dateWord, option: option, derived: true})
		}
		// "unit price" is also "price", and a price is what things are "priced" at.
		derived := sense{kind: attributeWord, option: option, derived: true}
		head := form[strings.LastIndexByte(form, ' ')+1:]
		if head != form && utf8.RuneCountInString(head) > 1 && (!strings.Contains(form, " in ") || cue.Measures(cue.Holding, []string{head})) {
			v.addNoun(head, derived)
		}
		if attribute.Kind == ontology.Number && !text.HasHangul(head) {
			v.addPast(head, derived)
		}
		if verb, _, compound := strings.Cut(form, " "); compound && v.schema.measures(option, cue.Location) {
			derived.needsValue = true
			v.addPast(verb, derived)
			v.addSense(verb, derived)
		}
	}
	if attribute.Kind != ontology.Date && attribute.Kind != ontology.Number &&
		v.schema.measures(option, cue.Destination) && v.schema.measures(option, cue.Location) {
		for _, verb := range cue.Sending {
			v.addSense(verb, sense{kind: attributeWord, option: option, derived: true, needsValue: true, generic: true})
		}
	}
}

// addEverydayWords adds what people say of some numbers without naming them: "40 units", "earns".
func (v vocabulary) addEverydayWords(option Option, attribute *ontology.Attribute) {
	for _, row := range []struct {
		dimension string
		kind      tokenKind
		forms     []string
	}{{cue.Pieces, unitWord, cue.Units}, {cue.Wage, attributeWord, cue.Earning}, {cue.Age, attributeWord, cue.Aged}} {
		if attribute.Kind != ontology.Number || !v.schema.measures(option, row.dimension) {
			continue
		}
		for _, form := range row.forms {
			v.addSense(form, sense{kind: row.kind, option: option, derived: true})
		}
	}
}

// stateWords returns the other words for a value. Those of the sides of a trade are left to the types.
func stateWords(value string) []string {
	words := cue.Synonyms(spoken(value))
	if slices.Contains(words, cue.Buyer) || slices.Contains(words, cue.Seller) {
		return nil
	}
	return words
}
