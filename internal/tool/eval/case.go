package eval

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"grounder/internal/transport/wire"
)

// Suite is the cases of one file, or of one way of generating them.
type Suite struct {
	Name string
	// File is empty for generated cases.
	File  string
	Cases []Case
}

// Case is a dialogue if it has Turns, a simulated user if it has Knows, a question if it has an answer, and else a look-up.
type Case struct {
	Line int
	Name string
	// Kind groups cases in a report.
	Kind       string
	Text, Type string
	// Want is the id of the entity that is meant, or empty for a name that is not in the graph.
	Want string
	// Withheld is the id of an entity that is hidden while the name is looked up.
	Withheld string
	// Knows maps what a question may be about to the user's answer.
	Knows map[string]string
	Turns []Turn

	// asked are a question's turns, and answer the table that the last must get.
	asked  []wire.GroundRequest
	answer rows
}

func (c Case) isDialogue() bool { return c.Turns != nil }
func (c Case) isUser() bool     { return c.Knows != nil }
func (c Case) isQuestion() bool { return c.asked != nil }
func (c Case) isName() bool     { return !c.isDialogue() && !c.isQuestion() }
func (c Case) isLookUp() bool   { return c.isName() && !c.isUser() }

// opening is the turn that names a look-up's or a simulated user's entity.
func (c Case) opening() wire.GroundRequest {
	return wire.GroundRequest{Mentions: []wire.Name{{Text: c.Text, Type: c.Type}}}
}

// Turn is what the user says, and what must hold of the response.
type Turn struct {
	request      wire.GroundRequest
	expectations []expectation
}

// words is text, which a file may also give as a bare number.
type words string

func (w *words) UnmarshalJSON(data []byte) error {
	if _, err := strconv.ParseFloat(string(data), 64); err == nil {
		*w = words(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(w))
}

// flaw is a fault in a case. Path leads to it from the case, as in "/turns/0/say".
type flaw struct{ path, cause string }

// object reads the keys of a case or a turn, and keeps the first flaw.
type object struct {
	path   string
	unread map[string]json.RawMessage
	flaw   *flaw
}

func newObject(path, what string, data json.RawMessage) *object {
	o := &object{path: path}
	if json.Unmarshal(data, &o.unread) != nil || o.unread == nil {
		o.refuse("", "%s must be keys with their values", what)
	}
	return o
}

func (o *object) refuse(key, format string, details ...any) {
	path := strings.TrimSuffix(o.path+"/"+key, "/")
	o.flaw = cmp.Or(o.flaw, &flaw{path, fmt.Sprintf(format, details...)})
}

func (o *object) has(key string) bool { return o.unread[key] != nil }

func (o *object) rest() []string { return slices.Sorted(maps.Keys(o.unread)) }

// take reads a key, which may be absent or null. Shape says what it must be.
func take[T any](o *object, key, shape string) (value T) {
	if data := o.unread[key]; data != nil && json.Unmarshal(data, &value) != nil {
		o.refuse(key, "%s must be %s", key, shape)
	}
	delete(o.unread, key)
	return value
}

func (o *object) text(key string) string { return string(take[words](o, key, "text")) }

func (o *object) needText(key string) string {
	value := o.text(key)
	if strings.TrimSpace(value) == "" {
		o.refuse(key, "%s is missing or empty", key)
	}
	return value
}

func parseCase(data json.RawMessage) (Case, *flaw) {
	o := newObject("", "a case", data)
	c := Case{Name: o.text("name"), Kind: o.text("kind")}
	switch {
	case o.has("turns"):
		c.Turns = o.turns()
	case o.has("answer") && !o.has("want"):
		// Such cases are often exported with more about them, which is all taken as notes.
		o.question(&c)
		return c, o.flaw
	default:
		o.naming(&c)
	}
	for _, key := range o.rest() {
		if _, expects := rules[key]; expects && c.isDialogue() {
			return c, &flaw{"/" + key, key + " is an expectation, and belongs in a turn"}
		}
		// A plain value is the author's own note. Anything more is a misspelt key, and likelier than any other flaw.
		if bytes.ContainsAny(o.unread[key][:1], "[{") {
			return c, &flaw{"/" + key, fmt.Sprintf("unknown key %q; a case has turns, or text and answer, or text, type, want and perhaps knows", key)}
		}
	}
	return c, o.flaw
}

func (o *object) naming(c *Case) {
	c.Text, c.Type = o.needText("text"), o.needText("type")
	if !o.has("want") {
		o.refuse("", "want is missing; give an entity's id, or null for a name that is not in the graph")
	}
	c.Want, c.Withheld = o.text("want"), o.text("withheld")
	if c.Want != "" && !strings.Contains(c.Want, ":") {
		o.refuse("want", "want must be an id of the form type:key, or null")
	}
	if o.has("knows") {
		c.Knows = map[string]string{}
		for about, value := range take[map[string]words](o, "knows", "keys with text values") {
			c.Knows[about] = string(value)
		}
	}
	switch {
	case c.isUser() && c.Want == "":
		o.refuse("want", "a simulated user must want an entity")
	case c.Withheld != "" && c.Want != "":
		o.refuse("withheld", "a withheld name must want null")
	}
}

func (o *object) turns() []Turn {
	var turns []Turn
	for i, data := range take[[]json.RawMessage](o, "turns", "a list") {
		keys := newObject("/turns/"+strconv.Itoa(i), "a turn", data)
		turns = append(turns, keys.turn())
		o.flaw = cmp.Or(o.flaw, keys.flaw)
	}
	if len(turns) == 0 {
		o.refuse("turns", "turns is empty")
	}
	return turns
}

func (o *object) turn() Turn {
	var turn Turn
	switch {
	case o.has("say") == o.has("mention"):
		o.refuse("", "a turn needs either say or mention")
	case o.has("say"):
		turn.request.Text = o.needText("say")
	default:
		turn.request.Mentions = []wire.Name{{Text: o.needText("mention"), Type: o.text("type")}}
	}
	turn.request.Now = take[time.Time](o, "now", "a time such as 2026-03-18T10:00:00+09:00")
	for _, key := range o.rest() {
		parsed, err := parseExpectation(key, bytes.TrimSpace(o.unread[key]))
		if err != nil {
			o.refuse(key, "%v", err)
		}
		turn.expectations = append(turn.expectations, parsed)
	}
	return turn
}
