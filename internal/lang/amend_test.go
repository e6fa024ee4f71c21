package lang

import (
	"slices"
	"strings"
	"testing"
)

func TestWholeReplyReaders(t *testing.T) {
	tests := []struct {
		name    string
		holds   func(string) bool
		yes, no []string
	}{
		{"TheOther", TheOther, []string{"no, the other one", "그거 말고 다른 곳", "아니 다른 데요"}, []string{"other customers in Busan", "다른 주문 보여줘", "no"}},
		{"OnlyNumber", OnlyNumber, []string{"7", "make it 10", "기준은 열 건으로 해줘", "5건 말고 3건"}, []string{"top 3 customers", "Dock 2", "네"}},
		{"TakesDefault", TakesDefault, []string{"use the default", "그걸로 해줘", "기본값으로"}, []string{"not the default", "기본값 말고", "standard orders"}},
		{"Insists", Insists, []string{"just tell me", "그냥 알려줘", "빨리 해줘"}, []string{"그냥 카드로", "just the first order"}},
		{"AsksProgress", AsksProgress, []string{"any update?", "어떻게 됐어?"}, []string{"hello", "오늘 점심 뭐 먹지"}},
		{"SaysNothing", SaysNothing, []string{"please", "음 좀"}, []string{"it broke"}},
	}
	for _, test := range tests {
		for _, s := range slices.Concat(test.yes, test.no) {
			if got := test.holds(s); got != slices.Contains(test.yes, s) {
				t.Errorf("%s(%q) = %v", test.name, s, got)
			}
		}
	}
}

func TestCorrectionOpensWithABareNo(t *testing.T) {
	if got, want := ReadMove("아니 A 주식회사"), (Move{Kind: Correct, Rest: "A 주식회사"}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestExcluded(t *testing.T) {
	for s, want := range map[string]bool{"not X1": true, "X1 말고 Y": true, "X1이 아니라 Y": true, "instead of X1": true, "X1, not Y": false, "Y 말고 X1": false} {
		at := strings.Index(s, "X1")
		if got := Excluded(s, Span{at, at + 2}); got != want {
			t.Errorf("Excluded(%q) = %v", s, got)
		}
	}
}

func TestPieces(t *testing.T) {
	for s, want := range map[string][]string{
		"부산에 있는 곳, 기준은 1,000건": {"부산에 있는 곳", "기준은 1,000건"},
		"A솔루션이랑 대전":            {"A솔루션", "대전"},
		"Sandy and the second": {"Sandy", "the second"},
		"사랑":                   {"사랑"},
	} {
		if got := Pieces(s); !slices.Equal(got, want) {
			t.Errorf("Pieces(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestReason(t *testing.T) {
	for s, want := range map[string]string{
		"return it because it broke.": "it broke",
		"사이즈가 안 맞아서 반품할게요":            "사이즈가 안 맞아서",
		"확인해서 반품해줘":                   "",
		"부산에서 반품해줘":                   "",
	} {
		if got := StatedReason(s, Marks{}); got != want {
			t.Errorf("Reason(%q) = %q, want %q", s, got, want)
		}
	}
}
