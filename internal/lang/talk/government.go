package talk

import (
	"slices"

	"grounder/internal/lang"
	"grounder/internal/text"
)

// Governed returns those of the marked names that a request is for. A name must be
// tied to a term, or to a name that is, by plain words alone, and must not open a
// clause of its own: "X it for A but leave B" and "A X해 주고 B는 둬" are for A alone.
// Where no name is tied so, the one that the request is plainly about is taken, if there is one.
func (l Line) Governed() []lang.Span {
	g := government{tokens: l.ts}
	g.tied = make([]bool, len(g.tokens))
	for i, t := range g.tokens {
		switch t.Kind {
		case termToken:
			g.tied[i], g.headLast = true, text.HasHangul(l.Text[t.Start:t.End])
		case nameToken:
			g.names = append(g.names, i)
		default:
		}
	}
	if g.spread(); len(g.governed()) == 0 && len(g.names) > 0 {
		g.tieLoosely(slices.ContainsFunc(l.ts, token.isTerm))
	}
	return g.governed()
}

type government struct {
	tokens
	// names index the tokens; tied marks the terms, and the names that they govern.
	names []int
	tied  []bool
	// headLast is the Korean order, where a verb follows its objects.
	headLast bool
}

func (g *government) governed() []lang.Span {
	var spans []lang.Span
	for _, name := range g.names {
		if g.tied[name] {
			spans = append(spans, g.tokens[name].Span)
		}
	}
	return spans
}

// spread ties each name that stands by a tied token, rightwards and then leftwards.
func (g *government) spread() {
	for _, name := range g.names {
		g.tied[name] = g.tied[name] || g.follows(g.nearestTied(name, -1), name)
	}
	for _, name := range slices.Backward(g.names) {
		g.tied[name] = g.tied[name] || g.precedes(name, g.nearestTied(name, 1))
	}
}

// nearestTied returns the first tied token in one direction, or -1.
func (g *government) nearestTied(from, step int) int {
	for i := from + step; i >= 0 && i < len(g.tied); i += step {
		if g.tied[i] {
			return i
		}
	}
	return -1
}

func (g *government) between(i, end int, test func(token) bool) bool {
	return slices.ContainsFunc(g.tokens[i:end], test)
}

// follows reports whether a name goes on from a tied token before it.
func (g *government) follows(anchor, name int) bool {
	if anchor < 0 || !g.plain(anchor+1, name) {
		return false
	}
	inClause := !g.headLast && !g.between(anchor, name, token.stops)
	if inClause && g.tokens[anchor].Kind == termToken && !g.between(anchor, name, token.pauses) {
		return true
	}
	end := g.plainUntil(name+1, len(g.tokens))
	if stop := slices.IndexFunc(g.tokens[name:end], token.stops); stop >= 0 {
		return g.tokens[name+stop].Text != "?" || g.holds(politeFrame)
	}
	goesOn := g.between(name, end, token.pauses) || g.tokens[name:end].holds(stretchOpener) || adjunct.starts(g.tokens, end)
	return end == len(g.tokens) || reasonOpener.starts(g.tokens, end) || inClause && goesOn
}

// precedes reports whether a name leads up to a tied token after it.
func (g *government) precedes(name, anchor int) bool {
	if anchor < 0 || !g.plain(name+1, anchor) {
		return false
	}
	if g.headLast && !g.between(name, anchor, token.stops) {
		return true
	}
	start := name
	for start > 0 && !g.tokens[start-1].stops() {
		start--
	}
	return g.plain(start, name) && !g.between(name, anchor, func(t token) bool { return t.Text == "?" })
}

// tieLoosely takes the name nearest to a term in its clause, else the only list of names, with the rest of its list.
func (g *government) tieLoosely(hasTerm bool) {
	var lists [][]int
	for i, name := range g.names {
		if i == 0 || !g.plain(g.names[i-1]+1, name) {
			lists = append(lists, nil)
		}
		lists[len(lists)-1] = append(lists[len(lists)-1], name)
	}
	at := slices.IndexFunc(lists, g.besideTerm)
	if at < 0 && len(lists) == 1 {
		at = 0
	}
	if at < 0 || hasTerm && g.spared(lists[at]) {
		return
	}
	for _, name := range lists[at] {
		g.tied[name] = true
	}
}

// besideTerm reports whether a list stands where a term's object does, with no pause or other name between.
func (g *government) besideTerm(list []int) bool {
	start, end := g.nearestTied(list[0], -1), list[0]
	if g.headLast {
		start = list[len(list)-1] + 1
		end = g.nearestTied(start-1, 1)
	}
	return start >= 0 && end >= 0 && !g.between(start, end, func(t token) bool { return t.pauses() || t.Kind == nameToken })
}

// spared reports whether the words round a list say to leave it be.
func (g *government) spared(list []int) bool {
	end := list[len(list)-1] + 1
	for end < len(g.tokens) && g.tokens[end].Kind != nameToken {
		end++
	}
	start := list[0]
	for !g.headLast && start > 0 && !g.tokens[start-1].pauses() {
		start--
	}
	return g.tokens[start:end].anywhere(Spares)
}
