package tabular

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func skippedLines(t *testing.T, content string) (lines []int) {
	t.Helper()
	r, err := Open("t.csv", strings.NewReader(content), Options{Totals: SkipTotals})
	must(t, err)
	for err == nil {
		_, err = r.Next()
	}
	for _, row := range r.Skipped() {
		lines = append(lines, row.Line)
	}
	return lines
}

func TestATotalIsKnownByItsSums(t *testing.T) {
	const rows = "id,city,kg,fee\na,Bath,2,10.5\nb,York,4,20\nc,York,9,31\n"
	for content, want := range map[string][]int{
		rows + "Total sales,,,61.5\n":                              {5},
		rows + "Total for 2026,,,61.5\n":                           {5},
		rows + "누계,,,61.5\n":                                       {5},
		rows + "YTD,,,61.5\n":                                      {5},
		rows + "2026,,,61.5\n":                                     {5},
		rows + ",Year to date,15,61.5\n":                           {5},
		rows + "All,,5,61.5\n":                                     {5},
		rows + "All,,,61.5\nMean,,5,20.5\nSource: books,,,\n":      {5, 6, 7},
		rows + "North,,,61.5\nd,Hull,1,7\nSouth,,,7\nAll,,,68.5\n": {5, 7, 8},
		"city,fee\nBath,120\nYork,35\nHull,6\nEverywhere,161\n":    {5},
		"id,fee\na,3\nb,4\nA total,7\nc,1\nB total,1\nTotal,8\n":   {4, 6, 7},
		rows + "Subtotal,,,61.5\nd,Hull,1,7\ne,,,5\n":              {5},
		rows + "Total Coffee,,,8\n":                                nil,
		rows + "d,Hull,15,61.5\n":                                  nil,
		"id,city,fee\na,Bath,10\nb,York,20\nc,,30\n":               nil,
		"id,name,city\n1,a,Bath\n2,b,York\n3,c,\n":                 nil,
		"id,n,m\n1,4,2\n2,4,1\n3,4,5\n4,12,\n5,1,1\n":              nil,
		"id,n,m\na,1,2\nb,2,1\nc,3,5\nd,6,\ne,1,1\n":               nil,
		"id,fee\na,0\nb,0\nc,125\nd,125\n":                         nil,
	} {
		if diff := cmp.Diff(want, skippedLines(t, content)); diff != "" {
			t.Errorf("%q: %s", content, diff)
		}
	}
}

// A running sum of both signs comes back to the size of its terms again and again.
func TestChanceMakesNoTotal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var content strings.Builder
	content.WriteString("who,change\n")
	for range 20_000 {
		content.WriteString("a," + strconv.Itoa(random.IntN(401)-200) + "\n")
	}
	if lines := skippedLines(t, content.String()); lines != nil {
		t.Errorf("the lines %v were taken for totals", lines)
	}
}

func TestWhatLooksLikeATotalCanBeKept(t *testing.T) {
	if got, err := readAll("id,fee\na,3\nb,4\nTotal,7\n", Options{Totals: KeepTotals}); err != nil || len(got) != 4 {
		t.Errorf("got %q, %v", got, err)
	}
}
