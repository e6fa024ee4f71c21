package query

import (
	"encoding/json"
	"fmt"
	"strconv"
)

// Value is a text, a number or a truth value, and is written as one in JSON.
// A date is a text. The zero Value is none.
type Value struct {
	kind valueKind
	// text holds a number in decimal, so that a long integer stays whole.
	text string
}

type valueKind int

const (
	textKind valueKind = iota + 1
	numberKind
	truthKind
)

// Text returns a text as a value.
func Text(text string) Value { return Value{textKind, text} }

// Number returns a number as a value.
func Number(n float64) Value { return Value{numberKind, strconv.FormatFloat(n, 'f', -1, 64)} }

// IsZero reports whether there is no value.
func (v Value) IsZero() bool { return v.kind == 0 }

// Equal reports whether two values are of one kind and written alike.
func (v Value) Equal(other Value) bool { return v == other }

// Number returns the value if it is a number.
func (v Value) Number() (float64, bool) {
	if v.kind != numberKind {
		return 0, false
	}
	n, err := strconv.ParseFloat(v.text, 64)
	return n, err == nil
}

// String returns the value as plain text.
func (v Value) String() string { return v.text }

// MarshalJSON writes a string, a number, true, false or null.
func (v Value) MarshalJSON() ([]byte, error) {
	switch v.kind {
	case textKind:
		return json.Marshal(v.text)
	case numberKind, truthKind:
		return []byte(v.text), nil
	}
	return []byte("null"), nil
}

// UnmarshalJSON is the inverse of [Value.MarshalJSON].
func (v *Value) UnmarshalJSON(data []byte) error {
	if _, err := strconv.ParseInt(string(data), 10, 64); err == nil {
		*v = Value{numberKind, string(data)}
		return nil
	}
	var decoded any
	if err := json.Unmarshal(data, &decoded); err != nil {
		return err
	}
	switch held := decoded.(type) {
	case nil:
		*v = Value{}
	case string:
		*v = Text(held)
	case float64:
		*v = Number(held)
	case bool:
		*v = Value{truthKind, strconv.FormatBool(held)}
	default:
		return fmt.Errorf("a value is a string, a number, true or false, not %s", data)
	}
	return nil
}
