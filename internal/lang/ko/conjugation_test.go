package ko

import (
	"slices"
	"strings"
	"testing"

	"grounder/internal/lex"
)

func TestStemsConjugate(t *testing.T) {
	for stem, forms := range map[string]string{
		"하":   "한 하는 해 했어요 하였고 합니까",
		"되":   "된 돼 되어 됐나요 됩니다",
		"받":   "받은 받는 받아 받았던 받습니까 받으면서",
		"만들":  "만든 만드는 만들어 만들었거나 만듭니다 만들며",
		"크":   "큰 커 컸던 크고",
		"나쁘":  "나쁜 나빠",
		"빠르":  "빠른 빨라",
		"들어오": "들어온 들어와 들어왔어",
		"가볍*": "가벼운 가벼워 가벼우면서 가볍고",
		"듣*":  "들은 듣는 들었어",
	} {
		for form := range strings.FieldsSeq(forms) {
			if !slices.Contains(formsOf(stem), form) {
				t.Errorf("%s lacks the form %s", stem, form)
			}
		}
	}
}

func TestWordsHaveTheirEverydayRelatives(t *testing.T) {
	for word, other := range map[string]string{
		"입사일": "입사날짜", "제조": "제조업", "매출액": "매출", "미처리": "처리안된", "부산광역시": "부산", "경상남도": "경남", "cancelled": "취소",
	} {
		if !slices.ContainsFunc(Language{}.Relatives(word), func(r lex.Relative) bool { return r.Word == other && !r.Verb }) {
			t.Errorf("%s is not called %s", word, other)
		}
	}
}
