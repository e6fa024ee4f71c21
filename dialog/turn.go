package dialog

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/store"
)

// turn is one request on its way through the flow. It opens and saves the conversation, and leaves the rest to its crew.
type turn struct {
	*call
	*conversation
	crew

	in       *input
	glossary *learnt.Glossary
	report   *report

	path     path
	response Response
	trace    trace
}

// Ground takes one turn of a conversation. On an error the conversation is unchanged.
func (s *Service) Ground(ctx context.Context, caller Caller, request Request) (*Response, error) {
	t := &turn{call: s.call(caller), in: &input{request: request}}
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
	if t.in.request.ConversationID == "" {
		t.conversation = t.newConversation()
	} else if t.conversation, err = t.openConversation(ctx, t.in.request.ConversationID); err != nil {
		return err
	}
	if err := t.keepUser(t.in.request.User); err != nil {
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
	t.in.text, t.in.today = act.Normal(t.in.typed()), t.in.request.today(t.ontology, t.now)
	t.state.Language = cmp.Or(t.state.Language, t.in.request.Language, t.in.firstLanguage())
	t.report = newReport(t.domain, t.in.request.Language, &t.state)
	t.crew = newCrew(t)
	t.dropOutdated(&t.state, t.in, t.report)
	t.state.skipStray()
	if err := t.gatekeeper.catchUp(ctx); err != nil {
		return err
	}
	t.in.wasOpen, t.state.Questions = t.state.Questions, nil
	if t.in.request.silent() && len(t.actions.followed) == 0 && !t.corrector.pages() && !t.state.awaitsPerson() {
		return errEmpty
	}
	if t.in.answersOutdated() {
		t.state.Questions = t.in.wasOpen
	}
	return nil
}

// word keeps the words that the turn has settled, and then puts the response together.
func (t *turn) word(ctx context.Context) error {
	if err := t.keeper.close(ctx); err != nil {
		return err
	}
	t.state.Words = t.glossary.Local.Words
	t.responder.respond(t.row.ID, t.expiry())
	return nil
}

// save commits the turn, the state, its actions and its receipt together.
func (t *turn) save(ctx context.Context) error {
	t.tracer.close()
	t.response.Path = t.path
	t.in.request.User = "" // It is private to the key, and a hand-off shows the turns to others.
	asked, askedErr := json.Marshal(t.in.request)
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
