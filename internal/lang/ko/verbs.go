package ko

import (
	"slices"
	"strings"
	"sync"

	g "grounder/internal/grammar"
	"grounder/internal/lang"
	"grounder/query"
)

// verbClass is some stems that do one job. With no category they are never read.
type verbClass struct {
	category string
	place    place
	meaning  g.Meaning
	// stems are marked with a star where irregular.
	stems string
}

// The categories whose lexemes are more than their class says.
const (
	verb    = "Verb"
	unknown = "Unknown"
	spelt   = "Spelt"
	tell    = "Tell"
)

var verbClasses = []verbClass{
	{"Copula", suffix, nil, "이"},
	{"Do", anywhere, nil, "하"},
	{"Become", anywhere, nil, "되"},
	{"Get", suffix, nil, "받 당하"},
	{"Exists", anywhere, nil, "있 계시 존재하"},
	{"Lacks", anywhere, nil, "없"},
	{"Fails", anywhere, nil, "않 못하"},
	{"IsNot", anywhere, nil, "아니"},
	{"Same", initial, g.Comparing(query.Equal, nil), "같 동일하"},
	{"Same", initial, g.Comparing(query.NotEqual, nil), "다르"},
	{"Exceeds", anywhere, g.Comparing(query.Above, nil), "넘 넘어가 넘어서 웃돌 초과하"},
	{"Exceeds", anywhere, g.Comparing(query.Below, nil), "밑돌"},
	{spelt, initial, g.Comparing(query.Contains, nil), "들어가 포함하 포함되 들 있"},
	{spelt, initial, g.Comparing(query.StartsWith, nil), "시작하 시작되"},
	{spelt, initial, g.Comparing(query.EndsWith, nil), "끝나"},
	{"Grows", initial, nil, "늘 늘어나 증가하 증감하 성장하 변하"},
	{tell, initial, nil, "알리 보이 찾 뽑 구하 말하 알 알아보 보 궁금하 가르치 불러오 가져오 띄우 꺼내 추리 내 주 필요하 여쭈"},
	{"Tally", initial, nil, "세"},
	{"Please", anywhere, nil, "주 보 싶 드리 바라 좋 가능하"},

	// The verbs that say no more than that two things belong together.
	{verb, initial, g.Linking, `하 되 있 계시 가지 갖 지니 속하 들 들어오 들어가 나오 올라오 올리 생기 나 내 넣 남기 받 맡 다니 일하 살 만들 쓰 쓰이 담기 달리 두
		열 열리 겪 듣* 짓 지으 뛰 오 가 따르 보`},
	{verb, initial, g.Linking.Speaking(birth), "태어나"},

	{"Grade", initial, g.Superlative(counted, true), "많 잦 흔하"},
	{"Grade", initial, g.Superlative(counted, false), "적 드물"},
	{"Grade", initial, g.Superlative(height, true), "높"},
	{"Grade", initial, g.Superlative(height, false), "낮"},
	{"Grade", initial, g.Superlative(size, true), "크 넓"},
	{"Grade", initial, g.Superlative(size, false), "작 좁"},
	{"Grade", initial, g.Superlative(anything, true), "세 강하"},
	{"Grade", initial, g.Superlative(anything, false), "약하"},
	{"Grade", initial, g.Superlative(length, true), "길"},
	{"Grade", initial, g.Superlative(length, false), "짧"},
	{"Grade", initial, g.Superlative(weight, true), "무겁*"},
	{"Grade", initial, g.Superlative(weight, false), "가볍*"},
	{"Grade", initial, g.Superlative(money, true), "비싸"},
	{"Grade", initial, g.Superlative(money, false), "싸 저렴하"},
	{"Grade", initial, g.Superlative(merit, true), "좋"},
	{"Grade", initial, g.Superlative(merit, false), "나쁘"},
	{"Grade", initial, g.Superlative(age, true), "늙 오래되"},
	{"Grade", initial, g.Superlative(age, false), "어리 젊"},
	{"Grade", initial, g.Superlative(time, true), "늦"},
	{"Grade", initial, g.Superlative(time, false), "이르"},
	{"Pace", initial, g.Superlative(speed, true), "빠르"},
	{"Pace", initial, g.Superlative(speed, false), "느리"},

	// A verb that may negate, or may stand for a state, is never just a link.
	{"", initial, nil, `남 쌓이 놓치 잃 잃어버리 빠지 빠뜨리 빼 빼먹 떠나 그만두 관두 끊 끊기 미루 밀리 버리 이기 지 비기 떨어지 줄 줄어들 줄이 늘리 오르 내리 멈추 닫 모르 잊
		어기 틀리 망하 죽 다치 깨지 막 막히 말 싫 피하 바꾸 바뀌 옮기 돌리 물리 무르 지우 없애 없어지 사라지 모자라 끝내 마치 나가 비 지나 거르 건너뛰 잘리 앞서 뒤지 새롭* 가깝* 멀`},
}

// linkingNouns say no more with 하다 or 되다 than that two things belong together, or when one began.
var linkingNouns = strings.Fields(`발생 등록 생성 보유 소유 소속 포함 근무 재직 거주 해당 연결 접수 담당 수록 소재 위치 출신 작성 발매 출시 발행 거래 제공 취급 관리 사용 이용
	생산 제작 설립 개최 참여 참가 진행 배정 기록 저장`)

// statingNouns may negate or stand for a state, as may the words of synonyms.txt and any noun with one of statingPrefixes.
var (
	statingNouns = strings.Fields(`거부 탈퇴 탈락 해지 해약 해고 퇴사 퇴직 은퇴 폐업 폐지 폐기 중단 중지 포기 철회 삭제 제외 제거 누락 결석 결근 연기 지연 지각 위반 반대 패배 승리 우승
		성공 합격 통과 수상 당선 낙선 졸업 사망 분실 파손 고장 부족 초과 증가 감소 상승 하락 급증 급감 변경 교체 이탈 차단 금지 품절 매진 단종 마감 비슷 유사 무관 반복 중복 추천 예상 예측`)
	statingPrefixes = []string{"미", "불", "비", "무", "재"}
)

func statesMore(noun string) bool {
	return slices.Contains(statingNouns, noun) || synonyms()[noun] != nil ||
		slices.ContainsFunc(statingPrefixes, func(prefix string) bool { return strings.HasPrefix(noun, prefix) }) && !slices.Contains(linkingNouns, noun)
}

// inflected is a stem of a class in one shape.
type inflected struct {
	class *verbClass
	stem  string
	shape shape
}

// heads finds the stems that some syllables may be a shape of. The everyday verbs of no class come last.
var heads = sync.OnceValue(func() map[string][]inflected {
	all := map[string][]inflected{}
	add := func(class *verbClass, stem string) {
		for _, h := range headsOf(stem) {
			all[h.text] = append(all[h.text], inflected{class, strings.TrimSuffix(stem, "*"), h.shape})
		}
	}
	for i := range verbClasses {
		for stem := range strings.FieldsSeq(verbClasses[i].stems) {
			add(&verbClasses[i], stem)
		}
	}
	other := &verbClass{category: unknown, place: initial}
	for _, stem := range lang.KoreanVerbs() {
		if isStem(stem) {
			add(other, stem)
		}
	}
	return all
})

var lastOfForms = strings.Fields("다 요 야 서 도 라 고 면")

// isStem tells the stems of the word list from the forms that it also holds.
func isStem(word string) bool {
	_, last := lastOf(word)
	contracted := last.coda == 0 && slices.Contains([]rune{vowelYeo, vowelWa, vowelWo, vowelWae}, last.vowel)
	return !contracted && last.coda != codaN && last.coda != codaSs && !slices.Contains(lastOfForms, last.String())
}
