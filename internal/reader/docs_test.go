package reader_test

import (
	"os"
	"strings"
	"testing"

	"grounder/internal/request"
)

func TestTheManualsQuestionsAreReadWhole(t *testing.T) {
	page := string(must(os.ReadFile("../../docs/asking.md"))(t))
	tables, _, _ := strings.Cut(page, "## Follow-ups")
	d, read := open(t, "crm"), 0
	for line := range strings.Lines(tables) {
		cells := strings.Split(strings.Trim(line, "| \n"), " | ")
		if len(cells) != 3 || cells[1] == "English" {
			continue
		}
		for text := range strings.SplitSeq(cells[1]+"; "+cells[2], "; ") {
			if read++; answered(d.read(t, request.Input{Text: text})) == nil {
				t.Errorf("%q is not read whole", text)
			}
		}
	}
	if read == 0 {
		t.Error("the page has no examples")
	}
}
