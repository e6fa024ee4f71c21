package lang

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// numberCases map an operator and value to texts that mean them.
var numberCases = map[string]string{
	"10":        "열 건|열개요|십 건|ten|10건만|상위10",
	"20":        "스무 개|스물|twenty",
	"25":        "twenty-five|스물다섯 명|이십오 개",
	"12":        "a dozen|열두 곳",
	"4":         "네 건",
	"1":         "one|한 건|with one visit",
	"500000":    "50만 원|오십만원|half a million|500k|500,000 won|five hundred thousand",
	"120000000": "1억 2천만|1억2000만 원|1억 2천|일억 이천만 원",
	"1000000":   "백만|백만 원|a million|$1M",
	"1500":      "1.5k|천오백 원|fifteen hundred|one thousand five hundred",
	"1200.5":    "$1,200.50",
	"-3":        "-3|minus three",
	">=5":       "5건 이상|다섯 개 이상인|최소 5|적어도 다섯|at least five|5+|5 or more|5 red boxes or more|no fewer than 5",
	">30":       "30 초과|30건이 넘는|over 30|30보다 많은|> 30",
	"<=7":       "7개 이하|no more than seven|7건을 넘지 않는|up to 7",
	"<7":        "7 미만|under $7|일곱 개도 안 되는",
	">30 <100":  "above 30 and below 100|30 초과 100 미만",
	">=5..10":   "between 5 and 10|5-10|5~10건|5개에서 10개 사이|from five to ten",

	">=100000..500000": "10~50만 원|10만 원부터 50만 원까지",

	"": "일단|이번|사이즈|오늘|네|네 맞아요|the one|which one is it|영업1팀|INV-1002|010-0000-1002|천만에요|만일|이천에 있는|한번 보여줘|둘 다|이 건|3M|사곡면 쪽이야|하나도 없는|세 번째",
}

func TestAKoreanUnitDoesNotSpanASpace(t *testing.T) {
	for s, want := range map[string]string{"3개 국가": "개", "3개국": "개국"} {
		if got := Numbers(s); len(got) != 1 || got[0].Unit != want {
			t.Errorf("%s: want the unit %s, got %+v", s, want, got)
		}
	}
}

func TestNumbers(t *testing.T) {
	for want, texts := range numberCases {
		for s := range strings.SplitSeq(texts, "|") {
			var shown []string
			for _, n := range Numbers(s) {
				text := fmt.Sprintf("%s%.12g", n.Op, n.Value)
				if n.Upper != nil {
					text += fmt.Sprintf("..%.12g", *n.Upper)
				}
				shown = append(shown, text)
			}
			if got := strings.Join(shown, " "); got != want {
				t.Errorf("Numbers(%q) = %q, want %q", s, got, want)
			}
		}
	}
}

func TestNumberSpanCoversUnitAndComparison(t *testing.T) {
	const s = "그중 30만 원 이상인 것"
	if n := Numbers(s)[0]; s[n.Start:n.End] != "30만 원 이상" || n.Unit != "원" {
		t.Errorf("got %+v", n)
	}
}

func FuzzNumbers(f *testing.F) {
	for _, texts := range numberCases {
		for s := range strings.SplitSeq(texts, "|") {
			f.Add(s)
		}
	}
	f.Fuzz(func(t *testing.T, s string) {
		end := 0
		for _, n := range Numbers(s) {
			if n.Start < end || n.End <= n.Start || n.End > len(s) {
				t.Fatalf("span out of order: %+v", n)
			}
			if math.IsNaN(n.Value) || math.IsInf(n.Value, 0) || n.Upper != nil && *n.Upper <= n.Value {
				t.Fatalf("not a quantity: %+v", n)
			}
			end = n.End
		}
	})
}
