package crossscript

import (
	"slices"
	"strings"
	"testing"
)

func compare(korean, latin string, style Style) (Costs, bool) {
	return Compare(NewKorean(korean), NewLatin(strings.Fields(latin)...), style, 1000)
}

// The examples are those of the rules of Revised Romanization.
func TestStandardSpellingsCostNothing(t *testing.T) {
	for korean, latin := range map[string]string{
		"백마": "baengma", "신문로": "sinmunno", "종로": "jongno", "왕십리": "wangsimni", "별내": "byeollae", "신라": "silla", "학여울": "hangnyeoul",
		"알약": "allyak", "해돋이": "haedoji", "같이": "gachi", "좋고": "joko", "묵호": "mukho", "압구정": "apgujeong", "설악": "seorak", "광희문": "gwanghuimun",
	} {
		if costs, ok := compare(korean, latin, Native); !ok || costs.Total() != 0 {
			t.Errorf("%s as %s costs %v", korean, latin, costs)
		}
	}
}

func TestEachDepartureHasItsMeans(t *testing.T) {
	for _, c := range []struct {
		korean, latin string
		style         Style
		want          Means
	}{
		{"이", "lee", Native, Chosen},
		{"인", "lin", Native, Misspelt},
		{"정", "jang", Native, Misspelt},
		{"박스", "box", Foreign, Loan},
		{"에스큐", "sq", Foreign, Loan},
		{"가람전자", "garam electronics", Business, Translated},
		{"가람", "garam orbel", Business, Unmatched},
		{"가람1", "garam 2", Native, Misspelt},
	} {
		if costs, ok := compare(c.korean, c.latin, c.style); !ok || costs[c.want] == 0 || int(costs[c.want]) != costs.Total() {
			t.Errorf("%s as %s costs %v, want only means %d", c.korean, c.latin, costs, c.want)
		}
	}
}

func TestSpellingsOfOneNameShareMostGrams(t *testing.T) {
	for korean, latin := range map[string]string{"영우": "youngwoo", "마켓": "market", "가람전자": "garamelectronic", "독립문": "dongnimmun"} {
		filed, typed := AppendGrams(nil, korean, Business), AppendGrams(nil, latin, Business)
		all := len(typed)
		if lacking := slices.DeleteFunc(typed, func(gram uint64) bool { return slices.Contains(filed, gram) }); 2*len(lacking) > all {
			t.Errorf("%s lacks %d of the %d grams of %s", korean, len(lacking), all, latin)
		}
	}
}

func TestANameTooLongIsNoMatch(t *testing.T) {
	if _, ok := compare(strings.Repeat("가", 40), strings.Repeat("ga", 40), Native); ok {
		t.Error("it matched")
	}
}
