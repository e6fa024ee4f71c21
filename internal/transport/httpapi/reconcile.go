package httpapi

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"reflect"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humagin"
	"github.com/gin-gonic/gin"

	"grounder/dialog"
	"grounder/internal/transport/reconcile"
)

const (
	reconcilePath  = "/reconcile"
	formType       = "application/x-www-form-urlencoded"
	exampleQueries = `{"q0": {"query": "Acme", "type": "TYPE", "properties": [{"pid": "ATTRIBUTE", "v": "VALUE"}]}}`
)

// OpenRefineOrigins are where OpenRefine's pages come from when it runs on this machine.
var OpenRefineOrigins = []string{"http://127.0.0.1:3333", "http://localhost:3333"}

type reconcileInput struct {
	Queries string `query:"queries" doc:"A batch of queries, as JSON." example:"{\"q0\": {\"query\": \"Acme\"}}"`
	Key     string `query:"api_key" doc:"A key's secret, in place of the header. Every route under /reconcile takes it." example:"SECRET"`
	// endpoint is this route's URL as the caller reaches it.
	endpoint string
}

// Resolve implements huma.Resolver.
func (in *reconcileInput) Resolve(ctx huma.Context) []error {
	in.endpoint = endpointOf(ctx.Host(), ctx.Header("X-Forwarded-Proto"))
	return nil
}

// endpointOf trusts the headers, since a forged one misleads only its sender.
func endpointOf(host, forwardedProto string) string {
	if forwardedProto == "https" {
		return "https://" + host + reconcilePath
	}
	return "http://" + host + reconcilePath
}

type reconcileForm struct {
	RawBody []byte `contentType:"application/x-www-form-urlencoded"`
}

type suggestEntityInput struct {
	reconcile.Typed
	Type string `query:"type" doc:"Only entities of this type."`
}

// reconciling returns a guarded group that pages of some other sites may call, and answers their preflights.
func (a *api) reconciling(document huma.Config) huma.API {
	group := a.router.Group("", a.guardOrigin(a.config.ReconcileOrigins))
	for _, pattern := range []string{reconcilePath, reconcilePath + "/*rest"} {
		group.OPTIONS(pattern, func(c *gin.Context) { c.Status(http.StatusNoContent) })
	}
	return humagin.NewWithGroup(a.router, group.Group("", a.takeKeyFromURL).Group("", a.admission...), document)
}

// takeKeyFromURL lets in a client that can set no header. To one with no key at all it gives the manifest, which says where a key goes.
func (a *api) takeKeyFromURL(c *gin.Context) {
	switch secret := c.Query(reconcile.KeyParameter); {
	case len(a.config.Keys) == 0 || c.GetHeader("Authorization") != "":
	case secret != "":
		c.Request.Header.Set("Authorization", "Bearer "+secret)
	case c.Request.Method == http.MethodGet && c.FullPath() == reconcilePath && c.Query("queries") == "":
		access := reconcile.Access{Endpoint: endpointOf(c.Request.Host, c.GetHeader("X-Forwarded-Proto")), Keyed: true, Stranger: true}
		c.AbortWithStatusJSON(http.StatusOK, reconcile.NewManifest(a.service.Grounder().Ontology(), access))
	}
}

// addReconciliation takes a group of its own, since other sites' pages may call it.
func (a *api) addReconciliation(group huma.API) {
	schemas := group.OpenAPI().Components.Schemas
	get := route{
		pattern: "GET " + reconcilePath, id: "reconcile-manifest", role: dialog.Agent,
		summary: "Give the manifest of the Reconciliation Service API 0.2",
		details: "With queries, it answers them as the POST does. With no key, it gives only a manifest without the types.",
	}
	serveOn(group, get, func(ctx context.Context, _ dialog.Caller, in *reconcileInput) (any, error) {
		if in.Queries == "" {
			return reconcile.NewManifest(a.service.Grounder().Ontology(), reconcile.Access{
				Endpoint: in.endpoint, Secret: in.Key, Keyed: len(a.config.Keys) > 0,
			}), nil
		}
		return reconcile.Answer(ctx, a.service, in.Queries)
	})
	get.operation(group).Responses["200"].Content = map[string]*huma.MediaType{"application/json": {Schema: &huma.Schema{AnyOf: []*huma.Schema{
		schemas.Schema(reflect.TypeFor[reconcile.Manifest](), true, ""), schemas.Schema(reflect.TypeFor[reconcile.Results](), true, ""),
	}}}}

	post := route{
		pattern: "POST " + reconcilePath, id: "reconcile", role: dialog.Agent,
		summary: "Reconcile a batch of names",
		details: "Properties act as evidence. A candidate is a match only where the policy resolves, and is then first.",
	}
	serveOn(group, post, a.reconcileForm)
	post.operation(group).RequestBody.Content = map[string]*huma.MediaType{formType: {
		Schema: &huma.Schema{Type: huma.TypeObject, Required: []string{"queries"}, Properties: map[string]*huma.Schema{
			"queries": {Type: huma.TypeString, Description: "A batch of queries, as JSON."},
		}},
		Example: map[string]string{"queries": exampleQueries},
	}}
	a.addSuggestions(group)
}

func (a *api) reconcileForm(ctx context.Context, _ dialog.Caller, in *reconcileForm) (reconcile.Results, error) {
	form, err := url.ParseQuery(string(in.RawBody))
	if err != nil || !form.Has("queries") {
		return nil, fmt.Errorf("%w: send a URL-encoded form with the field queries", dialog.ErrInvalid)
	}
	if countValues([]byte(form.Get("queries"))) > mostValues {
		return nil, fmt.Errorf("%w: the queries are over the values limit of %d", dialog.ErrLimit, mostValues)
	}
	return reconcile.Answer(ctx, a.service, form.Get("queries"))
}

func (a *api) addSuggestions(group huma.API) {
	suggest := func(kind string) route {
		return route{
			pattern: http.MethodGet + " " + reconcilePath + "/suggest/" + kind, id: "suggest-" + kind, role: dialog.Agent,
			summary: "Complete the " + kind + " that is being typed",
		}
	}
	serveOn(group, suggest("entity"), func(ctx context.Context, _ dialog.Caller, in *suggestEntityInput) (reconcile.Suggestions, error) {
		return reconcile.SuggestEntities(ctx, a.service, in.Typed, in.Type)
	})
	serveOn(group, suggest("type"), func(_ context.Context, _ dialog.Caller, in *reconcile.Typed) (reconcile.Suggestions, error) {
		return reconcile.SuggestTypes(a.service.Grounder().Ontology(), *in), nil
	})
	serveOn(group, suggest("property"), func(_ context.Context, _ dialog.Caller, in *reconcile.Typed) (reconcile.Suggestions, error) {
		return reconcile.SuggestProperties(a.service.Grounder().Ontology(), *in), nil
	})
}
