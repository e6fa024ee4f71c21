package dialog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/grounding"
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
		return speaker.Meaning(w.Meaning)
	}
	m, op := w.Meaning, resolve.Bound{Op: graphdb.Op(w.Bound.Op)}.Compare()
	limit := wording.Number(w.Bound.Value)
	if op != "" {
		limit = speaker.BareLimit(op, w.Bound.Value)
	}
	switch {
	case m.Field != "":
		return speaker.Aside(limit, speaker.Say(wording.Sense, speaker.Type(m.Type), speaker.Meaning(m)))
	case m.Type != "":
		return speaker.Aside(limit, speaker.Types(m.Type))
	case m.Concept != "":
		return speaker.Aside(limit, speaker.Meaning(m))
	}
	return limit
}

// usage applies the words that were learnt to a turn. Each is read through the turn's own domain, so one that within hides does not exist.
type usage struct{ *turn }

// standing returns those of some words that can be used. An alias whose entity has gone is forgotten.
func (u usage) standing(ctx context.Context, words []learnt.Word) (live []learnt.Word, err error) {
	for _, w := range words {
		switch w, stands, err := u.told(ctx, u.speaker(), w); {
		case err != nil:
			return nil, err
		case stands:
			live = append(live, w)
		case w.Kind() == learnt.Alias && len(u.state.Within) == 0:
			if u.glossary.Forget(func(old learnt.Word) bool { return old.ID == w.ID }); !w.Answer && !w.At.IsZero() {
				u.say(wording.WordDied, u.speaker().Quote(w.Key), w.Label)
			}
		}
	}
	return live, nil
}

// brief tells the listener of the words that the utterance, or the request in hand, may hold.
func (u usage) brief(ctx context.Context, c *act.Context) error {
	words, err := u.standing(ctx, u.glossary.In(u.text+"\n"+c.Task.Text))
	for _, w := range words {
		c.Learnt = lists.AppendNew(c.Learnt, w.Key)
		outranked := slices.ContainsFunc(c.Taught, func(other request.Taught) bool { return w.Is(other.Word) && (!other.Vague || w.Bound == nil) })
		if !w.Answer && !outranked && (w.Bound == nil || w.Meaning.Field != "" && w.Bound.For == "") {
			c.Taught = append(c.Taught, request.Taught{Word: w.Key, Entities: w.Entities, Meaning: w.Meaning, Vague: w.Bound != nil})
		}
	}
	if u.state.TaughtIn == u.state.Turns && u.state.Turns > 0 {
		for _, w := range newest(u.glossary.Taught(), 1) {
			c.JustTaught = w.Key
		}
	}
	for _, f := range lists.Keep(u.state.Facts, func(f fact) bool { return f.word() != "" && f.Kind != aliasFact }) {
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

func (u usage) alias(ctx context.Context, name string, types []string) (learnt.Word, bool, error) {
	words, err := u.standing(ctx, lists.Keep(u.glossary.In(name), func(w learnt.Word) bool { return !w.Answer && w.Is(name) }))
	w, found := aliasOf(words, name, types)
	return w, found, err
}

// clues gives the evidence for a name the entities that its words were taught as.
func (u usage) clues(ctx context.Context, clues []grounding.Clue) ([]grounding.Clue, error) {
	clues = slices.Clone(clues)
	for i, clue := range clues {
		if w, found, err := u.alias(ctx, clue.Text, nil); err != nil {
			return nil, err
		} else if found && clue.Property == "" {
			clues[i].Entities = w.Entities
			u.disclose(w)
		}
	}
	return clues, nil
}

// ground decides a name by the word that it was taught as. It returns no mention if there is none, or if evidence speaks for another entity.
func (u usage) ground(ctx context.Context, reference grounding.Reference) (mentions []grounding.Mention, err error) {
	w, found, err := u.alias(ctx, reference.Text, reference.Types)
	if !found || reference.Among != nil && !slices.Contains(reference.Among, w.Entities[0]) {
		return nil, err
	}
	var yielded grounding.Mention
	for _, id := range w.Entities {
		reference.Bound = []string{id}
		mention, err := u.grounder.Ground(ctx, reference)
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
		u.disclose(w)
		return mentions, nil
	}
	u.say(wording.WordYields, u.speaker().Quote(w.Key), w.Label)
	if yielded.Decision != policy.Fallback {
		return nil, nil
	}
	// The word has no other meaning, so the user is shown what the graph holds of this one.
	yielded.Decision, yielded.Rule, yielded.Open = policy.Clarify, policy.RuleConflict, w.Entities
	return []grounding.Mention{yielded}, nil
}

func (u usage) disclose(w learnt.Word) {
	phrase := wording.AsYouTaught
	if w.Scope == learnt.Domain {
		phrase = wording.AsAllSay
	}
	if u.use(w); !slices.ContainsFunc(u.utterance.Words.Lessons, func(l act.Lesson) bool { return w.Is(l.Word) }) {
		u.say(phrase, u.speaker().Quote(w.Key), w.Label)
	}
}

func (u usage) use(w learnt.Word) {
	u.state.Used = newest(lists.AppendNew(u.state.Used, w.ID), mostRemembered)
}

// bind binds a reading with the bounds that were taught for its vague words.
func (u usage) bind(reading request.Reading, names []request.Name, agreed resolve.Agreed) ([]resolve.Plan, error) {
	plans, err := u.resolver.Bind(reading, names, agreed, u.calendar())
	taught := map[string]resolve.Bound{}
	for _, plan := range plans {
		for _, word := range plan.Vague {
			if w, found := u.threshold(word); found {
				taught[word.Key] = boundFor(word, w)
			}
		}
	}
	if len(taught) == 0 {
		return plans, err
	}
	agreed.Bounds = maps.Clone(agreed.Bounds)
	maps.Copy(agreed.Bounds, taught)
	return u.resolver.Bind(reading, names, agreed, u.calendar())
}

func boundFor(word resolve.Vague, w learnt.Word) resolve.Bound {
	return resolve.Bound{Op: cmp.Or(graphdb.Op(w.Bound.Op), word.Op), Value: w.Bound.Value}
}

// threshold returns the taught bound of a vague word, unless the conversation has since agreed on another.
func (u usage) threshold(word resolve.Vague) (learnt.Word, bool) {
	if slices.ContainsFunc(u.state.Facts, func(f fact) bool {
		return f.Kind == thresholdFact && f.Key == word.Key && (f.Vague == "" || act.SameVague(word.Word, f.Vague))
	}) {
		return learnt.Word{}, false
	}
	words := u.glossary.Where(func(w learnt.Word) bool { return !w.Answer && bounds(w, word.Word, word.Key) })
	if len(words) == 0 {
		return learnt.Word{}, false
	}
	// Of one person's, a bound for this very thing comes before one for any.
	at := slices.IndexFunc(words, func(w learnt.Word) bool { return w.Scope == words[0].Scope && w.Meaning != request.Meaning{} })
	return words[max(at, 0)], true
}

// bounds reports whether a word gives the bound for a vague word, whose key says what it is said of.
func bounds(w learnt.Word, said, key string) bool {
	if w.Bound != nil && w.Bound.For != "" {
		return w.Bound.For == key
	}
	if w.Bound == nil || !act.SameVague(said, w.Key) {
		return false
	}
	typ, field, restrictions := subjectOfBound(key)
	m := w.Meaning
	return (m.Type == "" || m.Type == typ) && (m.Field == "" || m.Field == field) && (m.Concept == "" || slices.Contains(restrictions, m.Concept))
}

// subjectOfBound reads a [resolve.Vague.Key]. An aggregate of a field is not that field.
func subjectOfBound(key string) (typ, field string, restrictions []string) {
	parts := append(strings.Split(key, "|"), "", "", "", "")
	if parts[2] == "" {
		field = parts[3]
	}
	return parts[1], field, strings.Split(parts[4], ",")
}

// taughtBounds returns, by key, the taught bounds that the planned questions rest on.
func (u usage) taughtBounds() map[string]resolve.Bound {
	taught := map[string]resolve.Bound{}
	for _, plan := range runnable(u.planned) {
		for _, word := range plan.Vague {
			if w, found := u.threshold(word); found {
				taught[word.Key] = boundFor(word, w)
			}
		}
	}
	return taught
}

// noteUsed lists among the facts the terms and bounds that the turn's answers rest on. The answers themselves disclose them.
func (u usage) noteUsed() {
	for _, p := range lists.Keep(u.planned, func(p plannedPart) bool { return p.doubt == nil && p.answerable() }) {
		for _, cost := range lists.Keep(p.reading.Costs, func(c request.Cost) bool { return c.Name == guess.Taught.Name }) {
			words := lists.Keep(u.glossary.In(cost.Word), func(w learnt.Word) bool {
				return !w.Answer && w.Kind() == learnt.Term && (w.Meaning == cost.Meaning || strings.Contains(text.Fold(cost.Word), text.Fold(w.Key)))
			})
			if len(words) > 0 {
				u.use(words[0])
			}
		}
		for _, word := range p.plans[0].Vague {
			if w, found := u.threshold(word); found {
				u.use(w)
			}
		}
	}
}
