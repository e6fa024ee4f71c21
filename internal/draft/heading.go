package draft

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/text"
)

// heading is the name of a file, label or column as lower-case words.
type heading []string

var (
	// wordShape splits at case, script and digits: SupportRepID2 is support, rep, id, 2.
	wordShape = regexp.MustCompile(`\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+|\p{Hangul}+|\pN+|\pL+`)
	// acronymEnd finds where an acronym meets the next word, as in VATRate but not IDs.
	acronymEnd = regexp.MustCompile(`(\p{Lu})(\p{Lu}\p{Ll}{2})`)
	// remark is a closing note in brackets, which on a number is its unit.
	remark = regexp.MustCompile(`^(.+?) ?[(\[]([^()\[\]]+)[)\]]$`)
)

func parseHeading(name string) heading {
	name = remark.ReplaceAllString(text.Compose(name), "$1")
	words := wordShape.FindAllString(acronymEnd.ReplaceAllString(name, "$1 $2"), -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

func (h heading) phrase() string { return strings.Join(h, " ") }
func (h heading) snake() string  { return strings.Join(h, "_") }
func (h heading) joined() string { return strings.Join(h, "") }

// is reports whether the heading is one of the phrases, however it is spaced.
func (h heading) is(phrases ...string) bool {
	joined := h.joined()
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.ReplaceAll(phrase, " ", "") == joined })
}

// has reports whether the heading holds one of the phrases: as whole words,
// or anywhere in Korean, whose headings are written without spaces.
func (h heading) has(phrases ...string) bool {
	spaced, joined := " "+h.phrase()+" ", h.joined()
	return h.is(phrases...) || slices.ContainsFunc(phrases, func(phrase string) bool {
		return strings.Contains(spaced, " "+phrase+" ") || text.HasHangul(phrase) && strings.Contains(joined, phrase)
	})
}

// before returns what precedes the first of the phrases that ends the heading.
func (h heading) before(phrases ...string) (heading, bool) {
	for _, phrase := range phrases {
		rest, ok := strings.CutSuffix(h.phrase(), phrase)
		if ok && phrase != "" && (rest == "" || strings.HasSuffix(rest, " ") || text.HasHangul(phrase)) {
			return strings.Fields(rest), true
		}
	}
	return h, false
}

func (h heading) ends(phrases ...string) bool {
	_, ok := h.before(phrases...)
	return ok
}

// follows reports whether the heading is a subject and then one of the phrases, as in albumid.
func (h heading) follows(subject string, phrases []string) bool {
	rest, ok := strings.CutPrefix(h.joined(), strings.ReplaceAll(subject, " ", ""))
	return ok && subject != "" && heading{rest}.is(phrases...)
}

// singular returns the heading with its last word in the singular.
func (h heading) singular() heading {
	if len(h) == 0 {
		return h
	}
	last := len(h) - 1
	return append(slices.Clone(h[:last]), lexicon.Singular(h[last]))
}

func (h heading) plural() heading {
	last := len(h) - 1
	if last < 0 || !unicode.IsLetter(rune(h[last][len(h[last])-1])) {
		return h
	}
	return append(slices.Clone(h[:last]), lexicon.PluralOf(h[last]))
}

// subject strips a file's name or a label down to the thing that it lists:
// tbl_albums_export_2026 to album.
func (h heading) subject() heading {
	for len(h) > 1 && slices.Contains(tablePrefixes, h[0]) {
		h = h[1:]
	}
	for len(h) > 0 {
		rest, ok := h.before(tableSuffixes...)
		if last := h[len(h)-1]; isDigits(last) {
			rest, ok = h[:len(h)-1], true
		}
		if !ok || len([]rune(rest.joined())) < 2 {
			break
		}
		h = rest
	}
	return h.singular()
}

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
