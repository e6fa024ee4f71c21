package dialog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/intent"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// nameGrounder finds the entities that names mean, by the graph and by what the conversation has settled.
type nameGrounder struct {
	*report
	ontology *ontology.Ontology
	grounder *grounding.Grounder
	intents  intent.Catalog
	limits   policy.Limits
	in       *input
	state    *state
	found    *foundNames
	words    *taughtWords
	subjects *subjectKeeper
}

// ground settles each name of the request as far as the graph and the conversation
// allow. It runs on every turn of a request, so that no entity is used stale.
func (g *nameGrounder) ground(ctx context.Context) error {
	k := g.state.Task
	if k == nil {
		return nil
	}
	for i := range k.Jobs {
		j := &k.Jobs[i]
		ground := g.groundNames
		if j.Kind == graphJob {
			ground = g.groundContenders
		}
		if err := ground(ctx, j); err != nil {
			return err
		}
	}
	if err := g.tellNamesakesApart(ctx); err != nil {
		return err
	}
	return g.subjects.remember(ctx)
}

// usesNames is false for a notice that needs nothing: the graph is not asked, so nothing is guessed.
func (j *job) usesNames(o *ontology.Ontology) bool {
	declared := o.Intent(j.Intent)
	return j.Kind != intentJob || declared != nil && (declared.Handling != ontology.HandleNotice || len(declared.Needs) > 0)
}

func (g *nameGrounder) groundNames(ctx context.Context, j *job) error {
	for _, name := range lists.Keep(j.Names, func(int) bool { return j.usesNames(g.ontology) }) {
		if err := g.groundName(ctx, j, name); err != nil {
			return err
		}
	}
	return nil
}

func (g *nameGrounder) groundName(ctx context.Context, j *job, i int) error {
	if _, done := g.found.mentions[i]; done {
		return nil
	}
	name, naming := &g.state.Task.Request.Names[i], &g.state.Task.Namings[i]
	if alias, bound := g.state.alias(*name); bound && len(alias.Entities) > 1 && !name.Carried && len(name.Clues)+len(naming.Chosen) == 0 {
		naming.Chosen = alias.Entities
	}
	mentions, err := g.recall(ctx, *name, naming)
	if err == nil && len(mentions) == 0 {
		mentions, err = g.weigh(ctx, j, *name, naming)
	}
	if err != nil {
		return err
	}
	g.found.mentions[i], name.Entities = mentions, nil
	for _, mention := range mentions {
		if mention.Entity != "" {
			name.Entities = append(name.Entities, mention.Entity)
			g.names[mention.Entity] = entityName(mention)
		}
	}
	g.rememberName(i)
	return g.confirmPick(ctx, i)
}

// confirmPick says which entity a reply picked, and what tells it from a namesake.
func (g *nameGrounder) confirmPick(ctx context.Context, i int) error {
	mention, speaker := g.found.mentions[i][0], g.speaker()
	if !slices.Contains(g.found.picked, i) || len(g.found.mentions[i]) > 1 || mention.Entity == "" {
		return nil
	}
	name := g.names[mention.Entity]
	details, listed := strings.CutPrefix(g.state.Task.Namings[i].Labels[mention.Entity], speaker.Entities().Translated(mention.Entity, name)+", ")
	if !listed {
		namesakes := lists.Keep(mention.Candidates, func(c grounding.Candidate) bool { return c.Name == name })
		inquiry, err := g.grounder.Inquire(ctx, lists.Map(namesakes, func(c grounding.Candidate) string { return c.ID }), nil)
		if err != nil {
			return err
		}
		details = ""
		for _, option := range lists.Keep(inquiry.Options, func(o grounding.Option) bool { return slices.Contains(o.Entities, mention.Entity) }) {
			details = speaker.Entities().Telling("", lists.Map(option.Details, wordedDetail))
		}
	}
	g.say(wording.Settled, speaker.Entities().Translated(mention.Entity, speaker.Aside(name, details)))
	return nil
}

// recall confirms the entities that a name was chosen or carried as. It returns none if there are none left.
func (g *nameGrounder) recall(ctx context.Context, name request.Name, naming *naming) ([]grounding.Mention, error) {
	known := naming.Chosen
	if name.Carried && len(known) == 0 {
		known = name.Entities
	}
	var mentions []grounding.Mention
	for _, id := range known {
		mention, exists, err := g.confirm(ctx, name, id)
		if err != nil {
			return nil, err
		}
		switch _, key := graphdb.SplitID(id); {
		case exists:
			mention.Rule, mention.Evidence = cmp.Or(naming.Rule, policy.RuleFact), naming.Evidence
			mentions = append(mentions, mention)
		case (g.in.bringsForm() || name.Carried && strings.Contains(g.in.text, key)) && !slices.Contains(g.state.Grounded, id): // An id or a key that was given may never have existed.
			g.say(wording.NotFound, g.speaker().Quote(id))
		default:
			g.dropGone(id, cmp.Or(naming.Labels[id], name.Text))
		}
	}
	if len(known) > 0 && len(mentions) == 0 {
		// Looking the words up afresh could land on a namesake of the entity that has gone, so the others are only asked about.
		others := lists.Keep(slices.Concat(naming.Offered...), func(id string) bool { return !slices.Contains(known, id) })
		naming.Chosen, naming.Among, naming.Rejected = nil, others, len(others) == 0
	}
	return mentions, nil
}

// confirm reads a known entity live. A name that was typed keeps its other candidates, to show what was weighed.
func (g *nameGrounder) confirm(ctx context.Context, name request.Name, id string) (grounding.Mention, bool, error) {
	if name.Carried {
		return g.grounder.Confirm(ctx, name.Text, id, policy.RuleFact)
	}
	mention, err := g.grounder.Ground(ctx, grounding.Reference{Text: name.Text, Types: name.Types, Bound: []string{id}})
	return mention, mention.Entity == id, err
}

func (g *nameGrounder) dropGone(id, name string) {
	g.state.drop(func(f fact) bool { return slices.Contains(f.Entities, id) })
	g.state.Grounded = lists.Keep(g.state.Grounded, func(other string) bool { return other != id })
	g.say(wording.Gone, name)
}

// weigh puts a name through the policy, with its evidence, its alias and the replies so far.
func (g *nameGrounder) weigh(ctx context.Context, j *job, name request.Name, naming *naming) ([]grounding.Mention, error) {
	if naming.Rejected {
		return []grounding.Mention{{Text: name.Text, Decision: policy.Fallback, Rule: policy.RuleNoCandidate}}, nil
	}
	clues, err := g.words.clues(ctx, name.Clues)
	if err != nil {
		return nil, err
	}
	reference := grounding.Reference{Text: name.Text, Types: name.Types, Clues: clues, Among: naming.Among}
	alias, bound := g.state.alias(name)
	if !bound {
		if taught, err := g.words.ground(ctx, reference); len(taught) > 0 || err != nil {
			return taught, err
		}
	}
	if len(alias.Entities) > 1 {
		alias, bound = fact{}, false // Evidence is to pick one of them.
	}
	if bound && g.state.Task.contrasts(name) {
		g.state.drop(func(f fact) bool { return f.ID == alias.ID })
		alias, bound = fact{}, false
	}
	reference.Bound = alias.Entities
	mention, err := g.grounder.Ground(ctx, reference)
	if err == nil && mention.Rule == policy.RuleFact && outweighed(mention) {
		reference.Bound = nil
		mention, err = g.grounder.Ground(ctx, reference)
	}
	if err == nil && bound && mention.Rule != policy.RuleFact {
		err = g.dropAlias(ctx, alias)
	}
	switch {
	case err != nil:
		return nil, err
	case naming.Among != nil && mention.Decision == policy.Resolve && mention.Rule != policy.RuleFact:
		// Replies ruled the others out, but none of them said that this is the one.
		mention.Decision, mention.Rule, mention.Open = policy.Clarify, policy.RuleClose, []string{mention.Entity}
		mention.Entity, mention.Binding = "", nil
	case mention.Rule == policy.RuleConflict && len(mention.Open) == 1 && g.intents.ActionOf(j.Intent) != nil:
		// The confirmation shows the graph's values, and so serves as the conflict question.
		j.Doubtful = true
		alone, err := g.grounder.Ground(ctx, grounding.Reference{Text: name.Text, Types: name.Types})
		return []grounding.Mention{alone}, err
	}
	return []grounding.Mention{mention}, nil
}

// contrasts reports whether a request has a name twice, each with its own evidence. The name alone then means neither.
func (k *task) contrasts(name request.Name) bool {
	sameWords := func(a, b grounding.Clue) bool { return a.Text == b.Text }
	for i, other := range k.Request.Names {
		described := len(name.Clues) > 0 && len(other.Clues) > 0 && !slices.EqualFunc(other.Clues, name.Clues, sameWords)
		if described && k.uses(i) && text.Fold(other.Text) == text.Fold(name.Text) {
			return true
		}
	}
	return false
}

// outweighed reports whether new evidence fits a namesake, and is merely unknown of the entity that was remembered.
func outweighed(mention grounding.Mention) bool {
	fitting := lists.Keep(mention.Candidates, func(c grounding.Candidate) bool { return c.Fit == policy.Fits })
	return len(fitting) > 0 && !slices.ContainsFunc(fitting, func(c grounding.Candidate) bool { return c.ID == mention.Entity })
}

func (g *nameGrounder) dropAlias(ctx context.Context, alias fact) error {
	_, exists, err := g.grounder.Confirm(ctx, alias.Key, alias.Value, policy.RuleFact)
	switch {
	case err != nil:
		return err
	case exists:
		g.state.drop(func(f fact) bool { return f.ID == alias.ID })
		if alias.Key == alias.Label {
			g.say(wording.Namesake, g.speaker().Quote(alias.Key))
		} else {
			g.say(wording.Contradicts, g.speaker().Quote(alias.Key), alias.Label)
		}
	default:
		g.dropGone(alias.Value, alias.Label)
	}
	return nil
}

func entityName(mention grounding.Mention) string {
	for _, candidate := range mention.Candidates {
		if candidate.ID == mention.Entity {
			return candidate.Name
		}
	}
	return mention.Text
}

// tellNamesakesApart adds a telling detail to entities that are answered together under one name.
func (g *nameGrounder) tellNamesakesApart(ctx context.Context) error {
	byName := map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(g.names)) {
		byName[g.names[id]] = append(byName[g.names[id]], id)
	}
	for name, ids := range byName {
		if len(ids) < 2 {
			continue
		}
		inquiry, err := g.grounder.Inquire(ctx, ids, nil)
		if err != nil {
			return err
		}
		for _, option := range inquiry.Options {
			for _, id := range option.Entities {
				g.names[id] = g.speaker().Aside(name, g.speaker().Entities().Telling("", lists.Map(option.Details, wordedDetail)))
			}
		}
	}
	return nil
}

// rememberName makes a resolved name an allowed argument and, if it took more than the name, an alias.
func (g *nameGrounder) rememberName(i int) {
	name, naming, mention := g.state.Task.Request.Names[i], g.state.Task.Namings[i], g.found.mentions[i][0]
	g.state.Grounded = newest(lists.AppendNew(g.state.Grounded, name.Entities...), mostRemembered)
	justPicked := slices.Contains(g.found.picked, i)
	if len(name.Entities) > 0 && (justPicked || mention.Rule == policy.RuleEvidence && len(naming.Chosen) == 0 && !g.state.Task.contrasts(name)) {
		alias := entityFact(aliasFact, name.Text, name.Entities, g.speaker().Entities().Names(name.Entities), strings.Join(mention.Evidence, "; "))
		alias.Offered = naming.Offered
		g.state.remember(alias)
	}
}
