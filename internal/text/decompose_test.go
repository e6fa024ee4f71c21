package text

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestDecomposeIsUnicodesOwn(t *testing.T) {
	texts := []string{"", "A사 3건", "café 한빛", "ㄱ가\u11a8", "\xff가"}
	for r := rune(firstSyllable); r <= lastSyllable; r++ {
		texts = append(texts, string(r))
	}
	for _, s := range texts {
		if got, want := Decompose(s), norm.NFD.String(s); got != want {
			t.Errorf("Decompose(%q) = %+q, want %+q", s, got, want)
		}
	}
}
