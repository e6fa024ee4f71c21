package policy_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/policy"
)

// answered builds a question from one word a contender: each letter is an answer, and "-" is none.
func answered(words string) policy.Question {
	var question policy.Question
	for _, word := range strings.Fields(words) {
		question.Answers = append(question.Answers, strings.Split(strings.Trim(word, "-"), ""))
	}
	return question
}

func TestChooseQuestion(t *testing.T) {
	hard := func(q policy.Question) policy.Question { q.Effort = 1; return q }
	remote := func(q policy.Question) policy.Question { q.Familiarity = policy.Remote; return q }
	const none = -1
	tests := []struct {
		name      string
		questions []policy.Question
		want      int
	}{
		{"nothing to ask", nil, none},
		{"one answer for all tells nothing", []policy.Question{answered("a a a"), answered("- - -")}, none},
		{"an answer that only one has tells", []policy.Question{answered("a -")}, 0},
		{"settling more goes before ease", []policy.Question{answered("a a b c"), hard(answered("a b c d"))}, 1},
		{"settling one goes before halving", []policy.Question{answered("a a b b"), answered("a a a b")}, 1},
		{"then leaving fewer", []policy.Question{answered("a a a a b b"), hard(answered("a a b b c c"))}, 1},
		{"then ease", []policy.Question{hard(answered("a b")), answered("c d")}, 1},
		{"then the first", []policy.Question{answered("a b"), answered("c d")}, 0},
		{"a missing value settles nothing", []policy.Question{answered("a b -"), hard(answered("a b c"))}, 1},
		{"a shared answer among several counts against", []policy.Question{answered("ax bx"), hard(answered("a b"))}, 1},
		{"the familiar goes before all", []policy.Question{remote(answered("a b c")), answered("a a b")}, 1},
		{"the remote is a last resort", []policy.Question{answered("a a a"), remote(answered("a b c"))}, 1},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got, ok := policy.ChooseQuestion(test.questions); got != test.want || ok != (test.want != none) {
				t.Errorf("chose %d, %t; want %d", got, ok, test.want)
			}
		})
	}
}

func TestLikeliestPutsTheCommonestFirst(t *testing.T) {
	want := []policy.Answer{{Value: "b", Contenders: []int{1, 3}}, {Value: "a", Contenders: []int{0}}, {Value: "c", Contenders: []int{3}}}
	if diff := cmp.Diff(want, answered("a b - cbb").Likeliest()); diff != "" {
		t.Errorf("answers (-want +got):\n%s", diff)
	}
}

func TestDistinguish(t *testing.T) {
	tests := []struct {
		name      string
		questions []policy.Question
		want      [][]int
	}{
		{"one detail where it is enough", []policy.Question{answered("a a b"), answered("a b c")}, [][]int{{1}, {1}, {1}}},
		{"a second only for those still alike", []policy.Question{answered("a a b"), answered("x y y")}, [][]int{{0, 1}, {0, 1}, {0}}},
		{"another for all when one has no value", []policy.Question{answered("a b -"), answered("x x y")}, [][]int{{0, 1}, {0, 1}, {1}}},
		{"none where nothing tells", []policy.Question{answered("a a")}, [][]int{nil, nil}},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if diff := cmp.Diff(test.want, policy.Distinguish(test.questions, len(test.want))); diff != "" {
				t.Errorf("labels (-want +got):\n%s", diff)
			}
		})
	}
}
