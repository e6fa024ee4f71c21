package console_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"grounder/dialog"
	"grounder/query"
)

// askAsData takes a turn with each form, and shows the conversation. No sentence need then be read in one way.
func (p tab) askAsData(s *server, forms ...string) {
	p.t.Helper()
	var id string
	for _, form := range forms {
		question, err := query.Parse([]byte(form))
		must(p.t, err)
		response, err := s.service.Ground(p.t.Context(), dialog.Caller{}, dialog.Request{ConversationID: id, Query: &question})
		must(p.t, err)
		id = response.ConversationID
	}
	evaluate[bool](p, `id => (sessionStorage.setItem("grounder.conversation", id), true)`, id)
	p.do(chromedp.Reload())
}

func (p tab) barsAre(want ...string) {
	p.t.Helper()
	if widths := evaluate[[]string](p, `s => [...document.querySelectorAll(s)].map(bar => bar.style.width)`, lastTurn+".bar"); !slices.Equal(widths, want) {
		p.t.Errorf("the bars are %q wide, want %q", widths, want)
	}
}

// openLongHistory adds a customer with an order in each month of 2021 to 2023 but June 2022. The amounts run 1,000, 2,000 and so on.
func openLongHistory(t *testing.T) (tab, *server) {
	t.Helper()
	var orders strings.Builder
	for i := range 36 {
		if i != 17 {
			fmt.Fprintf(&orders, "OLD-%02d,old,%s,%d,%d-%02d-10T10:00:00+09:00\n", i+1, []string{"Pending", "Shipped"}[i%2], 1000*(i+1), 2021+i/12, 1+i%12)
		}
	}
	s := startServer(t, demo(t, map[string]string{"customers.csv": "old,Zorvath,,식품,seoul,jae\n", "orders.csv": orders.String()}), "")
	return openTab(t, s), s
}

const (
	oldOrders   = `"of": {"type": "order", "where": [{"has": {"type": "customer", "where": [{"is": {"text": "Zorvath"}}]}}]}`
	totalAmount = `"show": [{"figure": "sum", "field": "amount"}]`
	firstRow    = lastTurn + "tbody tr:first-child td"
)

func TestATableIsPagedAndSortedWhole(t *testing.T) {
	p, _ := openLongHistory(t)
	p.shrinkToPhone()
	p.say("List the orders of Zorvath")
	p.shows(".range", "1–20")
	p.press(".next", "")
	p.shows(".range", "21–35 of 35")
	p.shows(firstRow, "OLD-22", "Shipped", "22,000", "2022-10-10 10:00")
	p.shows(".previous:focus", "Previous")
	p.inspect("narrow-table")

	p.do(chromedp.Reload())
	p.press(".sort", "Amount (KRW)")
	p.shows(firstRow, "OLD-36", "Shipped", "36,000", "2023-12-10 10:00")
	if rows := p.download("Download CSV", "order.csv"); len(rows) != 36 || rows[1][0] != "OLD-36" {
		t.Errorf("the file is not the sorted table: %q", rows)
	}
	p.press(".sort", "Amount (KRW)")
	p.shows("[aria-sort=ascending]", "Amount (KRW)")
	p.shows(firstRow+":first-child", "OLD-01")
}

func TestTheRowsBehindAFigureArePaged(t *testing.T) {
	p, _ := openLongHistory(t)
	p.say("How many orders does Zorvath have?")
	p.shows(".figure strong", "35")
	p.click(".show-rows", "")
	p.click(".next", "")
	p.shows(firstRow, "OLD-22", "Shipped", "22,000", "2022-10-10 10:00")
	if rows := p.download("Download these rows", "order.csv"); len(rows) != 36 {
		t.Errorf("the file has %d lines, want a header and 35", len(rows))
	}
}

func TestASeriesIsALineThroughEveryBucket(t *testing.T) {
	p, s := openLongHistory(t)
	p.askAsData(s, `{`+oldOrders+`, "group_by": [{"bucket": "month"}], `+totalAmount+`}`)
	p.shows(".line span", "36,000", "0", "2021-01", "2023-12")
	line := evaluate[string](p, `s => document.querySelector(s).getAttribute("d")`, ".series")
	if strings.Count(line, "M") != 2 || strings.Count(line, "L") != 33 || !strings.HasSuffix(line, "L100 0") {
		t.Errorf("the line %s should join 35 points, break once and end at the top right", line)
	}
	p.inspect("line")
	p.shrinkToPhone()
	p.inspect("narrow-line")
}

func TestTwoGroupingsAreACrossTable(t *testing.T) {
	p, s := openLongHistory(t)
	p.askAsData(s, `{`+oldOrders+`, "group_by": [{"field": "status"}, {"bucket": "quarter"}], `+totalAmount+`}`)
	p.shows(".drawing th", "Quarter / Status", "Pending", "Shipped")
	p.shows(firstRow, "2021-Q1", "4,000", "2,000")
	p.shows(".drawing tr:last-child td", "2023-Q4", "35,000", "70,000")
	p.mentions(".drawing", "(KRW)")
	p.inspect("cross")
}

func TestGroupsAndRankingsAreBarsOnOneScale(t *testing.T) {
	p, s := openDemo(t)
	p.say("How many orders does Miro Steel have by status?")
	p.shows(".drawing td", "Delivered", "1", "Pending", "2", "Processing", "2")
	p.barsAre("50%", "100%", "100%")
	p.say("Top 2 customers by revenue")
	p.shows(lastTurn+"td", "한빛물류", "2,300,000", "A 주식회사", "1,720,000")
	p.barsAre("100%", "74.7826%")
	if rows := p.download("Download CSV", "customer.csv"); !slices.Equal(rows[1], []string{"한빛물류", "hanbit-logistics", "2300000"}) {
		t.Errorf("the file has %q, want the ranking", rows)
	}
	p.inspect("bars")
	p.shrinkToPhone()
	p.inspect("narrow-bars")

	p.askAsData(s, `{"of": {"type": "customer"}, "group_by": [{"field": "industry"}], "order": [{"figure": "count", "descending": true}], "top": 3}`)
	p.shows(".drawing .barred div", "7", "3", "3")
	p.barsAre("100%", "42.8571%", "42.8571%")
}

func TestFiguresHaveLabelsUnitsAndPercentages(t *testing.T) {
	p, s := openLongHistory(t)
	p.askAsData(s, `{`+oldOrders+`, "show": [{"figure": "average", "field": "amount"},
		{"figure": "count", "share": true, "where": [{"concept": "unresolved"}]}]}`)
	p.shows(".figure :not(.label)", "18,514.29", "KRW", "51.4%")
	p.mentions(".figure .label", "Average")

	p.askAsData(s, `{"of": {"type": "order", "where": [{"has": {"type": "customer", "where": [{"is": {"text": "Miro Steel"}}]}}]},
		"group_by": [{"field": "status"}], "show": [{"figure": "sum", "field": "amount"}, {"figure": "count", "share": true}]}`)
	p.shows(".result th", "Status", "Total amount (KRW)", "Share of the number of orders")
	p.shows(".result td", "Delivered", "500,001", "20%", "Pending", "3,198,000", "40%", "Processing", "1,650,000", "40%")
	p.barsAre()
	if rows := p.download("Download CSV", "order.csv"); len(rows) != 4 || !slices.Equal(rows[1], []string{"Delivered", "500001", "0.2"}) {
		t.Errorf("the file has %q", rows)
	}
}

func TestNamesakesAreToldApartByTheirKeys(t *testing.T) {
	p := openTab(t, startServer(t, demo(t, map[string]string{
		"customers.csv": "one,Zorvath,,식품,seoul,jae\ntwo,Zorvath,,식품,seoul,jae\n",
		"orders.csv":    "ORD-9001,one,Pending,9400,2026-03-01T10:00:00+09:00\nORD-9002,two,Pending,12800,2026-03-01T10:00:00+09:00\n",
	}), ""))
	p.say("Total order amount by customer")
	p.mentions(".drawing td", "Zorvath (one)")
	p.mentions(".drawing td", "Zorvath (two)")
	rows := p.download("Download CSV", "order.csv")
	if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row, []string{"Zorvath", "two", "12800"}) }) {
		t.Errorf("the file has %q, want the second Zorvath with its key", rows)
	}
}

func TestATurnStoredWithNoTableIsStillDrawn(t *testing.T) {
	p, s := openDemo(t)
	p.say(plainQuestion)
	p.say("How many orders does Miro Steel have by status?")
	p.say("List the orders of Miro Steel")
	s.hideTables.Store(true)
	p.do(chromedp.Reload())
	p.shows(".figure strong", "4")
	p.shows(".turn:nth-child(2) td", "Delivered", "1", "Pending", "2", "Processing", "2")
	p.shows(lastTurn+"th", "order", "status", "amount (KRW)", "ordered at")
}
