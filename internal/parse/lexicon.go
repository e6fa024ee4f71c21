package parse

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// lexicon is a trie over folded forms: the ontology's words and the cues of both languages.
type lexicon struct {
	edges   map[edge]int32
	entries []entry // By node; the root is 0.
}

type edge struct {
	node int32
	char byte
}

// entry is everything that one form can mean.
type entry struct {
	senses []sense
	cues   []cue.Entry
}

func newLexicon() *lexicon {
	return &lexicon{edges: map[edge]int32{}, entries: make([]entry, 1)}
}

// appendKey folds a rune of a form. Separators become one space.
func appendKey(key []byte, r rune) []byte {
	switch {
	case 'a' <= r && r <= 'z', text.IsSyllable(r):
		return utf8.AppendRune(key, r)
	case text.IsWordRune(r):
		return append(key, text.Fold(string(r))...)
	case strings.ContainsRune("'&+#%$?!;\n", r):
		return append(key, byte(r))
	case len(key) > 0 && key[len(key)-1] != ' ':
		return append(key, ' ')
	}
	return key
}

func keyOf(form string) string {
	var key []byte
	for _, r := range text.Normalize(form).Text {
		key = appendKey(key, r)
	}
	return strings.TrimSuffix(string(key), " ")
}

// insert returns the entry of a key, which is valid until the next insert.
func (l *lexicon) insert(key string) *entry {
	var node int32
	for i := range len(key) {
		next, ok := l.edges[edge{node, key[i]}]
		if !ok {
			next = int32(len(l.entries))
			l.edges[edge{node, key[i]}] = next
			l.entries = append(l.entries, entry{})
		}
		node = next
	}
	return &l.entries[node]
}

func (l *lexicon) addSense(form string, s sense) {
	key := keyOf(form)
	if key == "" {
		return
	}
	for _, spelling := range append(spacings(key), openings(key)...) {
		e := l.insert(spelling)
		if !slices.ContainsFunc(e.senses, s.same) {
			e.senses = append(e.senses, s)
		}
	}
}

func (l *lexicon) addCue(c cue.Entry) {
	spellings := []string{keyOf(c.Form)}
	if text.HasHangul(c.Form) {
		spellings = spacings(spellings[0])
	}
	for _, spelling := range spellings {
		e := l.insert(spelling)
		e.cues = append(e.cues, c)
	}
}

// spacings returns a key as it is, with each one of its spaces closed, and with all closed.
func spacings(key string) []string {
	spellings := []string{key, strings.ReplaceAll(key, " ", "")}
	for i := range len(key) {
		if key[i] == ' ' {
			spellings = append(spellings, key[:i]+key[i+1:])
		}
	}
	return slices.Compact(spellings)
}

// openings returns a Korean compound with a space wherever two words could meet.
func openings(key string) []string {
	runes := []rune(key)
	var spellings []string
	for i := 2; i <= len(runes)-2; i++ {
		if text.IsSyllable(runes[i-1]) && text.IsSyllable(runes[i]) {
			spellings = append(spellings, string(runes[:i])+" "+string(runes[i:]))
		}
	}
	return spellings
}

// match calls yield with the length and entry of each form that s begins with.
func (l *lexicon) match(s string, yield func(length int, e *entry)) {
	var node int32
	key := make([]byte, 0, 64)
	for at := 0; at < len(s); {
		r, size := utf8.DecodeRuneInString(s[at:])
		at += size
		walked := len(key)
		key = appendKey(key, r)
		if len(key) == 0 {
			return
		}
		for _, char := range key[walked:] {
			var ok bool
			if node, ok = l.edges[edge{node, char}]; !ok {
				return
			}
		}
		if e := &l.entries[node]; len(e.senses)+len(e.cues) > 0 {
			yield(at, e)
		}
	}
}

// lookup returns the entry of a whole form, which is empty if there is none.
func (l *lexicon) lookup(form string) entry {
	var found entry
	l.match(form, func(length int, e *entry) {
		if length == len(form) {
			found = *e
		}
	})
	return found
}
