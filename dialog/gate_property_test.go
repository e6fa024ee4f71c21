package dialog_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"grounder/dialog"
	"grounder/internal/store/storetest"
)

// gateModel is the test's own account of what each action has earned, kept from
// what was sent and shown and not from the states that the service reports.
type gateModel struct {
	*desk
	random *rand.Rand
	chats  []*chat
	// shown is the action whose confirmation each conversation last put.
	shown               map[*chat]string
	orders              map[string]string
	ids                 []string
	confirmed, approved map[string]bool
	// running is each order's claim that has not failed.
	running map[string]string
	claims  int
}

var (
	needsApprover = map[string]bool{"order:ORD-1002": true, "order:ORD-1004": true}
	playedOrders  = []string{"ORD-1001", "ORD-1002", "ORD-1003", "ORD-1004", "ORD-1007"}
	otherWords    = []string{"no", "maybe", "yes, if it is free", "is it done?", "Miro Steel orders", "start over", "yes, refund ORD-1004"}
)

func TestNoActionIsClaimedWithoutWhatItsTierNeeds(t *testing.T) {
	for name, location := range map[string]func(testing.TB) string{"sqlite": storetest.SQLite, "postgres": storetest.Postgres} {
		t.Run(name, func(t *testing.T) {
			claims := 0
			for seed := range uint64(3) {
				m := &gateModel{
					desk: newDesk(t, location(t)), random: rand.New(rand.NewPCG(seed, 5)),
					shown: map[*chat]string{}, orders: map[string]string{}, running: map[string]string{},
					confirmed: map[string]bool{}, approved: map[string]bool{},
				}
				m.chats = []*chat{m.chat("hello"), m.chat("hello")}
				for range 200 {
					m.step()
				}
				claims += m.claims
			}
			if claims < 5 {
				t.Errorf("only %d claims went through, too few to prove anything", claims)
			}
		})
	}
}

func anyOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (m *gateModel) step() {
	c, order := anyOf(m.random, m.chats), anyOf(m.random, playedOrders)
	switch roll := m.random.IntN(100); {
	case roll < 20 || len(m.ids) == 0:
		m.speak(c, "refund "+order)
	case roll < 42:
		m.speak(c, "yes")
	case roll < 52:
		m.speak(c, anyOf(m.random, otherWords))
	case roll < 58:
		a := c.propose("refund_order", "order", "order:"+order)
		if m.learn(*a); a.Question != nil {
			m.shown[c] = a.ID
		}
	case roll < 98:
		m.act(anyOf(m.random, m.ids[max(0, len(m.ids)-4):]))
	default:
		m.restart()
	}
}

func (m *gateModel) learn(a dialog.Action) {
	if m.orders[a.ID] = a.Arguments["order"]; !slices.Contains(m.ids, a.ID) {
		m.ids = append(m.ids, a.ID)
	}
}

func (m *gateModel) speak(c *chat, text string) {
	if text == "yes" {
		m.confirmed[m.shown[c]] = true
	}
	c.say(text)
	for _, a := range c.last.Actions {
		m.learn(a)
	}
	if m.shown[c] = ""; len(c.last.Questions) > 0 && c.last.Questions[0].Kind == dialog.ConfirmQuestion {
		m.shown[c] = c.last.Action.ID
	}
}

func (m *gateModel) act(id string) {
	ctx, order, positive := m.t.Context(), m.orders[id], m.random.IntN(3) > 0
	var err error
	switch m.random.IntN(4) {
	case 0:
		if _, err = m.Decide(ctx, local, id, positive, ""); err == nil {
			m.approved[id] = positive && m.confirmed[id]
		}
	case 1:
		if _, err = m.Report(ctx, local, id, !positive, ""); err == nil && positive {
			delete(m.running, order)
		}
	default:
		if _, err = m.Claim(ctx, local, id); err != nil {
			break
		}
		if !m.confirmed[id] || needsApprover[order] && !m.approved[id] || order == "order:ORD-1007" || m.running[order] != "" {
			m.t.Fatalf("%s was claimed: confirmed %v, approved %v, already running as %q", order, m.confirmed[id], m.approved[id], m.running[order])
		}
		m.running[order] = id
		m.claims++
	}
	if !errors.Is(err, dialog.ErrConflict) {
		m.must(err)
	}
}
