package grammar

import (
	"context"
	"slices"
	"sync"

	"grounder/policy"
)

// The bounds that keep the work on a sentence small, whatever it holds.
const (
	// beam is the most items of one category over one stretch, and beamWidth how much dearer than the best they may be.
	beam                   = 6
	beamWidth policy.Score = 330
	// mostSteps is the most constructors that are called for one utterance, over all its sentences and efforts.
	mostSteps = 25_000
	// mostParts is the most meaningful items of a pattern.
	mostParts = 2
)

// item is a reading of a stretch as one category.
type item struct {
	symbol  symbol
	meaning Meaning
	price   price
	// key is equal for items that mean the same.
	key uint64
}

// partial is a pattern that has been matched from a token up to some place in it.
type partial struct {
	node  *node
	from  int
	parts [mostParts]Meaning
	count int
	price price
	key   uint64
}

// chart reads a stretch from left to right, and each end's stretches from short to long.
type chart struct {
	scope   *Scope
	grammar *Grammar
	// waiting holds the patterns that go on at each token.
	waiting [][]partial
	// pending holds, for the end in hand, the items from each token that have yet to be weighed.
	pending [][]item
	// expected holds the categories that some pattern can use at each token.
	expected []categories
}

// charts keeps the room of the charts that are done with.
var charts = sync.Pool{New: func() any { return new(chart) }}

// emptied returns so many empty lists, in the room of some old ones.
func emptied[T any](lists [][]T, count int) [][]T {
	lists = slices.Grow(lists[:0], count)[:count]
	for i := range lists {
		lists[i] = lists[i][:0]
	}
	return lists
}

// parse returns the items of each stretch that ends the span and, by their ends, those that begin it.
func (g *Grammar) parse(ctx context.Context, s *Scope, whole span, lexemes []Lexeme, found func(span, []item)) error {
	size := whole.to - whole.from
	c, _ := charts.Get().(*chart)
	defer charts.Put(c)
	*c = chart{scope: s, grammar: g, waiting: emptied(c.waiting, size+1), pending: emptied(c.pending, size), expected: make([]categories, size+1)}
	c.expected[0] = g.root.expected
	slices.SortStableFunc(lexemes, func(a, b Lexeme) int { return a.To - b.To })
	var cell []item
	for end := 1; end <= size && !s.Exhausted(); end++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		for ; len(lexemes) > 0 && lexemes[0].To-whole.from == end; lexemes = lexemes[1:] {
			l := lexemes[0]
			if sym := g.symbols[l.category]; sym != 0 {
				c.offer(l.From-whole.from, item{sym, l.meaning, l.price, keyOf(l.meaning, uint64(len(lexemes))<<32)})
			}
		}
		for from := end - 1; from >= 0; from-- {
			if len(c.pending[from]) == 0 {
				continue
			}
			s.span = span{whole.from + from, whole.from + end}
			cell = c.settle(from, end, cell[:0])
			found(s.span, cell)
			c.advance(from, end, whole.from, cell)
		}
	}
	return nil
}

func (c *chart) offer(from int, it item) {
	if it.price.total <= c.scope.ceiling {
		c.pending[from] = append(c.pending[from], it)
	}
}

// settle takes a stretch's items cheapest first, with what the rules of one item make of them.
func (c *chart) settle(from, end int, cell []item) []item {
	for len(c.pending[from]) > 0 {
		pending, best := c.pending[from], 0
		for i := range pending {
			if pending[i].price.total < pending[best].price.total {
				best = i
			}
		}
		next := pending[best]
		c.pending[from] = slices.Delete(pending, best, best+1)
		if !admits(cell, next) {
			continue
		}
		cell = append(cell, next)
		if node := c.grammar.root.after(next.symbol); node != nil {
			c.step(partial{from: from}, node, next, end)
		}
	}
	return cell
}

func admits(cell []item, next item) bool {
	rivals := 0
	for i := range cell {
		if it := &cell[i]; it.symbol == next.symbol {
			if rivals++; it.key == next.key || rivals == beam || next.price.total-it.price.total > beamWidth {
				return false
			}
		}
	}
	return true
}

// advance takes the patterns that wait at a stretch's start over its items.
func (c *chart) advance(from, end, offset int, cell []item) {
	for i := range c.waiting[from] {
		p := &c.waiting[from][i]
		for j := range cell {
			if node := p.node.after(cell[j].symbol); node != nil {
				c.scope.span = span{offset + p.from, offset + end}
				c.step(*p, node, cell[j], end)
			}
		}
	}
}

func (c *chart) step(p partial, to *node, next item, end int) {
	if !to.results.meets(c.expected[p.from]) || p.price.total+next.price.total > c.scope.ceiling {
		return
	}
	if next.meaning != nil {
		if p.count == mostParts {
			return
		}
		p.parts[p.count], p.key = next.meaning, mix(p.key, next.key)
		if p.count++; p.count == 1 {
			p.key = next.key
		}
	}
	p.node, p.price = to, p.price.plus(next.price)
	if to.next != nil {
		c.waiting[end] = append(c.waiting[end], p)
		c.expected[end].join(to.expected)
	}
	for _, rule := range to.rules {
		total := p.price.plus(strain(rule.strain))
		if !c.expected[p.from].has(rule.result) || total.total > c.scope.ceiling {
			continue
		}
		if rule.build == nil {
			c.offer(p.from, item{rule.result, p.parts[0], total, p.key})
			continue
		}
		if c.scope.steps++; c.scope.Exhausted() {
			return
		}
		c.scope.parts = p.parts
		for i, made := range rule.build(c.scope, c.scope.parts[:p.count]) {
			c.offer(p.from, item{rule.result, made.it, total.plus(made.price), keyOf(made.it, mix(mix(p.key, rule.id), uint64(i)))})
		}
	}
}
