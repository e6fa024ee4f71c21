package grammar

import (
	"math"
	"slices"
	"strings"

	"grounder/internal/lex"
	"grounder/query"
)

// The constructors for a language whose adjectives do not change with their degree, and whose numbers carry a counter.
// Such an adjective means a [*Best], and the words round it say whether it ranks, compares or is vague.

func (b *Best) op(strict bool) query.Op {
	ops := map[[2]bool]query.Op{{true, true}: query.Above, {false, true}: query.Below, {true, false}: query.AtLeast, {false, false}: query.AtMost}
	return ops[[2]bool{b.descending, strict}]
}

// Vaguely takes an adjective in its plain degree: "many", "large".
func Vaguely(s *Scope, b *Best) []Priced[*Bound] {
	if b.scale.Dates > 0 {
		return nil
	}
	return Said(s, Vague(b.op(false), b.scale))
}

// Than takes an adjective as a comparison with a yardstick.
func Than(s *Scope, yardstick Modifier, b *Best) []Priced[Modifier] {
	link := Link{op: b.op(true), scale: b.scale, gauge: b.gauge}
	if b.scale.Counts {
		link.scale = nil
	}
	return Linked(s, link, yardstick)
}

// Ranks is [Of] for an adjective after its field. Said of a date, "early" and "fast" both mean the first.
func Ranks(s *Scope, b *Best, gauge Nominal) []Priced[*Best] {
	columns, are := gauge.(Columns)
	if are && slices.Contains(b.scale.Words, "speed") && slices.ContainsFunc(columns[0].options, func(o Priced[option]) bool {
		f := o.it.field
		return f != nil && f.says(b.scale.Words) < 0
	}) {
		b = &Best{scale: &Scale{Any: true}, descending: !b.descending, skip: b.skip, span: b.span}
	}
	return Of(s, b, gauge)
}

// Rescaled makes "much" and "little" speak of a scale: "of much age".
func Rescaled(scale *Scale) func(*Scope, *Best) []Priced[*Best] {
	return func(_ *Scope, b *Best) []Priced[*Best] {
		if b.scale == nil || !b.scale.Counts && b.scale.Dates >= 0 {
			return nil
		}
		return b.with(func(b *Best) { b.scale = scale })
	}
}

// Winners is a ranking with no noun: the members of the type that its field is of, or that those are snapshots of.
func Winners(s *Scope, b *Best) []Priced[*Ask] {
	if slices.ContainsFunc(s.Lattice.Edges, func(e lex.Edge) bool {
		return e.From == s.span.to && e.Kind == lex.Term && slices.ContainsFunc(e.Senses, func(sense lex.Sense) bool { return sense.Type != "" && sense.Field == "" })
	}) {
		return nil // The noun follows.
	}
	return few(bind(b.gauge.asks(s), func(a *Ask) []Priced[*Ask] {
		if len(a.Show) != 1 || a.hasFigure() || !a.implied || len(a.Of.Where) > 0 {
			return nil
		}
		typ := a.Of.Type
		if relation := s.Relation(s.Type(typ).SnapshotOf); relation != nil {
			typ = relation.To
		}
		return b.on(s, setOf(typ), Link{})
	}))
}

const rankCounter = "위"

var thingCounters = strings.Fields("건 개 명 곳 군데 가지 대 장 권 곡 편 통 마리 사람 개사 개국 개소 종 번 회 차례")

func countsThings(b *Bound) bool { return slices.Contains(thingCounters, b.number.Unit) }

// AsTally takes a number with a counter as how many things there are.
func AsTally(_ *Scope, b *Bound) []Priced[*Bound] {
	if !countsThings(b) {
		return nil
	}
	return free(b)
}

// AsKey takes a number with no counter, or with the one for "No.", as what a thing is called by.
func AsKey(_ *Scope, b *Bound) []Priced[*Bound] {
	if b.number.Unit != "" && b.number.Unit != "번" {
		return nil
	}
	key := *b
	key.text = strings.TrimSpace(strings.TrimSuffix(b.text, b.number.Unit))
	return free(&key)
}

// AsPlace takes a number with the counter for ranks as a place in an order.
func AsPlace(s *Scope, b *Bound) []Priced[*Best] {
	if b.number.Unit != rankCounter && b.number.Unit != "등" {
		return nil
	}
	return AtPlace(s, b)
}

// Decade takes a round number with the counter for decades as an age.
func Decade(_ *Scope, b *Bound) []Priced[*Bound] {
	const decade, century = 10, 100
	if b.number.Unit != "대" || math.Mod(b.number.Value, decade) != 0 || b.number.Value >= century {
		return nil
	}
	band := b.number.AsBand()
	band.Unit = "세"
	return free(&Bound{span: b.span, text: b.text, number: &band})
}
