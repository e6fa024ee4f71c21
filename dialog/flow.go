package dialog

import (
	"context"
	"fmt"
	"slices"

	"grounder/internal/act"
	"grounder/internal/lists"
	"grounder/internal/reads"
)

// step is the work of one node. It fills in the turn's state and never chooses what comes next.
type step func(context.Context) error

// node finds its step among a turn's crew.
type node func(*turn) step

const (
	firstNode = "load"
	lastNode  = "save"
)

var nodes = map[string]node{
	"load":          func(t *turn) step { return t.load },
	"read":          func(t *turn) step { return t.interpreter.read },
	"forget":        func(t *turn) step { return t.undoer.forget },
	"learn":         func(t *turn) step { return t.teacher.hear },
	"teach":         func(t *turn) step { return t.teacher.settle },
	"restart":       func(t *turn) step { return t.undoer.restart },
	"cancel":        func(t *turn) step { return t.undoer.cancel },
	"remark":        func(t *turn) step { return t.remarker.remark },
	"reply":         func(t *turn) step { return t.replier.reply },
	"correct":       func(t *turn) step { return t.corrector.correct },
	"parse":         func(t *turn) step { return t.opener.parse },
	"ground":        func(t *turn) step { return t.nameGrounder.ground },
	"plan":          func(t *turn) step { return t.planner.plan },
	"ask_entity":    func(t *turn) step { return t.nameAsker.askEntity },
	"ask_reading":   func(t *turn) step { return t.planAsker.askReading },
	"ask_relation":  func(t *turn) step { return t.planAsker.askRelation },
	"ask_threshold": func(t *turn) step { return t.planAsker.askThreshold },
	"run":           func(t *turn) step { return t.runner.run },
	"serve":         func(t *turn) step { return t.intentServer.serve },
	"gate":          func(t *turn) step { return t.gatekeeper.gate },
	"wall":          func(t *turn) step { return t.escalator.wall },
	"handoff":       func(t *turn) step { return t.escalator.handOff },
	"consult":       func(t *turn) step { return t.consultant.consult },
	"reword":        func(t *turn) step { return t.reworder.reword },
	"word":          func(t *turn) step { return t.word },
	"save":          func(t *turn) step { return t.save },
}

type edge struct {
	from, when string
	holds      func(*turn) bool
	to         string
}

// flow is the whole of a turn. From each node, the first edge that holds is taken.
var flow = slices.Concat([]edge{
	{"load", "answers an outdated question", func(t *turn) bool { return t.in.answersOutdated() }, "word"},
	{"load", otherwise, always, "read"},
	{"read", "starts over", doing(act.StartsOver), "restart"},
	{"read", "forgets", doing(act.Forgets), "forget"},
	{"read", "speaks of its words", func(t *turn) bool { return t.in.speaksOfWords() }, "learn"},
	{"read", "takes something back", func(t *turn) bool { return t.undoer.takesBack() }, "cancel"},
}, onward("read"), []edge{
	{"learn", "takes something back", func(t *turn) bool { return t.undoer.takesBack() }, "cancel"},
}, onward("learn"), onward("cancel"), []edge{
	{"restart", otherwise, always, "word"},
	{"forget", otherwise, always, "remark"},
	{"remark", "a yes is in doubt", func(t *turn) bool { return t.gatekeeper.yesInDoubt() }, "gate"},
	{"remark", otherwise, always, "word"},
	{"reply", otherwise, always, "ground"},
	{"correct", otherwise, always, "ground"},
	{"parse", otherwise, always, "ground"},

	{"ground", "a question's name is in doubt", func(t *turn) bool { return t.found.questionInDoubt() }, "ask_entity"},
	{"ground", "a word is being taught", func(t *turn) bool { return t.teacher.pending() != nil }, "teach"},
	{"ground", otherwise, always, "plan"},
	{"plan", "a word or a reading is in doubt", func(t *turn) bool { return t.planned.readingInDoubt() }, "ask_reading"},
	{"plan", "a relation is in doubt", func(t *turn) bool { return t.planned.relationInDoubt() }, "ask_relation"},
	{"plan", "a word has no number", func(t *turn) bool { return t.planned.thresholdInDoubt() }, "ask_threshold"},
	{"plan", otherwise, always, "run"},
	{"run", "another name is in doubt", func(t *turn) bool { return t.found.nameInDoubt() }, "ask_entity"},
	{"run", otherwise, always, "serve"},
	{"serve", "something is missing", func(t *turn) bool { return t.state.hasAsked() }, "wall"},
	{"serve", "an action is in hand", func(t *turn) bool { return t.gatekeeper.hasAction() }, "gate"},
	{"serve", otherwise, always, "wall"},

	{"teach", otherwise, always, "wall"},
	{"ask_entity", otherwise, always, "wall"},
	{"ask_reading", otherwise, always, "wall"},
	{"ask_relation", otherwise, always, "wall"},
	{"ask_threshold", otherwise, always, "wall"},
	{"gate", otherwise, always, "wall"},

	{"wall", "only a person can go on", func(t *turn) bool { return t.escalator.givesUp() }, "handoff"},
	{"wall", "a model may help", func(t *turn) bool { return t.consultant.modelMayHelp() }, "consult"},
	{"wall", otherwise, always, "word"},
	{"consult", otherwise, always, "word"},
	{"handoff", otherwise, always, "word"},
	{"word", "a model may reword", func(t *turn) bool { return t.reworder.mayReword() }, "reword"},
	{"word", otherwise, always, "save"},
	{"reword", otherwise, always, "save"},
})

// onward leads to the rest of what a turn does, whether or not it has first taken something back.
func onward(from string) []edge {
	return []edge{
		{from, "with a person", func(t *turn) bool { return t.state.withPerson() }, "word"},
		{from, "needs a person", func(t *turn) bool { return t.escalator.needsPerson() }, "handoff"},
		{from, "replies", doing(act.Replies), "reply"},
		{from, "amends the last request", func(t *turn) bool { return t.corrector.amends() }, "correct"},
		{from, "makes a request", doing(act.Requests), "parse"},
		{from, otherwise, always, "remark"},
	}
}

func doing(kind act.Kind) func(*turn) bool { return func(t *turn) bool { return t.in.does(kind) } }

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

// path lists the nodes that a turn has reached.
type path []string

func (p path) passed(node string) bool { return slices.Contains(p, node) }

// walk takes the turn through the flow, which has no cycle.
func (t *turn) walk(ctx context.Context) error {
	ctx = reads.Once(ctx)
	for at := firstNode; ; {
		t.path = append(t.path, at)
		if err := nodes[at](t)(ctx); err != nil || at == lastNode {
			return err
		}
		next := slices.IndexFunc(flow, func(e edge) bool { return e.from == at && e.holds(t) })
		if next < 0 {
			return fmt.Errorf("the flow has no edge from %s", at)
		}
		at = flow[next].to
	}
}
