package mcpserver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"grounder/dialog"
)

// Run serves one local client over a pair of streams, until the input ends and
// all that it asked has been answered. It writes nothing but the protocol to out.
func Run(ctx context.Context, service *dialog.Service, config Config, in io.Reader, out io.Writer) error {
	answers := &sharedOutput{out: out}
	messages, pass := io.Pipe()
	go func() { pass.CloseWithError(passMessages(in, pass, answers)) }()
	streams := &mcp.IOTransport{Reader: messages, Writer: answers}
	if err := newServer(service, config, dialog.Caller{}).Run(ctx, drainingTransport{streams}); err != nil {
		return fmt.Errorf("the MCP stream, of one JSON-RPC message a line, broke: %w", err)
	}
	return nil
}

// drainingTransport holds the end of the input back until every call has its
// answer. The SDK would drop those answers, though a turn or a claim was saved.
type drainingTransport struct{ mcp.Transport }

func (t drainingTransport) Connect(ctx context.Context) (mcp.Connection, error) {
	connection, err := t.Transport.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &draining{Connection: connection, unanswered: map[jsonrpc.ID]bool{}, answered: make(chan struct{}, 1)}, nil
}

type draining struct {
	mcp.Connection
	mutex      sync.Mutex
	unanswered map[jsonrpc.ID]bool
	answered   chan struct{}
}

func (d *draining) Read(ctx context.Context) (jsonrpc.Message, error) {
	message, err := d.Connection.Read(ctx)
	// A subscription is a call that lasts for as long as the input does.
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && request.Method != "subscriptions/listen" {
		d.mutex.Lock()
		d.unanswered[request.ID] = true
		d.mutex.Unlock()
	}
	for errors.Is(err, io.EOF) && d.busy() {
		select {
		case <-d.answered:
		case <-time.After(callTimeout):
			return nil, err
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return message, err
}

func (d *draining) busy() bool {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return len(d.unanswered) > 0
}

func (d *draining) Write(ctx context.Context, message jsonrpc.Message) error {
	err := d.Connection.Write(ctx, message)
	if response, ok := message.(*jsonrpc.Response); ok {
		d.mutex.Lock()
		delete(d.unanswered, response.ID)
		d.mutex.Unlock()
		select {
		case d.answered <- struct{}{}:
		default:
		}
	}
	return err
}
