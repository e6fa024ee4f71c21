// Package act reads what an utterance does to its conversation: it answers a
// question, corrects a choice, withdraws an action, or makes a request of its own.
//
// An utterance is read once, with all that bears on it as a Context. Reading looks
// names up in the graph and changes nothing; the caller applies the Utterance.
//
// Until an action is claimed, every turn is read against it. No list holds every way to take a request back,
// so it is the words that leave an action alone that must be understood. Thanks, a plain question about it
// and a request of its own leave it standing. Taking it back, or correcting a name that it came from,
// withdraws it. Anything else is a doubt, which sends it back for confirmation, or withdraws it if it needed
// none.
//
// A turn is about the actions that it points at, by an argument, a position, a term or "all", and failing
// that about those of the last request that had any. While another question is open, or a person has the
// conversation, words that may be meant for them touch only an action that they point at.
//
// A correction reaches the choice that it is about, however many follow-ups lie between: first those that the
// last request uses, then its other names, then older ones. Words that fit two choices get both questions
// again.
package act
