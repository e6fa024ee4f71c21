package ko

import (
	"slices"
	"strings"

	g "grounder/internal/grammar"
	"grounder/internal/lang"
	"grounder/query"
)

// place is where in a word a piece may stand.
type place uint8

const (
	anywhere place = iota
	// suffix follows another piece with no space.
	suffix
	// initial starts a word. A longer piece may also follow another, in text that has no spaces.
	initial
)

// assent is an opener too, unless it answers a question.
const assent = "Assent"

// placedWords are the short words that would be found inside other words, were their places not known.
var placedWords = []struct {
	category string
	place    place
	words    string
}{
	{"Subj", suffix, "이 가 께서"},
	{"Topic", suffix, "은 는 도"},
	{"Obj", suffix, "을 를"},
	{"Poss", suffix, "의 네"},
	{"At", suffix, "에 에서 엔 에선 에는 에서는 에도 에서도 에게 에게는 한테 한테는 께 에게서 한테서 로부터 으로부터"},
	{"To", suffix, "로 으로 로는 으로는 로서 으로서"},
	{"With", suffix, "와 과 랑 이랑 하고"},
	{"Either", suffix, "나 이나"},
	{"Only", suffix, "만 만을 만이"},
	{"Plural", suffix, "들"},
	{"Per", suffix, "별 별로 마다 당"},
	{"Than", suffix, "보다 보다도 보다는"},
	{"Called", suffix, "라는 이라는 란 이란"},
	{"Such", suffix, "라든가 이라든가 라든지 이라든지"},
	{"Apiece", suffix, "씩 이나 나 쯤"},
	{"Worth", suffix, "짜리 어치"},
	{"Made", suffix, "식 생 산 도"},
	{"Polite", suffix, "요 이요"},
	{"CopulaAdn", suffix, "였던"},
	{"CopulaAnd", suffix, "고 며 면서 였고"},
	{"CopulaOr", suffix, "거나 였거나"},
	{"CopulaEnd", suffix, "야 이야 예요 에요 이에요 이예요 임 지 죠 니 냐 더라 였어 였어요 였나 였나요 였지 였죠 였는지 였습니까"},
	{"Honorific", anywhere, "님 씨 쪽 측"},
	{"Not", initial, "안 못"},
	{"All", initial, "모든 전 온갖"},
	{"Each", initial, "각 각각의 매"},
	{"Those", initial, "그 이 저 해당 위 방금 아까"},
	{"Our", initial, "우리 저희"},
	{"Any", initial, "아무 어떤 어느"},
	{"Adverb", initial, "아직 아직도 여전히 이미 벌써 현재 지금 지금까지 여태 여태까지 그동안 이때까지 전혀 혹시 직접 실제로 주로"},
	{"Wholly", initial, "다 모두 전부 각각 총 통틀어 통틀어서 도합 전체 대략 대충 정확히"},
	{"Kindly", initial, "좀 한번 그냥 빨리 얼른 간단히 바로 따로 다시 쭉 함께 같이 나한테 저한테"},
	{"Opener", initial, `안녕 안녕하세요 안녕하십니까 수고하세요 수고하십니다 실례합니다 죄송한데 죄송하지만 미안한데 미안하지만 저기 저기요 혹시 혹시나 그냥
		일단 우선 먼저 잠깐 아 어 음 흠 참 자 근데 그런데 그래서 그리고 또 이제 지금 현재 그럼 그러면 고마워 감사합니다`},
	{assent, initial, "네 응 예 좋아"},
	{"Closer", initial, "감사합니다 고맙습니다 고마워 고마워요 감사하겠습니다 좀 요망 바람"},
}

// shortUnits are the calendar's units of one syllable, which count only at the start of a word.
var shortUnits = map[string]query.Bucket{"날": query.Day, "주": query.Week, "달": query.Month, "월": query.Month, "해": query.Year}

var functionWords = []g.Rule{
	g.Words("And", nil, "그리고, 및, &"),
	g.Words("Or", nil, "또는, 혹은, 아니면"),
	g.Words("Both", nil, "둘 다, 양쪽 다, 둘 모두, 모두, 다, 셋 다, 동시에, 양쪽 모두"),
	g.Words("Among", nil, "중, 중에, 중에서, 중에는, 중에서는, 중의, 가운데, 가운데서, 가운데에서"),
	g.Words("AmongThose", nil, "그중, 그중에, 그중에서, 이 중, 이 중에, 이 중에서, 그 가운데, 거기서, 여기서"),
	g.Words("They", nil, "거기, 그곳, 그쪽, 그들, 걔네, 그거, 그것, 이거, 이것, 이들, 그것들, 그건, 그게, 그걸, 이건"),
	g.Words("Except", nil, "빼고, 빼고는, 빼면, 뺀, 을 빼고, 를 빼고, 을 뺀, 를 뺀, 제외, 제외한, 제외하고, 제외하면, 을 제외한, 를 제외한, 을 제외하고, 를 제외하고, 이외, 이외의, 외, 외의, 외에, 말고, 말고는"),
	g.Words("Instead", nil, "말고, 아니라, 이 아니라, 가 아니라, 아니고, 대신, 대신에"),
	g.Words("Rest", nil, "다른, 나머지"),
	g.Words("About", nil, "에 대해, 에 대해서, 에 관해, 에 관해서, 에 대하여"),
	g.Words("Concerning", nil, "에 대한, 에 관한, 관련, 관련된, 와 관련된, 과 관련된, 건으로"),
	g.Words("Aside", nil, "말인데, 말인데요, 말이야, 말이에요, 의 경우, 경우"),
	g.Words("Together", nil, "함께, 같이"),
	g.Words("Combined", nil, "합치면, 합하면, 더하면, 합쳐서, 합쳐, 합친, 합한, 더한, 합해서, 더해서, 다 해서, 다 하면"),
	g.Words("Different", nil, "서로 다른, 고유, 고유한, 중복 없는, 중복되지 않는"),
	g.Words("Once", nil, "중복 없이, 중복 제외, 중복 제거, 중복 빼고, 중복을 빼고, 중복은 빼고, 중복을 빼면, 중복 빼면, 중복 제외하고, 중복을 제외하고, 중복을 제외하면, 중복 제거하고, 중복 제거해서, 중복을 제거하고, 중복되지 않게, 겹치지 않게, 한 번씩만"),
	g.Words("Even", nil, "하나도, 하나라도, 한 번도, 한 번이라도, 한 건도, 한 건이라도, 한 명도, 한 명이라도, 한 개도, 한 개라도, 한 곳도, 한 곳이라도, 한 대도, 한 편도, 한 마리도, 한 권도, 한 곡도, 단 한 번도, 단 하나도, 아무도, 아무것도"),
	g.Words("Overall", nil, "우리 회사, 저희 회사, 전체, 전사, 전체적으로"),
	g.Words("AllTime", nil, "전체 기간, 전 기간, 역대, 지금까지, 누적"),
	g.Words("Listing", nil, "목록, 리스트, 명단, 내역, 현황, 이력, 기록, 데이터, 자료, 건"),
	g.Words("Kinds", nil, "종류, 값"),
	g.Words("Thing", nil, "것, 거, 건, 게, 걸, 곳, 데, 사람, 분, 항목, 회사, 업체, 경우"),
	g.Words("Age", nil, "나이, 연령"),
	g.Words("Noun", g.TheDetails, "상세, 세부, 정보, 상세 정보, 세부 정보, 상세 내용, 세부 내용, 상세 내역, 세부 사항, 자세한 정보, 자세한 내용, 모든 정보, 전체 정보"),
	g.Words("Key", g.TheKey, "id, 아이디, 번호"),
	g.Words("Title", g.TheName, "이름, 명칭, 제목"),
	g.Words("Unit", g.Calendar(query.Day), "일자, 날짜"),
	g.Words("Unit", g.Calendar(query.Week), "주차"),
	g.Words("Unit", g.Calendar(query.Quarter), "분기"),
	g.Words("Unit", g.Calendar(query.Year), "연도, 년도"),
	g.Words("Idle", nil, "소속, 소속된, 등록된, 저장된, 기록된, 보유한, 보유, 해당하는, 근무하는, 지금 근무하는, 현재 근무하는, 근무 중인"),
	g.Words("Unitly", g.Calendar(query.Day), "일별, 일별로, 매일, 일 단위"),
	g.Words("Unitly", g.Calendar(query.Week), "주간별, 매주, 주 단위"),
	g.Words("Unitly", g.Calendar(query.Month), "매월, 매달, 월 단위"),
	g.Words("Unitly", g.Calendar(query.Quarter), "매 분기, 분기 단위"),
	g.Words("Unitly", g.Calendar(query.Year), "연별, 년별, 매년, 연 단위"),

	g.Words("Op", g.Comparing(query.AtLeast, nil), "이상"),
	g.Words("Op", g.Comparing(query.AtMost, nil), "이하, 이내"),
	g.Words("Op", g.Comparing(query.Above, nil), "초과, 넘게"),
	g.Words("Op", g.Comparing(query.Below, nil), "미만, 아래, 안 되게"),
	g.Words("Since", g.Comparing(query.Above, nil), "후, 뒤, 보다 뒤, 보다 나중, 보다 후, 보다 이후, 보다 늦게"),
	g.Words("Since", g.Comparing(query.Below, nil), "전, 보다 전, 보다 이전, 보다 먼저, 보다 앞서, 보다 일찍"),
	g.Words("Nothing", nil, "null, 널, 빈 값, 공란"),
	g.Words("Letters", nil, "글자, 문자, 단어, 문자열, 라는 단어, 이라는 단어, 라는 글자, 이라는 글자, 라는 말, 이라는 말, 자"),

	g.Words("Figure", g.Figures{query.Average}, "평균, 평균값, 평균치, 평균적으로, 건당 평균, 전체 평균"),
	g.Words("Figure", g.Figures{query.Sum}, "합계, 총합, 총액, 총계, 합산, 합, 합계액, 총합계, 전체 합계, 누적, 총량"),
	g.Words("Figure", g.Figures{query.Max}, "최대, 최고, 최댓값, 최대값, 최고액, 최고치, 최대치, 최고값"),
	g.Words("Figure", g.Figures{query.Min}, "최소, 최저, 최솟값, 최소값, 최저액, 최저치, 최소치, 최저값"),
	g.Words("Figure", g.Figures{query.Median}, "중앙값, 중간값, 중위수, 중위"),
	g.Words("Sum", g.Figures{query.Sum}, "총"),
	g.Words("Count", nil, "수, 건수, 개수, 갯수, 숫자, 인원, 인원수, 명수, 횟수, 대수, 편수, 곡수, 권수, 가짓수, 카운트, 빈도"),
	g.Words("Counter", nil, "건, 개, 명, 곳, 군데, 개사, 개국, 분, 편, 곡, 권, 장, 대, 번, 회, 차례, 마리, 척, 채, 팀, 사람, 종목"),
	g.Words("KindCounter", nil, "가지, 종, 종류"),
	g.Words("Share", nil, "비율, 비중, 점유율, 백분율, 퍼센트"),
	g.Words("Growth", nil, "증가율, 성장률, 증감률, 변화율, 증감, 감소율"),
	g.Words("Before", g.Lag{Months: 12}, "전년, 전년도, 전년 동기, 전년 동월, 작년 동기, 작년 같은 기간"),
	g.Words("Before", g.Lag{Months: 3}, "전분기, 직전 분기"),
	g.Words("Before", g.Lag{Months: 1}, "전월, 전달"),
	g.Words("Before", g.Lag{Days: 7}, "전주"),
	g.Words("MeanPer", g.Calendar(query.Day), "일평균, 하루 평균"),
	g.Words("MeanPer", g.Calendar(query.Month), "월평균, 한 달 평균"),
	g.Words("MeanPer", g.Calendar(query.Year), "연평균"),
	g.Words("Bound", g.Amount(query.Below, 0), "마이너스, 음수"),
	g.Words("Bound", g.Amount(query.Above, 0), "플러스, 양수"),
	g.Words("Series", nil, "추이, 추세, 흐름"),

	g.Words("Most", nil, "가장, 제일, 젤"),
	g.Words("Top", g.Top(true), "상위, 톱, 탑, 베스트, top"),
	g.Words("Top", g.Top(false), "하위, 꼴찌, 최하위"),
	g.Words("Peak", g.Superlative(anything, true), "최대, 최고"),
	g.Words("Peak", g.Superlative(anything, false), "최소, 최저"),
	g.Words("Peak", g.Superlative(counted, true), "최다"),
	g.Words("Extreme", g.Superlative(age, true), "최고령, 최연장"),
	g.Words("Extreme", g.Superlative(age, false), "최연소"),
	g.Words("Extreme", g.Superlative(money, true), "최고가"),
	g.Words("Extreme", g.Superlative(money, false), "최저가"),
	g.Words("Lately", g.Superlative(time, true), "가장 최근, 제일 최근, 최신, 마지막, 가장 마지막, 제일 마지막, 가장 나중, 제일 나중, 가장 늦게, 제일 늦게"),
	g.Words("Lately", g.Superlative(time, false), "최초, 처음, 맨 처음, 가장 처음, 가장 먼저, 제일 먼저, 첫 번째, 첫, 가장 일찍, 제일 일찍"),
	g.Words("Recent", g.Superlative(time, true), "최근, 최신"),
	g.Words("Much", g.Superlative(counted, true), "많이, 자주, 흔히"),
	g.Words("Much", g.Superlative(counted, false), "적게, 드물게"),
	g.Words("Nth", g.Place(2), "두 번째로, 2번째로, 둘째로"),
	g.Words("Nth", g.Place(3), "세 번째로, 3번째로, 셋째로"),
	g.Words("Nth", g.Place(4), "네 번째로, 4번째로"),
	g.Words("Nth", g.Place(5), "다섯 번째로, 5번째로"),
	g.Words("Order", nil, "순, 순서, 순으로, 순서로, 순서대로, 순대로, 것부터, 거부터"),
	g.Words("Way", g.Direction(false, nil), "오름차순, 알파벳순, 가나다순, 사전순, abc순, 알파벳 순서, 가나다 순서, 사전 순서, 알파벳 오름차순"),
	g.Words("Way", g.Direction(true, nil), "내림차순, 역순, 알파벳 역순, 가나다 역순, 사전 역순, 알파벳 내림차순"),
	g.Words("Way", g.Direction(false, time), "시간순, 날짜순"),
	g.Words("Basis", nil, "기준, 기준으로, 을 기준으로, 를 기준으로"),
	g.Words("Sort", nil, "정렬, 정렬해서, 정렬하여, 정렬한, 나열해서"),
	g.Words("Split", nil, "나눠, 나눠서, 나누어, 묶어, 묶어서, 구분해서, 집계해서"),

	g.Words("What", nil, "뭐, 무엇, 뭐뭐, 어떤 것, 어떤 거, 어떤 게, 어떤 것들, 어느 것, 뭐가, 누구누구, 어디어디"),
	g.Words("WhatIs", nil, "뭔가요, 뭔지, 뭔데, 뭘까, 뭘까요, 뭡니까, 누군지, 누군가요, 누굽니까, 누굴까, 어때, 어때요, 어떤가, 어떤가요, 어떤지"),
	g.Words("WhereIs", nil, "어딘지, 어딘가요, 어딥니까, 어딨어, 어딨어요, 어딨지, 어딨나요"),
	g.Words("WhichOne", nil, "어느, 어떤, 무슨"),
	g.Words("Query", nil, "확인, 계산, 집계, 조회, 검색, 나열, 출력, 정리, 표시, 정렬, 비교, 부탁, 요청"),
	g.Words("WhatAbout", nil, "그럼, 그러면, 그렇다면, 반대로, 대신, 이번엔, 이번에는, 아니, 아니요, 아니다, 아 아니, 그거 말고, 그게 아니라"),
	g.Words("Meant", nil, "말한 거야, 말한 거예요, 말한 건데, 말이야, 말이에요, 바꿔, 바꿔줘, 바꿔 주세요, 똑같이, 해줘, 해주세요"),
}

// The scales of the adjectives, by the words of the attributes that each may speak of.
var (
	anything = &g.Scale{Any: true}
	counted  = &g.Scale{Counts: true}
	time     = &g.Scale{Dates: 1}
	age      = &g.Scale{Words: lang.AgeWords, Against: birth.Words, Dates: -1}
	birth    = &g.Scale{Words: []string{"birth", "born", "dob", "birthday", "생년", "생일", "출생"}}
	height   = &g.Scale{Words: []string{"height", "elevation", "altitude", "높이", "고도"}, Any: true}
	length   = &g.Scale{Words: lang.LengthWords, Any: true}
	weight   = &g.Scale{Words: []string{"weight", "mass", "무게", "중량", "체중"}}
	size     = &g.Scale{Words: []string{"size", "area", "amount", "capacity", "population", "total", "value", "크기", "면적", "금액", "규모"}, Any: true}
	money    = &g.Scale{Words: lang.MoneyWords, Numbers: true}
	merit    = &g.Scale{Words: []string{"rating", "score", "star", "grade", "point", "평점", "점수"}, Numbers: true}
	speed    = &g.Scale{Words: []string{"speed", "velocity", "속도"}, Numbers: true}
	location = &g.Scale{Words: slices.Concat([]string{"location", "address", "city", "country", "place", "region", "state", "town"}, []string{"위치", "주소", "도시", "국가", "지역", "장소"}), Every: true}
)

// Restricts reports whether a syllable is the particle for "only".
func Restricts(syllable string) bool { return syllable == "만" }

// TellsPurpose reports whether a sentence's words say what their writer is busy with, and nothing of what is wanted.
func TellsPurpose(words []string) bool {
	ends := func(ending string) bool { return strings.HasSuffix(strings.Join(words, ""), ending) }
	changes := func(word string) bool {
		return strings.HasSuffix(word, "만") || slices.ContainsFunc(strings.Fields("빼 제외 말고 취소"), func(part string) bool { return strings.Contains(word, part) })
	}
	return slices.ContainsFunc(strings.Fields("려고요 려고 려고합니다 려고해요 해서요 중입니다 중이에요 중인데요 중이야"), ends) && !slices.ContainsFunc(words, changes)
}
