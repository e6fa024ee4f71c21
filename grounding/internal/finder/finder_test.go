package finder_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"grounder/fixtures"
	"grounder/graphdb"
	"grounder/graphdb/memory"
	"grounder/grounding/internal/finder"
	"grounder/grounding/internal/nameindex"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/policy"
)

var limits = policy.Limits{Floor: policy.ScoreOf(ontology.DefaultFloor), Margin: policy.ScoreOf(ontology.DefaultMargin)}

var codeShapes = map[string]*regexp.Regexp{"order": regexp.MustCompile(`^ord\d+$`), "ticket": regexp.MustCompile(`^tck\d+$`)}

func finderOver(t testing.TB, folder fs.FS) *finder.Finder {
	t.Helper()
	o, err := ontology.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	graph, err := memory.Load(folder, o)
	if err != nil {
		t.Fatal(err)
	}
	names, err := nameindex.Build(t.Context(), o.Types, func(typ string, yield func(graphdb.Names) error) error {
		return graph.Names(t.Context(), typ, 0, yield)
	})
	if err != nil {
		t.Fatal(err)
	}
	return finder.New(o, names, limits, func(code string) (types []string) {
		for typ, shape := range codeShapes {
			if shape.MatchString(text.Fold(code)) {
				types = append(types, typ)
			}
		}
		return types
	})
}

// everydayNames is a domain too large to count as small, in which many everyday words are a name.
func everydayNames() fs.FS {
	var firms strings.Builder
	firms.WriteString("id,name,ticker\n1,대상,001680\n2,요즘,\n3,사랑,\n4,실적,\n5,누리온개발,412770\n6,한울,\n7,QX,\n8,QX전자,\n" +
		"9,(주)가람솔,\n10,미래산업,\n11,건설,\n12,라온이,\n13,라온,\n14,큐피아,\n15,Technology,\n16,Future,\n17,Merry Christmas,\n18,현수차,\n")
	for i := range 2500 {
		fmt.Fprintf(&firms, "f%d,Vxq%d,\n", i, i)
	}
	file := func(content string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(content)} }
	return fstest.MapFS{
		"ontology.yaml": file(`
name: everyday
types:
  firm:
    {file: firms.csv, key: id, name: name, kind: organization, codes: [ticker], terms: {ko: [회사], en: [firm]},
     attributes: {ticker: {terms: {ko: [종목코드], en: [ticker]}}}}
  song: {file: songs.csv, key: id, name: name, terms: {en: [song]}}
  buyer: {file: buyers.csv, key: id, name: name, kind: person, terms: {en: [buyer]}}
  bill: {file: bills.csv, key: id, terms: {ko: [청구서], en: [bill]}}
  burg: {file: burgs.csv, key: id, name: name, kind: place}
  land: {file: lands.csv, key: id, name: name, kind: place}
relations:
  in_land: {from: burg, to: land, column: land}
`),
		"firms.csv":  file(firms.String()),
		"songs.csv":  file("id,name\n1,Money\n2,2021\n3,Who Are You\n4,Let It Rain Again\n5,QR/ST\n6,Bill\n7,Slow Train (Live)\n8,The Long Road Back To Old Harbour Town\n9,The Who\n10,Yes\n11,The Blue Moon Thai Food Market\n"),
		"buyers.csv": file("id,name\n1,Mark Oduya\n2,Zoë Brändli\n3,Pat Lindqvist\n"),
		"burgs.csv":  file("id,name,land\n1,Velmora,1\n2,Tessary,1\n3,Reading,1\n"),
		"lands.csv":  file("id,name\n1,Ostland\n"),
		"bills.csv":  file("id\n7\n98\n412\n"),
	}
}

var explained = regexp.MustCompile(`지난 ?주|today|(over |in )?\d[\d,]*[건원]?`)

// find passes periods and numbers as known spans, as a grammar would.
func find(f *finder.Finder, sentence string) []finder.Name {
	var known []finder.Known
	for _, at := range explained.FindAllStringIndex(sentence, -1) {
		known = append(known, finder.Known{Start: at[0], End: at[1]})
	}
	return f.Find(sentence, known)
}

// checkFinds takes sentences in which each name to be found stands in braces, and each qualifier in angle brackets.
func checkFinds(t *testing.T, f *finder.Finder, marked ...string) {
	t.Helper()
	for _, want := range marked {
		sentence := strings.NewReplacer("{", "", "}", "", "<", "", ">", "").Replace(want)
		got := sentence
		for _, found := range slices.Backward(find(f, sentence)) {
			for _, q := range slices.Backward(found.Qualifiers) {
				got = got[:q.Start] + "<" + sentence[q.Start:q.End] + ">" + got[q.End:]
			}
			got = got[:found.Start] + "{" + sentence[found.Start:found.End] + "}" + got[found.End:]
		}
		if got != want {
			t.Errorf("found %s, want %s", got, want)
		}
	}
}

func TestFindLeavesParticlesOutAndTakesLegalFormsIn(t *testing.T) {
	checkFinds(t, finderOver(t, fixtures.Domain("crm")),
		"{다온식품}에서부터는 문의가 없나요?", "{달맞이}는 어디에 있어?", "{달맞이} 매출", "{다온식품}측에서", "{다온식품 주식회사}의 매출", "{(주)다온식품}은?",
		"{주식회사다온식품}의 주문", "{다온식품(주)}에서 온 문의", "{다온 식품}이랑 {한빛 바이오}", "지난 주 {다온식품} 문의",
		"list {daon foods}'s tickets", "is {Quillon I/O} in {Seoul}?", "tickets of {Daon Foods Inc}.", `'{한빛전자}'의 주문`)
}

func TestFindSplitsKoreanTypedWithoutSpaces(t *testing.T) {
	checkFinds(t, finderOver(t, fixtures.Domain("crm")),
		"{다온식품}장애문의몇건이야", "지난주{한빛물류}주문보여줘", "{요즘테크}의매출알려줘", "요즘{다온식품}주문어때", "미처리주문몇건",
		"{한빛물류}와{다온식품}주문비교")
}

func TestFindTakesTyposStemsAndGivenNames(t *testing.T) {
	checkFinds(t, finderOver(t, fixtures.Domain("crm")),
		"tickets raised by {Solnae Precison} today", "{다온식픔}의 문의", "{한빛} 문의 보여줘", "{Dock Freight} tickets",
		"{유나} 담당 고객", "{서준} 담당 고객", "{다온} 주문", "{서준 님} 고객은?", "{서준님}이 담당하는 고객", "which customers does {Jae} manage?", "요즘 {다온식품} 어때?", "요즘 주문 어때?")
}

func TestFindNeverResolvesAPieceOfAnUnknownName(t *testing.T) {
	f := finderOver(t, fixtures.Domain("crm"))
	for _, sentence := range []string{
		"Acme Rockets orders", "orders for Zorblax Acme", "tickets of Norhaven Steel", "Dock 7 Freight tickets", "dock 7 freight tickets",
		"한빛해운 주문", "미로 해운 주문", "미로해운주문몇건", "Yuna Thompson's customers", "Jae Park's customers",
	} {
		for _, found := range find(f, sentence) {
			if found.Score >= limits.Floor {
				t.Errorf("%q: found %q with a score of %d", sentence, sentence[found.Start:found.End], found.Score)
			}
		}
	}
	checkFinds(t, f, "{Dock 7 Freight} tickets", "{dock 7 freight} tickets", "{Acme Rockets} orders", `orders of "{Miro Steel and friends}"`, "{Dume Industries} {Daejeon} orders")
}

func TestFindTakesEverydayWordsOnlyWithSupport(t *testing.T) {
	checkFinds(t, finderOver(t, everydayNames()),
		"{대상} 종목코드 좀", "{(주)사랑} 어때", "㈜{사랑} 어때", `"{요즘}" 찾아줘`, "{사랑}이라는 회사", "{대상}과 {한울}의 종목코드", "요즘 {누리온 개발} 실적 어때?",
		"사랑은 어려워", "요즘 대상 없는 사랑", "좋은 회사 알려줘", "{미래 산업}에 대해 알려줘", "{QX}랑 {QX전자}", "{라온이} 종목코드", "{라온}은?",
		"who bought {Money}?", "play the song {money}", "how much money did we make?", "who are you", "who bought {Who Are You}",
		"who bought {let it rain again}", "songs sold in 2021", `who bought "{2021}"?`, "is {QR/ST} a song", "show {Slow Train (Live)}",
		"who bought the {Long Road Back to Old Harbor Town}",
		"{zoe brandli}'s bills", "{mark}'s bills", "mark the bill as paid")
}

func TestFindKeepsAnUnknownNameWholeInACrowd(t *testing.T) {
	checkFinds(t, finderOver(t, everydayNames()),
		"{Velmora Tessary} bills", "{Velmora am Tessary} bills", "bills from {Zorblax de Tessary}", "{Velmora} <Ostland> bills",
		"{Zorblax technology} bills", "농업회사법인한울라온의 종목코드")
	checkFinds(t, finderOver(t, fixtures.Domain("crm")), "{한빛바이오}가 낸 문의")
	for _, found := range find(finderOver(t, everydayNames()), "큐피아이 종목코드") {
		if found.End != len("큐피아이") {
			t.Errorf("took 이 for a particle after a vowel: %+v", found)
		}
	}
}

func TestFindTakesFunctionWordsThatNoSentenceWouldPutSo(t *testing.T) {
	checkFinds(t, finderOver(t, everydayNames()),
		"bills for {The Who}", "bills for {the who}", "bills for {Yes}", "yes, show the bills", "the buyer who paid")
}

func TestFindLeavesSmallTalkAlone(t *testing.T) {
	checkFinds(t, finderOver(t, everydayNames()),
		"Merry Christmas everyone", `"{Merry Christmas}"`, "ticker of {Merry Christmas}", "tell me about the future", "I want thai food",
		"인증번호 412770 입니다", "zip code 412770")
}

func TestFindGivesANameItsQualifiers(t *testing.T) {
	checkFinds(t, finderOver(t, everydayNames()),
		"{누리온개발}(<412770>) 어디야", "{누리온개발} <412770> 어디야", "bills from {Velmora} <OS>", "bills from {Velmora}, <OR>",
		"bills from {Velmora} in the <OS>", "bills from {Velmora} in <Ostland>", "{Reading} <Ostland> bills", "bills from {Velmora}, {Ostland}",
		"bills from {Velmora} OR {Tessary}")
}

func TestFindTakesANameOutOfTheKoreanRoundIt(t *testing.T) {
	checkFinds(t, finderOver(t, everydayNames()),
		"{누리온개발}이라든가 종목코드", "{누리온개발}같은 회사", "{누리온개발}말인데", "{누리온개발}주식 종목코드", "내가산{누리온개발}종목코드",
		"나오늘{누리온개발}샀어", "{현수차}종목코드알려줘", "아맞다{한울}종목코드", "{누리온개발 베트남} 종목코드")
}

func TestFindTakesCodesButNoOtherNumbers(t *testing.T) {
	checkFinds(t, finderOver(t, fixtures.Domain("crm")),
		"{ORD-1003}으로 바꿔줘", "where is {ord 1003}?", "{ORD-9999} 환불", "{tck2001}과 {TCK-2002}", "call 010-1234-1002", "orders over 1002", "orders in 2026")
	checkFinds(t, finderOver(t, everydayNames()),
		"show bill {98}", "bill #{412} please", "bill no. {7}", "{98}번 청구서", "청구서 번호 {98}", "{001680} 어디야", "종목코드 {412770}",
		"98 bills", "bills over 98", "청구서 98건", "bill 010-1234-5678", "412,770 or 412770원")
}

// checkOffsets fails unless the names found are typed, in range, in order and apart.
func checkOffsets(t *testing.T, f *finder.Finder, input string, known finder.Known) {
	t.Helper()
	sentence := text.Normalize(input).Text
	found := f.Find(sentence, []finder.Known{known})
	reached := 0
	for _, name := range found {
		if name.Start < reached || name.End <= name.Start || name.End > len(sentence) ||
			!utf8.ValidString(sentence[name.Start:name.End]) || len(name.Types) == 0 {
			t.Fatalf("%q with %+v: found %+v", sentence, known, found)
		}
		reached = name.End
	}
}

func TestFindGivesSoundOffsetsForAnyMixOfPieces(t *testing.T) {
	f := finderOver(t, fixtures.Domain("crm"))
	pieces := strings.Split(`다온식품|한빛|Acme|Dock|Jae|Steel|(주)|㈜|주식회사|님|은|와|쪽|주문|몇|번|ORD|1002|7|'s|the|(|)|[|]|"|-|,|#|&| | | | `, "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var input strings.Builder
		for range random.IntN(10) {
			input.WriteString(pieces[random.IntN(len(pieces))])
		}
		checkOffsets(t, f, input.String(), finder.Known{Start: random.IntN(20), End: random.IntN(30), Type: "order"})
	}
}

func FuzzFind(fuzz *testing.F) {
	for _, seed := range []string{"", "(주)다온식품(주)(주)한빛", "지난주한빛물류주문", "Acme's ORD-1003로 ((Jae)", "\"'#1 님 &"} {
		fuzz.Add(seed, 0, 3)
	}
	f := finderOver(fuzz, fixtures.Domain("crm"))
	fuzz.Fuzz(func(t *testing.T, input string, start, end int) {
		checkOffsets(t, f, input, finder.Known{Start: start, End: end, Type: "order"})
	})
}

func BenchmarkFind(b *testing.B) {
	f := finderOver(b, everydayNames())
	const sentence = "요즘 누리온 개발이랑 Zoe Brandly 청구서는 몇 건이야? "
	for name, input := range map[string]string{"sentence": sentence, "4000 characters": strings.Repeat(sentence, 110)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				f.Find(input, nil)
			}
		})
	}
}
