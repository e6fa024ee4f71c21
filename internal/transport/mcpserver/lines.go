package mcpserver

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// passMessages copies the lines that are messages, and answers any other with an
// error. The SDK would end the session at the first of those.
func passMessages(in io.Reader, messages, answers io.Writer) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, mcp.DefaultMaxLineLength)
	for lines.Scan() {
		var err error
		switch line := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))); {
		case len(line) == 0:
		case !json.Valid(line):
			err = refuseLine(answers, jsonrpc.CodeParseError, "the line is not JSON; send one message a line")
		case !isMessage(line):
			err = refuseLine(answers, jsonrpc.CodeInvalidRequest, "the line is not a JSON-RPC 2.0 message")
		default:
			_, err = fmt.Fprintf(messages, "%s\n", line)
		}
		if err != nil {
			return err
		}
	}
	return lines.Err()
}

// isMessage reports whether JSON is a message, or a batch of them as older clients send.
func isMessage(line []byte) bool {
	var batch []json.RawMessage
	if json.Unmarshal(line, &batch) != nil {
		batch = []json.RawMessage{line}
	}
	for _, message := range batch {
		if _, err := jsonrpc.DecodeMessage(message); err != nil {
			return false
		}
	}
	return len(batch) > 0
}

func refuseLine(out io.Writer, code int, message string) error {
	_, err := fmt.Fprintf(out, `{"jsonrpc":"2.0","id":null,"error":{"code":%d,"message":%q}}`+"\n", code, message)
	return err
}

// sharedOutput keeps the lines of several writers whole, and stays open when the session closes it.
type sharedOutput struct {
	mutex sync.Mutex
	out   io.Writer
}

func (s *sharedOutput) Write(line []byte) (int, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.out.Write(line)
}

func (*sharedOutput) Close() error { return nil }
