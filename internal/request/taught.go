package request

// Taught is a word that the user, or the domain, has been taught. It outranks what the word would otherwise mean.
type Taught struct {
	Word string
	// Entities make it a name. Else it has a Meaning.
	Entities []string
	Meaning  Meaning
	// Vague makes it a word with a bound, and Meaning the type and field that the bound is on.
	Vague bool
}

// Gloss is what a few words, taken alone, may stand for.
type Gloss struct {
	// Meanings come likeliest first. Exact says that they take no guess.
	Meanings []Meaning
	Exact    bool
	// Grammar says that the grammar, or a threshold of the ontology, has a use of its own for the words.
	Grammar bool
}
