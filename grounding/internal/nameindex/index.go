package nameindex

import (
	"slices"
	"sort"
	"strings"
	"sync"

	"grounder/internal/text"
	"grounder/ontology"
)

// Index holds the names of a domain, on one shelf for each named type.
type Index struct {
	shelves  []*shelf
	revision string
}

// shelf holds one type's names in flat arrays. Entities are in key order and
// keys in byte order, so nothing depends on the order of the input.
type shelf struct {
	typ  string
	kind ontology.Kind
	// terms are the folded words for the type itself, which people add to a name or leave off.
	terms map[string]bool

	entities []entity
	texts    texts
	names    int
	// korean is set when some key has Hangul in it.
	korean bool
	// modelled is set when some name has a model number.
	modelled bool

	// keys are distinct. Those of key k are entries[firstEntry[k]:firstEntry[k+1]].
	keys       texts
	firstEntry []uint32
	entries    []entry

	deletions postings // keys by themselves and by each form with one symbol left out
	grams     postings // keys by the trigrams of their sound
	gramCount []uint8
	words     tally    // entities by word
	phrases   []entry  // the names of several words
	byWord    postings // phrases by their words
	wordCount []uint8  // of each phrase, in the units that retrieval weighs words by
	model     letterModel
	studied   []*studied // by text, on a shelf of up to mostStudied names
	crossing  crossing
	countries map[string][]countryAlias // by key

	notables       []notable
	notableLetters []uint64 // of each notable

	counters sync.Pool // of *counter
}

// entity locates an entity's texts: its key, its SameAs, its names, then its codes.
type entity struct {
	first        uint32
	names, codes uint16
}

func (e entity) keyText() uint32    { return e.first }
func (e entity) sameAsText() uint32 { return e.first + 1 }
func (e entity) nameText() uint32   { return e.first + 2 }
func (e entity) codeText() uint32   { return e.nameText() + uint32(e.names) }
func (e entity) endText() uint32    { return e.codeText() + uint32(e.codes) }

// entry says that a key is one form of one of an entity's texts.
type entry struct {
	entity, text uint32
	breaks       uint32
	form         form
}

// Revision is a digest of the index's content.
func (x *Index) Revision() string { return x.revision }

// Len returns the number of names and aliases.
func (x *Index) Len() int {
	names := 0
	for _, s := range x.shelves {
		names += s.names
	}
	return names
}

// WordCount returns how many entities have the word in a name. It may count a few too many.
func (x *Index) WordCount(word string) int {
	hash := hashOf(keyOf(text.Fold(word)))
	count := 0
	for _, s := range x.shelves {
		count += s.words.count(hash)
	}
	return count
}

// Holds reports whether the index has an entity under this very name.
func (x *Index) Holds(typ, key, name string) bool {
	return slices.ContainsFunc(x.shelves, func(s *shelf) bool {
		at, found := s.entityAt(key)
		return s.typ == typ && found && s.texts.at(s.entities[at].nameText()) == name
	})
}

// Names returns an entity's name and then its aliases, or nil if the index lacks it.
func (x *Index) Names(typ, key string) (names []string) {
	for _, s := range x.shelves {
		if s.typ != typ {
			continue
		}
		if at, found := s.entityAt(key); found {
			for i := s.entities[at].nameText(); i < s.entities[at].codeText(); i++ {
				names = append(names, s.texts.at(i))
			}
			break
		}
	}
	return names
}

func (s *shelf) entityAt(key string) (int, bool) {
	return slices.BinarySearchFunc(s.entities, key, func(e entity, key string) int { return strings.Compare(s.texts.at(e.keyText()), key) })
}

// Begins reports whether some name starts with the letters of typed.
func (x *Index) Begins(typed string) bool {
	prefix := joinKeys(splitWords(text.Normalize(typed).Text))
	return slices.ContainsFunc(x.shelves, func(s *shelf) bool {
		at := s.firstFrom(prefix)
		return int(at) < s.keys.len() && strings.HasPrefix(s.keys.at(at), prefix)
	})
}

func (s *shelf) entriesOf(key uint32) []entry {
	return s.entries[s.firstEntry[key]:s.firstEntry[key+1]]
}

// entriesAt returns the entries of a key, if there is such a key.
func (s *shelf) entriesAt(key string) []entry {
	if at, ok := s.find(key); ok {
		return s.entriesOf(at)
	}
	return nil
}

// holds reports whether a key stands for a form that passes the test.
func (s *shelf) holds(key uint32, test func(form) bool) bool {
	return slices.ContainsFunc(s.entriesOf(key), func(e entry) bool { return test(e.form) })
}

// firstFrom returns the first key that is not less than the given one.
func (s *shelf) firstFrom(key string) uint32 {
	return uint32(sort.Search(s.keys.len(), func(i int) bool { return s.keys.at(uint32(i)) >= key }))
}

func (s *shelf) find(key string) (uint32, bool) {
	at := s.firstFrom(key)
	return at, int(at) < s.keys.len() && s.keys.at(at) == key
}

// withPrefix returns the range of keys that start with prefix.
func (s *shelf) withPrefix(prefix string) (start, end uint32) {
	start = s.firstFrom(prefix)
	span := 1 // most ranges are empty or short, so gallop before searching
	outside := func(i int) bool {
		at := int(start) + i
		return at >= s.keys.len() || !strings.HasPrefix(s.keys.at(uint32(at)), prefix)
	}
	for !outside(span) {
		span *= 2
	}
	return start, start + uint32(sort.Search(span, outside))
}

// small reports whether there are so few entities that part of a name can identify one.
func (s *shelf) small() bool {
	const most = 1000
	return len(s.entities) <= most
}
