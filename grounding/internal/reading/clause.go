package reading

import (
	"context"
	"slices"
	"strings"

	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/internal/lists"
	"grounder/policy"
)

// clause is the matches that are asserted, or denied, together.
type clause struct {
	matches []*match
	denied  bool
	// listed says that the matches are joined by "and" or "or".
	listed bool
}

// grammar gathers a sentence's matches into clauses, token by token.
type grammar struct {
	clauses []clause
	open    clause
	// obscured says that the open clause has a word that could not be placed.
	obscured bool
	doubtful bool
	// alternatives says that "or" joins things that are asserted.
	alternatives bool
}

// close ends the open clause. A denial of nothing, or of words that were not all understood, is in doubt.
func (g *grammar) close() {
	if g.open.denied && (len(g.open.matches) == 0 || g.obscured) {
		g.doubtful = true
	}
	if len(g.open.matches) > 0 {
		g.clauses = append(g.clauses, g.open)
	}
	g.open, g.obscured = clause{}, false
}

// clauses reads the words between the matches.
func (s *sentence) clauses() *grammar {
	g := &grammar{}
	for at, t := range s.tokens {
		if t.match != nil && t.match.from != at {
			continue
		}
		s.punctuate(g, at)
		switch {
		case t.match != nil:
			g.open.matches = append(g.open.matches, t.match)
			g.join(lang.EndingRole(t.match.ending))
			if lang.ClosesClause(t.match.ending) {
				g.close()
			}
		case t.unexplained():
			g.obscured = true
		case t.term != nil && t.role == lang.RoleContent:
			g.join(lang.EndingRole(t.term.ending))
			if lang.ClosesClause(t.term.ending) {
				g.close()
			}
		default:
			s.cue(g, at)
		}
	}
	s.punctuate(g, len(s.tokens))
	g.close()
	return g
}

// punctuate applies the marks before a token. A comma between two bare values
// may be a list's, so it ends only a denial that has its object.
func (s *sentence) punctuate(g *grammar, at int) {
	gap := s.gapBefore(at)
	var before *match
	if at > 0 {
		before = s.tokens[at-1].match
	}
	partOfValue := before != nil && slices.ContainsFunc(before.senses, func(s sense) bool { return strings.HasSuffix(s.value.Text, "?") })
	polite := slices.ContainsFunc(s.tokens[:at], func(t token) bool { return t.role == lang.RoleRequests })
	switch {
	case strings.Contains(gap, "?") && !partOfValue && !polite:
		g.doubtful = true
	case strings.ContainsAny(gap, ";!\n—") || strings.Contains(gap, ". ") || strings.Contains(gap, " - "):
		g.close()
	case strings.Contains(gap, ",") && (before == nil || g.open.denied):
		if g.open.denied && len(g.open.matches) == 0 && !g.obscured {
			g.open.denied = false // "not that one, ..." turns down what was offered
		}
		g.close()
	}
}

func (g *grammar) join(role lang.Role) {
	switch role {
	case lang.RoleAnd:
		g.open.listed = true
	case lang.RoleOr:
		g.open.listed = true
		g.alternatives = true
	case lang.RoleDoubt:
		g.doubtful = true
	}
}

// cue applies a word that names nothing.
func (s *sentence) cue(g *grammar, at int) {
	switch t := s.tokens[at]; t.role {
	case lang.RoleDeniesNext:
		if len(g.open.matches) > 0 && !g.open.denied && s.deniesRelation(at) {
			g.open.denied = true
			return
		}
		twice := g.open.denied && len(g.open.matches) == 0
		g.close()
		g.open.denied = !twice
	case lang.RoleDeniesLast:
		// With nothing before it, as in 아니 부산, it turns down what was offered.
		setOff := strings.TrimSpace(s.gapBefore(at)) == ","
		replaced := slices.ContainsFunc(s.matches, func(m *match) bool { return m.from > at })
		g.doubtful = g.doubtful || setOff && !replaced
		g.open.denied = len(g.open.matches) > 0 || g.obscured || len(g.clauses) > 0
		g.close()
	case lang.RoleNo:
		denies := at+1 < len(s.tokens) && s.tokens[at+1].match != nil && strings.TrimSpace(s.gapBefore(at+1)) == ""
		g.doubtful = g.doubtful || denies || len(g.open.matches)+len(g.clauses) > 0
	case lang.RoleBut:
		g.close()
	case lang.RoleAsks:
		g.doubtful = g.doubtful || at == 0
	case lang.RoleFiller, lang.RolePointer:
		if lang.ClosesClause(t.Text) {
			g.close()
		}
	default:
		g.join(t.role)
	}
}

// deniesRelation reports whether all that follows a denial is a relation, whose
// subject came before: "the one that Jae doesn't manage".
func (s *sentence) deniesRelation(at int) bool {
	rest := s.tokens[at+1:]
	return len(rest) > 0 && rest[0].term != nil && rest[0].role == lang.RoleContent &&
		lists.Every(rest[0].term.hints, func(h hint) bool { return h.relation != "" }) &&
		lists.Every(rest, func(t token) bool { return t.match == nil })
}

// interpret weighs the clauses against each contender.
func (s *sentence) interpret(ctx context.Context) (Reading, error) {
	g := s.clauses()
	reading := Reading{Doubtful: g.doubtful}
	var lastDenied []policy.Fit
	for at, c := range g.clauses {
		fits, repeats, err := s.weighClause(ctx, c)
		if err != nil {
			return Reading{}, err
		}
		if c.denied {
			// "X Y 말고" may deny both or only one.
			reading.Doubtful = reading.Doubtful || repeats && !c.listed
			lastDenied, fits = fits, profile.Invert(fits)
		} else {
			// "not Polk County, Iowa" may deny one place or assert a state.
			continues := at > 0 && g.clauses[at-1].denied && s.onlyCommaBetween(g.clauses[at-1], c) && bothFit(lastDenied, fits)
			reading.Doubtful = reading.Doubtful || continues
			reading.Tentative = reading.Tentative || repeats || g.alternatives && c.listed
		}
		reading.Fits = profile.Both(reading.Fits, fits)
	}
	return reading, nil
}

func (s *sentence) onlyCommaBetween(first, second clause) bool {
	at := second.matches[0].from
	return first.matches[len(first.matches)-1].to == at && strings.Contains(s.gapBefore(at), ",")
}

func bothFit(first, second []policy.Fit) bool {
	return slices.Contains(profile.Both(first, second), policy.Fits)
}

// weighClause joins a clause's matches. They all hold, except that values which
// cannot be true together, such as two cities, are alternatives; repeats says so.
func (s *sentence) weighClause(ctx context.Context, c clause) (fits []policy.Fit, repeats bool, err error) {
	for at, m := range c.matches {
		one, err := s.Table.Weigh(ctx, m.probes())
		if err != nil {
			return nil, false, err
		}
		rival := at > 0 && !bothFit(fits, one) && m.sharesFacet(c.matches[at-1])
		if rival || at > 0 && c.listed && c.denied {
			fits, repeats = profile.Either(fits, one), true
		} else {
			fits = profile.Both(fits, one)
		}
	}
	return fits, repeats, nil
}

func (m *match) sharesFacet(other *match) bool {
	return slices.ContainsFunc(m.senses, func(a sense) bool {
		return slices.ContainsFunc(other.senses, func(b sense) bool { return a.facet == b.facet })
	})
}

// probes groups a match's senses by facet.
func (m *match) probes() []profile.Probe {
	var probes []profile.Probe
	for _, sense := range m.senses {
		at := slices.IndexFunc(probes, func(p profile.Probe) bool { return p.Facet == sense.facet })
		if at < 0 {
			at, probes = len(probes), append(probes, profile.Probe{Facet: sense.facet})
		}
		probes[at].Values = append(probes[at].Values, sense.value)
	}
	return probes
}
