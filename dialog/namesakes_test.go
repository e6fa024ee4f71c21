package dialog_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"grounder/dialog"
)

// namesakeDesk serves a domain whose namesakes differ in little.
func namesakeDesk(t *testing.T) *desk {
	t.Helper()
	d := &desk{t: t, files: fstest.MapFS{}, store: t.TempDir() + "/store.db"}
	for name, content := range map[string]string{
		"ontology.yaml": `
name: namesakes
types:
  shop:
    {file: shops.csv, key: id, name: name, kind: organization, codes: [ticker], terms: {en: [shop], ko: [가게]},
     attributes: {active: {}, trade: {}, ticker: {terms: {en: [ticker], ko: [종목코드]}}}}
  sale: {file: sales.csv, key: id, terms: {en: [sale], ko: [판매]}}
  town: {file: towns.csv, key: id, name: name, kind: place, terms: {en: [town], ko: [동네]}, attributes: {population: {kind: number}}}
  ward: {file: wards.csv, key: id, name: name, kind: place}
  state: {file: states.csv, key: id, name: name, kind: place}
relations:
  sale_shop: {from: sale, to: shop, column: shop, terms: {en: [by]}}
  town_ward: {from: town, to: ward, column: ward, terms: {en: [in]}}
  ward_state: {from: ward, to: state, column: state, terms: {en: [in]}}
`,
		"shops.csv": "id,name,active,trade,ticker\n1,Corvane,true,bakery,\n2,Corvane,false,florist,\n3,Ondrel,true,bakery,\n4,Ondrel,false,bakery,\n" +
			"5,Tivoly,true,bakery,412770\n6,Tivoly,true,bakery,\n7,The Who,true,bakery,\n",
		"sales.csv":  "id,shop\ns1,1\ns2,3\ns3,3\ns4,5\ns5,5\ns6,5\ns7,7\n",
		"towns.csv":  "id,name,ward,population\n1,Velmora,1,10\n2,Velmora,2,20\n3,Tessary,2,30\n4,Nq,3,40\n",
		"wards.csv":  "id,name,state\n1,솔내구,1\n2,솔내구,2\n3,Farside,1\n",
		"states.csv": "id,name\n1,Ostland\n2,New Quillon\n",
	} {
		d.files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	d.open()
	t.Cleanup(func() { d.must(d.Close()) })
	return d
}

func TestAFlagOrACodeIsTheLastDetailShown(t *testing.T) {
	d := namesakeDesk(t)
	d.chat("how many sales by Corvane?").says("Corvane, bakery")
	d.chat("how many sales by Ondrel?").says("Ondrel, active: true").say("the active one").gives(2)
	d.chat("how many sales by Tivoly?").says("Tivoly, ticker 412770").say("the one with a ticker").gives(3)
	d.chat("Tivoly 판매 몇 건?", "종목코드 있는 거").gives(3)
	d.chat("how many sales by Tivoly?", "ticker").asks(dialog.EntityQuestion)
}

func TestWhatFollowsANameSaysWhichIsMeant(t *testing.T) {
	d := namesakeDesk(t)
	d.chat("how many sales by Tivoly (412770)?").gives(3)
	d.chat("how many sales by Ondrel 412770?").says("does not fit")
	d.chat("Velmora Ostland population").is(dialog.Resolved).says("10")
	d.chat("population of Velmora, NQ").is(dialog.Resolved).says("20")
	d.chat("population of Tessary, ZZ").says("does not fit")
	d.chat("how many towns in 솔내구 in Ostland?").gives(1)
	d.chat("솔내구 동네 몇 개, Ostland 말고").gives(2)
}

func TestTwoNamesakesInOneRequestBindNeither(t *testing.T) {
	const both = "population of Velmora Ostland and Velmora New Quillon"
	d := namesakeDesk(t)
	for _, c := range []*chat{d.chat(both), d.chat("population of Velmora Ostland", both)} {
		c.says("10").says("20").check(!strings.Contains(c.last.Message, "another"), "no word of an earlier name")
		c.say("population of Velmora").asks(dialog.EntityQuestion)
	}
}

func TestAFollowUpThatIsNotUnderstoodEndsTheSubject(t *testing.T) {
	d := newDesk(t, t.TempDir()+"/store.db")
	d.chat("미로철강 이번 달 주문 몇 건?", "치과는?", "지난달은?").is(dialog.Fallback)
	d.chat("how many orders did Miro Steel place this month?", "and surgery?", "and last month?").is(dialog.Fallback)
	d.chat("미로철강 이번 달 주문 몇 건?", "오늘 날씨 어때?", "지난달은?").is(dialog.Resolved).says("미로철강")
}

func TestANameOfFunctionWordsIsNeverDropped(t *testing.T) {
	d := namesakeDesk(t)
	for _, name := range []string{"The Who", "the who"} {
		d.chat("how many sales by " + name).gives(1)
	}
	for _, name := range []string{"Take That", "Them", "the what", "Which One"} {
		d.chat("how many sales by " + name).is(dialog.Fallback).says("“" + name + "”")
	}
}

func TestInitialsThatSpellAPronounAreNotDropped(t *testing.T) {
	d := namesakeDesk(t)
	d.chat("how many towns in US").is(dialog.Partial).says("“US”")
	d.chat("HOW MANY TOWNS ARE THERE FOR US").gives(4)
}

func TestAPickThatHasGoneLeavesTheOthersToAskAbout(t *testing.T) {
	d := namesakeDesk(t)
	c := d.chat("how many sales by Corvane?")
	d.change("shops.csv", "2,Corvane,false,florist,\n", "")
	c.say("2").asks(dialog.EntityQuestion).say("yes").gives(1)
}

func TestAStatesInitialsAreNotTheTownThatTheySpell(t *testing.T) {
	d := namesakeDesk(t)
	d.chat("population of NQ").is(dialog.Fallback).say("yes").says("40")
	d.chat("population of Nq").is(dialog.Resolved).says("40")
}

func TestALikelyNamesakeIsPutByWhatTellsItApart(t *testing.T) {
	c := newDesk(t, "").chat("How many orders does Dume Industries have?")
	offered := c.last.Questions[0].Options
	likely := c.say("shun the Busan one").asks(dialog.EntityQuestion).last.Questions[0].Options
	c.check(len(likely) == 1 && (likely[0].Label == offered[0].Label || likely[0].Label == offered[1].Label), "a label as it was offered")
}
