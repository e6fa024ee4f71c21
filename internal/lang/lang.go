// Package lang reads the parts of Korean and English that belong to no domain:
// tokens, periods, numbers, particles, plurals and the roles of words in a description.
//
// Inputs are normalised strings and offsets are bytes. Every function is pure
// and safe for concurrent use. Grammar and words are kept apart: the tables of
// a topic are in its *_words.go file.
package lang

// Span is the bytes s[Start:End] of the text that was read.
type Span struct {
	Start, End int
}

// Overlaps reports whether the two spans share a byte.
func (s Span) Overlaps(other Span) bool {
	return s.Start < other.End && other.Start < s.End
}
