package httpapi_test

import (
	"fmt"
	"strings"
)

func walkCompletion(bot, boss client) {
	for typed, want := range map[string]string{
		"orders of miro st": `{"text":"Miro Steel","type":"customer","replaces":"miro st"}`,
		"orders of “Qui":    `{"text":"Quillon I/O","type":"customer","replaces":"Qui"}`,
		"지난주 미로처":           `{"text":"미로철강","type":"customer","replaces":"미로처"}`,
		"Miro Steel":        "",
		"Miro Stl":          "",
		"how many":          "",
		" ?":                "",
	} {
		bot.expect("POST /complete", fmt.Sprintf(`{"text": %q}`, typed), 200, `{"completions":[`+want+`]}`)
	}
	bot.expect("POST /complete", fmt.Sprintf(`{"text": %q}`, strings.Repeat("a", 201)), 422, "200")
	bot.expect("POST /complete", `{"text": "miro st", "within": {"customer": {"industry": ["none"]}}}`, 200, `{"completions":[]}`)
	bot.expect("POST /complete", `{"text": "miro st", "within": {"nobody": {}}}`, 422, "nobody")
	boss.expect("POST /complete", `{"text": "Miro"}`, 403)
}
