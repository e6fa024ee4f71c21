package parse

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang"
	"grounder/internal/lang/cue"
	"grounder/internal/text"
	"grounder/ontology"
)

// sense is one thing of the ontology that a form may mean.
type sense struct {
	kind tokenKind
	// name is that of the type, concept, measure, threshold, relation or intent.
	name string
	// option is set for an attribute, a date verb or a value.
	option Option
	mark   cue.Mark
	// derived forms were not declared, and so give way to cues.
	derived bool
	// needsValue marks a verb for an attribute that stands only beside one of its values: "shipped to Spain".
	needsValue bool
	// generic marks such a verb that is not made from the attribute's own word.
	generic bool
	// needsPeer marks a verb and preposition that name a hierarchy only before one of its members: "works for X".
	needsPeer bool
	// flag marks a yes-or-no attribute, or one of its values. See isFlag.
	flag bool
	// role marks a noun for one end of a relation.
	role bool
	// atTo says that a relation's grammatical subject, or its role, is the entity that it points to.
	atTo bool
}

func (s sense) same(other sense) bool {
	return s.kind == other.kind && s.name == other.name && s.option.is(other.option) &&
		slices.Equal(s.option.Values, other.option.Values)
}

// is reports whether two options are the same attribute.
func (o Option) is(other Option) bool {
	return o.Owner == other.Owner && o.Edge == other.Edge && o.Property == other.Property
}

// vocabulary fills a lexicon from a domain.
type vocabulary struct {
	*lexicon
	schema *schema
	values func(owner, property string) []string
}

func buildLexicon(s *schema, values func(owner, property string) []string) *lexicon {
	v := vocabulary{newLexicon(), s, values}
	for _, typ := range s.Types {
		v.addType(typ)
		v.addAttributes(Option{Owner: typ.Name}, typ.Attributes, slices.Concat(typ.NameParts, typ.Aliases, typ.Codes))
	}
	for _, relation := range s.Relations {
		v.addRelation(relation)
		v.addAttributes(Option{Owner: relation.Name, Edge: true}, relation.Attributes, nil)
	}
	v.addBusinessWords()
	v.addCues()
	return v.lexicon
}

// forms lists the terms of every language, in a fixed order.
func forms(terms ontology.Terms) []string {
	var all []string
	for _, language := range slices.Sorted(maps.Keys(terms)) {
		all = append(all, terms[language]...)
	}
	return all
}

// spoken turns a name such as unitPrice or unit_price into words.
func spoken(name string) string {
	var words strings.Builder
	var previous rune
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(previous) {
			words.WriteByte(' ')
		}
		words.WriteRune(r)
		previous = r
	}
	return keyOf(words.String())
}

// addNoun adds a term with its English plural, or without its Korean verb ending.
func (v vocabulary) addNoun(form string, s sense) {
	v.addSense(form, s)
	if text.HasHangul(form) {
		v.addSense(cue.VerbalNoun(form), s)
		return
	}
	form = keyOf(form)
	if singular := cue.Singular(form); singular != form && s.kind != valueWord {
		v.addSense(singular, s)
	}
	s.mark = cue.Plural
	v.addSense(lang.Plural(form), s)
}

// addTerms adds declared terms, and the thing's own name as a further one.
func (v vocabulary) addTerms(terms ontology.Terms, name string, s sense) {
	for _, form := range forms(terms) {
		v.addNoun(form, s)
	}
	s.derived = len(terms["en"]) > 0 || s.kind != typeWord
	v.addNoun(spoken(name), s)
}

func (v vocabulary) addType(typ *ontology.Type) {
	v.addTerms(typ.Terms, typ.Name, sense{kind: typeWord, name: typ.Name})
	if typ.Time == "" {
		return
	}
	// A type with a time is an event, and its word may be used as a verb.
	for _, form := range append(slices.Clone(typ.Terms["en"]), spoken(typ.Name)) {
		v.addPast(keyOf(form), sense{kind: typeWord, name: typ.Name, mark: cue.Verbal, derived: true})
	}
	if typ.Attribute(typ.Time) == nil {
		v.addAttribute(Option{Owner: typ.Name}, &ontology.Attribute{Property: typ.Time, Kind: ontology.Date})
	}
}

func (v vocabulary) addPast(verb string, s sense) {
	for _, form := range cue.Conjugate(verb).Past {
		v.addSense(form, s)
	}
}

func (v vocabulary) addBusinessWords() {
	o := v.schema
	for _, concept := range o.Concepts {
		v.addTerms(concept.Terms, concept.Name, sense{kind: conceptWord, name: concept.Name})
		for _, term := range concept.Terms["ko"] {
			for _, form := range cue.Undone(term) {
				v.addSense(form, sense{kind: conceptWord, name: concept.Name, derived: true})
			}
		}
	}
	for _, measure := range o.Measures {
		v.addTerms(measure.Terms, measure.Name, sense{kind: measureWord, name: measure.Name})
		for _, form := range measure.Terms["ko"] {
			v.addSense(form+cue.AmountSuffix, sense{kind: measureWord, name: measure.Name, derived: true})
		}
	}
	for _, threshold := range o.Thresholds {
		for _, form := range forms(threshold.Terms) {
			v.addNoun(form, sense{kind: thresholdWord, name: threshold.Name})
		}
	}
	var requests []string
	for _, intent := range o.Intents {
		requests = append(requests, forms(intent.Terms)...)
	}
	for _, action := range o.Actions {
		requests = append(requests, forms(action.Terms)...)
	}
	for _, form := range requests {
		v.addNoun(form, sense{kind: intentWord})
	}
	v.addMoneyWords()
}

// addMoneyWords gives everyday words for money their plain meaning: what a thing
// "costs" is its money attribute, and "spent" and "bought" are the one event that has a sum of money.
func (v vocabulary) addMoneyWords() {
	var payments []Option
	for _, typ := range v.schema.Types {
		for _, option := range keep(v.schema.numbers(typ.Name), func(o Option) bool { return v.schema.measures(o, cue.Money) }) {
			for _, form := range cue.Costing {
				v.addSense(form, sense{kind: attributeWord, option: option, derived: true})
			}
			if typ.Time != "" && v.schema.measures(option, cue.Additive) {
				payments = append(payments, option)
			}
		}
	}
	if len(payments) == 0 || slices.ContainsFunc(payments, func(o Option) bool { return o.Owner != payments[0].Owner }) {
		return
	}
	for _, form := range cue.Buying {
		v.addSense(form, sense{kind: typeWord, name: payments[0].Owner, mark: cue.Verbal, derived: true})
	}
	// A charge beside the price, such as a fee, is not what was spent.
	if payments = keep(payments, func(o Option) bool { return v.schema.measures(o, cue.Payment) }); len(payments) == 1 {
		for _, form := range cue.Spending {
			v.addSense(form, sense{kind: attributeWord, option: payments[0], mark: cue.Verbal, derived: true})
		}
	}
}

// addCues adds the languages' own words, bar phrases that would swallow one of the domain's.
func (v vocabulary) addCues() {
	declared := func(word string) bool {
		return slices.ContainsFunc(v.lookup(word).senses, func(s sense) bool {
			return !s.derived && (s.kind == typeWord || s.kind == attributeWord)
		})
	}
	for _, c := range cue.Entries() {
		words := strings.Fields(c.Form)
		if noun := cue.VerbalNoun(c.Form); c.Kind == cue.Have && noun != c.Form && v.namesRelation(noun) {
			continue
		}
		if len(words) == 1 || c.Kind == cue.Sort || c.Kind == cue.Count || !slices.ContainsFunc(words, declared) {
			v.addCue(c)
		}
	}
}

func (v vocabulary) namesRelation(word string) bool {
	return slices.ContainsFunc(v.lookup(word).senses, func(s sense) bool { return s.kind == relationWord && !s.derived })
}
