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
		"노버":     "~ NOVER",
		"티오일":    "~ T-Oil",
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
