// Package reading reads a free description of one of several entities, such as
// a reply to "which one?", as evidence about each of them.
//
// It splits the text into tokens, finds the stretches that spell something the
// contenders have or could have, keeps the longest, and then reads the words
// between them for denials, alternatives and doubt.
//
// A reply may give part of a name or code, an attribute's value, a neighbour, a number or a date, and may
// exclude as well as choose. A whole value beats a part. A term beside a value says which facet is meant, and
// failing that it is the one that was asked about. A real entity or value that no contender has fits nobody:
// Virginia does not pick the town in West Virginia. A question, a hedge, a comparison or a denial of unclear
// reach rules nobody out. Where the words that govern a value are not understood, the likely choice is put to
// the user.
package reading
