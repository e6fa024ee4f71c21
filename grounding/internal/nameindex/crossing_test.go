package nameindex

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"grounder/graphdb"
	"grounder/ontology"
)

// expectBothWays files each side of the pairs in turn, among some others, and asks by the other side.
func expectBothWays(t *testing.T, kind ontology.Kind, latinOf map[string]string) {
	t.Helper()
	inHangul, inLatin := map[string]string{}, map[string]string{}
	for korean, latin := range latinOf {
		inHangul[latin], inLatin[korean] = "= "+korean, "= "+latin
	}
	expect(t, indexOf(t, kind, named(slices.Collect(maps.Keys(latinOf))...)), inHangul)
	expect(t, indexOf(t, kind, named(slices.Collect(maps.Values(latinOf))...)), inLatin)
}

func TestPlacesAcrossScripts(t *testing.T) {
	expectBothWays(t, ontology.Place, map[string]string{
		"강남구": "Gangnam-gu", "종로구": "Jongno-gu", "신림동": "Sillim-dong", "왕십리": "Wangsimni", "중동": "Jung-dong", "정동": "Jeong-dong",
		"부산": "Pusan", "런던": "London", "시카고": "Chicago",
	})
	expect(t, indexOf(t, ontology.Place, named("서울특별시", "천안시서북구", "신촌동", "홍성군")), map[string]string{
		"Seoul": "= 서울특별시", "Seoul-si": "= 서울특별시", "Seobuk-gu": "= 천안시서북구", "Sinchon-ri": "~ 신촌동", "Tessary": "",
	})
	expect(t, indexOf(t, ontology.Place, named("Seoul", "Jinju-si", "Sinchon-dong")), map[string]string{
		"서울시": "= Seoul", "진주": "= Jinju-si", "신촌리": "~ Sinchon-dong",
	})
}

func TestKindsOfPlaceInEnglish(t *testing.T) {
	expectBothWays(t, ontology.Place, map[string]string{
		"마포구": "Mapo District", "수원시": "Suwon City", "울릉군": "Ulleung County", "경기도": "Gyeonggi Province",
		"전라북도": "North Jeolla Province", "전라남도": "South Jeolla", "부산광역시": "Busan Metropolitan City", "제주특별자치도": "Jeju-do",
	})
	expect(t, indexOf(t, ontology.Place, named("광주시", "광주광역시", "강남구", "경상북도", "성남시 분당구", "한라산")), map[string]string{
		"Gwangju City": "? 광주광역시 | 광주시", "Gwangju Metropolitan City": "= 광주광역시", "Gangnam City": "~ 강남구", "Mt. Halla": "= 한라산",
		"경북": "= 경상북도", "Gyeongbuk": "= 경상북도", "Bundang-gu, Seongnam-si": "= 성남시 분당구",
	})
}

func TestANameHalfInEachScript(t *testing.T) {
	expect(t, indexOf(t, ontology.Organization, named("누리전자", "누리화학", "가람전자")), map[string]string{
		"Nuri 전자": "= 누리전자", "누리 Chemical": "= 누리화학", "Garam전자": "= 가람전자", "Garam 화학": "",
	})
}

func TestPeopleAcrossScripts(t *testing.T) {
	expectBothWays(t, ontology.Person, map[string]string{
		"이영희": "Young-hee Lee", "박준우": "PARK Joon Woo", "최은정": "Choi, Eunjung", "안장호": "Ahn Jang-ho", "안정호": "Ahn Jung-ho", "제임스 스미스": "James Smith",
	})
	expect(t, indexOf(t, ontology.Person, named("한지우", "오지우", "김정수", "김중수")), map[string]string{
		"Jiwoo": "? 오지우 | 한지우", "Han Jiwon": "~ 한지우", "Kim Jeong-su": "= 김정수", "Kim Jung Soo": "? 김정수 | 김중수",
	})
}

func TestOrganizationsAcrossScripts(t *testing.T) {
	expectBothWays(t, ontology.Organization, map[string]string{
		"카카오": "Kakao Corp.", "네이버": "NAVER", "누리전자": "Nuri Electronics Co., Ltd.", "누리화학": "Nuri Chemical", "가람은행": "Bank of Garam",
		"큐엑스소프트": "QX Soft", "KT로지스": "KT Logis", "블루라이트시스템즈": "BlueLightSystemsInc.",
	})
	expect(t, indexOf(t, ontology.Organization, named("누리전자", "가람")), map[string]string{
		"Nuri Steel": "~ 누리전자", "Nuri": "~ 누리전자", "Garam Holdings": "~ 가람",
	})
}

func TestAScoreNamesTheMeansOfCrossing(t *testing.T) {
	x := indexOf(t, ontology.Organization, named("가람", "영우", "네이버", "누리전자"))
	for typed, want := range map[string]string{
		"Garam": "romanization", "Youngwoo": "romanization chosen_spelling", "Naver": "romanization loanword", "Nuri Electronics": "romanization translation",
	} {
		var parts []string
		for part := range x.Search(typed, nil)[0].Parts {
			if part != "name" && part != "crowding" {
				parts = append(parts, part)
			}
		}
		if got := strings.Join(parts, " "); got != want {
			t.Errorf("%s loses for %q, want %q", typed, got, want)
		}
	}
}

func TestANameInTheTypedScriptBeatsOneAcross(t *testing.T) {
	entities := append(named("가람", "Garam"), graphdb.Names{Key: "x", Name: "누리", Aliases: []string{"Solnae"}})
	expect(t, indexOf(t, ontology.Organization, entities), map[string]string{"Garam": "= Garam", "가람": "= 가람", "Nuri": "= 누리", "솔내": ""})
}
