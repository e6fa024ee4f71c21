package dialog

import (
	"context"
	"fmt"
	"slices"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/reads"
)

// node is one step of a turn. It fills in the turn's state and never chooses what comes next.
type node func(*turn, context.Context) error

const (
	firstNode = "load"
	lastNode  = "save"
)

var nodes = map[string]node{
	"load":          (*turn).load,
	"read":          (*turn).read,
	"forget":        (*turn).forget,
	"learn":         func(t *turn, ctx context.Context) error { return teaching{t}.hear(ctx) },
	"teach":         func(t *turn, ctx context.Context) error { return teaching{t}.settle(ctx) },
	"restart":       (*turn).restart,
	"cancel":        (*turn).cancel,
	"remark":        (*turn).remark,
	"reply":         (*turn).reply,
	"correct":       (*turn).correct,
	"parse":         (*turn).parse,
	"ground":        (*turn).ground,
	"plan":          (*turn).plan,
	"ask_entity":    (*turn).askEntity,
	"ask_reading":   (*turn).askReading,
	"ask_relation":  (*turn).askRelation,
	"ask_threshold": (*turn).askThreshold,
	"run":           (*turn).run,
	"serve":         (*turn).serve,
	"gate":          (*turn).gate,
	"wall":          (*turn).wall,
	"handoff":       (*turn).handOff,
	"consult":       (*turn).consult,
	"reword":        (*turn).reword,
	"word":          (*turn).word,
	"save":          (*turn).save,
}

type edge struct {
	from, when string
	holds      func(*turn) bool
	to         string
}

// flow is the whole of a turn. From each node, the first edge that holds is taken.
var flow = slices.Concat([]edge{
	{"load", "answers an outdated question", (*turn).answersOutdated, "word"},
	{"load", otherwise, always, "read"},
	{"read", "starts over", doing(act.StartsOver), "restart"},
	{"read", "forgets", doing(act.Forgets), "forget"},
	{"read", "speaks of its words", func(t *turn) bool { return teaching{t}.spokenOf() }, "learn"},
	{"read", "takes something back", (*turn).takesBack, "cancel"},
}, onward("read"), []edge{
	{"learn", "takes something back", (*turn).takesBack, "cancel"},
}, onward("learn"), onward("cancel"), []edge{
	{"restart", otherwise, always, "word"},
	{"forget", otherwise, always, "remark"},
	{"remark", "a yes is in doubt", (*turn).yesInDoubt, "gate"},
	{"remark", otherwise, always, "word"},
	{"reply", otherwise, always, "ground"},
	{"correct", otherwise, always, "ground"},
	{"parse", otherwise, always, "ground"},

	{"ground", "a question's name is in doubt", (*turn).questionInDoubt, "ask_entity"},
	{"ground", "a word is being taught", func(t *turn) bool { return teaching{t}.pending() != nil }, "teach"},
	{"ground", otherwise, always, "plan"},
	{"plan", "a word or a reading is in doubt", (*turn).readingInDoubt, "ask_reading"},
	{"plan", "a relation is in doubt", (*turn).relationInDoubt, "ask_relation"},
	{"plan", "a word has no number", (*turn).thresholdInDoubt, "ask_threshold"},
	{"plan", otherwise, always, "run"},
	{"run", "another name is in doubt", (*turn).nameInDoubt, "ask_entity"},
	{"run", otherwise, always, "serve"},
	{"serve", "something is missing", (*turn).hasAsked, "wall"},
	{"serve", "an action is in hand", (*turn).hasAction, "gate"},
	{"serve", otherwise, always, "wall"},

	{"teach", otherwise, always, "wall"},
	{"ask_entity", otherwise, always, "wall"},
	{"ask_reading", otherwise, always, "wall"},
	{"ask_relation", otherwise, always, "wall"},
	{"ask_threshold", otherwise, always, "wall"},
	{"gate", otherwise, always, "wall"},

	{"wall", "only a person can go on", (*turn).givesUp, "handoff"},
	{"wall", "a model may help", (*turn).modelMayHelp, "consult"},
	{"wall", otherwise, always, "word"},
	{"consult", otherwise, always, "word"},
	{"handoff", otherwise, always, "word"},
	{"word", "a model may reword", (*turn).mayReword, "reword"},
	{"word", otherwise, always, "save"},
	{"reword", otherwise, always, "save"},
})

// onward leads to the rest of what a turn does, whether or not it has first taken something back.
func onward(from string) []edge {
	return []edge{
		{from, "with a person", (*turn).withPerson, "word"},
		{from, "needs a person", (*turn).needsPerson, "handoff"},
		{from, "replies", doing(act.Replies), "reply"},
		{from, "amends the last request", (*turn).amends, "correct"},
		{from, "makes a request", doing(act.Requests), "parse"},
		{from, otherwise, always, "remark"},
	}
}

func doing(kind act.Kind) func(*turn) bool { return func(t *turn) bool { return t.does(kind) } }

const otherwise = "otherwise"

func always(*turn) bool { return true }

// Edge is one row of the flow table.
type Edge struct {
	From      string `json:"from"`
	Condition string `json:"condition"`
	To        string `json:"to"`
}

// Flow returns the table that every turn follows, in the order that its edges are tried.
func Flow() []Edge {
	return lists.Map(flow, func(e edge) Edge { return Edge{e.from, e.when, e.to} })
}

// walk takes the turn through the flow, which has no cycle.
func (t *turn) walk(ctx context.Context) error {
	ctx = reads.Once(ctx)
	for at := firstNode; ; {
		t.response.Path = append(t.response.Path, at)
		if err := nodes[at](t, ctx); err != nil || at == lastNode {
			return err
		}
		next := slices.IndexFunc(flow, func(e edge) bool { return e.from == at && e.holds(t) })
		if next < 0 {
			return fmt.Errorf("the flow has no edge from %s", at)
		}
		at = flow[next].to
	}
}
