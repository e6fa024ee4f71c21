package learnt

import (
	"strconv"
	"testing"
	"time"

	"grounder/internal/request"
)

func TestAUserHasRoomForOnlySoMany(t *testing.T) {
	g := &Glossary{User: "ann"}
	word := func(n int, answer bool) Word {
		return Word{Key: "w" + strconv.Itoa(n), Meaning: request.Meaning{Type: "t"}, Answer: answer}
	}
	for n := range MostTaught + 1 {
		if _, fits := g.Learn(word(n, false), time.Now()); fits != (n < MostTaught) {
			t.Fatalf("word %d fits: %v", n, fits)
		}
	}
	if _, fits := g.Learn(word(0, false), time.Now()); !fits {
		t.Error("a word cannot be given another meaning at the limit")
	}
	for n := range mostAnswers + 1 {
		g.Learn(word(-1-n, true), time.Now())
	}
	if answers := g.Where(func(w Word) bool { return w.Answer }); len(answers) != mostAnswers || answers[len(answers)-1].Key != "w-2" {
		t.Errorf("%d answers are kept, the oldest %s", len(answers), answers[len(answers)-1].Key)
	}
}

func TestAMeaningIsReadAsItIsSpelt(t *testing.T) {
	for _, m := range []request.Meaning{
		{Type: "t"}, {Type: "t", Field: "f", Value: "a.b=c"}, {Relation: "r", Field: "f"}, {Type: "t", Relation: "r"}, {Concept: "c"}, {Measure: "m"},
	} {
		if got := ParseMeaning(m.String()); got != m {
			t.Errorf("%s is read as %+v", m, got)
		}
	}
}
