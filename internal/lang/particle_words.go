package lang

// longestEnding is in bytes: six syllables.
const longestEnding = 18

// endings are the particles, copulas and polite endings that stack after a noun.
var endings = newSet(`
	은, 는, 이, 가, 을, 를, 의, 에, 엔, 에서, 에선, 에게, 에겐, 한테, 한테서, 에게서, 께, 께서, 에다, 에다가,
	(으|)로, (으|)론, (으|)로서, (으|)로써, 과, 와, (이|)랑, 하고, (이|)나, (이|)며, (이|)고, (이|)든, (이|)든지, (이|)라(든가|든지|던가|던지),
	도, 만, 뿐, 부터, 부턴, 까지, 까진, 보다, 처럼, 만큼, 마다, 밖에, 조차, 마저, 대로, 들, 쯤, 요,
	(이|)라(고|는|면|서|도|니까|구|던데), (이|)란, (이|)면, (이|)야, (이|)지, (이|)죠, (이|)네, (이|)니, (이|)냐, (이|)잖아,
	이다, 이에요, 이예요, 예요, 에요, 입니다, 입니까, 임, 인, 인(가|데|지|거|걸|듯), 일(까|걸|때),
	(이었|였)(어|나|지|죠|다|던|고|는데|는지|을까|습니다|습니까)`)

var (
	onlyAfterConsonant = newSet("은, 을, 과, 으로, 으론, 으로서, 으로써")
	onlyAfterVowel     = newSet("는, 를, 가, 와, 랑, 나, 란, 며")
)

// afterConsonantHeads begin the form of a particle that follows a consonant.
const afterConsonantHeads = "은이을과으아"

// digitReadings are 0 to 9 aloud. A final 0 is read 영, 십, 백, 천 or 만: always a consonant.
const digitReadings = "영일이삼사오육칠팔구"

// letterCodas are the Latin letters whose names do not end in a vowel.
var letterCodas = map[byte]coda{'l': rieul, 'r': rieul, 'm': consonant, 'n': consonant}

// englishCodas say how English spellings end in Korean. The longest suffix
// wins, and most others gain a vowel (Ford is 포드).
var englishCodas = map[string]coda{
	"l": rieul, "le": rieul,
	"m": consonant, "n": consonant, "ng": consonant, "ne": consonant, "ame": consonant, "ime": consonant, "ome": consonant,
	"c": consonant, "ck": consonant, "ok": consonant, "ak": consonant, "ik": consonant, "ub": consonant, "ab": consonant, "eb": consonant,
	"ap": consonant, "ep": consonant, "ip": consonant, "op": consonant, "up": consonant,
	"at": consonant, "et": consonant, "it": consonant, "ot": consonant, "ut": consonant,
	"eet": vowel, "eat": vowel, "oat": vowel, "eak": vowel,
}
