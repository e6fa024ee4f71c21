package reading

import (
	"context"
	"slices"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/profile"
	"grounder/internal/text"
	"grounder/ontology"
	"grounder/policy"
)

// mostWords bounds the work on one text. A longer one is no description of one thing.
const mostWords = 60

// Reader reads descriptions of one table's contenders.
type Reader struct {
	Ontology *ontology.Ontology
	Graph    graphdb.Graph
	// Values lists what a text attribute may hold, so that a real value that no contender
	// has is not mistaken for a slip of one that some contender has.
	Values func(typ, property string) []string
	Names  *nameindex.Index
	Limits policy.Limits
	Table  *profile.Table
	// Asked is the facet that the person was asked about, or nil.
	Asked *profile.Facet
	// Listed says that the person was shown the contenders' names.
	Listed bool
}

// Reading is what a text says of the contenders.
type Reading struct {
	// Fits holds how the text bears on each contender. It is nil if the text said nothing of them.
	Fits []policy.Fit
	// Doubtful says that the text is a hedge or a question, or has a denial of unclear reach.
	Doubtful bool
	// Tentative says that Fits rests on a guess, which the person should confirm.
	Tentative bool
	// Unexplained holds the content words that could not be placed.
	Unexplained []string
	// Facets are those spoken of.
	Facets []*profile.Facet
}

// Read reads one text.
func (r Reader) Read(ctx context.Context, said string) (Reading, error) {
	said = text.Normalize(said).Text
	if len(text.Words(said)) > mostWords {
		return Reading{Unexplained: []string{said}}, nil
	}
	s := &sentence{Reader: r, vocabulary: r.vocabulary(said), text: said}
	s.tokenise()
	s.findMatches()
	reading, err := s.interpret(ctx)
	if err != nil {
		return Reading{}, err
	}
	reading.Unexplained = s.unexplained()
	for _, m := range s.matches {
		for _, sense := range m.senses {
			if !slices.Contains(reading.Facets, sense.facet) {
				reading.Facets = append(reading.Facets, sense.facet)
			}
		}
		reading.Tentative = reading.Tentative || m.tentative || s.governed(m) || m.loose() && s.amidUnexplained(m)
	}
	return reading, nil
}

// sentence is one text on its way to a Reading.
type sentence struct {
	Reader
	*vocabulary
	text   string
	tokens []token
	// matches and terms are in order, and do not overlap.
	matches []*match
	terms   []*term
}
