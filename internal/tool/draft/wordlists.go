package draft

import (
	_ "embed"
	"slices"
	"strings"

	"grounder/internal/lang/en/lexicon"
	"grounder/internal/text"
)

var (
	//go:embed words/business.txt
	businessFile string
	//go:embed words/short.txt
	shortFile string
	//go:embed words/korean.txt
	koreanFile string

	business, _         = readLists(businessFile)
	longForms, _        = readLists(shortFile)
	inKorean, inEnglish = readLists(koreanFile)
)

// readLists maps the name before each line's colon to the words after it, and each word back to the name that lists it earliest.
func readLists(file string) (lists, back map[string][]string) {
	lists, back = map[string][]string{}, map[string][]string{}
	for line := range strings.Lines(file) {
		name, list, ok := strings.Cut(strings.TrimSpace(line), ": ")
		if !ok || strings.HasPrefix(name, "#") {
			continue
		}
		lists[name] = words(list)
		for place, word := range lists[name] {
			if joined := strings.ReplaceAll(word, " ", ""); back[joined] == nil || place < slices.Index(lists[back[joined][0]], word) {
				back[joined] = []string{name}
			}
		}
	}
	return lists, back
}

// bilingual adds the other language's words for terms that are all in one, unless they are taken.
func bilingual(terms []string, taken func(string) bool) []string {
	if inLanguage(terms, "ko") != nil && inLanguage(terms, "en") != nil {
		return terms
	}
	all := slices.Clone(terms)
	for _, term := range terms {
		for _, word := range translate(term) {
			if !slices.Contains(all, word) && !taken(word) {
				all = append(all, word)
			}
		}
	}
	return all
}

// translate looks a term up whole, or else part by part: "customer name", 주문금액.
func translate(term string) []string {
	const mostRenderings, longest = 4, 40
	look, cuts := func(part string) []string { return inEnglish[strings.ReplaceAll(part, " ", "")] }, func(int) bool { return true }
	if !text.HasHangul(term) {
		look, cuts = func(part string) []string { return inKorean[lexicon.Singular(part)] }, func(at int) bool { return term[at] == ' ' }
	}
	if whole := look(term); whole != nil || len(term) > longest {
		return whole
	}
	if part, whole, ok := strings.Cut(term, " of "); ok { // Korean has "purchase date" only.
		return translate(whole + " " + part)
	}
	for at := range term {
		var all []string
		if first := look(term[:at]); cuts(at) && first != nil {
			for _, rest := range translate(strings.TrimSpace(term[at:])) {
				for _, word := range first {
					all = append(all, word+" "+rest)
				}
			}
		}
		if all != nil {
			return all[:min(len(all), mostRenderings)]
		}
	}
	return nil
}

// spelledOut returns a heading as people say it: "department number" for dept_no.
func (h heading) spelledOut() []string {
	if whole := longForms[h.phrase()]; whole != nil {
		return whole
	}
	phrase := " " + h.phrase() + " "
	for short, long := range longForms {
		if short == "no" && !h.ends("no") && !h.has("no of") {
			continue
		}
		phrase = strings.ReplaceAll(phrase, " "+short+" ", " "+long[0]+" ")
	}
	return []string{strings.TrimSpace(phrase)}
}
