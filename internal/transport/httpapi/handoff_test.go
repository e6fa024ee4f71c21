package httpapi_test

import (
	"fmt"

	"grounder/internal/transport/wire"
)

func walkHandoff(bot, boss client) {
	boss.expect("GET /handoffs", "", 200, `{"handoffs":[]}`)
	id := call[wire.GroundResponse](bot, "POST /ground", `{"text": "상담사 연결해줘"}`, `"status":"handoff"`, `"replies":[]`).ConversationID
	bot.expect("GET /conversations?limit=1", "", 200, id, `"title":"상담사 연결해줘"`)
	bot.expect("GET /handoffs", "", 403)
	boss.expect("GET /handoffs?state=waiting", "", 422, "open, closed")
	path := "/handoffs/" + call[wire.HandoffList](boss, "GET /handoffs?state=open", "", id, `"asked_by":"bot"`, `"closed_at":null`).Handoffs[0].ID

	bot.expect("POST "+path+"/reply", `{"close": true}`, 403)
	boss.expect("POST /handoffs/h_none/reply", `{"close": true}`, 404)
	boss.expect("POST "+path+"/reply", `{"text": " "}`, 422, "empty")
	keyed := boss.with("Idempotency-Key", "once")
	twice[wire.QueuedHandoff](keyed, "POST "+path+"/reply", `{"text": "All done.", "close": true}`)
	keyed.expect("POST "+path+"/reply", `{"text": "Not done."}`, 422, "idempotency key")
	boss.expect("POST "+path+"/reply", `{"text": "One more thing."}`, 409, "closed")
	boss.expect("GET "+path, "", 200, `"state":"closed"`, `"closed_by":"boss"`)
	bot.expect("GET /conversations/"+id, "", 200, "All done.")
	bot.expect("POST /ground", fmt.Sprintf(`{"conversation_id": %q}`, id), 200, `"by":"boss","text":"All done.","closed":true`)
}
