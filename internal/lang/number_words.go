package lang

var (
	sinoDigits   = map[string]float64{"일": 1, "이": 2, "삼": 3, "사": 4, "오": 5, "육": 6, "칠": 7, "팔": 8, "구": 9}
	koreanScales = map[string]float64{"십": 10, "백": 100, "천": 1e3, "만": 1e4, "억": 1e8, "조": 1e12}

	nativeOnes = newLexicon(map[float64]string{
		1: "하나, 한", 2: "둘, 두", 3: "셋, 세, 석", 4: "넷, 네, 넉", 5: "다섯", 6: "여섯", 7: "일곱", 8: "여덟", 9: "아홉",
	})
	nativeTens = newLexicon(map[float64]string{
		10: "열", 20: "스물, 스무", 30: "서른", 40: "마흔", 50: "쉰", 60: "예순", 70: "일흔", 80: "여든", 90: "아흔",
	})
	// determiners are numbers only before a counter.
	determiners = newPhrases("한, 두, 세, 석, 네, 넉, 스무")
	// weakNatives have commoner meanings when nothing shows that they count.
	weakNatives = newPhrases("하나, 둘, 열, 쉰")
	// falseNumbers begin like a number and are not one.
	falseNumbers = newPhrases("만일, 만약, 만사, 백일, 천사, 한 번, 한 대요, 세대, 세 대요, 한가지로, 천만에, 네가, 한잔, 한편, 한창, 한해, 한통, 열대, 세차")

	englishNumbers = map[string]float64{
		"zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
		"ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
		"seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
		"sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
	}
	englishScales = map[string]float64{"dozen": 12, "thousand": 1e3, "grand": 1e3, "million": 1e6, "mil": 1e6, "billion": 1e9, "trillion": 1e12}
	scaleLetters  = map[string]float64{"k": 1e3, "m": 1e6, "mn": 1e6, "b": 1e9, "bn": 1e9}
	// articles count only before a multiplier.
	articles = newLexicon(map[float64]string{1: "a", 0.5: "half a", 0.25: "(a|) quarter (of|) a"})
	andAHalf = newPhrases("and a half")

	// pronounLeads and pronounTails surround a "one" that counts nothing.
	pronounLeads = newPhrases(`the, that, this, which, what, each, every, any, no, some, other, another, either, neither,
		first, second, third, last, next, same, right, wrong, new, old, big, small, latest, biggest, largest`)
	pronounTails = newPhrases("of, in, on, at, by, for, from, with, that, who, which, whose, where, is, was, has, i, please, or, and")
	// countLeads show that a number follows.
	countLeads = newPhrases("top, bottom, only, just, use, say, make it, 상위, 하위, 탑, 기준(은|)")

	minusSigns    = newPhrases("-, −, minus, negative, 마이너스")
	currencySigns = newPhrases("$, us$, ₩, €, £, ¥, usd, krw, eur, gbp, jpy")
	currencies    = newPhrases(`원, 달러, 불, 유로, 엔, 위안, 파운드, $, €, £, ₩, usd, krw, eur, gbp, jpy,
		won, dollar(s|), buck(s|), cent(s|), euro(s|), pound(s|), quid, yen, yuan`)
	// counters go with any numeral; measures do not go with the native Korean ones.
	counters = newPhrases("건, 개, 명, 곳, 군데, 번, 가지, 대, 장, 권, 곡, 편, 통, 병, 잔, 마리, 살, 달, 시간, 차례, 사람, 박스, 상자, 배, 줄")
	measures = newPhrases(`회, 점, 위, 등, 인, 종, 세, 층, 평, 년, 개월, 주, 주일, 일, 분, 초, 박, 개사, 개국, 개소, 퍼센트, 프로, 킬로, 킬로그램, 그램, 톤, 미터,
		킬로미터, 리터, %, percent, per cent, time(s|), year(s|), month(s|), week(s|), day(s|), hour(s|), minute(s|), min(s|), second(s|), sec(s|), ms,
		kg, g, km, cm, mm, ml, lb(s|), oz, mile(s|), kb, mb, gb, tb, byte(s|)`)
	unitSuffixes  = newPhrases("짜리, 어치, 씩, 정도, 가량, 째, 당, 간, 동안")
	bandWords     = newPhrases("대")
	caseParticles = newPhrases("이, 가, 을, 를, 은, 는, 도")

	opsBefore = newLexicon(map[string]string{
		">=": `at least, (a|) minimum (of|), min, (no|not) (less|fewer|lower|smaller) than, not (under|below),
			(greater|more) than or equal to, at or above, >=, ≥, 최소(한|), 적어도, 못해도`,
		">": "(more|greater|higher|larger|bigger|longer|older) than, over, above, exceed(s|ed|ing|), in excess of, upwards of, >",
		"<=": `at most, up to, (a|) maximum (of|), max, (no|not) (more|greater|higher|larger|bigger|longer) than,
			not (over|above|exceeding), (less|fewer) than or equal to, at or below, <=, ≤, 최대, 많아야, 많아도`,
		"<": "(less|fewer|lower|smaller|cheaper|shorter|younger) than, under, below, <",
		"=": "exactly, precisely, equal(s|) (to|), =, 정확히, 딱",
	})
	opsAfter = newLexicon(map[string]string{
		">=": `+, plus, or (more|over|above|greater|higher|longer|older), and (up|above|over|older), at least, minimum,
			이상, 이상 (되는|되면|된), 보다 (크|많)거나 같은`,
		">": `초과, 초과(하는|한|하면|하고|해|했던|된|되는), 넘(는|은|게|어|고|으면|었던|었어|나|어가는|어간|어서는),
			보다 (더|) (많은|많이|많으면|많아|큰|크면|높은|비싼|긴)`,
		"<=": `or (less|fewer|under|below|lower|younger), and (under|below|younger), at most, maximum, max, 이하, 이내, 까지,
			안 넘(는|은|게|으면), (넘지|초과하지) (않는|않은|않게|못한|못하는), 보다 (작|적)거나 같은`,
		"<": "미만, 아래, 밑, (안|못) (되는|된|되면|되게), 보다 (더|) (적은|적게|적으면|작은|작으면|낮은|싼|저렴한|짧은)",
	})

	rangeOpeners = newPhrases("between, from")
	rangeWords   = newPhrases("to, through, -, –, ~, ∼, 에서, 부터, 내지")
	rangeClosers = newPhrases("사이, 까지")
	conjunctions = newPhrases("and, &, 과, 와, 이랑, 랑, 하고")
)
