// Package grammar reads a lattice with a language's rules. A rule is a name, a
// pattern of adjacent items and a constructor that fails when the types do not
// fit. The languages share the constructors, which build a question as they go.
//
// Only a reading that spans the sentence counts, so no word is dropped: a word
// that changes nothing is consumed by a rule, in its place.
package grammar

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lex"
	"grounder/policy"
	"grounder/query"
)

// Meaning is what an item stands for. A word that only holds a sentence together has none.
type Meaning interface{ meaning() }

// Rule makes an item of adjacent items.
//
// Its pattern reads "Result = item item ...". A capitalised item is a category,
// and any other is a function word, with _ for a space. "a|b" is either, and
// "a?" may be left out. The constructor gets the meanings of the items that have one, in order.
type Rule struct {
	name, pattern string
	strain        policy.Score
	build         func(s *Scope, parts []Meaning) []Priced[Meaning]
	// word is the meaning that [Words] gives.
	word   Meaning
	result symbol
	id     uint64
}

// Strained returns the rule at a price.
func (r Rule) Strained(strain policy.Score) Rule {
	r.strain = strain
	return r
}

// Pass is a rule whose result means what its one meaningful item does, or nothing if it has none.
func Pass(name, pattern string) Rule { return Rule{name: name, pattern: pattern} }

// Words is a rule that gives each of some comma-separated phrases a category and a meaning, which may be nil.
func Words(category string, meaning Meaning, phrases string) Rule {
	var alternatives []string
	for phrase := range strings.SplitSeq(phrases, ",") {
		alternatives = append(alternatives, strings.Join(strings.Fields(phrase), "_"))
	}
	return Rule{name: category, word: meaning, pattern: category + " = " + strings.Join(alternatives, "|"), build: func(*Scope, []Meaning) []Priced[Meaning] {
		return free(meaning)
	}}
}

// Of0 is a rule whose items mean nothing by themselves.
func Of0[R Meaning](name, pattern string, build func(*Scope) []Priced[R]) Rule {
	return Rule{name: name, pattern: pattern, build: func(s *Scope, _ []Meaning) []Priced[Meaning] { return widen(build(s)) }}
}

// Of1 is a rule with one meaningful item.
func Of1[A, R Meaning](name, pattern string, build func(*Scope, A) []Priced[R]) Rule {
	return Rule{name: name, pattern: pattern, build: func(s *Scope, parts []Meaning) []Priced[Meaning] {
		if a, fits := part[A](parts, 0); fits && len(parts) == 1 {
			return widen(build(s, a))
		}
		return nil
	}}
}

// Of2 is a rule with two meaningful items.
func Of2[A, B, R Meaning](name, pattern string, build func(*Scope, A, B) []Priced[R]) Rule {
	return Rule{name: name, pattern: pattern, build: func(s *Scope, parts []Meaning) []Priced[Meaning] {
		a, first := part[A](parts, 0)
		if b, second := part[B](parts, 1); first && second && len(parts) == 2 {
			return widen(build(s, a, b))
		}
		return nil
	}}
}

// Swap lets a constructor take its two meanings in the other order.
func Swap[A, B, R Meaning](build func(*Scope, A, B) []Priced[R]) func(*Scope, B, A) []Priced[R] {
	return func(s *Scope, b B, a A) []Priced[R] { return build(s, a, b) }
}

// With makes a constructor of one meaning from one of two, by fixing the first.
func With[A, B, R Meaning](build func(*Scope, A, B) []Priced[R], a A) func(*Scope, B) []Priced[R] {
	return func(s *Scope, b B) []Priced[R] { return build(s, a, b) }
}

// Then applies a second constructor to what a first makes of two meanings.
func Then[A, B, R, S Meaning](first func(*Scope, A, B) []Priced[R], second func(*Scope, R) []Priced[S]) func(*Scope, A, B) []Priced[S] {
	return func(s *Scope, a A, b B) []Priced[S] {
		return bind(first(s, a, b), func(r R) []Priced[S] { return second(s, r) })
	}
}

// Then1 is [Then] for one meaning.
func Then1[A, R, S Meaning](first func(*Scope, A) []Priced[R], second func(*Scope, R) []Priced[S]) func(*Scope, A) []Priced[S] {
	return func(s *Scope, a A) []Priced[S] {
		return bind(first(s, a), func(r R) []Priced[S] { return second(s, r) })
	}
}

// Nothing makes a phrase that was taken back mean nothing.
func Nothing(*Scope, Meaning) []Priced[Meaning] { return free[Meaning](nil) }

func part[T Meaning](parts []Meaning, at int) (T, bool) {
	if at >= len(parts) {
		var none T
		return none, false
	}
	meaning, fits := parts[at].(T)
	return meaning, fits
}

func widen[T Meaning](made []Priced[T]) []Priced[Meaning] {
	if len(made) == 0 {
		return nil
	}
	wide := make([]Priced[Meaning], len(made))
	for i, one := range made {
		wide[i] = Priced[Meaning]{one.it, one.price}
	}
	return wide
}

// symbol is a category or a function word.
type symbol int32

// node is a place in the tree of all patterns.
type node struct {
	next map[symbol]*node
	// rules are those whose pattern ends here.
	rules []*Rule
	// results are the categories that a pattern which has come this far may make, and expected those that may start next.
	results, expected categories
	// sieve has each key of next, modulo mostCategories, which spares most look-ups.
	sieve categories
}

func (n *node) after(sym symbol) *node {
	if !n.sieve.has(sym % mostCategories) {
		return nil
	}
	return n.next[sym]
}

// categories is a set of the symbols that rules make, which are numbered first.
type categories [mostCategories / 64]uint64

const mostCategories = 256

func (c *categories) add(sym symbol)      { c[sym/64] |= 1 << (sym % 64) }
func (c *categories) has(sym symbol) bool { return c[sym/64]&(1<<(sym%64)) != 0 }
func (c *categories) join(other categories) {
	*c = categories{c[0] | other[0], c[1] | other[1], c[2] | other[2], c[3] | other[3]}
}
func (c categories) meets(other categories) bool {
	return c[0]&other[0]|c[1]&other[1]|c[2]&other[2]|c[3]&other[3] != 0
}

// Grammar is one language's rules, compiled. It is immutable and safe for concurrent use.
type Grammar struct {
	root    *node
	symbols map[string]symbol
	phrases map[string]bool
	open    func(*Lexer) []Lexeme
}

// The categories that every language has. Its rules make a Sentence of the others, which come from the lattice.
const (
	// Sentence is a whole question, and means an [*Ask].
	Sentence = "Sentence"

	// Type, Name and Field are a [Nominal]. A noun for the end of a relation is a Type, and a measure a Field.
	Type  = "Type"
	Name  = "Name"
	Field = "Field"
	// Concept is a [Modifier] that the ontology defines: a concept, a flag or a threshold's word.
	Concept = "Concept"
	// Value, Number, Period and Literal are a [*Bound]. A Literal is quoted or unknown, and a Compared number has its comparison with it.
	Value    = "Value"
	Number   = "Number"
	Compared = "Compared"
	Period   = "Period"
	Literal  = "Literal"
	// Word is an unknown word that looks like no name, and so can only be meant for its letters.
	Word = "Word"
)

// New compiles some rules. open adds the items that only the language can find in a lattice, such as its verbs.
func New(open func(*Lexer) []Lexeme, rules ...[]Rule) *Grammar {
	g := &Grammar{root: &node{}, symbols: map[string]symbol{}, phrases: map[string]bool{}, open: open}
	all := slices.Concat(rules...)
	for i := range all {
		result, _, _ := strings.Cut(all[i].pattern, " = ")
		all[i].result, all[i].id = g.intern(result), uint64(i+1)
	}
	made := symbol(len(g.symbols))
	if made >= mostCategories {
		panic("grammar: the rules make too many categories")
	}
	for i := range all {
		_, items, _ := strings.Cut(all[i].pattern, " = ")
		g.insert(g.root, strings.Fields(items), &all[i])
	}
	g.predict(made)
	return g
}

// predict works out what may start where a category is expected, so that the chart makes nothing that no pattern waits for.
func (g *Grammar) predict(made symbol) {
	starts := make([]categories, made+1)
	for sym := range made {
		starts[sym+1].add(sym + 1)
	}
	for changed := true; changed; {
		changed = false
		for first, next := range g.root.next {
			for result := symbol(1); result <= made && first <= made; result++ {
				if before := starts[result]; next.results.has(result) {
					starts[result].join(starts[first])
					changed = changed || starts[result] != before
				}
			}
		}
	}
	var visit func(*node)
	visit = func(at *node) {
		for sym, next := range at.next {
			if visit(next); sym <= made {
				at.expected.join(starts[sym])
			}
		}
	}
	visit(g.root)
	g.root.expected = starts[g.symbols[Sentence]]
	g.root.expected.join(starts[g.symbols[Lead]])
}

func (g *Grammar) insert(at *node, items []string, rule *Rule) {
	if at.results.add(rule.result); len(items) == 0 {
		if at != g.root && !slices.Contains(at.rules, rule) {
			at.rules = append(at.rules, rule)
		}
		return
	}
	alternatives, optional := strings.CutSuffix(items[0], "?")
	if alternatives == "" || strings.HasSuffix(alternatives, "|") {
		alternatives, optional = items[0], false // The mark itself.
	}
	if optional {
		g.insert(at, items[1:], rule)
	}
	for alternative := range strings.SplitSeq(alternatives, "|") {
		if first := rune(alternative[0]); first > unicode.MaxASCII || !unicode.IsUpper(first) {
			phrase := strings.ReplaceAll(alternative, "_", " ")
			g.phrases[phrase], alternative = true, lex.KeyOf(phrase)
		}
		sym := g.intern(alternative)
		if at.next[sym] == nil {
			if at.next == nil {
				at.next = map[symbol]*node{}
			}
			at.next[sym] = &node{}
			at.sieve.add(sym % mostCategories)
		}
		g.insert(at.next[sym], items[1:], rule)
	}
}

// intern numbers from 1, so that a word which no rule has is 0.
func (g *Grammar) intern(name string) symbol {
	if g.symbols[name] == 0 {
		g.symbols[name] = symbol(len(g.symbols) + 1)
	}
	return g.symbols[name]
}

// FunctionWords lists the phrases that the rules consume.
func (g *Grammar) FunctionWords() []string { return slices.Sorted(maps.Keys(g.phrases)) }

// Arranges reports whether the function word of a key is a figure or a calendar unit or, if superlatives count, one of those.
func (g *Grammar) Arranges(key string, superlatives bool) bool {
	word := g.root.next[g.symbols[key]]
	return word != nil && slices.ContainsFunc(word.rules, func(rule *Rule) bool {
		switch meaning := rule.word.(type) {
		case Figures:
			return true
		case Columns:
			return meaning[0].bucket != ""
		case *Best:
			return superlatives
		}
		return false
	})
}

// Compares returns the comparison that the function word of a key stands for, or "".
func (g *Grammar) Compares(key string) query.Op {
	if word := g.root.next[g.symbols[key]]; word != nil {
		for _, rule := range word.rules {
			if link, is := rule.word.(Link); is && link.op != "" {
				return link.op
			}
		}
	}
	return ""
}
