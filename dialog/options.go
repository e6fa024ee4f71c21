package dialog

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/text"
)

func (q question) option(id string) (Option, bool) {
	return q.only(func(o Option) bool { return o.ID == id })
}

func (q question) only(fits func(Option) bool) (Option, bool) {
	if fitting := kept(q.Options, fits); len(fitting) == 1 {
		return fitting[0], true
	}
	return Option{}, false
}

// labelled returns the option whose label the words are.
func (q question) labelled(words string) (Option, bool) {
	if option, found := q.only(func(o Option) bool { return o.Label == words }); found {
		return option, true
	}
	// Folding drops signs and points, which a threshold cannot do without.
	folded := text.Fold(words)
	return q.only(func(o Option) bool {
		return q.Kind != ThresholdQuestion && folded != "" && text.Fold(o.Label) == folded
	})
}

// chosenBy returns the option that words pick by label, by position, or by a yes to the default.
func (q question) chosenBy(words string) (Option, bool) {
	if option, found := q.labelled(words); found {
		return option, true
	}
	if at, found := lang.Position(words, len(q.Options)); found && q.Kind != ThresholdQuestion && !q.spells(words) {
		return q.Options[at], true
	}
	if lang.Assent(words) == lang.Yes {
		return q.option(q.Default)
	}
	return Option{}, false
}

// spells reports whether a Korean word is part of a label, and so no position: 전자 is also "the former".
func (q question) spells(words string) bool {
	word, _, _ := strings.Cut(words, " ")
	return text.HasHangul(word) && slices.ContainsFunc(lang.Stems(word), func(stem string) bool {
		return utf8.RuneCountInString(stem) > 1 && slices.ContainsFunc(q.Options, func(o Option) bool { return strings.Contains(o.Label, stem) })
	})
}

// singledOut returns the option that shares a word with the reply that no other option has.
func (q question) singledOut(reply string) (Option, bool) {
	var named, excluded []Option
	for _, word := range text.Words(reply) {
		option, found := q.only(func(o Option) bool { return sharesStem(o.Label, word.Text) })
		switch {
		case !found || lang.UsageOf(word.Text) == lang.Function && !text.HasHangul(word.Text):
		case lang.Excluded(reply, lang.Span{Start: word.Start, End: word.End}):
			excluded = append(excluded, option)
		default:
			named = append(named, option)
		}
	}
	holds := func(options []Option, o Option) bool {
		return slices.ContainsFunc(options, func(other Option) bool { return other.ID == o.ID })
	}
	return q.only(func(o Option) bool {
		return !holds(excluded, o) && (holds(named, o) || len(named) == 0 && len(excluded) > 0)
	})
}

// sharesStem reports whether a label holds a word in some form: "shipping" for "shipped to".
func sharesStem(label, word string) bool {
	const telling = 4 // bytes: four Latin letters, or two syllables
	return slices.ContainsFunc(text.Words(label), func(own text.Word) bool {
		a, b := text.Fold(own.Text), text.Fold(word)
		if text.HasHangul(a) {
			return a == b || len(a) >= telling && strings.HasPrefix(b, a)
		}
		return a == b || len(a) >= telling && len(b) >= telling && a[:telling] == b[:telling]
	})
}
