package lang_test

import (
	"strings"
	"testing"

	"grounder/internal/lang"
)

func TestEverydayWordsAreCommon(t *testing.T) {
	for _, word := range strings.Fields(`항공편으로 보낸 궁금합니다 알려주세요 확인해줘 상장된 어때 요즘 사람들에게는 먹었습니다
		그런데 누구야 뭐야 거래한 나온 예쁘니까 귀여워 감사합니다 안녕하세요 스마트폰 몰랐어요 보여줄래 있나요
		the Does shipped bookings cities customer's wifi décor don't running`) {
		if !lang.Common(word) {
			t.Errorf("Common(%q) = false", word)
		}
	}
}

func TestNamesAreNotCommon(t *testing.T) {
	for _, word := range strings.Fields(`청람해운 청람해운은 미래산업 삼성 삼성은 기아는 한화 카카오 부산에서 민지
		Zorblax Busan Steve Ted Hanbit's 1002 ORD-1002 ` + strings.Repeat("가", 100)) {
		if lang.Common(word) {
			t.Errorf("Common(%q) = true", word)
		}
	}
	if lang.Common("") {
		t.Error("the empty word is common")
	}
}

func TestUsageGradesWords(t *testing.T) {
	for word, want := range map[string]lang.Usage{
		"acorn": lang.Rare, "bridges": lang.Frequent, "Which": lang.Function,
		"항공편을": lang.Rare, "사랑": lang.Frequent, "보냈다": lang.Function,
	} {
		if got := lang.UsageOf(word); got != want {
			t.Errorf("UsageOf(%q) = %d, want %d", word, got, want)
		}
	}
}
