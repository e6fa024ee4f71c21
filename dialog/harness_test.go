package dialog_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"grounder/dialog"
	"grounder/fixtures"
	"grounder/internal/testrig/demotest"
)

// desk is a service on a copy of the demo, with files and a clock that a test can change.
type desk struct {
	*dialog.Service
	t       *testing.T
	files   fstest.MapFS
	store   string
	elapsed atomic.Int64
}

var opening = time.Date(2026, 3, 18, 1, 0, 0, 0, time.UTC)

// newDesk opens a service on a store location. Edits come in threes: file, old text, new text.
func newDesk(t *testing.T, store string, edits ...string) *desk {
	t.Helper()
	d := &desk{t: t, files: fstest.MapFS{}, store: store}
	demo := fixtures.Domain(fixtures.Demo)
	names, _ := fs.Glob(demo, "*")
	for _, name := range names {
		data, err := fs.ReadFile(demo, name)
		d.must(err)
		d.files[name] = &fstest.MapFile{Data: data}
	}
	for edit := range slices.Chunk(edits, 3) {
		d.edit(edit[0], edit[1], edit[2])
	}
	d.open()
	t.Cleanup(func() { d.must(d.Close()) })
	return d
}

func (d *desk) open() {
	var err error
	d.Service, err = dialog.Open(d.t.Context(), dialog.Config{
		Store: d.store,
		Clock: func() time.Time { return opening.Add(time.Duration(d.elapsed.Load())) },
		Load:  demotest.Loader(d.files),
	})
	d.must(err)
}

func (d *desk) restart() {
	d.must(d.Close())
	d.open()
}

func (d *desk) wait(span time.Duration) { d.elapsed.Add(int64(span)) }

func (d *desk) edit(file, from, to string) {
	d.t.Helper()
	content := string(d.files[file].Data)
	if !strings.Contains(content, from) {
		d.t.Fatalf("%s does not hold %q", file, from)
	}
	d.files[file] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(content, from, to))}
}

// change edits a file while the service runs.
func (d *desk) change(file, from, to string) {
	d.t.Helper()
	d.edit(file, from, to)
	_, err := d.Reload(d.t.Context())
	d.must(err)
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) refused(err, kind error) {
	d.t.Helper()
	if !errors.Is(err, kind) {
		d.t.Fatalf("got the error %v, want %v", err, kind)
	}
}

// chat is one conversation. Each of its checks is on the last response.
type chat struct {
	*desk
	caller dialog.Caller
	id     string
	last   *dialog.Response
}

var local dialog.Caller

func (d *desk) chat(texts ...string) *chat {
	d.t.Helper()
	return (&chat{desk: d}).say(texts...)
}

func (c *chat) try(request dialog.Request) error {
	request.ConversationID = c.id
	response, err := c.Ground(c.t.Context(), c.caller, request)
	if err == nil {
		c.id, c.last = response.ConversationID, response
	}
	return err
}

func (c *chat) send(request dialog.Request) *chat {
	c.t.Helper()
	c.must(c.try(request))
	return c
}

func (c *chat) say(texts ...string) *chat {
	c.t.Helper()
	for _, text := range texts {
		c.send(dialog.Request{Text: text})
	}
	return c
}

func (c *chat) check(holds bool, want string, args ...any) *chat {
	c.t.Helper()
	if !holds {
		c.t.Fatalf("want "+want+"; got %s: %s", append(args, c.last.Status, c.last.Message)...)
	}
	return c
}

func (c *chat) is(status dialog.Status) *chat {
	c.t.Helper()
	return c.check(c.last.Status == status, "the status %s", status)
}

func (c *chat) asks(kind dialog.QuestionKind) *chat {
	c.t.Helper()
	return c.check(len(c.last.Questions) > 0 && c.last.Questions[0].Kind == kind, "a question of kind %s", kind)
}

func (c *chat) says(words string) *chat {
	c.t.Helper()
	return c.check(strings.Contains(c.last.Message, words), "a message with %q", words)
}

func (c *chat) gives(want ...float64) *chat {
	c.t.Helper()
	var got []float64
	for _, result := range c.last.Results {
		if result.Value != nil {
			got = append(got, *result.Value)
		}
	}
	return c.check(slices.Equal(got, want), "the values %v, not %v", want, got)
}

func (c *chat) acts(state string) *chat {
	c.t.Helper()
	return c.check(c.last.Action != nil && c.last.Action.State == state, "an action that is %s, not %+v", state, c.last.Action)
}

func (c *chat) fact(kind string) dialog.Fact {
	c.t.Helper()
	at := slices.IndexFunc(c.last.Facts, func(f dialog.Fact) bool { return f.Kind == kind })
	c.check(at >= 0, "a fact of kind %s among %+v", kind, c.last.Facts)
	return c.last.Facts[at]
}
