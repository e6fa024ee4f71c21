package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/gin-gonic/gin"
)

// mostValues bounds the items and fields in a body. Decoding and validating
// takes some hundred bytes for each, which the body limit alone does not bound.
const mostValues = 50_000

// assumeJSON reads every body as JSON, whatever `curl -d` calls it. It is
// guardOrigin, not the content type, that keeps other sites' forms out.
func assumeJSON(c *gin.Context) { c.Request.Header.Set("Content-Type", "application/json") }

// decodeJSON is json.Unmarshal with errors that name no Go type, and with no
// silent repair of text in another encoding.
func decodeJSON(data []byte, into any) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		return errors.New("the JSON is not in UTF-8")
	}
	if countValues(data) > mostValues {
		return fmt.Errorf("the JSON is over the values limit of %d", mostValues)
	}
	err := json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("broken JSON at byte %d: %w", syntax.Offset, err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s does not fit in the field %q", mismatch.Value, mismatch.Field)
	}
	if _, ok := errors.AsType[*time.ParseError](err); ok {
		return errors.New("a time must be in RFC 3339, such as 2026-03-18T10:00:00+09:00")
	}
	return err
}

// countValues counts the commas and opening brackets outside strings.
func countValues(data []byte) int {
	count, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == ',' || c == '[' || c == '{'):
			count++
		}
	}
	return count
}
