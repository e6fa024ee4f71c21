package dialog

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/internal/act"
	"grounder/internal/guess"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/policy"
)

// wordKeeper keeps what a user has answered beyond the conversation: as a default, or on request as a word.
type wordKeeper struct {
	limits   policy.Limits
	now      time.Time
	in       *input
	state    *state
	glossary *learnt.Glossary
	planned  *plannedParts
	words    *taughtWords
	binder   *binder
	teacher  *teacher
	// serial is the state's from before the turn, which tells its new facts.
	serial int
}

// close keeps the answers that the turn has brought.
func (wk *wordKeeper) close(ctx context.Context) error {
	wk.noteUsed()
	// A lesson that corrected the request has left an alias, which would serve undisclosed and outlast the word.
	for _, l := range wk.in.utterance.Words.Lessons {
		wk.state.drop(func(f fact) bool { return f.Kind == aliasFact && l.Flaw == act.Sound && f.asWord().Is(l.Word) })
	}
	for i, f := range wk.state.Facts {
		for _, plan := range runnable(wk.planned.parts) {
			if at := slices.IndexFunc(plan.Vague, func(v resolve.Vague) bool { return v.Key == f.Key }); at >= 0 && f.Vague == "" {
				wk.state.Facts[i].Vague = plan.Vague[at].Word
			}
		}
	}
	if wk.glossary.User != "" && wk.in.does(act.Replies, act.Corrects) && len(wk.in.utterance.Words.Lessons) == 0 {
		for _, f := range wk.state.Facts {
			number, _ := strconv.Atoi(strings.TrimPrefix(f.ID, "f")) // nextID wrote it.
			if w := f.asWord(); number > wk.serial && w.Key != "" && utf8.RuneCountInString(w.Key) <= learnt.LongestWord {
				w.Answer = true
				wk.glossary.Learn(w, wk.now)
			}
		}
	}
	if !wk.in.utterance.Words.Keeps {
		return nil
	}
	words := wk.settledWords()
	if len(words) == 0 && len(wk.in.utterance.Words.Lessons) == 0 && wk.state.TaughtIn == wk.state.Turns {
		words = wk.justTaught()
	}
	if len(words)+len(wk.in.utterance.Words.Lessons) == 0 {
		wk.teacher.decline(wording.NothingToKeep)
	}
	for _, w := range words {
		if err := wk.teacher.learn(ctx, w); err != nil {
			return err
		}
	}
	return nil
}

// justTaught returns the word that was last taught, for a "remember that" which comes straight after.
func (wk *wordKeeper) justTaught() []learnt.Word {
	last := newest(wk.state.Used, 1)
	return wk.glossary.Where(func(w learnt.Word) bool { return w.Scope != learnt.Domain && slices.Contains(last, w.ID) })
}

// wholeWordGuesses take a word for one thing wherever it stands. Other guesses hold only in their sentence.
var wholeWordGuesses = []string{guess.Unknown.Name, guess.Synonym.Name, guess.Related.Name}

// settledWords lists what the user has settled for the request in hand or, with nothing, what its answer assumed.
func (wk *wordKeeper) settledWords() (words []learnt.Word) {
	k := wk.state.Task
	if k == nil {
		return nil
	}
	var assumed, guessed []request.Cost
	for _, j := range lists.Keep(k.Jobs, func(j job) bool { return j.Kind == graphJob }) {
		readings, _ := wk.state.contenders(k.Request.Parts[j.Part], wk.limits)
		guessed = append(guessed, readings[0].Costs...)
		assumed = append(assumed, lists.Keep(readings[0].Costs, func(c request.Cost) bool {
			return c.Word != "" && slices.Contains(wholeWordGuesses, c.Name) && (c.Meaning.Relation == "" || c.Meaning.Field != "")
		})...)
	}
	for _, f := range lists.Keep(wk.state.Facts, func(f fact) bool { return f.word() != "" }) {
		named := slices.ContainsFunc(k.Request.Names, func(name request.Name) bool {
			return f.Kind == aliasFact && slices.Equal(name.Entities, f.Entities) && (name.Carried || f.asWord().Is(name.Text))
		})
		bounded := slices.ContainsFunc(k.Vague, func(v vagueWord) bool { return v.Key == f.Key })
		if named && k.Jobs[0].Lesson == nil || bounded || f.Kind == termFact && slices.ContainsFunc(assumed, func(c request.Cost) bool { return c.Word == f.Key }) {
			words = append(words, f.asWord())
		}
	}
	for _, f := range lists.Keep(wk.state.Facts, func(f fact) bool { return f.Kind == termFact && f.Meaning.Field != "" }) {
		if slices.ContainsFunc(guessed, func(c request.Cost) bool { return c.Word == f.Key }) {
			words = wk.measuring(words, f)
		}
	}
	for i, name := range k.Request.Names {
		if word := k.Unfound[i]; word != "" && len(name.Entities) > 0 {
			words = append(words, learnt.Word{Key: word, Entities: name.Entities, Evidence: name.Text})
		}
	}
	if len(words) > 0 || wk.state.hasAsked() {
		return words
	}
	return lists.Map(lists.Keep(assumed, func(c request.Cost) bool { return !c.Unknown }), func(c request.Cost) learnt.Word {
		return learnt.Word{Key: c.Word, Meaning: c.Meaning, Evidence: wk.in.text}
	})
}

// measuring joins the attribute that was chosen for a vague word to its bound, so that neither is asked for again.
func (wk *wordKeeper) measuring(settled []learnt.Word, chosen fact) []learnt.Word {
	fits := func(w learnt.Word) bool {
		return !w.Answer && w.Bound != nil && act.SameVague(chosen.Key, w.Key) && (w.Meaning.Field == "" && w.Bound.For == "" || w.Meaning == *chosen.Meaning)
	}
	known := append(lists.Keep(settled, fits), wk.glossary.Where(fits)...)
	if len(known) == 0 {
		return settled
	}
	w := learnt.Word{Key: known[0].Key, Meaning: *chosen.Meaning, Bound: &learnt.Bound{Op: known[0].Bound.Op, Value: known[0].Bound.Value}, Evidence: chosen.Evidence}
	return append(lists.Keep(settled, func(old learnt.Word) bool { return !fits(old) && !old.Is(chosen.Key) }), w)
}

// noteUsed lists among the facts the terms and bounds that the turn's answers rest on. The answers themselves disclose them.
func (wk *wordKeeper) noteUsed() {
	for _, p := range lists.Keep(wk.planned.parts, func(p plannedPart) bool { return p.doubt == nil && p.answerable() }) {
		for _, cost := range lists.Keep(p.reading.Costs, func(c request.Cost) bool { return c.Name == guess.Taught.Name }) {
			words := lists.Keep(wk.glossary.In(cost.Word), func(w learnt.Word) bool {
				return !w.Answer && w.Kind() == learnt.Term && (w.Meaning == cost.Meaning || strings.Contains(text.Fold(cost.Word), text.Fold(w.Key)))
			})
			if len(words) > 0 {
				wk.words.use(words[0])
			}
		}
		for _, word := range p.plans[0].Vague {
			if w, found := wk.binder.threshold(word); found {
				wk.words.use(w)
			}
		}
	}
}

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

func (f fact) asWord() learnt.Word {
	w := learnt.Word{Key: f.word(), Entities: f.Entities, Label: f.Label, Evidence: f.Evidence}
	switch f.Kind {
	case termFact:
		w.Meaning = *f.Meaning
	case thresholdFact:
		w.Meaning, w.Bound = subjectOfKey(f.Key), &learnt.Bound{Op: string(f.Bound.Op), Value: f.Bound.Value, For: f.Key}
	}
	return w
}
