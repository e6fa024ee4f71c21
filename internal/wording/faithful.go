package wording

import (
	"regexp"
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/text"
)

var (
	figures   = regexp.MustCompile(`\d+(?:[.,]\d+)*`)
	machinery = regexp.MustCompile(`\pL:[\pL\d/]`) // an id or a link
)

// Faithful reports whether a rewording may stand in for a template's text: it has
// the same figures in the same order, every value that the template showed, the
// options in their order, no new denial, and enough of the same words to be about the same thing.
func Faithful(template, reworded string, values, options []string) bool {
	if reworded == "" || len(reworded) > 2*len(template)+40 ||
		!slices.Equal(figures.FindAllString(template, -1), figures.FindAllString(reworded, -1)) ||
		len(machinery.FindAllString(reworded, -1)) > len(machinery.FindAllString(template, -1)) {
		return false
	}
	dropped := func(value string) bool {
		return strings.Contains(template, value) && !strings.Contains(reworded, value)
	}
	if slices.ContainsFunc(values, dropped) || slices.ContainsFunc(options, dropped) {
		return false
	}
	return slices.Equal(inOrder(template, options), inOrder(reworded, options)) &&
		denies(template) == denies(reworded) && sharesHalf(template, reworded) && sharesHalf(reworded, template)
}

func inOrder(s string, options []string) []string {
	present := slices.DeleteFunc(slices.Clone(options), func(option string) bool { return !strings.Contains(s, option) })
	slices.SortStableFunc(present, func(a, b string) int { return strings.Index(s, a) - strings.Index(s, b) })
	return present
}

func denies(s string) bool {
	return slices.ContainsFunc(denials, func(word string) bool { return lang.Mentions(s, word) })
}

// sharesHalf reports whether half or more of one text's words are in another, in any form.
func sharesHalf(one, other string) bool {
	words, shared := text.Words(strings.ToLower(one)), 0
	for _, word := range words {
		stems := lang.Stems(word.Text)
		if strings.Contains(strings.ToLower(other), stems[len(stems)-1]) {
			shared++
		}
	}
	return 2*shared >= len(words)
}
