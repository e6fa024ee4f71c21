package store

import (
	"context"
	"database/sql"
	"math"
	"strconv"
	"time"
)

// readAll returns every row of a query. columns gives the places in a T that a
// row is scanned into.
func readAll[T any](ctx context.Context, db database, wait time.Duration, s statement, columns func(*T) []any) ([]T, error) {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	rows, err := db.query(ctx, s)
	if err != nil {
		return nil, unavailable(err)
	}
	defer rows.Close()
	all, err := scanAll(rows, columns)
	if err != nil {
		return nil, unavailable(err)
	}
	return all, nil
}

func scanAll[T any](rows *sql.Rows, columns func(*T) []any) ([]T, error) {
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// readOne returns the only row of a query, or ErrNotFound.
func readOne[T any](ctx context.Context, db database, s statement, columns func(*T) []any) (*T, error) {
	all, err := readAll(ctx, db, patience, s, columns)
	if err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, ErrNotFound
	}
	return &all[0], nil
}

// bind adds an argument and returns the parameter that stands for it.
func (s *statement) bind(arg any) string {
	s.args = append(s.args, arg)
	return "$" + strconv.Itoa(len(s.args))
}

// equal narrows a query to rows whose column has the value, unless that is empty.
func (s *statement) equal(column, value string) {
	if value != "" {
		s.sql += " AND " + column + " = " + s.bind(label(value))
	}
}

// page ends a query with its order and its window. A limit of 0 is no limit.
func (s *statement) page(order string, limit, offset int) {
	if limit <= 0 {
		limit = math.MaxInt32
	}
	s.sql += " ORDER BY " + order + " LIMIT " + s.bind(limit) + " OFFSET " + s.bind(max(offset, 0))
}
