package finder

import (
	"cmp"
	"slices"

	"grounder/grounding/internal/nameindex"
	"grounder/ontology"
	"grounder/policy"
)

// Finder finds one domain's names. It is safe for concurrent use.
type Finder struct {
	ontology *ontology.Ontology
	names    *nameindex.Index
	limits   policy.Limits
	// codeTypes gives the unnamed types whose codes look like a text.
	codeTypes func(text string) []string
	terms     map[string]term
	hasPeople bool
}

// Known is a span that the caller can explain without a name. Type is set for a type's term.
type Known struct {
	Start, End int
	Type       string
}

// Name is a name or code in a sentence, with offsets in bytes.
type Name struct {
	Start, End int
	Types      []string
	Score      policy.Score
	// Code marks a code of an unnamed type. It has no score, since only the graph knows whether it exists.
	Code       bool
	Qualifiers []Qualifier
}

// New returns a finder over an index of the ontology's names.
func New(o *ontology.Ontology, names *nameindex.Index, limits policy.Limits, codeTypes func(string) []string) *Finder {
	hasPeople := slices.ContainsFunc(o.Types, func(typ *ontology.Type) bool { return typ.Kind == ontology.Person })
	return &Finder{ontology: o, names: names, limits: limits, codeTypes: codeTypes, terms: termsOf(o), hasPeople: hasPeople}
}

// Find returns the names and codes in a normalised sentence, in order and without overlap.
func (f *Finder) Find(text string, known []Known) []Name {
	s := f.read(text, known)
	codes, pick := codeReader{f, s}, picker{f, s}
	search := searcher{f, s, weigher{f, s}, codes}

	exact := slices.Concat(codes.spans(), search.exactSpans())
	spans := pick.dropWeak(pick.choose(slices.Concat(exact, search.looseSpans(exact))))
	spans = qualifierReader{f, s}.qualify(spans)
	spans = grower{f, s}.grow(spans)

	var names []Name
	for _, sp := range slices.DeleteFunc(spans, pick.scrap) {
		start, end := s.withBrackets(sp)
		if len(names) > 0 {
			start = max(start, names[len(names)-1].End)
		}
		names = append(names, Name{Start: start, End: end, Types: sp.types, Score: sp.best.Score, Code: sp.code, Qualifiers: sp.qualifiers})
	}
	return names
}

// span is a run of words that may be a name.
type span struct {
	// first and last index the sentence's words; end leaves out the last one's particles.
	first, last, end int
	best             nameindex.Hit
	types            []string
	code             bool
	odds             odds
	// qualifiers follow the name, up to word qualified.
	qualifiers []Qualifier
	qualified  int
}

func (sp span) words() int { return sp.last - sp.first + 1 }

func (sp span) overlaps(other span) bool { return sp.first <= other.last && other.first <= sp.last }

func (sp span) contains(other span) bool { return sp.first <= other.first && other.last <= sp.last }

// whole reports whether the span is all of a name, and no stem, given name or misspelling.
func (sp span) whole() bool {
	return sp.code || sp.best.Score > 0 && (sp.best.Way == nameindex.Whole || sp.best.Way == nameindex.Code)
}

func byPosition(a, b span) int { return cmp.Compare(a.first, b.first) }
