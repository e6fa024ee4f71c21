package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/policy"
	"grounder/query"
)

// Lexeme is an item that comes from the words themselves, and not from a rule.
type Lexeme struct {
	From, To int
	category string
	meaning  Meaning
	price    price
}

// Lexemes gives some tokens a category, once for each thing that a constructor made of them.
func Lexemes[T Meaning](from, to int, category string, made []Priced[T]) []Lexeme {
	lexemes := make([]Lexeme, len(made))
	for i, one := range made {
		lexemes[i] = Lexeme{from, to, category, one.it, one.price}
	}
	return lexemes
}

// Strained returns some lexemes at a further strain.
func Strained(lexemes []Lexeme, amount policy.Score) []Lexeme {
	for i := range lexemes {
		lexemes[i].price.total += amount
	}
	return lexemes
}

// Lexeme gives some tokens a category and a meaning, which may be nil, at a strain.
func (x *Lexer) Lexeme(from, to int, category string, meaning Meaning, amount policy.Score) Lexeme {
	return Lexeme{from, to, category, meaning, strain(amount)}
}

// dearest is the dearest guess that is made before a sentence has failed to be read without.
var dearest = guess.Headless.Value + guess.Slight

func (x *Lexer) affords(sense lex.Sense) bool {
	return x.guessing || sense.Guess.Value <= dearest || sense.Guess.Name == guess.InexactValue
}

func cheapestSense(senses []lex.Sense) policy.Score {
	return slices.MinFunc(senses, func(a, b lex.Sense) int { return int(a.Guess.Value - b.Guess.Value) }).Guess.Value
}

func (x *Lexer) lexemes() []Lexeme {
	var all []Lexeme
	edges := x.Lattice.Edges
	first, _ := slices.BinarySearchFunc(edges, x.whole.from, func(e lex.Edge, from int) int { return e.From - from })
	for _, edge := range edges[first:] {
		if edge.From >= x.whole.to {
			break
		}
		if edge.To <= x.whole.to {
			all = append(all, x.lexemesOf(edge)...)
		}
	}
	return all
}

func (x *Lexer) lexemesOf(edge lex.Edge) []Lexeme {
	words := span{edge.From, edge.To}
	bound := func(category string, b Bound, p price) []Lexeme {
		b.span, b.text = words, x.typed(words)
		return []Lexeme{{edge.From, edge.To, category, &b, p}}
	}
	switch edge.Kind {
	case lex.Function:
		word := Lexeme{From: edge.From, To: edge.To, category: edge.Key}
		if x.writtenAsName(edge) {
			word.price = strain(guess.Loose)
		}
		for _, slip := range edge.Senses {
			word.price = taking(words, slip)
		}
		return []Lexeme{word}
	case lex.Term:
		return x.terms(words, slices.DeleteFunc(slices.Clone(edge.Senses), func(sense lex.Sense) bool { return !x.affords(sense) }))
	case lex.Value:
		return x.values(words, Value, edge.Senses)
	case lex.Named:
		return x.named(words, edge.Name, x.doubtOfName(edge))
	case lex.Number:
		if edge.Number.Op != "" {
			op := query.Op(edge.Number.Op)
			if edge.Number.Upper != nil {
				op = ""
			}
			return bound(Compared, Bound{number: edge.Number, op: op}, price{})
		}
		return bound(Number, Bound{number: edge.Number}, price{})
	case lex.Period:
		if edge.Period.Invalid {
			return nil
		}
		if x.writtenAsName(edge) {
			return bound(Period, Bound{period: edge.Period}, strain(guess.Distant))
		}
		return bound(Period, Bound{period: edge.Period}, price{})
	case lex.Intent:
		return nil
	case lex.Quoted:
		return bound(Literal, Bound{literal: true}, price{})
	}
	// In a script without capitals, an unknown word straight after a name is something of it.
	afterName := x.Lattice.Tokens[edge.From].Hangul && slices.ContainsFunc(x.Lattice.Edges, func(e lex.Edge) bool {
		return e.Kind == lex.Named && e.Name.Found && e.To == edge.From
	})
	if afterName || !x.Lattice.LooksLikeName(edge.From, edge.To) {
		return bound(Word, Bound{literal: true}, strain(guess.Marked))
	}
	return append(bound(Literal, Bound{literal: true}, strain(guess.Loose)), x.UnknownName(edge.From, edge.To)...)
}

// named gives a name an item for each type that it may be of.
func (x *Lexer) named(words span, name *lex.Name, p price) []Lexeme {
	types := name.Types
	if len(types) == 0 {
		for _, typ := range x.Types {
			if typ.Named() {
				types = append(types, typ.Name)
			}
		}
	}
	var all []Lexeme
	for _, typ := range types {
		all = append(all, Lexeme{words.from, words.to, Name, setOf(typ, x.isCalled(x.Register(name), typ)), p})
	}
	return all
}

// priced keeps some senses for a later choice. The cheapest is paid for now, so that the item is weighed fairly until then.
func priced(words span, senses []lex.Sense) ([]Priced[lex.Sense], price) {
	least := cheapestSense(senses)
	options := make([]Priced[lex.Sense], len(senses))
	for i, sense := range senses {
		options[i] = Priced[lex.Sense]{sense, taking(words, sense).plus(strain(-least))}
	}
	return options, strain(least)
}

func (x *Lexer) values(words span, category string, senses []lex.Sense) []Lexeme {
	senses = slices.DeleteFunc(slices.Clone(senses), func(sense lex.Sense) bool {
		return !x.affords(sense) || sense.Concept == "" && x.fieldOf(sense.Meaning) == nil
	})
	if len(senses) == 0 {
		return nil
	}
	options, least := priced(words, senses)
	return []Lexeme{{words.from, words.to, category, &Bound{span: words, text: x.typed(words), senses: options}, least}}
}

func (x *Lexer) terms(words span, senses []lex.Sense) []Lexeme {
	var all []Lexeme
	var fields, concepts []lex.Sense
	for _, sense := range senses {
		switch f := x.fieldOf(sense.Meaning); {
		case sense.Threshold != nil:
			all = append(all, Lexeme{words.from, words.to, Concept, &Bound{span: words, text: x.typed(words), vague: true, threshold: sense.Threshold}, taking(words, sense)})
		case x.Concept(sense.Concept) != nil:
			concepts = append(concepts, sense)
		case x.Measure(sense.Measure) != nil:
			fields = append(fields, sense)
		case f != nil && f.standsFor() != "" && slices.ContainsFunc(senses, func(other lex.Sense) bool {
			isRole := f.twin != nil && other.Meaning == request.Meaning{Relation: f.twin.Name} && other.Guess.Value < sense.Guess.Value
			return isRole || other.Meaning == request.Meaning{Type: f.standsFor()} && other.Guess.Value <= sense.Guess.Value
		}):
		case f != nil && x.isAnothers(words, f, sense):
		case f != nil && x.namesThoseDated(words, f, sense):
			dated := setOf(f.typ)
			dated.plural = true
			all = append(all, Lexeme{words.from, words.to, Type, dated, taking(words, lex.Sense{Meaning: request.Meaning{Type: f.typ}, Guess: guess.Derived})})
		case f != nil:
			if fields = append(fields, sense); len(f.truths) == 1 && !slices.ContainsFunc(senses, func(other lex.Sense) bool { return other.Concept != "" }) {
				sense.Value = f.truths[0]
				concepts = append(concepts, sense)
			}
		case sense.Field != "":
		case x.Relation(sense.Relation) != nil:
			end := setOf(x.Relation(sense.Relation).From)
			if end.role = new(sense); sense.Far {
				end.Of.Type = x.Relation(sense.Relation).To
			}
			// A role that is called as its type is says no more than the type does.
			if x.callsType(words, x.Relation(sense.Relation), end.Of.Type, senses) {
				end.role, end.plural, sense.Meaning = nil, x.Lattice.Plural(words.to-1), request.Meaning{Type: end.Of.Type}
			}
			all = append(all, Lexeme{words.from, words.to, Type, end, taking(words, sense)})
		case x.Type(sense.Type) != nil:
			set := setOf(sense.Type)
			set.plural = x.Lattice.Plural(words.to - 1)
			all = append(all, Lexeme{words.from, words.to, Type, set, taking(words, sense).plus(x.asJoin(words, sense.Type, senses))})
			if held := x.heldIn(sense.Type); held != nil {
				all[len(all)-1].price.total += guess.Clear
				fields = append(fields, lex.Sense{Meaning: held.meaning(), Guess: sense.Guess})
			}
			all = append(all, x.headOfLink(words, sense)...)
		}
	}
	return slices.Concat(all, x.values(words, Concept, concepts), x.fieldWord(words, fields, slices.ContainsFunc(all, func(l Lexeme) bool { return l.category == Type && l.price.total <= guess.Partial.Value })))
}

// isAnothers reports whether a bare "id" or "name" was taken for a field that holds another thing's, in a type that has one of its own.
func (x *Lexer) isAnothers(words span, f *field, sense lex.Sense) bool {
	typ, said := x.Type(f.typ), strings.TrimSuffix(x.Lattice.Tokens[words.from].Key, "s")
	if words.to > words.from+1 || sense.Guess.Value == 0 || typ == nil {
		return false
	}
	switch said {
	case "id":
		return f.twin != nil && sense.Guess.Value > guess.Shortened.Value || f.Property != typ.Key && typ.Attribute(typ.Key) != nil
	case "name":
		return typ.Named() && sense.Guess.Value > guess.Shortened.Value && f.Property != query.NameField
	}
	return false
}

// namesThoseDated reports whether a plural is the event of a type's own time, and so stands for its members: "hires", "signups".
func (x *Lexer) namesThoseDated(words span, f *field, sense lex.Sense) bool {
	return f.isDate() && f.typ != "" && f.Property == x.Type(f.typ).Time && words.to == words.from+1 && x.Lattice.Plural(words.from) &&
		sense.Guess == guess.Shortened && x.Type(f.typ).Kind != ""
}

// headOfLink also takes the term of a type that is nothing but a link for the end that it is called after: a "train station" is a station.
func (x *Lexer) headOfLink(words span, sense lex.Sense) []Lexeme {
	head, hasOwn := append(x.Lattice.Bases(words.to-1), x.Lattice.Tokens[words.to-1].Key), x.fieldsWhere(sense.Type, func(f *field) bool { return !f.identifies })
	at := slices.IndexFunc(x.Hops(sense.Type), func(hop schema.Hop) bool { return !hop.Reverse && slices.Contains(head, hop.End()) })
	if at < 0 || words.to-words.from < 2 || !x.joins(sense.Type) || hasOwn != nil {
		return nil
	}
	end := setOf(x.Hops(sense.Type)[at].End())
	end.plural, sense.Type, sense.Guess = x.Lattice.Plural(words.to-1), end.Of.Type, guess.Shortened
	return []Lexeme{{words.from, words.to, Type, end, taking(words, sense)}}
}

// standsForThings reports whether a plural was only guessed to be one number of each member, and is more likely things to count: "claims", "drafts".
func (x *Lexer) standsForThings(f *field, sense lex.Sense, alsoType bool) bool {
	plural := slices.ContainsFunc(f.words, func(word string) bool { return strings.HasSuffix(word, "s") })
	return f.isNumber() && !plural && sense.Guess.Value > 0 && (alsoType || sense.Guess.Name == guess.Derived.Name && f.says(lang.AmountWords) >= 0)
}

func (x *Lexer) fieldWord(words span, senses []lex.Sense, alsoType bool) []Lexeme {
	if len(senses) == 0 {
		return nil
	}
	options, least := priced(words, senses)
	word := column{words: words.to - words.from, plural: x.Lattice.Plural(words.to - 1), id: mix(uint64(words.from)<<32|uint64(words.to), uint64(len(senses))<<16|uint64(least.total))}
	for _, o := range options {
		// "Vehicle id" is the vehicle's before it is the column that points at one.
		if f := x.fieldOf(o.it.Meaning); f != nil && f.twin != nil && slices.ContainsFunc(senses, func(own lex.Sense) bool {
			return own.Type == f.twin.To && own.Field == x.Type(own.Type).Key && own.Guess.Value <= o.it.Guess.Value+guess.Shortened.Value
		}) {
			o.price.total += guess.Distant
		}
		if f := x.fieldOf(o.it.Meaning); word.plural && f != nil && x.standsForThings(f, o.it, alsoType) {
			o.price.total += guess.Loose + guess.Marked
		}
		word.options = append(word.options, Priced[option]{option{x.fieldOf(o.it.Meaning), x.Measure(o.it.Measure)}, o.price})
	}
	return []Lexeme{{words.from, words.to, Field, Columns{word}, least}}
}

// UnknownName gives a word that nothing explains an item as a name, which the user is then told was not found.
func (x *Lexer) UnknownName(from, to int) []Lexeme {
	return x.named(span{from, to}, x.Lattice.UnknownName(from, to), strain(guess.Loose+guess.Clear))
}

// Meanings gives an unknown noun an item for every type and field. likeness ranks them, from 0 to 1, by the words of each.
func (x *Lexer) Meanings(from, to int, likeness func(phrases []string) float64) []Lexeme {
	const spread, most = 140, 40
	var senses []lex.Sense
	add := func(meaning request.Meaning, phrases []string) {
		price := guess.Unknown
		price.Value += policy.Score((1 - likeness(phrases)) * spread)
		senses = append(senses, lex.Sense{Meaning: meaning, Guess: price})
	}
	for _, typ := range x.Types {
		add(request.Meaning{Type: typ.Name}, lex.Phrases(typ.Terms, typ.Name))
		for _, f := range x.fields[typ.Name] {
			if typ.Attribute(f.Property) != nil || len(typ.NameParts) == 1 && typ.NameParts[0] == f.Property {
				add(f.meaning(), lex.Phrases(f.Terms, f.Property))
			}
		}
	}
	slices.SortStableFunc(senses, func(a, b lex.Sense) int { return int(a.Guess.Value - b.Guess.Value) })
	return x.terms(span{from, to}, senses[:min(len(senses), 4*most)])
}
