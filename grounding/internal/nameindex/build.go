package nameindex

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash"
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"grounder/graphdb"
	"grounder/internal/text"
	"grounder/ontology"
)

// Source streams the names of a type's entities, in any order.
type Source func(typ string, yield func(graphdb.Names) error) error

// Build indexes the named ones among types. It reads one type at a time, and
// arranges those that it has read meanwhile.
func Build(ctx context.Context, types []*ontology.Type, source Source) (*Index, error) {
	return new(Index).Rebuild(ctx, types, source)
}

// Rebuild is Build, but shares with this index the types whose names have not changed, which spares most of the work.
func (x *Index) Rebuild(ctx context.Context, types []*ontology.Type, source Source) (*Index, error) {
	built := &Index{}
	digest := sha256.New()
	var arranging sync.WaitGroup
	defer arranging.Wait()
	for _, typ := range types {
		if !typ.Named() {
			continue
		}
		s := newShelf(typ)
		if err := s.read(ctx, source); err != nil {
			return nil, fmt.Errorf("reading the names of %s: %w", typ.Name, err)
		}
		if at := slices.IndexFunc(x.shelves, s.sameContent); at >= 0 {
			s = x.shelves[at]
		} else {
			s.listCountries(typ)
			arranging.Go(s.arrange)
		}
		built.shelves = append(built.shelves, s)
		s.digest(digest)
	}
	built.revision = hex.EncodeToString(digest.Sum(nil)[:4])
	return built, nil
}

// With returns an index that has the other's names for the types that it holds, and this one's for the rest.
func (x *Index) With(other *Index) *Index {
	digest := sha256.Sum256([]byte(x.revision + other.revision))
	merged := &Index{shelves: slices.Clone(x.shelves), revision: hex.EncodeToString(digest[:4])}
	for at, s := range merged.shelves {
		if found := slices.IndexFunc(other.shelves, func(o *shelf) bool { return o.typ == s.typ }); found >= 0 {
			merged.shelves[at] = other.shelves[found]
		}
	}
	return merged
}

// sameContent reports whether two shelves were read from the same names, in whatever order.
func (s *shelf) sameContent(other *shelf) bool {
	return s.typ == other.typ && s.kind == other.kind && maps.Equal(s.terms, other.terms) &&
		slices.EqualFunc(s.entities, other.entities, func(a, b entity) bool {
			same := a.names == b.names && a.codes == b.codes
			for i := uint32(0); same && a.first+i < a.endText(); i++ {
				same = s.texts.at(a.first+i) == other.texts.at(b.first+i)
			}
			return same
		})
}

func newShelf(typ *ontology.Type) *shelf {
	s := &shelf{typ: typ.Name, kind: typ.Kind, terms: map[string]bool{}}
	for _, terms := range typ.Terms {
		for _, term := range terms {
			for _, w := range splitWords(term) {
				s.terms[w.text] = true
			}
		}
	}
	return s
}

func (s *shelf) read(ctx context.Context, source Source) error {
	var all textsBuilder
	err := source(s.typ, func(n graphdb.Names) error {
		if all.data.Len() > math.MaxInt32 {
			return fmt.Errorf("more than %d bytes of names", math.MaxInt32)
		}
		aliases, codes := canonical(n.Aliases), canonical(n.Codes)
		s.entities = append(s.entities, entity{all.add(n.Key), uint16(1 + len(aliases)), uint16(len(codes))})
		all.add(n.SameAs)
		all.add(n.Name)
		for _, written := range append(aliases, codes...) {
			all.add(written)
		}
		s.names += 1 + len(aliases)
		return ctx.Err()
	})
	s.texts = all.texts()
	slices.SortFunc(s.entities, func(a, b entity) int {
		return strings.Compare(s.texts.at(a.keyText()), s.texts.at(b.keyText()))
	})
	return err
}

// canonical returns a sorted copy of a list, with no repeats, that an entity can count.
func canonical(list []string) []string {
	list = slices.Clone(list)
	slices.Sort(list)
	list = slices.Compact(list)
	return list[:min(len(list), math.MaxUint16-1)]
}

func (s *shelf) digest(digest hash.Hash) {
	fmt.Fprintf(digest, "%q %q %d\n", s.typ, s.kind, len(s.entities))
	var record []byte
	for _, e := range s.entities {
		record = binary.AppendUvarint(record[:0], uint64(e.names)<<16|uint64(e.codes))
		for at := e.first; at < e.endText(); at++ {
			written := s.texts.at(at)
			record = append(binary.AppendUvarint(record, uint64(len(written))), written...)
		}
		digest.Write(record)
	}
}

// arrange derives everything else from the entities and their texts.
func (s *shelf) arrange() {
	const batchSize = 2048
	batches := make([]batch, (len(s.entities)+batchSize-1)/batchSize)
	inParallel(len(batches), func(i int) {
		for at := i * batchSize; at < min((i+1)*batchSize, len(s.entities)); at++ {
			batches[i].addEntity(s, uint32(at))
		}
	})
	s.fileKeys(batches)
	tables := []func(){s.indexDeletions, s.indexGrams, s.indexCrossing, s.learnLetters, s.listNotables, func() { s.indexWords(batches) }}
	inParallel(len(tables), func(i int) { tables[i]() })
	s.studyNames()
}

// shelfOf returns a shelf of one name, with none of the tables: it can only be scanned.
func shelfOf(known string, kind ontology.Kind) *shelf {
	s := &shelf{kind: kind, entities: []entity{{names: 1}}, texts: texts{known, []uint32{0, 0, uint32(len(known))}}}
	var b batch
	b.addEntity(s, 0)
	unsorted := b.keys.texts()
	order := make([]uint32, unsorted.len())
	for i := range order {
		order[i] = uint32(i)
	}
	slices.SortStableFunc(order, func(a, b uint32) int { return strings.Compare(unsorted.at(a), unsorted.at(b)) })
	var filed filing
	for _, at := range order {
		filed.add(unsorted.at(at), b.entries[at])
	}
	filed.handTo(s)
	return s
}

func inParallel(jobs int, do func(job int)) {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for job := range jobs {
		group.Go(func() error { do(job); return nil })
	}
	_ = group.Wait() // no job fails
}

// batch holds the keys of a run of entities, one for each entry.
type batch struct {
	keys    textsBuilder
	entries []entry
	// words holds the hashes of each entity's distinct words.
	words   []uint64
	phrases []phrase
}

func (b *batch) addEntity(s *shelf, at uint32) {
	e := s.entities[at]
	firstWord := len(b.words)
	for written := e.nameText(); written < e.codeText(); written++ {
		n := parseName(s.texts.at(written), s.kind)
		if n.literal == "" && written == e.nameText() {
			b.add(symbolsKey(s.texts.at(written)), entry{entity: at, text: written})
		}
		n.forms(s.kind, func(f form, key string) {
			if f == soundedForm && written != e.nameText() && n.onlyLetters() {
				f = tailForm // the initials of a translated name are often another firm's whole name
			}
			if f == wholeForm {
				b.add(key, entry{at, written, n.breaks(), f})
			} else if key != n.key {
				b.add(key, entry{at, written, name{words: []word{{key: key}}}.breaks(), f})
			}
		})
		for _, model := range append(s.modelsIn(s.texts.at(written)), s.seriesModels(s.texts.at(written))...) {
			b.add(model, entry{entity: at, text: written, form: modelForm})
		}
		for _, w := range n.words {
			b.words = append(b.words, hashOf(w.key))
		}
		if len(n.words) > 1 {
			b.phrases = append(b.phrases, phrase{entry{entity: at, text: written}, rootsOf(n.words)})
		}
	}
	slices.Sort(b.words[firstWord:])
	b.words = b.words[:firstWord+len(slices.Compact(b.words[firstWord:]))]
	for code := e.codeText(); code < e.endText(); code++ {
		b.add(keyOf(text.Fold(s.texts.at(code))), entry{entity: at, text: code, form: codeForm})
	}
}

func (b *batch) add(key string, e entry) {
	if key != "" {
		b.keys.add(key)
		b.entries = append(b.entries, e)
	}
}
