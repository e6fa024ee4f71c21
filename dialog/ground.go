package dialog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"grounder/graphdb"
	"grounder/grounding"
	"grounder/internal/lists"
	"grounder/internal/request"
	"grounder/internal/text"
	"grounder/internal/wording"
	"grounder/ontology"
	"grounder/policy"
)

// ground settles each name of the request as far as the graph and the conversation
// allow. It runs on every turn of a request, so that no entity is used stale.
func (t *turn) ground(ctx context.Context) error {
	k := t.state.Task
	if k == nil {
		return nil
	}
	for i := range k.Jobs {
		j := &k.Jobs[i]
		ground := t.groundNames
		if j.Kind == graphJob {
			ground = t.groundContenders
		}
		if err := ground(ctx, j); err != nil {
			return err
		}
	}
	if err := t.tellNamesakesApart(ctx); err != nil {
		return err
	}
	return t.rememberSubjects(ctx)
}

// usesNames is false for a notice that needs nothing: the graph is not asked, so nothing is guessed.
func (t *turn) usesNames(j *job) bool {
	declared := t.ontology.Intent(j.Intent)
	return j.Kind != intentJob || declared != nil && (declared.Handling != ontology.HandleNotice || len(declared.Needs) > 0)
}

func (t *turn) groundNames(ctx context.Context, j *job) error {
	for _, name := range lists.Keep(j.Names, func(int) bool { return t.usesNames(j) }) {
		if err := t.groundName(ctx, j, name); err != nil {
			return err
		}
	}
	return nil
}

func (t *turn) groundName(ctx context.Context, j *job, i int) error {
	if _, done := t.mentions[i]; done {
		return nil
	}
	name, naming := &t.state.Task.Request.Names[i], &t.state.Task.Namings[i]
	if alias, bound := t.state.alias(*name); bound && len(alias.Entities) > 1 && !name.Carried && len(name.Clues)+len(naming.Chosen) == 0 {
		naming.Chosen = alias.Entities
	}
	mentions, err := t.recall(ctx, *name, naming)
	if err == nil && len(mentions) == 0 {
		mentions, err = t.weigh(ctx, j, *name, naming)
	}
	if err != nil {
		return err
	}
	t.mentions[i], name.Entities = mentions, nil
	for _, mention := range mentions {
		if mention.Entity != "" {
			name.Entities = append(name.Entities, mention.Entity)
			t.names[mention.Entity] = entityName(mention)
		}
	}
	t.rememberName(i)
	return t.confirmPick(ctx, i)
}

// confirmPick says which entity a reply picked, and what tells it from a namesake.
func (t *turn) confirmPick(ctx context.Context, i int) error {
	mention, speaker := t.mentions[i][0], t.speaker()
	if !slices.Contains(t.picked, i) || len(t.mentions[i]) > 1 || mention.Entity == "" {
		return nil
	}
	name := t.names[mention.Entity]
	details, listed := strings.CutPrefix(t.state.Task.Namings[i].Labels[mention.Entity], name+", ")
	if !listed {
		namesakes := lists.Keep(mention.Candidates, func(c grounding.Candidate) bool { return c.Name == name })
		inquiry, err := t.grounder.Inquire(ctx, lists.Map(namesakes, func(c grounding.Candidate) string { return c.ID }), nil)
		if err != nil {
			return err
		}
		details = ""
		for _, option := range lists.Keep(inquiry.Options, func(o grounding.Option) bool { return slices.Contains(o.Entities, mention.Entity) }) {
			details = speaker.Telling("", lists.Map(option.Details, wordedDetail))
		}
	}
	t.say(wording.Settled, speaker.Aside(name, details))
	return nil
}

// recall confirms the entities that a name was chosen or carried as. It returns none if there are none left.
func (t *turn) recall(ctx context.Context, name request.Name, naming *naming) ([]grounding.Mention, error) {
	known := naming.Chosen
	if name.Carried && len(known) == 0 {
		known = name.Entities
	}
	var mentions []grounding.Mention
	for _, id := range known {
		mention, exists, err := t.confirm(ctx, name, id)
		if err != nil {
			return nil, err
		}
		switch _, key := graphdb.SplitID(id); {
		case exists:
			mention.Rule, mention.Evidence = cmp.Or(naming.Rule, policy.RuleFact), naming.Evidence
			mentions = append(mentions, mention)
		case (t.bringsForm() || name.Carried && strings.Contains(t.text, key)) && !slices.Contains(t.state.Grounded, id): // An id or a key that was given may never have existed.
			t.say(wording.NotFound, t.speaker().Quote(id))
		default:
			t.dropGone(id, cmp.Or(naming.Labels[id], name.Text))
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
func (t *turn) confirm(ctx context.Context, name request.Name, id string) (grounding.Mention, bool, error) {
	if name.Carried {
		return t.grounder.Confirm(ctx, name.Text, id, policy.RuleFact)
	}
	mention, err := t.grounder.Ground(ctx, grounding.Reference{Text: name.Text, Types: name.Types, Bound: []string{id}})
	return mention, mention.Entity == id, err
}

func (t *turn) dropGone(id, name string) {
	t.state.drop(func(f fact) bool { return slices.Contains(f.Entities, id) })
	t.state.Grounded = lists.Keep(t.state.Grounded, func(other string) bool { return other != id })
	t.say(wording.Gone, name)
}

// weigh puts a name through the policy, with its evidence, its alias and the replies so far.
func (t *turn) weigh(ctx context.Context, j *job, name request.Name, naming *naming) ([]grounding.Mention, error) {
	if naming.Rejected {
		return []grounding.Mention{{Text: name.Text, Decision: policy.Fallback, Rule: policy.RuleNoCandidate}}, nil
	}
	clues, err := usage{t}.clues(ctx, name.Clues)
	if err != nil {
		return nil, err
	}
	reference := grounding.Reference{Text: name.Text, Types: name.Types, Clues: clues, Among: naming.Among}
	alias, bound := t.state.alias(name)
	if !bound {
		if taught, err := (usage{t}).ground(ctx, reference); len(taught) > 0 || err != nil {
			return taught, err
		}
	}
	if len(alias.Entities) > 1 {
		alias, bound = fact{}, false // Evidence is to pick one of them.
	}
	if bound && t.state.Task.contrasts(name) {
		t.state.drop(func(f fact) bool { return f.ID == alias.ID })
		alias, bound = fact{}, false
	}
	reference.Bound = alias.Entities
	mention, err := t.grounder.Ground(ctx, reference)
	if err == nil && mention.Rule == policy.RuleFact && outweighed(mention) {
		reference.Bound = nil
		mention, err = t.grounder.Ground(ctx, reference)
	}
	if err == nil && bound && mention.Rule != policy.RuleFact {
		err = t.dropAlias(ctx, alias)
	}
	switch {
	case err != nil:
		return nil, err
	case naming.Among != nil && mention.Decision == policy.Resolve && mention.Rule != policy.RuleFact:
		// Replies ruled the others out, but none of them said that this is the one.
		mention.Decision, mention.Rule, mention.Open = policy.Clarify, policy.RuleClose, []string{mention.Entity}
		mention.Entity, mention.Binding = "", nil
	case mention.Rule == policy.RuleConflict && len(mention.Open) == 1 && t.intents.ActionOf(j.Intent) != nil:
		// The confirmation shows the graph's values, and so serves as the conflict question.
		j.Doubtful = true
		alone, err := t.grounder.Ground(ctx, grounding.Reference{Text: name.Text, Types: name.Types})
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

func (t *turn) dropAlias(ctx context.Context, alias fact) error {
	_, exists, err := t.grounder.Confirm(ctx, alias.Key, alias.Value, policy.RuleFact)
	switch {
	case err != nil:
		return err
	case exists:
		t.state.drop(func(f fact) bool { return f.ID == alias.ID })
		if alias.Key == alias.Label {
			t.say(wording.Namesake, t.speaker().Quote(alias.Key))
		} else {
			t.say(wording.Contradicts, t.speaker().Quote(alias.Key), alias.Label)
		}
	default:
		t.dropGone(alias.Value, alias.Label)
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
func (t *turn) tellNamesakesApart(ctx context.Context) error {
	byName := map[string][]string{}
	for _, id := range slices.Sorted(maps.Keys(t.names)) {
		byName[t.names[id]] = append(byName[t.names[id]], id)
	}
	for name, ids := range byName {
		if len(ids) < 2 {
			continue
		}
		inquiry, err := t.grounder.Inquire(ctx, ids, nil)
		if err != nil {
			return err
		}
		for _, option := range inquiry.Options {
			for _, id := range option.Entities {
				t.names[id] = t.speaker().Aside(name, t.speaker().Telling("", lists.Map(option.Details, wordedDetail)))
			}
		}
	}
	return nil
}

// rememberName makes a resolved name an allowed argument and, if it took more than the name, an alias.
func (t *turn) rememberName(i int) {
	name, naming, mention := t.state.Task.Request.Names[i], t.state.Task.Namings[i], t.mentions[i][0]
	t.state.Grounded = newest(lists.AppendNew(t.state.Grounded, name.Entities...), mostRemembered)
	justPicked := slices.Contains(t.picked, i)
	if len(name.Entities) > 0 && (justPicked || mention.Rule == policy.RuleEvidence && len(naming.Chosen) == 0 && !t.state.Task.contrasts(name)) {
		alias := entityFact(aliasFact, name.Text, name.Entities, t.speaker().Names(name.Entities), strings.Join(mention.Evidence, "; "))
		alias.Offered = naming.Offered
		t.state.remember(alias)
	}
}

func (t *turn) rememberSubjects(ctx context.Context) error {
	var named []string
	for _, j := range t.state.Task.unfinished(graphJob, namesJob, intentJob) {
		if t.usesNames(j) && !t.undecided(j) {
			named = lists.AppendNew(named, t.state.Task.entities(j)...)
		}
	}
	for _, typ := range typesOf(named) {
		ids := ofType(named, typ)
		subject := entityFact(subjectFact, typ, ids, t.speaker().Names(ids), cmp.Or(t.state.Task.Text, t.speaker().Names(ids)))
		if old, held := t.state.subject(typ); held && old.Value == subject.Value {
			subject.Evidence = old.Evidence
		}
		t.state.remember(subject)
	}
	return t.dropOtherOwners(ctx, named)
}

// namesDecided returns a job's names that have the given decision.
func (t *turn) namesDecided(j *job, decision policy.Decision) []int {
	return lists.Keep(j.Names, func(i int) bool { return len(t.mentions[i]) > 0 && t.mentions[i][0].Decision == decision })
}

// doubted returns the names to ask about for the unfinished jobs of the given kinds.
func (t *turn) doubted(kinds ...jobKind) []int {
	if t.state.Task == nil {
		return nil
	}
	var names []int
	for _, j := range t.state.Task.unfinished(kinds...) {
		// No answer would help a question whose other name is unknown, or an intent that takes none.
		hopeless := j.Kind == graphJob && len(t.namesDecided(j, policy.Fallback)) > 0
		needless := j.Kind == intentJob && (j.Negated || len(t.intents.Needs(j.Intent)) == 0)
		if !hopeless && !needless {
			names = lists.AppendNew(names, t.namesDecided(j, policy.Clarify)...)
		}
	}
	return names
}

func (t *turn) questionInDoubt() bool { return len(t.doubted(graphJob, namesJob)) > 0 }

func (t *turn) nameInDoubt() bool { return len(t.doubted(intentJob)) > 0 }
