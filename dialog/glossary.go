package dialog

import (
	"cmp"
	"context"
	"slices"
	"time"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/resolve"
	"grounder/internal/wording"
	"grounder/policy"
)

// openGlossary gathers the words of a user and the domain. Only a user's take a read of the store.
func (l *call) openGlossary(ctx context.Context, user string, local []learnt.Word) (g *learnt.Glossary, err error) {
	shelf := l.service.shelf
	g = &learnt.Glossary{Owner: l.caller.Name, User: user, Local: learnt.NewList(local), Shared: []learnt.List{shelf.Shared(ctx), l.written}}
	if user != "" {
		g.Own, err = shelf.Of(ctx, l.caller.Name, user)
	}
	return g, err
}

// wordFacts lists as facts the conversation's own words, and those others that it has used.
func (s *state) wordFacts(g *learnt.Glossary, speaker wording.Speaker, expiresAt time.Time) []Fact {
	if len(s.Words)+len(s.Used) == 0 {
		return nil
	}
	words := g.Where(func(w learnt.Word) bool { return w.Scope == learnt.Conversation || slices.Contains(s.Used, w.ID) })
	slices.Reverse(words)
	return lists.Map(words, func(w learnt.Word) Fact {
		f := Fact{ID: w.ID, Kind: w.Kind(), Key: w.Key, Value: w.Value(), Label: labelOf(speaker, w), Evidence: w.Evidence, Scope: Scope(w.Scope)}
		if w.Scope == learnt.Conversation {
			f.ExpiresAt = expiresAt
		}
		return f
	})
}

// labelOf words what a word stands for.
func labelOf(speaker wording.Speaker, w learnt.Word) string {
	switch {
	case w.Kind() == learnt.Alias:
		return cmp.Or(w.Label, w.Value())
	case w.Bound == nil:
		return speaker.Terms().Meaning(w.Meaning)
	}
	m, op := w.Meaning, resolve.Bound{Op: graphdb.Op(w.Bound.Op)}.Compare()
	limit := wording.Number(w.Bound.Value)
	if op != "" {
		limit = speaker.Questions().BareLimit(op, w.Bound.Value)
	}
	switch {
	case m.Field != "":
		return speaker.Aside(limit, speaker.Say(wording.Sense, speaker.Terms().Type(m.Type), speaker.Terms().Meaning(m)))
	case m.Type != "":
		return speaker.Aside(limit, speaker.Terms().Types(m.Type))
	case m.Concept != "":
		return speaker.Aside(limit, speaker.Terms().Meaning(m))
	}
	return limit
}

// taughtWords applies the words that were learnt. Each is read through the turn's own domain, so one that within hides does not exist.
type taughtWords struct {
	*domain
	*report
	in       *input
	state    *state
	glossary *learnt.Glossary
}

// live returns those of some words that can be used. An alias whose entity has gone is forgotten.
func (tw *taughtWords) live(ctx context.Context, words []learnt.Word) (live []learnt.Word, err error) {
	for _, w := range words {
		switch w, stands, err := tw.told(ctx, tw.speaker(), w); {
		case err != nil:
			return nil, err
		case stands:
			live = append(live, w)
		case w.Kind() == learnt.Alias && len(tw.state.Within) == 0:
			if tw.glossary.Forget(func(old learnt.Word) bool { return old.ID == w.ID }); !w.Answer && !w.At.IsZero() {
				tw.say(wording.WordDied, tw.speaker().Quote(w.Key), w.Label)
			}
		}
	}
	return live, nil
}

// brief tells the listener of the words that the utterance, or the request in hand, may hold.
func (tw *taughtWords) brief(ctx context.Context, c *act.Context) error {
	words, err := tw.live(ctx, tw.glossary.In(tw.in.text+"\n"+c.Task.Text))
	for _, w := range words {
		c.Learnt = lists.AppendNew(c.Learnt, w.Key)
		outranked := slices.ContainsFunc(c.Taught, func(other request.Taught) bool { return w.Is(other.Word) && (!other.Vague || w.Bound == nil) })
		if !w.Answer && !outranked && (w.Bound == nil || w.Meaning.Field != "" && w.Bound.For == "") {
			c.Taught = append(c.Taught, request.Taught{Word: w.Key, Entities: w.Entities, Meaning: w.Meaning, Vague: w.Bound != nil})
		}
	}
	if tw.state.TaughtIn == tw.state.Turns && tw.state.Turns > 0 {
		for _, w := range newest(tw.glossary.Taught(), 1) {
			c.JustTaught = w.Key
		}
	}
	for _, f := range lists.Keep(tw.state.Facts, func(f fact) bool { return f.word() != "" && f.Kind != aliasFact }) {
		c.Learnt = lists.AppendNew(c.Learnt, f.word())
	}
	return err
}

// aliasOf returns the word that makes a name an entity of one of some types, or of any.
func aliasOf(words []learnt.Word, name string, types []string) (learnt.Word, bool) {
	at := slices.IndexFunc(words, func(w learnt.Word) bool { return !w.Answer && w.Is(name) && w.Bound == nil })
	if at < 0 || words[at].Kind() != learnt.Alias || len(types) > 0 && !slices.Contains(types, words[at].Type()) {
		return learnt.Word{}, false
	}
	return words[at], true
}

func (tw *taughtWords) alias(ctx context.Context, name string, types []string) (learnt.Word, bool, error) {
	words, err := tw.live(ctx, lists.Keep(tw.glossary.In(name), func(w learnt.Word) bool { return !w.Answer && w.Is(name) }))
	w, found := aliasOf(words, name, types)
	return w, found, err
}

// clues gives the evidence for a name the entities that its words were taught as.
func (tw *taughtWords) clues(ctx context.Context, clues []grounding.Clue) ([]grounding.Clue, error) {
	clues = slices.Clone(clues)
	for i, clue := range clues {
		if w, found, err := tw.alias(ctx, clue.Text, nil); err != nil {
			return nil, err
		} else if found && clue.Property == "" {
			clues[i].Entities = w.Entities
			tw.disclose(w)
		}
	}
	return clues, nil
}

// ground decides a name by the word that it was taught as. It returns no mention if there is none, or if evidence speaks for another entity.
func (tw *taughtWords) ground(ctx context.Context, reference grounding.Reference) (mentions []grounding.Mention, err error) {
	w, found, err := tw.alias(ctx, reference.Text, reference.Types)
	if !found || reference.Among != nil && !slices.Contains(reference.Among, w.Entities[0]) {
		return nil, err
	}
	var yielded grounding.Mention
	for _, id := range w.Entities {
		reference.Bound = []string{id}
		mention, err := tw.grounder.Ground(ctx, reference)
		if err != nil {
			return nil, err
		}
		if mention.Entity == id && !outweighed(mention) {
			mention.Rule, mentions = policy.RuleFact, append(mentions, mention)
		} else {
			yielded = mention
		}
	}
	if len(mentions) > 0 {
		tw.disclose(w)
		return mentions, nil
	}
	tw.say(wording.WordYields, tw.speaker().Quote(w.Key), w.Label)
	if yielded.Decision != policy.Fallback {
		return nil, nil
	}
	// The word has no other meaning, so the user is shown what the graph holds of this one.
	yielded.Decision, yielded.Rule, yielded.Open = policy.Clarify, policy.RuleConflict, w.Entities
	return []grounding.Mention{yielded}, nil
}

func (tw *taughtWords) disclose(w learnt.Word) {
	phrase := wording.AsYouTaught
	if w.Scope == learnt.Domain {
		phrase = wording.AsAllSay
	}
	if tw.use(w); !slices.ContainsFunc(tw.in.utterance.Words.Lessons, func(l act.Lesson) bool { return w.Is(l.Word) }) {
		tw.say(phrase, tw.speaker().Quote(w.Key), w.Label)
	}
}

func (tw *taughtWords) use(w learnt.Word) {
	tw.state.Used = newest(lists.AppendNew(tw.state.Used, w.ID), mostRemembered)
}
