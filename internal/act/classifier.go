package act

import "grounder/internal/intent"

// classifier is the domain's classifier.
type classifier struct {
	*intent.Classifier
	readings map[string]intent.Reading
	hits     map[string][]intent.Hit
}

// recalling returns a classifier for one utterance, several steps of which ask about the same words. It reads each once.
func (c classifier) recalling() classifier {
	return classifier{c.Classifier, map[string]intent.Reading{}, map[string][]intent.Hit{}}
}

func (c classifier) Read(text string) intent.Reading {
	return recalled(c.readings, text, c.Classifier.Read)
}

func (c classifier) Hits(text string) []intent.Hit { return recalled(c.hits, text, c.Classifier.Hits) }

func recalled[T any](known map[string]T, text string, read func(string) T) T {
	if known == nil {
		return read(text)
	}
	if _, found := known[text]; !found {
		known[text] = read(text)
	}
	return known[text]
}
