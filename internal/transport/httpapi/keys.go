package httpapi

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"

	"grounder/dialog"
)

// Keys are the callers of a service.
type Keys []key

// key holds a digest, so that no secret can be printed and all compare in equal time.
type key struct {
	caller dialog.Caller
	digest [sha256.Size]byte
}

// ParseKeys reads a comma-separated list of name:role:secret. A name may have
// several secrets, to change one with no outage. Errors quote nothing of the
// list, since a mistyped entry can have its secret anywhere.
func ParseKeys(list string) (Keys, error) {
	if strings.TrimSpace(list) == "" {
		return nil, nil
	}
	var keys Keys
	for i, entry := range strings.Split(list, ",") {
		next, err := parseKey(strings.TrimSpace(entry))
		if err == nil && slices.ContainsFunc(keys, func(k key) bool { return k.digest == next.digest }) {
			err = errors.New("has the same secret as an earlier one")
		}
		if err != nil {
			return nil, fmt.Errorf("key %d %w", i+1, err)
		}
		keys = append(keys, next)
	}
	return keys, nil
}

func parseKey(entry string) (key, error) {
	parts := strings.SplitN(entry, ":", 3)
	if len(parts) < 3 || slices.Contains(parts, "") {
		return key{}, errors.New("is not name:role:secret")
	}
	role := dialog.Role(parts[1])
	if role != dialog.Agent && role != dialog.Approver && role != dialog.Admin {
		return key{}, errors.New("has an unknown role; the roles are agent, approver and admin")
	}
	return key{dialog.Caller{Name: parts[0], Role: role}, sha256.Sum256([]byte(parts[2]))}, nil
}

// find compares the secret with every key, so that the time taken tells nothing.
func (keys Keys) find(secret string) (caller dialog.Caller, found bool) {
	digest := sha256.Sum256([]byte(secret))
	for _, k := range keys {
		if subtle.ConstantTimeCompare(digest[:], k.digest[:]) == 1 {
			caller, found = k.caller, true
		}
	}
	return caller, found
}

// CallerOf returns who made a request that came through the guards. For any
// other context it returns a caller who has no role.
func CallerOf(ctx context.Context) dialog.Caller {
	if caller := callOf(ctx).caller; caller != nil {
		return *caller
	}
	return dialog.Caller{Name: "unauthenticated"}
}

func (a *api) authenticate(c *gin.Context) {
	call := callOf(c.Request.Context())
	if len(a.config.Keys) == 0 {
		call.caller = &dialog.Caller{}
		return
	}
	scheme, secret, _ := strings.Cut(c.GetHeader("Authorization"), " ")
	caller, found := a.config.Keys.find(strings.TrimSpace(secret))
	if !found || !strings.EqualFold(scheme, "Bearer") {
		c.Header("WWW-Authenticate", `Bearer realm="grounder"`)
		refuse(c, http.StatusUnauthorized, "the key is missing or unknown; send the header Authorization: Bearer <secret>")
		return
	}
	call.caller = &caller
}

// requireRole lets in the keys that have a role, or all if it is empty.
func requireRole(role dialog.Role) gin.HandlerFunc {
	return func(c *gin.Context) {
		if role != "" && !CallerOf(c.Request.Context()).Has(role) {
			refuse(c, http.StatusForbidden, "this needs a key with the role "+string(role))
		}
	}
}
