package lang

import (
	_ "embed" // for the word list
	"strings"
	"sync"
	"unicode/utf8"

	"grounder/internal/text"
)

//go:embed wordlists/korean.txt
var koreanWordList string

// A Korean word is everyday when it splits into listed pieces in an order that
// the grammar allows. Pieces are compared as jamo, so that 보낸 is 보내 and ㄴ.
// Two nouns may not follow each other: that is how most names are made.

// pieceClass is a set of the roles that a piece can play.
type pieceClass uint32

const (
	rareNoun pieceClass = 1 << iota
	frequentNoun
	functionWord
	properNoun
	verbStem
	nounSuffix
	innerParticle
	outerParticle
	politeParticle
	verbMaker
	verbInfix
	verbModifier
	boundNoun
	verbEnding
	verbLink
	auxiliaryVerb
	endingTail
)

const (
	anyParticle = innerParticle | outerParticle | politeParticle
	afterNoun   = nounSuffix | anyParticle | verbMaker
	afterVerb   = verbInfix | verbModifier | verbEnding | verbLink
)

// closedClasses list each class's pieces, and the classes that may follow one.
// A piece that starts with a final consonant (ᆫ, ᆯ) closes the syllable before it.
var closedClasses = []struct {
	class, next pieceClass
	pieces      string
}{
	{nounSuffix, anyParticle | verbMaker, `들 님 님들 적 별 째 쯤 씩 끼리 용 중 간 당 순`},
	{innerParticle, anyParticle | verbMaker, `에 에서 에게 에게서 한테 한테서 께 께서 와 과 랑 이랑 하고 로 으로 로서 으로서 로써 으로써
		만 부터 까지 보다 처럼 같이 만큼 마다 밖에 뿐 조차 마저 대로`},
	{outerParticle, politeParticle, `이 가 은 는 을 를 의 도 엔 에선 에겐 한텐 론 으론 부턴 까진 보단 나 든 든지
		란 라는 라고 라도 라면 라서 라니 야 예요 에요 이에요 이예요 죠 지 네 니 냐 다 면 고`},
	{politeParticle, 0, `요`},
	{verbMaker, afterVerb, `하 해 되 돼 시키 시켜 받 당하 당해 드리 드려 스럽 스러우 스러워 롭 로우 로워 답 없 있 같 나 이 였`},
	{verbInfix, afterVerb, `ᆻ 았 었 였 겠 시 으시 셔 으셔`},
	{verbModifier, boundNoun, `ᆫ ᆯ 은 는 을 던`},
	{boundNoun, endingTail | politeParticle, `다 대 데 가 지 걸 거 건 것 게 까 래 수록 수 때 줄 듯 텐데 구나 군 답니다 거야 거지 거죠 거예 건가 건데 걸까 겁니다`},
	{verbEnding, endingTail | politeParticle, `ᆷ 음 ᆸ니다 ᆸ니까 ᆸ시다 ᆸ시오 습니다 습니까 세요 으세요 기 다 요 죠 네 니 냐 나 자 라 래 대 구 구나 군
		거나 거든 든 든지 면 으면 면서 으면서 며 으며 니까 으니 으니까 으나 서 도 려 으려 러 으러 므로 으므로 도록 더라 더니 다가 자마자 잖아 길래 느라 듯 듯이`},
	{verbLink, afterVerb | auxiliaryVerb | endingTail, `아 어 여 고 지 게 야`},
	{auxiliaryVerb, afterVerb, `주 줘 보 봐 지 져 하 해 있 싶 않 되 돼 버리 버려 드리 드려 놓 두 둬 가 오 와 달라`},
	{endingTail, politeParticle, `ᆫ 은 는 이 가 을 를 에 로 도 만 고 구 면 며 면서 니 니까 네 는데 던데 봐 보다 서`},
}

// linkingVowels end a verb form that has absorbed 아 or 어, as 알려 has.
const linkingVowels = "ᅡᅢᅥᅧᅪᅫᅯ"

// nameLikeTails make a given name more often than a verb after one open syllable: 서준, 다온, 지은.
var nameLikeTails = map[string]bool{"준": true, "진": true, "온": true, "은": true, "주": true, "지": true, "아": true, "나": true}

// adverbialNouns are listed as nouns, but mostly used to set the time of a sentence.
const adverbialNouns = `요즘 요새 최근 지금 현재 오늘 어제 내일 이번 아까 방금`

// longestKoreanWord bounds the work on a word, in syllables.
const longestKoreanWord = 14

var koreanPieces = sync.OnceValue(func() map[string]pieceClass {
	pieces := map[string]pieceClass{}
	add := func(class pieceClass, words []string) {
		for _, word := range words {
			pieces[text.Decompose(word)] |= class
		}
	}
	lists := sections(koreanWordList)
	for name, class := range map[string]pieceClass{
		"rare": rareNoun, "frequent": frequentNoun, "function-words": functionWord, "names": properNoun, "verbs": verbStem,
	} {
		add(class, lists[name])
	}
	add(functionWord, strings.Fields(adverbialNouns))
	for _, closed := range closedClasses {
		add(closed.class, strings.Fields(closed.pieces))
	}
	return pieces
})

func koreanUsage(word string) Usage {
	if utf8.RuneCountInString(word) > longestKoreanWord {
		return Unlisted
	}
	jamo := text.Decompose(word)
	usage := Unlisted
	// The longest head decides between a name and a word: 기아는 is not 기-아-는, nor 서울대 a form of 서다.
	for end := len(jamo); end > 0; end-- {
		if !betweenRunes(jamo, end) {
			continue
		}
		head, tail := koreanPieces()[jamo[:end]], jamo[end:]
		if head&(properNoun|verbStem|functionWord) == properNoun && usage == Unlisted && completes(tail, anyParticle) {
			return Unlisted
		}
		if usage != Unlisted {
			head &= verbStem // 사랑이 is not 사-랑-이, but 가지고 may well be a verb.
		}
		usage = max(usage, headUsage(head, jamo[:end], tail))
		if usage != Unlisted && tail == "" {
			return usage
		}
	}
	return usage
}

// Composed reports whether a Korean word is everyday only as a listed piece with particles or endings: 신경-과.
func Composed(word string) bool {
	return koreanPieces()[text.Decompose(word)] == 0 && koreanUsage(word) != Unlisted
}

// headUsage grades a word that starts with a listed piece, or gives Unlisted if the tail cannot follow it.
func headUsage(class pieceClass, head, tail string) Usage {
	switch {
	case class&functionWord != 0 && completes(tail, afterNoun):
		return Function
	case class&verbStem != 0 && completes(tail, afterVerbForm(head)):
		if utf8.RuneCountInString(head) == 2 && nameLikeTails[text.Compose(tail)] {
			return Rare
		}
		return Function
	case class&frequentNoun != 0 && completes(tail, afterNoun):
		return Frequent
	case class&rareNoun != 0 && completes(tail, afterNoun):
		return Rare
	}
	return Unlisted
}

// completes reports whether tail is a run of closed-class pieces whose first is among allowed.
func completes(tail string, allowed pieceClass) bool {
	// open[i] holds the classes that may start at byte i, and wordEnd if a piece ends there.
	const wordEnd = 1 << 31
	open := make([]pieceClass, len(tail)+1)
	open[0] = allowed | wordEnd
	for start := range tail {
		for end := start + 1; open[start] != 0 && end <= len(tail); end++ {
			if !betweenRunes(tail, end) {
				continue
			}
			if class := koreanPieces()[tail[start:end]] & open[start]; class != 0 {
				open[end] |= following(class, tail[start:end]) | wordEnd
			}
		}
	}
	return open[len(tail)] != 0
}

// following returns the classes that may come after a piece read as any of class.
func following(class pieceClass, piece string) pieceClass {
	var next pieceClass
	for _, closed := range closedClasses {
		if class&closed.class != 0 {
			next |= closed.next
		}
	}
	if class&(verbMaker|auxiliaryVerb) != 0 {
		next |= afterVerbForm(piece)
	}
	return next
}

func afterVerbForm(form string) pieceClass {
	if last, _ := utf8.DecodeLastRuneInString(form); strings.ContainsRune(linkingVowels, last) {
		return afterVerb | auxiliaryVerb
	}
	return afterVerb
}
