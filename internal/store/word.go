package store

import (
	"context"
	"errors"
	"time"
)

// Word is something that was learnt from one user of a key or, with neither Owner nor User, for the whole domain.
type Word struct {
	ID, Owner, User string
	// Slot is what the word settles. A later word of the same user takes the slot over.
	Slot string
	At   time.Time
	Body []byte
}

const selectWords = `SELECT id, owner, user_id, slot, at, body FROM grounder_words WHERE domain = $1`

func wordColumns(w *Word) []any {
	return []any{(*label)(&w.ID), (*label)(&w.Owner), (*label)(&w.User), (*label)(&w.Slot), (*instant)(&w.At), &w.Body}
}

// Word returns a word, or ErrNotFound.
func (s *Store) Word(ctx context.Context, id string) (*Word, error) {
	return readOne(ctx, s.db, s.statement(selectWords+" AND id = $2", label(id)), wordColumns)
}

// Words returns the words of one key's user, oldest first.
func (s *Store) Words(ctx context.Context, owner, user string) ([]Word, error) {
	query := s.statement(selectWords+" AND user_id = $2 AND owner = $3 ORDER BY at, slot", label(user), label(owner))
	return readAll(ctx, s.db, patience, query, wordColumns)
}

// WordsOfAnyKey returns the words of every key's user of one id, oldest first.
func (s *Store) WordsOfAnyKey(ctx context.Context, user string) ([]Word, error) {
	return readAll(ctx, s.db, patience, s.statement(selectWords+" AND user_id = $2 ORDER BY at, slot", label(user)), wordColumns)
}

// EachUsersWord yields the words of all users, each user's together. No connection is held between pages.
func (s *Store) EachUsersWord(ctx context.Context, yield func(Word) error) error {
	const page = 500
	var last Word
	for {
		query := s.statement(selectWords+" AND user_id <> '' AND (user_id, owner, slot) > ($2, $3, $4)", label(last.User), label(last.Owner), label(last.Slot))
		query.page("user_id, owner, slot", page, 0)
		words, err := readAll(ctx, s.db, scanPatience, query, wordColumns)
		if err != nil {
			return err
		}
		for _, last = range words {
			if err := yield(last); err != nil {
				return err
			}
		}
		if len(words) < page {
			return nil
		}
	}
}

// WordEdition returns a number that grows with each change to the words of the whole domain.
func (s *Store) WordEdition(ctx context.Context) (int64, error) {
	query := s.statement(`SELECT edition FROM grounder_word_editions WHERE domain = $1`)
	edition, err := readOne(ctx, s.db, query, func(n *int64) []any { return []any{n} })
	switch {
	case errors.Is(err, ErrNotFound):
		return 0, nil
	case err != nil:
		return 0, err
	}
	return *edition, nil
}

// DeleteUser removes the words of one key's user and, as Delete does, their conversations.
func (s *Store) DeleteUser(ctx context.Context, owner, user string) error {
	if user == "" {
		return nil
	}
	query := s.statement(`SELECT id FROM grounder_conversations WHERE domain = $1 AND owner = $2`, label(owner))
	query.ofUser(user)
	query.page("id", sweepBatch, 0)
	// The conversations go first, so that a turn in progress loses its race and cannot add a word afterwards.
	if _, err := s.removeAll(ctx, query, time.Time{}); err != nil {
		return err
	}
	_, err := s.write(ctx, []statement{s.statement(`DELETE FROM grounder_words WHERE domain = $1 AND user_id = $2 AND owner = $3`, label(user), label(owner))})
	return err
}

// ofUser narrows a query to a user's conversations, in the words that their partial index needs.
func (s *statement) ofUser(user string) {
	if s.equal("user_id", user); user != "" {
		s.sql += " AND user_id <> ''"
	}
}

func (s *Store) changeWords(learnt, forgotten []Word) (statements []statement) {
	shared := false
	for _, w := range forgotten {
		shared = shared || w.User == ""
		statements = append(statements, s.statement(`DELETE FROM grounder_words WHERE domain = $1 AND id = $2`, label(w.ID)))
	}
	for _, w := range learnt {
		shared = shared || w.User == ""
		statements = append(statements, s.statement(`
			INSERT INTO grounder_words (domain, user_id, owner, slot, id, at, body) VALUES ($1, $2, $3, $4, $5, $6, $7)
			ON CONFLICT (domain, user_id, owner, slot) DO UPDATE SET id = excluded.id, at = excluded.at, body = excluded.body`,
			label(w.User), label(w.Owner), label(w.Slot), label(w.ID), instant(w.At), w.Body))
	}
	if shared {
		statements = append(statements, s.statement(`
			INSERT INTO grounder_word_editions (domain, edition) VALUES ($1, 1)
			ON CONFLICT (domain) DO UPDATE SET edition = grounder_word_editions.edition + 1`))
	}
	return statements
}
