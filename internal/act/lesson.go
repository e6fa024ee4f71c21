package act

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/policy"
)

// Lesson is a word, and what the user says that it means.
type Lesson struct {
	// Word is what is taught, and Said the sentence that taught it.
	Word, Said string
	// Name is the entity that is meant, as it was said. Entities are set once that is beyond doubt.
	Name     *request.Name
	Entities []string
	// Meanings are what else the word may stand for or, beside a Bound, what that may be on. Unsure says that even a single one is a guess.
	Meanings []request.Meaning
	Unsure   bool
	Bound    *Bound
	// Narrow keeps a Bound to the open question that it answers.
	Narrow bool
	// Namesakes are the entities whose exact name the word is.
	Namesakes []string
	Flaw      Flaw
}

// Flaw is why a lesson cannot be taken.
type Flaw uint8

// The flaws.
const (
	Sound Flaw = iota
	// Reserved is a word that steers a conversation, or that the grammar cannot do without.
	Reserved
	// Unread has a meaning that was not understood.
	Unread
	// Untimely needs a question, which has to wait for other business.
	Untimely
)

// Shadows reports whether the word is the exact name of something else than it is to mean.
func (l Lesson) Shadows() bool { return len(l.Namesakes) > 0 && !overlap(l.Namesakes, l.Entities) }

// Clear reports whether what the word is to mean needs no question.
func (l Lesson) Clear() bool {
	return l.Flaw == Sound && !l.Unsure && len(l.Meanings) <= 1 && (l.Name == nil || len(l.Entities) > 0)
}

func (l Lesson) ready() bool { return l.Clear() && !l.Shadows() }

// taught returns the lesson as a reader takes it.
func (l Lesson) taught() []request.Taught {
	word := request.Taught{Word: l.Word, Entities: l.Entities, Vague: l.Bound != nil}
	if len(l.Meanings) > 0 {
		word.Meaning = l.Meanings[0]
	}
	if word.Vague && word.Meaning.Field == "" {
		return nil
	}
	return []request.Taught{word}
}

// Lesson reads a word and its meaning with no conversation round them.
func (r *Reader) Lesson(ctx context.Context, word, meaning string) (Lesson, error) {
	s := r.scene(ctx, Context{})
	lesson, _ := definitions{s}.read(talk.Definition{Word: Normal(word), Meaning: Normal(meaning), Force: talk.Teaches})
	return lesson, s.err
}

// definitions reads the two halves of a sentence that teaches.
type definitions struct{ *scene }

// grasp is how well a meaning was understood.
type grasp uint8

const (
	ungrasped grasp = iota
	// unfound is a name that matches nothing, and doubted what must be asked about.
	unfound
	doubted
	grasped
	exactly
)

// best returns the best reading of a sentence as a lesson, if it is one.
func (d definitions) best(line talk.Line) (best Lesson, is bool) {
	const longestSentence = 400 // bytes
	if len(line.Text) > longestSentence {
		return best, false
	}
	var top grasp
	var taken talk.Definition
	for _, definition := range line.Definitions() {
		if !definition.Idle && d.mayBeWithdrawal(definition) {
			return Lesson{}, false
		}
		if definition.Force == talk.States && len(strings.Fields(lessArticle(definition.Word))) > longestPhrase {
			continue
		}
		lesson, understood := d.read(definition)
		if definition.Idle && lesson.Flaw == Reserved {
			understood = d.readThing(&lesson, definition.Meaning)
		}
		if lesson.Said = line.Text; d.filters(lesson) {
			continue
		}
		// Of two cuts that are both understood, the longer meaning leaves none of itself in the word: "we call Acme Steel AS".
		longer := understood == top && top >= grasped && strings.HasPrefix(definition.Meaning, taken.Meaning+" ")
		if (!is || understood > top || longer) && (definition.Idle && understood >= grasped || !definition.Idle && d.counts(definition, lesson, understood)) {
			lesson.Narrow = definition.Force < talk.Teaches
			best, taken, top, is = lesson, definition, understood, true
		}
	}
	return best, is && !taken.Idle
}

// longestPhrase is the most words that are taught by a sentence which could be meant otherwise.
const longestPhrase = 4

// filters is true of "orders where status = paid", whose sign tests the field before it.
// "High amount = over 500" and "net amount = amount" give no value, and so still teach.
func (d definitions) filters(lesson Lesson) bool {
	const longestTerm = 3 // words
	before, _, signed := strings.Cut(lesson.Said, "=")
	subject := strings.TrimRight(before, "<>!")
	bare := func(m request.Meaning) bool { return m.Field != "" && m.Value == "" }
	defines := lesson.Bound != nil && lesson.Bound.Op != "" || lesson.Bound == nil && slices.ContainsFunc(lesson.Meanings, func(m request.Meaning) bool { return m.Value == "" })
	if !signed || subject == before && defines {
		return false
	}
	words := strings.Fields(subject)
	for from := max(len(words)-longestTerm, 0); from < len(words); from++ {
		if gloss := d.gloss(strings.Join(words[from:], " ")); gloss.Exact && slices.ContainsFunc(gloss.Meanings, bare) {
			return true
		}
	}
	return false
}

// mayBeWithdrawal is true of "when I say stop I mean it" while there is anything to stop.
func (d definitions) mayBeWithdrawal(definition talk.Definition) bool {
	both := talk.Read(definition.Word + ", " + definition.Meaning)
	return len(d.Actions) > 0 && definition.Force > talk.States &&
		(both.Doubts() || both.Has(talk.Stops, talk.Regrets, talk.Instead) || len(d.classifier.Hits(both.Text)) > 0 || talk.Read(definition.Word).Assent() == talk.No)
}

// counts reports whether a sentence is a lesson, and not a reply, a correction or a question that is worded like one.
func (d definitions) counts(definition talk.Definition, lesson Lesson, understood grasp) bool {
	inPlay := slices.ContainsFunc(d.Choices, func(c Choice) bool { return c.Name.Text != "" && sameWords(c.Name.Text, lesson.Word) })
	switch {
	case definition.Bounds && (lesson.Bound == nil || !d.vagueOrNew(lesson.Word)):
		return false
	case inPlay && !lesson.ready() && (definition.Force < talk.Teaches || len(d.Actions) > 0):
		return false
	case definition.Force == talk.Teaches:
		return true
	case lesson.Flaw == Reserved || len(strings.Fields(lesson.Word)) > longestPhrase:
		return false
	case understood < doubted: // It is worth saying that nothing was learnt, unless the words may be about anything else.
		return definition.Force == talk.Explains && len(d.Questions)+len(d.Actions) == 0 && !lang.Mentions(d.Task.Text, lesson.Word) && d.classifier.Read(lesson.Said).Best == ""
	case definition.Force == talk.States && lesson.Bound == nil:
		missed := slices.ContainsFunc(d.Task.unfound(), func(name string) bool { return sameWords(name, lesson.Word) })
		return lesson.ready() && (missed || understood == exactly && d.coins(definition.Word))
	case definition.Force == talk.States:
		adjective, _, _ := strings.Cut(lesson.Word, " ")
		return lesson.Bound.Op != "" && len(d.Questions) == 0 && (d.grades(adjective) || d.atLeisure() && d.describesAnew(definition, lesson))
	case definition.Force == talk.Recalls && lesson.Bound == nil && (lesson.Word != definition.Word || talk.Read(lesson.Word).HasWord(talk.Mine) || d.gloss(lesson.Word).Exact):
		return false // "Note that the order is late" speaks of an order.
	}
	return lesson.ready() || len(d.Questions) == 0 || slices.ContainsFunc(d.Questions, func(q Question) bool { return q.Asks == AYes })
}

// isNew reports whether some words are neither the ontology's, the grammar's nor a name.
func (d definitions) isNew(words string) bool {
	gloss := d.gloss(words)
	return !d.reserved(words) && !gloss.Exact && !gloss.Grammar && d.lookUpAlone(request.Name{Text: words}).Decision != policy.Resolve && d.grounder.Spelt(words) == nil
}

func (d definitions) vagueOrNew(word string) bool {
	adjective, _, _ := strings.Cut(word, " ")
	return d.grades(adjective) || d.isNew(adjective)
}

// coins reports whether a plain "X is Y" can only be giving X a meaning: it has none, and is no everyday word or is put to use at once.
func (d definitions) coins(word string) bool {
	strange := lang.IsAbbreviation(word) || !lang.Common(word) || len(talk.Places(d.line.Text, word)) > 1
	return d.atLeisure() && !strings.Contains(word, " ") && strange && d.isNew(word)
}

// describesAnew reports whether a plain statement bounds a new word, and names what with: not "the budget is over 5,000".
func (d definitions) describesAnew(definition talk.Definition, lesson Lesson) bool {
	number, _ := bounds(d).stated(talk.Read(definition.Meaning))
	adjective, noun, qualifies := strings.Cut(lesson.Word, " ")
	shaped := lesson.Word == definition.Word && !qualifies || qualifies && d.typeIn(noun) != ""
	return shaped && talk.Read(definition.Meaning).WithoutBound(number.Span) != "" && d.isNew(adjective)
}

func sameWords(a, b string) bool { return text.Fold(a) == text.Fold(b) }

func (d definitions) read(definition talk.Definition) (Lesson, grasp) {
	lesson := Lesson{Word: lessArticle(definition.Word)}
	reserved, understood := d.reserved(lesson.Word), ungrasped
	if !reserved || d.vague(lesson.Word) {
		understood = d.readBound(&lesson, talk.Read(definition.Meaning))
	}
	if understood == ungrasped && reserved {
		lesson.Flaw = Reserved
		return lesson, ungrasped
	}
	if understood == ungrasped {
		understood = d.readThing(&lesson, definition.Meaning)
	}
	if understood == ungrasped {
		lesson.Flaw = Unread
	}
	for _, c := range d.lookUpAlone(request.Name{Text: lesson.Word}).Candidates {
		if c.Valid && sameWords(c.Matched, lesson.Word) {
			lesson.Namesakes = append(lesson.Namesakes, c.ID)
		}
	}
	return lesson, understood
}

func lessArticle(words string) string {
	if first, rest, cut := strings.Cut(words, " "); cut && talk.Is(first, talk.Article) && !lang.TitleCased(rest) {
		return strings.Trim(rest, `"'“”‘’`)
	}
	return words
}

// reserved reports whether a word cannot be given a meaning, since a yes, a "not" or a request could then go unheard.
func (d definitions) reserved(word string) bool {
	line := talk.Read(word)
	capitals := lang.IsAbbreviation(word) && utf8.RuneCountInString(word) > 1
	idle := !slices.ContainsFunc(strings.Fields(word), func(w string) bool { return !d.holdsSentences(w) })
	whole := func(span lang.Span) bool { return span.Start == 0 && span.End == len(word) }
	return text.Fold(word) == "" || idle && !capitals || line.Assent() != talk.NoAnswer || line.Move() == talk.Cancel || line.Move() == talk.Restart || line.Doubts() || len(d.classifier.Hits(word)) > 0 ||
		slices.ContainsFunc(lang.Numbers(word), func(n lang.Number) bool { return whole(n.Span) }) ||
		slices.ContainsFunc(lang.Periods(word, d.Now), func(p lang.Period) bool { return whole(p.Span) })
}

// holdsSentences reports whether a word is a function word. Many a Korean nickname could also be some verb's form, so that alone is not enough.
func (d definitions) holdsSentences(word string) bool {
	if lang.UsageOf(word) != lang.Function {
		return false
	}
	line := talk.Read(word)
	return !text.HasHangul(word) || !lang.Composed(word) || line.Denies() || line.Asks() || line.AsksForData() || talk.Grammatical(word) || d.gloss(word).Grammar
}

func (d definitions) gloss(words string) (gloss request.Gloss) {
	if d.err == nil {
		gloss, d.err = d.sentences.Gloss(d.ctx, request.Input{Text: words, Now: d.Now, Taught: d.Taught})
	}
	return gloss
}

// readThing reads a meaning as an entity, or as something of the ontology.
func (d definitions) readThing(lesson *Lesson, meaning string) grasp {
	line := talk.Read(meaning)
	name := request.Name{Text: meaning}
	mention := d.lookUp(name)
	exact := len(mention.Candidates) > 0 && sameWords(mention.Candidates[0].Matched, meaning) || mention.Rule == policy.RuleFact
	if !exact {
		// "When I say X I mean the Busan one" picks among what X may be.
		if open := d.lookUpAlone(request.Name{Text: lesson.Word}).Open; len(open) > 1 {
			if reply := d.describe(meaning, open, grounding.Inquiry{}); reply.Sure && len(reply.Unexplained) == 0 {
				lesson.Name, lesson.Entities = &name, reply.Left
				return exactly
			}
		}
		if line.Denies() || len(d.classifier.Hits(meaning)) > 0 {
			return ungrasped
		}
		gloss := d.gloss(lessArticle(meaning))
		if len(gloss.Meanings) > 0 && (gloss.Exact || mention.Decision == policy.Fallback) {
			lesson.Meanings, lesson.Unsure = gloss.Meanings[:min(len(gloss.Meanings), policy.MostOptions)], !gloss.Exact
			return map[bool]grasp{true: exactly, false: doubted}[gloss.Exact]
		}
		read := d.parse(request.Input{Text: meaning})
		switch {
		case len(read.Parts) == 1 && len(read.Parts[0].Names) == 1 && read.Parts[0].Whole && onlyNames(read.Parts[0]):
			name = read.Names[read.Parts[0].Names[0]]
			name.Start, name.End = 0, 0
			mention = d.weigh(name)
		case mention.Decision == policy.Fallback && (len(read.Names) > 1 || len(read.Terms)+len(read.Schema) > 0 || read.Period != nil || d.reserved(meaning)):
			return ungrasped
		}
	}
	switch lesson.Name = &name; mention.Decision {
	case policy.Resolve:
		lesson.Entities = []string{mention.Entity}
		return map[bool]grasp{true: exactly, false: grasped}[exact]
	case policy.Clarify:
		return doubted
	default:
		return unfound
	}
}

// onlyNames reports whether a part is a name, with at most some evidence for it.
func onlyNames(part request.Part) bool {
	return looksUp(part) && len(part.Readings[0].Question.Of.Where) == 1
}

// readingsOf returns the readings of some words that are one whole question, with no name or period.
func (d definitions) readingsOf(words string) []request.Reading {
	read := d.parse(request.Input{Text: words})
	if len(read.Parts) != 1 || !read.Parts[0].Whole || len(read.Names) > 0 || read.Period != nil {
		return nil
	}
	return read.Parts[0].Readings
}

// typeIn returns the type that the last word of a phrase names, or "".
func (d definitions) typeIn(phrase string) string {
	if gloss := d.gloss(phrase[strings.LastIndex(phrase, " ")+1:]); gloss.Exact && gloss.Meanings[0].Field == "" {
		return gloss.Meanings[0].Type
	}
	return ""
}
