package console_test

import (
	"bytes"
	"os"
	"regexp"
	"testing"
)

func TestEveryGuessIsWordedInBothLanguages(t *testing.T) {
	table, err := os.ReadFile("../../guess/guess.go")
	if err != nil {
		t.Fatal(err)
	}
	names := regexp.MustCompile(`(?:Kind\{|= )"([a-z_]+)"`).FindAllSubmatch(table, -1)
	if len(names) == 0 {
		t.Fatal("the table names no guess")
	}
	for _, file := range []string{"page/english.js", "page/korean.js"} {
		words, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range names {
			if !bytes.Contains(words, []byte(" "+string(name[1])+": ")) {
				t.Errorf("%s has no words for %s", file, name[1])
			}
		}
	}
}
