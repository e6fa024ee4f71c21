// Package dialog holds conversations: it reads each turn, asks the question
// that settles a doubt, remembers the answer, runs the request against the
// graph, and keeps actions behind the gate.
//
// A turn reads its conversation, works with no lock held, and commits
// everything in one transaction that fails if the conversation has moved.
package dialog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"grounder/grounding"
	"grounder/internal/act"
	"grounder/internal/intent"
	"grounder/internal/learnt"
	"grounder/internal/ledger"
	"grounder/internal/reader"
	"grounder/internal/resolve"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/ontology"
)

// The defaults of [Config].
const (
	DefaultTTL       = 24 * time.Hour
	DefaultRetention = 30 * 24 * time.Hour
)

// Config says how to open a Service. Only Load is required.
type Config struct {
	// Load reads the domain and builds its index. It is called by Open and by every Reload.
	Load func(context.Context) (*grounding.Grounder, error)
	// Store is a SQLite file or a postgres:// URL; empty keeps conversations in memory.
	Store string
	// TTL is how long a conversation may be idle; zero means [DefaultTTL].
	TTL time.Duration
	// Retention is how long an expired conversation is kept; zero means [DefaultRetention].
	Retention time.Duration
	Limits    Limits
	Observer  Observer
	// Model is optional: everything works without it.
	Model       Model
	ModelBudget ModelBudget
	// Clock replaces time.Now.
	Clock func() time.Time
}

// Observer is told what the service has done, for metrics. Any field may be nil.
type Observer struct {
	// Decision is called for each name that is decided.
	Decision func(decision, rule string)
	// Question is called for each question that is asked.
	Question func(kind string)
	// Turn is called for each turn that is saved.
	Turn func(status string)
	// Gate is called for each entry of the gate log.
	Gate func(event, outcome string)
	// Model is called for each consultation. Only the call's Answers may hold a user's text.
	Model func(call ModelCall)
}

// Service holds the conversations of one domain. It is safe for concurrent use.
type Service struct {
	config    Config
	store     *store.Store
	shelf     *learnt.Shelf
	domain    atomic.Pointer[domain]
	reloading sync.Mutex
}

// domain is everything that is built from the ontology and the graph. A call
// works with one from start to end, whatever is reloaded meanwhile.
type domain struct {
	ontology *ontology.Ontology
	grounder *grounding.Grounder
	reader   act.Sentences
	resolver *resolve.Resolver
	listener *act.Reader
	intents  intent.Catalog
	voice    *wording.Voice
	scopes   *scopes
	// written are the ontology's own learnt words.
	written learnt.List
}

// Open loads the domain and opens the store.
func Open(ctx context.Context, config Config) (*Service, error) {
	if config.Load == nil {
		return nil, errors.New("dialog: Config.Load is required")
	}
	config.TTL = cmp.Or(config.TTL, DefaultTTL)
	config.Retention = cmp.Or(config.Retention, DefaultRetention)
	config.Limits, config.ModelBudget = config.Limits.withDefaults(), config.ModelBudget.withDefaults()
	if config.Clock == nil {
		config.Clock = time.Now
	}
	s := &Service{config: config}
	loaded, err := s.load(ctx)
	if err != nil {
		return nil, err
	}
	s.domain.Store(loaded)
	if s.store, err = store.Open(ctx, cmp.Or(config.Store, ":memory:"), loaded.ontology.Name); err != nil {
		return nil, err
	}
	if err = ledger.Upgrade(ctx, s.store); err == nil {
		s.shelf, err = learnt.Open(ctx, s.store)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close closes the store.
func (s *Service) Close() error { return s.store.Close() }

func (s *Service) load(ctx context.Context) (*domain, error) {
	grounder, err := s.config.Load(ctx)
	if err != nil {
		return nil, err
	}
	d, err := newDomain(ctx, grounder)
	if err == nil {
		d.scopes, err = newScopes(d)
	}
	return d, err
}

func newDomain(ctx context.Context, grounder *grounding.Grounder) (*domain, error) {
	sentences, err := reader.New(ctx, grounder)
	if err != nil {
		return nil, err
	}
	o := grounder.Ontology()
	return &domain{
		ontology: o, grounder: grounder, reader: sentences, resolver: resolve.New(grounder), listener: act.NewReader(grounder, sentences), intents: intent.Catalog{Ontology: o},
		voice: wording.New(o), written: learnt.OfOntology(o),
	}, nil
}

// Reload builds the domain aside and swaps it in. On an error the old one keeps
// serving: ErrUnavailable for a fault of the graph, else ErrInvalid with the cause.
func (s *Service) Reload(ctx context.Context) (grounding.IndexInfo, error) {
	s.reloading.Lock()
	defer s.reloading.Unlock()
	loaded, err := s.load(ctx)
	if err = outward(err); errors.Is(err, ErrUnavailable) {
		return grounding.IndexInfo{}, err
	}
	if err != nil {
		return grounding.IndexInfo{}, fmt.Errorf("%w%w", refuse(ErrInvalid, "the old index still serves: "), err)
	}
	if was := s.domain.Load().ontology.Name; loaded.ontology.Name != was {
		return grounding.IndexInfo{}, refuse(ErrInvalid,
			"the old index still serves: conversations are stored under the domain's name, so renaming %q needs a restart", was)
	}
	s.domain.Store(loaded)
	return loaded.grounder.Index(), nil
}

// Ready reports whether the graph and the store answer.
func (s *Service) Ready(ctx context.Context) error {
	graph := make(chan error, 1)
	go func() { graph <- s.Grounder().Graph().Ping(ctx) }()
	return outward(errors.Join(s.store.Ping(ctx), <-graph))
}

// Grounder returns the index that now serves.
func (s *Service) Grounder() *grounding.Grounder { return s.domain.Load().grounder }

// Match looks names up with no conversation, and says which index answered.
func (s *Service) Match(ctx context.Context, queries []grounding.Query) ([]grounding.Mention, grounding.IndexInfo, error) {
	return s.MatchWithin(ctx, nil, queries)
}

// MatchWithin is [Service.Match] on the graph without the nodes that are ruled out.
func (s *Service) MatchWithin(ctx context.Context, within grounding.Within, queries []grounding.Query) ([]grounding.Mention, grounding.IndexInfo, error) {
	return s.MatchFor(ctx, Caller{}, "", within, queries)
}

func (s *Service) checkBatch(o *ontology.Ontology, queries []grounding.Query) error {
	limits := s.config.Limits
	if len(queries) == 0 {
		return refuse(ErrInvalid, "the request is empty: give at least one query")
	}
	if len(queries) > limits.Batch {
		return refuse(ErrLimit, "the queries are over the batch limit of %d", limits.Batch)
	}
	for i, query := range queries {
		if err := cmp.Or(limits.checkName(o, query.Text, query.Types...), Page{Limit: query.Limit}.check()); err != nil {
			return fmt.Errorf("queries[%d]: %w", i, err)
		}
	}
	return nil
}

func (o Observer) decision(mention grounding.Mention) {
	if o.Decision != nil {
		o.Decision(string(mention.Decision), string(mention.Rule))
	}
}

func (o Observer) turn(response *Response) {
	for _, mention := range response.Mentions {
		o.decision(mention.Mention)
	}
	if o.Question != nil {
		for _, question := range response.Questions {
			o.Question(string(question.Kind))
		}
	}
	if o.Turn != nil {
		o.Turn(string(response.Status))
	}
}
