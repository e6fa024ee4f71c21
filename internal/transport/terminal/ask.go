package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"grounder/dialog"
)

const prompt = "> "

// longestLine is far above the service's text limit, whose refusal is the clearer one.
const longestLine = 1 << 20

// Session is one conversation at a command line.
type Session struct {
	Service *dialog.Service
	In      io.Reader
	Out     io.Writer
	// Interactive says that a person is typing: they are prompted, and a turn
	// that is refused does not end the session.
	Interactive bool
	// Language is "ko" or "en"; empty follows the text.
	Language string
	// User, unless empty, is whose words are kept.
	User string
	// Cypher shows each result's query.
	Cypher bool

	conversationID string
	asking         bool
}

// Run takes turns from the input until it ends. If first is given it is the
// first turn, and the session ends as soon as no question is open.
func (s *Session) Run(ctx context.Context, first string) error {
	if first != "" {
		if err := s.turn(ctx, first); err != nil {
			return err
		}
	}
	lines := bufio.NewScanner(s.In)
	lines.Buffer(nil, longestLine)
	for first == "" || s.asking {
		if s.Interactive {
			fmt.Fprint(s.Out, prompt)
		}
		if !lines.Scan() {
			if s.Interactive {
				fmt.Fprintln(s.Out)
			}
			return lines.Err()
		}
		if err := s.take(ctx, lines.Text()); err != nil {
			return err
		}
	}
	return nil
}

// take handles a line of input.
func (s *Session) take(ctx context.Context, line string) error {
	line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
	if line == "" {
		return nil
	}
	if !s.Interactive {
		// Nothing has echoed piped input, and the answers make no sense without it.
		if err := printLine(s.Out, prompt+line); err != nil {
			return err
		}
	}
	err := s.turn(ctx, line)
	if s.Interactive && (errors.Is(err, dialog.ErrInvalid) || errors.Is(err, dialog.ErrLimit) || errors.Is(err, dialog.ErrUnavailable)) {
		return printLine(s.Out, err.Error())
	}
	return err
}

func (s *Session) turn(ctx context.Context, text string) error {
	response, err := s.Service.Ground(ctx, dialog.Caller{}, dialog.Request{ConversationID: s.conversationID, Text: text, Language: s.Language, User: s.User})
	if err != nil {
		return err
	}
	s.conversationID, s.asking = response.ConversationID, len(response.Questions) > 0
	return printLine(s.Out, strings.Join(s.paragraphs(response), "\n")+"\n")
}

// paragraphs puts the tables after the answer and before any question.
func (s *Session) paragraphs(response *dialog.Response) []string {
	var tables []string
	preface := response.Preface
	for _, result := range response.Results {
		if table := tableOf(result); table != "" {
			tables = append(tables, table)
			preface = strings.Replace(preface, result.Listing, "", 1)
		}
		if s.Cypher {
			tables = append(tables, result.Cypher, fmt.Sprint(result.Parameters))
		}
	}
	questions, prefaced := strings.CutPrefix(response.Message, response.Preface)
	if len(tables) == 0 || !prefaced || preface == "" {
		return append([]string{response.Message}, tables...)
	}
	paragraphs := append([]string{preface}, tables...)
	if questions != "" {
		paragraphs = append(paragraphs, strings.TrimSpace(questions))
	}
	return paragraphs
}
