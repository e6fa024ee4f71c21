package grammar

import (
	"slices"
	"strings"

	"grounder/internal/guess"
	"grounder/internal/lex"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/ontology"
	"grounder/policy"
)

// writtenAsName reports whether an edge's words are a stored name too, and have its capital inside the sentence.
func (x *Lexer) writtenAsName(edge lex.Edge) bool {
	return edge.From > x.whole.from && x.Lattice.Tokens[edge.From].Capital() && slices.ContainsFunc(x.Lattice.Edges, func(other lex.Edge) bool {
		return other.Kind == lex.Named && other.Name.Score == policy.Certain && other.From == edge.From && other.To == edge.To
	})
}

// doubtOfName lets a stored value or a term come before a name that the same words only resemble.
func (x *Lexer) doubtOfName(edge lex.Edge) price {
	const exact = policy.Certain - 50
	rival := func(kinds ...lex.Kind) bool {
		return slices.ContainsFunc(x.Lattice.Edges, func(other lex.Edge) bool {
			return slices.Contains(kinds, other.Kind) && other.Exact() && other.From <= edge.From && other.To >= edge.To
		})
	}
	switch word := x.Lattice.Tokens[edge.From]; {
	case edge.To == edge.From+1 && !edge.Name.Found && !word.Hangul && !word.Capital() && len(word.Text) <= len("are") && rival(lex.Function):
		return guessing(span{edge.From, edge.To}, guess.Related) // It is more likely the word than a code that is spelt like it.
	case edge.To > edge.From+1 && x.isPlainPhrase(edge):
		return strain(guess.Loose + guess.Marked)
	case edge.Name.Score >= exact && (edge.Name.Found || !rival(lex.Term, lex.Number, lex.Period, lex.Function)):
		return price{}
	case edge.Name.Score >= exact && x.Lattice.Tokens[edge.From].Capital() && edge.From > x.whole.from && !rival(lex.Term):
		return price{}
	case rival(lex.Value, lex.Term, lex.Number, lex.Period, lex.Function):
		return strain(guess.Loose + guess.Marked)
	}
	return strain(guess.Marked)
}

// isPlainPhrase reports whether a name is written in small letters, as a function word and a term: "the bridge".
func (x *Lexer) isPlainPhrase(name lex.Edge) bool {
	first := x.Lattice.Tokens[name.From]
	return name.To == name.From+2 && !first.Capital() && !first.Hangul && !x.Lattice.Tokens[name.From+1].Capital() && !x.Lattice.Cuts(name.From, name.From+1) &&
		x.Lattice.Explains(name.From, lex.Function) && x.Lattice.Explains(name.From+1, lex.Term)
}

// asJoin lets a word be the thing itself before it is a type that joins that thing to others, and is called after it.
func (x *Lexer) asJoin(words span, typ string, senses []lex.Sense) price {
	joined := func(sense lex.Sense) bool {
		return sense.Field == "" && slices.ContainsFunc(x.Hops(typ), func(hop schema.Hop) bool { return !hop.Reverse && hop.End() == sense.Type })
	}
	if words.to-words.from == 1 && x.joins(typ) && slices.ContainsFunc(senses, joined) {
		return strain(guess.Loose + guess.Marked)
	}
	return price{}
}

// isMeasuresWord reports whether a plural that was taken for a type is the term of a measure of it, and none of the type's own: "sales".
func (x *Lexer) isMeasuresWord(l Lexeme, exact []Lexeme) bool {
	set, isSet := l.meaning.(*Ask)
	measures := func(o Lexeme) bool {
		columns, are := o.meaning.(Columns)
		return are && o.sameWords(l) && slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool { return o.it.measure != nil && o.it.typ() == set.Of.Type })
	}
	if !isSet || l.category != Type || !set.plural || !slices.ContainsFunc(exact, measures) {
		return false
	}
	singular := func(phrase string) string { return strings.TrimSuffix(lex.KeyOf(phrase), "s") }
	return !slices.Contains(lists.Map(lex.Phrases(x.Type(set.Of.Type).Terms, ""), singular), singular(x.typed(span{l.From, l.To})))
}

// outsideLonger makes it dear to take apart the words of a term, a value or a name.
func (x *Lexer) outsideLonger(lexemes []Lexeme) []Lexeme {
	var long []Lexeme
	for _, l := range lexemes {
		if l.To-l.From > 1 && l.price.total <= guess.Shortened.Value && slices.Contains([]string{Type, Field, Value, Name, Concept}, l.category) && !x.endsInOwner(l, lexemes) {
			long = append(long, l)
		}
	}
	content := []string{Type, Field, Value, Concept}
	exact := slices.DeleteFunc(slices.Clone(lexemes), func(l Lexeme) bool {
		// "Goods" may be what is stored as "Good", and may as well be another word for products.
		return l.price.total > 0 || !slices.Contains(content, l.category) || l.category == Value && x.inflectsValue(l)
	})
	verbs := slices.DeleteFunc(slices.Clone(lexemes), func(l Lexeme) bool {
		link, is := l.meaning.(Link)
		return !is || !x.standsAsVerb(l, link)
	})
	kept := lexemes[:0]
	for _, l := range lexemes {
		if l.category == Value && slices.ContainsFunc(exact, func(o Lexeme) bool { return o.category == Concept && o.sameWords(l) }) {
			l.price.total += guess.Clear
		}
		if slices.Contains(content, l.category) && slices.ContainsFunc(exact, l.yieldsTo) {
			continue
		}
		l.price.total += x.strainOfRivals(l, exact, verbs)
		inside := slices.ContainsFunc(long, func(o Lexeme) bool {
			return o.From <= l.From && l.To <= o.To && o.To-o.From > l.To-l.From && !x.opensWithFigure(o)
		})
		if inside && l.price.total > guess.Shortened.Value && !x.guessing {
			continue
		}
		if inside && l.category == Field {
			l.price.total += guess.Clear
		} else if inside {
			l.price.total += guess.Marked
		}
		kept = append(kept, l)
	}
	return kept
}

// endsInOwner reports whether a field's words are as well a shorter field and its type, which more may be said of: "names of the plants".
func (x *Lexer) endsInOwner(l Lexeme, lexemes []Lexeme) bool {
	columns, are := l.meaning.(Columns)
	return are && slices.ContainsFunc(lexemes, func(owner Lexeme) bool {
		set, is := owner.meaning.(*Ask)
		return is && owner.category == Type && owner.price.total == 0 && owner.To == l.To && owner.From > l.From+1 &&
			slices.ContainsFunc(x.Lattice.Tokens[l.From:owner.From], func(t lex.Token) bool { return t.Key == "of" }) &&
			slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool { return o.it.typ() == set.Of.Type })
	})
}

// strainOfRivals is what a lexeme pays because its words are more likely a measure's, a verb or part of a period.
func (x *Lexer) strainOfRivals(l Lexeme, exact, verbs []Lexeme) policy.Score {
	switch {
	case x.isMeasuresWord(l, exact):
		return guess.Clear
	case l.category == Value && slices.ContainsFunc(verbs, l.sameWords):
		return guess.Loose + guess.Marked
	case l.category == Number && l.To < x.whole.to && x.Lattice.Explains(l.From, lex.Period) && x.Lattice.Explains(l.To, lex.Period):
		return guess.Marked // The 30 of "the last 30 days".
	}
	return 0
}

// opensWithFigure reports whether a field's term is as well a figure of a shorter one: "minimum salary".
func (x *Lexer) opensWithFigure(l Lexeme) bool {
	return l.category == Field && slices.Contains([]string{"minimum", "maximum", "average"}, x.Lattice.Tokens[l.From].Key)
}

// inflectsValue reports whether a plural was taken for a value that is stored in the singular.
func (x *Lexer) inflectsValue(l Lexeme) bool {
	b, is := l.meaning.(*Bound)
	return is && x.Lattice.Plural(l.To-1) && !strings.EqualFold(b.text, b.senses[0].it.Value)
}

func (l Lexeme) sameWords(other Lexeme) bool { return l.From == other.From && l.To == other.To }

// yieldsTo reports whether l is only a guess at words that name something exactly.
func (l Lexeme) yieldsTo(exact Lexeme) bool {
	set, isType := exact.meaning.(*Ask)
	abbreviates := l.price.total > 0 && l.category == Value && isType && set.role == nil
	return l.sameWords(exact) && (l.price.total >= guess.Synonym.Value || l.price.total > guess.Partial.Value && exact.category == Value || abbreviates)
}

// standsAsVerb reports whether a word for a relation or a date stands where only a verb would: "shipped by", "have shipped".
func (x *Lexer) standsAsVerb(l Lexeme, link Link) bool {
	tokens := x.Lattice.Tokens
	placed := l.To < x.whole.to && slices.Contains([]string{"by", "to"}, tokens[l.To].Key) ||
		l.From > 0 && slices.Contains([]string{"have", "has", "had"}, tokens[l.From-1].Key) && (l.To == x.whole.to || tokens[l.To].Mark)
	return placed && (namesRelation(sensesOf(link)) || x.dateSenses(link) != nil)
}

// callsType reports whether the words for the end of a relation are the term of the type there, or a part of it.
func (x *Lexer) callsType(words span, role *ontology.Relation, typ string, senses []lex.Sense) bool {
	own := newField(&ontology.Attribute{Property: typ, Terms: x.Type(typ).Terms}, nil)
	own.words = append(own.words, newField(&ontology.Attribute{Property: x.Type(typ).Key}, nil).words...)
	allOwn := true
	for at := words.from; at < words.to; at++ {
		allOwn = allOwn && (own.says(append(x.Lattice.Bases(at), x.Lattice.Tokens[at].Key)) >= 0 || at < words.to-1 && x.Lattice.Tokens[at].Hangul)
	}
	return allOwn || role.From != role.To && typ == role.To && len(role.Terms["en"]) == 1 && own.says(role.Terms["en"]) >= 0 ||
		slices.ContainsFunc(senses, func(sense lex.Sense) bool {
			return sense.Meaning == request.Meaning{Type: typ} && sense.Guess.Name != guess.Derived.Name && sense.Guess.Value <= guess.Partial.Value
		})
}

// Headed makes a noun the head of its phrase. A singular straight before a plural is seldom that: "car models" are no cars.
func Headed(s *Scope, n Nominal) []Priced[Nominal] {
	next := s.span.to
	if a, is := n.(*Ask); is && a.isBare() && !a.plural && next < s.whole.to && s.Lattice.Plural(next) && s.Lattice.Explains(next, lex.Term) && !s.Lattice.Explains(next, lex.Function) {
		return at(n, strain(guess.Loose+guess.Clear))
	}
	return free(n)
}

// KindOf reads a type before another as saying which are meant or, in "car models", only what sort of thing they are.
func KindOf(s *Scope, sort, head *Ask) []Priced[*Ask] {
	made := Narrow(s, head, sort)
	if len(made) > 0 && sort.role == nil && head.role == nil && !sort.plural && sort.Of.Type != head.Of.Type {
		made = append(made, at(head, made[0].price.plus(guessing(s.span, guess.Sort)))...)
	}
	return made
}

// beginsQuantity reports whether a numeric field may begin at a token, and no type does.
func (x *Lexer) beginsQuantity(at int) bool {
	has := func(fits func(lex.Sense) bool) bool {
		return slices.ContainsFunc(x.Lattice.Edges, func(e lex.Edge) bool {
			return e.Kind == lex.Term && e.From == at && slices.ContainsFunc(e.Senses, fits)
		})
	}
	return !has(func(s lex.Sense) bool { return s.Field == "" && s.Guess.Value <= guess.Partial.Value }) && has(func(s lex.Sense) bool {
		f := x.fieldOf(s.Meaning)
		return f != nil && f.isNumber() && s.Guess.Value <= guess.Headless.Value
	})
}
