package console_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"grounder/internal/transport/console"
)

func get(path string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header = header
	response := httptest.NewRecorder()
	console.Handler().ServeHTTP(response, request)
	return response
}

func TestFilesAreServedUnderAStrictPolicy(t *testing.T) {
	for path, contentType := range map[string]string{
		"/":                 "text/html",
		"/console/main.js":  "text/javascript",
		"/console/base.css": "text/css",
		"/console/icon.svg": "image/svg+xml",
	} {
		response := get(path, nil)
		if got := response.Header().Get("Content-Type"); response.Code != http.StatusOK || !strings.HasPrefix(got, contentType) {
			t.Errorf("%s: %d %s, want 200 %s", path, response.Code, got, contentType)
		}
		policy := response.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s has the policy %q", path, policy)
		}
		if again := get(path, http.Header{"If-None-Match": {response.Header().Get("ETag")}}); again.Code != http.StatusNotModified {
			t.Errorf("%s unchanged: %d, want 304", path, again.Code)
		}
	}
}

func TestOtherPaths(t *testing.T) {
	for path, status := range map[string]int{
		"/main.js":            http.StatusNotFound,
		"/console/absent.js":  http.StatusNotFound,
		"/console/":           http.StatusFound,
		"/console/index.html": http.StatusFound,
	} {
		if got := get(path, nil).Code; got != status {
			t.Errorf("%s: %d, want %d", path, got, status)
		}
	}
}
