package httpapi

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"
)

// guardOrigin keeps other sites' pages from using a service that has no keys:
// directly, which their Origin shows, or by pointing a name of theirs at this
// machine, which their Host shows. With keys, a page has none to send, though MCP
// asks for the check all the same. Pages of the allowed origins are let in, and may read the answer.
func (a *api) guardOrigin(allowed []string) gin.HandlerFunc {
	open := len(a.config.Keys) == 0
	return func(c *gin.Context) {
		origin, host := c.GetHeader("Origin"), c.Request.Host
		if len(allowed) > 0 {
			c.Header("Vary", "Origin")
		}
		switch {
		case open && !isLoopback(host):
			refuse(c, http.StatusForbidden, "a foreign Host: with no keys set, the service answers only as localhost or a loopback address")
		case origin != "" && (slices.Contains(allowed, origin) || slices.Contains(allowed, "*")):
			shareWith(c, origin)
		case open && origin != "" && !strings.EqualFold(origin, "http://"+host):
			refuse(c, http.StatusForbidden, "a foreign Origin: with no keys set, the service does not answer other sites' pages")
		case c.FullPath() == mcpPath && origin != "" && !strings.EqualFold(origin, "http://"+host) && !strings.EqualFold(origin, "https://"+host):
			refuse(c, http.StatusForbidden, "a foreign Origin: the tools do not answer other sites' pages")
		}
	}
}

// shareWith sets the CORS headers. It answers a preflight, which never has a key.
func shareWith(c *gin.Context, origin string) {
	c.Header("Access-Control-Allow-Origin", origin)
	if c.Request.Method == http.MethodOptions {
		c.Header("Access-Control-Allow-Methods", "GET, POST")
		c.Header("Access-Control-Allow-Headers", "Authorization, Content-Type")
		c.AbortWithStatus(http.StatusNoContent)
	}
}

func isLoopback(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}
