package tabular

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

var spelledAlike = strings.NewReplacer("&", "and", "'", "", "’", "", ".", "", ",", "")

// Nearest returns the one key that a cell which is none of them was likely meant for, or "". It differs in
// case, spacing, punctuation or leading zeros, or else by one letter in a word of five or more. Digits never count as slips.
func Nearest(cell string, keys iter.Seq[string]) string {
	const shortest = 5
	fold := func(s string) string { return strings.TrimLeft(foldName(spelledAlike.Replace(s)), "0") }
	digits := func(s string) string {
		return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r < '0' || r > '9' }), "")
	}
	wanted := fold(cell)
	var same, near []string
	for key := range keys {
		switch folded := fold(key); {
		case folded == wanted:
			same = append(same, key)
		case utf8.RuneCountInString(wanted) >= shortest && digits(folded) == digits(wanted) && levenshtein.ComputeDistance(folded, wanted) == 1:
			near = append(near, key)
		}
	}
	if same == nil {
		same = near
	}
	if len(same) != 1 {
		return ""
	}
	return same[0]
}
