package reading

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/graphdb"
	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/internal/text"
	"grounder/ontology"
)

// grade is how fully some words spell a value.
type grade int

const (
	misspelt grade = iota
	// partial is some words of a value, or the head or tail of a Korean word.
	partial
	// customary is a short form that people use: a given name, a place without its "County".
	customary
	// aliased is the whole of another name, or of a term for a value.
	aliased
	whole
)

// sense is one thing that some words may mean: a value of a facet, which no contender need have.
type sense struct {
	facet *profile.Facet
	value profile.Value
	grade grade
}

func (s sense) ownName() bool { return s.facet.Own() && s.facet.IsName() }

// hint is what a word of the ontology points at: a type, an attribute or a relation.
type hint struct {
	typ, property, relation string
}

// spelling is one way to write a value in full.
type spelling struct {
	text   string
	senses []sense
}

// vocabulary holds, by folded text, what can be said of a table's contenders.
// It is made for one text, and leaves out what that has not the letters to spell.
type vocabulary struct {
	said      string
	senses    map[string][]sense
	hints     map[string][]hint
	spellings []spelling
}

// longestPart is the most words that a part of a name may have.
const longestPart = 6

func (r Reader) vocabulary(said string) *vocabulary {
	v := &vocabulary{said: text.Fold(said), senses: map[string][]sense{}, hints: map[string][]hint{}}
	for _, facet := range r.Table.Facets {
		if facet.Type == nil {
			continue
		}
		v.addHeld(facet, r.Table.Facets)
		if facet.Attribute == nil {
			v.addHints(facet.Type.Terms, facet.Type.Name, hint{typ: facet.Type.Name})
			continue
		}
		v.addHints(facet.Attribute.Terms, facet.Property(), hint{typ: facet.Type.Name, property: facet.Property()})
		if facet.Own() && facet.Attribute.Kind == ontology.Date {
			v.addEventHints(facet)
		}
		v.addPossible(facet, r.Values(facet.Type.Name, facet.Property()), r.Ontology.Concepts)
	}
	for _, relation := range r.Ontology.Relations {
		if slices.ContainsFunc(r.Table.Facets, func(f *profile.Facet) bool { return f.Through(relation.Name) }) {
			v.addRelationHints(relation)
		}
	}
	return v
}

// mayHold reports whether a key may be looked up. A word's stems begin as it does.
func (v *vocabulary) mayHold(key string) bool {
	_, size := utf8.DecodeRuneInString(key)
	return strings.Contains(v.said, key[:size])
}

// mayHoldPart is mayHold for any part of something written.
func (v *vocabulary) mayHoldPart(written string) bool {
	return strings.ContainsAny(text.Fold(written), v.said)
}

// wordy reports whether a facet's values are words, not numbers or dates.
func wordy(facet *profile.Facet) bool {
	return facet.Attribute == nil || facet.Attribute.Kind != ontology.Number && facet.Attribute.Kind != ontology.Date
}

// addHeld adds the values that contenders have, in whole and in part, as senses
// of every facet that could hold them. A cut facet shows too little to tell
// what a part means, so only its whole values count.
func (v *vocabulary) addHeld(facet *profile.Facet, facets []*profile.Facet) {
	if !wordy(facet) {
		return
	}
	seen, alike := map[string]bool{}, lists.Keep(facets, func(other *profile.Facet) bool { return other.Alike(facet) })
	for _, value := range slices.Concat(facet.Values...) {
		if seen[value.Key] {
			continue
		}
		seen[value.Key] = true
		senses := lists.Map(alike, func(other *profile.Facet) sense { return sense{facet: other, value: value} })
		v.add(value.Text, whole, senses)
		for _, alias := range value.Aliases {
			v.add(alias, aliased, senses)
		}
		if !facet.Cut {
			v.addInexact(value, senses)
		}
	}
}

func (v *vocabulary) addInexact(value profile.Value, senses []sense) {
	for _, written := range append([]string{value.Text}, value.Aliases...) {
		v.spellings = append(v.spellings, spelling{written, senses})
		if !v.mayHoldPart(written) {
			continue
		}
		v.add(bare(written), customary, senses)
		for _, part := range partsOf(written) {
			v.add(part, partial, senses)
		}
	}
}

// addPossible adds the values that an attribute may have, with their terms. A
// concept counts only for the contenders' own attributes: said of their
// neighbours, it is what is being asked rather than evidence.
func (v *vocabulary) addPossible(facet *profile.Facet, stored []string, concepts []*ontology.Concept) {
	senseOf := func(value string) []sense {
		return []sense{{facet: facet, value: profile.Value{Key: profile.ValueKey(value), Text: value, Stored: graphdb.TextValue(value)}}}
	}
	for _, value := range stored {
		if v.mayHoldPart(value) {
			v.add(value, whole, senseOf(value))
		}
	}
	for _, declared := range facet.Attribute.Values {
		senses := senseOf(declared.Value)
		v.add(declared.Value, whole, senses)
		for _, word := range profile.Words(declared.Terms) {
			v.add(word, whole, senses)
			v.spellings = append(v.spellings, spelling{word, senses})
			if !v.mayHoldPart(word) {
				continue
			}
			for _, head := range clippings(word) {
				v.add(head, partial, senses)
			}
		}
	}
	for _, concept := range concepts {
		if !facet.Own() || concept.Type != facet.Type.Name || len(concept.Where) != 1 || concept.Where[0].Property != facet.Property() {
			continue
		}
		for _, word := range profile.Words(concept.Terms) {
			for _, value := range concept.Where[0].Values {
				v.add(word, whole, senseOf(value))
			}
		}
	}
}

func (v *vocabulary) add(written string, spelt grade, senses []sense) {
	key := text.Fold(written)
	if !v.mayHold(key) {
		return
	}
	for _, sense := range senses {
		sense.grade = spelt
		v.senses[key] = append(v.senses[key], sense)
	}
}

// addHints adds the terms of a type or attribute. With none, its own name serves.
func (v *vocabulary) addHints(terms ontology.Terms, name string, points hint) {
	for _, word := range append(profile.Words(terms), name) {
		if key := text.Fold(word); v.mayHold(key) {
			v.hints[key] = append(v.hints[key], points)
		}
	}
}

// addEventHints adds the verb that a date is named for: "hired" of "hire date", 입사한 of 입사일.
func (v *vocabulary) addEventHints(facet *profile.Facet) {
	for _, written := range append(profile.Words(facet.Attribute.Terms), facet.Property()) {
		if event := lang.EventOf(written); event != "" {
			for _, key := range []string{text.Fold(event), verbRoot(event)} {
				v.hints[key] = append(v.hints[key], hint{typ: facet.Type.Name, property: facet.Property()})
			}
		}
	}
}

// addRelationHints adds a relation's terms, and the telling words in them: "managed" of "managed by".
func (v *vocabulary) addRelationHints(relation *ontology.Relation) {
	for _, written := range lists.Keep(profile.Words(relation.Terms), v.mayHoldPart) {
		keys := []string{text.Fold(written)}
		for _, word := range text.Words(written) {
			if lang.RoleOf(word.Text) == lang.RoleContent {
				keys = append(keys, text.Fold(word.Text), verbRoot(word.Text))
			}
		}
		for _, key := range keys {
			v.hints[key] = append(v.hints[key], hint{relation: relation.Name})
		}
	}
}

// verbRoot is equal for the forms of one verb. It is kept apart from folded words by a mark that folding drops.
func verbRoot(word string) string { return "~" + lang.VerbRoot(text.Fold(word)) }

// partsOf returns the runs of a value's words, and the heads and tails of its
// Korean words, which are compounds written without spaces.
func partsOf(written string) []string {
	var parts []string
	words := text.Words(written)
	for first, word := range words {
		for _, last := range words[first:min(len(words), first+longestPart)] {
			parts = append(parts, written[word.Start:last.End])
		}
		if !text.HasHangul(word.Text) {
			continue
		}
		for at := range word.Text {
			for _, part := range []string{word.Text[:at], word.Text[at:]} {
				if at > 0 && utf8.RuneCountInString(part) > 1 {
					parts = append(parts, part)
				}
			}
		}
	}
	return parts
}

// clippings returns the heads that a long English word is cut down to: "pharma".
// One that is a word of its own, as "soft" is of "software", means that word.
func clippings(word string) []string {
	const shortest, leastCut = 4, 4
	var heads []string
	for end := shortest; end <= len(word)-leastCut && utf8.RuneCountInString(word) == len(word); end++ {
		if !lang.Common(word[:end]) {
			heads = append(heads, word[:end])
		}
	}
	return heads
}
