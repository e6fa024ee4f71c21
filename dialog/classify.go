package dialog

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/ontology"
)

// The confidence that an intent needs when only its examples speak for it.
const (
	// strongIntent holds beside a question that was read whole, where a weaker one is likely a pleasantry.
	strongIntent = 0.6
	// nearlyAnExample takes even a part that the grammar has half read as a question.
	nearlyAnExample = 0.75
)

// classify turns a request's parts into jobs. A question that the grammar read
// whole goes to the graph; the rest may be intents.
func (t *turn) classify(k *task) {
	t.tellDropped()
	t.dropWishes(k)
	if j, follows := t.followUp(k); follows {
		k.Jobs = []job{j}
		return
	}
	if j, adds := t.oneMore(k); adds {
		k.Jobs = []job{j}
		return
	}
	var rest []int
	for i, part := range k.Request.Parts {
		switch {
		case part.Whole && part.Outline() != nil && !t.merelyNames(k, i):
			k.Jobs = append(k.Jobs, job{Kind: graphJob, Part: i, Names: part.Names, Intent: t.answerIntent(k, i)})
		case len(t.classifier.Hits(t.blanked(k, i))) == 0:
			rest = append(rest, i)
		case t.termInQuestion(k, i):
			k.Jobs = append(k.Jobs, unreadJob(part, i))
		default:
			t.addListedQuestion(k, i)
			t.addIntents(k, i)
		}
	}
	if !k.has(intentJob) && len(rest) > 0 {
		if reading := t.classifier.Read(t.blanked(k, rest...)); t.prefersIntent(k, rest, reading) {
			k.Jobs = append(k.Jobs, t.intentJob(k, rest[0], reading))
			for _, i := range rest[1:] {
				t.attach(k, i)
			}
			rest = nil
		}
	}
	for _, i := range rest {
		t.addLeftover(k, i)
	}
	if len(k.Jobs) == 0 {
		k.Jobs = []job{{Kind: strayJob}}
	}
	slices.SortStableFunc(k.Jobs, func(a, b job) int { return cmp.Compare(a.Part, b.Part) })
	t.heedSecondThoughts(k)
	t.prepareIntents(k)
}

// followUp returns the job for a text that names nothing and only asks after the conversation's last action.
func (t *turn) followUp(k *task) (job, bool) {
	if !t.state.Proposed || len(t.classifier.Hits(k.Text)) > 0 || k.namesOther(nil) {
		return job{}, false
	}
	whole := slices.ContainsFunc(k.Request.Parts, func(p request.Part) bool { return p.Whole })
	if !whole && (lang.AsksWhy(k.Text) || t.asksAfter(k.Text)) && !lang.Supplants(k.Text) {
		return job{Kind: standingJob}, true
	}
	if actions := t.inHand(); len(actions) > 0 && !whole && lang.AsksTerms(k.Text) && !t.balks() {
		if declared := t.intentFor(actions[0].Name); declared != nil && slices.Contains([]string{"", declared.Name}, t.classifier.Read(k.Text).Best) {
			return job{Kind: standingJob, Intent: declared.Name, Text: k.Text}, true
		}
	}
	return job{}, false
}

// oneMore returns the job for "and X too", which asks for the action in hand on another entity. It is always confirmed.
func (t *turn) oneMore(k *task) (job, bool) {
	actions := t.inHand()
	if len(actions) == 0 || t.intentFor(actions[0].Name) == nil {
		return job{}, false
	}
	j := job{Kind: intentJob, Intent: t.intentFor(actions[0].Name).Name, Text: k.Text, Doubtful: true}
	needs := t.needs(j.Intent)
	var words []string
	for n, name := range k.Request.Names {
		if len(needs) == 1 && !name.Carried && slices.Contains(name.Types, needs[0]) {
			j.Names, words = append(j.Names, n), append(append(words, name.Text), t.typeWords(needs[0])...)
		}
	}
	return j, len(j.Names) > 0 && lang.AsksSameFor(k.Text, words)
}

// unreadJob is the job for a question that was not read whole, and so ends by naming what was not.
func unreadJob(part request.Part, i int) job {
	if part.Outline() == nil {
		return job{Kind: namesJob, Part: i, Names: part.Names}
	}
	return job{Kind: graphJob, Part: i, Names: part.Names}
}

// asksAfter reports whether a text asks how something is getting on, and does not merely mention it.
func (t *turn) asksAfter(clause string) bool {
	return lang.AsksProgress(clause) && (strings.Contains(t.text, "?") || lang.Wonders(clause))
}

// merelyNames reports whether a part is a bare name beside an intent: "X, cancel it".
func (t *turn) merelyNames(k *task, i int) bool {
	part := k.Request.Parts[i]
	return !part.Explicit && len(k.Request.Parts) > 1 && len(k.Request.Terms) == 0 && len(t.classifier.Hits(k.Text)) > 0
}

// blanked joins parts' text without their names, which say nothing of the intent.
func (t *turn) blanked(k *task, parts ...int) string {
	clauses := mapped(parts, func(i int) string {
		clause := k.Request.Parts[i].Text
		for _, n := range k.Request.Parts[i].Names {
			if name := k.Request.Names[n]; !name.Unknown && !name.Carried {
				clause = strings.Replace(clause, name.Text, " "+t.codeWord(name, clause)+" ", 1)
			}
		}
		return text.Normalize(clause).Text
	})
	if len(t.ontology.Types) == 0 && len(parts) == len(k.Request.Parts) {
		return k.Text
	}
	return strings.Join(clauses, " ")
}

// codeWord returns the word for what a code stands for, unless the clause has it already:
// examples say "my parcel" where a user gives its number.
func (t *turn) codeWord(name request.Name, clause string) string {
	if len(name.Types) != 1 || t.ontology.Type(name.Types[0]).Named() {
		return ""
	}
	if word := t.speaker().Type(name.Types[0]); !lang.Mentions(clause, word) {
		return word
	}
	return ""
}

// answerIntent names the declared intent that a whole graph question is a case of, if any.
func (t *turn) answerIntent(k *task, i int) string {
	declared := t.ontology.Intent(t.classifier.Read(t.blanked(k, i)).Best)
	if declared == nil || declared.Handling != ontology.HandleAnswer {
		return ""
	}
	var types []string
	for _, n := range k.Request.Parts[i].Names {
		types = slices.Concat(types, k.Request.Names[n].Types, typesOf(k.Request.Names[n].Entities))
	}
	if slices.ContainsFunc(declared.Needs, func(typ string) bool { return !slices.Contains(types, typ) }) {
		return ""
	}
	return declared.Name
}

func (t *turn) prefersIntent(k *task, parts []int, reading intent.Reading) bool {
	// Only an action or a hand-off can be called off. "Cancel my parcel" is no request to track it.
	declared := t.ontology.Intent(reading.Best)
	if declared == nil || reading.Negated && declared.Handling == ontology.HandleAnswer {
		return false
	}
	if !slices.ContainsFunc(parts, func(i int) bool { return !t.explains(k, i, declared) }) {
		return true
	}
	// One entity is all that an answer can give, so it is no answer to "how many".
	if declared.Handling == ontology.HandleAnswer && slices.ContainsFunc(parts, func(i int) bool { return t.asksGraph(k, i) && lang.AsksCount(k.Request.Parts[i].Text) }) {
		return false
	}
	halfRead := slices.ContainsFunc(parts, func(i int) bool {
		part := k.Request.Parts[i]
		return part.Outline() != nil && part.Outline().Type != "" && !t.namesNeeded(k, part, reading.Best) &&
			(t.asksGraph(k, i) || len(part.Names) > 0 && (part.Explicit || len(part.Unused) == 0 || len(reading.Rivals) > 0) || len(k.Request.Terms) > 0 || k.Request.Period != nil)
	})
	switch {
	case halfRead:
		return reading.Confidence >= nearlyAnExample
	case k.has(graphJob), declared.Handling == ontology.HandleAnswer && t.leansOnCode(k, parts):
		return reading.Confidence >= strongIntent
	default:
		return true
	}
}

// leansOnCode reports whether the classifier was given a word for a code, which alone resembles some examples.
func (t *turn) leansOnCode(k *task, parts []int) bool {
	return slices.ContainsFunc(parts, func(i int) bool {
		part := k.Request.Parts[i]
		return slices.ContainsFunc(part.Names, func(n int) bool {
			return !k.Request.Names[n].Carried && t.codeWord(k.Request.Names[n], part.Text) != ""
		})
	})
}

// namesNeeded reports whether a part names an entity of a type that an intent needs.
func (t *turn) namesNeeded(k *task, part request.Part, name string) bool {
	return slices.ContainsFunc(part.Names, func(n int) bool {
		return slices.ContainsFunc(t.needs(name), func(typ string) bool { return slices.Contains(k.Request.Names[n].Types, typ) })
	})
}

// addIntents adds the job for a part that holds an intent's term. A second clause
// of the same intent, with no name of its own, only says the same again.
func (t *turn) addIntents(k *task, i int) {
	next := t.intentJob(k, i, t.classifier.Read(t.blanked(k, i)))
	at := slices.IndexFunc(k.Jobs, func(j job) bool { return j.Kind == intentJob && j.Intent == next.Intent })
	switch {
	case next.Intent == "" && len(next.Rivals) == 0:
		t.addLeftover(k, i)
	case at >= 0 && !k.namesAnything(&next):
		first := &k.Jobs[at]
		first.Negated = next.Negated
		if t.moodOf(next.Text) == lang.Bidden && t.onlyAsksAbout(first.Text) {
			first.Text = next.Text
		} else if !strings.Contains(first.Text, next.Text) {
			first.Text += " " + next.Text
		}
	default:
		k.Jobs = append(k.Jobs, next)
	}
}

func (t *turn) intentJob(k *task, i int, reading intent.Reading) job {
	part := k.Request.Parts[i]
	j := job{Kind: intentJob, Part: i, Names: slices.Clone(part.Names), Text: text.Normalize(part.Text).Text, Negated: reading.Negated, Doubtful: reading.Inquiry}
	slices.SortStableFunc(j.Names, func(a, b int) int { return cmp.Compare(k.Request.Names[a].Start, k.Request.Names[b].Start) })
	if declared := t.ontology.Intent(reading.Best); declared != nil && declared.Handling == ontology.HandleNotice && (!reading.ByTerm || len(k.Request.Parts) == 1) {
		j.Negated = false // A notice does no harm, and a "not" is likely part of the trouble: "I can't log in".
	}
	if len(reading.Rivals) > 1 {
		j.Rivals = reading.Rivals
	} else {
		j.Intent = reading.Best
	}
	return j
}

// addLeftover places a part that is neither a whole question nor an intent.
func (t *turn) addLeftover(k *task, i int) {
	part := k.Request.Parts[i]
	reading := t.classifier.Read(t.blanked(k, i))
	another := k.has(intentJob) && reading.Confidence >= strongIntent && !slices.ContainsFunc(k.Jobs, func(j job) bool { return j.Intent == reading.Best })
	switch {
	case another && t.prefersIntent(k, []int{i}, reading):
		k.Jobs = append(k.Jobs, t.intentJob(k, i, reading))
	case k.has(intentJob) && (part.Outline() == nil || !part.Explicit || t.isBackground(k, i)):
		t.attach(k, i)
	case t.answeredBeside(k, i):
	case part.Outline() != nil || len(part.Names) > 0 || len(part.Unused) > 0 && k.has(graphJob):
		k.Jobs = append(k.Jobs, unreadJob(part, i))
	}
}

// isBackground reports whether a part that was half read as a question only says more of an intent beside it:
// "I paid twice for A, X it".
func (t *turn) isBackground(k *task, i int) bool {
	part := k.Request.Parts[i]
	if len(part.Unused) == 0 || lang.AsksForData(part.Text) || lang.Wonders(part.Text) || t.asksGraph(k, i) {
		return false
	}
	inheritsTerm := len(t.classifier.Hits(strings.Join(part.Unused, " "))) > 0
	return inheritsTerm || slices.ContainsFunc(k.unfinished(intentJob), func(j *job) bool {
		return t.actionOf(j) != nil && (!k.namesAnything(j) || slices.Equal(j.Names, part.Names))
	})
}

// attach gives a clause to the nearest intent, as more names and as what was said besides.
func (t *turn) attach(k *task, i int) {
	distance := func(j *job) int { return max(j.Part-i, i-j.Part) }
	j := slices.MinFunc(k.unfinished(intentJob), func(a, b *job) int { return cmp.Compare(distance(a), distance(b)) })
	part := k.Request.Parts[i]
	j.Names = appendNew(j.Names, part.Names...)
	j.Aside = strings.TrimPrefix(j.Aside+", "+strings.Trim(text.Normalize(part.Text).Text, " ,."), ", ")
}
