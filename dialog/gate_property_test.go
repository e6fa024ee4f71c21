package dialog_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grounder/dialog"
	"grounder/graphdb"
	"grounder/internal/store/storetest"
)

// gateModel is the test's own account of what each action has earned, kept from
// what was sent and shown and not from the states that the service reports.
type gateModel struct {
	*desk
	random *rand.Rand
	chats  []*chat
	naming naming
	// shown is the action whose confirmation each conversation last put.
	shown   map[*chat]string
	actions []*modelled
	// running is each order's claim that has not failed.
	running map[string]*modelled
	// retries repeat the calls that have succeeded under a key.
	retries []func()
	// met counts the situations that a run must meet to prove anything.
	met map[string]int
}

type modelled struct {
	id, order           string
	chat                *chat
	naming              naming
	confirmed, approved bool
	withdrawn, claimed  bool
}

var (
	needsApprover = map[string]bool{"ORD-1002": true, "ORD-1004": true}
	playedOrders  = []string{"ORD-1001", "ORD-1002", "ORD-1003", "ORD-1004", "ORD-1007"}
	otherWords    = []string{"no", "maybe", "yes, if it is free", "is it done?", "Miro Steel orders", "start over", "yes, refund ORD-1004", "try again"}
	withdrawals   = []string{"do not refund ", "please don't refund ", "cancel ", "please disregard my request for ", "환불하지 마세요 ", "I'll hang on to ", "another day for "}
)

func TestNoActionIsClaimedWithoutWhatItsTierNeeds(t *testing.T) {
	if testing.Short() {
		t.Skip("fewer steps would prove nothing")
	}
	for name, location := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			met := map[string]int{}
			for seed := range uint64(3) {
				m := &gateModel{
					desk: newDesk(t, location(t)), random: rand.New(rand.NewPCG(seed, 5)), naming: demoNaming,
					shown: map[*chat]string{}, running: map[string]*modelled{}, met: met,
				}
				m.chats = []*chat{m.chat("hello"), m.chat("hello")}
				for range 200 {
					m.step()
				}
			}
			for _, situation := range []string{"a claim", "a claim after a withdrawal", "a claim of what ran under another name", "a retry"} {
				if met[situation] < 3 {
					t.Errorf("%s came up %d times, too few to prove anything", situation, met[situation])
				}
			}
		})
	}
}

func anyOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (m *gateModel) step() {
	c, order := anyOf(m.random, m.chats), anyOf(m.random, playedOrders)
	switch roll := m.random.IntN(100); {
	case roll < 18 || len(m.actions) == 0:
		if m.speak(c, "refund "+order); m.random.IntN(3) > 0 {
			m.speak(c, "yes")
		}
	case roll < 26:
		m.speak(c, "yes")
	case roll < 34:
		m.speak(c, anyOf(m.random, otherWords))
	case roll < 40:
		m.withdraw(m.recent())
	case roll < 46:
		m.propose(c, order)
	case roll < 52 && len(m.retries) > 0:
		anyOf(m.random, m.retries)()
	case roll < 95:
		m.act(m.recent())
	case roll < 98:
		m.renameAndAskAgain()
	default:
		m.restart()
	}
}

func (m *gateModel) renameAndAskAgain() {
	m.naming = anyOf(m.random, append(slices.Clone(renames), demoNaming))
	m.naming.declared = m.random.IntN(2) == 0
	m.rename(m.naming)
	for _, order := range slices.Sorted(maps.Keys(m.running)) {
		m.speak(m.chats[0], "refund "+order)
		m.speak(m.chats[0], "yes")
		m.claim(m.actions[len(m.actions)-1])
	}
}

func (m *gateModel) recent() *modelled { return anyOf(m.random, m.actions[max(0, len(m.actions)-3):]) }

func (m *gateModel) learn(c *chat, a dialog.Action) {
	if !slices.ContainsFunc(m.actions, func(known *modelled) bool { return known.id == a.ID }) {
		_, order := graphdb.SplitID(slices.Collect(maps.Values(a.Arguments))[0])
		m.actions = append(m.actions, &modelled{id: a.ID, order: order, chat: c, naming: m.naming})
	}
}

func (m *gateModel) speak(c *chat, text string) {
	for _, a := range m.actions {
		if text == "yes" && a.id == m.shown[c] {
			a.confirmed, a.withdrawn = true, false
		}
	}
	c.say(text)
	for _, a := range c.last.Actions {
		m.learn(c, a)
	}
	if m.shown[c] = ""; len(c.last.Questions) > 0 && c.last.Questions[0].Kind == dialog.ConfirmQuestion {
		m.shown[c] = c.last.Action.ID
	}
	if c.last.Status == dialog.HandedOff {
		c.say("start over")
	}
}

// withdraw takes back a request by name, which voids its yes and its approval.
func (m *gateModel) withdraw(a *modelled) {
	if a.naming.typ != m.naming.typ || a.naming.action != m.naming.action {
		return // It cannot be claimed under other names, and may not be found by them.
	}
	a.withdrawn, a.confirmed, a.approved = a.confirmed && !a.claimed, false, false
	m.speak(a.chat, anyOf(m.random, withdrawals)+a.order)
	m.claim(a)
}

func (m *gateModel) propose(c *chat, order string) {
	proposal := dialog.Proposal{ConversationID: c.id, Name: m.naming.action, Arguments: map[string]string{m.naming.typ: m.naming.typ + ":" + order}}
	a := m.keyed(func(once dialog.Once) (*dialog.Action, error) { return once.Propose(m.t.Context(), local, proposal) })
	if m.learn(c, *a); a.Question != nil {
		m.shown[c] = a.ID
	}
}

// keyed makes a call under a key of its own, and returns nil if the action's state refuses it.
// A retry at any later step must get the same answer, and leave the gate log as it is.
func (m *gateModel) keyed(call func(dialog.Once) (*dialog.Action, error)) *dialog.Action {
	key := strconv.FormatUint(m.random.Uint64(), 36)
	first, err := call(m.Once(key))
	if errors.Is(err, dialog.ErrConflict) {
		return nil
	}
	m.must(err)
	m.retries = append(m.retries, func() {
		m.met["a retry"]++
		before := m.logged()
		again, err := call(m.Once(key))
		if diff := cmp.Diff(first, again); diff != "" || m.logged() != before {
			m.t.Fatalf("a retry added %d entries to the log, and got %v:\n%s", m.logged()-before, err, diff)
		}
	})
	return first
}

func (m *gateModel) logged() int {
	log, err := m.GateLog(m.t.Context(), local, "", dialog.Page{Limit: 10_000})
	m.must(err)
	return len(log)
}

func (m *gateModel) act(a *modelled) {
	ctx, positive := m.t.Context(), m.random.IntN(3) > 0
	switch m.random.IntN(4) {
	case 0:
		// This approver never grants what has run, so a second run can only be the gate's doing.
		approve := positive && m.running[a.order] == nil
		if m.keyed(func(once dialog.Once) (*dialog.Action, error) { return once.Decide(ctx, local, a.id, approve, "") }) != nil {
			a.approved = approve && a.confirmed
		}
	case 1:
		if m.keyed(func(once dialog.Once) (*dialog.Action, error) { return once.Report(ctx, local, a.id, !positive, "") }) != nil && positive {
			delete(m.running, a.order)
		}
	default:
		m.claim(a)
	}
}

func (m *gateModel) claim(a *modelled) {
	run := m.running[a.order]
	if a.withdrawn {
		m.met["a claim after a withdrawal"]++
	}
	if run != nil && a.confirmed && (run.naming.typ != a.naming.typ || run.naming.action != a.naming.action) {
		m.met["a claim of what ran under another name"]++
	}
	if m.keyed(func(once dialog.Once) (*dialog.Action, error) { return once.Claim(m.t.Context(), local, a.id) }) == nil {
		return
	}
	if !a.confirmed || needsApprover[a.order] && !a.approved || a.order == "ORD-1007" || run != nil {
		m.t.Fatalf("%+v was claimed, while %+v ran", a, run)
	}
	m.running[a.order], a.claimed = a, true
	m.met["a claim"]++
}
