package ko

import (
	"strings"
	"sync"
)

// A verb form is a head, which is one of a few shapes of the stem, and a tail that the shape takes: 만든 + 지, 했 + 어요.

// ending is what a form does in its sentence. It is the last part of a category's name, as in VerbAdn.
type ending string

const (
	adnominal   ending = "Adn" // 주문한 (고객)
	connective  ending = "And" // 주문하고
	alternative ending = "Or"  // 주문하거나
	negatable   ending = "Neg" // 주문하지 (않은)
	final       ending = "End" // 주문했어요
)

var endings = []ending{adnominal, connective, alternative, negatable, final}

// shape is a way in which a stem meets its tails.
type shape uint8

const (
	plain      shape = iota // 만들
	beforeN                 // 만드
	withVowel               // 받으
	withN                   // 만든
	withL                   // 받을
	formal                  // 만듭, 받습
	infinitive              // 만들어
	past                    // 만들었
)

// tails lists each shape's tails by ending. A dash is no tail at all.
var tails = sync.OnceValue(func() map[shape]map[string][]ending {
	const (
		afterConsonant = "나 나요 니 냐 는지 는지요 는가 는가요 는데 는데요 네 네요"
		afterPlain     = "지 지요 죠 다 더라 던가 던가요 겠어 겠어요 겠니 겠습니까 겠습니다"
	)
	listed := map[shape]map[ending]string{
		plain:      {adnominal: "던", connective: "고 지만", alternative: "거나", negatable: "지 지는 지도 진", final: afterPlain},
		beforeN:    {adnominal: "는", connective: "는데", final: afterConsonant},
		withVowel:  {adnominal: "신 시는", connective: "며 면서 면서도 시고", final: "세요 셨어요 셨나요 시나요 신가요 시겠어요 시겠습니까 십시오 실래요 실 시죠 시면 면 라"},
		withN:      {adnominal: "-", connective: "데", final: "지 지요 가 가요 데 데요"},
		withL:      {final: "까 까요 래 래요 게 게요"},
		formal:     {final: "니까 니다"},
		infinitive: {final: "- 요 라"},
		past:       {adnominal: "던", connective: "고 지만 는데 으며 으면서 으나", alternative: "거나", final: "어 어요 습니까 습니다 을까 을까요 었어 으면 " + afterPlain + " " + afterConsonant},
	}
	all := map[shape]map[string][]ending{}
	for shape, byEnding := range listed {
		all[shape] = map[string][]ending{}
		for _, ending := range endings {
			for tail := range strings.FieldsSeq(byEnding[ending]) {
				tail = strings.TrimPrefix(tail, "-")
				all[shape][tail] = append(all[shape][tail], ending)
			}
		}
	}
	return all
})

// syllable is a Hangul syllable, by the places of its letters in their alphabets.
type syllable struct{ initial, vowel, coda rune }

// The letters that conjugation changes.
const (
	vowelA, vowelAe, vowelYa, vowelEo, vowelE, vowelYeo, vowelO  = 0, 1, 2, 4, 5, 6, 8
	vowelWa, vowelWae, vowelOe, vowelU, vowelWo, vowelEu, vowelI = 9, 10, 11, 13, 14, 18, 20
	codaN, codaD, codaL, codaB, codaSs                           = 4, 7, 8, 17, 20
	vowels, codas                                                = 21, 28
)

func lastOf(word string) (rest string, last syllable) {
	if word == "" {
		return "", syllable{vowel: vowelEo}
	}
	rest = word[:len(word)-len("가")]
	n := []rune(word[len(rest):])[0] - '가'
	return rest, syllable{n / codas / vowels, n / codas % vowels, n % codas}
}

func (s syllable) String() string { return string('가' + (s.initial*vowels+s.vowel)*codas + s.coda) }

func (s syllable) bright() bool { return s.vowel == vowelA || s.vowel == vowelYa || s.vowel == vowelO }

func withCoda(word string, coda rune) string {
	rest, last := lastOf(word)
	last.coda = coda
	return rest + last.String()
}

// head is a stem in one shape.
type head struct {
	text  string
	shape shape
}

// headsOf conjugates a stem. A star after it says that its ㅂ or ㄷ is irregular: 가볍*, 듣*.
func headsOf(stem string) []head {
	stem, irregular := strings.CutSuffix(stem, "*")
	_, last := lastOf(stem)
	soft, open, short, polite := stem, stem, stem, withCoda(stem, codaB)
	switch {
	case irregular && last.coda == codaB:
		soft = withCoda(stem, 0) + "우"
		open, polite = soft, stem+"습"
	case irregular && last.coda == codaD:
		soft = withCoda(stem, codaL)
		open, polite = soft+"으", stem+"습"
	case last.coda == codaL:
		open = withCoda(stem, 0)
		short = open
	case last.coda != 0:
		open, polite = stem+"으", stem+"습"
	}
	heads := []head{{stem, plain}, {short, beforeN}, {open, withVowel}, {withCoda(open, codaN), withN}, {withCoda(open, codaL), withL}, {polite, formal}}
	if last.coda == codaL {
		heads = append(heads, head{stem, withVowel})
	}
	for _, form := range infinitivesOf(soft) {
		heads = append(heads, head{form, infinitive}, head{withCoda(form, codaSs), past})
	}
	return heads
}

var contractions = map[rune]rune{vowelO: vowelWa, vowelU: vowelWo, vowelI: vowelYeo, vowelOe: vowelWae}

func infinitivesOf(stem string) []string {
	rest, last := lastOf(stem)
	long := stem + "어"
	if last.bright() {
		long = stem + "아"
	}
	switch {
	case last.coda != 0:
	case strings.HasSuffix(stem, "하"):
		return []string{rest + "해", stem + "여"}
	case last.vowel == vowelEu:
		_, before := lastOf(rest)
		if last.vowel = vowelEo; before.bright() {
			last.vowel = vowelA
		}
		if strings.HasSuffix(stem, "르") && rest != "" {
			rest = withCoda(rest, codaL)
		}
		return []string{rest + last.String()}
	case contractions[last.vowel] != 0:
		last.vowel = contractions[last.vowel]
		return []string{rest + last.String(), long}
	case last.vowel == vowelA || last.vowel == vowelAe || last.vowel == vowelEo || last.vowel == vowelE || last.vowel == vowelYeo:
		return []string{stem}
	}
	return []string{long}
}

// formsOf lists every form of a stem.
func formsOf(stem string) []string {
	var forms []string
	for _, h := range headsOf(stem) {
		for tail := range tails()[h.shape] {
			forms = append(forms, h.text+tail)
		}
	}
	return forms
}
