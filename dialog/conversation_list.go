package dialog

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"grounder/internal/lists"
	"grounder/internal/store"
)

// ListedConversation is a conversation as a list shows it.
type ListedConversation struct {
	ID string `json:"id"`
	// Title is the start of what the first turn asked.
	Title     string    `json:"title"`
	CreatedAt time.Time `json:"created_at"`
	UpdatedAt time.Time `json:"updated_at"`
	ExpiresAt time.Time `json:"expires_at"`
}

const (
	defaultConversations = 100
	// mostTitle is in code points.
	mostTitle = 80
)

// Conversations lists the caller's conversations that have not expired, the latest first.
func (s *Service) Conversations(ctx context.Context, caller Caller, page Page) ([]ListedConversation, error) {
	return s.ConversationsOf(ctx, caller, "", page)
}

// ConversationsOf is [Service.Conversations] for one user, unless that is empty.
func (s *Service) ConversationsOf(ctx context.Context, caller Caller, user string, page Page) ([]ListedConversation, error) {
	if err := cmp.Or(caller.require(Agent), checkUser(user), page.check()); err != nil {
		return nil, err
	}
	rows, err := s.store.Openings(ctx, caller.Name, user, s.call(caller).now, cmp.Or(page.Limit, defaultConversations), page.Offset)
	if err != nil {
		return nil, outward(err)
	}
	listed := make([]ListedConversation, len(rows))
	for i, row := range rows {
		listed[i] = ListedConversation{ID: row.ID, CreatedAt: row.CreatedAt, UpdatedAt: row.UpdatedAt, ExpiresAt: row.ExpiresAt}
		if listed[i].Title, err = titleOf(row); err != nil {
			return nil, err
		}
	}
	return listed, nil
}

// titleOf takes the first turn's text, else its names, else what it was answered.
func titleOf(row store.Opening) (string, error) {
	var request Request
	var response struct{ Message string }
	err := errors.Join(decode(row.Request, &request), decode(row.Response, &response))
	names := strings.Join(lists.Map(request.Mentions, func(name Name) string { return name.Text }), ", ")
	title := []rune(strings.Join(strings.Fields(cmp.Or(strings.TrimSpace(request.Text), names, response.Message)), " "))
	if len(title) > mostTitle {
		title = append(title[:mostTitle-1], '…')
	}
	return string(title), err
}
