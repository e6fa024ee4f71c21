// Package terminal talks to a person at a command line: the conversation of
// `grounder ask`, and the progress of long jobs.
package terminal

import (
	"io"
	"os"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// Is reports whether a stream is a terminal.
func Is[Stream any](stream Stream) bool {
	file, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// Plain removes the characters that a terminal would obey and not show, so
// that a name in the data cannot move the cursor or reorder a line.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n':
			return r
		case r == '\t':
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
}

func printLine(out io.Writer, text string) error {
	_, err := io.WriteString(out, Plain(text)+"\n")
	return err
}
