package nameindex

import (
	"testing"

	"grounder/ontology"
)

func TestAnotherAcronymIsNoTypo(t *testing.T) {
	expect(t, indexOf(t, ontology.Organization, named("JB가람캐피탈")), map[string]string{
		"KB가람캐피탈":  "~ JB가람캐피탈",
		"kb가람캐피탈":  "~ JB가람캐피탈",
		"케이비가람캐피탈": "~ JB가람캐피탈",
		"JB가람캐피털":  "= JB가람캐피탈",
	})
}

func TestTheTypedLegalFormTellsTwoFirmsApart(t *testing.T) {
	expect(t, indexOf(t, ontology.Organization, named("Wren Foods Inc.", "Wren Foods Co., Ltd.")), map[string]string{
		"Wren Foods Inc":     "= Wren Foods Inc.",
		"wren foods limited": "= Wren Foods Co., Ltd.",
		"Wren Foods Corp":    "? Wren Foods Co., Ltd. | Wren Foods Inc.",
		"Wren Foods":         "? Wren Foods Co., Ltd. | Wren Foods Inc.",
	})
}

func TestAnotherGivenNameIsNoTypo(t *testing.T) {
	expect(t, indexOf(t, ontology.Person, named("한도지", "Paul Wrenfield", "Mario Quillon")), map[string]string{
		"한도자":                 "~ 한도지",
		"한도지에게":               "= 한도지",
		"도지쌤":                 "= 한도지",
		"Paula Wrenfield":     "~ Paul Wrenfield",
		"Maria Quillon":       "~ Mario Quillon",
		"Paul Wrenfeild":      "= Paul Wrenfield",
		"Paul Wrenfield, PhD": "= Paul Wrenfield",
	})
}

func TestALongerTitleIsAnotherTitle(t *testing.T) {
	expect(t, indexOf(t, "", named("Amber Tide", "Winter Harbour Lantern Song", "Quiet Orchard Road")), map[string]string{
		"Chasing Amber Tide":           "~ Amber Tide",
		"Amber Tide (live)":            "= Amber Tide",
		"Winter Harbour Lantern Waltz": "~ Winter Harbour Lantern Song",
		"Quiet Orchard":                "= Quiet Orchard Road",
	})
}

func TestSwappedSyllablesAreANearMiss(t *testing.T) {
	expect(t, indexOf(t, ontology.Organization, named("가람물류", "누리")), map[string]string{
		"가물람류": "~ 가람물류",
		"람가물류": "~ 가람물류",
		"가람류물": "~ 가람물류",
		"리누":   "",
	})
}

func TestATwinStillContendsWithABetterMatch(t *testing.T) {
	x := indexOf(t, "", named("Lumora Tidebox controller", "Tidebox", "Lumora Slate", "Lumora Dock", "Lumora Pen"))
	expect(t, x, map[string]string{"Lumora Tidebox": "? Lumora Tidebox controller | Tidebox"})
}

func TestOtherBracketsMakeAnotherName(t *testing.T) {
	x := indexOf(t, "", named("High Office of River Surveys (Norland)"))
	expect(t, x, map[string]string{"High Office of River Surveys (Estmark)": "~ High Office of River Surveys (Norland)"})
}

func TestAnotherNumberIsFurtherThanNone(t *testing.T) {
	x := indexOf(t, "", named("2011 Norland River Regatta", "Next Norland River Regatta"))
	expect(t, x, map[string]string{"1994 Norland River Regatta": "~ Next Norland River Regatta"})
}

func TestAnAbsentNameDoesNotLandOnAPartOrARhyme(t *testing.T) {
	expect(t, indexOf(t, "", named("Rajmorel", "Pink Lantern Five", "Marlowe Quartet", "Garden Hotel")), map[string]string{
		"Taj Morel": "~ Rajmorel",
		"Tajmorel":  "= Rajmorel",
		"Pink":      "~ Pink Lantern Five",
		"Marlowe":   "= Marlowe Quartet",
		"Garden":    "= Garden Hotel",
	})
}

func TestAmongManyPlacesCityIsPartOfAName(t *testing.T) {
	names := []string{"Quarzwyck", "Vexholm City"}
	for i := range rune(1100) {
		names = append(names, string('쿠'+i)+"퓨")
	}
	expect(t, indexOf(t, ontology.Place, named(names...)), map[string]string{
		"Quarzwyck City":     "~ Quarzwyck",
		"Quarzwyck (city)":   "= Quarzwyck",
		"Quarzwyck District": "= Quarzwyck",
		"Vexholm City":       "= Vexholm City",
	})
}
