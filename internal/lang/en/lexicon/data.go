// Package lexicon knows English words: their classes, inflections and relatives.
// The data is WordNet's, by way of scripts/lexicon.py. Words are in lower case,
// and a collocation has spaces. Every function is safe for concurrent use.
package lexicon

import (
	"compress/gzip"
	"embed"
	"io"
	"iter"
	"sort"
	"strconv"
	"strings"
	"sync"
)

//go:embed data/*.txt.gz
var files embed.FS

// Each table is lines of fields between tabs, and is unpacked when first used. Numbers are in
// base 36. A reference is one digit of weight and then a line number; a field lists the heaviest first.
var (
	words  = lazyTable("words")
	senses = lazyTable("senses")
	// exceptions has an irregular form, in sorted order, then a field for each lemma: a class letter and the lemma.
	exceptions = lazyTable("exceptions")
)

// The fields of words, which is sorted by lemma.
const (
	wordLemma    = iota
	wordUses     // for each class, its letter and the smoothed count of tagged uses
	wordSenses   // references to senses; the weight is 1 for the commonest
	wordDerived  // references to words
	wordAntonyms // references to words
	wordMarks    // N for a negative verb, O for an outcome
)

// The fields of senses.
const (
	senseHead     = iota // a class letter, and a weight that falls as more senses lie below
	senseParents         // references to senses
	senseWords           // references to words
	senseChildren        // references to senses
)

const (
	radix        = 36
	classLetters = "nvar"
)

type table struct {
	text   string
	starts []int32 // of each line, then the end of the text
}

func lazyTable(name string) func() *table {
	return sync.OnceValue(func() *table {
		text, err := unpack("data/" + name + ".txt.gz")
		if err != nil {
			panic("lexicon: the embedded table of " + name + " is damaged: " + err.Error())
		}
		starts := make([]int32, 1, strings.Count(text, "\n")+1)
		for line := range strings.Lines(text) {
			starts = append(starts, starts[len(starts)-1]+int32(len(line)))
		}
		return &table{text, starts}
	})
}

func unpack(path string) (string, error) {
	file, err := files.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	reader, err := gzip.NewReader(file)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(reader)
	return string(text), err
}

func (t *table) row(line int) row { return row(t.text[t.starts[line] : t.starts[line+1]-1]) }

// find returns the row of a sorted table whose first field is key, or an empty row.
func (t *table) find(key string) row {
	line, found := sort.Find(len(t.starts)-1, func(i int) int { return strings.Compare(key, t.row(i).field(0)) })
	if !found {
		return ""
	}
	return t.row(line)
}

type row string

func (r row) field(n int) string {
	rest := string(r)
	for range n {
		_, rest, _ = strings.Cut(rest, "\t")
	}
	field, _, _ := strings.Cut(rest, "\t")
	return field
}

// refs yields the line number and weight of each reference in a field.
func (r row) refs(field int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for ref := range strings.FieldsSeq(r.field(field)) {
			if !yield(number(ref[1:]), weight(ref[:1])) {
				return
			}
		}
	}
}

func number(digits string) int {
	n, _ := strconv.ParseInt(digits, radix, 0) // A test reads every number in the tables.
	return int(n)
}

func weight(digit string) float64 { return float64(number(digit)) / (radix - 1) }

func classOf(letter byte) Class { return 1 << strings.IndexByte(classLetters, letter) }

// uses returns the smoothed count of a lemma's tagged uses in a class: 0 if it is not of that class.
func uses(lemma string, class Class) int {
	for count := range strings.FieldsSeq(words().find(lemma).field(wordUses)) {
		if classOf(count[0]) == class {
			return number(count[1:])
		}
	}
	return 0
}
