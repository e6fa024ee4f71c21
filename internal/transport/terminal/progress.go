package terminal

import (
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

const (
	// redraw is also the wait for the first drawing, so a short job shows nothing.
	redraw    = 200 * time.Millisecond
	clearLine = "\r\x1b[K"
)

// Progress is one line that counts a job's work. It shows only on a terminal,
// and is safe for concurrent use.
type Progress struct {
	out   io.Writer
	job   string
	mutex sync.Mutex
	last  time.Time
	shown bool
}

// NewProgress starts the line of a job, such as "indexing names".
func NewProgress(out io.Writer, job string) *Progress {
	if !Is(out) {
		out = io.Discard
	}
	return &Progress{out: out, job: job, last: time.Now()}
}

// Count shows how much is done when the total is not known.
func (p *Progress) Count(done int) { p.draw("%d", done) }

// Of shows how much of a total is done.
func (p *Progress) Of(done, total int) { p.draw("%d of %d", done, total) }

// Done removes the line.
func (p *Progress) Done() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown {
		fmt.Fprint(p.out, clearLine)
	}
}

func (p *Progress) draw(format string, figures ...any) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if time.Since(p.last) >= redraw {
		p.last, p.shown = time.Now(), true
		fmt.Fprint(p.out, clearLine, p.job, ": ", message.NewPrinter(language.English).Sprintf(format, figures...))
	}
}
