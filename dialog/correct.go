package dialog

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/action"
	"grounder/internal/intent"
	"grounder/internal/lang"
	"grounder/internal/request"
	"grounder/ontology"
	"grounder/policy"
)

// amends reports whether the turn may change the last request instead of making a new one.
func (t *turn) amends() bool {
	k := t.state.Task
	if k == nil || len(t.request.Mentions) > 0 {
		return false
	}
	return t.pages() || t.takesPartialOffer() || t.asksToRetry() || t.corrects() ||
		t.move.Kind == lang.None && lang.Assent(t.text) == lang.Other && (k.lacksName() || t.mayChangeOne())
}

// corrects reports whether the text is marked as a correction. While an action can be stopped, "the other X" is one.
func (t *turn) corrects() bool {
	return t.makes(lang.Correct) || lang.TheOther(t.text) || t.state.Task != nil && len(t.stoppable()) > 0 &&
		slices.ContainsFunc(t.nameTexts(), func(name string) bool { return lang.TheOtherNamed(t.text, name) })
}

// mayChangeOne reports whether words that are not marked as a correction may still be one.
func (t *turn) mayChangeOne() bool {
	k := t.state.Task
	_, right := lang.Replacement(t.text)
	proposal, _ := lang.WithoutObjections(t.text)
	return k.has(graphJob) && (right != "" || lang.OnlyNumber(proposal) ||
		slices.ContainsFunc(k.Request.Names, func(n request.Name) bool { return t.toldApartBy(n) != "" }))
}

func (t *turn) pages() bool {
	return t.request.silent() && t.request.Page != (Page{}) && t.state.Task != nil && t.state.Task.has(graphJob)
}

func (t *turn) takesPartialOffer() bool {
	return t.state.Task != nil && t.state.Task.Offered && t.saysYes()
}

// correct changes one thing in the last request, so that it runs again.
func (t *turn) correct(ctx context.Context) error {
	k := t.state.Task
	t.applyOptions(k)
	switch {
	case t.pages():
	case t.takesPartialOffer():
		k.Trimmed = true
	case t.asksToRetry():
		retried, err := t.retry(ctx)
		t.newRequest = !retried
		return err
	case t.correctThreshold():
		t.trace.Corrected = ThresholdQuestion
	default:
		mended, err := t.mend(ctx)
		if t.newRequest = !mended; mended && t.corrects() {
			for _, a := range t.stoppable() {
				t.suspend(a)
			}
		}
		return err
	}
	for i := range k.Jobs {
		k.Jobs[i].Done = k.Jobs[i].Done && k.Jobs[i].Kind != graphJob
	}
	return nil
}

// mend changes a name of the request, or else some other piece of it.
func (t *turn) mend(ctx context.Context) (bool, error) {
	words, correct := cmp.Or(t.move.Rest, t.text), t.repick
	wrong, right := lang.Replacement(words)
	renames, err := t.meansNamed(ctx, wrong)
	if err != nil {
		return false, err
	}
	if renames {
		words, correct = right, t.correctName
	} else if t.makes(lang.Correct) || t.state.Task.lacksName() {
		correct = t.correctName
	}
	if mended, err := correct(ctx, words); mended || err != nil {
		return mended, err
	}
	if revised, err := t.reviseAsCorrected(ctx); revised || err != nil || !t.makes(lang.Correct) {
		return revised, err
	}
	return t.admitUnchanged(ctx)
}

// meansNamed reports whether words are a name for an entity of the request.
func (t *turn) meansNamed(ctx context.Context, words string) (bool, error) {
	if words == "" {
		return false, nil
	}
	mention, err := t.lookUp(ctx, request.Name{Text: words})
	return slices.ContainsFunc(t.state.Task.Request.Names, func(n request.Name) bool { return slices.Contains(n.Entities, mention.Entity) }), err
}

// correctName reads words as another of an ambiguous name's contenders, or else as another name.
func (t *turn) correctName(ctx context.Context, words string) (bool, error) {
	if mended, err := t.repick(ctx, words); mended || err != nil {
		return mended, err
	}
	mended, err := t.replaceName(ctx, words)
	if mended {
		t.trace.Corrected = EntityQuestion
	}
	return mended, err
}

// lookUp returns what a name alone may mean, whatever the conversation has settled.
func (t *turn) lookUp(ctx context.Context, name request.Name) (grounding.Mention, error) {
	return t.grounder.Ground(ctx, grounding.Reference{Text: name.Text, Types: name.Types})
}

// unbind takes back what a name was thought to mean.
func (t *turn) unbind(i int) {
	t.reopen(i)
	name := &t.state.Task.Request.Names[i]
	wrong := name.Entities
	t.state.drop(func(f fact) bool { return len(wrong) > 0 && slices.Equal(f.Entities, wrong) && f.Kind == subjectFact })
	if alias, bound := t.state.alias(*name); bound {
		t.state.drop(func(f fact) bool { return f.ID == alias.ID })
	}
	t.state.Grounded = kept(t.state.Grounded, func(id string) bool { return !slices.Contains(wrong, id) })
	name.Entities, name.Carried = nil, false
	t.state.Task.Namings[i] = naming{}
}

// reopen marks the jobs that use a name as still to do, and withdraws any action on its old meaning.
func (t *turn) reopen(name int) {
	k := t.state.Task
	old := k.Request.Names[name].Entities
	for i := range k.Jobs {
		j := &k.Jobs[i]
		taken := len(j.Arguments)
		if !slices.Contains(j.Names, name) {
			continue
		}
		maps.DeleteFunc(j.Arguments, func(_, id string) bool { return slices.Contains(old, id) })
		if len(old) > 0 && taken > 0 && !slices.Contains(t.needs(j.Intent), typeOf(old[0])) {
			k.dropArguments(j) // The name said whose they are, so they were chosen on its old meaning.
		}
		if j.Action != "" && len(j.Arguments) == taken {
			continue
		}
		for _, a := range t.waiting() {
			if a.ID == j.Action {
				t.apply(a, action.Cancel)
			}
		}
		j.Done, j.Action = false, ""
	}
}

// dropArguments takes from a job its arguments, and the names that gave them.
func (k *task) dropArguments(j *job) {
	j.Names = kept(j.Names, func(n int) bool {
		return !slices.ContainsFunc(k.Request.Names[n].Entities, func(id string) bool { return j.Arguments[typeOf(id)] == id })
	})
	j.Arguments = nil
}

// loneName returns the name that words consist of and what it may mean, or nil.
func (t *turn) loneName(ctx context.Context, words string) (*request.Name, grounding.Mention, error) {
	read, err := t.reader.Read(ctx, request.Input{Text: words, Now: t.calendar()})
	if err != nil || len(read.Names) != 1 || read.Period != nil || len(read.Terms) > 0 {
		return nil, grounding.Mention{}, err
	}
	// The words may repeat the intent in hand, but neither deny it nor bring another.
	hits := t.classifier.Hits(words)
	if slices.ContainsFunc(hits, func(hit intent.Hit) bool { return hit.Negated || hit.Intent != t.intent() }) {
		return nil, grounding.Mention{}, nil
	}
	name := read.Names[0]
	mention, err := t.lookUp(ctx, name)
	for _, part := range read.Parts {
		asksMore := part.Outline() != nil && part.Outline().Type != "" && !slices.Contains(candidateTypes(mention), part.Outline().Type)
		if asksMore || len(part.Unused) > len(hits) {
			return nil, mention, err
		}
	}
	if at := strings.Index(t.request.Text, words); at > 0 {
		shift := utf8.RuneCountInString(t.request.Text[:at])
		name.Start, name.End = name.Start+shift, name.End+shift
	}
	return &name, mention, err
}

func candidateTypes(mention grounding.Mention) []string {
	valid := kept(mention.Candidates, func(c grounding.Candidate) bool { return c.Valid || mention.Decision == policy.Fallback })
	return appendNew(nil, mapped(valid, func(c grounding.Candidate) string { return c.Type })...)
}

// rename reads a reply to "which?" as a different name altogether. Unless the user
// says that it is a correction, a place is not: it more likely says where the first is.
func (t *turn) rename(ctx context.Context, q question, words string, corrects bool) (bool, error) {
	name, mention, err := t.loneName(ctx, words)
	if name == nil || err != nil || mention.Decision == policy.Fallback {
		return false, err
	}
	sought := typesOf(q.Open)
	for _, typ := range candidateTypes(mention) {
		if !slices.Contains(sought, typ) || t.ontology.Type(typ).Kind == ontology.Place && !corrects && !q.NearMiss {
			return false, nil
		}
	}
	if slices.Equal(mention.Open, q.Open) {
		return false, nil
	}
	t.substitute(q.Name, *name)
	return true, nil
}

// replaceName puts a name in place of the one of its type, if just one is.
func (t *turn) replaceName(ctx context.Context, words string) (bool, error) {
	name, mention, err := t.loneName(ctx, words)
	if name == nil || err != nil {
		return false, err
	}
	var fitting []int
	for i, old := range t.state.Task.Request.Names {
		types := old.Types
		if len(old.Entities) > 0 {
			types = typesOf(old.Entities)
		}
		fits := len(types) == 0 || slices.ContainsFunc(candidateTypes(mention), func(typ string) bool { return slices.Contains(types, typ) })
		if fits && t.state.Task.uses(i) {
			fitting = append(fitting, i)
		}
	}
	if pending := kept(fitting, t.awaitsConfirmation); len(pending) > 0 {
		fitting = pending
	}
	if len(fitting) != 1 {
		return false, nil
	}
	t.substitute(fitting[0], *name)
	return true, nil
}

func (t *turn) awaitsConfirmation(name int) bool {
	return slices.ContainsFunc(t.inState(action.NeedsConfirmation), func(a *action.Action) bool {
		return slices.ContainsFunc(t.state.Task.Request.Names[name].Entities, func(id string) bool { return a.Arguments[typeOf(id)] == id })
	})
}

func (t *turn) substitute(i int, name request.Name) {
	t.unbind(i)
	t.state.Task.Request.Names[i] = name
}
