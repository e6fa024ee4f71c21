package dialog

import (
	"context"
	"regexp"
	"slices"

	"grounder/grounding"
	"grounder/internal/text"
)

const (
	mostCompletions = 8
	// mostBegunWords is how many of a text's last words may be the beginning of one name.
	mostBegunWords = 6
	// fewestKeystrokes is the shortest beginning that is completed.
	fewestKeystrokes = 3
)

// Completion is a name that a text may be going to end in.
type Completion struct {
	// Text is a name or an alias of some entity of Type.
	Text, Type string
	// Replaces is the end of the typed text that it takes the place of.
	Replaces string
}

var typedWord = regexp.MustCompile(`[\pL\pN]\S*`)

// Complete offers up to eight names that begin as a text ends, those that go on from the most words first. Nothing is stored or counted.
func (s *Service) Complete(ctx context.Context, within grounding.Within, typed string) ([]Completion, error) {
	if err := s.config.Limits.checkWithin(within); err != nil {
		return nil, err
	}
	d, err := s.domain.Load().within(ctx, within)
	if err != nil {
		return nil, err
	}
	var offered []Completion
	words := typedWord.FindAllStringIndex(typed, -1)
	for _, word := range words[max(0, len(words)-mostBegunWords):] {
		begun := typed[word[0]:]
		folded := text.Fold(begun)
		if len(text.Keystrokes(folded)) < fewestKeystrokes {
			continue
		}
		finished := false
		for _, c := range d.grounder.Complete(grounding.Beginning{Text: begun, Limit: 2 * mostCompletions, Distinct: true}) {
			if text.Fold(c.Matched) == folded {
				finished = true
			} else if len(offered) < mostCompletions && !slices.ContainsFunc(offered, func(o Completion) bool { return o.Text == c.Matched }) {
				offered = append(offered, Completion{c.Matched, c.Type, begun})
			}
		}
		if finished { // The last word of a whole name begins no other.
			break
		}
	}
	return offered, nil
}
