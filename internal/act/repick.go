package act

import (
	"cmp"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
)

// repick reads an utterance as another answer to a "which one?" that has been settled.
type repick struct {
	corrections
	choice Choice
	// marked says that the words are known to be a correction.
	marked bool
}

// read returns the contenders that the words leave, if they are about this choice, and what they change besides.
func (p repick) read() (reply grounding.Reply, change string) {
	said := p.complaint()
	words := said.rest
	wrong, right := p.lineOf(words).Replacement()
	excluded, _ := p.lineOf(words).Contrast()
	marked := p.marked || said.objects || p.meant() != "" || right != "" || excluded != ""
	if !marked && (p.choice.Evidence == "" || p.choice.At < 0 && !p.line.Has(talk.Apology)) {
		return reply, ""
	}
	if !marked {
		return p.readUnmarked(), ""
	}
	open := p.lookUp(p.choice.Name).Open
	switch {
	case len(open) < 2:
		return reply, ""
	case said.rejects && talk.Read(words).Strays(talk.Not) <= 1 && !p.describe(words, open, grounding.Inquiry{}).Understood &&
		len(p.placed(talk.Read(words))) == 0 && !p.asksOrNames(talk.Read(words)):
		return leaves(without(open, p.choice.Name.Entities)), ""
	}
	line := talk.Read(cmp.Or(right, words))
	if p.choice.At >= 0 && p.meant() != "" {
		line, change = p.splitChange([]Question{{Asks: AnEntity, Open: open}}, line)
	}
	reply = p.describe(line.Text, open, grounding.Inquiry{})
	if left := p.placed(line); len(left) > 0 && !reply.Sure { // 전자 may be a name as well as "the former".
		return leaves(left), change
	}
	// "Not X, Y" is about this choice only if X is: "not last week, Busan" is not.
	if wrong != "" && !said.objects && !p.describe(wrong, open, grounding.Inquiry{}).Understood && len(p.placed(talk.Read(wrong))) == 0 && !talk.Read(wrong).Within(talk.Itself) {
		return grounding.Reply{}, ""
	}
	if !narrows(reply, open) || !p.onlyDescribes(line, reply, open) {
		return grounding.Reply{}, ""
	}
	return reply, change
}

func leaves(left []string) grounding.Reply { return grounding.Reply{Left: left, Sure: len(left) == 1} }

// complaint is what an utterance says against a choice, and what it says besides.
type complaint struct {
	// objects says that something was wrong, and rejects that it was this choice: "wrong customer", "no, the other one".
	objects, rejects bool
	rest             string
}

func (p repick) complaint() (c complaint) {
	const mostStrays = 2
	name := p.choice.Name
	words := p.wordsFor(p.choice)
	named := p.line.Knowing(words...)
	if meaning := named.Defines(); meaning != "" && p.line.Meant() == "" && !p.line.Has(talk.Wrong, talk.Mistaken, talk.Other) {
		return complaint{objects: true, rest: meaning}
	}
	var rest []string
	around := []talk.Sense{talk.Wrong, talk.WrongPick, talk.Other, talk.Not, talk.Thing, talk.Waits, talk.OneOf}
	for _, sentence := range p.line.Knowing(append(p.typeWords(name.Entities...), words...)...).Sentences() {
		// "Other customers" asks for a list, and a bare "wrong" may be about anything.
		bare, strays := p.lineOf(sentence.Text).Knowing(words...), sentence.Strays(around...)
		other := sentence.Has(talk.Other) && strays == 0 && (p.line.Meant() != "" || bare.Within(talk.Other, talk.Wrong, talk.Not, talk.OneOf))
		wrong := sentence.Has(talk.Wrong, talk.WrongPick) && (strays == 0 || strays <= mostStrays && sentence.Has(talk.Mistaken)) && !p.asksOrNames(bare)
		switch {
		case other, wrong && (sentence.Marked() || sentence.Has(talk.Thing, talk.WrongPick)):
			c.objects, c.rejects = true, true
		case wrong:
			c.objects = true
		case !sentence.Within(talk.Waits):
			rest = append(rest, sentence.Text)
		}
	}
	if c.rest = cmp.Or(p.meant(), p.line.Text); c.objects {
		c.rest = strings.Join(rest, " ")
		c.rest = cmp.Or(talk.Read(c.rest).Meant(), c.rest)
	}
	return c
}

// wordsFor returns the name of a choice, and those in the utterance that raise the same doubt: a part of it, or another spelling.
func (s *scene) wordsFor(choice Choice) []string {
	words := []string{choice.Name.Text}
	if !s.line.Has(talk.Wrong, talk.Other, talk.Forget) {
		return words // Looking the names up takes a read of the graph.
	}
	for _, name := range lists.Keep(s.alone().Names, isSaid) {
		if open := s.lookUp(name).Open; len(open) > 1 && overlap(open, choice.Name.Entities) {
			words = append(words, Normal(name.Text))
		}
	}
	return words
}

// asksOrNames reports whether a sentence is a question, or gives a name besides that of the choice.
func (p repick) asksOrNames(sentence talk.Line) bool {
	return sentence.Wonders() || slices.ContainsFunc(p.alone().Names, func(name request.Name) bool {
		return len(placesOf(sentence.Text, name)) > 0 && !slices.ContainsFunc(p.wordsFor(p.choice), func(word string) bool { return strings.EqualFold(name.Text, word) })
	})
}

// placed returns the entities of the option that a line picks by the position that it had.
func (p repick) placed(line talk.Line) (ids []string) {
	offered := p.choice.Offered
	if place, found := line.OnlyPlace(len(offered)); found && (place.Outright || !p.line.Has(talk.Sets)) {
		return offered[place.Index]
	}
	if left := placed(line, len(offered)); len(left) > 0 && !anyPart(p.alone(), isWhole) && !slices.ContainsFunc(p.alone().Names, isSaid) {
		for _, at := range left {
			ids = append(ids, offered[at]...)
		}
	}
	return ids
}

// onlyDescribes reports whether a line asks for nothing besides a contender. Words that neither
// the description nor the domain knows are taken for the verbs and manners around it.
func (p repick) onlyDescribes(line talk.Line, reply grounding.Reply, open []string) bool {
	if len(reply.Unexplained) == 0 {
		return true
	}
	stray := p.parse(request.Input{Text: strings.Join(reply.Unexplained, " ")})
	return reply.Sure && stray.Period == nil && len(stray.Terms) == 0 && len(p.classifier.Hits(line.Text)) == 0 && !slices.ContainsFunc(stray.Names, isSaid) &&
		!anyPart(stray, func(part request.Part) bool {
			return outlineOf(part).Type != "" && !slices.Contains(typesOf(open...), outlineOf(part).Type)
		})
}

// readUnmarked reads words that have no "no" before them. "The Busan one" is a correction, and so is
// "and Busan?" when the last one was told apart by its city. "Customers in Busan" is not.
func (p repick) readUnmarked() grounding.Reply {
	again := lang.AskedAgain(p.line.Text)
	line := p.lineOf(cmp.Or(again, p.line.WithoutManners()))
	apologises, placed := p.line.Has(talk.Apology), len(line.Places(len(p.choice.Offered))) > 0
	// A second parse, and the contenders' profiles, are work that most requests need not wait for.
	if !placed && again == "" && !apologises && !line.Has(talk.OneOf) {
		return grounding.Reply{}
	}
	open := p.lookUp(p.choice.Name).Open
	if len(open) < 2 {
		return grounding.Reply{}
	}
	asksSet := anyPart(p.alone(), func(part request.Part) bool {
		return part.Whole && !looksUp(part) && (len(part.Names) > 0 || part.Explicit)
	})
	if !placed && asksSet {
		return grounding.Reply{}
	}
	reply := p.describe(line.Text, open, grounding.Inquiry{})
	if left := p.placed(line); len(left) > 0 && again == "" && placed && !reply.Sure {
		return leaves(left)
	}
	if !narrows(reply, open) || !p.onlyDescribes(line, reply, open) || again != "" && len(reply.Unexplained) > 0 {
		return grounding.Reply{}
	}
	parallel := overlap(reply.Abouts, p.describe(p.choice.Evidence, open, grounding.Inquiry{}).Abouts)
	// A contender's own name changes the subject, and says nothing of what the shared name means.
	own := slices.ContainsFunc(lists.Keep(p.alone().Names, isSaid), func(name request.Name) bool { return slices.Contains(open, p.lookUp(name).Entity) })
	if asksSet || own && !apologises || again != "" && !parallel || again == "" && (!reply.Sure || !apologises && !line.Has(talk.OneOf)) {
		return grounding.Reply{}
	}
	return reply
}
