package dialog_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

func outOf(count, of int) dialog.Share {
	return dialog.Share{Count: count, Of: of, Share: float64(count) / float64(max(of, 1))}
}

// measured lists the count and the total of each of the five measures, in the order of the docs.
func measured(questions int, figures ...int) dialog.Quality {
	share := func(n int) dialog.Share { return outOf(figures[2*n], figures[2*n+1]) }
	return dialog.Quality{Questions: questions, OneAnswer: share(0), AskedAgain: share(1), Mattered: share(2), Corrected: share(3), Completed: share(4)}
}

func (d *desk) statsOf(from, to time.Time) dialog.Stats {
	d.t.Helper()
	stats, err := d.Stats(d.t.Context(), from, to)
	d.must(err)
	return stats
}

func saying(texts ...string) func(*desk) { return func(d *desk) { d.chat(texts...) } }

// namesakeOrders is about two customers, of which only one has any orders.
const namesakeOrders = "두메산업 주문 몇 건?"

// workedByHand holds conversations with one kind of question each, and their figures.
var workedByHand = []struct {
	name    string
	hold    func(*desk)
	kind    dialog.QuestionKind
	want    dialog.Quality
	unasked dialog.Share
}{
	{name: "an answer with no question", hold: saying("미로철강 미처리 주문 몇 건이야?"), unasked: outOf(1, 1)},
	{name: "an unknown name", hold: saying("청람해운 미처리 주문 몇 건이야?"), unasked: outOf(0, 1)},
	{name: "one answer settles it", hold: saying(namesakeOrders, "대전"),
		kind: dialog.EntityQuestion, want: measured(1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1)},
	{name: "the first answer only narrows", hold: saying("한빛 지난주 문의 몇 건?", "제조", "한빛전기"),
		kind: dialog.EntityQuestion, want: measured(2, 0, 1, 0, 2, 2, 2, 0, 2, 1, 1)},
	{name: "nobody replies", hold: saying(namesakeOrders),
		kind: dialog.EntityQuestion, want: measured(1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1)},
	{name: "both options give the same result", hold: saying("두메산업 업종이 뭐야?", "대전"),
		kind: dialog.EntityQuestion, want: measured(1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1)},
	{name: "the answer is corrected", hold: saying(namesakeOrders, "대전", "아니 부산 말한 거야"),
		kind: dialog.EntityQuestion, want: measured(1, 1, 1, 0, 1, 1, 1, 1, 2, 1, 1)},
	{name: "what was settled is not asked again", hold: saying(namesakeOrders, "대전", "두메산업 문의 몇 건?"),
		kind: dialog.EntityQuestion, want: measured(1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1), unasked: outOf(1, 1)},
	{name: "what was deleted does not count as asked again", hold: func(d *desk) {
		c := d.chat(namesakeOrders, "대전")
		d.must(d.Forget(d.t.Context(), local, c.id, c.fact("alias").ID))
		c.say(namesakeOrders, "부산")
	}, kind: dialog.EntityQuestion, want: measured(2, 2, 2, 0, 2, 2, 2, 0, 2, 2, 2)},
	{name: "what a contrast unsettled is asked again", hold: saying(namesakeOrders, "대전", "대전 두메산업이랑 부산 두메산업 주문 몇 건?", namesakeOrders, "부산"),
		kind: dialog.EntityQuestion, want: measured(2, 2, 2, 1, 2, 2, 2, 0, 2, 2, 2), unasked: outOf(1, 1)},
	{name: "a confirmation is refused", hold: saying("ORD-1001 환불해줘", "아니요"),
		kind: dialog.ConfirmQuestion, want: measured(1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1)},
	{name: "an action is cleared and never run", hold: saying("ORD-1003 환불해줘", "네"),
		kind: dialog.ConfirmQuestion, want: measured(1, 1, 1, 0, 1, 1, 1, 0, 1, 0, 1)},
	{name: "an action is done", hold: func(d *desk) {
		id := d.chat("ORD-1006 환불해줘", "네").last.Action.ID
		_, err := d.Claim(d.t.Context(), local, id)
		d.must(err)
		_, err = d.Report(d.t.Context(), local, id, true, "")
		d.must(err)
	}, kind: dialog.ConfirmQuestion, want: measured(1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1)},
}

// Each conversation has an hour to itself, so its figures are those of that period.
func TestStatsGiveTheFiguresWorkedByHand(t *testing.T) {
	storetest.Each(t, func(t *testing.T, location string) {
		d := newDesk(t, location)
		for _, conversation := range workedByHand {
			conversation.hold(d)
			d.wait(time.Hour)
		}
		for hour, conversation := range workedByHand {
			from := opening.Add(time.Duration(hour) * time.Hour)
			got := d.statsOf(from, from.Add(time.Hour))
			want := []dialog.Quality{conversation.want, conversation.want}
			if diff := cmp.Diff(want, []dialog.Quality{got.All, got.ByKind[conversation.kind]}); diff != "" {
				t.Errorf("%s (-want +got):\n%s", conversation.name, diff)
			}
			if got.CompletedUnasked != conversation.unasked || got.Conversations != 1 {
				t.Errorf("%s: %d conversations, completed without a question %+v", conversation.name, got.Conversations, got.CompletedUnasked)
			}
		}

		whole := dialog.Stats{
			Conversations: 13, Turns: 31, Requests: 17,
			All: measured(14, 10, 12, 1, 14, 13, 14, 2, 14, 10, 13),
			ByKind: map[dialog.QuestionKind]dialog.Quality{
				dialog.EntityQuestion:    measured(11, 8, 9, 1, 11, 10, 11, 1, 11, 9, 10),
				dialog.ConfirmQuestion:   measured(3, 2, 3, 0, 3, 3, 3, 1, 3, 1, 3),
				dialog.ThresholdQuestion: {}, dialog.RelationQuestion: {}, dialog.SlotQuestion: {}, dialog.IntentQuestion: {},
				dialog.ReadingQuestion: {}, dialog.TermQuestion: {},
			},
			CompletedUnasked: outOf(3, 4),
			Names:            []dialog.TroubleName{{Text: "두메산업", Questions: 9}, {Text: "청람해운", Fallbacks: 1}, {Text: "한빛", Questions: 1}},
		}
		if diff := cmp.Diff(whole, d.statsOf(time.Time{}, time.Time{})); diff != "" {
			t.Errorf("all of them (-want +got):\n%s", diff)
		}
	})
}

func TestARefusalOrARequestForAPersonIsAReply(t *testing.T) {
	const refund, vague = "refund ORD-1001", "미로철강 지난주 장애 문의 많았어?"
	d := newDesk(t, "")
	for _, test := range []struct {
		texts                []string
		oneAnswer, corrected dialog.Share
	}{
		{[]string{refund, "no"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "cancel"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "never mind"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "I changed my mind"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "do not refund ORD-1001"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "환불하지 마세요"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "그냥 둘게요"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "Please disregard my refund request"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "no, ORD-1006"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "start over"}, outOf(0, 1), outOf(1, 1)},
		{[]string{refund, "maybe", "cancel"}, outOf(0, 1), outOf(1, 2)},
		{[]string{refund, forAPerson}, outOf(0, 1), outOf(0, 1)},
		{[]string{refund, "How many open orders does Miro Steel have?"}, outOf(0, 0), outOf(0, 0)},
		{[]string{refund, "cancel", refund, "yes"}, outOf(1, 2), outOf(1, 2)},
		{[]string{namesakeOrders, "둘 다 아니야"}, outOf(0, 1), outOf(1, 1)},
		{[]string{namesakeOrders, "no"}, outOf(0, 1), outOf(1, 1)},
		{[]string{namesakeOrders, "그런 회사 아니에요"}, outOf(0, 1), outOf(1, 1)},
		{[]string{namesakeOrders, "that's not who I mean at all"}, outOf(0, 1), outOf(1, 1)},
		{[]string{namesakeOrders, "I don't know"}, outOf(0, 1), outOf(0, 1)},
		{[]string{vague, "너무 높아"}, outOf(0, 1), outOf(1, 1)},
		{[]string{namesakeOrders, "됐어"}, outOf(0, 1), outOf(1, 1)},
		{[]string{namesakeOrders, "상담사 연결해줘", "여보세요"}, outOf(0, 1), outOf(0, 1)},
		{[]string{namesakeOrders, "미로철강 주문 몇 건?"}, outOf(0, 0), outOf(0, 0)},
		{[]string{vague, "취소"}, outOf(0, 1), outOf(1, 1)},
		{[]string{"I want a refund", "forget it"}, outOf(0, 1), outOf(1, 1)},
	} {
		d.wait(time.Hour)
		d.chat(test.texts...)
		got := d.statsOf(opening.Add(time.Duration(d.elapsed.Load())), time.Time{}).All
		if got.OneAnswer != test.oneAnswer || got.Corrected != test.corrected {
			t.Errorf("%q: got one answer %+v and corrected %+v, want %+v and %+v", test.texts, got.OneAnswer, got.Corrected, test.oneAnswer, test.corrected)
		}
	}
}

func TestARequestWithTwoKindsOfQuestionCountsOnceInAll(t *testing.T) {
	d := newDesk(t, "")
	d.chat("A사 지난주 장애 문의 많았어?", "민지 담당", "응").is(dialog.Resolved)
	got := d.statsOf(time.Time{}, time.Time{})
	once := outOf(1, 1)
	if got.Requests != 1 || got.All.Completed != once || got.All.OneAnswer != outOf(2, 2) ||
		got.ByKind[dialog.EntityQuestion].Completed != once || got.ByKind[dialog.ThresholdQuestion].Completed != once {
		t.Errorf("got %+v", got)
	}
}

func TestStatsRefuseAPeriodThatEndsBeforeItStarts(t *testing.T) {
	d := newDesk(t, "")
	_, err := d.Stats(t.Context(), opening, opening.Add(-time.Second))
	d.refused(err, dialog.ErrInvalid)
}
