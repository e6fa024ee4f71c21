package grounding_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grounder/grounding"
)

func (w world) reply(t *testing.T, open []string, said string) grounding.Reply {
	t.Helper()
	reply, err := w.ReadReply(t.Context(), said, open, w.inquire(t, open))
	if err != nil {
		t.Fatal(err)
	}
	return reply
}

// verdictOf is the key picked, "? keys" for those left in doubt, "nobody", or "not understood".
func verdictOf(reply grounding.Reply, open []string) string {
	switch {
	case !reply.Understood:
		return "not understood"
	case reply.Sure:
		return keysIn(reply.Left...)
	case len(reply.Left) == 0:
		return "nobody"
	case len(reply.Left) == len(open):
		return "? all"
	}
	return "? " + keysIn(reply.Left...)
}

func TestReadReply(t *testing.T) {
	demo, atlas := demoWorld(t), atlasWorld(t)
	tests := []struct {
		world world
		open  []string
		// replies maps a verdict to the replies that get it, split by " | ".
		replies map[string]string
	}{
		{demo, idsOf("customer", "acme-corp a-solution"), map[string]string{
			"acme-corp": `A 주식회사 | A 주식회사, 김민지 담당 | 민지가 담당하는 회사요 | 민지담당 | 김민지 과장님이 맡고 있는 데 | 1팀 쪽 | 영업 1팀 거래처 |
				서울에있는곳 | 제조업체 | the manufacturing one | Minji's | Kim's account | managed by Minji Kim | it's based in Seuol | 부산 말고 |
				윤재 담당 아닌 곳 | not the software company | the one that Jae doesn't manage | I think it's the Seoul one | 아마 서울인 것 같아요 |
				Acme in Seoul | 서울에 있는 A사 | 서울특별시 | 서울시요`,
			"a-solution": `솔루션 | A솔루숀 | Acme Solutions | solutions | sofware | 소프트웨어 하는 데 | Jae handles them | 부산이요! | 아니 부산 | No, the Busan one |
				서울 말고 부산 | 서울말고부산 | 서울이 아니라 부산입니다 | 그거 말고 부산 | 부산이요, 서울 말고 | not Seoul, Busan | Busan, not Seoul |
				not Seoul but Busan | anything but Seoul | Busan rather than Seoul | 서울은 아니에요 | 서울 빼고 | ＢＵＳＡＮ | 부산, 기준은 3건 |
				the non-Seoul one | avoid the Seoul one | could you use the Busan one? | 민지가 담당하지 않는 곳 | 서울은 됐고 부산 |
				솔루션, 기준은 3건 이상 | Busan, and 3 or more | Busan, more than 3 | Busan is fine`,
			"? acme-corp": `I hate Seoul | tweak the Seoul one | Seoul is closed | 서울은 별로`,
			"nobody":      `최유나 담당 | Yuna's | 대전 | 물류 회사 | logistics | 영업3팀 | 이민지 담당 | 서울에 있는 소프트웨어 회사 | 미로철강 | neither Seoul nor Busan`,
			"? all": `A사 | Acme | 부산인가 | 부산 아니야? | 부산 아닌가 | is it the Busan one | Busan? | maybe Busan | Busan is wrong | Busan isn't it | no Busan |
				서울이나 부산 | Seoul or Busan | I don't know if it's Busan | 부산보다 큰 데 | 부산인지 모르겠어 | far from Busan | 부산, 아니 빨리 좀 | not only Busan`,
			"not understood": `응 | yes please | the big one | 그냥 알려줘 | 회사 | at least 2 | ?! | 내일 날씨`,
		}},
		{demo, idsOf("customer", "hanbit-logistics hanbit-bio hanbit-electronics hanbit-electric"), map[string]string{
			"hanbit-bio":                            `바이오 | bio | 제약사 | 한빛바이오요 | 한빛 바이오 | 서준 담당 말고 대전`,
			"hanbit-electric":                       `전기 | Hanbit Electric | 민지 담당 | 인천이랑 대전, 서울은 빼고 광주`,
			"hanbit-electronics":                    `전자 쪽 | electronics | 서준 담당 제조 회사 | Seojun's, but not the one in Incheon | 서준 담당이고 인천 말고`,
			"? hanbit-logistics hanbit-electronics": `박서준 님 담당 | not Daejeon or Gwangju | 대전이랑 광주 말고 | 인천 아니면 서울`,
			"? all":                                 `한빛 | 대전 광주 말고`,
		}},
		{demo, idsOf("customer", "hanbit-logistics hanbit-electronics"), map[string]string{"nobody": `한빛전기 | Hanbit Electric`}},
		{demo, idsOf("customer", "dock-2 dock-9"), map[string]string{"dock-9": `Dock 9 | dock9 | not dock 2`, "? all": `dock 5`, "not understood": `over 2`}},
		{demo, idsOf("order", "ORD-1001 ORD-1002 ORD-1003"), map[string]string{
			"ORD-1002":            `ord 1002 | 1002 | 72만 원짜리 | the 720,000 one | 1월 20일 주문 | 2026-01-20 | over 600000`,
			"? ORD-1002 ORD-1003": `1001 말고`,
			"nobody":              `미처리 주문 | 어제 주문`,
		}},
		{atlas, idsOf("town", "ash-v ash-wv ash-o"), map[string]string{
			"ash-v":          `Valdora | the state of Valdora | Pike County, Valdora | Ashby, Valdora | where Zora Finch lives`,
			"ash-wv":         `West Valdora | West Valdora, Elmira | west valdroa | the town in West Valdora`,
			"? ash-o":        `Kolmar County`,
			"? all":          `Pike | not Pike County, Valdora`,
			"not understood": `the other one`,
		}},
		{atlas, idsOf("town", "fen-wv fen-k"), map[string]string{"fen-k": `Kolmar | Kolmer County | Kestral`, "nobody": `Valdora | Kalmar County | Kalmar`}},
		{atlas, idsOf("town", "oro-o oro-k"), map[string]string{"oro-o": `the one in Oronia`, "oro-k": `Oronia, Kestrel | Oronia in Kestrel`}},
		{atlas, []string{"state:o", "town:oro-o"}, map[string]string{"o": `the state | not the town`, "oro-o": `the town`}},
		{atlas, idsOf("town", "twin1 twin2"), map[string]string{"twin2": `60000 | population over 1000`}},
		{atlas, idsOf("person", "ada1 ada2"), map[string]string{"ada1": `she lives in Elmira`, "ada2": `born in Elmira | the one living in Ashby`}},
		{atlas, idsOf("song", "1 2 3 4 5"), map[string]string{
			"2":              `Loud At Leeds [CD2] | cd 2 | Leeds CD2 | the one from loud at leeds cd2`,
			"3":              `Not For The Faint | the one on Not For The Faint | Faint`,
			"4":              `One | the one from One | the record One`,
			"5":              `Why Me?`,
			"? 1 2":          `Loud At Leeds`,
			"? 1 2 4 5":      `not Not For The Faint`,
			"not understood": `that one`,
		}},
	}
	for _, test := range tests {
		for want, replies := range test.replies {
			for said := range strings.SplitSeq(replies, " |") {
				reply := test.world.reply(t, test.open, strings.TrimSpace(said))
				if got := verdictOf(reply, test.open); got != want {
					t.Errorf("%q: got %q, want %q (%+v)", strings.TrimSpace(said), got, want, reply)
				}
			}
		}
	}
}

func TestReadReplySaysWhatItUsedAndWhatItCouldNot(t *testing.T) {
	reply := demoWorld(t).reply(t, idsOf("customer", "acme-corp a-solution"), "the Busan one with purple vans")
	if !slices.Equal(reply.Abouts, []string{"city"}) || !slices.Equal(reply.Unexplained, []string{"purple", "vans"}) {
		t.Errorf("got %+v", reply)
	}
}

func TestAnyReplyLeavesOnlyContenders(t *testing.T) {
	demo, open := demoWorld(t), idsOf("customer", "acme-corp a-solution miro")
	words := strings.Fields("서울 부산에 말고 아니 not the one , . ? or 담당 민지 Acme 3 만 원 어제 ' \xff \u0301 & 주문 city 이요 ㅋㅋ no but")
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var said strings.Builder
		for range random.IntN(9) {
			said.WriteString(words[random.IntN(len(words))] + " "[:random.IntN(2)])
		}
		reply := demo.reply(t, open, said.String())
		stranger := slices.ContainsFunc(reply.Left, func(id string) bool { return !slices.Contains(open, id) })
		if stranger || reply.Sure && len(reply.Left) != 1 || !reply.Understood && !slices.Equal(reply.Left, open) {
			t.Fatalf("%q gave %+v", said.String(), reply)
		}
	}
}

func TestAReplyScansNoType(t *testing.T) {
	atlas := atlasWorld(t)
	open := idsOf("person", "ada1 zz")
	atlas.graph.scans.Store(0)
	reply, err := atlas.ReadReply(t.Context(), "the glazier", open, atlas.inquire(t, open))
	if scans := atlas.graph.scans.Load(); err != nil || !reply.Sure || reply.Left[0] != "person:zz" || scans != 0 {
		t.Errorf("got %+v (%v) after %d scans, want the glazier after none", reply, err, scans)
	}
}
