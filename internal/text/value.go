package text

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// ValueKey is equal for the spellings of one stored value: those that differ only by case,
// width, spacing or outer punctuation. Signs are kept, since A+ is not A-, nor .5 5.
func ValueKey(value string) string {
	key := strings.Join(strings.Fields(cases.Fold().String(norm.NFKC.String(value))), " ")
	outer := func(signs string) func(rune) bool {
		return func(r rune) bool { return r == ' ' || unicode.IsPunct(r) && !strings.ContainsRune(signs, r) }
	}
	if bare := strings.TrimRightFunc(strings.TrimLeftFunc(key, outer("-.#")), outer("-#%*")); bare != "" {
		return bare
	}
	return key
}
