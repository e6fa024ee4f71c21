package console_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"grounder/dialog"
	"grounder/query"
)

func TestATableIsDrawnWhereRowsAndGroupsCannotHoldIt(t *testing.T) {
	p, s := openDemo(t)
	form, err := query.Parse([]byte(`{"of": {"type": "order", "where": [{"has": {"type": "customer", "where": [{"is": {"text": "Miro Steel"}}]}}]},
		"group_by": [{"field": "status"}], "show": [{"figure": "sum", "field": "amount"}, {"figure": "count", "share": true}]}`))
	must(t, err)
	turn, err := s.service.Ground(t.Context(), dialog.Caller{}, dialog.Request{Query: &form})
	must(t, err)
	evaluate[bool](p, `id => { sessionStorage.setItem("grounder.conversation", id); return true; }`, turn.ConversationID)
	p.do(chromedp.Reload())

	p.shows(".result th", "Status", "Total amount (KRW)", "Share of the number of orders")
	p.shows(".result td", "Delivered", "500,001", "20%", "Pending", "3,198,000", "40%", "Processing", "1,650,000", "40%")
	p.shows(".result .chart")
	if rows := p.download("Download CSV", "order.csv"); len(rows) != 4 || !slices.Equal(rows[1], []string{"Delivered", "500001", "0.2"}) {
		t.Errorf("the file has %q", rows)
	}
}
