package dialog

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"grounder/internal/lists"
)

func TestTheFlowAlwaysEnds(t *testing.T) {
	reached := map[string]bool{}
	var visit func(path []string)
	visit = func(path []string) {
		at := path[len(path)-1]
		reached[at] = true
		out := lists.Keep(flow, func(e edge) bool { return e.from == at })
		if nodes[at] == nil || at != lastNode && (len(out) == 0 || out[len(out)-1].when != otherwise) {
			t.Fatalf("%s is no node, or has no edge that always holds", at)
		}
		for _, e := range out {
			if slices.Contains(path, e.to) {
				t.Fatalf("a cycle: %v, then %s", path, e.to)
			}
			visit(append(slices.Clone(path), e.to))
		}
	}
	if visit([]string{firstNode}); len(reached) != len(nodes) {
		t.Errorf("only %v can be reached", reached)
	}
}

func TestTheDocsDrawTheFlow(t *testing.T) {
	var diagram strings.Builder
	for _, e := range Flow() {
		if e.Condition == otherwise {
			fmt.Fprintf(&diagram, "  %s --> %s\n", e.From, e.To)
		} else {
			fmt.Fprintf(&diagram, "  %s -- %q --> %s\n", e.From, e.Condition, e.To)
		}
	}
	doc, err := os.ReadFile("../docs/changing.md")
	if err != nil || !strings.Contains(string(doc), "flowchart TD\n"+diagram.String()+"```") {
		t.Errorf("docs/changing.md (%v) should hold this diagram:\n%s", err, diagram.String())
	}
}
