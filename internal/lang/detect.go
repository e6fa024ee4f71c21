package lang

import (
	"strings"
	"unicode"
)

// Detect returns "ko" or "en" by the grammar that s shows, or "" when it shows
// none: a bare name, code, number or keyboard slip tells nothing. A name in the
// other script does not sway it.
func Detect(s string) string {
	var korean, english, hangulWords int
	words := strings.FieldsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,.?!;:"()~`, r) })
	for i, word := range words {
		switch {
		case strings.ContainsFunc(word, func(r rune) bool { return firstSyllable <= r && r <= lastSyllable }):
			hangulWords++
			if showsKorean(word) {
				korean++
			}
		// A capital inside the sentence marks a name, as in "Bank Of The West".
		case englishSigns[dropApostrophes(word)], i == 0 && englishSigns[strings.ToLower(dropApostrophes(word))]:
			english++
		}
	}
	const longestBareName = 2 // words
	switch {
	case korean > 0 && 2*korean >= english:
		// Korean leaves most grammar unsaid, and English titles bring "the" and "of" with them.
		return "ko"
	case english > 1, english == 1 && hangulWords <= longestBareName:
		return "en"
	case hangulWords > longestBareName:
		return "ko"
	}
	return ""
}

func showsKorean(word string) bool {
	for _, stem := range Stems(word) {
		if koreanSigns[stem] {
			return true
		}
	}
	for i := range word {
		if i > 0 && koreanSignEndings[word[i:]] && canFollow(word[:i], word[i:]) {
			return true
		}
	}
	return false
}

var englishSigns = newSet(`the, is, are, was, were, be, been, am, do, does, did, dont, doesnt, didnt, has, have, had,
	can, cant, could, would, should, will, how, what, whats, which, who, whose, when, where, why, many, much, any, all,
	i, I, im, Im, me, my, we, our, you, your, it, its, they, them, their, this, that, thats, these, those, there,
	of, in, on, at, to, for, from, with, by, about, and, or, not, than, per, since, between, last, top, each,
	show, list, tell, give, find, count, total, average, please, want, need, help, hello, hi, thanks, thank,
	yes, yeah, nope, both, neither, none, cancel, today, yesterday, week, month, year`)

var koreanSigns = newSet(`네, 예, 응, 넵, 아니, 그래, 맞아, 좋아, 몰라, 안녕, 몇, 건, 뭐, 왜, 누구, 누가, 어디, 언제, 얼마, 어느, 어떤, 무슨,
	좀, 그리고, 그럼, 말고, 전체, 모든, 목록, 건수, 합계, 평균, 오늘, 어제, 올해, 작년, 지난(|주|달), 이번(|주|달), 최근, 취소, 둘, 다시`)

// koreanSignEndings leave out the particles that names often end in (이, 가, 도, 로).
var koreanSignEndings = newSet(`은, 는, 을, 를, 에, 에서, 으로, 이랑, 한테, 부터, 까지, 요, 죠, 니다, 니까, 줘, 줄래, 할래, 할게, 할까,
	이야, 뭐야, 거야, 있어, 없어, 했어, 았어, 었어, 됐어, 싶어, 인가, 인데, 는데, 인지, 어때, 보자`)
