package dialog

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/text"
	"grounder/internal/wording"
)

// turn is one request on its way through the flow.
type turn struct {
	*call
	request Request
	*conversation

	// text is what was typed, normalised, for quoting. utterance is what it does, as read in context.
	text      string
	context   act.Context
	utterance act.Utterance

	// wasOpen are the questions that the turn began with; heard is what it made of each, by key.
	wasOpen []question
	heard   map[string]hearing
	// consulting is the time spent on the model.
	consulting time.Duration
	watchlist
	glossary *learnt.Glossary
	// serial is the state's from before the turn, which tells its new facts.
	serial int

	// mentions holds each name's mentions, by its index: several after "both".
	mentions map[int][]grounding.Mention
	// picked are the names that the user has just settled; names is what to call each entity.
	picked []int
	names  map[string]string

	planned []plannedPart
	// stakes says, by its key, whether a choice's options give different answers. Waived holds the option taken where they do not.
	stakes map[string]*bool
	waived map[string]string
	// outdated are the ids of the questions that a change of the ontology has just closed.
	outdated []string
	// redefined says that the ontology has changed since the last turn.
	redefined bool

	outcome  outcome
	said     []string
	response Response
	trace    trace
}

// outcome is what the nodes found, from which the status and the wall follow.
type outcome struct {
	answered, partial, unmatched, cancelled bool
	// obstacle names what stopped the request, when no question does.
	obstacle string
	// offer is what can be answered in place of a partial request.
	offer string
	// handoff is set by a node that knows that only a person can go on.
	handoff *Handoff
}

// Ground takes one turn of a conversation. On an error the conversation is unchanged.
func (s *Service) Ground(ctx context.Context, caller Caller, request Request) (*Response, error) {
	t := &turn{
		call:     s.call(caller),
		request:  request,
		heard:    map[string]hearing{},
		mentions: map[int][]grounding.Mention{},
		names:    map[string]string{},
	}
	if err := cmp.Or(caller.require(Agent), request.check(t.ontology, s.config.Limits)); err != nil {
		return nil, err
	}
	// The loser of a race is not retried: its "yes" could land on a question that its sender never saw.
	return once(ctx, t.call, "", request.IdempotencyKey, request, func() (*Response, error) {
		if err := t.walk(ctx); err != nil {
			return nil, err
		}
		s.config.Observer.turn(&t.response)
		return &t.response, nil
	})
}

// load reads the conversation, and what has happened to its actions since the last turn.
func (t *turn) load(ctx context.Context) (err error) {
	if t.request.ConversationID == "" {
		t.conversation = t.newConversation()
	} else if t.conversation, err = t.openConversation(ctx, t.request.ConversationID); err != nil {
		return err
	}
	if err := t.keepUser(t.request.User); err != nil {
		return err
	}
	if err := t.keepScope(ctx); err != nil {
		return err
	}
	if most := t.service.config.Limits.Turns; t.state.Turns >= most {
		return refuse(ErrLimit, "the conversation has reached the turns limit of %d; start another", most)
	}
	if t.glossary, err = t.openGlossary(ctx, t.row.User, t.state.Words); err != nil {
		return err
	}
	t.serial = t.state.Serial
	t.text = act.Normal(t.typed())
	t.state.Language = cmp.Or(t.state.Language, t.request.Language, t.firstLanguage())
	t.dropOutdated()
	t.state.skipStray()
	if err := t.catchUp(ctx); err != nil {
		return err
	}
	t.wasOpen, t.state.Questions = t.state.Questions, nil
	if t.request.silent() && len(t.followed) == 0 && !t.pages() && !t.awaitsPerson() {
		return errEmpty
	}
	if t.answersOutdated() {
		t.state.Questions = t.wasOpen
	}
	return nil
}

// typed returns the user's words, which an agent may have sent as the one answer.
func (t *turn) typed() string {
	if t.request.Text == "" && len(t.request.Answers) == 1 {
		return t.request.Answers[0].Text
	}
	return t.request.Text
}

func (t *turn) firstLanguage() string {
	if language := act.Language(t.text); language != "" {
		return language
	}
	if formInHangul(t.request.Query) || text.HasHangul(t.text+strings.Join(lists.Map(t.request.Mentions, func(n Name) string { return n.Text }), "")) {
		return wording.Korean
	}
	return wording.English
}

// calendar returns the moment that "today" refers to.
func (t *turn) calendar() time.Time {
	for _, moment := range []time.Time{t.request.Now, t.ontology.AsOf} {
		if !moment.IsZero() {
			return moment.In(t.ontology.Zone)
		}
	}
	return t.now.In(t.ontology.Zone)
}

func (t *turn) language() string { return cmp.Or(t.request.Language, t.state.Language) }

func (t *turn) speaker() wording.Speaker { return t.voice.In(t.language(), t.names) }

func (t *turn) say(phrase wording.Phrase, args ...string) {
	t.utter(t.speaker().Say(phrase, args...))
}

func (t *turn) utter(sentence string) {
	if sentence != "" {
		t.said = lists.AppendNew(t.said, sentence)
	}
}

// save commits the turn, the state, its actions and its receipt together.
func (t *turn) save(ctx context.Context) error {
	t.closeTrace()
	t.request.User = "" // It is private to the key, and a hand-off shows the turns to others.
	asked, askedErr := json.Marshal(t.request)
	answer, answerErr := json.Marshal(t.response.abridged())
	traced, traceErr := json.Marshal(t.trace)
	if err := errors.Join(askedErr, answerErr, traceErr); err != nil {
		return err
	}
	change := store.Change{
		Turn:   &store.Turn{ConversationID: t.row.ID, Number: t.state.Turns, At: t.now, Request: asked, Response: answer, Trace: traced},
		Learnt: learnt.Rows(t.glossary.Learnt...), Forgotten: learnt.Rows(t.glossary.Forgotten...),
	}
	return commitAnswer(ctx, t.call, t.conversation, change, t.row.ID, &t.response)
}
