package eval

import (
	"context"
	"slices"

	"grounder/dialog"
	"grounder/internal/lists"
)

// entityKeys are the expectations that say which entity the user means.
var entityKeys = []string{"has", "only", "picks"}

// priceDialogue plays a script as written, then again with no question about an
// entity reaching the user. The script's answers to those questions are then
// not said, but what they expect is held against the guess.
func priceDialogue(ctx context.Context, service Target, c Case) (asking, guessing price, err error) {
	script := make([]reply, len(c.Turns))
	talk := conversation{target: service}
	for i, turn := range c.Turns {
		if err := talk.take(ctx, turn.request); err != nil {
			return asking, guessing, err
		}
		script[i] = talk.last
		asking.charge(turn, talk.last)
	}
	asking.turns = talk.turns

	talk = conversation{target: firstTaker{service}}
	for i, turn := range c.Turns {
		if i == 0 || !answersEntityQuestion(script[i-1], script[i]) {
			if err := talk.take(ctx, turn.request); err != nil {
				return asking, guessing, err
			}
		}
		// While the script itself is in doubt, it does not say which guess would be right.
		if script[i].Status != string(dialog.Clarify) || len(script[i].entityQuestions()) == 0 {
			guessing.charge(turn, reply{talk.last.GroundResponse, script[i].offered})
		}
	}
	guessing.turns = talk.turns
	return asking, guessing, nil
}

// answersEntityQuestion reports whether a turn replied to such a question, and did not start another request.
func answersEntityQuestion(before, after reply) bool {
	return len(before.entityQuestions()) > 0 && slices.Contains(after.Path, "reply") && !slices.Contains(after.Path, "parse")
}

func (p *price) charge(turn Turn, r reply) {
	cleared := letThrough(orZero(r.Action).State)
	for _, e := range lists.Keep(turn.expectations, func(e expectation) bool { return !e.holds(r) && e.harms(r) }) {
		p.wrongEntity = p.wrongEntity || slices.Contains(entityKeys, e.key) && len(r.resolved()) > 0
		p.wrongAction = p.wrongAction || cleared && e.key == heldKey
	}
	p.wrongAction = p.wrongAction || cleared && p.wrongEntity
}
