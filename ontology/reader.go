package ontology

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxFaults keeps a file that is no ontology at all from flooding the terminal.
const maxFaults = 200

// reader builds an Ontology from a tree. It notes a fault and carries on with
// a zero value, so that one run shows everything that is wrong.
type reader struct {
	ontology *Ontology
	format   Format
	faults   Faults
	// later holds the checks of names that may be declared further down.
	later []func()
}

func (r *reader) fault(line int, format string, args ...any) {
	if len(r.faults) < maxFaults {
		r.faults = append(r.faults, Fault{File: FileName, Line: line, Cause: fmt.Sprintf(format, args...)})
	}
}

// section is a mapping with fixed keys. Asking for a key makes it known.
type section struct {
	node
	reader *reader
	// title names the section in messages.
	title string
	known []string
}

// section reads a mapping with read, then reports the keys that were not asked for.
func (r *reader) section(n node, title string, read func(*section)) {
	n.children = r.pairs(n)
	s := &section{node: n, reader: r, title: title}
	read(s)
	for _, child := range s.children {
		if !slices.Contains(s.known, child.key) && len(r.faults) < maxFaults {
			r.fault(child.line, "unknown key %q in %s%s", child.key, title, suggest(child.key, s.known))
		}
	}
}

// get returns a key's value, which is nothing if the key is absent.
func (s *section) get(key string) node {
	if !slices.Contains(s.known, key) {
		s.known = append(s.known, key)
	}
	for _, child := range s.children {
		if child.key == key {
			return child
		}
	}
	return node{key: key, line: s.line}
}

func (s *section) need(key string) node {
	n := s.get(key)
	if n.shape == nothing {
		s.fault("needs %q", key)
	}
	return n
}

// oneOf returns the value of whichever of some exclusive keys is given, or nothing.
func (s *section) oneOf(keys ...string) node {
	var given []node
	quoted := make([]string, len(keys))
	for i, key := range keys {
		if n := s.get(key); n.shape != nothing {
			given = append(given, n)
		}
		quoted[i] = strconv.Quote(key)
	}
	if last := len(keys) - 1; len(given) != 1 {
		s.fault("needs exactly one of %s and %s", strings.Join(quoted[:last], ", "), quoted[last])
	}
	return append(given, node{line: s.line})[0]
}

func (s *section) fault(format string, args ...any) {
	s.reader.fault(s.line, "%s %s", s.title, fmt.Sprintf(format, args...))
}

// each reads every entry of a mapping from names to sections.
func each[T any](r *reader, n node, noun string, read func(*section) *T) (all []*T) {
	for _, entry := range r.pairs(n) {
		r.section(entry, fmt.Sprintf("%s %q", noun, entry.key), func(s *section) { all = append(all, read(s)) })
	}
	return all
}

func (r *reader) pairs(n node) []node {
	if n.shape != mapping && n.shape != nothing {
		r.fault(n.line, "%s must hold `key: value` pairs", n.subject())
		return nil
	}
	return n.children
}

// keyed lets a list of names stand for a mapping of those names to nothing.
func (r *reader) keyed(n node) node {
	if n.shape == mapping {
		return n
	}
	entries := node{shape: mapping, key: n.key, line: n.line}
	for _, name := range r.texts(n) {
		entries.children = append(entries.children, node{key: name, line: n.line})
	}
	return entries
}

// items lets one value stand for a list of one.
func (r *reader) items(n node) []node {
	switch n.shape {
	case nothing:
		return nil
	case list:
		items := slices.Clone(n.children)
		for i := range items {
			items[i].key = n.key
		}
		return items
	}
	return []node{n}
}

func (r *reader) text(n node) string {
	switch {
	case n.shape == mapping:
		r.fault(n.line, "%s must be a plain value; put text that holds a colon in quotes", n.subject())
	case n.shape == list:
		r.fault(n.line, "%s must be one value, not a list", n.subject())
	case n.shape == scalar && n.text == "":
		r.fault(n.line, "%s is empty", n.subject())
	}
	return n.text
}

// texts returns a list's values without repeats.
func (r *reader) texts(n node) (texts []string) {
	seen := map[string]bool{}
	for _, item := range r.items(n) {
		if item.shape == nothing {
			r.fault(item.line, "%s has an empty item", n.subject())
		}
		if text := r.text(item); text != "" && !seen[text] {
			seen[text] = true
			texts = append(texts, text)
		}
	}
	return texts
}

// choice returns one of the choices, or "" for nothing or a fault.
func choice[T ~string](r *reader, n node, choices ...T) T {
	text := T(r.text(n))
	if text == "" || slices.Contains(choices, text) {
		return text
	}
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = string(c)
	}
	r.fault(n.line, "%s cannot be %q%s", n.subject(), text, suggest(n.text, names))
	return ""
}

func (r *reader) flag(n node) bool {
	n.text = strings.ToLower(n.text)
	word := choice(r, n, "true", "false", "yes", "no")
	return word == "true" || word == "yes"
}

// number returns a finite number, and false for nothing or a fault.
func (r *reader) number(n node) (float64, bool) {
	text := r.text(n)
	if text == "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		r.fault(n.line, "%s must be a plain number such as 1500 or 0.5, not %q", n.subject(), text)
		return 0, false
	}
	return value, true
}

// terms reads words by language. Words given with no language go by their script.
func (r *reader) terms(n node) Terms {
	if n.shape == nothing {
		return nil
	}
	terms := Terms{}
	if n.shape != mapping {
		for _, word := range r.texts(n) {
			terms[languageOf(word)] = append(terms[languageOf(word)], word)
		}
		return terms
	}
	r.section(n, n.subject(), func(s *section) {
		for _, language := range languages {
			if words := r.texts(s.get(language)); words != nil {
				terms[language] = words
			}
		}
	})
	return terms
}

var languages = []string{"ko", "en"}

func languageOf(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		return "ko"
	}
	return "en"
}

func (r *reader) valueTerms(n node) (values []ValueTerms) {
	for _, entry := range r.keyed(n).children {
		values = append(values, ValueTerms{Value: entry.key, Terms: r.terms(entry)})
	}
	return values
}

// refer returns the declared thing that a node names, or nil for nothing or a fault.
func refer[T any](r *reader, n node, noun string, declared []*T, nameOf func(*T) string) *T {
	name := r.text(n)
	found := find(declared, func(item *T) bool { return nameOf(item) == name })
	if found == nil && name != "" {
		names := make([]string, len(declared))
		for i, item := range declared {
			names[i] = nameOf(item)
		}
		r.fault(n.line, "%s names %q, which is not a declared %s%s", n.subject(), name, noun, suggest(name, names))
	}
	return found
}

// subject names a node in a message.
func (n node) subject() string {
	if n.key == "" {
		return "the file"
	}
	return strconv.Quote(n.key)
}
