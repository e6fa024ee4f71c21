package dialog

import (
	"slices"

	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/resolve"
	"grounder/internal/wording"
)

// earlierAnswers are what a user answered in other conversations, which are offered first and never taken unasked.
type earlierAnswers struct {
	glossary *learnt.Glossary
}

func (e *earlierAnswers) word(kind, word string) (learnt.Word, bool) {
	found := lists.Keep(e.glossary.In(word), func(w learnt.Word) bool { return w.Answer && w.Kind() == kind && w.Is(word) })
	if len(found) == 0 {
		return learnt.Word{}, false
	}
	return found[0], true
}

// bound returns the bound that the user last gave for what a vague word is said of.
func (e *earlierAnswers) bound(key string) (resolve.Bound, bool) {
	found := e.glossary.Where(func(w learnt.Word) bool { return w.Answer && w.Bound != nil && w.Bound.For == key })
	if len(found) == 0 {
		return resolve.Bound{}, false
	}
	return boundOf(act.Bound{Op: found[0].Bound.Op, Value: found[0].Bound.Value}), true
}

// offerMeaning puts first the meaning that the user last gave for a question's word.
func (e *earlierAnswers) offerMeaning(speaker wording.Speaker, q *question) {
	w, found := e.word(learnt.Term, q.About)
	if at := slices.Index(q.Meanings, w.Meaning); found && at >= 0 {
		q.Options, q.Meanings = toFront(q.Options, at), toFront(q.Meanings, at)
		q.markEarlier(speaker.Say(wording.ChoseBefore, q.Options[0].Label))
	}
}

// markEarlier makes the first option the default, as what the user chose before.
func (q *question) markEarlier(sentence string) {
	q.Text, q.Default, q.Options[0].Earlier = q.Text+" "+sentence, q.Options[0].ID, true
}

func toFront[T any](items []T, at int) []T {
	return slices.Concat(items[at:at+1], items[:at], items[at+1:])
}
