package dialog

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
)

// placesOf returns where a sentence holds the names.
func placesOf(sentence string, names ...request.Name) []lang.Span {
	var places []lang.Span
	for _, name := range names {
		if !name.Carried && !name.Unknown {
			places = append(places, lang.Find(sentence, text.Normalize(name.Text).Text)...)
		}
	}
	// A code may be the start of a longer one, which must be marked whole.
	slices.SortStableFunc(places, func(a, b lang.Span) int { return (b.End - b.Start) - (a.End - a.Start) })
	return places
}

func placesOfTerms(sentence string, terms ontology.Terms) []lang.Span {
	var places []lang.Span
	for _, word := range slices.Concat(terms[wording.Korean], terms[wording.English]) {
		places = slices.Concat(places, lang.Find(sentence, word), lang.Find(sentence, lang.Plural(word)))
	}
	return places
}

// marks finds in a sentence the wanted terms of some intents, the names, and the domain's words that may go with them.
func (t *turn) marks(sentence string, names []request.Name, intents ...string) lang.Marks {
	marks := lang.Marks{Names: placesOf(sentence, names...)}
	for _, hit := range t.classifier.Hits(sentence) {
		if !hit.Negated && slices.Contains(intents, hit.Intent) {
			marks.Terms = append(marks.Terms, hit.Span)
		}
	}
	for _, name := range names {
		for _, clue := range name.Clues {
			marks.Known = append(marks.Known, lang.Find(sentence, clue.Text)...)
		}
	}
	for _, typ := range t.ontology.Types {
		marks.Known = append(marks.Known, placesOfTerms(sentence, typ.Terms)...)
	}
	for _, name := range intents {
		for _, field := range t.fieldsOf(name) {
			for _, choice := range field.Choices {
				marks.Known = append(marks.Known, placesOfChoice(sentence, choice)...)
			}
		}
	}
	return marks
}

// ungoverned returns those of a sentence's names that could be an intent's arguments, but that it is not asked for.
func (t *turn) ungoverned(sentence string, names []request.Name, intent string) []request.Name {
	var left []request.Name
	for _, typ := range t.needs(intent) {
		fitting := kept(names, func(name request.Name) bool { return slices.Contains(name.Types, typ) || len(name.Types) == 0 })
		marks := t.marks(sentence, names, intent)
		marks.Known, marks.Names = append(marks.Known, marks.Names...), placesOf(sentence, fitting...)
		governed := lang.Governed(sentence, marks)
		left = append(left, kept(fitting, func(name request.Name) bool {
			places := placesOf(sentence, name)
			return len(places) > 0 && !slices.ContainsFunc(places, func(place lang.Span) bool { return slices.Contains(governed, place) })
		})...)
	}
	return left
}

// promoteClues makes a name of a clue that is the only word for another of an action's arguments:
// in "give A to B", the grammar takes B for a description of A.
func (t *turn) promoteClues(k *task, j *job) {
	if t.actionOf(j) == nil || len(j.Names) != 1 {
		return
	}
	described := j.Names[0]
	for _, typ := range t.needs(j.Intent) {
		name := k.Request.Names[described]
		clues := kept(name.Clues, func(clue grounding.Clue) bool { return len(ofType(clue.Entities, typ)) > 0 })
		if len(clues) != 1 || slices.Contains(name.Types, typ) || !t.namesNeeded(k, k.Request.Parts[j.Part], j.Intent) {
			continue
		}
		word := clues[0].Text
		before, _, _ := strings.Cut(t.request.Text, word)
		start := utf8.RuneCountInString(before)
		k.Request.Names[described].Clues = kept(name.Clues, func(clue grounding.Clue) bool { return clue.Text != word })
		k.addName(j, request.Name{Text: word, Start: start, End: start + utf8.RuneCountInString(word), Types: []string{typ}})
		j.Doubtful = true
	}
}

// keepGoverned takes from each action the names that its own clause does not govern, and says which.
func (t *turn) keepGoverned(k *task) {
	named := func(indexes []int) []request.Name {
		return mapped(indexes, func(n int) request.Name { return k.Request.Names[n] })
	}
	for _, declared := range t.ontology.Intents {
		jobs := kept(k.unfinished(intentJob), func(j *job) bool { return j.Intent == declared.Name && t.actionOf(j) != nil && !j.Negated })
		var names []int
		for _, j := range jobs {
			names = appendNew(names, j.Names...)
		}
		if len(names) == 0 {
			continue
		}
		left := appendNew(nil, mapped(t.ungoverned(k.Text, named(names), declared.Name), func(name request.Name) string { return name.Text })...)
		if len(left) == 0 {
			continue
		}
		for _, j := range jobs {
			had := len(j.Names)
			j.Names = kept(j.Names, func(n int) bool { return !slices.Contains(left, k.Request.Names[n].Text) })
			j.Done = had > 0 && len(j.Names) == 0
		}
		// With no name left, one job stays to ask for it.
		jobs[0].Done = jobs[0].Done && slices.ContainsFunc(jobs, func(j *job) bool { return !j.Done })
		t.say(wording.LeftAlone, t.speaker().Quote(left...))
	}
}

// plainRequest reports whether the request is plainly for what it is taken for, with no word left
// unexplained. A question that the grammar read whole is explained, as is a reason that the action keeps.
func (t *turn) plainRequest(k *task, j *job) bool {
	sentence := k.Text
	var intents []string
	for _, other := range k.Jobs {
		part := k.Request.Parts[other.Part]
		if other.Kind == intentJob {
			intents = append(intents, other.Intent)
		} else if part.Whole && part.Explicit && !strings.Contains(j.Text, text.Normalize(part.Text).Text) {
			sentence = strings.Replace(sentence, text.Normalize(part.Text).Text, " ", 1)
		}
	}
	marks := t.marks(sentence, k.Request.Names, intents...)
	if reason := lang.StatedReason(t.saidOf(k, j)); slices.ContainsFunc(t.fieldsOf(j.Intent), func(f ontology.Field) bool { return f.Name == reasonField }) && len(lang.Clauses(reason)) == 1 {
		marks.Known = slices.Concat(lang.ReasonPlaces(sentence, reason), marks.Known)
	}
	for _, hit := range t.classifier.Hits(sentence) {
		if hit.Inflected {
			return false
		}
	}
	return lang.Plain(sentence, marks, t.ontology.Intent(j.Intent).Examples...)
}
