package nameindex

import "strings"

// romanised spells Cyrillic and Greek letters, less their accents, as English atlases do.
var romanised = func() map[rune]string {
	table := map[rune]string{}
	for letter, latin := range pairs(`
		а=a б=b в=v г=g ґ=g д=d ђ=dj е=e є=ye ж=zh з=z ѕ=dz и=i і=i ј=j к=k л=l љ=lj м=m н=n њ=nj о=o п=p р=r
		с=s т=t ћ=c у=u ф=f х=kh ц=ts ч=ch џ=dzh ш=sh щ=shch ъ= ы=y ь= э=e ю=yu я=ya ә=a ғ=gh қ=q ң=ng ө=o ұ=u ү=u һ=h
		α=a β=v γ=g δ=d ε=e ζ=z η=i θ=th ι=i κ=k λ=l μ=m ν=n ξ=x ο=o π=p ρ=r σ=s τ=t υ=y φ=f χ=ch ψ=ps ω=o`) {
		table[[]rune(letter)[0]] = latin
	}
	return table
}()

// letterSounds spells Latin letters as Korean names write them: SK is 에스케이.
var letterSounds = strings.Fields(`에이 비 씨 디 이 에프 지 에이치 아이 제이 케이 엘 엠 엔 오 피 큐 알 에스 티 유 브이 더블유 엑스 와이 제트`)

// otherLetterSounds are letters, each with a further way in which people write it.
var otherLetterSounds = strings.Fields(`c시 g쥐 s에쓰 h에치 r아르 v비 v뷔 w떠블유 n앤`)

// ampersandSound is "&" in a Korean name.
const ampersandSound = "앤"

// hangulConsonants are the Latin letters that Hangul consonants say in an acronym.
var hangulConsonants = pairs(`ㄱ=k ㄲ=k ㅋ=k ㄴ=n ㄷ=d ㄸ=d ㅌ=t ㄹ=l ㅁ=m ㅂ=b ㅃ=b ㅍ=p ㅅ=s ㅆ=s ㅇ=nk ㅈ=j ㅉ=j ㅊ=c ㅎ=h`)

// plainVowels are the Hangul vowels that say one Latin letter.
var plainVowels = pairs(`ㅏ=a ㅔ=e ㅣ=i ㅗ=o ㅜ=u`)

// Hangul writes a lone consonant with paddingVowel, and a lone vowel with silentInitial.
const paddingVowel, silentInitial = "ㅡ", "ㅇ"

// keyboardRows is the QWERTY layout, which the Korean layout shares.
var keyboardRows = []string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}

// soundAlikes are letters that stand for one another when a name is spelt by ear.
var soundAlikes = strings.Fields(`ckq csz iyj vwb vf gh gk gj hj hx td pb ou uw uv mn ei ae ao ㅐㅔ ㅒㅖ ㅔㅖ ㅓㅗ ㅜㅡ ㅓㅕ`)

// soundClasses are the letters that retrieval does not tell apart. The first stands for the rest.
var soundClasses = strings.Fields(`kcq sz iyj vw ou ㅐㅔㅒㅖ ㄱㄲ ㄷㄸ ㅂㅃ ㅅㅆ ㅈㅉ`)

// digraphs are spellings of one sound that differ in length.
var digraphs = strings.Fields(`ph=f ks=x kh=x kh=j kh=g ts=c ts=z tz=z zh=j zh=g dj=j tj=c ch=k ch=x ch=q sh=x sh=c qu=k ll=y gn=n
	ij=y ue=u oe=o ae=a oe=u oo=u ee=i au=o ai=e ei=a en=a`)

// wordSet holds the words of a table, separated by white space.
func wordSet(table string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(table) {
		set[word] = true
	}
	return set
}

// pairs holds a table written as "from=to from=to".
func pairs(table string) map[string]string {
	mapped := map[string]string{}
	for pair := range strings.FieldsSeq(table) {
		from, to, _ := strings.Cut(pair, "=")
		mapped[from] = to
	}
	return mapped
}
