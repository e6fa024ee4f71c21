package talk

import (
	"slices"
	"strings"
	"testing"

	"grounder/internal/lang"
)

func TestOnlyNumber(t *testing.T) {
	checkTable(t, func(s string) bool { return Read(s).OnlyNumber() }, map[bool]string{
		true: "7|make it 10|기준은 열 건으로 해줘|5건 말고 3건", false: "top 3 customers|Dock 2|네",
	})
}

func TestSentences(t *testing.T) {
	for s, want := range map[string][]string{
		"Thanks - I'll keep it, but AB-1 is late": {"Thanks -", "I'll keep it,", "but AB-1 is late"},
		"감사합니다 그냥 쓰기로 했어요":                        {"감사합니다", "그냥 쓰기로 했어요"},
	} {
		var got []string
		for _, sentence := range Read(s).Sentences() {
			got = append(got, sentence.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("Sentences(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestExcludes(t *testing.T) {
	for s, want := range map[string]bool{"not X1": true, "X1 말고 Y": true, "X1이 아니라 Y": true, "instead of X1": true, "X1, not Y": false, "Y 말고 X1": false} {
		at := strings.Index(s, "X1")
		if got := Read(s).Excludes(lang.Span{Start: at, End: at + 2}); got != want {
			t.Errorf("Excludes(%q) = %v", s, got)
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
		if got := Read(s).Pieces(); !slices.Equal(got, want) {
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
		if got := Read(s).StatedReason(); got != want {
			t.Errorf("Reason(%q) = %q, want %q", s, got, want)
		}
	}
}
