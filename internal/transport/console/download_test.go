package console_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// download presses a link of the last turn, and reads the file that the browser saves.
func (p tab) download(link, name string) [][]string {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior,
		browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
	must(p.t, err)
	p.click(lastTurn+".link", link)
	var data []byte
	if !eventually(func() bool { data, err = os.ReadFile(filepath.Join(folder, name)); return len(data) > 0 }) {
		p.t.Fatalf("nothing was saved: %v", err)
	}
	data, marked := bytes.CutPrefix(data, []byte("\uFEFF"))
	if !marked {
		p.t.Error("the file has no byte order mark")
	}
	rows, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	must(p.t, err)
	return rows
}

func TestDownloadHasEveryRowAndNoFormula(t *testing.T) {
	const added = 10_050 // More than the service gives at once.
	statuses := []string{"=1+1", "+1", "-1+1", "@SUM(A1)", `say "네", twice`}
	var orders strings.Builder
	for i := range added {
		fmt.Fprintf(&orders, "BULK-%05d,bulk,\"%s\",-5,2026-03-01T10:00:00+09:00\n", i, strings.ReplaceAll(statuses[i%len(statuses)], `"`, `""`))
	}
	p := openTab(t, startServer(t, demo(t, map[string]string{
		"customers.csv": "bulk,Zorvath,,식품,seoul,jae\n",
		"orders.csv":    orders.String(),
	}), ""))
	safe := []string{"'=1+1", "'+1", "'-1+1", "'@SUM(A1)", `say "네", twice`}

	p.say("List the orders of Zorvath")
	p.shows(".range", "1–20")
	rows := p.download("Download CSV", "order.csv")
	if len(rows) != 1+added {
		t.Fatalf("the file has %d rows, want a header and %d", len(rows), added)
	}
	if want := []string{"Order", "Status", "Amount (KRW)", "Date"}; !slices.Equal(rows[0], want) {
		t.Errorf("the header is %q, want %q", rows[0], want)
	}
	for i, row := range rows[1:] {
		if want := []string{fmt.Sprintf("BULK-%05d", i), safe[i%len(safe)], "-5"}; !slices.Equal(row[:3], want) {
			t.Fatalf("row %d has %q, want %q", i, row, want)
		}
	}

	p.say("How many orders does Zorvath have by status?")
	groups := p.download("Download CSV", "order.csv")
	if !slices.ContainsFunc(groups, func(row []string) bool { return slices.Equal(row, []string{"'=1+1", "2010"}) }) {
		t.Errorf("the groups are %q, want '=1+1 with 2010 among them", groups)
	}
}

func TestDownloadHasDatesThatASpreadsheetReads(t *testing.T) {
	p := openTab(t, startServer(t, demo(t, map[string]string{
		"customers.csv": "z,Zorvath,,식품,seoul,jae\n",
		"orders.csv":    "Z-1,z,2026-03-01T01:00:00Z,5,2026-03-01T01:02:03Z\nZ-2,z,Pending,5,2026-03-02T00:00:00+09:00\n",
	}), ""))
	p.say("List the orders of Zorvath")
	want := [][]string{
		{"Z-1", "2026-03-01T01:00:00Z", "5", "2026-03-01 10:02:03"}, // Its status is text, and the domain's zone is Seoul's.
		{"Z-2", "Pending", "5", "2026-03-02"},
	}
	if rows := p.download("Download CSV", "order.csv")[1:]; !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("the rows are %q, want %q", rows, want)
	}
}
