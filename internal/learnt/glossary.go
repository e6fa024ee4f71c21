package learnt

import (
	"slices"
	"time"

	"grounder/internal/lists"
	"grounder/internal/text"
)

// Glossary is the words that one turn may use, and the changes that it makes to them. It is not safe for concurrent use.
type Glossary struct {
	// Owner and User say whose words are learnt. With no User, they last for the conversation.
	Owner, User string
	// Local holds the conversation's words, and Own the user's. Shared are the domain's, in the order that they are tried.
	Local, Own List
	Shared     []List

	// Learnt and Forgotten are the changes to the user's words.
	Learnt, Forgotten []Word
}

func (g *Glossary) tiers() []List { return append([]List{g.Local, g.Own}, g.Shared...) }

// In returns the words and answers that a text may hold, the one that counts most first.
func (g *Glossary) In(said string) (found []Word) {
	folded := ""
	for _, tier := range g.tiers() {
		if len(tier.Words) > 0 && folded == "" {
			folded = text.Fold(said)
		}
		found = append(found, tier.in(folded)...)
	}
	return found
}

// Where returns the words and answers that pass a test, the one that counts most first.
func (g *Glossary) Where(test func(Word) bool) (found []Word) {
	for _, tier := range g.tiers() {
		for _, w := range slices.Backward(tier.Words) {
			if test(w) {
				found = append(found, w)
			}
		}
	}
	return found
}

// Taught lists what the user has taught, oldest first.
func (g *Glossary) Taught() []Word {
	return lists.Keep(slices.Concat(g.Own.Words, g.Local.Words), func(w Word) bool { return !w.Answer })
}

// Learn keeps a word in place of any that settled the same doubt. It reports false if the limit leaves no room.
func (g *Glossary) Learn(w Word, now time.Time) (Word, bool) {
	if !w.Answer && len(lists.Keep(g.Taught(), func(old Word) bool { return !w.Replaces(old) })) >= MostTaught {
		return w, false
	}
	g.Forget(func(old Word) bool {
		return old.Scope != Domain && (w.Replaces(old) || old.Answer && old.topic() == w.topic())
	})
	if g.User == "" {
		w = w.Stamped(Conversation, now)
		g.Local = NewList(append(slices.Clip(g.Local.Words), w))
		return w, true
	}
	if answers := lists.Keep(g.Own.Words, func(old Word) bool { return old.Answer }); w.Answer && len(answers) >= mostAnswers {
		g.Forget(func(old Word) bool { return old.ID == answers[0].ID })
	}
	w = w.Stamped(User, now)
	w.Owner, w.User = g.Owner, g.User
	g.Own, g.Learnt = NewList(append(slices.Clip(g.Own.Words), w)), append(g.Learnt, w)
	return w, true
}

// Forget drops the words that pass a test, and returns them.
func (g *Glossary) Forget(unwanted func(Word) bool) (dropped []Word) {
	without := func(l List) List {
		if !slices.ContainsFunc(l.Words, unwanted) {
			return l
		}
		dropped = append(dropped, lists.Keep(l.Words, unwanted)...)
		return NewList(slices.DeleteFunc(slices.Clone(l.Words), unwanted))
	}
	g.Own, g.Shared = without(g.Own), lists.Map(g.Shared, without)
	g.Forgotten = append(g.Forgotten, lists.Keep(dropped, func(w Word) bool { return !w.At.IsZero() })...) // The ontology's are not stored.
	g.Local, g.Learnt = without(g.Local), slices.DeleteFunc(g.Learnt, unwanted)
	return dropped
}
