package grammar

import (
	"slices"

	"grounder/internal/guess"
	"grounder/internal/lang"
	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/internal/schema"
	"grounder/query"
)

// Verb is the link for a verb with some senses, or nothing if it has none.
func (x *Lexer) Verb(from, to int, senses []lex.Sense) []Priced[Link] {
	isRelation := namesRelation(senses) // Then "located" is no guess at the concept "location".
	senses = slices.DeleteFunc(slices.Clone(senses), func(sense lex.Sense) bool {
		return !x.affords(sense) || isRelation && sense.Concept != "" && sense.Guess.Value > 0
	})
	if len(senses) == 0 {
		return nil
	}
	options, least := priced(span{from, to}, senses)
	for i, option := range options {
		if option.it.Guess.Name == guess.Derived.Name && option.it.Field == "" && x.dateSenses(Link{senses: options}) != nil {
			options[i].price.total += guess.Distant
		}
		others := slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Value == "" && sense.Guess.Value <= guess.Partial.Value })
		if option.it.Value != "" && others || namesRelation(senses) && option.it.Type != "" && option.it.Field == "" {
			options[i].price.total += guess.Clear
		}
	}
	return at(Link{joins: true, senses: options}, least)
}

func namesRelation(senses []lex.Sense) bool {
	return slices.ContainsFunc(senses, func(sense lex.Sense) bool { return sense.Relation != "" && sense.Field == "" && sense.Guess.Value == 0 })
}

func namesType(sense lex.Sense) bool {
	return sense.Type != "" && sense.Field == "" && sense.Guess.Value < guess.Synonym.Value
}

// AnyVerb is the link for a verb that the ontology lacks, or that has other senses only by a guess.
func (x *Lexer) AnyVerb(from, to int, senses []lex.Sense) []Priced[Link] {
	link := lex.Sense{Guess: guess.Link}
	if at := slices.IndexFunc(senses, namesType); at >= 0 {
		link.Instead = senses[at].Type
	}
	cost := taking(span{from, to}, link)
	if namesRelation(senses) {
		cost.total += guess.Loose + guess.Loose
	} else if len(senses) > 0 && cheapestSense(senses) <= guess.Partial.Value {
		cost.total += guess.Marked
	}
	return at(Link{joins: true, unknown: true}, cost)
}

// DoubtfulVerb is [Lexer.AnyVerb] for a verb that may stand for a state, such as "won". It is always confirmed.
func (x *Lexer) DoubtfulVerb(from, to int) []Priced[Link] {
	return at(Link{joins: true, unknown: true}, guessing(span{from, to}, guess.State))
}

// Spending marks verbs such as "spent", whose "most" is a sum of money and not a count.
func Spending(links []Priced[Link]) []Priced[Link] {
	for i := range links {
		links[i].it.spends = true
	}
	return links
}

// Flipped turns a verb round, for the passive and for a clause whose object is the host.
func Flipped(_ *Scope, link Link) []Priced[Link] {
	link.flipped = !link.flipped
	return free(link)
}

// Passively joins a participle and its preposition. Only "by" leads to who did it; the voice of "located in" says nothing.
func Passively(s *Scope, verb, preposition Link) []Priced[Link] {
	verb.flipped, verb.senses = true, slices.Clone(verb.senses)
	for i, sense := range verb.senses {
		if relation := s.Relation(sense.it.Relation); relation != nil && relation.From == relation.To && !preposition.agent {
			verb.senses[i].it.Far = true
		}
	}
	return Chained(s, verb, preposition)
}

// Stranded is [Flipped] for a verb whose object has gone before it. With "by" it is a passive, whose host is the one who did it.
func Stranded(s *Scope, link Link) []Priced[Link] {
	if s.Lattice.Tokens[s.span.to-1].Key == "by" {
		return free(link)
	}
	return Flipped(s, link)
}

// happened is a verb with no object: "customers who ordered", "orders that were shipped".
type happened struct {
	// cutShort says that a preposition follows, which more likely leads to the verb's object.
	cutShort bool
}

func (happened) meaning() {}

// Happened says a verb by itself. Only a verb that the ontology knows can stand so.
func Happened(s *Scope, link Link) []Priced[Modifier] {
	if link.senses == nil {
		return nil
	}
	next := s.Lattice.Tokens[min(s.span.to, s.whole.to-1)].Key
	return Linked(s, link, happened{s.span.to < s.whole.to && slices.Contains([]string{"by", "to", "with"}, next)})
}

func (h happened) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	if h.cutShort {
		return charge(happened{}.on(s, host, link), strain(guess.Loose))
	}
	return few(bind(link.senses, func(sense lex.Sense) []Priced[*Ask] {
		var end string
		switch f := s.fieldOf(sense.Meaning); {
		case sense.Concept != "":
			end = s.Concept(sense.Concept).Type
		case sense.Value != "" || sense.Field == "" && sense.Type != "":
			end = sense.Type
		case f != nil && f.isDate() && f.typ == host.Of.Type:
			return charge(s.where(host, link, present(f.Property)), strain(guess.Marked))
		case f != nil || sense.Relation == "" || len(s.datesOf(nil, &Bound{period: &lang.Period{}}, link)) > 0:
			return nil
		default:
			return s.hasRelation(host, sense, link)
		}
		if state := sense.Concept+sense.Value != ""; state != (end == host.Of.Type) && (!state || !host.implied && link.flipped) {
			return nil
		}
		return bind(s.alongSense(host.Of.Type, end, sense, link.flipped), func(r route) []Priced[*Ask] {
			return bind(s.whereAt(host, r, link, query.Set{}), func(made *Ask) []Priced[*Ask] {
				made.buried = len(r.steps) > 0
				return at(made, bothNamed(r))
			})
		})
	}))
}

// hasRelation keeps the members that stand in a relation to anything.
func (fs filters) hasRelation(host *Ask, sense lex.Sense, link Link) []Priced[*Ask] {
	relation := fs.Relation(sense.Relation)
	routes := slices.Concat(fs.alongSense(host.Of.Type, relation.To, sense, link.flipped), fs.alongSense(host.Of.Type, relation.From, sense, link.flipped))
	return bind(cheapest(routes, 1, 0), func(r route) []Priced[*Ask] {
		return bind(fs.whereAt(host, r, link, query.Set{}), func(made *Ask) []Priced[*Ask] {
			if made.buried = true; isNamed(host.Of) || host.Of.Rank != nil || host.buried {
				return at(made, strain(guess.Loose))
			}
			return at(made, strain(guess.Clear-guess.Hop))
		})
	})
}

func present(property string) query.Cond {
	return query.Cond{Not: &query.Cond{Compare: &query.Compare{Column: query.Column{Field: property}, Op: query.Missing}}}
}

// Involved says an unknown verb with no object of the things that can happen to a host: "services that were used". It is always confirmed.
func Involved(s *Scope, link Link) []Priced[Modifier] {
	if link.senses != nil || link.scale != nil || !s.guessing {
		return nil
	}
	return free[Modifier](involved{s.span})
}

type involved struct{ span span }

func (involved) meaning() {}

func (v involved) on(s *Scope, host *Ask, link Link) []Priced[*Ask] {
	var all []Priced[*Ask]
	for _, hop := range s.Hops(host.Of.Type) {
		if hop.Reverse && !host.implied && !s.Type(hop.End()).Named() {
			meaning := lex.Sense{Meaning: request.Meaning{Type: hop.End()}, Guess: guess.Related}
			all = append(all, charge(s.where(host, link, reaching(stepsOf(schema.Path{hop}))), taking(v.span, meaning))...)
		}
	}
	return all
}
