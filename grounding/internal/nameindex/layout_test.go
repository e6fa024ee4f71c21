package nameindex

import (
	"testing"

	"grounder/ontology"
)

func TestAnyPartMayBeInTheWrongLayout(t *testing.T) {
	x := market(t, []string{"QX전자", "늘봄자동차", "늘봄SDQ", "SK가람", "KQ", "NOVER", "TERA"}, "에스비화학", "닷", "나누리")
	expect(t, x, map[string]string{
		"QXwjswk":   "= QX전자",
		"qxwjswk":   "= QX전자",
		"ㄴㅠ화학":      "= 에스비화학",
		"sbghkgkr":  "= 에스비화학",
		"smfqhaSDQ": "= 늘봄SDQ",
		"늘봄wkehdck": "= 늘봄자동차",
		"ㅜㅐㅍㄷㄱ":     "= NOVER",
		"smfqhack":  "~ 늘봄자동차",
		"shqj":      "~ NOVER",
		"ㅏㅂ":        "~ KQ",
		"나가람":       "~ SK가람",
		"SK누리":      "~ 나누리",
		"ㅅㄷㄱㅁ":      "~ TERA",
		"ㅏㅅ":        "",
	})
}

func TestInitialsAreOfferedAndNeverResolved(t *testing.T) {
	x := market(t, []string{"늘봄전자", "늘봄자동차", "QX전자", "QX", "QX하이로스"}, "넙전자", "가람정밀", "기린정밀", "KT로지스", "굿")
	expect(t, x, map[string]string{
		"ㄴㅂ전자":  "~ 늘봄전자",
		"늘봄ㅈㅈ":  "~ 늘봄전자",
		"늘봄전ㅈ":  "~ 늘봄전자",
		"ㄴㅂㅊ":   "~ 늘봄자동차",
		"QXㅈㅈ":  "~ QX전자",
		"큐엑스ㅈㅈ": "~ QX전자",
		"ㅎㅇㄹㅅ":  "~ QX하이로스",
		"기린ㅈㅁ":  "~ 기린정밀",
		"ㄱ람ㅈㅁ":  "~ 가람정밀",
		"KTㄹㅈㅅ": "~ KT로지스",
		"ㄱㅅ":    "",
		"기린정밀ㄹ": "= 기린정밀",
	})
}

func TestACodeInAnotherSpellingIsOffered(t *testing.T) {
	entities := named("가람", "Alder")
	entities[0].Codes, entities[1].Codes = []string{"001230"}, []string{"ALDX"}
	expect(t, indexOf(t, ontology.Organization, entities), map[string]string{
		"001230": "= 가람", "1230": "~ 가람", "A001230": "~ 가람", "001230.KS": "~ 가람", "XKRX:001230": "~ 가람",
		"NYSE:ALDX": "~ Alder", "ALDX.L": "~ Alder", "001231": "", "12 1230": "", "1230원": "",
	})
}
