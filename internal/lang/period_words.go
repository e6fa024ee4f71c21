package lang

// Words for periods near the present.
var (
	relativeWords = newLexicon(map[offset]string{
		{day, -3}:     "그끄(제|저께)",
		{day, -2}:     "그제, 그저께, day before yesterday",
		{day, -1}:     "어제, 어저께, 전일, 작일, yesterday, (previous|prior) day",
		{day, 0}:      "오늘, 금일, today, (this|current) day",
		{day, 1}:      "내일, 명일, 익일, tomorrow",
		{day, 2}:      "모레, 내일모레, day after tomorrow",
		{week, -2}:    "(지지난|저저번|전전) 주, week before last",
		{week, -1}:    "(지난|저번|직전|이전|전) 주, 지난 주간, (last|previous|prior|preceding) (calendar|) (week|wk)",
		{week, 0}:     "(이번|요번|금) 주, 이번 한 주, (this|current|present) (calendar|) (week|wk)",
		{week, 1}:     "(다음|담|차) 주, (next|coming|upcoming|following) (calendar|) (week|wk)",
		{week, 2}:     "다다음 주, week after next",
		{month, -2}:   "(지지난|저저번|전전) 달, 전전월, month before last",
		{month, -1}:   "(지난|저번|직전|이전|전) 달, (직전|전) 월, (last|previous|prior|preceding) (calendar|) month",
		{month, 0}:    "(이번|요번|이) 달, 이번 한 달, 당월, 금월, (this|current|present) (calendar|) month",
		{month, 1}:    "(다음|담|내) 달, 익월, 차월, (next|coming|upcoming|following) (calendar|) month",
		{month, 2}:    "다다음 달, month after next",
		{quarter, -2}: "(지지난|저저번|전전) 분기, quarter before last",
		{quarter, -1}: "(지난|저번|직전|이전|전) 분기, (last|previous|prior|preceding) (calendar|) (quarter|qtr)",
		{quarter, 0}:  "(이번|요번|당|금|현|현재) 분기, (this|current|present) (calendar|) (quarter|qtr)",
		{quarter, 1}:  "(다음|차) 분기, (next|coming|upcoming|following) (calendar|) (quarter|qtr)",
		{half, -1}:    "(지난|저번|직전|이전|전) 반기, (last|previous|prior) half(-| )year, (previous|prior) half",
		{half, 0}:     "(이번|당) 반기, (this|current) half, (this|current) half(-| )year",
		{half, 1}:     "다음 반기, next half(-| )year",
		{year, -2}:    "재작년(도|), 지지난 해, 전전년(도|), year before last",
		{year, -1}:    "작년(도|), 지난 해, 전년(도|), (지난|직전|이전) (연|년)도, (last|previous|prior|preceding) (calendar|) (year|yr)",
		{year, 0}:     "올해, 올 한 해, 금년(도|), 이번 (해|년|년도|연도), 당해 (연|년)도, (this|current|present) (calendar|) (year|yr)",
		{year, 1}:     "내년(도|), 명년, 익년(도|), 차년도, (next|coming|upcoming|following) (calendar|) (year|yr)",
		{year, 2}:     "내후년, year after next",
		{decade, -1}:  "previous decade",
		{decade, 0}:   "(this|current) decade",
	})
	// homonyms are also places or other words, so they must stand apart and not be located.
	homonyms   = newPhrases("전주, 금주, 차주, 담주, 전일, 전월, 전달, 내일, 명일, 그제, 이달, 내달, 금일, 모레")
	placeTails = newPhrases("에 (있는|사는|위치한|소재한), 에서, 소재, 지역, 지점, 사는, 해, 하고, 로, 을, 이요")
	// unspacedStarts may begin in the middle of a Korean word.
	unspacedStarts = newPhrases("지난, 지지난, 저번, 이번, 최근, 작년, 재작년, 올해, 어제, 오늘, 그저께, 상반기, 하반기")

	pastUnits = newLexicon(map[unit]string{
		hour: "(past|last) hour", day: "past day", week: "(past|trailing) week", month: "(past|trailing) month",
		quarter: "past quarter", year: "(past|trailing) year, ttm", decade: "(past|last) decade",
	})
	toDateWords = newLexicon(map[unit]string{
		week:    "(this|) week to date, week-to-date, wtd",
		month:   "(this|) month to date, month-to-date, mtd, (이번 달|이달) 들어(서|서는|서도|)",
		quarter: "(this|) quarter to date, quarter-to-date, qtd",
		year:    "(this|) year to date, year-to-date, ytd, (올해|올|금년) 들어(서|서는|서도|)",
	})
	tenseWords = newLexicon(map[tense]string{
		ended:   "last, previous, this past, 지난, 저번",
		current: "this, 이번, 올",
		coming:  "next, (this|) coming, 오는, 다음, 다가오는",
	})
	nowWords    = newPhrases("now, date, (the|) present, 지금, 현재, 이제, 여태")
	lastTwoDays = newPhrases("어제 오늘")
)

// Words for periods near the one under discussion.
var (
	anchoredWords = newLexicon(map[offset]string{
		{noUnit, 0}:   "(같은|동일|동일한|그|해당) (기간|시기), 동 기간, 그 때, (그|) 당시, (same|that) (period|time|timeframe|time frame|time period|range), back then",
		{noUnit, -1}:  "그 (전|이전)은, (그|) (전|이전|직전) 기간, period before (that|it|), (previous|prior) period",
		{day, -1}:     "그 (전|이전|바로 전) 날, 전날, 그 전일, day before (that|it|)",
		{day, 0}:      "(그|같은) 날, (that|same) day",
		{day, 1}:      "(그|) 다음 날, 이튿날, day after (that|it|), following day",
		{week, -1}:    "그 (전|이전|바로 전|직전|앞) 주, week before (that|it|)",
		{week, 0}:     "(그|같은|해당) 주, (that|same) week",
		{week, 1}:     "그 (다음|담|뒤) 주, week after (that|it|)",
		{month, -1}:   "그 (전|이전|바로 전|직전|앞) (달|월), month before (that|it|)",
		{month, 0}:    "(그|같은) 달, 해당 월, (that|same) month",
		{month, 1}:    "그 (다음|담|뒤) 달, month after (that|it|)",
		{quarter, -1}: "그 (전|이전|바로 전|직전|앞) 분기, quarter before (that|it|)",
		{quarter, 0}:  "(그|같은|해당) 분기, (that|same) quarter",
		{quarter, 1}:  "그 다음 분기, quarter after (that|it|)",
		{year, -1}:    "그 (전|이전|바로 전|직전|앞) (해|년|년도|연도), year before (that|it|)",
		{year, 0}:     "(그|같은) 해, (같은|해당) (연도|년도), (that|same) year",
		{year, 1}:     "(그|) 다음 해, 그 다음 (년도|연도), 이듬해, year after (that|it|)",
	})
	// sameEarlierWords move the whole period back by one unit.
	sameEarlierWords = newLexicon(map[unit]string{
		year:  "(작년|전년|전년도|지난해) (동기|동월|동 기간|같은 기간|같은 달|같은 분기), same (period|time|month|quarter) (last year|a year earlier|the year before), a year earlier",
		month: "(지난달|전월) (동기|동 기간|같은 기간), same (period|time) last month, a month earlier",
	})
	// stepLeads open the relative words that may count from either the present or the period in hand.
	stepLeads = newPhrases("전, 이전, 직전, 다음, 다다음, 익, previous, prior, preceding, following, next")
)

// Words for durations.
var (
	unitNames = newLexicon(map[unit]string{
		hour:    "시간, hour(s|), hr(s|)",
		day:     "일, 날, (calendar|) day(s|)",
		week:    "주, 주일, week(s|), wk(s|)",
		month:   "달, 개월, month(s|)",
		quarter: "분기, 개 분기, quarter(s|), qtr(s|)",
		half:    "반기, half",
		year:    "년, 개년, 해, year(s|), yr(s|)",
		decade:  "decade(s|)",
	})
	// durationWords with no count are vague.
	durationWords = newLexicon(map[offset]string{
		{day, 0}: "며칠, 수일", {day, 1}: "하루", {day, 2}: "이틀", {day, 3}: "사흘", {day, 4}: "나흘", {day, 5}: "닷새",
		{day, 6}: "엿새", {day, 7}: "이레", {day, 8}: "여드레", {day, 9}: "아흐레", {day, 10}: "열흘", {day, 15}: "보름",
		{week, 2}: "(a|) fortnight", {month, 6}: "반년, half a year",
	})
	looseCounts = newLexicon(map[float64]string{
		0: "(a|) few, several, (a|) couple (of|), some, many, 몇, 수, 여러, 한두, 두세, 두어, 서너",
		1: "a, an",
	})
	// inexactUnits depend on a calendar that only the business knows.
	inexactUnits = newPhrases("business, working, work, trading, fiscal, financial, full, complete, whole, 영업, 근무, 회계")
	halfMore     = newPhrases("반, and a half")
	rollingLeads = newLexicon(map[int]string{
		-1: "last, past, previous, prior, preceding, trailing, recent, 최근, 지난, 직전, 과거, 근래, 요, 요즘",
		+1: "next, coming, upcoming, 향후, 앞으로, 다음",
	})
	distanceWords = newLexicon(map[int]string{-1: "ago, back, 전", +1: "from (now|today), 후, 뒤"})
	durationEnds  = newPhrases("동안, 간, 치")
)

// Words for places in the calendar.
var (
	monthNames = newLexicon(map[int]string{
		1: "january, jan(.|), 정월", 2: "february, feb(.|)", 3: "march, mar(.|)", 4: "april, apr(.|)", 5: "may",
		6: "june, jun(.|), 유월", 7: "july, jul(.|)", 8: "august, aug(.|)", 9: "september, sep(t|)(.|)",
		10: "october, oct(.|), 시월", 11: "november, nov(.|), 십일월", 12: "december, dec(.|), 십이월",
	})
	halfNames = newLexicon(map[int]string{1: "상반기", 2: "하반기"})
	partNames = newLexicon(map[selector]string{
		{unit: weekday, index: 1}:            "월요일, monday, mon",
		{unit: weekday, index: 2}:            "화요일, tuesday, tue(s|)",
		{unit: weekday, index: 3}:            "수요일, wednesday, wed",
		{unit: weekday, index: 4}:            "목요일, thursday, thu(r|rs|)",
		{unit: weekday, index: 5}:            "금요일, friday, fri",
		{unit: weekday, index: 6}:            "토요일, saturday, sat",
		{unit: weekday, index: 7}:            "일요일, sunday, sun",
		{unit: weekPart, index: workingDays}: "평일, weekdays",
		{unit: weekPart, index: weekend}:     "주말, weekend",
		{unit: tenDays, index: 1}:            "상순, 초순",
		{unit: tenDays, index: 2}:            "중순",
		{unit: tenDays, index: 3}:            "하순",
		{unit: day, index: lastIndex}:        "말일",
	})
	// weakNames are also other words, or people's names.
	weakNames = newPhrases("may, march, april, june, august, jan, mar, apr, jun, sep, dec, mon, tue, wed, thu, sat, sun, 평일, weekdays")

	unitsBeforeNumber = newLexicon(map[unit]string{quarter: "q, quarter, qtr", half: "h", week: "w, week (number|), wk"})
	unitsAfterNumber  = newLexicon(map[unit]string{month: "월", quarter: "q, 분기, 사분기, /4 분기", half: "h", week: "주 차, 주 째"})

	monthLeads  = newPhrases("month of")
	yearLeads   = newPhrases("(calendar|) year (of|), cy, ', ’")
	yearWords   = newPhrases("년, 년도")
	decadeWords = newPhrases("s, 's, 년대")
	fiscalWords = newPhrases("fy, (fiscal|financial) (year|)")
	weekOfWords = newPhrases("week (of|commencing|beginning|starting)")
)

// Words that join and bound.
var (
	joiners       = newPhrases("of (the|), in (the|), the, on (the|), ; (the|), -, /, 의, 's, t, at")
	listMarks     = newPhrases(";, ; (and|or), or, vs, versus, 이나, 및, 또는, ·")
	periodFillers = newPhrases("달, 분, 중, 동안, 간, 치, 자, 날, 내내, 거, 꺼, 것")

	boundsBefore = newLexicon(map[bound]string{
		since:  "(ever|) since, starting (from|in|on|), beginning (from|in|on), on or after",
		after:  "after, later than",
		before: "before, prior to, earlier than",
		until:  "until, till, til, through, up (to|until|till), by, as of, on or before, no later than",
	})
	boundsAfter = newLexicon(map[bound]string{
		since:  "부터, 부턴, 로부터, 이후, 이래, onward(s|), (or|and) (later|after)",
		after:  "후, 뒤, 지나서, 보다 (뒤|나중)",
		before: "이전, 전, 전까지, 보다 (전|이전|먼저)",
		until:  "까지, 까진, (or|and) (earlier|before)",
	})
	rangeLinks = newLexicon(map[bound]string{
		until:  "to, (up|) (until|till), til, up to, through, thru, -, –, —, ~, ∼, 부터, 에서(부터|), 이후(부터|), 부터 ~",
		before: "(and|but|) before",
	})

	// periodLeads, followUpLeads, dayLeads and dayParticles support a weak point.
	periodLeads   = newPhrases("in, during, for, of, on, throughout, since, from, before, after, until, till, through, prior to, except, excluding")
	followUpLeads = newPhrases(";, and, (what|how) about, just, only, 그럼")
	dayLeads      = newPhrases("(on|since|from|before|after|until) the")
	dayParticles  = newPhrases("에, 부터, 까지, 이후, 이전")
)

// Words that make a period inexact.
var (
	vaguePeriods = newPhrases(`최근, 요즘, 요새, 근래, 얼마 전, 예전, 조만간, 엊그제, recent(ly|), lately, these days, nowadays, the other day,
		a (while|long time) (ago|back), (days|weeks|months|years) ago, recent (days|weeks|months|years),
		(last|past) (days|weeks|months|years), weekends, (mon|tues|wednes|thurs|fri|satur|sun)days`)
	// inexactPeriods may have more pieces: "the same month last year".
	inexactPeriods = newPhrases(`this (morning|afternoon|evening), tonight, last night, 어젯밤, 간밤,
		(this|last|next|current|previous) (fiscal|financial|tax) (year|quarter), (이번|지난|올해|작년) 회계 연도,
		same (period|time|day|week|month|quarter) (last year|last month|last week), this time last (year|month|week)`)
	superlatives = newPhrases("가장, 제일, most, least")
	seasons      = newPhrases("봄, 여름, 가을, 겨울, spring, summer, autumn, fall, winter, 추석, 설날, 연휴, christmas, easter, thanksgiving")
	shareWords   = newLexicon(map[part]string{
		whole:   "초과, 말고, 말이(야|에요|죠), 말야, 말입니다",
		opening: "초, (beginning|start) of",
		closing: "말, end of",
		vague:   "초반, 중반, 후반, 전반, 연초, 연말, 월초, 월말, early, mid, late, middle of, (rest|remainder) of, 동기, 동월, 같은 (기간|달), 이맘때",
	})
	yearEdges = newLexicon(map[calendarEdge]string{
		{year, opening}: "연초, 올초", {year, closing}: "연말", {month, opening}: "월초", {month, closing}: "월말",
	})
	blursBefore = newPhrases("around, every, each, 매주, 매월, 매달, 매년")
	blursAfter  = newPhrases("쯤, 경, 무렵, 즈음, 전후, 전날, 다음 날, 마다, or so")

	dayParts   = newPhrases("새벽, 아침, 오전, 오후, 저녁, 밤, morning, afternoon, evening, night, noon, midnight")
	clockLeads = newPhrases("at, before, after, from, until, since, between")
	clockWords = newPhrases("시, :, am, pm, a.m., p.m., oclock")
)

type calendarEdge struct {
	unit unit
	part part
}

// afterthoughts may follow "the week before" without saying before what.
var afterthoughts = newPhrases("that, this, it, then, please, pls, thanks, instead, too, and, but, for, in, with, is, was")
