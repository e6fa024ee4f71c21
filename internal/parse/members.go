package parse

import (
	"context"
	"slices"

	"grounder/grounding"
	"grounder/internal/lang/cue"
)

// restoreJoints puts an "and" between two names that are listed without one: "A vs B", or just "A B".
func (r *reading) restoreJoints(tokens line) line {
	var joined line
	for i, t := range tokens {
		previous, next := tokens.get(i-1), tokens.get(i+1)
		and := &token{kind: cueWord, cue: cue.And, start: t.start, end: t.start, tail: t.start}
		switch {
		case t.arg == cue.Beside && parallel(previous, next):
			t = and
		case t.is(cue.Comma) && parallel(tokens.get(i-2), next) && parallel(previous, tokens.get(i+2)) && !oneType(previous, next):
			t = and // 서울 중구, 부산 중구
		case t.kind == nameWord && previous.kind == nameWord && previous.tail == previous.end && previous.marks == 0 &&
			len(t.names[0].Types) == 1 && oneType(previous, t) && !r.schema.hasRoles(t.names[0].Types[0]):
			joined = append(joined, and)
		}
		joined = append(joined, t)
	}
	return copyLine(joined)
}

func parallel(a, b *token) bool { return a.kind == nameWord && b.kind == nameWord && sameSort(a, b) }

// foldMembers leaves each member of a list as one token, whose name holds what describes it as clues.
// In "A in Rome and B", Rome then says nothing of B, and does not keep the two apart.
func (r *reading) foldMembers(ctx context.Context, tokens line) (line, error) {
	for _, written := range keep(tokens, isJoint) {
		for side := range 2 {
			joint := tokens.first(func(t *token) bool { return t.start == written.start && isJoint(t) })
			pair, ok := r.membersAround(tokens, joint)
			if !ok {
				break
			}
			var err error
			if tokens, err = r.fold(ctx, tokens, pair[side], pair[1-side]); err != nil {
				return nil, err
			}
		}
	}
	return tokens, nil
}

func isJoint(t *token) bool { return t.is(cue.And, cue.Or, cue.Comma) }

// member is a name of a list, and the positions that its words and its joint may reach from and to.
type member struct {
	name     *token
	from, to int
}

// membersAround returns the two names that a joint lists.
func (r *reading) membersAround(tokens line, joint *token) ([2]member, bool) {
	if joint.kind == noWord {
		return [2]member{}, false
	}
	describes := func(t *token) bool {
		apposed := t.kind == typeWord && !t.has(cue.Plural) && tokens.get(t.at+1).kind == nameWord
		return apposed || t.light() || t.isA(nameWord, valueWord, conceptWord, relationWord, attributeWord) || t.is(cue.Thing, cue.By, cue.Not)
	}
	from, to := tokens.seek(joint, -1, describes).at+1, tokens.seek(joint, 1, describes).at-1
	left, right := keep(tokens[from:joint.at], ofKind(nameWord)), keep(tokens[joint.at+1:to+1], ofKind(nameWord))
	slices.Reverse(left)
	headLast := r.isHeadLast(tokens)
	if headLast {
		// A name ends its member, and what describes it comes first.
		left = keep(left, func(t *token) bool { return t.at+aside(tokens, t) == joint.at-1 })
		for i := 1; i < len(right) && right[i].at == right[0].at+1; i++ {
			right[0], right[i] = right[i], right[0]
		}
	}
	for _, alike := range []func(a, b *token) bool{oneType, sameSort} {
		for _, b := range right {
			if a := left.first(func(a *token) bool { return alike(a, b) }); a.kind != noWord {
				if headLast {
					return [2]member{{a, from, joint.at}, {b, joint.at, b.at + aside(tokens, b)}}, true
				}
				return [2]member{{a, a.at, joint.at}, {b, joint.at, to}}, true
			}
		}
		if joint.is(cue.Comma) {
			break
		}
	}
	return [2]member{}, false
}

// aside returns how many tokens after a name are a remark on it in brackets: 중구(부산).
func aside(tokens line, name *token) int {
	if tokens.get(name.at+1).text == "(" && tokens.get(name.at+2).isA(nameWord, valueWord) {
		return 2
	}
	return 0
}

// fold reads the clause as if one member stood alone, and moves the words that turn out to describe it into its name.
func (r *reading) fold(ctx context.Context, tokens line, own, other member) (line, error) {
	alone := copyLine(tokens[:other.from], tokens[other.to+1:])
	for _, t := range keep(alone, ofKind(nameWord)) {
		trial := *t.names[0]
		trial.index, trial.Clues = -1, nil
		t.names = []*mention{&trial}
	}
	scratch := &reading{Parser: r.Parser, input: Input{Text: r.input.Text}, normal: r.normal, request: &Request{}}
	c := scratch.newClause(alone, nil)
	if _, err := c.read(ctx); err != nil {
		return nil, err
	}
	name := alone.first(func(t *token) bool { return t.kind == nameWord && t.start == own.name.start })
	words := c.wordsOf(name)
	// Beyond its joint, a word may just as well be another member's.
	if len(words) == 1 || words.hasCue(cue.And, cue.Or) {
		return tokens, nil
	}
	own.name.names[0].Clues = append(own.name.names[0].Clues, name.names[0].Clues...)
	return copyLine(keep(tokens, func(t *token) bool {
		return t == own.name || !words.any(func(word *token) bool { return word.start == t.start && word.end == t.end })
	})), nil
}

// wordsOf returns the stretch of a read clause that is a name and what describes it.
func (c *clause) wordsOf(name *token) line {
	clues := name.names[0].Clues
	own := keep(c.line, func(t *token) bool {
		if t.isA(typeWord, nameWord) && t.phrase == name.phrase && name.phrase != nil {
			return true
		}
		return slices.ContainsFunc(clues, func(clue grounding.Clue) bool { return clue.Text == t.text || clue.Text == c.typed(t.start, t.end) })
	})
	if len(own) == 0 {
		return line{name}
	}
	serves := func(t *token) bool {
		if b := c.bondAt(t); b != nil {
			return slices.Contains(b.ends[:], nil)
		}
		negates := t.is(cue.Not) && slices.ContainsFunc(clues, func(clue grounding.Clue) bool { return clue.Excludes })
		return negates || t.kind == attributeWord && own.any(func(value *token) bool { return max(value.at-t.at, t.at-value.at) == 1 && value.kind == valueWord })
	}
	return c.between(c.seek(own[0], -1, serves).at, c.seek(own[len(own)-1], 1, serves).at)
}

// partNamesakes gives a name a mention of its own where an earlier part described it otherwise: "the A in Rome and in Oslo" are two.
func (c *clause) partNamesakes() {
	for _, p := range c.phrases {
		name := p.parent
		if !p.isName() || name == nil || !name.isName() || name.names[0].index < 0 || c.evidenceDistance(p, name) == 0 {
			continue
		}
		twin := *name.names[0]
		said := func(clue grounding.Clue) bool { return clue.Text == c.typed(p.head.start, p.head.end) }
		if len(twin.Clues) > 0 && !slices.ContainsFunc(twin.Clues, said) {
			twin.index, twin.Clues = -1, nil
			name.names = []*mention{&twin}
			name.head.names = name.names
		}
	}
}
