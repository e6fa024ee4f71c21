package eval

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/cases"

	"grounder/dialog"
	"grounder/internal/lists"
	"grounder/internal/transport/wire"
)

const (
	// mostReplies is how many questions a simulated user answers before giving up.
	mostReplies = 4
	cannotSay   = "I don't know"
)

func playUser(ctx context.Context, target Target, c Case) (outcome, error) {
	talk := conversation{target: target}
	said, err := c.converse(ctx, &talk)
	if err != nil {
		return failure(fmt.Sprintf("%q", c.Text), err, OneAnswer, TwoAnswers)
	}
	got := talk.last.resolved()
	right := slices.Equal(got, []string{c.Want})
	// The name has namesakes, so to be right with no question is luck.
	o := outcome{marks: map[Figure]bool{
		OneAnswer:  right && len(said) == 1,
		TwoAnswers: right && (len(said) == 1 || len(said) == 2),
		Wrong:      !within(got, []string{c.Want}),
	}}
	if !o.marks[OneAnswer] {
		o.note = fmt.Sprintf("%q wants %s, said %q, ended %s %v", c.Text, c.Want, said, talk.last.Status, got)
	}
	return o, nil
}

// converse gives the name, then types an answer to exactly what is asked. It returns the answers.
func (c Case) converse(ctx context.Context, talk *conversation) (said []string, err error) {
	err = talk.take(ctx, c.opening())
	for err == nil && talk.last.Status == string(dialog.Clarify) && len(said) < mostReplies {
		answer := c.replyTo(talk.last.question())
		said = append(said, answer)
		err = talk.take(ctx, wire.GroundRequest{Text: answer})
	}
	return said, err
}

func (c Case) replyTo(question wire.Question) string {
	return cmp.Or(c.recognise(firstOf(question.Options, mostOffered)), c.Knows[orZero(question.About)], cannotSay)
}

// How a label may write a date and a number.
var dayLayouts = []string{time.DateOnly, "2 January 2006", "2006년 1월 2일"}

const shownDecimals = 4

var numbers = regexp.MustCompile(`-?\d+(,\d{3})*(\.\d+)?`)

// shows reports whether a label holds a folded value. A number or a date is recognised however
// the label writes it, and only whole: 1200 is in "1,200.00 USD", and 5 is not in "15".
func shows(label, value string) bool {
	fold := cases.Fold()
	label = fold.String(label)
	for _, layout := range []string{time.DateOnly, time.RFC3339} {
		if day, err := time.Parse(layout, strings.ToUpper(value)); err == nil {
			return slices.ContainsFunc(dayLayouts, func(layout string) bool {
				return regexp.MustCompile(`(^|\D)` + regexp.QuoteMeta(fold.String(day.Format(layout)))).MatchString(label)
			})
		}
	}
	if numbers.FindString(value) != value {
		return strings.Contains(label, value)
	}
	rounded := func(written string) string {
		n, _ := strconv.ParseFloat(strings.ReplaceAll(written, ",", ""), 64)
		return strconv.FormatFloat(n, 'f', shownDecimals, 64)
	}
	return slices.ContainsFunc(numbers.FindAllString(label, -1), func(written string) bool {
		// The minus may be a hyphen.
		return rounded(written) == rounded(value) || written == "-"+value && !strings.Contains(" "+label, " "+written)
	})
}

// recognise returns the wanted option's label, if what the user knows tells it from the other labels.
func (c Case) recognise(options []wire.Option) string {
	fold := cases.Fold()
	var known []string
	for _, value := range c.Knows {
		if value != "" {
			known = append(known, fold.String(value))
		}
	}
	seen := lists.Map(options, func(o wire.Option) []string {
		return lists.Keep(known, func(value string) bool { return shows(o.Label, value) })
	})
	for at, option := range options {
		if !slices.Contains(option.Entities, c.Want) {
			continue
		}
		showingAsMuch := lists.Keep(seen, func(other []string) bool { return within(seen[at], other) })
		if slices.Contains(known, fold.String(option.Label)) || len(seen[at]) > 0 && len(showingAsMuch) == 1 {
			return option.Label
		}
	}
	return ""
}
