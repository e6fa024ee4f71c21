// Package nameindex finds the entities that a typed name may mean, and says how
// sure the name alone makes us of each. An Index is immutable and safe for concurrent use.
//
// # The score
//
// A candidate starts at 1 and loses something for each reason to doubt it. Its parts name those reasons and
// add up to its score. A type's kind chooses the habits: legal forms for an organization; titles, nicknames
// and the order of names for a person; 시, 군, 구 and County for a place; model numbers for a type with none.
//
//   - Case, width, accents, spacing, punctuation and a legal form that is left off cost nothing.
//   - Spelling is measured in keystrokes, so a slip costs the same in Hangul as in Latin letters. A doubled
//     letter, a swap, the key next door and a letter of like sound cost less than other edits.
//   - Words weigh by their rarity within the type, so a shared generic word is no match. One word in place of
//     another makes another name, and so do added words that carry a quarter of the weight.
//   - Crowding keeps a name that the graph lacks from landing on its neighbour. The more usual the typed
//     letters are in a type, and the more names it has, the likelier they are a name of their own, and an
//     inexact match loses up to 0.3.
//   - An exact name takes a further 0.3 from its near twins. Exact namesakes score alike.
//   - In a type of up to 1,000 entities, a stem scores about 0.8, and so resolves if one entity has it. In a
//     larger type a shared stem asks, and the stem of one name is only offered.
//   - Initials, short names, another number and another model number are offered, and never resolve. A near
//     miss is offered from 0.45, because below that about one first candidate in twenty is right.
//   - Usual short names are worked out for notables: up to 20,000 organizations with a code, and the entities
//     of a type of up to 1,000, people aside. One that is also another entity's name makes a question.
//   - A name is sought in the other script if it has at most 63 letters, and so are its aliases if it has at
//     most three. The standard romanization beats every other spelling.
//   - A person's name is compared part by part, among those who share the family name. A part may be added or
//     left off, but one that contradicts makes another person.
//   - A model number matches only exactly. Two long titles match if they share one, and either the maker or a
//     model number of six symbols or more.
//   - A list of up to 1,000 countries is also found by ISO codes and by other names. The graph's own names
//     come first, and beside other types of place a code of two letters is only offered, since CA may be
//     California.
//
// # The layout
//
// Names are streamed into flat arrays, one set for each type, and each is filed under a few keys of one byte
// a keystroke. The revision is a digest of the content, whatever the backend or the order. A look-up takes
// the cheap steps first:
//
//   - Exact names and codes, by a binary search of the sorted keys.
//   - Every name one edit away, by hashes of each key with one symbol, or a quarter of a long key, left out.
//   - Stems and short forms, from a range of the keys and from the notables: at most 20,000 keys, 500 stems
//     and 80,000 spellings.
//   - Other spellings, wordings and scripts, by trigrams of sound and by the beginnings of words, rarest
//     first: at most 60,000 postings and a short list of 48 for each. Only the short lists are scored in
//     full, and the step is skipped after an exact name or a likely slip.
//
// The first two steps miss nothing. The bounds of the others can cut a long list of equally poor matches, so
// a property test checks that the index finds what a full scan finds above the floor.
package nameindex
