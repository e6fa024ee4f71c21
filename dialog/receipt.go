package dialog

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"

	"grounder/internal/store"
)

// Once makes calls under an idempotency key, as [Request.IdempotencyKey] does for a turn.
type Once struct {
	service *Service
	key     string
}

// Once returns calls whose repeat changes nothing and gets the first answer, on
// any replica. The key with other arguments is ErrKeyReused; each caller and
// each method has keys of its own. A call that ends in an error leaves its key
// unused, and an empty key is none.
func (s *Service) Once(key string) Once { return Once{s, key} }

const mostKeySize = 255

// receipt says under which key a call's answer is kept, and for which request. Its zero value keeps nothing.
type receipt struct{ key, digest string }

// newReceipt keeps the keys of each method apart. Those of a turn are stored bare.
func newReceipt[T any](method, key string, request T) (receipt, error) {
	if key == "" {
		return receipt{}, nil
	}
	if len(key) > mostKeySize {
		return receipt{}, refuse(ErrLimit, "the idempotency key is over its limit of %d bytes", mostKeySize)
	}
	if method != "" {
		key = method + "\n" + key
	}
	asked, err := json.Marshal(request)
	sum := sha256.Sum256(asked)
	return receipt{key, hex.EncodeToString(sum[:])}, err
}

// once returns the first answer under an idempotency key, or else does the
// work, which must commit its answer with [commitAnswer].
func once[Asked, Answer any](ctx context.Context, l *call, method, key string, request Asked, work func() (*Answer, error)) (answer *Answer, err error) {
	if l.receipt, err = newReceipt(method, key, request); err != nil {
		return nil, err
	}
	if first, err := replay[Answer](ctx, l); first != nil || err != nil {
		return first, outward(err)
	}
	answer, err = work()
	if err = outward(err); errors.Is(err, ErrConflict) {
		// The call that won may be this very request, sent twice.
		if first, err := replay[Answer](ctx, l); first != nil || err != nil {
			return first, outward(err)
		}
	}
	if err != nil {
		return nil, err
	}
	return answer, nil
}

// replay returns the answer that is kept under the call's key, or nil.
func replay[Answer any](ctx context.Context, l *call) (*Answer, error) {
	if l.receipt.key == "" {
		return nil, nil
	}
	stored, err := l.service.store.Receipt(ctx, l.caller.Name, l.receipt.key)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	case stored.Digest != l.receipt.digest:
		return nil, refuse(ErrKeyReused, "this idempotency key was first sent with another request")
	}
	first := new(Answer)
	return first, decode(stored.Response, first)
}

// commitAnswer commits as [call.commit] does, and keeps the answer under the
// call's key for as long as the conversation that it is about.
func commitAnswer[Answer any](ctx context.Context, l *call, c *conversation, change store.Change, conversationID string, answer *Answer) error {
	if l.receipt.key != "" {
		response, err := json.Marshal(answer)
		if err != nil {
			return err
		}
		change.Receipt = &store.Receipt{
			Owner: l.caller.Name, Key: l.receipt.key, Digest: l.receipt.digest,
			ConversationID: conversationID, Response: response, At: l.now,
		}
	}
	return l.commit(ctx, c, change)
}
