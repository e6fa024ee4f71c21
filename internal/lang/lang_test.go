package lang

import (
	"slices"
	"strings"
	"testing"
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
	checkTable(t, func(s string) Answer { return Assent(s, "예약", "book", "cancel") }, map[Answer]string{
		Yes:    "Yup!|that's quite right|yes, book it|yes, cancel it|sounds good to me|네네|네, 예약해 주세요|응 그렇게 해줘|좋습니다|👍",
		No:     "nope, thanks|that isn't accurate|don't book it|아뇨|예약하지 마세요|안 할래요",
		Unsure: "I guess|not entirely sure|yes, I think|잘 모르겠네요",
		Other: "|yes?|would that be fine|yes if it is free|yes, 2|yes 👎|I'm good|I have to be sure|cancel it|yes, don't|book it|" +
			"네 근데 얼마예요|예산|이해|확인해 주세요|맞나요|네 아니요",
	})
}

func TestSplitAssent(t *testing.T) {
	rest := func(s string) string {
		answer, rest := SplitAssent(s)
		return map[Answer]string{Yes: "yes ", No: "no "}[answer] + rest
	}
	checkTable(t, rest, map[string]string{
		"yes but use 6": "yes, but use 6", "yes 그리고 작년은?": "응, 그리고 작년은?", "no use 6": "no, use 6",
		"no open items?": "no open items?", "예산 보여줘": "예산 보여줘",
	})
}

func TestReadMove(t *testing.T) {
	checkTable(t, ReadMove, map[Move]string{
		{Kind: Cancel}:    "oh, never mind|됐어요 그만할래요|취소해 주세요",
		{Kind: Restart}:   "let's start over|처음부터 다시 할게요",
		{Kind: Human}:     "can I talk to a real person?|됐고 상담원 바꿔 주세요",
		{Kind: Both}:      "both of them please|둘 다 보여줘",
		{Kind: Neither}:   "none of those|둘 다 아닌데요",
		{Kind: DontKnow}:  "sorry, I don't remember|잘 모르겠어요",
		{Kind: Greeting}:  "hi there|안녕하세요",
		{Kind: Thanks}:    "thank you very much|감사합니다",
		{Kind: Help}:      "what can you do?|뭘 할 수 있어?",
		{Correct, "Gana"}: "no, I meant Gana|아니 Gana 말한 거야|그게 아니라 Gana",
		{}:                "cancel booking 7|취소된 예약|상담사별 건수|who is the agent|상담사 필요 없어|don't cancel|no open items?|아니면 부산|no, that's wrong",
	})
}

func TestPosition(t *testing.T) {
	place := func(s string) int {
		if index, ok := Position(s, 3); ok {
			return index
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

func TestNegated(t *testing.T) {
	negated := func(s string) bool {
		start := max(strings.Index(s, "예약"), strings.Index(s, "rebook"))
		return Negated(s, Span{start, start + len("rebook")}) // both words have six bytes
	}
	checkTable(t, negated, map[bool]string{
		true:  "예약하지 마세요|예약 안 해도 돼요|예약은 필요 없어요|예약 말고|don't rebook it|no need to rebook|I do not want you to rebook",
		false: "시간이 안 맞아요 예약해줘|예약 안 되나요?|it didn't leave, rebook it|no, rebook it|why don't you rebook it",
	})
}

func TestDetect(t *testing.T) {
	checkTable(t, Detect, map[string]string{
		"ko": "Blue Harbor 예약 몇 건?|The Wall 보여줘|네",
		"en": "How many did 가나상사 make?|yes",
		"":   "가나상사|Blue Harbor|INV-1002|42|rkskekfk|ㅁㄴㅇㄹ",
	})
}

func TestAttach(t *testing.T) {
	for _, c := range [][3]string{
		{"서울", "으로/로", "로"}, {"부산", "로/으로", "으로"}, {"대구", "은/는", "는"}, {"A-1003", "이/가", "이"}, {"A-1002", "을/를", "를"},
		{"가람(주)", "와/과", "과"}, {"IBM", "이에요/예요", "이에요"}, {"'Steel'", "은/는", "은"}, {"Foods", "은/는", "는"},
	} {
		if got := Attach(c[0], c[1]); got != c[0]+c[2] {
			t.Errorf("Attach(%q, %q) = %q", c[0], c[1], got)
		}
	}
}

func TestStemsAndPlural(t *testing.T) {
	for word, want := range map[string][]string{
		"부산에서는요": {"부산에서는요", "부산에서는", "부산에서", "부산"}, "국가": {"국가"}, "people's": {"people's", "people", "person"},
	} {
		if got := Stems(word); !slices.Equal(got, want) {
			t.Errorf("Stems(%q) = %q, want %q", word, got, want)
		}
	}
	checkTable(t, Plural, map[string]string{
		"cities": "city", "days": "day|days", "sales people": "sales person", "bills of lading": "bill of lading", "boxes": "box", "staff": "staff",
	})
}

func TestAWordOfNothingButEndingsHasFewStems(t *testing.T) {
	if stems := Stems(strings.Repeat("가", 4000)); len(stems) != 13 {
		t.Errorf("got %d stems, want the word and 12 shorter", len(stems))
	}
}
