package text_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"grounder/internal/text"
)

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"Ａｃｍｅ　Co., Ltd.":           "acmecoltd",
		"Straße São Tomé Łódź":     "strassesaotomelodz",
		"AT&T":                     "atandt",
		"㈜한빛 물류":                   "주한빛물류",
		norm.NFD.String("한빛"):      "한빛",
		"ㅎㅂ":                       "ㅎㅂ",
		"Hawaiʻi™":                 "hawaii",
		"ｶﾅ ガス":                    "カナガス",
		"zero\u200bwidth \xff end": "zerowidthend",
	} {
		if got := text.Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q, want %q", typed, got, want)
		}
	}
}

func TestEveryRuneFoldsOnce(t *testing.T) {
	for r := range rune(0x20000) {
		if once := text.Fold(string(r)); text.Fold(once) != once {
			t.Errorf("%U folds to %q and then to %q", r, once, text.Fold(once))
		}
	}
}

// awkwardTexts yields seeded mixtures of the characters that normalising changes.
func awkwardTexts(yield func(string) bool) {
	pieces := []string{
		"a", "Z", "7", " ", "&", "é", "e\u0301", "\u0323", "한", norm.NFD.String("빛"), "\u1112", "\u1161", "\u11ab",
		"ㅎ", "Ａ", "　", "’", "\u200b", "㈜", "ｶ", "ﾞ", "İ", "ß", "\xff", "😀", "कि",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		var s strings.Builder
		for range random.IntN(10) {
			s.WriteString(pieces[random.IntN(len(pieces))])
		}
		if !yield(s.String()) {
			return
		}
	}
}

func TestFoldingTwiceChangesNothing(t *testing.T) {
	for s := range awkwardTexts {
		if once := text.Fold(s); text.Fold(once) != once {
			t.Fatalf("%+q folds to %+q and then to %+q", s, once, text.Fold(once))
		}
		if once := text.Normalize(s).Text; text.Normalize(once).Text != once {
			t.Fatalf("%+q normalises to %+q and then changes again", s, once)
		}
	}
}

func TestOffsetsMapBack(t *testing.T) {
	for s := range awkwardTexts {
		normal := text.Normalize(s)
		for _, word := range text.Words(normal.Text) {
			start, end := normal.Original(word.Start, word.End)
			got := text.Normalize(s[start:end]).Text
			// An accent with no letter under it belongs to whatever it follows.
			if first := []rune(word.Text)[0]; got != word.Text && !unicode.IsMark(first) && !unicode.Is(unicode.Hangul, first) {
				t.Fatalf("in %+q the word %+q maps back to %+q", s, word.Text, got)
			}
			if !strings.Contains(got, word.Text) {
				t.Fatalf("in %+q the word %+q is lost from %+q", s, word.Text, got)
			}
		}
	}
}

func TestOriginalOfDecomposedHangul(t *testing.T) {
	name := norm.NFD.String("한빛")
	typed := "Ａ " + name + norm.NFD.String("은")
	normal := text.Normalize(typed)
	if normal.Text != "A 한빛은" {
		t.Fatalf("Text = %q", normal.Text)
	}
	if start, end := normal.Original(2, 8); typed[start:end] != name {
		t.Errorf("Original(2, 8) gives %q", typed[start:end])
	}
	if start, end := normal.Original(-1, 99); start != 0 || end != len(typed) {
		t.Errorf("Original(-1, 99) = %d, %d", start, end)
	}
}

func TestWords(t *testing.T) {
	want := []text.Word{{"O'Neil's", 0, 8}, {"A", 10, 11}, {"은", 12, 15}, {"x", 16, 17}, {"12", 18, 20}}
	if diff := cmp.Diff(want, text.Words("O'Neil's 'A'은 x-12?")); diff != "" {
		t.Error(diff)
	}
}

func TestHangul(t *testing.T) {
	if got := text.Keystrokes("한빛 쌍왔닭ㅢA"); got != "gksqlc TkddhkTekfrmlA" {
		t.Errorf("Keystrokes = %q", got)
	}
	for r := '가'; r <= '힣'; r++ {
		if got := text.Join(text.Split(r)); got != r {
			t.Fatalf("%c splits and joins to %c", r, got)
		}
	}
}

func TestSyllablesUndoKeystrokes(t *testing.T) {
	for _, hangul := range []string{"한빛", "왔어", "닭값", "읽어라", "의외", "뚜껑"} {
		if got := text.Syllables(text.Keystrokes(hangul)); got != hangul {
			t.Errorf("%q comes back as %q", hangul, got)
		}
	}
	for _, keys := range []string{"", "r", "k", "rrk", "rkk", "rkE", "rkrrr", "steel", "rk1"} {
		if got := text.Syllables(keys); got != "" {
			t.Errorf("Syllables(%q) = %q", keys, got)
		}
	}
}

func TestComposeGivesTheComposedForm(t *testing.T) {
	for _, s := range []string{"", "A사 orders 3건", "가\u11a8", "\u1100\u1161", "e\u0301 가", "가\xff"} {
		if got, want := text.Compose(s), norm.NFC.String(s); got != want {
			t.Errorf("%+q: got %+q, want %+q", s, got, want)
		}
	}
}
