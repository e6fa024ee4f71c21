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
	acronymEnd   = regexp.MustCompile(`(\p{Lu})(\p{Lu}\p{Ll}{2})`)
	initialAndID = regexp.MustCompile(`^[a-z]id$`)
	// remark is a closing note in brackets, which on a number is its unit.
	remark = regexp.MustCompile(`^(.+?) ?[(\[]([^()\[\]]+)[)\]]$`)
)

func parseHeading(name string) (parted heading) {
	written := writtenWords(name)
	if len(written) == 1 && initialAndID.MatchString(written[0]) && !written.is(wordsEndingInID...) {
		return heading{written[0][:1], "id"}
	}
	for _, word := range written {
		parted = append(parted, part(word)...)
	}
	return parted
}

// writtenWords parts a name only where its writer did.
func writtenWords(name string) heading {
	name = remark.ReplaceAllString(text.Compose(name), "$1")
	words := wordShape.FindAllString(acronymEnd.ReplaceAllString(name, "$1 $2"), -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// part finds the words in one that English lacks: lifeexpectancy, hoursperweek, stuid.
func part(word string) []string {
	const longest = 40
	if len(word) > longest || text.HasHangul(word) || isWord(word) || slices.Contains(wholeWords(), word) {
		return []string{word}
	}
	if parts := knownWords(word, 3); parts != nil {
		return parts
	}
	for _, ending := range gluedEndings {
		if stem, ok := strings.CutSuffix(word, ending); ok && stem != "" {
			return []string{stem, ending}
		}
	}
	return []string{word}
}

func isWord(word string) bool { return lexicon.Forms(word) != nil }

// knownWords cuts a word into the fewest known ones, up to so many. The lexicon has too many short words to trust.
func knownWords(word string, most int) (best []string) {
	const shortest = 4
	known := func(part string) bool {
		return slices.Contains(shortWords, part) || len(part) >= shortest && isWord(part)
	}
	if known(word) {
		return []string{word}
	}
	for at := 2; most > 1 && at < len(word); at++ {
		if !known(word[:at]) {
			continue
		}
		if rest := knownWords(word[at:], most-1); rest != nil && (best == nil || len(rest)+1 < len(best)) {
			best = append([]string{word[:at]}, rest...)
		}
	}
	return best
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

// unnumbered drops the number that tells apart two columns of one heading.
func (h heading) unnumbered() heading {
	if len(h) > 1 && isDigits(h[len(h)-1]) {
		return h[:len(h)-1]
	}
	return h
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
