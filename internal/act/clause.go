package act

import (
	"slices"
	"strings"

	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/ontology"
)

// clause is one part of a request, whose wording tells a question to the graph from an intent.
type clause struct {
	*goals
	part *request.Part
	// line is the part as said, and blank the same without its names.
	line  talk.Line
	blank string
	asked request.Outline
}

func (g *goals) clause(i int) clause {
	return clause{g, &g.Parts[i], talk.Read(Normal(g.Parts[i].Text)), g.blanked(i), outlineOf(g.Parts[i])}
}

// asksGraph reports whether the part is worded as a question about the members of a type, though not all of it was read.
func (c clause) asksGraph() bool {
	if c.asked.Type == "" || c.asked.Shape == request.Describe {
		return false
	}
	if c.line.HasWord(talk.Mine) {
		return c.line.Has(talk.HowMany) // Otherwise it is about one thing, which an intent can ask for.
	}
	terms := c.ontology.Type(c.asked.Type).Terms["en"]
	several := slices.ContainsFunc(terms, func(word string) bool {
		return lang.Plural(word) != word && lang.Mentions(c.line.Text, lang.Plural(word))
	})
	return c.asked.Shape == request.Figure && !c.asked.Whether && !c.line.Has(talk.HowLong) || c.asked.Ranked || several || c.line.AsksForData()
}

// halfRead reports whether the grammar made enough of the part to rival an intent.
func (c clause) halfRead(reading intent.Reading) bool {
	named := len(c.part.Names) > 0 && (c.part.Explicit || len(c.part.Unused) == 0 || len(reading.Rivals) > 0)
	return c.asked.Type != "" && !c.namesNeeded(reading.Best) && (c.asksGraph() || named || len(c.Terms) > 0 || c.Period != nil)
}

// namesNeeded reports whether the part names an entity of a type that an intent needs.
func (c clause) namesNeeded(intent string) bool {
	return slices.ContainsFunc(c.namesAt(c.part.Names), func(name request.Name) bool { return overlap(name.Types, c.ontology.Needs(intent)) })
}

// leansOnCode reports whether the classifier was given a word for a code, which alone resembles some examples.
func (c clause) leansOnCode() bool {
	return slices.ContainsFunc(c.namesAt(c.part.Names), func(name request.Name) bool { return !name.Carried && c.codeWord(name, c.part.Text) != "" })
}

// yieldsToIntent reports whether a part that was read whole is an intent's all the same: one of its examples,
// a yes-or-no question that nearly is, or its term beside a name that is not known.
func (c clause) yieldsToIntent() bool {
	if c.asked.Whether && len(c.ontology.Intents) > 0 {
		reading := c.classifier.Read(c.blank)
		if declared := c.ontology.Intent(reading.Best); declared != nil && declared.Handling == ontology.HandleNotice && reading.Confidence >= nearlyAnExample {
			return true
		}
	}
	if slices.ContainsFunc(c.namesAt(c.part.Names), func(name request.Name) bool { return name.Unknown }) {
		return len(c.classifier.Hits(c.blank)) > 0
	}
	said := text.Fold(c.line.Text)
	return len(c.part.Names) == 0 && slices.ContainsFunc(c.ontology.Intents, func(in *ontology.Intent) bool {
		return slices.ContainsFunc(in.Examples, func(example string) bool { return text.Fold(example) == said })
	})
}

// answerIntent names the declared intent that a whole graph question is a case of, if any.
func (c clause) answerIntent() string {
	var types []string
	for _, name := range c.namesAt(c.part.Names) {
		types = slices.Concat(types, name.Types, typesOf(name.Entities...))
	}
	for _, declared := range c.ontology.Intents {
		if declared.Handling == ontology.HandleAnswer && len(without(declared.Needs, types)) == 0 && c.classifier.Read(c.blank).Best == declared.Name {
			return declared.Name
		}
	}
	return ""
}

// asksAboutTerm reports whether a part that holds an intent's term asks the graph about it, and not for it: "how many were X-ed?".
func (c clause) asksAboutTerm() bool {
	reading, mood := c.classifier.Read(c.blank), c.mood(c.blank)
	declared := c.ontology.Intent(reading.Best)
	if c.part.Whole || mood == talk.Bidden || mood == talk.Rules || declared == nil || reading.Negated {
		return false
	}
	var terms []lang.Span
	told := mood == talk.Past || mood == talk.Told
	for _, hit := range c.classifier.Hits(c.blank) {
		terms, told = append(terms, hit.Span), told || hit.Inflected
	}
	rest := talk.Read(talk.Read(c.blank).Without(terms)) // A term may itself hold "list".
	switch {
	case declared.Handling == ontology.HandleHandoff:
		return c.asksGraph() && (told || rest.Has(talk.HowMany))
	case declared.Handling != ontology.HandleAction:
		return false
	case c.namesNeeded(reading.Best):
		return rest.AsksForData() && mood != talk.Past
	}
	return rest.AsksForData() || told && c.asksGraph()
}

// dropWish unreads a question that is none: where a type's word is also a verb, "can I X it?" asks for no list.
func (c clause) dropWish() {
	if c.line.AsksForData() {
		return
	}
	if verb := c.line.WishedVerb(); c.part.Whole && c.isActionVerb(verb) {
		c.part.Readings, c.part.Whole, c.part.Unused = nil, false, []string{verb}
		return
	}
	if c.asked.Type == "" || c.asked.Shape == request.Describe {
		return
	}
	said := text.Fold(c.line.Text)
	for _, term := range wordsOf(c.ontology.Type(c.asked.Type).Terms) {
		for _, word := range slices.Compact([]string{term, lang.VerbRoot(term)}) {
			if !strings.Contains(said, text.Fold(word)) {
				continue
			}
			if c.line.WantsTo(word) || c.line.Pleads(word) && c.classifier.Read(c.blank).Confidence >= strongIntent {
				c.part.Readings, c.part.Whole, c.part.Unused = nil, false, append(without(c.part.Unused, []string{word}), word)
				return
			}
		}
	}
}

// isActionVerb reports whether a word is in the wording of an action's intent, and not of an answer's.
func (c clause) isActionVerb(word string) bool {
	uses := lists.Keep(c.ontology.Intents, func(in *ontology.Intent) bool { return c.classifier.Uses(in.Name, word) })
	return len(uses) > 0 && !slices.ContainsFunc(uses, func(in *ontology.Intent) bool { return in.Handling != ontology.HandleAction })
}

// listsBesideNotice reports whether the part lists an attribute beside a notice's term, "its price and X", and if so leaves the term to the notice.
func (c clause) listsBesideNotice() bool {
	hits := c.classifier.Hits(c.line.Text)
	if c.asked.Type == "" || len(c.asked.Attributes) == 0 || len(c.part.Names) == 0 || len(hits) != 1 || c.ontology.Intent(hits[0].Intent).Handling != ontology.HandleNotice {
		return false
	}
	var attributes []string
	for _, attribute := range c.ontology.Type(c.asked.Type).Attributes {
		attributes = append(attributes, wordsOf(attribute.Terms)...)
	}
	if !slices.ContainsFunc(c.line.Pieces(), func(piece string) bool {
		return len(c.classifier.Hits(piece)) > 0 && len(talk.Places(piece, attributes...)) == 0
	}) {
		return false
	}
	term := c.line.Text[hits[0].Span.Start:hits[0].Span.End]
	c.part.Unused = lists.Keep(c.part.Unused, func(word string) bool { return !strings.Contains(term, word) && !strings.Contains(word, term) })
	return true
}

// wordedAs reports whether what the grammar could not apply of a question about one entity is an intent's own
// wording: "when will X arrive?". An answer gives values, so it must account for every word; any other, for one.
func (c clause) wordedAs(declared *ontology.Intent) bool {
	uses := func(words string) bool { return c.classifier.Uses(declared.Name, words) }
	switch {
	case len(c.part.Names) == 0 || c.asksGraph():
		return false
	case declared.Handling != ontology.HandleAnswer:
		return declared.Handling != ontology.HandleAction && slices.ContainsFunc(c.part.Unused, uses)
	}
	// Another number of the entity's would be mistaken for the one that is asked for.
	asksNumber := c.asked.Type != "" && slices.ContainsFunc(c.ontology.Type(c.asked.Type).Attributes, func(a *ontology.Attribute) bool {
		return a.Kind == ontology.Number && slices.Contains(c.asked.Attributes, a.Property)
	})
	words := lists.Keep(strings.Fields(strings.Join(c.part.Unused, " ")), func(word string) bool { return lang.UsageOf(word) != lang.Function })
	return (uses(strings.Join(c.part.Unused, " ")) || uses(strings.Join(words, " "))) && c.namesNeeded(declared.Name) && !asksNumber
}

// isBackground reports whether a part that was half read as a question only says more of an intent beside it: "I paid twice for A, X it".
func (c clause) isBackground() bool {
	if len(c.part.Unused) == 0 || c.line.AsksForData() || c.line.Wonders() || c.asksGraph() {
		return false
	}
	return len(c.classifier.Hits(strings.Join(c.part.Unused, " "))) > 0 || slices.ContainsFunc(c.Goals, func(goal Goal) bool {
		return goal.Kind == IntentGoal && c.ontology.ActionOf(goal.Intent) != nil && (!c.namesAnything(goal) || slices.Equal(goal.Names, c.part.Names))
	})
}

// answeredBeside reports whether the part asks about "my X", and another only names it and so is answered with all its values.
func (c clause) answeredBeside() bool {
	if c.asked.Shape != request.Describe || len(c.part.Names) > 0 || len(c.part.Unused) != 1 || !talk.Read(c.part.Unused[0]).HasWord(talk.Mine) {
		return false
	}
	return slices.ContainsFunc(c.Parts, func(other request.Part) bool {
		return other.Whole && !other.Explicit && looksUp(other) && c.isAbout(outlineOf(other).Type)
	})
}

// isAbout reports whether the part asks for a type's members, or only for its fields.
func (c clause) isAbout(name string) bool {
	typ := c.ontology.Type(name)
	return name == c.asked.Type || typ != nil && len(c.asked.Attributes) > 0 && !slices.ContainsFunc(c.asked.Attributes, func(field string) bool {
		return field != typ.Time && typ.Attribute(field) == nil
	})
}

// mood reads how a clause speaks of its terms. One that is bidden decides; else the first that is more than named.
func (v vocabulary) mood(clause string) talk.Mood {
	mood := talk.Named
	for _, hit := range lists.Keep(v.classifier.Hits(clause), wanted) {
		if own := talk.Read(clause).Mood(hit.Span); own == talk.Bidden || mood == talk.Named {
			mood = own
		}
	}
	return mood
}

func wanted(hit intent.Hit) bool { return !hit.Negated }
