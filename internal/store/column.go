package store

import (
	"database/sql/driver"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// label is a string in a text column. PostgreSQL refuses NUL and malformed
// UTF-8, and ids come from callers, so such a string is stored quoted.
type label string

// Value implements driver.Valuer.
func (l label) Value() (driver.Value, error) {
	s := string(l)
	if strings.HasPrefix(s, `"`) || strings.ContainsRune(s, 0) || !utf8.ValidString(s) {
		return strconv.Quote(s), nil
	}
	return s, nil
}

// Scan implements sql.Scanner.
func (l *label) Scan(column any) (err error) {
	s, ok := column.(string)
	if !ok {
		return fmt.Errorf("a text column holds %T", column)
	}
	if strings.HasPrefix(s, `"`) {
		s, err = strconv.Unquote(s)
	}
	*l = label(s)
	return err
}

// instant is a time in an integer column, as microseconds since 1970: the same
// order and precision in both databases. The zero time comes back as itself.
type instant time.Time

// Value implements driver.Valuer.
func (i instant) Value() (driver.Value, error) { return time.Time(i).UnixMicro(), nil }

// Scan implements sql.Scanner.
func (i *instant) Scan(column any) error {
	micros, ok := column.(int64)
	if !ok {
		return fmt.Errorf("a time column holds %T", column)
	}
	*i = instant(time.UnixMicro(micros).UTC())
	return nil
}

// until is the exclusive end of a period in which the zero time means no end.
func until(t time.Time) instant {
	if t.IsZero() {
		return instant(time.Date(10000, time.January, 1, 0, 0, 0, 0, time.UTC))
	}
	return instant(t)
}
