package neo4j

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/url"
	"sync"
	"sync/atomic"

	bolt "github.com/neo4j/neo4j-go-driver/v5/neo4j"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/config"
	"github.com/neo4j/neo4j-go-driver/v5/neo4j/notifications"
	"golang.org/x/sync/singleflight"

	"grounder/internal/fair"
)

// Config says how to reach a server.
type Config struct {
	// URI is a bolt:// or neo4j:// address, or one of their +s and +ssc forms.
	URI string
	// Username defaults to "neo4j" when there is a Password. With neither, no credentials are sent.
	Username, Password string
	// Database defaults to the user's home database.
	Database string
}

// Neo4j shares its cores between transactions, so a caller's share of them is that of the server.
const (
	mostTransactions    = 100
	callersTransactions = 8
)

// Server is a pool of connections to one database. It is safe for concurrent use.
type Server struct {
	driver   bolt.DriverWithContext
	database string
	// places bounds the transactions, in place of the driver's pool: when dials fail, v5.28.4
	// wakes none of the callers that wait for a connection. Probes need no place.
	places *fair.Queue
	// twins are joined only from a place, so that no caller waits in another's queue.
	twins twins
	// answers counts the work that has succeeded, which shows a server with a late probe to be only busy.
	answers atomic.Int64
	probes  singleflight.Group
	dialled sync.Once
	// probing is held by each probe, which may outlive its transaction, so that Close waits for it.
	probing sync.RWMutex
}

// Connect checks the configuration and returns a server. Connections are made
// when they are needed, and made again after the server has been away.
func Connect(c Config) (*Server, error) {
	// The driver's own complaint would repeat the address, with any password in it.
	if address, err := url.Parse(c.URI); err != nil || address.Host == "" || address.User != nil {
		return nil, errors.New("a Neo4j address looks like bolt://host:7687, with no user name or password in it")
	}
	auth := bolt.NoAuth()
	if c.Username != "" {
		auth = bolt.BasicAuth(c.Username, c.Password, "")
	} else if c.Password != "" {
		auth = bolt.BasicAuth("neo4j", c.Password, "")
	}
	driver, err := bolt.NewDriverWithContext(c.URI, auth, func(settings *config.Config) {
		settings.TelemetryDisabled = true
		settings.NotificationsMinSeverity = notifications.DisabledLevel
		settings.FetchSize = 5000
		settings.MaxConnectionPoolSize = math.MaxInt32
	})
	if err != nil {
		return nil, fmt.Errorf("neo4j: %w", err)
	}
	return &Server{driver: driver, database: c.Database, places: fair.NewQueue(mostTransactions, callersTransactions)}, nil
}

// Close closes the connections. The server's graphs cannot be read afterwards.
func (s *Server) Close() error {
	s.probing.Lock()
	defer s.probing.Unlock()
	ctx, cancel := context.WithTimeout(context.Background(), prompt.patience)
	defer cancel()
	return s.driver.Close(ctx)
}
