package finder_test

import (
	"testing"
	"testing/fstest"

	"grounder/fixtures"
	"grounder/grounding/internal/finder"
)

// fewNames is a small domain whose names look like grammar, and whose shires the ontology puts in nothing.
func fewNames() fstest.MapFS {
	file := func(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }
	return fstest.MapFS{
		"ontology.yaml": file(`
name: few
types:
  unit: {file: units.csv, key: id, name: name, attributes: {budget: {kind: number, terms: {ko: [예산]}}}}
  burg: {file: burgs.csv, key: id, name: name, kind: place, terms: {en: [city]}}
  shire: {file: shires.csv, key: id, name: name, kind: place}
  state: {file: states.csv, key: id, name: name, kind: place}
  land: {file: lands.csv, key: id, name: name, kind: place}
relations:
  in_shire: {from: burg, to: shire, column: shire}
  in_state: {from: burg, to: state, column: state}
  in_land: {from: state, to: land, column: land}
`),
		"units.csv":  file("id,name,budget\n1,신경과,1\n2,소아과,2\n3,문지아,3\n4,Big Ones,4\n"),
		"burgs.csv":  file("id,name,shire,state\n1,Velmora,1,1\n"),
		"shires.csv": file("id,name\n1,Tessary\n"),
		"states.csv": file("id,name,land\n1,Quillon,1\n"),
		"lands.csv":  file("id,name\n1,Ostland\n"),
	}
}

func TestFindPrefersAWholeNameToAStemAndAnEnding(t *testing.T) {
	checkFinds(t, finderOver(t, fewNames()),
		"{신경과} 올해 예산", "{문지아} 예산 얼마야?", "{소아과}는?", "그럼 {신경과}는?", "{문지아}는?", "{소아과}랑 {신경과} 예산", "신경 쓰지 마")
}

func TestFindTakesTheGrammarsWordsWrittenAsATitle(t *testing.T) {
	f := finderOver(t, fewNames())
	cues := []finder.Known{{Start: 0, End: 3}, {Start: 4, End: 8}}
	for sentence, want := range map[string]int{"Big Ones": 1, "Big ones": 0, "big ones": 0} {
		if found := f.Find(sentence, cues); len(found) != want {
			t.Errorf("%q: found %+v, want %d names", sentence, found, want)
		}
	}
}

func TestFindReadsTheWordsAfterAPlace(t *testing.T) {
	checkFinds(t, finderOver(t, fewNames()),
		"where is {Velmora City}", "where is {Velmora} city", "where is {Quillon} State", "where is {Tessary} <Quillon>")
}

func TestFindTakesNoCountOfTimesForACode(t *testing.T) {
	f := finderOver(t, fixtures.Domain("crm"))
	checkFinds(t, f, "주문을 3번 한 고객", "주문 {1003}번 상태", "{1003}번 주문")
	compared := finder.Known{Start: len("주문을 "), End: len("주문을 3번 이상")}
	if found := f.Find("주문을 3번 이상 한 고객", []finder.Known{compared}); len(found) > 0 {
		t.Errorf("found %+v in a comparison", found)
	}
}
