package nameindex

// numberWords are the numbers that names spell out. I, V and X are left to count as letters.
var numberWords = pairs(`
	one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 twelve=12
	first=1 second=2 third=3 fourth=4 fifth=5 sixth=6 seventh=7 eighth=8 ninth=9 tenth=10 eleventh=11 twelfth=12
	thirteenth=13 fourteenth=14 fifteenth=15 sixteenth=16 seventeenth=17 eighteenth=18 nineteenth=19 twentieth=20
	ii=2 iii=3 iv=4 vi=6 vii=7 viii=8 ix=9 xi=11 xii=12 xiii=13 xiv=14 xv=15 xvi=16`)

var ordinalEndings = pairs(`1=st 2=nd 3=rd`)

// Korean names count with these numerals, between an optional 제 and a counter: 제이십삼차.
var (
	koreanDigits = map[rune]int{'일': 1, '이': 2, '삼': 3, '사': 4, '오': 5, '육': 6, '칠': 7, '팔': 8, '구': 9}
	koreanPowers = map[rune]int{'십': 10, '백': 100}
)

const (
	ordinalPrefix = '제'
	counters      = "차호"
)
