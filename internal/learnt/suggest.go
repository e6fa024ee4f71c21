package learnt

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"grounder/internal/store"
)

// severalUsers is how many must agree before their word is suggested. One person's words stay private.
const severalUsers = 2

// Agreement is a word that several users have settled the same way. It holds nothing of who they are, or of what they said.
type Agreement struct {
	Word
	// Users agree on it, and Others have settled it another way.
	Users, Others int
}

// SuggestionID is the same for the same suggestion, on any replica.
func SuggestionID(of string) string { return "s_" + digest(of) }

func digest(of string) string {
	sum := sha256.Sum256([]byte(of))
	return hex.EncodeToString(sum[:10])
}

// Agreements lists what several users have taught or answered alike, and the domain does not have yet, the commonest first.
func (s *Shelf) Agreements(ctx context.Context, shared []Word) ([]Agreement, error) {
	type voter struct{ owner, user string }
	votes := map[string]map[voter]Word{}
	err := s.store.EachUsersWord(ctx, func(row store.Word) error {
		w, err := decode(row)
		if votes[w.topic()] == nil {
			votes[w.topic()] = map[voter]Word{}
		}
		// What a user taught counts in place of what they once answered.
		if _, voted := votes[w.topic()][voter{w.Owner, w.User}]; !voted || !w.Answer {
			votes[w.topic()][voter{w.Owner, w.User}] = w
		}
		return err
	})
	taken := map[string]string{}
	for _, w := range shared {
		taken[w.topic()] = w.sense()
	}
	var agreed []Agreement
	for topic, cast := range votes {
		alike := map[string][]Word{}
		for w := range maps.Values(cast) {
			alike[w.sense()] = append(alike[w.sense()], w)
		}
		for sense, words := range alike {
			if len(words) < severalUsers || taken[topic] == sense {
				continue
			}
			w := slices.MaxFunc(words, func(a, b Word) int { return cmp.Or(a.At.Compare(b.At), cmp.Compare(a.ID, b.ID)) })
			common := Word{ID: SuggestionID(topic + "\n" + sense), Key: w.Key, Entities: w.Entities, Meaning: w.Meaning, Bound: w.Bound, Label: w.Label}
			agreed = append(agreed, Agreement{common, len(words), len(cast) - len(words)})
		}
	}
	slices.SortFunc(agreed, func(a, b Agreement) int {
		return cmp.Or(cmp.Compare(b.Users, a.Users), cmp.Compare(a.Key, b.Key), cmp.Compare(a.ID, b.ID))
	})
	return agreed, err
}
