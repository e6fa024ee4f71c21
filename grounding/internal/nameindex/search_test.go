package nameindex

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"grounder/graphdb"
	"grounder/ontology"
	"grounder/policy"
)

var limits = policy.Limits{Floor: policy.ScoreOf(ontology.DefaultFloor), Margin: policy.ScoreOf(ontology.DefaultMargin)}

func indexOf(t testing.TB, kind ontology.Kind, entities []graphdb.Names) *Index {
	t.Helper()
	typ := &ontology.Type{Name: "thing", NameParts: []string{"name"}, Kind: kind, Terms: ontology.Terms{"en": {"hotel"}}}
	x, err := Build(t.Context(), []*ontology.Type{typ}, func(_ string, yield func(graphdb.Names) error) error {
		for _, entity := range entities {
			if err := yield(entity); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func named(names ...string) []graphdb.Names {
	entities := make([]graphdb.Names, len(names))
	for i, name := range names {
		entities[i] = graphdb.Names{Key: fmt.Sprintf("%06d", i), Name: name}
	}
	return entities
}

// outcome says what the default policy makes of hits: "= A" resolves, "? A | B" asks, "~ A" offers, "" finds nothing.
func outcome(hits []Hit) string {
	if len(hits) == 0 {
		return ""
	}
	var contenders []string
	for _, hit := range hits {
		if limits.Contends(hit.Score, hits[0].Score) {
			contenders = append(contenders, hit.Name)
		}
	}
	slices.Sort(contenders)
	switch len(contenders) {
	case 0:
		return "~ " + hits[0].Name
	case 1:
		return "= " + contenders[0]
	}
	return "? " + strings.Join(contenders, " | ")
}

func expect(t *testing.T, x *Index, want map[string]string) {
	t.Helper()
	for typed, wanted := range want {
		if hits := x.Search(typed, nil); outcome(hits) != wanted {
			t.Errorf("%q gives %q, want %q: %v", typed, outcome(hits), wanted, hits)
		}
	}
}

func TestOrganizations(t *testing.T) {
	x := indexOf(t, ontology.Organization, named(
		"(주)가람정밀", "누리전자", "누리전기", "누리물류", "KT로지스", "에스비화학", "푸른제일차", "Alder Steel Co., Ltd.", "Pier 4 Cargo", "Pier 17 Cargo",
		"Brandt & Söhne GmbH", "Brandt & Söhne AG", "The Wrenfield Guest House", "Oakley Marlowe Hotel", "Fund A Partners", "?"))
	expect(t, x, map[string]string{
		"가람정밀 주식회사":               "= (주)가람정밀",
		"㈜가람 정밀":                  "= (주)가람정밀",
		norm.NFD.String("가람정밀"):   "= (주)가람정밀",
		"가람정밀에서는":                 "= (주)가람정밀",
		"가람정밍":                    "= (주)가람정밀",
		"rkfkawjdalf":             "= (주)가람정밀",
		"ㄱㄹㅈㅁ":                    "~ (주)가람정밀",
		"가정":                      "~ (주)가람정밀",
		"누리전자":                    "= 누리전자",
		"누리":                      "? 누리물류 | 누리전기 | 누리전자",
		"케이티로지스":                  "= KT로지스",
		"sb화학":                    "= 에스비화학",
		"푸른제1차":                   "= 푸른제일차",
		"푸른제이차":                   "~ 푸른제일차",
		"ＡＬＤＥＲ steel":             "= Alder Steel Co., Ltd.",
		"Alder Steel Inc":         "= Alder Steel Co., Ltd.",
		"Adler Steel":             "= Alder Steel Co., Ltd.",
		"Birch Steel":             "~ Alder Steel Co., Ltd.",
		"Alder Logistics":         "~ Alder Steel Co., Ltd.",
		"Steel":                   "~ Alder Steel Co., Ltd.",
		"주식회사":                    "",
		"Co., Ltd.":               "",
		"Pier Cargo":              "? Pier 17 Cargo | Pier 4 Cargo",
		"pier 4":                  "= Pier 4 Cargo",
		"Pier 7 Cargo":            "~ Pier 4 Cargo",
		"Brandt and Sohne":        "? Brandt & Söhne AG | Brandt & Söhne GmbH",
		"Brandt & Sohne GmbH":     "= Brandt & Söhne GmbH",
		"the wrenfield":           "= The Wrenfield Guest House",
		"Wrenfield Hotel":         "= The Wrenfield Guest House",
		"Marlowe":                 "= Oakley Marlowe Hotel",
		"Fund S Partners":         "~ Fund A Partners",
		"?":                       "= ?",
		"":                        "",
		strings.Repeat("zq", 5e3): "",
	})
}

func TestPeople(t *testing.T) {
	x := indexOf(t, ontology.Person, named("한지우", "오지우", "남궁도윤", "Ada Quill", "Ada van Rooy"))
	expect(t, x, map[string]string{
		"지우":         "? 오지우 | 한지우",
		"한지우 과장님":    "= 한지우",
		"도윤씨":        "= 남궁도윤",
		"남궁 팀장":      "= 남궁도윤",
		"한지아":        "~ 한지우",
		"Quill, Ada": "= Ada Quill",
		"Dr. Quill":  "= Ada Quill",
		"van Rooy":   "= Ada van Rooy",
		"Ada":        "? Ada Quill | Ada van Rooy",
		"Eve Quill":  "~ Ada Quill",
		"과장님":        "",
	})
}

func TestPlaces(t *testing.T) {
	x := indexOf(t, ontology.Place, named("진주시", "부산광역시", "포항시 남구", "신촌동", "St. Albans", "Тверь", "Marion", "Marion", "Marlon", "Polk County"))
	expect(t, x, map[string]string{
		"진주":           "= 진주시",
		"부산시":          "= 부산광역시",
		"남구":           "= 포항시 남구",
		"신촌리":          "~ 신촌동",
		"Saint Albans": "= St. Albans",
		"Tver":         "= Тверь",
		"Marion":       "? Marion | Marion",
		"Polk":         "= Polk County",
	})
}

func TestCodesMatchOnlyExactly(t *testing.T) {
	x := indexOf(t, ontology.Organization, []graphdb.Names{{Key: "1", Name: "Alder", Codes: []string{"CO-4471", "0042"}}})
	expect(t, x, map[string]string{"co 4471": "= Alder", "0042": "= Alder", "42": "", "CO-4472": ""})
}

func TestEveryNamesakeContends(t *testing.T) {
	x := indexOf(t, ontology.Place, named(append(slices.Repeat([]string{"Santa Rita"}, 700), "Santa Rica", "Santa Rita Alta")...))
	if got := outcome(x.Search("santa rita", nil)); got != "? Santa Rita"+strings.Repeat(" | Santa Rita", 699) {
		t.Errorf("contenders: %d in %.60q", strings.Count(got, "|")+1, got)
	}
}

func TestLargeCataloguesAreWarier(t *testing.T) {
	var names []string
	for _, first := range "가강경고광구금나남대덕동명미백보부삼상서선성세신안영오우원유" {
		for _, second := range "광남덕림명산석성신양영원일정진창천한해화흥" {
			names = append(names, string(first)+string(second)+"건설", string(first)+string(second)+"산업")
		}
	}
	names = append(slices.DeleteFunc(names, func(name string) bool { return name == "대성건설" }), "쿼츠필드소프트", "늘봄자동차", "대송건설")
	x := indexOf(t, ontology.Organization, named(names...))
	expect(t, x, map[string]string{"쿼츠필드소프드": "= 쿼츠필드소프트", "쿼츠필드": "~ 쿼츠필드소프트", "늘봄차": "~ 늘봄자동차"})
	if got := outcome(x.Search("대성건설", nil)); strings.HasPrefix(got, "=") {
		t.Errorf("an absent name lands on its neighbour: %s", got)
	}
}

func TestShortNamesPreferEntitiesWithCodes(t *testing.T) {
	entities := named("다가전자", "다나전자", "다라전자", "다마전자", "다바전자", "다사전자", "다온전자", "다전", "LG에너지솔루션", "SK하이닉스")
	entities[6].Codes = []string{"001"}
	x := indexOf(t, ontology.Organization, entities)
	if hits := x.Search("다전", nil); len(hits) < 2 || hits[1].Name != "다온전자" {
		t.Errorf("다전 offers %v", hits)
	}
	expect(t, x, map[string]string{"엘지엔솔": "~ LG에너지솔루션", "하닉": "~ SK하이닉스"})
}

func TestSimilarityIsTheScoreOfOnePair(t *testing.T) {
	for _, pair := range []struct {
		typed, known string
		kind         ontology.Kind
		want         policy.Score
	}{
		{"alder ltd", "Alder", ontology.Organization, 1000},
		{"진주", "진주시", ontology.Place, 900},
		{"Ilinois", "Illinois", ontology.Place, 920},
		{"Ohio", "Illinois", ontology.Place, 0},
		{"Ohio", "", ontology.Place, 0},
	} {
		if got := Similarity(pair.typed, pair.known, pair.kind); got != pair.want {
			t.Errorf("Similarity(%q, %q) = %d, want %d", pair.typed, pair.known, got, pair.want)
		}
	}
}

func TestKoreanNumerals(t *testing.T) {
	for written, want := range map[string]string{"푸른제이십삼차": "푸른제23차", "제십호펀드": "제10호펀드", "늘봄백오호": "늘봄105호", "삼호건설": "삼호건설"} {
		if got := withDigits(written); got != want {
			t.Errorf("withDigits(%q) = %q, want %q", written, got, want)
		}
	}
}

func TestBuildStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	types := []*ontology.Type{{Name: "thing", NameParts: []string{"name"}}}
	_, err := Build(ctx, types, func(_ string, yield func(graphdb.Names) error) error {
		return yield(graphdb.Names{Key: "1", Name: "A"})
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("err = %v", err)
	}
}
