package talk

import (
	"strings"
	"testing"

	"grounder/internal/lang"
)

// checkTable checks that each of a row's texts, split at "|", reads as the row's key.
func checkTable[T comparable](t *testing.T, read func(string) T, table map[T]string) {
	t.Helper()
	for want, texts := range table {
		for s := range strings.SplitSeq(texts, "|") {
			if got := read(s); got != want {
				t.Errorf("%q reads as %v, want %v", s, got, want)
			}
		}
	}
}

func TestAssent(t *testing.T) {
	checkTable(t, func(s string) Answer { return Read(s).AssentTo([]string{"예약", "book", "cancel"}, nil) }, map[Answer]string{
		Yes:    "Yup!|that's quite right|yes, book it|yes, cancel it|sounds good to me|네네|네, 예약해 주세요|응 그렇게 해줘|좋습니다|👍",
		No:     "nope, thanks|that isn't accurate|don't book it|아뇨|예약하지 마세요|안 할래요",
		Unsure: "I guess|not entirely sure|yes, I think|잘 모르겠네요",
		NoAnswer: "|yes?|would that be fine|yes if it is free|yes, 2|yes 👎|I'm good|I have to be sure|cancel it|yes, don't|book it|" +
			"네 근데 얼마예요|예산|이해|확인해 주세요|맞나요|네 아니요",
	})
}

func TestOpensWithAnswer(t *testing.T) {
	checkTable(t, func(s string) bool { return Read(s).OpensWithAnswer() }, map[bool]string{
		true: "yes, but use 6|응, 그리고 작년은?|no, use 6", false: "no open items?|예산 보여줘",
	})
}

func TestMove(t *testing.T) {
	checkTable(t, func(s string) Sense { return Read(s).Move() }, map[Sense]string{
		Cancel:   "oh, never mind|됐어요 그만할래요|취소해 주세요",
		Restart:  "let's start over|처음부터 다시 할게요",
		Person:   "can I talk to a real person?|됐고 상담원 바꿔 주세요",
		Both:     "both of them please|둘 다 보여줘",
		Neither:  "none of those|둘 다 아닌데요",
		DontKnow: "sorry, I don't remember|잘 모르겠어요",
		Greeting: "hi there|안녕하세요",
		Thanks:   "thank you very much|감사합니다",
		Help:     "what can you do?|뭘 할 수 있어?",
		None:     "cancel booking 7|취소된 예약|상담사별 건수|who is the agent|상담사 필요 없어|don't cancel|no open items?|아니면 부산|no, that's wrong",
	})
}

func TestMeant(t *testing.T) {
	checkTable(t, func(s string) string { return Read(s).Meant() }, map[string]string{
		"Gana": "no, I meant Gana|아니 Gana 말한 거야|그게 아니라 Gana|아니 Gana",
		"":     "no open items?|아니면 부산|no, that's wrong|sorry, Gana",
	})
}

func TestOnlyPlace(t *testing.T) {
	place := func(s string) int {
		if place, ok := Read(s).OnlyPlace(3); ok {
			return place.Index
		}
		return -1
	}
	checkTable(t, place, map[int]string{
		0:  "첫 번째요|the first|1|맨 위에 거",
		1:  "2번으로 할게요|the second one|#2|number two|가운데|둘째",
		2:  "마지막 거|the last one|3rd",
		-1: "4|0|gate 2|the one|이번|후자|2건|last week|not the first|1 2",
	})
}

func TestNegates(t *testing.T) {
	negated := func(s string) bool {
		start := max(strings.Index(s, "예약"), strings.Index(s, "rebook"))
		return Read(s).Negates(lang.Span{Start: start, End: start + len("rebook")}) // both words have six bytes
	}
	checkTable(t, negated, map[bool]string{
		true:  "예약하지 마세요|예약 안 해도 돼요|예약은 필요 없어요|예약 말고|don't rebook it|no need to rebook|I do not want you to rebook",
		false: "시간이 안 맞아요 예약해줘|예약 안 되나요?|it didn't leave, rebook it|no, rebook it|why don't you rebook it",
	})
}
