package graphdb

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// Value is a text, an integer, a number, a boolean or a time. The zero Value is missing.
type Value struct {
	held any
}

// TextValue returns a text.
func TextValue(text string) Value { return Value{text} }

// IntegerValue returns a whole number, exact beyond what a float holds.
func IntegerValue(n int64) Value { return Value{n} }

// NumberValue returns a number.
func NumberValue(n float64) Value { return Value{n} }

// BooleanValue returns true or false, as a [Typed] graph may store a text.
func BooleanValue(b bool) Value { return Value{b} }

// TimeValue returns a moment.
func TimeValue(t time.Time) Value { return Value{t} }

// Missing reports whether there is no value.
func (v Value) Missing() bool { return v.held == nil }

// Number returns the value if it is an integer or a number.
func (v Value) Number() (float64, bool) {
	if n, ok := v.held.(int64); ok {
		return float64(n), true
	}
	n, ok := v.held.(float64)
	return n, ok
}

// Time returns the value if it is a time.
func (v Value) Time() (time.Time, bool) {
	t, ok := v.held.(time.Time)
	return t, ok
}

// Native returns nil, a string, an int64, a float64, a bool or a time.Time, for drivers and encoders.
func (v Value) Native() any { return v.held }

// String returns the value as plain text, with times in RFC 3339.
func (v Value) String() string {
	switch held := v.held.(type) {
	case string:
		return held
	case int64:
		return strconv.FormatInt(held, 10)
	case float64:
		return strconv.FormatFloat(held, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(held)
	case time.Time:
		return held.Format(time.RFC3339Nano)
	}
	return ""
}

// Equal reports whether two values are the same text, quantity or moment.
func (v Value) Equal(other Value) bool {
	if v.held == other.held {
		return true
	}
	if t, ok := v.Time(); ok {
		u, ok := other.Time()
		return ok && t.Equal(u)
	}
	_, isNumber := v.Number()
	_, otherIsNumber := other.Number()
	return isNumber && otherIsNumber && v.String() == other.String()
}

// MarshalJSON writes null, a string, a boolean or a number, with times in RFC 3339.
func (v Value) MarshalJSON() ([]byte, error) { return json.Marshal(v.held) }

// UnmarshalJSON is the inverse of [Value.MarshalJSON]. JSON cannot say whether
// a string was a time or a whole number was a float: they come back as a time
// and an integer, which print as they did before.
func (v *Value) UnmarshalJSON(data []byte) error {
	if n, err := strconv.ParseInt(string(data), 10, 64); err == nil {
		*v = IntegerValue(n)
		return nil
	}
	var decoded any
	if err := json.Unmarshal(data, &decoded); err != nil {
		return err
	}
	switch held := decoded.(type) {
	case nil, float64, bool:
		v.held = held
	case string:
		*v = TextValue(held)
		if t, err := time.Parse(time.RFC3339Nano, held); err == nil && TimeValue(t).String() == held {
			*v = TimeValue(t)
		}
	default:
		return fmt.Errorf("a value is null, a string, a boolean or a number, not %s", data)
	}
	return nil
}
