package learnt

import (
	"strings"

	"grounder/internal/lists"
	"grounder/internal/text"
)

// List is some words, oldest first, ready to be sought in a text. It is never changed.
type List struct {
	Words []Word
	// folded holds each word's key.
	folded []string
}

// NewList makes a list.
func NewList(words []Word) List {
	return List{words, lists.Map(words, func(w Word) string { return text.Fold(w.Key) })}
}

// in returns the words that a folded text may hold, the latest first. Only a name must be there whole, since others inflect.
func (l List) in(folded string) (found []Word) {
	const stem = 3 // bytes: three letters, or a syllable
	for i := len(l.Words) - 1; i >= 0; i-- {
		sought := l.folded[i]
		if len(l.Words[i].Entities) == 0 {
			sought = sought[:min(len(sought), stem)]
		}
		if strings.Contains(folded, sought) {
			found = append(found, l.Words[i])
		}
	}
	return found
}
