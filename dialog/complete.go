package dialog

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"grounder/grounding"
	"grounder/internal/learnt"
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
	// Text is a name or an alias of some entity of Type, or a word that was learnt for something of that Type.
	Text, Type string
	// Replaces is the end of the typed text that it takes the place of.
	Replaces string
}

var typedWord = regexp.MustCompile(`[\pL\pN]\S*`)

// Complete offers up to eight names that begin as a text ends, those that go on from the most words first. The words
// of the domain, and of the caller's user if there is one, come before the graph's. Nothing is stored or counted.
func (s *Service) Complete(ctx context.Context, caller Caller, user string, within grounding.Within, typed string) ([]Completion, error) {
	err := cmp.Or(checkUser(user), s.config.Limits.checkWithin(within))
	if err != nil {
		return nil, err
	}
	l := s.call(caller)
	if l.domain, err = l.within(ctx, within); err != nil {
		return nil, err
	}
	glossary, err := l.openGlossary(ctx, user, nil)
	if err != nil {
		return nil, outward(err)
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
		found, err := l.wordsBegun(ctx, glossary, begun)
		if err != nil {
			return nil, outward(err)
		}
		for _, c := range l.grounder.Complete(grounding.Beginning{Text: begun, Limit: 2 * mostCompletions, Distinct: true}) {
			found = append(found, Completion{c.Matched, c.Type, begun})
		}
		for _, c := range found {
			if text.Fold(c.Text) == folded {
				finished = true
			} else if len(offered) < mostCompletions && !slices.ContainsFunc(offered, func(o Completion) bool { return o.Text == c.Text }) {
				offered = append(offered, c)
			}
		}
		if finished { // The last word of a whole name begins no other.
			break
		}
	}
	return offered, nil
}

// wordsBegun returns the learnt words for an entity, or for something of a type, that begin with some keystrokes.
func (d *domain) wordsBegun(ctx context.Context, glossary *learnt.Glossary, begun string) (found []Completion, err error) {
	keys := text.Keystrokes(text.Fold(begun))
	words := glossary.Where(func(w learnt.Word) bool {
		return !w.Answer && (len(w.Entities) > 0 || w.Meaning.Type != "") && strings.HasPrefix(text.Keystrokes(text.Fold(w.Key)), keys)
	})
	for i := 0; i < len(words) && len(found) < mostCompletions && err == nil; i++ {
		var stands bool
		if _, stands, err = d.standing(ctx, words[i]); stands && words[i].Kind() == learnt.Alias {
			found = append(found, Completion{words[i].Key, words[i].Type(), begun})
		} else if stands {
			found = append(found, Completion{words[i].Key, words[i].Meaning.Type, begun})
		}
	}
	return found, err
}
