package act

import (
	"slices"
	"strings"

	"grounder/internal/lang"
	"grounder/internal/lang/talk"
	"grounder/internal/request"
	"grounder/internal/text"
)

// hearWithChange hears a reply, and then what it says besides to change the request: "the Seoul one,
// last month only". A change that cannot be applied is named as unused, so that no figure is given without it.
func (r replies) hearWithChange(u *Utterance, questions []int, line talk.Line) {
	var asked []Question
	for _, i := range questions {
		asked = append(asked, r.Questions[i])
	}
	reply, change := r.splitChange(asked, line)
	heard := len(u.Answers)
	if r.hearAll(u, questions, reply); change == "" || len(u.Answers) == heard {
		return
	}
	// Stray words in a description may be what the change belongs to: "the one that we met last week" filters nothing.
	q := asked[0]
	if len(asked) > 1 || q.Asks != AnEntity || q.chosenBy(reply) >= 0 || reply.Move() == talk.Both || saysNothing(r.describe(reply.Text, q.Open, q.Inquiry).Unexplained) {
		u.Change.Revised = r.revise(change)
	}
	if u.Change.Revised == nil {
		u.Change.Unused = change
	}
}

func saysNothing(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !talk.Read(word).Within(talk.Not) && !talk.Read(word).OnlyNumber() })
}

// splitChange parts a reply from the words in it that change the request, which are "" if there are none or nothing else.
func (s *scene) splitChange(asked []Question, line talk.Line) (reply talk.Line, change string) {
	first := asked[0]
	if len(text.Words(line.Text)) < 2 || first.chosenBy(line) >= 0 || !s.Task.asksGraph() || !first.aboutGraph() || line.Move() == talk.Both || s.whollyAnswers(first, line) {
		return line, ""
	}
	words, change := s.sentences.SplitRider(s.against(line.Text), func(said string) bool {
		return s.restates(first, said) || slices.ContainsFunc(asked, func(q Question) bool {
			return q.Asks == AnEntity && !slices.ContainsFunc(s.describe(line.Text, q.Open, q.Inquiry).Unexplained, func(word string) bool {
				return strings.Contains(said, word) || strings.Contains(word, said)
			})
		})
	})
	if words == "" || change == "" {
		return line, ""
	}
	return talk.Read(talk.Read(words).WithoutJoiners()), change
}

// whollyAnswers reports whether every word of a reply goes to pick one entity, and none could filter the request besides.
func (s *scene) whollyAnswers(q Question, line talk.Line) bool {
	if q.Asks != AnEntity || len(q.Open) < 2 || len(line.Pieces()) > 1 {
		return false
	}
	reply := s.describe(line.Text, q.Open, q.Inquiry)
	return reply.Sure && len(reply.Left) == 1 && len(reply.Unexplained) == 0 && len(reply.Abouts) == 1
}

// restates reports whether words only repeat or query the question, or give a bound that the request needs.
func (s *scene) restates(q Question, said string) bool {
	line := talk.Read(said)
	_, rate := line.WithoutRate()
	vague := q.Asks == ABound || slices.ContainsFunc(s.Task.Request.Terms, func(term request.Term) bool { return term.Vague != "" && len(term.Values) == 0 })
	return lang.RoleOf(said) == lang.RoleDoubt ||
		vague && (line.OnlyNumber() && len(lang.Periods(said, s.Now)) == 0 || rate != talk.Rate{}) ||
		q.Asks == AnOption && q.echoedBy(said) ||
		q.Asks == ABound && lang.Mentions(q.Text+" "+s.Task.Text, said)
}

// repliesAndChanges reports whether what reads as a request is an answer with a filter after it.
func (r replies) repliesAndChanges() bool {
	if len(r.line.Pieces()) == 1 && anyPart(r.alone(), func(p request.Part) bool { return p.Explicit && p.Whole }) {
		return false
	}
	reply, change := r.splitChange(r.Questions, r.line)
	return change != "" && r.tellsApart(reply.Text)
}
