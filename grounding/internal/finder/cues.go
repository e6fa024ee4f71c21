package finder

import (
	"slices"
	"strings"
)

// The words round a name that show it to be one. All are folded.
var (
	// namingWords introduce a name: a song called Yesterday.
	namingWords = setOf("called named titled entitled")
	// namingEndings follow one: 대상이라는 회사.
	namingEndings = setOf("라는 이라는 란 이란")
	// ownerWords stand between a thing and its owner: the population of Reading.
	ownerWords = setOf("of for from by in at about does did")
	// placeWords come before a place, and placeEndings after one.
	placeWords   = setOf("in from to into outside within across")
	placeEndings = setOf("에 에서 에는 에서는 로 으로 의")
	// aboutWords mark a subject: about Amazon, 대상에 대해.
	aboutWords = setOf("about regarding 대해 대해서 대하여 대한 관해 관해서 관한")
	// pairingWords and pairingEndings list one name with another.
	pairingWords   = setOf("and or vs versus 및 그리고")
	pairingEndings = setOf("와 과 랑 이랑 하고")
	// subjectEndings mark what a Korean sentence is about.
	subjectEndings = setOf("은 는 이 가 을 를 의 에 에는 엔 에서 에서는 와 과 랑 이랑")
	// looseSyllables are the words of one syllable that a question typed without spaces is likely to hold.
	looseSyllables = setOf("몇 건 개 명 곳 수 좀 중 총 안 왜 뭐 그 것 거 줘")
	// endingsOfNames look like particles, but after a vowel they are the end of a name.
	endingsOfNames = setOf("이 이는 이가 이를 이의 이에 이에서 이와 이로 이도 나인 나인은 나인이 나인의 나인을")
	// foreignLinks join the words of a name in other languages: Frankfurt am Main.
	foreignLinks = setOf("al am da das de del della dem den der des di dos du el en im la las le les los na nad sul sur van von y")
	// sideSuffixes follow a name as particles do: 솔내 쪽, 솔내꺼.
	sideSuffixes = strings.Fields("쪽 측 꺼 거 것 건 같은 같이 말인데 말이야 말이에요 있잖아 있잖아요 주식 관련")
	// addressLinks are a particle and a word that lead from a place to one within it.
	addressLinks = [][2]string{{"에", "있는"}, {"에", "위치한"}, {"", "소재"}, {"의", ""}}
	// greetings are set phrases, which some name may happen to spell.
	greetings = setOf(`merrychristmas happynewyear happybirthday happyholidays goodluck goodmorning goodafternoon goodevening goodnight
		goodday goodjob welldone 메리크리스마스 해피뉴이어 굿모닝 굿나잇 굿럭 좋은아침 좋은하루 화이팅 파이팅`)
	// otherNumbers open the words for digits that identify no entity: 우편번호, "zip code".
	otherNumbers = strings.Fields("인증 우편 전화 비밀 비번 계좌 카드 zip postal postcode phone verification password passcode otp")
	// numberWords and numberEndings mark digits as an identifier: no. 98, 98번.
	numberWords   = setOf("no nr num number id 번호")
	numberEndings = []string{"번", "호"}
	// doingWords follow a number of times: 3번 한.
	doingWords = setOf("한 했던 했어 했나 했나요 하신")
	// requestOpenings begin the words that ask for information.
	requestOpenings = strings.Fields(`알려 찾아 보여 궁금 확인 조회 검색 부탁 정보 뭐야 뭔가 뭐예 누구 어디 얼마 몇 어때 대해
		tell show find list look what where which who how`)
)

const (
	article = "the"
	within  = "in"
	// timesCounter counts times, and also marks an identifier.
	timesCounter = "번"
	// verbClosers are the syllables that a Korean sentence ends in.
	verbClosers = "어요다데까죠"
	// legalSign is a legal form that is a symbol, and so no word.
	legalSign = "㈜"
)

// quotePairs and bracketPairs map an opening mark to its closing one.
var (
	quotePairs   = map[rune]rune{'"': '"', '\'': '\'', '‘': '’', '`': '`', '«': '»', '「': '」', '『': '』', '《': '》', '〈': '〉'}
	bracketPairs = [][2]string{{"(", ")"}, {"[", "]"}}
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func startsWithAny(word string, openings []string) bool {
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.HasPrefix(word, opening) })
}
