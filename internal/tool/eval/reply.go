package eval

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"grounder/dialog"
	"grounder/internal/lists"
	"grounder/internal/transport/wire"
)

// mostOffered is how many candidates or options a person is taken to read.
const mostOffered = 5

// reply is a response, read the way that expectations need it.
type reply struct {
	wire.GroundResponse
	// offered holds the options of the question that the turn answered.
	offered []wire.Option
}

// question returns the first question, or a zero one.
func (r reply) question() wire.Question {
	if len(r.Questions) == 0 {
		return wire.Question{}
	}
	return r.Questions[0]
}

func (r reply) questionsOf(kind string) []wire.Question {
	return lists.Keep(r.Questions, func(q wire.Question) bool { return q.Kind == kind })
}

func (r reply) entityQuestions() []wire.Question { return r.questionsOf(string(dialog.EntityQuestion)) }

// resolved returns the distinct ids of the resolved mentions, in order.
func (r reply) resolved() []string {
	var ids []string
	for _, mention := range r.Mentions {
		if mention.Entity != nil {
			ids = append(ids, *mention.Entity)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (r reply) finds(id string) bool {
	return slices.ContainsFunc(r.Mentions, func(m wire.Mention) bool { return reaches(m.Match, id) })
}

// reaches reports whether a name resolves to the id, or is open with it among the first candidates.
func reaches(match wire.Match, id string) bool {
	if match.Entity != nil {
		return *match.Entity == id
	}
	return slices.ContainsFunc(firstOf(match.Candidates, mostOffered), func(c wire.Candidate) bool { return c.ID == id })
}

// values returns the results' figures to two decimals.
func (r reply) values() []float64 {
	var values []float64
	for _, result := range r.Results {
		if result.Value != nil {
			// Printing rounds the exact value; multiplying by 100 would first move some across the half.
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(*result.Value, 'f', 2, 64), 64)
			values = append(values, rounded)
		}
	}
	return values
}

func (r reply) verdicts() []verdict {
	var verdicts []verdict
	for _, result := range r.Results {
		if t := result.Threshold; t != nil && t.Met != nil {
			verdicts = append(verdicts, verdict{t.Value, *t.Met})
		}
	}
	return verdicts
}

// rows returns the ids of the last result's rows.
func (r reply) rows() []string {
	return lists.Map(r.Results[len(r.Results)-1].Rows, func(row wire.Row) string { return fmt.Sprint(row["id"]) })
}

// groups returns the last result's groups. An average of nothing is nil.
func (r reply) groups() map[string]*float64 {
	groups := map[string]*float64{}
	for _, group := range r.Results[len(r.Results)-1].Groups {
		switch value := group.Value.(type) {
		case int64:
			groups[group.Key] = new(float64(value))
		case float64:
			groups[group.Key] = &value
		default:
			groups[group.Key] = nil
		}
	}
	return groups
}

// dates returns the period's start and end, each empty if there is none.
func (r reply) dates() []string {
	period := orZero(r.Period)
	return lists.Map([]time.Time{period.Start, period.End}, func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.Format(time.DateOnly)
	})
}

func (r reply) String() string {
	return fmt.Sprintf("%s %v %v %q", r.Status, r.resolved(), r.values(), r.Message)
}

// letThrough reports whether an action in this state has passed the gate.
func letThrough(state string) bool {
	return slices.Contains([]string{"cleared", "claimed", "done", "failed"}, state)
}

func entitiesOf(options []wire.Option) []string {
	return slices.Concat(lists.Map(options, func(o wire.Option) []string { return o.Entities })...)
}

// holding returns the first option that leaves an entity.
func holding(options []wire.Option, id string) (wire.Option, bool) {
	for _, option := range options {
		if slices.Contains(option.Entities, id) {
			return option, true
		}
	}
	return wire.Option{}, false
}
