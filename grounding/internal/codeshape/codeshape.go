// Package codeshape learns from a sample how a type's codes are written, so
// that a code typed in another case or spacing can be looked up exactly.
package codeshape

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"grounder/internal/text"
)

const (
	mostShapes   = 64
	mostPrefixes = 32 // more spellings than this, and a run's letters are taken to be arbitrary
	longestCode  = 128
)

// Shapes holds the commonest shapes of a sample. It is immutable.
type Shapes struct {
	shapes []*shape
}

// shape is the codes that have the same runs with the same separators: ORD-1002 and RET-77 have one shape.
type shape struct {
	runs    []run
	closing string
	count   int
}

type class byte

const (
	digits  class = '9'
	letters class = 'A'
	mixed   class = 'X'
)

// run is a stretch of digits, of letters, or of both at random.
type run struct {
	// before is the separator that comes first.
	before            string
	class             class
	shortest, longest int
	upper, lower      bool
	// written maps folded letters to how the sample writes them. It is nil once there are too many.
	written map[string]string
}

// Learn finds the shapes of a sample. Its order does not matter.
func Learn(sample []string) *Shapes {
	bySignature := map[string]*shape{}
	for _, code := range slices.Sorted(slices.Values(sample)) {
		pieces, closing := split(code)
		if len(pieces) == 0 || len(code) > longestCode {
			continue
		}
		key := signature(pieces, closing)
		if bySignature[key] == nil {
			bySignature[key] = newShape(pieces, closing)
		}
		bySignature[key].learn(pieces)
	}
	signatures := slices.SortedFunc(maps.Keys(bySignature), func(a, b string) int {
		return cmp.Or(cmp.Compare(bySignature[b].count, bySignature[a].count), strings.Compare(a, b))
	})
	s := &Shapes{}
	for _, key := range signatures[:min(len(signatures), mostShapes)] {
		s.shapes = append(s.shapes, bySignature[key])
	}
	return s
}

// Fit reports whether typed looks like one of the codes: a known shape, with
// known letters and about as many digits. A code of letters alone looks like any
// word, so it fits only in capitals or as one of a few.
func (s *Shapes) Fit(typed string) bool {
	if len(typed) > longestCode {
		return false
	}
	folded := []rune(text.Fold(typed))
	wordlike := !slices.ContainsFunc(folded, unicode.IsDigit) && strings.ToUpper(typed) != typed
	return slices.ContainsFunc(s.shapes, func(sh *shape) bool {
		parts := sh.cut(folded)
		for i, part := range parts {
			if r := sh.runs[i]; !r.admits(part) || wordlike && r.written == nil {
				return false
			}
		}
		return parts != nil
	})
}

// Spellings returns the ways in which the graph may write typed, in order.
func (s *Shapes) Spellings(typed string) []string {
	typed = strings.TrimSpace(text.Normalize(typed).Text)
	folded := []rune(text.Fold(typed))
	if len(folded) == 0 || len(typed) > longestCode {
		return nil
	}
	// A shape that the sample missed may still be typed as it is, or use the usual separator.
	plain := []string{typed, string(folded)}
	if pieces, _ := split(typed); len(s.shapes) > 0 {
		plain = append(plain, join(pieces, s.shapes[0].runs[len(s.shapes[0].runs)-1].before))
	}
	var spellings []string
	for _, spelling := range plain {
		spellings = append(spellings, spelling, strings.ToUpper(spelling), strings.ToLower(spelling))
	}
	for _, sh := range s.shapes {
		if parts := sh.cut(folded); parts != nil {
			spellings = append(spellings, sh.spell(parts, true), sh.spell(parts, false))
		}
	}
	slices.Sort(spellings)
	return slices.Compact(spellings)
}

// Completions returns the codes that have typed for their digits and one of a few known prefixes: PK-1002 for 1002.
func (s *Shapes) Completions(typed string) []string {
	serial := text.Fold(typed)
	if serial == "" || strings.ContainsFunc(serial, func(r rune) bool { return classOf(r) != digits }) {
		return nil
	}
	var codes []string
	for _, sh := range s.shapes {
		if len(sh.runs) == 2 && sh.runs[1].class == digits && sh.runs[1].admits(serial) {
			for prefix := range sh.runs[0].written {
				codes = append(codes, sh.spell([]string{prefix, serial}, true))
			}
		}
	}
	return codes
}

func newShape(pieces []piece, closing string) *shape {
	sh := &shape{closing: closing}
	for _, p := range pieces {
		r := run{before: p.before, class: p.class, shortest: longestCode}
		if p.class == letters {
			r.written = map[string]string{}
		}
		sh.runs = append(sh.runs, r)
	}
	return sh
}

func (sh *shape) learn(pieces []piece) {
	sh.count++
	for i, p := range pieces {
		r := &sh.runs[i]
		r.shortest, r.longest = min(r.shortest, p.length()), max(r.longest, p.length())
		r.upper = r.upper || strings.ContainsFunc(p.text, unicode.IsUpper)
		r.lower = r.lower || strings.ContainsFunc(p.text, unicode.IsLower)
		if r.written != nil {
			if r.written[text.Fold(p.text)] = p.text; len(r.written) > mostPrefixes {
				r.written = nil
			}
		}
	}
}

// cut divides folded text among the runs, or returns nil if it has another shape.
func (sh *shape) cut(folded []rune) []string {
	var parts []string
	for i, r := range sh.runs {
		length := 0
		for length < len(folded) && (r.class == mixed || classOf(folded[length]) == r.class) {
			length++
		}
		if r.class == mixed || i+1 < len(sh.runs) && !endsItself(r.class, sh.runs[i+1].class) {
			if length < r.longest {
				return nil
			}
			length = r.longest
		}
		if length == 0 {
			return nil
		}
		parts, folded = append(parts, string(folded[:length])), folded[length:]
	}
	if len(folded) > 0 {
		return nil
	}
	return parts
}

func (r run) admits(part string) bool {
	length := len([]rune(part))
	switch {
	case r.class == digits: // serial numbers grow, and people mistype them
		return r.shortest-1 <= length && length <= r.longest+1
	case r.written != nil:
		// A lone letter is a suffix or a series, of which a sample seldom shows all.
		return r.written[part] != "" || length == 1 && r.longest == 1 && r.before != ""
	}
	return r.shortest <= length && length <= r.longest
}

// spell writes the parts in this shape. Where the sample has both cases, capitals says which to use.
func (sh *shape) spell(parts []string, capitals bool) string {
	var code strings.Builder
	for i, part := range parts {
		r := sh.runs[i]
		if written := r.written[part]; written != "" {
			part = written
		} else if r.upper && (capitals || !r.lower) {
			part = strings.ToUpper(part)
		}
		code.WriteString(r.before + part)
	}
	return code.String() + sh.closing
}
