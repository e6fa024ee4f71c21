package dialog

// newest keeps the end of a list, so that stored state cannot grow with every turn.
func newest[T any](list []T, most int) []T {
	return list[max(0, len(list)-most):]
}
