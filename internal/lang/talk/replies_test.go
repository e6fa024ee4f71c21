package talk

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"grounder/internal/lang"
)

// replyChecks says, for each label in testdata/replies.txt, whether a reply is read as labelled.
func replyChecks() map[string]func(string) bool {
	negated := func(s string) bool {
		start := max(strings.Index(s, "예약"), strings.Index(s, "rebook"))
		return Read(s).Negates(lang.Span{Start: start, End: start + len("rebook")}) // both words have six bytes
	}
	checks := map[string]func(string) bool{
		"yes":         func(s string) bool { return Read(s).Assent() == Yes },
		"not yes":     func(s string) bool { return Read(s).Assent() != Yes },
		"no":          func(s string) bool { return Read(s).Assent() == No },
		"correct":     func(s string) bool { return Read(s).Meant() != "" },
		"negated":     negated,
		"not negated": func(s string) bool { return !negated(s) },
		"place 0":     func(s string) bool { _, ok := Read(s).OnlyPlace(3); return !ok },
	}
	for label, kind := range map[string]Sense{
		"none": None, "cancel": Cancel, "restart": Restart, "human": Person,
		"both": Both, "neither": Neither, "dont know": DontKnow, "thanks": Thanks,
	} {
		checks[label] = func(s string) bool { return Read(s).Move() == kind && Read(s).Meant() == "" }
	}
	for want := range 3 {
		checks["place "+strconv.Itoa(want+1)] = func(s string) bool { p, ok := Read(s).OnlyPlace(3); return ok && p.Index == want }
	}
	return checks
}

func TestLabelledReplies(t *testing.T) {
	file, err := os.ReadFile("testdata/replies.txt")
	if err != nil {
		t.Fatal(err)
	}
	checks, label := replyChecks(), ""
	for line := range strings.Lines(string(file)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			label = strings.Trim(line, "[]")
		default:
			for reply := range strings.SplitSeq(line, " | ") {
				if !checks[label](reply) {
					t.Errorf("%q is not read as %q", reply, label)
				}
			}
		}
	}
}
