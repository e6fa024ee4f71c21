package act

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
)

// only returns the index of the one option that fits, or -1.
func (q Question) only(fits func(Option) bool) int {
	if len(lists.Keep(q.Options, fits)) != 1 {
		return -1
	}
	return slices.IndexFunc(q.Options, fits)
}

func (q Question) option(id string) int { return q.only(func(o Option) bool { return o.ID == id }) }

// labelled returns the option whose label the words are, or -1.
func (q Question) labelled(words string) int {
	if at := q.only(func(o Option) bool { return o.Label == words }); at >= 0 || q.Asks == ABound {
		return at // Folding drops signs and points, which a bound cannot do without.
	}
	folded := text.Fold(words)
	return q.only(func(o Option) bool { return folded != "" && text.Fold(o.Label) == folded })
}

// chosenBy returns the option that a line picks by label, by position, or by a yes to the default, or -1.
func (q Question) chosenBy(line talk.Line) int {
	if at := q.labelled(line.Text); at >= 0 {
		return at
	}
	if place, found := line.OnlyPlace(len(q.Options)); found && q.Asks != ABound && !q.spells(line.Text) {
		return place.Index
	}
	if line.Assent() == talk.Yes {
		return q.option(q.Default)
	}
	return -1
}

// spells reports whether a Korean word is part of a label, and so no position: 전자 is also "the former".
func (q Question) spells(words string) bool {
	word, _, _ := strings.Cut(words, " ")
	return text.HasHangul(word) && slices.ContainsFunc(lang.Stems(word), func(stem string) bool {
		return utf8.RuneCountInString(stem) > 1 && slices.ContainsFunc(q.Options, func(o Option) bool { return strings.Contains(o.Label, stem) })
	})
}

// placed returns the options that are left by the positions in a line, whatever words are around them:
// "let's roll with the second one", "not the first". It returns none if the line hedges or asks.
func placed(line talk.Line, options int) (left []int) {
	var named, excluded []int
	places := line.Places(options)
	for _, place := range places {
		if line.Excludes(place.Span) {
			excluded = append(excluded, place.Index)
		} else {
			named = append(named, place.Index)
		}
	}
	if len(places) == 0 || wavers(line) || len(excluded) == 0 && line.Denies() {
		return nil
	}
	for at := range options {
		if !slices.Contains(excluded, at) && (len(named) == 0 || slices.Contains(named, at)) {
			left = append(left, at)
		}
	}
	return left
}

// wavers reports whether a line is a hedge or a question, which chooses nothing. A polite request is neither.
func wavers(line talk.Line) bool {
	roles := lang.Roles(strings.FieldsFunc(line.Text, func(r rune) bool { return strings.ContainsRune(" ,.!?", r) }))
	return slices.Contains(roles, lang.RoleDoubt) || slices.Contains(roles, lang.RoleOr) || line.Questioned() && !slices.Contains(roles, lang.RoleRequests)
}

// singledOut returns the option that shares a word with the reply that no other option has, or -1.
func (q Question) singledOut(line talk.Line) int {
	var named, excluded []string
	for _, word := range text.Words(line.Text) {
		at := q.only(func(o Option) bool { return sharesStem(o.Label, word.Text) })
		switch {
		case at < 0 || lang.UsageOf(word.Text) == lang.Function && !text.HasHangul(word.Text):
		case line.Excludes(lang.Span{Start: word.Start, End: word.End}):
			excluded = append(excluded, q.Options[at].ID)
		default:
			named = append(named, q.Options[at].ID)
		}
	}
	return q.only(func(o Option) bool {
		return !slices.Contains(excluded, o.ID) && (slices.Contains(named, o.ID) || len(named) == 0 && len(excluded) > 0)
	})
}

// echoedBy reports whether some word of a text is in the label of an option.
func (q Question) echoedBy(words string) bool {
	return slices.ContainsFunc(text.Words(words), func(word text.Word) bool {
		return slices.ContainsFunc(q.Options, func(o Option) bool { return sharesStem(o.Label, word.Text) })
	})
}

// fallsShortOf reports whether words are worded as a question, and have a filter or a term of the graph that no option has.
func (q Question) fallsShortOf(asked *request.Request) bool {
	said := slices.Concat(
		lists.Map(asked.Terms, func(term request.Term) string { return term.Text }),
		lists.Map(asked.Schema, func(word request.SchemaWord) string { return word.Text }))
	return anyPart(asked, func(p request.Part) bool { return p.Explicit }) && !lists.Every(said, q.echoedBy)
}

// sharesStem reports whether a label holds a word in some form: "shipping" for "shipped to".
func sharesStem(label, word string) bool {
	const telling = 4 // bytes: four Latin letters, or two syllables
	return slices.ContainsFunc(text.Words(label), func(own text.Word) bool {
		a, b := text.Fold(own.Text), text.Fold(word)
		if text.HasHangul(a) {
			return overlap(telltale(a), telltale(b)) || len(a) >= telling && strings.HasPrefix(b, a)
		}
		return a == b || len(a) >= telling && len(b) >= telling && a[:telling] == b[:telling]
	})
}

// telltale returns a Korean word and those of its stems that are long enough to tell.
func telltale(word string) []string {
	return lists.Keep(lang.Stems(word), func(stem string) bool { return stem == word || utf8.RuneCountInString(stem) > 1 })
}
