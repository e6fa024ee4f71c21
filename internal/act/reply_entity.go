package act

import (
	"cmp"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/intent"
	"grounder/internal/lang/talk"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/policy"
)

// entityReply reads the answer to "which one?".
type entityReply struct {
	*scene
	q Question
}

// hearWithBound also keeps a bound that came before it was asked for: "the Busan one, and use 6".
func (e entityReply) hearWithBound(line talk.Line, bound *Bound) (Answer, *Bound) {
	if answer := e.hearMove(line); answer.Says != Misses {
		return answer, bound
	}
	line, early := bounds{e.scene}.early(line)
	answer := e.hearDescription(line)
	if answer.Words = line.Text; early != nil && answer.Says < Chooses {
		answer.Says = Hesitates
	}
	return answer, cmp.Or(early, bound)
}

// hearMove reads a reply that speaks of the options, and not of what the contenders are like.
func (e entityReply) hearMove(line talk.Line) Answer {
	q, move, assent := e.q, line.Move(), line.Assent()
	switch {
	case move == talk.Both && len(q.Open) > MostTogether:
		return Answer{Says: TakesTooMany}
	case move == talk.Both:
		return Answer{Says: Means, Entities: q.Open}
	case assent == talk.No && q.Earlier && move != talk.Neither:
		return Answer{Says: Narrows, Entities: without(q.Open, q.Options[0].Entities)}
	case move == talk.Neither, assent == talk.No && q.Default != "":
		// It is about the options shown, which may not be all.
		if rest := without(q.Open, e.entitiesOf(nil)); len(rest) > 0 {
			return Answer{Says: Narrows, Entities: rest}
		}
		return Answer{Says: Refuses}
	case move == talk.DontKnow:
		return Answer{Says: DoesNotKnow}
	case assent != talk.NoAnswer && move != talk.Cancel:
		return Answer{Says: Hesitates}
	}
	if wrong, right := line.Contrast(); right == "" && len(q.Options) > 1 {
		if at := q.chosenBy(talk.Read(wrong)); at >= 0 {
			return leaving(without(q.Open, q.Options[at].Entities), true)
		}
	}
	if several := append(e.several(line), e.allThatFit(line)...); len(several) > 0 {
		return Answer{Says: Means, Entities: several}
	}
	return Answer{}
}

// entitiesOf returns what some options stand for, or with nil what all do.
func (e entityReply) entitiesOf(options []int) (ids []string) {
	for at, option := range e.q.Options {
		if options == nil || slices.Contains(options, at) {
			ids = append(ids, option.Entities...)
		}
	}
	return ids
}

func leaving(left []string, sure bool) Answer {
	if len(left) == 1 && sure {
		return Answer{Says: Means, Entities: left}
	}
	return Answer{Says: Narrows, Entities: left}
}

func (e entityReply) described(words string) grounding.Reply {
	return e.describe(words, e.q.Open, e.q.Inquiry)
}

// several returns the entities of a reply that joins a pick of each with "and", or none.
func (e entityReply) several(line talk.Line) (ids []string) {
	pieces := line.Pieces()
	// A name may hold an "and" of its own.
	if len(pieces) < 2 || len(pieces) == len(strings.Split(line.Text, ",")) || e.described(line.Text).Sure {
		return nil
	}
	for _, piece := range pieces {
		var picked []string
		if at := e.q.chosenBy(talk.Read(piece)); at >= 0 {
			picked = e.q.Options[at].Entities
		} else if reply := e.described(piece); reply.Sure {
			picked = reply.Left
		}
		if len(picked) != 1 || slices.Contains(ids, picked[0]) {
			return nil
		}
		ids = append(ids, picked[0])
	}
	return ids
}

// allThatFit returns the entities of "all but X" and "X 빼고 다", or none.
func (e entityReply) allThatFit(line talk.Line) []string {
	if _, leads, closes := line.ForAll(); !closes && (!leads || len(e.Questions) > 1) {
		return nil
	}
	if reply := e.described(line.Text); len(reply.Left) > 1 && len(reply.Left) <= MostTogether && len(reply.Left) < len(e.q.Open) {
		return reply.Left
	}
	return nil
}

func (e entityReply) hearDescription(line talk.Line) Answer {
	q, reply, alone := e.q, e.described(line.Text), len(e.Questions) == 1
	if reply.Sure || narrows(reply, q.Open) {
		return leaving(reply.Left, reply.Sure)
	}
	if left := placed(line, len(q.Options)); len(left) > 0 && !slices.ContainsFunc(e.alone().Names, isSaid) {
		return leaving(e.entitiesOf(left), len(e.entitiesOf(nil)) == len(q.Open) || len(left) < len(q.Options)-1 || !line.Denies())
	}
	meant := line.Meant()
	if line.Text == e.line.Text {
		meant = corrections{e.scene}.meant()
	}
	if alone || meant != "" {
		if name := e.otherName(cmp.Or(meant, line.Text), meant != ""); name != nil {
			return Answer{Says: Renames, Names: []request.Name{*name}}
		}
	}
	switch {
	case !reply.Understood:
		return Answer{}
	case alone && len(reply.Left) == 0:
		return Answer{Says: FitsNobody}
	// A hedge leaves them all too, but is not sure even of one taken alone.
	case alone && len(reply.Abouts) > 0 && !line.Questioned() && e.describe(line.Text, q.Open[:1], q.Inquiry).Sure:
		return Answer{Says: FitsAll}
	}
	return Answer{Says: Hesitates}
}

// otherName reads a reply as a different name altogether. Unless the user says that
// it is a correction, a place is not: it more likely says where the first is.
func (e entityReply) otherName(words string, corrects bool) *request.Name {
	name, mention := e.loneName(words)
	if name == nil || mention.Decision == policy.Fallback || slices.Equal(mention.Open, e.q.Open) {
		return nil
	}
	for _, typ := range candidateTypes(mention) {
		if !slices.Contains(typesOf(e.q.Open...), typ) || e.ontology.Type(typ).Kind == ontology.Place && !corrects && !e.q.NearMiss {
			return nil
		}
	}
	return name
}

// loneName returns the name that words consist of and what it may mean, or nil.
// They may repeat the intent in hand, but neither deny it nor bring another.
func (s *scene) loneName(words string) (*request.Name, grounding.Mention) {
	read, hits := s.parseAlone(s.inPlace(words), nil), s.classifier.Hits(words)
	if len(read.Names) != 1 || read.Period != nil || len(read.Terms) > 0 ||
		slices.ContainsFunc(hits, func(hit intent.Hit) bool { return hit.Negated || hit.Intent != s.Task.Intent }) {
		return nil, grounding.Mention{}
	}
	mention := s.lookUp(read.Names[0])
	if anyPart(read, func(part request.Part) bool {
		typ := outlineOf(part).Type
		return typ != "" && !slices.Contains(candidateTypes(mention), typ) || len(part.Unused) > len(hits)
	}) {
		return nil, mention
	}
	return &read.Names[0], mention
}

func candidateTypes(mention grounding.Mention) (types []string) {
	for _, c := range mention.Candidates {
		if c.Valid || mention.Decision == policy.Fallback {
			types = append(types, c.Type)
		}
	}
	return types
}
