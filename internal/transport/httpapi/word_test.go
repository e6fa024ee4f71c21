package httpapi_test

import (
	"grounder/internal/transport/wire"
)

func walkWords(bot, root client) {
	const word = `{"key": "쌀집", "value": "customer:daon"}`
	bot.expect("POST /words", word, 403)
	root.expect("POST /words", `{"key": "쌀집", "value": "customer:nobody"}`, 422, "customer:nobody")
	added := call[wire.Word](root, "POST /words", word, `"kind":"alias"`, `"scope":"domain"`, `"label":"다온식품"`)
	bot.expect("GET /words", "", 200, added.ID)
	bot.expect("GET /words?user=a%2Fb", "", 200, `"words":[]`)
	bot.expect("DELETE /words/"+added.ID, "", 403)
	root.expect("DELETE /words/"+added.ID, "", 204)
	root.expect("DELETE /words/"+added.ID, "", 404)

	asked := call[wire.GroundResponse](bot, "POST /ground", `{"text": "How many orders does Zorblax have?", "user": "a/b"}`)
	bot.expect("GET /words/suggestions", "", 403)
	root.expect("GET /words/suggestions", "", 200, `"kind":"unknown","key":"Zorblax"`)
	bot.expect("GET /conversations?user=a%2Fb", "", 200, asked.ConversationID)
	bot.expect("GET /conversations?user=c", "", 200, `"conversations":[]`)
	bot.expect("DELETE /users/a%2Fb?owner=root", "", 403)
	bot.expect("DELETE /users/a%2Fb", "", 204)
	bot.expect("GET /conversations/"+asked.ConversationID, "", 404)
}
