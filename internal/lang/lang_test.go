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
