package eval

import (
	"strings"
	"testing"

	"grounder/internal/transport/wire"
)

func TestAScoreJustUnderTheFloorIsNotPrintedAsTheFloor(t *testing.T) {
	match := wire.Match{Candidates: []wire.Candidate{{ID: "town:a", Name: "Alder", Score: 0.698}}}
	if note := judgeLookUp(Case{Text: "Aldre", Want: "town:a"}, match, nil).note; !strings.Contains(note, `"Alder" 0.698`) {
		t.Errorf("got %q", note)
	}
}
