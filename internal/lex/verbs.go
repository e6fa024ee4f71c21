package lex

// VerbOfKey is [Vocabulary.Verb] for the keys of some tokens, run together. It is cheap enough to try on every run of syllables.
func (v *Vocabulary) VerbOfKey(key string) []Sense { return v.verbs[key] }
