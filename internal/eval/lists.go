package eval

import "slices"

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, 0, len(items))
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

func kept[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

func firstOf[T any](items []T, n int) []T { return slices.Clip(items[:min(len(items), n)]) }

func within[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(item T) bool { return !slices.Contains(all, item) })
}

func sameSet[T comparable](a, b []T) bool { return within(a, b) && within(b, a) }

func asText[T ~string](values ...T) []string {
	return mapped(values, func(value T) string { return string(value) })
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}
