// Package wire holds the JSON shapes that callers see, and their conversion
// from and to the types of dialog and grounding. In a response every field is
// present: a list is [] and never null, and an absent value is null.
package wire

// list converts each item. Unlike a nil slice, its result is never encoded as null.
func list[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func orEmptyMap[T any](items map[string]T) map[string]T {
	if items == nil {
		return map[string]T{}
	}
	return items
}

// orNull turns a zero value into null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// optional converts a value that may be absent.
func optional[From, To any](value *From, convert func(From) To) *To {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}
