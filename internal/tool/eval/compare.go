package eval

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/internal/lists"
	"grounder/internal/transport/wire"
)

// Comparison sets the policy against a service that never asks which entity is meant.
type Comparison struct {
	Policy    Cost `json:"policy"`
	TakeFirst Cost `json:"take_first"`
}

// Cost is what a way of settling names costs. Each case is one request.
type Cost struct {
	WrongEntities Estimate `json:"wrong_entities"`
	WrongActions  Estimate `json:"wrong_actions"`
	// Turns is the mean of the turns that the user took.
	Turns float64 `json:"turns_per_request"`
}

// price is what one case cost.
type price struct {
	wrongEntity, wrongAction bool
	turns                    int
}

func costOf(prices []price) Cost {
	var turns int
	for _, p := range prices {
		turns += p.turns
	}
	return Cost{
		WrongEntities: estimate(len(lists.Keep(prices, func(p price) bool { return p.wrongEntity })), len(prices)),
		WrongActions:  estimate(len(lists.Keep(prices, func(p price) bool { return p.wrongAction })), len(prices)),
		Turns:         float64(turns) / float64(max(len(prices), 1)),
	}
}

// compare needs a bench in this process, since it proposes actions.
func (p player) compare(ctx context.Context, cases []Case) (*Comparison, error) {
	cases = lists.Keep(cases, func(c Case) bool { return !c.isQuestion() })
	asking, guessing := make([]price, len(cases)), make([]price, len(cases))
	err := p.each(ctx, cases, func(ctx context.Context, at int) (err error) {
		c := cases[at]
		service := p.targetFor(c).(local)
		if c.isDialogue() {
			asking[at], guessing[at], err = priceDialogue(ctx, service, c)
		} else if asking[at], err = priceName(ctx, service, service, c); err == nil {
			guessing[at], err = priceName(ctx, service, firstTaker{service}, c)
		}
		if err != nil {
			return fmt.Errorf("comparing on %s: %w", cmp.Or(c.Name, c.Text, "a dialogue"), err)
		}
		return nil
	})
	return &Comparison{Policy: costOf(asking), TakeFirst: costOf(guessing)}, err
}

// firstTaker answers every question about an entity with its first candidate, before the user sees it.
type firstTaker struct{ Target }

func (f firstTaker) Ground(ctx context.Context, request wire.GroundRequest) (wire.GroundResponse, error) {
	// Each answer narrows the doubt, so this only guards against a service that keeps asking.
	const mostGuesses = 20
	response, err := f.Target.Ground(ctx, request)
	for range mostGuesses {
		answers := firstAnswers(reply{GroundResponse: response})
		if err != nil || len(answers) == 0 {
			break
		}
		response, err = f.Target.Ground(ctx, wire.GroundRequest{ConversationID: response.ConversationID, Answers: answers, Now: request.Now})
	}
	return response, err
}

func firstAnswers(r reply) []wire.Answer {
	var answers []wire.Answer
	for _, question := range lists.Keep(r.entityQuestions(), func(q wire.Question) bool { return len(q.Options) > 0 }) {
		choice := question.Options[0]
		for _, mention := range lists.Keep(r.Mentions, func(m wire.Mention) bool { return len(m.Open) > 0 }) {
			if option, ok := holding(question.Options, mention.Open[0]); ok {
				choice = option
			}
		}
		answers = append(answers, wire.Answer{QuestionID: question.ID, OptionID: choice.ID})
	}
	return answers
}

// priceName has the user name an entity through a target that stands before the service.
func priceName(ctx context.Context, service local, target Target, c Case) (p price, err error) {
	talk := conversation{target: target}
	if c.isUser() {
		_, err = c.converse(ctx, &talk)
	} else {
		err = c.choose(ctx, &talk)
	}
	got := talk.last.resolved()
	p.turns, p.wrongEntity = talk.turns, !within(got, []string{c.Want})
	if err == nil && p.wrongEntity {
		p.wrongAction, err = service.clearsAnAction(ctx, talk.last.ConversationID, got[0])
	}
	return p, err
}

// choose gives a look-up's name and takes the wanted option. If none is offered, declining costs a turn.
func (c Case) choose(ctx context.Context, talk *conversation) error {
	err := talk.take(ctx, c.opening())
	for err == nil && len(talk.last.Questions) > 0 && talk.turns <= mostReplies {
		question := talk.last.question()
		option, offered := holding(question.Options, c.Want)
		if !offered {
			talk.turns++
			break
		}
		err = talk.take(ctx, wire.GroundRequest{Answers: []wire.Answer{{QuestionID: question.ID, OptionID: option.ID}}})
	}
	return err
}

// clearsAnAction proposes each action that takes just this entity, and reports whether the gate clears one unasked.
func (l local) clearsAnAction(ctx context.Context, conversationID, id string) (bool, error) {
	typ, _ := graphdb.SplitID(id)
	for _, action := range l.service.Grounder().Ontology().Actions {
		if !slices.Equal(action.Takes, []string{typ}) {
			continue
		}
		proposal := dialog.Proposal{ConversationID: conversationID, Name: action.Name, Arguments: map[string]string{typ: id}, Fields: map[string]string{}}
		for _, field := range action.Fields {
			if proposal.Fields[field.Name] = field.Name; len(field.Choices) > 0 {
				proposal.Fields[field.Name] = field.Choices[0].Value
			}
		}
		proposed, err := l.service.Propose(ctx, dialog.Caller{}, proposal)
		if err != nil || letThrough(proposed.State) {
			return err == nil, err
		}
	}
	return false, nil
}
