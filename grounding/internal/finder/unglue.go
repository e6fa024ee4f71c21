package finder

import (
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding/internal/nameindex"
	"grounder/internal/lang"
	"grounder/internal/text"
)

// Lengths in characters.
const (
	shortestGlued = 4
	longestGlued  = 80
	longestPiece  = 8
)

// role is what a stretch of an unspaced word can be.
type role int

const (
	noPiece role = iota
	// filler is an everyday word. It can follow an anchor, but may as well be the end of a name.
	filler
	// entity is a whole name.
	entity
	// connective is a function word of two syllables or more.
	connective
	// anchor is a term, a known span or a request, which are unlikely to be there by chance.
	anchor
)

// reading is a way to read the end of a word as pieces.
type reading struct {
	// ends are the pieces' end offsets.
	ends     []int
	anchored bool
}

// splitter parts a text that lacks its spaces, before it has words.
type splitter struct {
	*Finder
	text  string
	known []Known
}

// unglue splits Korean that was typed without spaces, and returns the end of
// each part. It takes the grammar's words off both ends and leaves the middle
// whole: 지난주|미로철강|미처리|주문|몇|건.
func (u splitter) unglue(typed text.Word) []int {
	length := utf8.RuneCountInString(typed.Text)
	if length < shortestGlued || length > longestGlued || !text.HasHangul(typed.Text) ||
		lang.Common(typed.Text) || slices.ContainsFunc(lang.Stems(typed.Text), u.isName) {
		return []int{typed.End}
	}
	var bounds []int
	for at := range typed.Text {
		bounds = append(bounds, typed.Start+at)
	}
	bounds = append(bounds, typed.End)
	from, tail := u.readTail(bounds)
	if around := u.readAround(bounds[:from+1]); around != nil && !u.isName(u.text[typed.Start:bounds[from]]) {
		return slices.Compact(slices.Concat(around, bounds[from:from+1], tail))
	}
	head := u.readHead(bounds[:from+1], len(tail) > 0)
	middle := bounds[:from+1]
	if len(head) > 0 {
		middle = middle[slices.Index(middle, head[len(head)-1]):]
	}
	return slices.DeleteFunc(slices.Compact(slices.Concat(head, u.readAddress(middle), bounds[from:from+1], tail)),
		func(end int) bool { return end == typed.Start })
}

// readTail returns the longest ending that the grammar explains: where in bounds it starts, and its pieces.
func (u splitter) readTail(bounds []int) (from int, ends []int) {
	last := len(bounds) - 1
	readings := map[int]reading{last: {}}
	from = last
	for i := last - 1; i >= 0; i-- {
		for j := i + 1; j <= min(last, i+longestPiece); j++ {
			rest, reached := readings[j]
			if !reached {
				continue
			}
			piece := u.roleOf(bounds[i], bounds[j])
			next := reading{slices.Concat(bounds[j:j+1], rest.ends), rest.anchored || piece == anchor}
			if piece == noPiece || readings[i].anchored && !next.anchored {
				continue
			}
			readings[i] = next
			// A function word that starts inside the opening noun is there by chance: 현|대차.
			chance := i == 1 && piece == connective && lang.RoleOf(u.text[bounds[0]:bounds[1]]) == lang.RoleContent
			if !chance && u.opensTail(piece, bounds[i], bounds[j], rest.anchored) {
				from, ends = i, next.ends
			}
		}
		if from == i && u.endsInName(bounds[:i+1]) {
			break
		}
	}
	return from, ends
}

// endsInName reports whether a stretch is an address or ends in a long name, so that no grammar is to be sought in its end.
func (u splitter) endsInName(bounds []int) bool {
	last := len(bounds) - 1
	endsInTerm := slices.ContainsFunc(bounds[:max(0, last-1)], func(start int) bool { return u.explains(start, bounds[last]) })
	if last < shortestGlued || endsInTerm {
		return false
	}
	return u.isName(u.text[bounds[0]:bounds[last]]) || u.readAddress(bounds) != nil || u.readAround(bounds) != nil
}

// opensTail reports whether a name is likely to end where a piece starts.
func (u splitter) opensTail(piece role, start, end int, anchorFollows bool) bool {
	switch piece {
	case anchor:
		return anchorFollows || !endsNames(u.text[start:end])
	case connective:
		return anchorFollows
	case entity:
		before, _ := utf8.DecodeLastRuneInString(u.text[:start])
		return anchorFollows && pairingEndings[string(before)]
	}
	return false
}

// endsNames reports whether the text, less any particle, is a word that many names end in.
func endsNames(typed string) bool {
	return slices.ContainsFunc(lang.Stems(typed), nameindex.IsGeneric)
}

// readHead returns the pieces of the longest beginning that the grammar explains.
func (u splitter) readHead(bounds []int, anchored bool) (ends []int) {
	for i := 0; ; {
		next := 0
		for j := i + shortKorean; j <= min(len(bounds)-1-shortKorean, i+longestPiece); j++ {
			if piece := u.roleOf(bounds[i], bounds[j]); piece == anchor || piece == connective && anchored && next == 0 {
				next = j
			}
		}
		if next == 0 || endsNames(u.text[bounds[i]:bounds[next]]) {
			return ends
		}
		ends, i = append(ends, bounds[next]), next
	}
}

func (u splitter) roleOf(start, end int) role {
	piece := u.text[start:end]
	if utf8.RuneCountInString(piece) == 1 && !looseSyllables[piece] && !u.explains(start, end) || u.inLegalForm(start, end) {
		return noPiece
	}
	stems := slices.DeleteFunc(lang.Stems(piece), func(stem string) bool { return utf8.RuneCountInString(stem) < shortKorean })
	usage := lang.UsageOf(piece)
	switch {
	case len(stems) == 0:
		return filler
	case usage >= lang.Frequent && startsWithAny(piece, requestOpenings),
		slices.ContainsFunc(stems, func(stem string) bool { return u.explains(start, start+min(len(stem), len(piece))) }):
		return anchor
	case usage == lang.Function:
		return connective
	case usage != lang.Unlisted:
		return filler
	case slices.ContainsFunc(stems, u.isName):
		return entity
	}
	return noPiece
}

// explains reports whether a stretch is exactly a term or a known span.
func (u splitter) explains(start, end int) bool {
	_, declared := u.terms[text.Fold(u.text[start:end])]
	return declared || slices.ContainsFunc(u.known, func(k Known) bool { return k.Start == start && k.End == end })
}

// inLegalForm reports whether a stretch is inside a legal form, as the term 회사 is in 주식회사 and 농업회사법인.
func (u splitter) inLegalForm(start, end int) bool {
	const twoSyllables = 6
	from := start - twoSyllables
	return from >= 0 && utf8.RuneStart(u.text[from]) &&
		(nameindex.IsLegalForm(u.text[from:end]) || nameindex.IsLegalForm(u.text[from:min(len(u.text), end+twoSyllables)]))
}

// readAround returns the pieces of a stretch that is a long name amid function words: 나|오늘|미로철강|갔어.
// One such word before a name is not enough, since many names begin with one.
func (u splitter) readAround(bounds []int) []int {
	last := len(bounds) - 1
	for length := min(last-1, longestExact); length >= shortestGlued; length-- {
		for from := 0; from+length <= last; from++ {
			to := from + length
			after := u.text[bounds[to]:bounds[last]]
			closes := last-to >= shortKorean && lang.UsageOf(after) == lang.Function && strings.ContainsAny(u.text[bounds[last-1]:bounds[last]], verbClosers)
			if to < last && !closes || !u.isName(u.text[bounds[from]:bounds[to]]) {
				continue
			}
			if before := u.functionWords(bounds[:from+1]); from == 0 || from > shortKorean && len(before) > 1 {
				return append(before, bounds[to])
			}
		}
	}
	return nil
}

// functionWords returns the ends of the function words that a stretch is made of, or nil if it has other words.
func (u splitter) functionWords(bounds []int) []int {
	ends := map[int][]int{0: nil}
	for to := 1; to < len(bounds); to++ {
		for from := max(0, to-longestPiece); from < to; from++ {
			if before, reached := ends[from]; reached && lang.UsageOf(u.text[bounds[from]:bounds[to]]) == lang.Function {
				ends[to] = append(slices.Clone(before), bounds[to])
				break
			}
		}
	}
	return ends[len(bounds)-1]
}

// readAddress returns where a stretch that is no name parts into a place and one within it: 부산|중구.
func (u splitter) readAddress(bounds []int) []int {
	start, end := bounds[0], bounds[len(bounds)-1]
	if len(bounds) <= shortestGlued || slices.ContainsFunc(lang.Stems(u.text[start:end]), u.isName) {
		return nil
	}
	for _, cut := range bounds[shortKorean : len(bounds)-shortKorean] {
		outer := u.text[start:cut]
		if u.holds(outer, u.text[cut:end]) {
			return []int{cut}
		}
		for _, link := range addressLinks {
			if inner, linked := strings.CutPrefix(u.text[cut:end], link[0]+link[1]); linked && inner != "" && u.holds(outer, inner) {
				return []int{cut + len(link[0]), end - len(inner)}
			}
		}
	}
	return nil
}
