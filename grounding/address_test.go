package grounding_test

import (
	"slices"
	"testing"
	"testing/fstest"

	"grounder/grounding"
	"grounder/policy"
)

func districtWorld(t *testing.T) world {
	t.Helper()
	files := fstest.MapFS{}
	for name, content := range map[string]string{
		"ontology.yaml": `
name: districts
types:
  village: {file: villages.csv, key: id, name: name, kind: place, terms: {ko: [마을]}}
  city: {file: cities.csv, key: id, name: name, kind: place}
  province: {file: provinces.csv, key: id, name: name, aliases: [aliases], kind: place}
relations:
  village_city: {from: village, to: city, column: city}
  city_province: {from: city, to: province, column: province}
`,
		"provinces.csv": "id,name,aliases\n1,서울특별시,서울\n2,부산광역시,부산\n3,대구광역시,대구\n4,경기도,경기\n",
		"cities.csv":    "id,name,province\n1,중구,1\n2,중구,2\n3,광주시,4\n4,강남구,1\n5,예산군,4\n",
		"villages.csv":  "id,name,city\n1,대구리,3\n",
	} {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return worldOf(t, files)
}

func TestFindPartsAnAddress(t *testing.T) {
	w := districtWorld(t)
	for sentence, want := range map[string][]string{
		"부산중구 마을 몇 개": {"부산", "중구"}, "경기 광주 마을 몇 개": {"경기", "광주"},
		"서울중구마을몇개": {"서울", "중구"}, "부산에있는중구": {"부산", "중구"}, "예산 마을 수": {"예산"},
	} {
		found, err := w.Find(t.Context(), sentence, nil)
		var got []string
		for _, name := range found {
			got = append(got, name.Text)
		}
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: found %v (%v), want %v", sentence, got, err, want)
		}
	}
}

func TestAPlaceThatNoContenderIsInFitsNobody(t *testing.T) {
	open := idsOf("city", "1 2")
	if got := verdictOf(districtWorld(t).reply(t, open, "대구"), open); got != "nobody" {
		t.Errorf("got %s, want nobody", got)
	}
}

func TestAReadingThatNobodyHasLeavesNobodyUnknown(t *testing.T) {
	clue := grounding.Clue{Text: "부산", Entities: []string{"province:2", "village:1"}}
	mention := districtWorld(t).ground(t, grounding.Reference{Text: "중구", Clues: []grounding.Clue{clue}, Bound: []string{"city:1"}})
	if mention.Entity != "city:2" {
		t.Errorf("got %q by rule %s, want city:2", mention.Entity, mention.Rule)
	}
}

func TestAPlaceContradictsThoughAVillageSharesItsName(t *testing.T) {
	clue := grounding.Clue{Text: "대구", Entities: []string{"province:3", "village:1"}}
	if mention := districtWorld(t).ground(t, grounding.Reference{Text: "강남구", Clues: []grounding.Clue{clue}}); mention.Rule != policy.RuleConflict {
		t.Errorf("got %q by rule %s, want a conflict", mention.Entity, mention.Rule)
	}
}

func TestAnAbbreviationIsWeighedAgainstWhereAPlaceIs(t *testing.T) {
	atlas := atlasWorld(t)
	for letters, want := range map[string]string{"WV": "evidence fen-wv", "KS": "close fen-k", "ZZ": "conflict fen-k fen-wv"} {
		mention := atlas.ground(t, grounding.Reference{Text: "Fenwick", Clues: []grounding.Clue{{Text: letters}}})
		ids := mention.Open
		if mention.Entity != "" {
			ids = []string{mention.Entity}
		}
		if got := string(mention.Rule) + " " + keysIn(ids...); got != want {
			t.Errorf("%s: got %s, want %s", letters, got, want)
		}
	}
}
