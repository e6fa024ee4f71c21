package learnt

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"grounder/internal/store"
)

const (
	// lease is how long a replica serves the domain's words without asking whether they have changed.
	lease = 250 * time.Millisecond
	// patience bounds that asking. After a fault the old words serve for a respite, since a look-up needs no store.
	patience = 500 * time.Millisecond
	respite  = 5 * time.Second
)

// Shelf reads the words in a store. It is safe for concurrent use.
type Shelf struct {
	store    *store.Store
	shared   atomic.Pointer[edition]
	renewing sync.Mutex
}

// edition is the domain's words as they stood.
type edition struct {
	number int64
	words  List
	until  time.Time
}

// Open reads the domain's words.
func Open(ctx context.Context, from *store.Store) (*Shelf, error) {
	s := &Shelf{store: from}
	first, err := s.read(ctx, &edition{})
	s.shared.Store(first)
	return s, err
}

// Shared returns the domain's words. It reads the store at most once in a lease.
func (s *Shelf) Shared(ctx context.Context) List {
	if held := s.shared.Load(); time.Now().Before(held.until) {
		return held.words
	}
	s.renewing.Lock()
	defer s.renewing.Unlock()
	held := s.shared.Load()
	if time.Now().Before(held.until) {
		return held.words
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	next, err := s.read(ctx, held)
	if err != nil {
		next = &edition{held.number, held.words, time.Now().Add(respite)}
	}
	s.shared.Store(next)
	return next.words
}

func (s *Shelf) read(ctx context.Context, held *edition) (*edition, error) {
	next := &edition{words: held.words, until: time.Now().Add(lease)}
	var err error
	if next.number, err = s.store.WordEdition(ctx); err == nil && next.number != held.number {
		next.words, err = s.Of(ctx, "", "")
	}
	return next, err
}

// AwaitReplicas returns once every lease that began before a change to the domain's words has run out.
func AwaitReplicas() { time.Sleep(lease) }

// Of reads the words of one key's user or, with neither, the domain's.
func (s *Shelf) Of(ctx context.Context, owner, user string) (List, error) {
	return decodeAll(s.store.Words(ctx, owner, user))
}

// OfAnyKey reads the words of every key's user of one id.
func (s *Shelf) OfAnyKey(ctx context.Context, user string) (List, error) {
	return decodeAll(s.store.WordsOfAnyKey(ctx, user))
}

// Word reads one word, or returns store.ErrNotFound.
func (s *Shelf) Word(ctx context.Context, id string) (Word, error) {
	row, err := s.store.Word(ctx, id)
	if err != nil {
		return Word{}, err
	}
	return decode(*row)
}

func decodeAll(rows []store.Word, err error) (List, error) {
	words := make([]Word, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		words[i], err = decode(rows[i])
	}
	return NewList(words), err
}

func decode(row store.Word) (Word, error) {
	w := Word{Owner: row.Owner, User: row.User}
	if err := json.Unmarshal(row.Body, &w); err != nil {
		return w, fmt.Errorf("reading the stored word %s: %w", row.ID, err)
	}
	return w, nil
}

// Rows returns words as the store takes them.
func Rows(words ...Word) []store.Word {
	rows := make([]store.Word, len(words))
	for i, w := range words {
		body, _ := json.Marshal(w) // Its one number was read from digits, and so is finite.
		rows[i] = store.Word{ID: w.ID, Owner: w.Owner, User: w.User, Slot: w.slot(), At: w.At, Body: body}
	}
	return rows
}
