//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grounder/internal/testrig/e2e/rig"
)

func TestTheArchiveHoldsItsVersionAndNotices(t *testing.T) {
	printed, err := rig.Output(rig.Command(binary, t.TempDir(), "version"))
	must(t, err)
	if !strings.HasPrefix(printed, "grounder "+version+" ") {
		t.Errorf("got %q, want %s", printed, version)
	}
	for _, file := range []string{"NOTICE", "docs/operating.md", "licenses/github.com/gin-gonic/gin/LICENSE"} {
		_, err := os.Stat(filepath.Join(unpacked, file))
		must(t, err)
	}
}

func TestTheDemoRunsOutsideTheCheckout(t *testing.T) {
	serve(t).say("", dialogue...)

	ask := rig.Command(binary, t.TempDir(), "ask", dialogue[0].Say)
	ask.Stdin = strings.NewReader(dialogue[1].Say + "\n" + dialogue[2].Say + "\n")
	printed, err := rig.Output(ask)
	must(t, err)
	if !strings.Contains(printed, "6건") {
		t.Errorf("the answer is missing from:\n%s", printed)
	}
}
