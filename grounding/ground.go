package grounding

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding/internal/nameindex"
	"grounder/grounding/internal/profile"
	"grounder/internal/lang"
	"grounder/internal/text"
	"grounder/policy"
)

// Reference is a name as it stands in a request, with what was said of it.
type Reference struct {
	Text string
	// Types limits the look-up; none means every type.
	Types []string
	Clues []Clue
	// Bound holds the ids that a live fact binds these words to.
	Bound []string
	// Among, when set, holds the only ids that are still possible.
	Among []string
}

func (r Reference) allows(id string) bool {
	typ, _ := graphdb.SplitID(id)
	return (len(r.Types) == 0 || slices.Contains(r.Types, typ)) && (len(r.Among) == 0 || slices.Contains(r.Among, id))
}

// Ground looks a name up, weighs its clues and decides. Unlike [Grounder.Match]
// it checks the candidates against the live graph, so an entity that has gone
// or has lost the name since the index was built is neither resolved nor offered.
// On a [graphdb.NameSeeker] it also finds, by its exact name, one that has been added since.
func (g *Grounder) Ground(ctx context.Context, reference Reference) (Mention, error) {
	candidates, err := g.candidates(ctx, reference.Text, reference.Types)
	if err != nil {
		return Mention{}, err
	}
	candidates = slices.DeleteFunc(candidates, func(c Candidate) bool { return !reference.allows(c.ID) })
	candidates, err = g.liveCandidates(ctx, reference, candidates)
	if err != nil {
		return Mention{}, err
	}
	if candidates, err = g.withNewcomers(ctx, reference, candidates); err != nil {
		return Mention{}, err
	}
	if g.abbreviatesOther(reference, candidates) {
		g.belowFloor(candidates, "abbreviation")
	}
	if err := g.weighCandidates(ctx, reference, candidates); err != nil {
		return Mention{}, err
	}
	mention := g.decide(reference.Text, candidates, reference.Bound, len(candidates))
	mention.Candidates = shortList(mention)
	for _, clue := range reference.Clues {
		mention.Evidence = append(mention.Evidence, clue.Text)
	}
	return mention, nil
}

// Confirm returns a mention that resolves to a known entity by the given rule,
// or false if the entity has gone.
func (g *Grounder) Confirm(ctx context.Context, text string, id string, rule policy.Rule) (Mention, bool, error) {
	entities, err := profile.Existing(ctx, g.ontology, g.graph, []string{id})
	if err != nil || len(entities) == 0 {
		return Mention{}, false, err
	}
	mention := g.decide(text, []Candidate{g.candidateOf(text, entities[0])}, []string{id}, 1)
	mention.Rule = rule
	return mention, true, nil
}

// liveCandidates drops the candidates that the graph no longer holds by the name
// that matched, and adds the entities that the reference knows by id.
func (g *Grounder) liveCandidates(ctx context.Context, reference Reference, indexed []Candidate) ([]Candidate, error) {
	known := slices.DeleteFunc(slices.Concat(reference.Bound, reference.Among), func(id string) bool { return !reference.allows(id) })
	ids := slices.Clone(known)
	byID := make(map[string]Candidate, len(indexed))
	for _, candidate := range indexed {
		ids, byID[candidate.ID] = append(ids, candidate.ID), candidate
	}
	entities, err := profile.Existing(ctx, g.ontology, g.graph, ids)
	if err != nil {
		return nil, err
	}
	var live []Candidate
	for _, entity := range entities {
		switch candidate, found := byID[entity.ID()]; {
		case found && goesBy(entity, candidate.Matched):
			candidate.Name = entity.Name
			live = append(live, candidate)
		case slices.Contains(known, entity.ID()):
			live = append(live, g.candidateOf(reference.Text, entity))
		}
	}
	if len(indexed) > 0 {
		g.holdBack(live, indexed[0].Score)
	}
	slices.SortFunc(live, func(a, b Candidate) int { return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.ID, b.ID)) })
	return live, nil
}

// holdBack makes near misses of the candidates if all that contended for the
// name are stale: a name that meant a deleted entity does not mean its near twin.
func (g *Grounder) holdBack(live []Candidate, best policy.Score) {
	if slices.ContainsFunc(live, func(c Candidate) bool { return c.Score > best || g.limits.Contends(c.Score, best) }) {
		return
	}
	g.belowFloor(live, "stale_rival")
}

// abbreviatesOther reports whether a few capitals, which spell the best candidate only as a word,
// may stand for an entity of a type that the request rules out: UK is not the village of Uk.
func (g *Grounder) abbreviatesOther(reference Reference, candidates []Candidate) bool {
	if len(candidates) == 0 || len(reference.Types) == 0 || len(reference.Bound)+len(reference.Among)+len(reference.Clues) > 0 {
		return false
	}
	best := candidates[0]
	return lang.IsAbbreviation(reference.Text) && lang.TitleCased(best.Matched) && strings.EqualFold(best.Matched, reference.Text) &&
		slices.ContainsFunc(g.names.Search(reference.Text, nil), func(hit nameindex.Hit) bool {
			return !slices.Contains(reference.Types, hit.Type) && !strings.EqualFold(hit.Matched, reference.Text) && g.limits.Contends(hit.Score, best.Score)
		})
}

// belowFloor makes near misses of candidates, for a reason that their scores then name.
func (g *Grounder) belowFloor(live []Candidate, reason string) {
	for at, candidate := range live {
		if excess := candidate.Score - g.limits.Floor + 1; excess > 0 {
			live[at].Score -= excess
			live[at].Parts = append(slices.Clone(candidate.Parts), ScorePart{Name: reason, Value: -excess})
		}
	}
}

func namesOf(entity graphdb.Entity) []string {
	return slices.Concat([]string{entity.Name}, entity.Aliases, entity.Codes)
}

func goesBy(entity graphdb.Entity, name string) bool {
	return slices.ContainsFunc(namesOf(entity), func(live string) bool { return text.Fold(live) == text.Fold(name) })
}

// candidateOf scores an entity that the look-up did not bring, by the most similar of its names.
func (g *Grounder) candidateOf(typed string, entity graphdb.Entity) Candidate {
	candidate := Candidate{ID: entity.ID(), Type: entity.Type, Name: entity.Name, Matched: entity.Name}
	for _, name := range namesOf(entity) {
		if score := nameindex.Similarity(typed, name, g.ontology.Type(entity.Type).Kind); score > candidate.Score {
			candidate.Score, candidate.Matched = score, name
			candidate.Parts = []ScorePart{{Name: "similarity", Value: score}}
		}
	}
	return candidate
}

// shortList cuts a mention's candidates, in their order, keeping first those
// that the decision resolves to or leaves open.
func shortList(mention Mention) []Candidate {
	wanted := mention.Open[:min(len(mention.Open), policy.MostOptions)]
	if mention.Entity != "" {
		wanted = []string{mention.Entity}
	}
	spare := policy.MostOptions - len(wanted)
	var kept []Candidate
	for _, candidate := range mention.Candidates {
		switch {
		case slices.Contains(wanted, candidate.ID):
			kept = append(kept, candidate)
		case spare > 0:
			kept, spare = append(kept, candidate), spare-1
		}
	}
	return kept
}
