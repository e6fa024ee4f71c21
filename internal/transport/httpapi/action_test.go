package httpapi_test

import (
	"fmt"
	"testing"

	"grounder/dialog"
	"grounder/internal/testrig/demotest"
	"grounder/internal/transport/httpapi"
	"grounder/internal/transport/wire"
)

// twice sends a request and its repeat, and wants the same answer to both.
func twice[T any](c client, line, body string) T {
	c.t.Helper()
	return call[T](c, line, body, c.expect(line, body, 200).Body.String())
}

func TestEachStepOfAnActionTakesAnIdempotencyKey(t *testing.T) {
	plain := newClient(t, demotest.Open(t, dialog.Config{}), httpapi.Config{})
	keyed := plain.with("Idempotency-Key", "once")
	id := call[wire.GroundResponse](keyed, "POST /ground", `{"mentions": [{"text": "ORD-1004"}]}`).ConversationID
	proposal := `{"conversation_id": %q, "name": "refund_order", "arguments": {"order": "order:ORD-1004"}%s}`
	action := twice[wire.Action](keyed, "POST /actions", fmt.Sprintf(proposal, id, "")).ID
	keyed.expect("POST /actions", fmt.Sprintf(proposal, id, `, "fields": {}`), 200, action)
	keyed.expect("POST /actions", fmt.Sprintf(proposal, id, `, "fields": {"reason": "late"}`), 422, "idempotency key")
	plain.expect("POST /ground", fmt.Sprintf(`{"conversation_id": %q, "text": "yes"}`, id), 200, `"status":"waiting"`)

	post := "POST /actions/" + action
	twice[wire.Action](keyed, post+"/decision", `{"approve": true}`)
	keyed.expect(post+"/decision", `{"approve": false}`, 422, "idempotency key")
	twice[wire.Action](keyed, post+"/claim", "")
	plain.expect(post+"/claim", "", 409)
	twice[wire.Action](keyed, post+"/outcome", `{"ok": true}`)
	keyed.expect(post+"/outcome", `{"ok": false}`, 422, "idempotency key")
}
