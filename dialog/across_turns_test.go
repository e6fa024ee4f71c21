package dialog_test

import (
	"slices"
	"strings"
	"testing"

	"grounder/dialog"
)

// converse plays each conversation, whose turns are parted by ">", and checks the figures of its last turn.
func converse(t *testing.T, d *desk, conversations map[string][]float64) {
	t.Helper()
	for turns, want := range conversations {
		last := d.chat(strings.Split(turns, " > ")...).last
		var got []float64
		for _, result := range last.Results {
			got = append(got, *result.Value)
		}
		if last.Status != dialog.Resolved || !slices.Equal(got, want) {
			t.Errorf("%s: want %v, got %s %v: %s", turns, want, last.Status, got, last.Message)
		}
	}
}

func TestCorrectionsChangeOneThing(t *testing.T) {
	converse(t, newDesk(t, ""), map[string][]float64{
		"미로철강 주문 몇건 > 아니 주문 말고 문의":                                              {6},
		"미로철강 지난주 주문 몇건 > 주문이 아니라 문의요":                                          {5},
		"how many orders does miro steel have > not orders, tickets":            {6},
		"how many orders last week > tickets, not orders":                       {37},
		"how many orders last week > last month instead of last week":           {6},
		"how many orders last week > no, I meant January":                       {3},
		"how many orders last week > actually make that January":                {3},
		"how many orders last week > no, only the open ones":                    {7},
		"open orders > no, I meant delivered":                                   {7},
		"미로철강 지난주 주문 몇건 > 지난주 말고 지난달":                                           {1},
		"미로철강 지난주 주문 몇건 > 지난주 말고 전체":                                            {5},
		"미로철강 지난주 주문 몇건 > 전체 기간은?":                                              {5},
		"미로철강 미처리 주문 몇건 > 미처리 말고 전체":                                            {5},
		"미로철강 주문 몇건 > 배송 완료 말고":                                                 {4},
		"미로철강 주문 합계 > 합계 말고 평균":                                                 {1069600.2},
		"지난달 매출 > 매출 말고 건수":                                                     {6},
		"미로철강 주문 몇건 > 아니 다온식품 지난주":                                              {1},
		"미로철강이랑 다온식품 주문 몇건 > 주문 말고 문의":                                          {6, 1},
		"미로철강이랑 다온식품 지난주 주문 몇건 > 문의는?":                                          {5, 0},
		"miro steel orders last week count > no, I meant open orders":           {3},
		"miro steel orders count > Daon Foods, not Miro Steel":                  {2},
		"miro steel orders count > no, I meant how many customers are in Busan": {4},
		"A사 주문 몇건 > 서울 > 아니 부산 3월":                                              {2},
		"top 3 customers by revenue > make it 5":                                {5},
		"100만원 넘는 주문 몇건 > 50만원은?":                                               {12},
		"A사 지난주 주문 몇건 > 아니 지난달 > 서울":                                            {2},
		"how many orders last week > no, how many tickets has Daon Foods":       {1},
	})
}

func TestCorrectionsThatCannotBeMadeSaySo(t *testing.T) {
	d := newDesk(t, "")
	d.chat("미처리 주문 몇건", "주문 말고 문의").is(dialog.Partial).gives()
	d.chat("주문 몇건", "아니 그게 아니라 뭐시기").is(dialog.Fallback).says("무엇을 바꿀지")
}

func TestAPickIsTakenBack(t *testing.T) {
	d := newDesk(t, "")
	converse(t, d, map[string][]float64{
		"A사 주문 몇건 > 1번 > 아니다 다른 쪽":                     {5},
		"A사 주문 몇건 > 1번 > 아 잘못 골랐다 2번":                  {5},
		"A사 주문 몇건 > 1번 > 아니 그거 말고":                     {5},
		"A사 주문 몇건 > 1번 > 다른 A사는?":                      {5},
		"acme orders count > 1 > and the other Acme?":  {5},
		"한빛 문의 몇건 > 전자 > 전자 말고 전기":                     {1},
		"두메산업 문의 몇건 > 대전꺼 > 부산쪽은?":                     {3},
		"두메산업 문의 몇건 > 대전꺼 > 부산 고객은?":                   {4},
		"두메산업 문의 몇건 > 대전꺼 > 서울은?":                      {19},
		"A사 주문 몇건 > 서울 > A솔루션은? > A사 문의 몇건":            {11},
		"A사랑 두메산업 문의 몇건 > 둘 다 부산":                      {7, 3},
		"A사랑 두메산업 문의 몇건 > 2번 1번":                       {11, 3},
		"한빛 문의 몇건 > 전기 빼고 다":                           {8, 5, 2},
		"A사 주문 몇건 > 둘 다 합쳐서":                           {4, 5},
		"hanbit orders count > dunno > the pharma one": {1},
	})
	d.chat("두메산업 문의 몇건", "대전").says("두메산업(대전 소재)").say("아니 부산").says("두메산업(부산)")
	d.chat("A사 주문 몇건", "다 지우고 새로 하자").is(dialog.Cancelled).says("처음부터")
}

func TestAFilterInAReplyIsAppliedOrNamed(t *testing.T) {
	d := newDesk(t, "")
	converse(t, d, map[string][]float64{
		"A사 주문 몇건 > 서울에 있는 곳, 지난달 것만":                              {2},
		"A사 주문 몇건 > A솔루션 지난달":                                      {2},
		"A사 주문 몇건 > 서울꺼 100만원 넘는 것만":                               {1},
		"A사 주문 몇건 > 미처리 빼고 서울꺼":                                    {3},
		"A사 주문 몇건 > 2번이요 근데 미처리만":                                  {2},
		"A사 주문 몇건 > 민지 담당, 미처리만":                                   {2},
		"A사 주문 몇건 > 둘 다 지난달만":                                      {2, 2},
		"A사 주문 몇건 > 제조만":                                           {5},
		"acme orders count > the seoul one, last month only":       {2},
		"acme orders count > the one in Seoul, not delivered":      {3},
		"acme orders count > the seoul one, over 500000 won":       {3},
		"acme orders count > the seoul one, but just the latest 2": {2},
		"지난주 장애 많은 고객 > 응 근데 제조만":                                  {2},
	})
	for _, reply := range []string{"서울꺼 긴급만", "the seoul one but only the urgent ones", "the Seoul one, that we talked to last week"} {
		d.chat("A사 주문 몇건", reply).is(dialog.Partial).gives().say("응").gives(5)
	}
}

func TestAThresholdThatIsRefusedIsAskedAgain(t *testing.T) {
	d := newDesk(t, "")
	for _, reply := range []string{
		"5건은 아니야", "5건은 너무 적어", "5건은 너무 많아", "5건은 좀 그런데", "왜 5건이야?", "5건보다 높게", "5건?", "하루 2건",
		"not 5", "why 5?", "5 seems high", "3 isn't enough", "2 a day",
	} {
		c := d.chat("지난주 장애 많은 고객", reply).asks(dialog.ThresholdQuestion)
		c.check(!slices.ContainsFunc(c.last.Facts, func(f dialog.Fact) bool { return f.Kind == "threshold" }), "no threshold after %q", reply)
	}
	converse(t, d, map[string][]float64{
		"지난주 장애 많은 고객 > 5건은 너무 많고 3건":             {5},
		"지난주 장애 많은 고객 > 5 is too many, make it 3": {5},
		"지난주 장애 많은 고객 > that's too high, 3":       {5},
		"지난주 장애 많은 고객 > 주 3건":                     {5},
		"지난주 장애 많은 고객 > 5건이면 충분해":                 {3},
	})
}

func TestPeriodsCountFromTheOneInHand(t *testing.T) {
	converse(t, newDesk(t, ""), map[string][]float64{
		"지난주 주문 몇건 > 그 전주는?":                                            {4},
		"2월 주문 몇건 > 그 전달은?":                                             {3},
		"1월 주문 몇건 > 그 다음달은?":                                            {6},
		"how many orders in february > and the previous month?":         {3},
		"how many orders in february > and last month?":                 {6},
		"how many orders last week > and the week before?":              {4},
		"how many orders last week > how many of those were on Tuesday": {2},
		"how many orders in february > how many of those were in 2026":  {6},
		"orders in February 2025 > and January?":                        {0},
		"지난주 주문 몇건 > 같은 기간 문의는 몇 건":                                     {37},
		"지난주 주문 몇건 > 그때 장애는 몇 건이었어":                                     {31},
		"지난주 주문 몇건 > 문의는 몇건?":                                           {37},
		"지난달 주문 몇건 > 매출은?":                                              {4040001},
	})
}

func TestFollowUpsKeepTheRightSubject(t *testing.T) {
	converse(t, newDesk(t, ""), map[string][]float64{
		"ORD-1017 상태 > 누가 주문한거야?":                                                         {1},
		"ORD-1017 상태 > 어느 고객 주문이야?":                                                       {1},
		"제일 비싼 주문 > 누가 주문했어?":                                                             {1},
		"status of ord-1017 > who ordered it?":                                            {1},
		"status of ord-1017 > whose order is it?":                                         {1},
		"미로철강 주문 몇건 > 우리 회사 매출 얼마야":                                                       {5349001},
		"miro steel orders > how many orders did we get last month":                       {6},
		"miro steel revenue > which customer has the most tickets > what's their revenue": {1720000},
		"how many orders miro steel got > and last week? > whats the total":               {1748000},
	})
}

func TestANamesakeIsToldByItsDate(t *testing.T) {
	d := newDesk(t, "",
		"ontology.yaml", "team: {terms: {ko: [팀], en: [team]}}", "team: {}\n      since: {kind: date, terms: {ko: [입사일], en: [hire date]}}\n      office: {}",
		"employees.csv", "aliases,team\n", "aliases,team,since,office\n",
		"employees.csv", "1팀\n", "1팀,2020-01-06,Leeds\n",
		"employees.csv", "2팀\n", "2팀,2022-04-04,Paris\n",
		"employees.csv", "3팀\n", "3팀,2019-02-01,Leeds\n")
	d.chat("how many customers does Minji manage").says("Minji Lee (이민지), Paris").say("the one hired in 2022").gives(2)
	d.chat("민지 담당 고객 몇 곳", "2020년에 입사한 사람").gives(3)
}

func TestEvidenceForANamesakeOutweighsAnAlias(t *testing.T) {
	d := newDesk(t, "", "customers.csv", "제조,seoul,minji", "제조,,minji")
	d.chat("A사 주문 몇건", "제조").gives(5).say("부산 A사 주문 몇건").gives(4)
	d.chat("대전 두메산업 문의 몇건", "부산 두메산업 문의 몇건").gives(3).says("다른 것으로 봅니다")
}
