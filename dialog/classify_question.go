package dialog

import (
	"slices"
	"strings"

	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
)

// moodOf reads how a clause speaks of its terms. One that is bidden decides; else the first that is more than named.
func (t *turn) moodOf(clause string) lang.Mood {
	mood := lang.Named
	for _, hit := range t.classifier.Hits(clause) {
		if own := lang.MoodOf(clause, hit.Span); !hit.Negated && (own == lang.Bidden || mood == lang.Named) {
			mood = own
		}
	}
	return mood
}

// onlyAsksAbout reports whether a clause asks after a request, or about its terms, and so makes none.
func (t *turn) onlyAsksAbout(clause string) bool {
	mood := t.moodOf(clause)
	followed := slices.ContainsFunc(t.classifier.Hits(clause), func(hit intent.Hit) bool {
		return slices.ContainsFunc(t.followed, func(a *action.Action) bool { return a.Name == t.ontology.Intent(hit.Intent).Action })
	})
	return t.asksAfter(clause) || mood == lang.Past || mood == lang.Rules || mood == lang.Told && followed
}

// asksGraph reports whether a part is worded as a question about the members of a type, though not all of it was read.
func (t *turn) asksGraph(k *task, i int) bool {
	part := k.Request.Parts[i]
	q := part.Outline()
	if q == nil || q.Type == "" || q.Shape == request.Describe {
		return false
	}
	if lang.Personal(part.Text) {
		return lang.AsksCount(part.Text) // Otherwise it is about one thing, which an intent can ask for.
	}
	several := slices.ContainsFunc(t.ontology.Type(q.Type).Terms[wording.English], func(word string) bool {
		return lang.Plural(word) != word && lang.Mentions(part.Text, lang.Plural(word))
	})
	figure := q.Shape == request.Figure && !q.Whether && !lang.AsksDuration(part.Text)
	return figure || q.Ranked || q.Grouped || several || lang.AsksForData(part.Text)
}

// termInQuestion reports whether a part that holds an intent's term asks the graph about it, and not for it: "how many were X-ed?".
func (t *turn) termInQuestion(k *task, i int) bool {
	part, clause := k.Request.Parts[i], t.blanked(k, i)
	reading, mood := t.classifier.Read(clause), t.moodOf(clause)
	declared := t.ontology.Intent(reading.Best)
	if part.Whole || mood == lang.Bidden || mood == lang.Rules || declared == nil || reading.Negated {
		return false
	}
	hits := t.classifier.Hits(clause)
	told := mood == lang.Past || mood == lang.Told || slices.ContainsFunc(hits, func(hit intent.Hit) bool { return hit.Inflected })
	clause = lang.Without(clause, mapped(hits, func(hit intent.Hit) lang.Span { return hit.Span })) // A term may itself hold "list".
	switch {
	case declared.Handling == ontology.HandleHandoff:
		return t.asksGraph(k, i) && (told || lang.AsksCount(clause))
	case declared.Handling != ontology.HandleAction:
		return false
	case t.namesNeeded(k, part, reading.Best):
		return lang.AsksForData(clause) && mood != lang.Past
	default:
		return lang.AsksForData(clause) || told && t.asksGraph(k, i)
	}
}

// dropWishes unreads the questions that are none: where a type's word is also a verb, "can I X it?" asks for no list.
func (t *turn) dropWishes(k *task) {
	for i, part := range k.Request.Parts {
		if verb := lang.WishedVerb(part.Text); part.Whole && t.isActionVerb(verb) && !lang.AsksForData(part.Text) {
			part.Readings, part.Whole, part.Unused = nil, false, []string{verb}
			k.Request.Parts[i] = part
		}
		if part.Outline() == nil || part.Outline().Type == "" || part.Outline().Shape == request.Describe || lang.AsksForData(part.Text) {
			continue
		}
		terms := t.ontology.Type(part.Outline().Type).Terms
		words := slices.Concat(terms[wording.Korean], terms[wording.English], mapped(terms[wording.English], lang.VerbRoot))
		wished := func(word string) bool {
			return lang.WantsTo(part.Text, word) || lang.Pleads(part.Text, word) && t.classifier.Read(t.blanked(k, i)).Confidence >= strongIntent
		}
		if at := slices.IndexFunc(words, wished); at >= 0 {
			part.Readings, part.Whole, part.Unused = nil, false, appendNew(part.Unused, words[at])
			k.Request.Parts[i] = part
		}
	}
}

// isActionVerb reports whether a word is in the wording of an action's intent, and not of an answer's.
func (t *turn) isActionVerb(word string) bool {
	uses := kept(t.ontology.Intents, func(in *ontology.Intent) bool { return t.classifier.Uses(in.Name, word) })
	return len(uses) > 0 && !slices.ContainsFunc(uses, func(in *ontology.Intent) bool { return in.Handling != ontology.HandleAction })
}

// addListedQuestion adds the question of a part that lists an attribute beside an intent's term: "its price and X".
func (t *turn) addListedQuestion(k *task, i int) {
	part := &k.Request.Parts[i]
	if part.Outline() == nil || part.Outline().Type == "" || len(part.Outline().Attributes) == 0 || len(part.Names) == 0 {
		return
	}
	clause := text.Normalize(part.Text).Text
	hits := t.classifier.Hits(clause)
	fixed := func(hit intent.Hit) bool { return t.ontology.Intent(hit.Intent).Handling == ontology.HandleNotice }
	listed := slices.ContainsFunc(lang.Pieces(clause), func(piece string) bool {
		return len(t.classifier.Hits(piece)) > 0 && !slices.ContainsFunc(t.ontology.Type(part.Outline().Type).Attributes, func(a *ontology.Attribute) bool {
			return len(placesOfTerms(piece, a.Terms)) > 0
		})
	})
	if !listed || len(hits) != 1 || !fixed(hits[0]) {
		return
	}
	term := clause[hits[0].Span.Start:hits[0].Span.End]
	part.Unused = kept(part.Unused, func(word string) bool { return !strings.Contains(term, word) && !strings.HasPrefix(word, term) })
	k.Jobs = append(k.Jobs, job{Kind: graphJob, Part: i, Names: part.Names})
}

// explains reports whether what the grammar could not apply of a question about one entity is an intent's own
// wording: "when will X arrive?". An answer gives values, so it must account for every word; any other, for one.
func (t *turn) explains(k *task, i int, declared *ontology.Intent) bool {
	part := k.Request.Parts[i]
	uses := func(words string) bool { return t.classifier.Uses(declared.Name, words) }
	switch {
	case len(part.Names) == 0 || t.asksGraph(k, i):
		return false
	case declared.Handling == ontology.HandleAnswer:
		return uses(strings.Join(part.Unused, " ")) && t.namesNeeded(k, part, declared.Name) && !t.asksNumber(part)
	default:
		return declared.Handling != ontology.HandleAction && slices.ContainsFunc(part.Unused, uses)
	}
}

// asksNumber reports whether a part asks for a number, which another of the entity's would be mistaken for.
func (t *turn) asksNumber(part request.Part) bool {
	if part.Outline() == nil || part.Outline().Type == "" {
		return false
	}
	return slices.ContainsFunc(t.ontology.Type(part.Outline().Type).Attributes, func(a *ontology.Attribute) bool {
		return a.Kind == ontology.Number && slices.Contains(part.Outline().Attributes, a.Property)
	})
}

// answeredBeside reports whether a part asks about "my X", and another only names it and so is answered with all its values.
func (t *turn) answeredBeside(k *task, i int) bool {
	part := k.Request.Parts[i]
	if part.Outline() == nil || part.Outline().Shape != request.Describe || len(part.Names) > 0 || len(part.Unused) != 1 || !lang.Personal(part.Unused[0]) {
		return false
	}
	return slices.ContainsFunc(k.Request.Parts, func(other request.Part) bool {
		q := other.Outline()
		return other.Whole && !other.Explicit && q != nil && q.Shape == request.Describe && q.Type == part.Outline().Type && len(q.Attributes) == 0
	})
}
