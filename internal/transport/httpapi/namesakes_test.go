package httpapi_test

func walkNamesakes(bot, boss client) {
	const acmes = `{"ids": ["customer:a-solution", "customer:gone", "customer:acme-corp"]}`
	bot.expect("POST /namesakes", acmes, 200,
		`{"id":"customer:a-solution","details":[{"about":"employee","type":"employee","relation":"managed_by","value":"윤재"}]},{"id":"customer:acme-corp"`)
	bot.expect("POST /namesakes", `{"ids": ["customer:gone", "customer:lost"]}`, 200, `{"namesakes":[]}`)
	bot.expect("POST /namesakes", `{"ids": ["customer:miro", "planet:mars"]}`, 422, "ids[1]")
	bot.expect("POST /namesakes", `{"ids": ["customer:miro"]}`, 422)
	boss.expect("POST /namesakes", acmes, 403)
}
