package nameindex

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/ontology"
)

// reading is one thing that typed text may have been meant as.
type reading struct {
	key string
	// text is the folded text of a reading that may be a short name.
	text   string
	reason reason
	cost   int
	// trimmed readings have lost an ending, and so match only exactly.
	trimmed bool
	// strict readings are guess enough, and allow no typo besides.
	strict bool
}

// query is typed text, read for one kind of name.
type query struct {
	name
	typed    string
	readings []reading
	// lettered is set when it has an acronym, which a name may contradict too.
	lettered bool
	// initials counts the consonants that stand alone, unless a vowel does too.
	initials int
	// models are the keys of its model numbers, for a type of no kind.
	models, spacedModels []string
}

func (s *shelf) parseQuery(typed string) *query {
	kind := s.kind
	q := &query{name: parseName(typed, kind), typed: typed}
	if q.literal == "" {
		q.add(reading{key: symbolsKey(typed)})
	}
	if q.key == "" {
		return q
	}
	q.lettered = q.name.lettered()
	q.initials = countInitials(q.words)
	if s.modelled {
		q.models, q.spacedModels = modelsOf(typed), spacedModels(typed)
	}
	q.add(reading{key: q.key, text: q.folded()})
	if kind != ontology.Place {
		spoken := q.spoken()
		q.add(reading{key: keyOf(spoken), text: spoken, reason: sounds, cost: 20})
	} else if bare, suffix := cutDivision(q.words[0].text); len(q.words) == 1 && suffix != "" && syllableCount(bare) > 1 {
		q.add(reading{key: keyOf(bare), reason: partOfName, cost: 160, trimmed: true})
	}
	if s.korean || sideOf(q.literal) == koreanSide || len(q.words) == 1 {
		q.addLayouts(kind)
	}
	return q
}

// unformed reports whether the query has Hangul letters and no syllable, which no slip explains.
func (q *query) unformed() bool {
	return strings.ContainsFunc(q.typed, text.IsJamo) && !strings.ContainsFunc(q.typed, text.IsSyllable)
}

func (q *query) add(r reading) {
	at := slices.IndexFunc(q.readings, func(other reading) bool { return other.key == r.key })
	switch {
	case r.key == "":
	case at < 0:
		q.readings = append(q.readings, r)
	case q.readings[at].text == "":
		q.readings[at].text = r.text
	}
}

// withoutEndings returns the typed text less each particle, possessive or plural that may end it.
func withoutEndings(typed string) []string {
	typed = strings.TrimSpace(text.Normalize(typed).Text)
	start := strings.LastIndexByte(typed, ' ') + 1
	var shorter []string
	for _, stem := range lang.Stems(typed[start:]) {
		if ending, ok := strings.CutPrefix(typed[start:], stem); ok && (text.HasHangul(ending) || strings.HasPrefix(ending, "'")) {
			shorter = append(shorter, typed[:start]+stem)
		}
	}
	return shorter
}
