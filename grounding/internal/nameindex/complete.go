package nameindex

import (
	"cmp"
	"slices"
	"strings"

	"grounder/internal/text"
)

// begun is an entry whose key begins with what was typed.
type begun struct {
	shelf *shelf
	entry entry
	// rank is lowest for the beginning of a name, then of an alias, then of another part; and then for fewer symbols still to type.
	rank int
}

// Beginning returns up to limit entities of the given types (all, if none is given) with a name,
// alias or code that begins as typed does, the shortest first. Its hits have no score. A key has a symbol
// for each keystroke, so a syllable that is half typed begins the whole. With once, namesakes give one hit.
func (x *Index) Beginning(typed string, types []string, limit int, once bool) []Hit {
	prefix := joinKeys(splitWords(text.Normalize(typed).Text))
	if prefix == "" || limit <= 0 {
		return nil
	}
	var best []begun
	for _, s := range x.shelves {
		if len(types) > 0 && !slices.Contains(types, s.typ) {
			continue
		}
		for key, end := s.withPrefix(prefix); key < end; key++ {
			for _, e := range s.entriesOf(key) {
				next := begun{s, e, len(s.keys.at(key))}
				if !e.form.complete() && e.form != literalForm {
					next.rank += 2 * longestKey
				}
				if e.text != s.entities[e.entity].nameText() {
					next.rank += longestKey
				}
				if len(best) < limit || next.rank < best[limit-1].rank {
					best = next.among(best, once)
					best = best[:min(len(best), limit)]
				}
			}
		}
	}
	hits := make([]Hit, len(best))
	for i, b := range best {
		s, e := b.shelf, b.shelf.entities[b.entry.entity]
		hits[i] = Hit{Type: s.typ, Key: s.texts.at(e.keyText()), SameAs: s.texts.at(e.sameAsText()), Name: s.texts.at(e.nameText()), Matched: b.text()}
	}
	return hits
}

func (b begun) text() string { return b.shelf.texts.at(b.entry.text) }

// among puts an entry in its place in a list, unless a better one stands for it.
func (b begun) among(best []begun, once bool) []begun {
	twin := slices.IndexFunc(best, func(other begun) bool {
		return other.shelf == b.shelf && other.entry.entity == b.entry.entity || once && strings.EqualFold(other.text(), b.text())
	})
	if twin >= 0 && best[twin].rank <= b.rank {
		return best
	}
	if twin >= 0 {
		best = slices.Delete(best, twin, twin+1)
	}
	at, _ := slices.BinarySearchFunc(best, b.rank+1, func(other begun, rank int) int { return cmp.Compare(other.rank, rank) })
	return slices.Insert(best, at, b)
}
