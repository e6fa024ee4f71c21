// Package text brings what people type into comparable forms, and maps offsets
// in those forms back to what was typed. It knows scripts, not languages.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Normal is a normalised text that remembers where each byte came from.
type Normal struct {
	Text string
	// sources holds, for each byte of Text, its bytes in the original. It is nil when nothing changed.
	sources []source
	length  int
}

type source struct{ start, end int }

// Normalize composes s (NFC), folds widths, straightens quotes, turns unusual
// spaces into plain ones and drops invisible characters. It keeps case.
func Normalize(s string) Normal {
	if isASCII(s) || !strings.ContainsFunc(s, changes) && Compose(s) == s {
		return Normal{Text: s, length: len(s)}
	}
	plain, sources := replaceRunes(s)
	if norm.NFC.IsNormalString(plain) {
		return Normal{Text: plain, sources: sources, length: len(s)}
	}
	var composed []byte
	var composedSources []source
	for at := 0; at < len(plain); {
		end := at + norm.NFC.NextBoundaryInString(plain[at:], true)
		composed = norm.NFC.AppendString(composed, plain[at:end])
		for len(composedSources) < len(composed) {
			composedSources = append(composedSources, source{sources[at].start, sources[end-1].end})
		}
		at = end
	}
	return Normal{Text: string(composed), sources: composedSources, length: len(s)}
}

// Original maps the bytes [start, end) of Text to the bytes that they came from.
// Offsets out of range are clamped.
func (n Normal) Original(start, end int) (startByte, endByte int) {
	start = min(max(start, 0), len(n.Text))
	end = min(max(end, start), len(n.Text))
	switch {
	case n.sources == nil:
		return start, end
	case start == len(n.Text):
		return n.length, n.length
	case start == end:
		return n.sources[start].start, n.sources[start].start
	}
	return n.sources[start].start, n.sources[end-1].end
}

func replaceRunes(s string) (string, []source) {
	var plain strings.Builder
	sources := make([]source, 0, len(s))
	for at := 0; at < len(s); {
		r, size := utf8.DecodeRuneInString(s[at:])
		if !invisible(r) {
			plain.WriteRune(plainRune(r))
		}
		for len(sources) < plain.Len() {
			sources = append(sources, source{at, at + size})
		}
		at += size
	}
	return plain.String(), sources
}

func changes(r rune) bool { return r == utf8.RuneError || invisible(r) || plainRune(r) != r }

func invisible(r rune) bool {
	return r >= utf8.RuneSelf && !IsSyllable(r) && unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

func plainRune(r rune) rune {
	switch {
	case r < utf8.RuneSelf || IsSyllable(r):
		return r
	case r == '‘' || r == '’':
		return '\''
	case r == '“' || r == '”':
		return '"'
	case unicode.IsSpace(r):
		return ' '
	}
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		return folded
	}
	return r
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}
