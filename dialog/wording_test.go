package dialog_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"grounder/dialog"
)

// A trial is a conversation up to some point, and what any of several wordings of the next turn must come to.
type trial struct {
	before   []string
	want     string
	wordings []string
}

func readTrials(t *testing.T, path string) (trials []trial) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			before, want, _ := strings.Cut(strings.Trim(line, "[]"), " => ")
			trials = append(trials, trial{before: strings.Split(before, " > "), want: want})
		default:
			last := &trials[len(trials)-1]
			last.wordings = append(last.wordings, strings.Split(line, " | ")...)
		}
	}
	return trials
}

// outcome sums up a conversation in the terms of the file's header.
func (c *chat) outcome(kind string) string {
	var found []string
	switch kind {
	case "about":
		for _, mention := range c.last.Mentions {
			if _, key, resolved := strings.Cut(mention.Entity, ":"); resolved {
				found = append(found, key)
			}
		}
	case "alias":
		for _, f := range c.last.Facts {
			if _, key, _ := strings.Cut(f.Value, ":"); f.Kind == kind {
				found = append(found, key)
			}
		}
	case "asks":
		for _, q := range c.last.Questions {
			found = append(found, string(q.Kind))
		}
	case "status":
		found = []string{string(c.last.Status)}
	default:
		conversation, err := c.Conversation(c.t.Context(), dialog.Caller{}, c.id)
		c.must(err)
		for _, a := range conversation.Actions {
			if a.State == kind || kind == "standing" && (a.State == "cleared" || a.State == "needs_approval") {
				found = append(found, strings.TrimPrefix(a.Arguments["order"], "order:ORD-"))
			}
		}
	}
	slices.Sort(found)
	return strings.Join(append([]string{kind}, found...), " ")
}

func TestATurnIsReadInAnyWording(t *testing.T) {
	d := newDesk(t, "")
	for _, trial := range readTrials(t, "testdata/wordings.txt") {
		if testing.Short() {
			trial.wordings = trial.wordings[:1]
		}
		for _, words := range trial.wordings {
			c := d.chat(trial.before...).say(words)
			for want := range strings.SplitSeq(trial.want, ", ") {
				if got := c.outcome(strings.Fields(want)[0]); got != want {
					t.Errorf("%s > %s: got %s, want %s: %s", strings.Join(trial.before, " > "), words, got, want, c.last.Message)
				}
			}
		}
	}
}

func TestTheRestOfAListIsTheNextPage(t *testing.T) {
	d := newDesk(t, "")
	for _, more := range []string{"show the rest", "more please", "next page", "what else?", "더 보여줘", "나머지도 보여주세요", "다음"} {
		c := d.chat("list all orders", more).says("ORD-1026")
		c.check(len(c.last.Results[0].Rows) == 6 && !c.last.Results[0].More, "%q to give the last six", more)
	}
	c := d.chat().send(dialog.Request{Text: "list all orders", Page: dialog.Page{Limit: 10}}).say("more", "more").says("ORD-1021")
	c.check(len(c.say("more").last.Results) == 0, "no page past the end")
	d.chat("list all orders", "more", "no, I meant January").says("ORD-1001")
}

func TestForgettingANameDropsItsSubject(t *testing.T) {
	d := newDesk(t, "")
	d.chat("Acme orders", "Seoul", "forget what I meant by Acme", "how many tickets?").gives(49)
	c := d.chat("Acme orders", "Seoul")
	c.must(c.Forget(t.Context(), local, c.id, c.fact("alias").ID))
	c.say("how many tickets?").gives(49)
}
