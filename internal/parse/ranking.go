package parse

import (
	"cmp"
	"math"
	"slices"

	"grounder/graphdb"
	"grounder/internal/lang/cue"
	"grounder/ontology"
)

// mostRanked is the largest N of "top N".
const mostRanked = 1_000_000

// order is what the words of a ranking say, apart from what is ranked by.
type order struct {
	words line
	// degree is the word that says by what: "most", "cheapest", 큰.
	degree    *token
	ascending bool
	// whole is set when the members are only sorted, not cut.
	whole bool
	// group is the word whose values are ranked, if it is not entities that are.
	group *token
}

// readRanking reads top N, superlatives and sorting.
func (c *clause) readRanking() {
	o := c.readOrder()
	if len(o.words) == 0 {
		return
	}
	number := c.rankLimit(o)
	cut := Cut{Word: c.typed(o.words[0].start, o.words[0].tail), Ascending: o.ascending}
	words := o.words
	switch {
	case number.kind == numberWord:
		cut.Top, words = int(number.number.Value), append(words, number)
	case !o.whole && !c.topOfMany(o):
		cut.Top, cut.Ties = 1, true
	}
	if c.rankAgain(o, cut) || c.rankAnew(o, cut) {
		use(words...)
	}
}

// rankAgain reads "and the fewest?", which keeps what the last question ranked, and by what.
func (c *clause) rankAgain(o order, cut Cut) bool {
	q := &c.question
	if c.any((*token).ofGraph) || c.hasCue(cue.Calendar) {
		return false
	}
	sameScale := !o.degree.is(cue.Latest, cue.Oldest) && o.degree.arg == ""
	switch {
	case q.Rank != nil && sameScale:
		q.Rank.Cut = cut
	case q.Group != nil && q.Group.Cut != nil && sameScale:
		q.Group.Cut = &cut
	case q.Inner != nil && !c.hasCue(cue.AmongThose) && cut.Top > 0 && c.onScale(o.degree, q.Inner.Quantity.Field):
		q.Inner.Cut = cut
	default:
		return false
	}
	return true
}

// onScale reports whether a superlative can be said of a field: "oldest" of a date, "cheapest" of a price.
func (c *clause) onScale(degree *token, field Field) bool {
	if len(field.Options) == 0 {
		return degree.arg == "" && !degree.is(cue.Latest, cue.Oldest)
	}
	option := field.Options[0]
	return c.isDate(option) == degree.is(cue.Latest, cue.Oldest) && (degree.arg == "" || c.schema.measures(option, degree.arg))
}

func (c *clause) rankAnew(o order, cut Cut) bool {
	// The word that is ranked is not what is ranked by, so its phrase is put out of sight.
	o.group = c.rankedGroup(o)
	owner := o.group.phrase
	o.group.phrase = nil
	subject := c.rankSubject(o)
	o.group.phrase = owner
	if subject == nil || subject.phrase == nil {
		return false
	}
	if o.group.kind != noWord {
		if c.rankGroups(o, subject, cut) {
			return true
		}
		if cut.Top != 1 {
			return false
		}
	}
	rank := &Ranking{Cut: cut}
	if !subject.is(cue.Count) {
		rank.Quantity = c.quantityOf(subject)
	}
	c.rankWords = o.words
	if number := c.rankLimit(o); number.kind == numberWord {
		c.rankWords = append(slices.Clip(o.words), number)
	}
	c.question.Rank, c.rankBy, subject.used = rank, subject.phrase, true
	return true
}

// readRows reads the number of "list 3 customers" and 고객 세 곳만 보여줘.
func (c *clause) readRows() {
	t := c.rankLimit(order{})
	if t.kind != numberWord {
		return
	}
	asks := c.get(t.at-1).is(cue.List, cue.Only) && c.hasCue(cue.List) && c.countsNext(t) && !c.line[:t.at].any(nounOrPronoun)
	if c.headLast {
		asks = cue.Counter(t.number.Unit) && c.get(t.at-1).kind == typeWord && !c.line[t.at:].any(substantial) &&
			(c.get(t.at+1).is(cue.List, cue.Tell) || t.has(cue.Restrictive)) && !c.hasCue(cue.Have)
	}
	if asks {
		c.question.Rows, t.used = int(t.number.Value), true
	}
}

// topOfMany reports whether "top customers" asks for all of them in order, not for the first.
func (c *clause) topOfMany(o order) bool {
	return o.words.hasCue(cue.Top, cue.Bottom) && c.seek(o.words[0], 1, (*token).modifier).has(cue.Plural)
}

func adjective(t *token) bool {
	return t.kind == thresholdWord || t.is(cue.Many, cue.Few, cue.High, cue.Low)
}

func ranks(t *token) bool {
	return t.is(cue.Top, cue.Bottom, cue.Most, cue.Least, cue.Highest, cue.Lowest, cue.Latest, cue.Oldest, cue.Sort)
}

func rises(t *token) bool {
	return slices.Contains([]cue.Kind{cue.Few, cue.Low, cue.Lowest, cue.Oldest, cue.Bottom}, t.cue) || t.arg == cue.Rising
}

func (c *clause) readOrder() order {
	o := order{degree: &token{}, whole: true}
	c.each(ranks, func(t *token) {
		degree := t
		if next := c.get(t.at + 1); t.is(cue.Most, cue.Least) && adjective(next) {
			degree = next
		} else if previous := c.get(t.at - 1); t.is(cue.Sort) && adjective(previous) {
			degree = previous
		}
		if !degree.is(cue.Top, cue.Bottom, cue.Sort) {
			if o.degree.kind != noWord && o.degree != degree {
				return // A second superlative is left over.
			}
			o.degree = degree
		}
		o.ascending = o.ascending || rises(degree) != t.is(cue.Least)
		o.whole = o.whole && (t.is(cue.Sort) || c.get(t.at+1).is(cue.Sort))
		o.words = append(o.words, t, degree)
	})
	if len(o.words) == 0 {
		return c.impliedOrder()
	}
	if word := c.first(adjective); c.headLast && o.degree.kind == noWord && word.has(cue.Adnominal) && word.kind == cueWord {
		o.words, o.degree = append(o.words, word), word // 주문 많은 고객 상위 2곳
		o.ascending = o.ascending || rises(word)
	}
	return o
}

// impliedOrder finds a ranking that has no word of its own: "by amount", 금액이 큰 주문 3건, 매출 1위.
func (c *clause) impliedOrder() order {
	by := c.first(func(t *token) bool { return t.is(cue.By) && !t.used })
	if basis := c.afterBy(by); c.kindOf(basis) == ontology.Number || basis.is(cue.Count) {
		return order{words: line{by}, degree: &token{}, whole: true}
	}
	if word := c.first(adjective); c.headLast && word.kind != noWord {
		if o := (order{words: line{word}, degree: word, ascending: rises(word)}); c.rankLimit(o).at > word.at {
			return o
		}
	}
	return order{words: keep(c.line, isFirstPlace), degree: &token{}}
}

func isFirstPlace(t *token) bool {
	return t.kind == numberWord && cue.Place(t.number.Unit) && t.number.Value == 1
}

// afterBy returns the word that "by" introduces: the last of "by total order amount".
func (c *clause) afterBy(by *token) *token {
	if by.kind == noWord {
		return by
	}
	return c.seek(by, 1, func(t *token) bool {
		next := c.get(t.at + 1)
		return t.is(cue.Total, cue.Sum, cue.Average, cue.They, cue.Preposition) || t.isA(conceptWord, valueWord) && next.ofGraph() ||
			t.kind == typeWord && (next.isA(attributeWord, measureWord) || next.is(cue.Count))
	})
}

// rankLimit returns the N of "top N": a whole number that is compared with nothing.
func (c *clause) rankLimit(o order) *token {
	return c.first(func(t *token) bool {
		if t.kind != numberWord || t.used {
			return false
		}
		n := t.number
		plain := n.Op == "" && n.Upper == nil && n.Value >= 1 && n.Value <= mostRanked && n.Value == math.Trunc(n.Value)
		beside := slices.Contains(o.words, c.get(t.at-1)) || slices.Contains(o.words, c.get(t.at+1))
		if cue.Place(n.Unit) {
			return plain && n.Value > 1 && c.get(t.at-1).is(cue.Top, cue.Bottom)
		}
		held := c.get(t.at-1).is(cue.Have) || c.kindOf(c.beside(t, -1)) != "" ||
			c.headLast && (t.has(cue.Adnominal) || c.get(t.at+1).is(cue.Have))
		return plain && (n.Unit == "" || cue.Counter(n.Unit)) && (beside || !held)
	})
}

// settleRanking checks, once the tree stands, that the ranking is one that a query can make.
func (c *clause) settleRanking() {
	rank := c.question.Rank
	if rank == nil {
		return
	}
	quantity := &rank.Quantity
	own := len(quantity.Field.Options) > 0 && quantity.Aggregate == graphdb.Count
	named := c.any(func(t *token) bool { return t.kind == attributeWord && t.text == quantity.Field.Text })
	if own && c.rankBy != c.root && named && c.additive(quantity.Field) {
		quantity.Aggregate, own = graphdb.Sum, false
	}
	if c.rankBy == c.root && quantity.Aggregate == graphdb.Sum && c.root.origin == spokenNoun {
		*quantity, own = Quantity{Field: quantity.Field}, true // "Orders by total amount" have one amount each.
	}
	edge := slices.ContainsFunc(quantity.Field.Options, func(o Option) bool { return o.Edge })
	direct := c.rankBy != nil && (c.rankBy == c.root || c.rankBy.parent == c.root)
	perGroup := c.question.Group != nil && rank.Top > 0
	if direct && own == (c.rankBy == c.root) && !edge && !perGroup && !c.root.isName() && c.rankBy.absent == nil && (!own || !c.asksOfWinner(c.root)) {
		return
	}
	if c.rankBy != nil && c.rankBy.absent == nil && !edge && len(c.rankWords) > 0 {
		if ranked := c.rankedAlone(own); ranked != nil {
			c.nestRanking(ranked)
			return
		}
	}
	c.question.Rank, c.rankBy = nil, nil
	words := keep(c.line, ranks)
	// In "the most freight orders" it is the attribute that cannot be applied, not the ranking.
	if t := c.get(c.first(ofCue(cue.Most, cue.Least)).at + 1); t.text == quantity.Field.Text && c.lacksValue(t) {
		words = line{t}
	}
	for _, t := range words {
		t.used = false
	}
	if len(words) == 0 {
		c.refuse(cmp.Or(quantity.Field.Text, rank.Word))
	}
}
