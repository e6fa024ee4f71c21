package tabular

import (
	"strings"
	"unicode"
)

// Names finds the row that another table refers to by its name. Case, width, runs of
// spaces and the shape of quotes and dashes do not count, since people and editors vary them.
type Names map[string]int

// several stands for the row of a name that more than one has.
const several = -1

var plainPunctuation = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "–", "-", "—", "-")

func nameKey(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(plainPunctuation.Replace(plain(name))), " "))
}

// Add passes over a name with no letter, which a key that points at nothing could equal by chance.
func (n Names) Add(name string, row int) {
	if !strings.ContainsFunc(name, unicode.IsLetter) {
		return
	}
	key := nameKey(name)
	if _, taken := n[key]; taken {
		row = several
	}
	n[key] = row
}

// Find returns the row that has a name, if just one does.
func (n Names) Find(name string) (int, bool) {
	row, found := n[nameKey(name)]
	return row, found && row != several
}
