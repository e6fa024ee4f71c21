package policy

import (
	"cmp"
	"slices"
)

// MostOptions is how many options a question shows.
const MostOptions = 5

// Familiarity says how likely a person is to know an answer. Lower is likelier.
type Familiarity int

// The degrees of familiarity.
const (
	// Familiar things are what people describe an entity by: a city, a manager, an industry.
	Familiar Familiarity = iota
	// Remote things are asked only when nothing familiar tells the contenders apart.
	Remote
)

// Question is something that could be asked about every contender.
type Question struct {
	// Answers holds each contender's true answers: none where the graph has no
	// value, several where it has many. Equal strings are the same answer.
	Answers     [][]string
	Familiarity Familiarity
	// Effort orders questions that tell equally much. Lower is easier.
	Effort int
}

// Answer is one reply to a question, with the contenders that would give it.
type Answer struct {
	Value      string
	Contenders []int
}

// Likeliest returns the distinct answers, the most widely held first and
// otherwise in the order of the contenders.
func (q Question) Likeliest() []Answer {
	var answers []Answer
	position := map[string]int{}
	for contender, values := range q.Answers {
		for _, value := range values {
			at, seen := position[value]
			if !seen {
				at, position[value] = len(answers), len(answers)
				answers = append(answers, Answer{Value: value})
			}
			if !slices.Contains(answers[at].Contenders, contender) {
				answers[at].Contenders = append(answers[at].Contenders, contender)
			}
		}
	}
	slices.SortStableFunc(answers, func(a, b Answer) int { return len(b.Contenders) - len(a.Contenders) })
	return answers
}

// Tells reports whether some answer fits some of the contenders and not all.
func (q Question) Tells() bool {
	answers := q.Likeliest()
	return len(answers) > 0 && len(answers[len(answers)-1].Contenders) < len(q.Answers)
}

// outlook is what asking is expected to bring, summed over the contenders in
// thousandths. Each is taken to be as likely as another, and so is each of its answers.
type outlook struct {
	// settled counts those whom one answer singles out.
	settled Score
	// remaining counts those still in doubt after the answer.
	remaining Score
}

func (q Question) outlook() outlook {
	holders := map[string]Score{}
	for _, answer := range q.Likeliest() {
		holders[answer.Value] = Score(len(answer.Contenders))
	}
	var total outlook
	for _, values := range q.Answers {
		if len(values) == 0 {
			total.remaining += Certain * Score(len(q.Answers))
			continue
		}
		var own outlook
		for _, value := range values {
			own.remaining += Certain * holders[value]
			if holders[value] == 1 {
				own.settled += Certain
			}
		}
		total.settled += own.settled / Score(len(values))
		total.remaining += own.remaining / Score(len(values))
	}
	return total
}

// ChooseQuestion returns the position of the question to ask, or false if none
// tells the contenders apart. Among the most familiar it takes the one that a
// single answer most often settles, then the one that leaves fewest in doubt,
// then the easiest, then the first.
func ChooseQuestion(questions []Question) (int, bool) {
	chosen := -1
	var best outlook
	for at, question := range questions {
		if !question.Tells() {
			continue
		}
		expected := question.outlook()
		if chosen < 0 || cmp.Or(
			cmp.Compare(question.Familiarity, questions[chosen].Familiarity),
			cmp.Compare(best.settled, expected.settled),
			cmp.Compare(expected.remaining, best.remaining),
			cmp.Compare(question.Effort, questions[chosen].Effort),
		) < 0 {
			chosen, best = at, expected
		}
	}
	return chosen, chosen >= 0
}

// Distinguish returns, for each contender, the positions of the questions whose
// answers label it: the best question for all, then the best for each group
// that is still alike, until none is or nothing tells.
func Distinguish(questions []Question, contenders int) [][]int {
	labels := make([][]int, contenders)
	everyone := make([]int, contenders)
	for at := range everyone {
		everyone[at] = at
	}
	distinguish(questions, everyone, labels)
	return labels
}

func distinguish(questions []Question, group []int, labels [][]int) {
	narrowed := make([]Question, len(questions))
	for at, question := range questions {
		narrowed[at] = question.among(group)
	}
	chosen, ok := ChooseQuestion(narrowed)
	if !ok {
		return
	}
	answers := questions[chosen].Answers
	var silent []int
	for _, contender := range group {
		if len(answers[contender]) == 0 {
			silent = append(silent, contender)
		} else {
			labels[contender] = append(labels[contender], chosen)
		}
	}
	rest := slices.Clone(questions)
	rest[chosen].Answers = make([][]string, len(answers))
	if len(silent) > 0 {
		// One with no answer could be any of the others, so the whole group needs another detail.
		distinguish(rest, group, labels)
		return
	}
	for _, alike := range questions[chosen].alike(group) {
		distinguish(rest, alike, labels)
	}
}

// among returns the question as put to some of the contenders.
func (q Question) among(group []int) Question {
	answers := make([][]string, len(group))
	for at, contender := range group {
		answers[at] = q.Answers[contender]
	}
	q.Answers = answers
	return q
}

// alike splits a group by the answer that each member is shown with.
func (q Question) alike(group []int) [][]int {
	shown := make([][]string, len(q.Answers))
	for _, contender := range group {
		shown[contender] = []string{q.Rarest(contender)}
	}
	var groups [][]int
	for _, answer := range (Question{Answers: shown}).Likeliest() {
		groups = append(groups, answer.Contenders)
	}
	return groups
}

// Rarest returns the contender's answer that fewest others share, or "" if it has none.
func (q Question) Rarest(contender int) string {
	rarest, fewest := "", len(q.Answers)+1
	for _, value := range q.Answers[contender] {
		holders := 0
		for _, values := range q.Answers {
			if slices.Contains(values, value) {
				holders++
			}
		}
		if holders < fewest {
			rarest, fewest = value, holders
		}
	}
	return rarest
}
