// Package finder finds the stretches of a sentence that name an entity.
//
// In a large catalogue nearly any word is somebody's name, so a hit in the
// index is not enough. Each span's doubt, which comes from how everyday its
// words are, is set against the support that the words round it give. The
// longest spans that pass are kept, and then grown over any neighbour that
// looks like part of the same name, so that no piece of an unknown name resolves.
//
// Runs of up to 16 words are looked up exactly, with and without their particles, and the 24 likeliest others
// get a full search. Doubt grows with how common a span's rarest word is, with an inexact spelling and with
// the size of the catalogue. Support comes from marks (quotes, a legal form, "called X"), from capitals, the
// type's word or a title, and least from standing where an owner or a subject would. The points are in
// odds.go. A name takes a code or a containing place beside it as evidence.
//
// A code of an unnamed type is found by its learnt shape, whether or not it exists. Bare digits count only
// beside their type's word, or as a named type's code of five digits or more that looks like no amount. A
// country's code counts only in capitals and where a place would stand, so that "in" and "it" stay words.
//
// A name that is an everyday word is missed in a sentence that gives it no support. A word that is in no list
// and is exactly some entity's name is taken for it, even in small talk, and the lists know only Korean and
// English. scripts/wordlists.py makes them, and NOTICE credits their sources.
package finder
