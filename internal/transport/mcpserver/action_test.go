package mcpserver_test

import (
	"fmt"
	"testing"

	"grounder/dialog"
)

func TestTheActionToolsTakeAnIdempotencyKey(t *testing.T) {
	onBothTransports(t, func(a agent, _ *dialog.Service) {
		turn := a.call("ground", `{"mentions": [{"text": "Miro Steel"}]}`)
		note := fmt.Sprintf(`{"conversation_id": %q, "name": "add_note", "arguments": {"customer": "customer:miro"}, "idempotency_key": "k"}`, turn.Conversation)
		id := a.call("propose_action", note, `"state":"cleared"`).ID
		a.call("propose_action", note, id)
		const step = `{"action_id": %q, "idempotency_key": "k"%s}`
		for range 2 {
			a.call("claim_action", fmt.Sprintf(step, id, ""), `"state":"claimed"`)
		}
		for range 2 {
			a.call("report_action", fmt.Sprintf(step, id, `, "ok": true`), `"state":"done"`)
		}
		a.fails("report_action", fmt.Sprintf(step, id, `, "ok": false`), "idempotency key")
	})
}
