package nameindex

import (
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/ontology"
)

// market is a large catalogue with one large group, 늘봄, in which the listed firms have codes.
// Another firm may be written "name/alias".
func market(t *testing.T, listed []string, others ...string) *Index {
	t.Helper()
	for i := range rune(1100) {
		others = append(others, "늘봄"+string('쿠'+i)+"퓨")
	}
	entities := named(others...)
	for i, e := range entities {
		if name, alias, ok := strings.Cut(e.Name, "/"); ok {
			entities[i].Name, entities[i].Aliases = name, []string{alias}
		}
	}
	for _, name := range listed {
		entities = append(entities, graphdb.Names{Key: name, Name: name, Codes: []string{"#" + name + "0"}})
	}
	return indexOf(t, ontology.Organization, entities)
}

func TestNicknamesAreOffered(t *testing.T) {
	x := market(t, []string{"늘봄로지비스", "Alder Marine Works", "QXZ lumora", "NOVER", "T-Oil", "가람", "다온지주", "QB ENT"})
	expect(t, x, map[string]string{
		"로지비스":   "~ 늘봄로지비스",
		"AMW":    "~ Alder Marine Works",
		"Lumora": "~ QXZ lumora",
		"노버":     "= NOVER",
		"티오일":    "= T-Oil",
		"가람차":    "~ 가람",
		"가람자동차":  "~ 가람",
		"다온금융지주": "~ 다온지주",
		"큐비이엔티":  "= QB ENT",
	})
}

func TestAnObscureNameThatIsAKnownFirmsShortNameAsks(t *testing.T) {
	x := market(t, []string{"늘봄중공업", "QX이노비", "가람홀딩스", "QX Telecom", "다온", "다온홀딩스", "누리전자", "TOSMO홀딩스"},
		"늘중", "이노비", "가람", "QXT", "누전", "토스모/TOSMO")
	expect(t, x, map[string]string{
		"늘중":    "? 늘봄중공업 | 늘중",
		"이노비":   "? QX이노비 | 이노비",
		"가람":    "? 가람 | 가람홀딩스",
		"QXT":   "? QX Telecom | QXT",
		"토스모":   "? TOSMO홀딩스 | 토스모",
		"(주)늘중": "= 늘중",
		"다온":    "= 다온",
		"누전":    "= 누전",
	})
}

func TestShortNamesPreferWholeSyllables(t *testing.T) {
	expect(t, indexOf(t, ontology.Organization, named("가람캐피탈", "가람데이타", "가람타이어공업")), map[string]string{"가타": "~ 가람타이어공업"})
}

func TestLettersBeforeHangulAreNotASaint(t *testing.T) {
	expect(t, indexOf(t, ontology.Organization, named("에스티가람")), map[string]string{"ST가람": "= 에스티가람"})
}

func TestShortNamesAreMadeOfWords(t *testing.T) {
	x := market(t, []string{
		"늘봄위노", "호텔가람", "다온지주", "QXC늘봄산업개발", "QX ie technology", "Norland Electric Power Corporation",
		"TOSMO홀딩스", "JQP Ent.", "Q&Z", "열난방공사", "늘봄게임즈", "Korland Aero Institute",
	}, "토스모/TOSMO")
	expect(t, x, map[string]string{
		"위노":         "~ 늘봄위노",
		"가람호텔":       "~ 호텔가람",
		"다온금융":       "~ 다온지주",
		"다온금융그룹":     "~ 다온지주",
		"QXC늘산":      "~ QXC늘봄산업개발",
		"큐엑스씨늘산":     "~ QXC늘봄산업개발",
		"QXIET":      "~ QX ie technology",
		"NEPCO":      "~ Norland Electric Power Corporation",
		"토홀":         "~ TOSMO홀딩스",
		"제이큐피엔터테인먼트": "= JQP Ent.",
		"큐앤제트":       "= Q&Z",
		"한난":         "~ 열난방공사",
		"늘겜":         "~ 늘봄게임즈",
		"카이":         "~ Korland Aero Institute",
	})
}

func TestAnObscureNameThatBeginsOrSpellsAKnownOneAsks(t *testing.T) {
	x := market(t, []string{"가람바이오", "QX에너지솔루션", "QZ Telecom"}, "가람", "엔솔", "큐제트티")
	expect(t, x, map[string]string{
		"가람":    "? 가람 | 가람바이오",
		"엔솔":    "? QX에너지솔루션 | 엔솔",
		"큐제트티":  "? QZ Telecom | 큐제트티",
		"(주)가람": "= 가람",
	})
}

func TestNamesakesLeaveRoomForAKnownFirm(t *testing.T) {
	x := market(t, []string{"늘봄중공업"}, "늘중", "늘중", "늘중", "늘중", "늘중", "늘중")
	hits := x.Search("늘중", nil)
	if want := "? 늘봄중공업" + strings.Repeat(" | 늘중", 6); outcome(hits) != want || hits[0].Name != "늘봄중공업" {
		t.Errorf("got %v", hits)
	}
}

func TestASmallTypeOffersAcronymsAndSounds(t *testing.T) {
	x := indexOf(t, "", named("Grand Burger Kitchen", "Sound of a Bell", "Nirvola", "United Lowlands", "Ul"))
	expect(t, x, map[string]string{
		"GBK":  "~ Grand Burger Kitchen",
		"gbk":  "~ Grand Burger Kitchen",
		"SOAB": "~ Sound of a Bell",
		"너볼라":  "= Nirvola",
		"UL":   "? Ul | United Lowlands",
		"Ul":   "= Ul",
	})
}
