package eval

import (
	"slices"

	"grounder/internal/lists"
)

func firstOf[T any](items []T, n int) []T { return slices.Clip(items[:min(len(items), n)]) }

func within[T comparable](some, all []T) bool {
	return !slices.ContainsFunc(some, func(item T) bool { return !slices.Contains(all, item) })
}

func sameSet[T comparable](a, b []T) bool { return within(a, b) && within(b, a) }

func asText[T ~string](values ...T) []string {
	return lists.Map(values, func(value T) string { return string(value) })
}

func orZero[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}
