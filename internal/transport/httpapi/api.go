// Package httpapi serves a dialog.Service over HTTP. It checks who may call
// and how much, and translates; it decides nothing.
package httpapi

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"grounder/dialog"
	"grounder/grounding"
)

// Config says how to serve. Its zero value serves a local caller with the default limits.
type Config struct {
	// Keys are the callers. With none the service is open, to this machine only.
	Keys   Keys
	Limits Limits
	// Metrics should be those whose Observer the service was opened with.
	Metrics *Metrics
	Log     *slog.Logger
	// LogText adds what users typed, and the causes of refusals, to the log.
	LogText bool
	// Version is that of the OpenAPI document.
	Version string
	// Reload replaces the service's own Reload for POST /admin/reload.
	Reload func(context.Context) (grounding.IndexInfo, error)
	// ReconcileOrigins are the other sites whose pages may call /reconcile.
	ReconcileOrigins []string
	Mounts           []Mount
}

// Mount is another way in, served behind the same guards. Its handler learns
// who is calling from [CallerOf].
type Mount struct {
	// Path is served for every method. One that ends in "/" takes all below it,
	// except that "/" is only itself.
	Path    string
	Handler http.Handler
	// Role is what a key needs; empty lets in any key.
	Role dialog.Role
	// Public needs no key, and is for files that hold no data.
	Public bool
	// Origins are the other sites whose pages may call it.
	Origins []string
}

type api struct {
	service *dialog.Service
	config  Config
	router  *gin.Engine
	// open needs no key; unlimited needs one; guarded is behind the limits too.
	open, unlimited, guarded huma.API
	admission                gin.HandlersChain
}

func init() { gin.SetMode(gin.ReleaseMode) }

// New returns the handler of every route.
func New(service *dialog.Service, config Config) http.Handler {
	config.Limits = config.Limits.withDefaults()
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Metrics == nil {
		config.Metrics = NewMetrics()
	}
	if config.Reload == nil {
		config.Reload = service.Reload
	}

	a := &api{service: service, config: config, router: gin.New()}
	a.router.HandleMethodNotAllowed = true
	a.router.RedirectTrailingSlash = false
	a.router.UseRawPath = true // A user's id may hold an escaped slash.
	a.router.ForwardedByClientIP = false
	a.router.Use(a.observe, recoverPanic)
	a.admission = gin.HandlersChain{a.authenticate, limitRate(config), limitInFlight(config), limitBody(config.Limits)}
	sameSite := a.guardOrigin(nil)
	a.router.NoRoute(sameSite, noRoute)
	a.router.NoMethod(sameSite, noMethod)

	document := newDocument(config.Version)
	// Probes come by whatever name the machine has, and learn nothing of the data.
	a.open = humagin.New(a.router, document)
	a.unlimited = humagin.NewWithGroup(a.router, a.router.Group("", sameSite, a.authenticate), document)
	guarded := a.router.Group("", sameSite, assumeJSON)
	guarded.Use(a.admission...)
	a.guarded = humagin.NewWithGroup(a.router, guarded, document)

	a.addGrounding()
	a.addConversations()
	a.addActions()
	a.addHandoffs()
	a.addWords()
	a.addCompletion()
	a.addNamesakes()
	a.addCaller()
	a.addOperation()
	a.addReconciliation(a.reconciling(document))
	a.addMCP(document.OpenAPI)
	a.addDocument(document.OpenAPI)
	for _, mount := range config.Mounts {
		a.mount(mount)
	}
	return a.router
}

func (a *api) mount(m Mount) {
	chain := gin.HandlersChain{a.guardOrigin(m.Origins)}
	if !m.Public {
		chain = slices.Concat(chain, a.admission, gin.HandlersChain{requireRole(m.Role)})
	}
	path := m.Path
	if path != "/" && strings.HasSuffix(path, "/") {
		path += "*rest"
	}
	a.router.Any(path, append(chain, gin.WrapH(m.Handler))...)
}
