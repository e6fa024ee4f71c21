package namelist

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grounder/grounding"
)

// addedColumns names the columns of addedCells. One whose name the table already uses gets a prefix.
func addedColumns(header []string) []string {
	names := []string{"id", "name", "score", "decision", "runners_up"}
	for i := range names {
		for slices.ContainsFunc(header, func(own string) bool { return strings.EqualFold(own, names[i]) }) {
			names[i] = "match_" + names[i]
		}
	}
	return names
}

// addedCells gives an id and a name only for a resolved mention, so that no guess
// can be joined on. The score is the best candidate's, whatever the decision.
func addedCells(mention grounding.Mention, runnersUp int) []string {
	var name, score string
	var others []string
	for _, candidate := range mention.Candidates {
		if score == "" {
			score = scoreOf(candidate)
		}
		switch {
		case candidate.ID == mention.Entity:
			name = candidate.Name
		case len(others) < runnersUp:
			others = append(others, fmt.Sprintf("%s (%s, %s)", candidate.Name, candidate.ID, scoreOf(candidate)))
		}
	}
	return []string{mention.Entity, name, score, string(mention.Decision), strings.Join(others, " | ")}
}

func scoreOf(candidate grounding.Candidate) string {
	return strconv.FormatFloat(candidate.Score.Share(), 'f', 3, 64)
}
