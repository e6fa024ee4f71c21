package eval

// legalForms are dropped from either end of a name, longest first. They are not
// the matcher's own table, so that the cases do not share its blind spots.
var legalForms = []string{
	"주식회사", "유한회사", "(주)", "(유)", "㈜",
	" Co., Ltd.", " Corporation", " Limited", " Corp.", " GmbH", " Inc.", " Ltd.", " S.A.", " Inc", " LLC", " Ltd", " Co.",
}

const (
	addedKoreanForm  = "(주)"
	addedEnglishForm = " Inc."
)

// keyboardRows are those of QWERTY, and the vowels of the two-set Korean layout.
var keyboardRows = []string{"qwertyuiop", "asdfghjkl", "zxcvbnm", "ㅛㅕㅑㅐㅔ", "ㅗㅓㅏㅣ", "ㅠㅜㅡ"}
