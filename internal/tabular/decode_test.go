package tabular

import (
	"strings"
	"testing"

	textencoding "golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func encode(t *testing.T, name, text string) string {
	t.Helper()
	encoded, err := map[string]textencoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 BOM": unicode.UTF8BOM, "CP949": korean.EUCKR, "1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16LE BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"1251": charmap.Windows1251, "Shift JIS": japanese.ShiftJIS, "GBK": simplifiedchinese.GBK,
	}[name].NewEncoder().String(text)
	if err != nil {
		t.Fatal(name, err)
	}
	return encoded
}

func TestEncodingsAreToldApart(t *testing.T) {
	for legacy, texts := range map[string][]string{
		"CP949": {
			"번호,이름\n1,가나다\n", "id,name\n1,A사\n", "id,name\n1,㈜똠방각하\n2,서울\n", "name,hanja\n종로,鍾路\n중구,中區\n",
			"id,name\n1,치킨\n", "id,name\n1,삼성SDS\n", "id,name\n1,LG전자DX팀\n", "id,sex\n1,남\n", "id,name\n1,똠얌꿍\n",
			"id,room\n1,101호\n", "id,day\n1,화\n", "id,kind\n1,A형B\n", "name\n" + strings.Repeat("ascii, only\n", chunkBytes/11) + "서울\n",
		},
		"1252": {
			"id,name\n1,José\n", "id,name\n1,Conceição\n", "id,name\n1,CONCEIÇÃO\n", "id,name\n1,Ärzte\n", "id,name\n1,Joe’s\n",
			"id,fee\n1,€5\n", "id,name\n1,Größe\n", "id,name\n1,“Émile” – café\n", "id,name\n1,JÄÄSKELÄINEN\n",
			"id,name\n1,¡Ánimo!\n", "id,name\n1,«Émile Zola»\n",
		},
		"UTF-8": {"id,name\n1,😀 Ġ\n", "id,name\n1,café\n", "id,name\n1,Łódź\n", "id,name\n1,да\n", "id,t\n1,5 °C ±1\n"},
	} {
		for _, text := range texts {
			names := []string{legacy, "UTF-8", "UTF-8 BOM", "UTF-16LE", "UTF-16BE", "UTF-16LE BOM", "UTF-16BE BOM"}
			if len(text) > chunkBytes {
				names = names[:1]
			}
			for _, name := range names {
				if got, err := Decode([]byte(encode(t, name, text))); got != text {
					t.Errorf("%.30q in %s: got %.30q, %v", text, name, got, err)
				}
			}
		}
	}
	if got, _ := Decode([]byte(norm.NFD.String("서울 é"))); got != "서울 é" {
		t.Errorf("got %+q, want it composed", got)
	}
}

func TestDoubtfulBytesAreRefused(t *testing.T) {
	for _, test := range [][2]string{
		{"a\n서울\n부산\ncaf\xe9\n", "line 4: the file is not all in one of"},
		{encode(t, "CP949", "a\n서울\n부산\n대구\n") + "\xb0\n", "line 5: the file is not all in one of"},
		{"a\ncafé\nJoe\x92s\n", "line 3: the file is not all in one of"},
		{"id,name\n1,an ordinary line of text\n2,\x00\n", "line 3: a zero byte"},
		{encode(t, "1251", "a\nМосква\nСамара\nТверь\n"), "line 2: the file is not all in one of"},
		{encode(t, "Shift JIS", "a\nとうきょう\nおおさか\n"), "line 2: the file is not all in one of"},
		{encode(t, "GBK", "a\n北京市\n上海市\n广州市\n"), "line 2: the file is not all in one of"},
	} {
		if got, err := Decode([]byte(test[0])); err == nil || !strings.HasPrefix(err.Error(), test[1]) {
			t.Errorf("%q: got %q and %v, want %q", test[0], got, err, test[1])
		}
	}
}
