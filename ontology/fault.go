package ontology

import (
	"fmt"
	"strings"

	"github.com/adrg/strutil/metrics"
)

// Fault is something wrong in one of a domain's files.
type Fault struct {
	File string
	// Line counts from 1, and is 0 for a fault of the whole file.
	Line  int
	Cause string
}

// String returns "file:line: cause".
func (f Fault) String() string {
	if f.Line == 0 {
		return f.File + ": " + f.Cause
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause)
}

// Faults is the error of a domain that does not load. It prints one fault a line.
type Faults []Fault

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.String()
	}
	return strings.Join(lines, "\n")
}

// suggest ends a message about a wrong word with the likely one, or with the choices.
func suggest(wrong string, choices []string) string {
	const longestList, longestWord = 16, 64
	best, least := "", 2+len(wrong)/5
	for _, choice := range choices {
		if len(wrong) > longestWord || len(choice) > longestWord {
			continue
		}
		if d := metrics.NewLevenshtein().Distance(strings.ToLower(wrong), strings.ToLower(choice)); d <= least && d < len(choice) {
			best, least = choice, d-1
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(choices) == 0 || len(choices) > longestList:
		return ""
	}
	return "; use one of " + strings.Join(choices, ", ")
}
