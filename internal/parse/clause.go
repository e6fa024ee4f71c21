package parse

import (
	"context"
	"slices"

	"grounder/internal/lang/cue"
	"grounder/internal/text"
)

// origin says how a phrase came into a clause.
type origin uint8

const (
	spokenNoun origin = iota
	spokenName
	// implied phrases are those that a word needs: "pending" implies what has a status.
	implied
	// sought phrases stand for "who" or "where".
	sought
)

// phrase is a Node in the making.
type phrase struct {
	Node
	origin origin
	// head is the token that the phrase stands at; its position is -1 if it was not said in this clause.
	head *token
	// types are those that the phrase may still be of.
	types         []string
	names, except []*mention
	parent        *phrase
	// inherited phrases come from an earlier part, as do so many of their concepts and conditions.
	inherited                  bool
	oldConcepts, oldConditions int
	// absent turns the link to the phrase round: "with no ...", "not in ...".
	absent *token
}

func (p *phrase) isName() bool { return len(p.names) > 0 }

func (p *phrase) mayBe(typ string) bool { return p != nil && slices.Contains(p.types, typ) }

// clause reads one question. Its rules mark the tokens that they apply; what is left is Unused.
type clause struct {
	*reading
	line
	// headLast is the Korean order, where modifiers come before what they modify.
	headLast bool
	phrases  []*phrase
	bonds    []*bond
	root     *phrase
	question Question
	// rankBy and groupBy are the phrases that question.Rank and question.Group will point at.
	rankBy, groupBy *phrase
	// innerOf is the phrase that question.Inner ranks, and innerBy the one that it ranks by.
	innerOf, innerBy *phrase
	// rankWords are the words of this clause's own ranking, with its number last.
	rankWords line
	// figured says that the clause has named its figure, so that a second is left over.
	figured bool
	// shown are the words of the attributes that this clause asks to see.
	shown line
	// earlier is the part that this one builds on, and seed that part's root.
	earlier *earlierPart
	seed    *phrase
	// evidence holds the names that only describe another.
	evidence []*mention
	part     Part
}

func (r *reading) newClause(tokens line, earlier *earlierPart) *clause {
	return &clause{reading: r, line: tokens, headLast: r.isHeadLast(tokens), earlier: earlier}
}

func (r *reading) isHeadLast(tokens line) bool {
	korean := func(t *token) bool {
		return text.HasHangul(r.normal.Text[t.end:t.tail]) || t.kind != nameWord && t.kind != valueWord && text.HasHangul(t.text)
	}
	english := func(t *token) bool { return t.kind != nameWord && !t.is(cue.Comma, cue.Stop) && isLatin(t.text) }
	return tokens.any(korean) || !tokens.any(english) && text.HasHangul(r.normal.Text)
}

func (c *clause) read(ctx context.Context) (Part, error) {
	rules := []func(){
		c.inherit, c.readNouns, c.readNames, c.readNegatedWords, c.readFilters, c.readMeasures, c.readAttributes,
		c.readEvents, c.resolvePronouns, c.readStandIns, c.readAggregates, c.readRelations, c.readGrouping, c.readRanking,
		c.readRows, c.readNumbers, c.readVagueWords, c.readAbsence, c.readPeriods, c.chooseRoot,
	}
	for _, rule := range rules {
		rule()
	}
	if c.root != nil && len(c.phrases) <= mostPhrases {
		c.readScope()
		c.carrySubject()
		c.growTree()
		c.readBoth()
		c.partNamesakes()
		if err := c.takeEvidence(ctx); err != nil {
			return Part{}, err
		}
		c.readAsked()
		c.part.Question = c.buildQuestion()
	}
	return c.conclude(), nil
}

// add puts a phrase of the given types at a token.
func (c *clause) add(head *token, from origin, types ...string) *phrase {
	p := &phrase{Node: Node{Text: head.text}, origin: from, head: head, types: slices.Clone(types)}
	c.phrases = append(c.phrases, p)
	return p
}

// merge makes one phrase of two that stand for the same entities.
func (c *clause) merge(into, other *phrase) {
	into.names, into.except = append(into.names, other.names...), append(into.except, other.except...)
	into.Concepts, into.Conditions = append(into.Concepts, other.Concepts...), append(into.Conditions, other.Conditions...)
	into.Limits = append(into.Limits, other.Limits...)
	into.types = intersect(into.types, other.types)
	c.replace(other, into)
}

// replace drops a phrase, and points all that pointed at it to another, or to nothing.
func (c *clause) replace(old, by *phrase) {
	c.phrases = slices.DeleteFunc(c.phrases, func(p *phrase) bool { return p == old })
	pointers := []**phrase{&c.root, &c.rankBy, &c.groupBy, &c.innerOf, &c.innerBy, &c.seed}
	for _, t := range c.line {
		pointers = append(pointers, &t.phrase)
	}
	for _, p := range c.phrases {
		pointers = append(pointers, &p.parent)
	}
	for _, b := range c.bonds {
		pointers = append(pointers, &b.ends[0], &b.ends[1])
	}
	for _, pointer := range pointers {
		if *pointer == old {
			*pointer = by
		}
	}
}

// toHead is the direction in which a modifier that follows no noun at once finds its head.
func (c *clause) toHead() int {
	if c.headLast {
		return 1
	}
	return -1
}

// modified returns the phrases of the compound noun that a token stands right before.
func (c *clause) modified(t *token) []*phrase {
	var compound []*phrase
	next := c.seek(t, 1, func(t *token) bool { return t.modifier() || t.is(cue.Thing) && t.phrase == nil })
	for ; (next.isA(typeWord, nameWord, measureWord) || c.countedRole(next)) && next.phrase != nil; next = c.get(next.at + 1) {
		if next.has(cue.Verbal) && !c.headLast {
			break
		}
		compound = append(compound, next.phrase)
		if next.marks&^cue.Plural != 0 {
			break
		}
	}
	return compound
}

// countedRole reports whether a token is a noun such as "reports" or "people", right after a number.
func (c *clause) countedRole(t *token) bool {
	return (t.kind == relationWord || t.is(cue.Thing) && t.arg != "" && !c.headLast) && c.get(t.at-1).kind == numberWord
}

// nearest returns the fitting phrase that a token most likely speaks of: the
// noun that it stands before, else the closest on its head's side, else any.
func (c *clause) nearest(t *token, fits func(*phrase) bool) *phrase {
	if compound := keep(c.modified(t), fits); len(compound) > 0 {
		return compound[0]
	}
	if p := c.toward(t, c.toHead(), fits); p != nil {
		return p
	}
	if p := c.toward(t, -c.toHead(), fits); p != nil {
		return p
	}
	if rest := keep(c.phrases, fits); len(rest) > 0 {
		return rest[0]
	}
	return nil
}

// toward returns the first fitting phrase in one direction from a token, or nil.
func (c *clause) toward(t *token, step int, fits func(*phrase) bool) *phrase {
	return c.seek(t, step, func(t *token) bool { return t.phrase == nil || !fits(t.phrase) }).phrase
}

func isNoun(p *phrase) bool { return !p.isName() && p.origin != sought }

func anyPhrase(*phrase) bool { return true }

func use(tokens ...*token) {
	for _, t := range tokens {
		t.used = true
	}
}

// each calls a rule for every token that passes a test and is not yet used.
func (c *clause) each(test func(*token) bool, rule func(*token)) {
	for _, t := range c.line {
		if !t.used && test(t) {
			rule(t)
		}
	}
}

func ofKind(kinds ...tokenKind) func(*token) bool {
	return func(t *token) bool { return t.isA(kinds...) }
}

func ofCue(kinds ...cue.Kind) func(*token) bool {
	return func(t *token) bool { return t.is(kinds...) }
}

// whether reports whether the clause is worded to be answered with a yes or a no.
func (c *clause) whether() bool {
	if c.hasCue(cue.Count, cue.HowMuch, cue.Which, cue.Who, cue.When, cue.List) {
		return false
	}
	if !c.headLast {
		opening := c.first(func(t *token) bool { return !t.is(cue.And, cue.Tell, cue.Comma) })
		return opening.is(cue.Be, cue.Not) || opening.is(cue.Have) && opening.at == 0 && c.get(1).isA(nameWord)
	}
	last := c.seek(&token{at: len(c.line)}, -1, ofCue(cue.Stop, cue.Comma, cue.Tell))
	predicate := last.isA(valueWord, conceptWord, nameWord, relationWord, thresholdWord) && last.tail > last.end &&
		last.marks&^cue.Verbal == 0 && len(c.phrases)+len(keep(c.line, (*token).modifier)) > 1
	return predicate || last.is(cue.Have, cue.None) && !last.has(cue.Adnominal) && last.tail > last.end && c.get(last.at-1).arg != cue.What
}
