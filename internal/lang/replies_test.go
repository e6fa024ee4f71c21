package lang

import (
	"os"
	"strconv"
	"strings"
	"testing"
)

// replyChecks says, for each label in testdata/replies.txt, whether a reply is read as labelled.
func replyChecks() map[string]func(string) bool {
	negated := func(s string) bool {
		start := max(strings.Index(s, "예약"), strings.Index(s, "rebook"))
		return Negated(s, Span{start, start + len("rebook")}) // both words have six bytes
	}
	checks := map[string]func(string) bool{
		"yes":         func(s string) bool { return Assent(s) == Yes },
		"not yes":     func(s string) bool { return Assent(s) != Yes },
		"no":          func(s string) bool { return Assent(s) == No },
		"negated":     negated,
		"not negated": func(s string) bool { return !negated(s) },
		"place 0":     func(s string) bool { _, ok := Position(s, 3); return !ok },
	}
	for label, kind := range map[string]MoveKind{
		"none": None, "cancel": Cancel, "restart": Restart, "human": Human,
		"both": Both, "neither": Neither, "dont know": DontKnow, "thanks": Thanks, "correct": Correct,
	} {
		checks[label] = func(s string) bool { return ReadMove(s).Kind == kind }
	}
	for want := range 3 {
		checks["place "+strconv.Itoa(want+1)] = func(s string) bool { index, ok := Position(s, 3); return ok && index == want }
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
