package dialog

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/guess"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/wording"
)

// answers keeps what a user has answered beyond the conversation: as a default, or on request as a word.
type answers struct{ *turn }

// word returns the word that a fact is about, or "" if it is about none.
func (f fact) word() string {
	switch f.Kind {
	case aliasFact, termFact:
		return f.Key
	case thresholdFact:
		return f.Vague
	}
	return ""
}

func (a answers) asWord(f fact) learnt.Word {
	w := learnt.Word{Key: f.word(), Entities: f.Entities, Label: f.Label, Evidence: f.Evidence}
	switch f.Kind {
	case termFact:
		w.Meaning = *f.Meaning
	case thresholdFact:
		w.Meaning, w.Bound = a.subjectOf(f.Key), &learnt.Bound{Op: string(f.Bound.Op), Value: f.Bound.Value, For: f.Key}
	}
	return w
}

// close keeps the answers that the turn has brought. serial is the state's from before the turn.
func (a answers) close(ctx context.Context, serial int) error {
	usage(a).noteUsed()
	// A lesson that corrected the request has left an alias, which would serve undisclosed and outlast the word.
	for _, l := range a.utterance.Words.Lessons {
		a.state.drop(func(f fact) bool { return f.Kind == aliasFact && l.Flaw == act.Sound && a.asWord(f).Is(l.Word) })
	}
	for i, f := range a.state.Facts {
		for _, plan := range runnable(a.planned) {
			if at := slices.IndexFunc(plan.Vague, func(v resolve.Vague) bool { return v.Key == f.Key }); at >= 0 && f.Vague == "" {
				a.state.Facts[i].Vague = plan.Vague[at].Word
			}
		}
	}
	if a.glossary.User != "" && a.does(act.Replies, act.Corrects) && len(a.utterance.Words.Lessons) == 0 {
		for _, f := range a.state.Facts {
			number, _ := strconv.Atoi(strings.TrimPrefix(f.ID, "f")) // nextID wrote it.
			if w := a.asWord(f); number > serial && w.Key != "" && utf8.RuneCountInString(w.Key) <= learnt.LongestWord {
				w.Answer = true
				a.glossary.Learn(w, a.now)
			}
		}
	}
	if !a.utterance.Words.Keeps {
		return nil
	}
	words := a.settledWords()
	if len(words) == 0 && len(a.utterance.Words.Lessons) == 0 && a.state.TaughtIn == a.state.Turns {
		words = a.justTaught()
	}
	if len(words)+len(a.utterance.Words.Lessons) == 0 {
		teaching(a).decline(wording.NothingToKeep)
	}
	for _, w := range words {
		if err := teaching(a).learn(ctx, w); err != nil {
			return err
		}
	}
	return nil
}

// justTaught returns the word that was last taught, for a "remember that" which comes straight after.
func (a answers) justTaught() []learnt.Word {
	last := newest(a.state.Used, 1)
	return a.glossary.Where(func(w learnt.Word) bool { return w.Scope != learnt.Domain && slices.Contains(last, w.ID) })
}

// wholeWordGuesses take a word for one thing wherever it stands. Other guesses hold only in their sentence.
var wholeWordGuesses = []string{guess.Unknown.Name, guess.Synonym.Name, guess.Related.Name}

// settledWords lists what the user has settled for the request in hand or, with nothing, what its answer assumed.
func (a answers) settledWords() (words []learnt.Word) {
	k := a.state.Task
	if k == nil {
		return nil
	}
	var assumed, guessed []request.Cost
	for _, j := range lists.Keep(k.Jobs, func(j job) bool { return j.Kind == graphJob }) {
		readings, _ := a.contenders(k.Request.Parts[j.Part])
		guessed = append(guessed, readings[0].Costs...)
		assumed = append(assumed, lists.Keep(readings[0].Costs, func(c request.Cost) bool {
			return c.Word != "" && slices.Contains(wholeWordGuesses, c.Name) && (c.Meaning.Relation == "" || c.Meaning.Field != "")
		})...)
	}
	for _, f := range lists.Keep(a.state.Facts, func(f fact) bool { return f.word() != "" }) {
		named := slices.ContainsFunc(k.Request.Names, func(name request.Name) bool {
			return f.Kind == aliasFact && slices.Equal(name.Entities, f.Entities) && (name.Carried || a.asWord(f).Is(name.Text))
		})
		bounded := slices.ContainsFunc(k.Vague, func(v vagueWord) bool { return v.Key == f.Key })
		if named && k.Jobs[0].Lesson == nil || bounded || f.Kind == termFact && slices.ContainsFunc(assumed, func(c request.Cost) bool { return c.Word == f.Key }) {
			words = append(words, a.asWord(f))
		}
	}
	for _, f := range lists.Keep(a.state.Facts, func(f fact) bool { return f.Kind == termFact && f.Meaning.Field != "" }) {
		if slices.ContainsFunc(guessed, func(c request.Cost) bool { return c.Word == f.Key }) {
			words = a.measuring(words, f)
		}
	}
	for i, name := range k.Request.Names {
		if word := k.Unfound[i]; word != "" && len(name.Entities) > 0 {
			words = append(words, learnt.Word{Key: word, Entities: name.Entities, Evidence: name.Text})
		}
	}
	if len(words) > 0 || a.hasAsked() {
		return words
	}
	return lists.Map(lists.Keep(assumed, func(c request.Cost) bool { return !c.Unknown }), func(c request.Cost) learnt.Word {
		return learnt.Word{Key: c.Word, Meaning: c.Meaning, Evidence: a.text}
	})
}

// measuring joins the attribute that was chosen for a vague word to its bound, so that neither is asked for again.
func (a answers) measuring(settled []learnt.Word, chosen fact) []learnt.Word {
	fits := func(w learnt.Word) bool {
		return !w.Answer && w.Bound != nil && act.SameVague(chosen.Key, w.Key) && (w.Meaning.Field == "" && w.Bound.For == "" || w.Meaning == *chosen.Meaning)
	}
	known := append(lists.Keep(settled, fits), a.glossary.Where(fits)...)
	if len(known) == 0 {
		return settled
	}
	w := learnt.Word{Key: known[0].Key, Meaning: *chosen.Meaning, Bound: &learnt.Bound{Op: known[0].Bound.Op, Value: known[0].Bound.Value}, Evidence: chosen.Evidence}
	return append(lists.Keep(settled, func(old learnt.Word) bool { return !fits(old) && !old.Is(chosen.Key) }), w)
}

func (a answers) earlier(kind, word string) (learnt.Word, bool) {
	found := lists.Keep(a.glossary.In(word), func(w learnt.Word) bool { return w.Answer && w.Kind() == kind && w.Is(word) })
	if len(found) == 0 {
		return learnt.Word{}, false
	}
	return found[0], true
}

// offerEntity puts the entity that the user last meant by a name first, if it is still among the contenders.
func (a answers) offerEntity(ctx context.Context, q *question) error {
	w, found := a.earlier(learnt.Alias, a.state.Task.Request.Names[q.Name].Text)
	// One that the user has just taken back is no default.
	if !found || len(w.Entities) != 1 || len(q.Open) < 2 || !slices.Contains(q.Open, w.Entities[0]) || a.does(act.Corrects) {
		return nil
	}
	at := slices.IndexFunc(q.Options, func(o Option) bool { return slices.Equal(o.Entities, w.Entities) })
	if at < 0 || !q.Inquiry.Listed {
		others := lists.Keep(q.Open, func(id string) bool { return id != w.Entities[0] })
		few, err := a.grounder.Inquire(ctx, fewest(slices.Concat(w.Entities, others)), nil)
		if err != nil {
			return err
		}
		if w, _, err = a.standing(ctx, w); err != nil {
			return err
		}
		own := Option{Label: w.Label, Entities: w.Entities}
		for _, option := range lists.Keep(a.options(few), func(o Option) bool { return few.Listed && slices.Equal(o.Entities, w.Entities) }) {
			own = option
		}
		q.Options, at = fewest(append([]Option{own}, lists.Keep(q.Options, func(o Option) bool { return !slices.Equal(o.Entities, w.Entities) })...)), 0
	}
	q.Options = toFront(q.Options, at)
	for i := range q.Options {
		q.Options[i].ID = position(i)
	}
	a.mark(q, a.speaker().Say(wording.ChoseBefore, q.Options[0].Label))
	return nil
}

// offer marks the meaning or the bound that the user last gave for a word.
func (a answers) offer(q *question) {
	switch {
	case q.Kind == TermQuestion && !q.Teaches:
		w, found := a.earlier(learnt.Term, q.About)
		if at := slices.Index(q.Meanings, w.Meaning); found && at >= 0 {
			q.Options, q.Meanings = toFront(q.Options, at), toFront(q.Meanings, at)
			a.mark(q, a.speaker().Say(wording.ChoseBefore, q.Options[0].Label))
		}
	case q.Kind == ThresholdQuestion:
		if _, found := a.bound(q.Vague.Key); found {
			a.mark(q, a.speaker().Say(wording.BoundBefore))
		}
	}
}

// bound returns the bound that the user last gave for what a vague word is said of.
func (a answers) bound(key string) (resolve.Bound, bool) {
	found := a.glossary.Where(func(w learnt.Word) bool { return w.Answer && w.Bound != nil && w.Bound.For == key })
	if len(found) == 0 {
		return resolve.Bound{}, false
	}
	return boundOf(act.Bound{Op: found[0].Bound.Op, Value: found[0].Bound.Value}), true
}

func (answers) mark(q *question, sentence string) {
	q.Text, q.Default, q.Options[0].Earlier = q.Text+" "+sentence, q.Options[0].ID, true
}

func toFront[T any](items []T, at int) []T {
	return slices.Concat(items[at:at+1], items[:at], items[at+1:])
}
