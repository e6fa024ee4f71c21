package lex

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// table maps keys to entries, and finds the keys that a run of tokens spells.
type table[T any] struct {
	entries map[string][]T
	sorted  []string
	// byInitial cuts sorted by the first letter. It tells whether any key begins with what has been read so far.
	byInitial map[rune][]string
}

func (t *table[T]) add(key string, entry T) {
	if key == "" {
		return
	}
	if t.entries == nil {
		t.entries = map[string][]T{}
	}
	t.entries[key] = append(t.entries[key], entry)
}

func (t *table[T]) seal() {
	t.sorted, t.byInitial = slices.Sorted(maps.Keys(t.entries)), map[rune][]string{}
	for _, key := range t.sorted {
		initial, _ := utf8.DecodeRuneInString(key)
		t.byInitial[initial] = append(t.byInitial[initial], key)
	}
}

func (t *table[T]) begins(prefix string) bool {
	if prefix == "" {
		return len(t.sorted) > 0
	}
	initial, _ := utf8.DecodeRuneInString(prefix)
	keys := t.byInitial[initial]
	at, _ := slices.BinarySearch(keys, prefix)
	return at < len(keys) && strings.HasPrefix(keys[at], prefix)
}

// search says how a table's keys may be spelt.
type search struct {
	tokens []Token
	// forms holds, for each token, the base forms that it may stand for at the end of a key.
	forms [][]string
	// anyMark lets a key run over any mark, and not only one inside a word such as a hyphen.
	anyMark bool
}

// each calls found for every key that starts at a token.
func (t *table[T]) each(s search, from int, found func(to int, key string, entries []T)) {
	sofar := ""
	try := func(to int, key string) {
		if entries := t.entries[key]; len(entries) > 0 {
			found(to, key, entries)
		}
	}
	for at := from; at < len(s.tokens); at++ {
		token := s.tokens[at]
		try(at+1, sofar+token.Key)
		if s.forms != nil {
			for _, form := range s.forms[at] {
				try(at+1, sofar+form)
			}
		}
		if token.Mark && at > from {
			inside := token.Glued && at+1 < len(s.tokens) && s.tokens[at+1].Glued && token.Text != "," && token.Text != "/"
			if !inside && !s.anyMark {
				return
			}
			continue
		}
		if sofar += token.Key; !t.begins(sofar) {
			return
		}
	}
}
