package reader_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"grounder/graphdb/memory"
	"grounder/internal/guess"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/query"
)

var numeral = regexp.MustCompile(`\b\d[\d,.]*\b`)

// contentWords lists what a request says that it found in its text: names, values, concepts, the period and numbers.
func contentWords(text string, asked *request.Request) []string {
	words := numeral.FindAllString(text, -1)
	for _, name := range asked.Names {
		words = append(words, name.Text)
	}
	for _, term := range asked.Terms {
		words = append(words, term.Text)
	}
	if asked.Period != nil {
		words = append(words, asked.Period.Text)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" || strings.Count(text, word) != 1 })
}

// answered returns the questions of a request, or nil if any part stops the answer.
func answered(asked *request.Request) []query.Question {
	var questions []query.Question
	for _, part := range asked.Parts {
		if !part.Whole || len(part.Readings) == 0 {
			return nil
		}
		questions = append(questions, part.Readings[0].Question)
	}
	return questions
}

// assumesAField reports whether the answer would say that it took the only field that fits, which may be the one that was deleted.
func assumesAField(asked *request.Request) bool {
	return slices.ContainsFunc(asked.Parts[0].Readings[0].Costs, func(c request.Cost) bool { return c.Name == guess.OnlyField.Name })
}

func TestDeletingAContentWordChangesTheQuestionOrStopsTheAnswer(t *testing.T) {
	for _, name := range domains {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, tried := open(t, name), 0
			for _, e := range examples(t, name) {
				if testing.Short() && tried >= 30 {
					break
				}
				text := e.turns[0]
				asked := d.read(t, request.Input{Text: text})
				whole := answered(asked)
				if whole == nil {
					continue
				}
				for _, word := range contentWords(text, asked) {
					tried++
					shorter := d.read(t, request.Input{Text: strings.Replace(text, word, "", 1)})
					if reflect.DeepEqual(whole, answered(shorter)) && !assumesAField(shorter) {
						t.Errorf("%q asks the same without %q", text, word)
					}
				}
			}
			if tried == 0 {
				t.Error("no word was deleted")
			}
		})
	}
}

func TestAStoredNameInANamesPlaceIsNeverIgnored(t *testing.T) {
	names := strings.Split("Cheers|Total|Please|Different|Remaining|Today|Best|All|Average|Thanks|HMM|감사|전체|요즘|평균|최고", "|")
	firms, sales := "id,name\n", "id,firm,day,amount\n"
	for i, name := range names {
		firms += fmt.Sprintf("f%d,%s\n", i, name)
		sales += fmt.Sprintf("s%d,f%d,2025-03-04,%d\n", i, i, i+1)
	}
	folder := fstest.MapFS{"firms.csv": {Data: []byte(firms)}, "sales.csv": {Data: []byte(sales)}, "ontology.yaml": {Data: []byte(`
name: wordlike
as_of: 2025-06-18T12:00:00Z
types:
  firm: {kind: organization, file: firms.csv, key: id, name: name, terms: {en: [firm], ko: [회사]}}
  sale:
    {file: sales.csv, key: id, time: day, terms: {en: [sale], ko: [판매]}, attributes: {amount: {kind: number, terms: {en: [amount], ko: [금액]}}}}
relations:
  sold_to: {from: sale, to: firm, column: firm}
`)}}
	o := must(ontology.Load(folder))(t)
	d := domainOf(t, o, must(memory.Load(folder, o))(t))
	for _, name := range names {
		for _, frame := range []string{"total amount for %s", "How many sales does %s have?", "sales of %s in March", "3월 %s의 판매 금액 합계"} {
			text := fmt.Sprintf(frame, name)
			asked := d.read(t, request.Input{Text: text})
			if !slices.ContainsFunc(asked.Names, func(found request.Name) bool { return found.Text == name }) {
				t.Errorf("%q is read without the name: %+v", text, asked.Parts)
			}
		}
	}
}
