package codeshape

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"grounder/internal/text"
)

// piece is one run of one code.
type piece struct {
	before, text string
	class        class
}

func (p piece) length() int { return utf8.RuneCountInString(p.text) }

func classOf(r rune) class {
	if unicode.IsDigit(r) {
		return digits
	}
	return letters
}

// endsItself reports whether a run's end shows without its separator, as that of ORD does in ORD1002.
func endsItself(this, next class) bool { return this != next && this != mixed && next != mixed }

// split cuts a code into runs, and returns also what follows the last.
func split(code string) (pieces []piece, closing string) {
	const mostRuns = 3 // in one word; more are chance, as in a hash
	words := text.Words(code)
	random := false
	for _, w := range words {
		random = random || len(runsOf(w.Text)) > mostRuns
	}
	end := 0
	for _, w := range words {
		runs := []piece{{text: w.Text, class: mixed}}
		if !random {
			runs = runsOf(w.Text)
		}
		runs[0].before, end = code[end:w.Start], w.End
		pieces = append(pieces, runs...)
	}
	return pieces, code[end:]
}

func runsOf(word string) []piece {
	var runs []piece
	for _, r := range word {
		if len(runs) == 0 || runs[len(runs)-1].class != classOf(r) {
			runs = append(runs, piece{class: classOf(r)})
		}
		runs[len(runs)-1].text += string(r)
	}
	return runs
}

// signature is equal for codes of one shape. It holds a run's length only where nothing else shows its end.
func signature(pieces []piece, closing string) string {
	var s strings.Builder
	for i, p := range pieces {
		fmt.Fprintf(&s, "%s%c", p.before, p.class)
		if p.class == mixed || i+1 < len(pieces) && !endsItself(p.class, pieces[i+1].class) {
			fmt.Fprintf(&s, "{%d}", p.length())
		}
	}
	return s.String() + closing
}

func join(pieces []piece, separator string) string {
	texts := make([]string, len(pieces))
	for i, p := range pieces {
		texts[i] = p.text
	}
	return strings.Join(texts, separator)
}
