package dialog

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"grounder/grounding"
	"grounder/internal/learnt"
	"grounder/internal/lists"
	"grounder/internal/store"
	"grounder/internal/wording"
	"grounder/policy"
)

// Word is a word that was learnt, and what it stands for.
type Word struct {
	ID string `json:"id"`
	// Kind is "alias", "term" or "threshold".
	Kind string `json:"kind"`
	// Key is the word. Value is an entity's id, a meaning in the ontology's names, or a number.
	Key   string `json:"key"`
	Value string `json:"value"`
	// Op is a threshold's comparison, and About the type, or "type.attribute", that it is for. Either is empty if it was not said.
	Op    string `json:"op,omitempty"`
	About string `json:"about,omitempty"`
	// Label is the value as a person would read it.
	Label    string    `json:"label"`
	Scope    Scope     `json:"scope"`
	Evidence string    `json:"evidence"`
	LearntAt time.Time `json:"learnt_at,omitzero"`
	// Owner names the key whose user taught it.
	Owner string `json:"owner,omitempty"`
	// Default marks an earlier answer, which is offered first and is never taken unasked.
	Default bool `json:"default,omitempty"`
}

func viewOfWord(w learnt.Word) Word {
	view := Word{
		ID: w.ID, Kind: w.Kind(), Key: w.Key, Value: w.Value(), Label: w.Label,
		Scope: Scope(w.Scope), Evidence: w.Evidence, LearntAt: w.At, Owner: w.Owner, Default: w.Answer,
	}
	if w.Bound != nil {
		view.Op, view.About = w.Bound.Op, w.Meaning.String()
	}
	return view
}

const mostUserSize = 255

func checkUser(user string) error {
	switch {
	case !utf8.ValidString(user):
		return refuse(ErrInvalid, "user is not valid UTF-8")
	case len(user) > mostUserSize:
		return refuse(ErrLimit, "user is over its limit of %d bytes", mostUserSize)
	}
	return nil
}

// Words lists the words and earlier answers of one of the caller's users, oldest first; an admin gets those of
// that id under every key. With no user, it lists the domain's words. A word whose entity has gone is deleted.
func (s *Service) Words(ctx context.Context, caller Caller, user string) ([]Word, error) {
	if err := cmp.Or(caller.require(Agent), checkUser(user)); err != nil {
		return nil, err
	}
	var held learnt.List
	var err error
	if user == "" || caller.Has(Admin) {
		held, err = s.shelf.OfAnyKey(ctx, user)
	} else {
		held, err = s.shelf.Of(ctx, caller.Name, user)
	}
	if err != nil {
		return nil, outward(err)
	}
	d := s.domain.Load()
	var listed []Word
	var gone []learnt.Word
	for _, w := range held.Words {
		switch live, stands, err := d.told(ctx, d.voice.In(wording.English, nil), w); {
		case err != nil:
			return nil, outward(err)
		case !stands && w.Kind() == learnt.Alias:
			gone = append(gone, w)
		default:
			listed = append(listed, viewOfWord(live))
		}
	}
	return listed, outward(s.store.Commit(ctx, store.Change{Forgotten: learnt.Rows(gone...)}))
}

// standing reports whether what a word stands for exists in this domain, and gives an alias its entities' present names.
func (d *domain) standing(ctx context.Context, w learnt.Word) (learnt.Word, bool, error) {
	if m := w.Meaning; w.Kind() != learnt.Alias {
		held := m.Value == "" || slices.Contains(d.grounder.Values(cmp.Or(m.Relation, m.Type), m.Field), m.Value)
		return w, w.Bound != nil && m.Type == "" || d.resolver.Means(m) && held, nil
	}
	if !d.knowsTypesOf(w.Entities) {
		return w, false, nil
	}
	var names []string
	for _, id := range w.Entities {
		mention, exists, err := d.grounder.Confirm(ctx, w.Key, id, policy.RuleFact)
		if !exists {
			return w, false, err
		}
		names = append(names, entityName(mention))
	}
	w.Label = strings.Join(names, ", ")
	return w, true, nil
}

// told is standing with a label that tells an entity from its namesakes.
func (d *domain) told(ctx context.Context, speaker wording.Speaker, w learnt.Word) (learnt.Word, bool, error) {
	w, stands, err := d.standing(ctx, w)
	if !stands || len(w.Entities) != 1 {
		return w, stands, err
	}
	found, err := d.grounder.Match(ctx, []grounding.Query{{Text: w.Label, Types: []string{w.Type()}}})
	if err != nil {
		return w, false, err
	}
	namesakes := lists.Keep(found[0].Candidates, func(c grounding.Candidate) bool { return c.Name == w.Label && c.ID != w.Entities[0] })
	if len(namesakes) == 0 {
		return w, true, nil
	}
	inquiry, err := d.grounder.Inquire(ctx, fewest(slices.Concat(w.Entities, lists.Map(namesakes, func(c grounding.Candidate) string { return c.ID }))), nil)
	for _, option := range lists.Keep(inquiry.Options, func(o grounding.Option) bool { return slices.Contains(o.Entities, w.Entities[0]) }) {
		w.Label = speaker.Aside(w.Label, speaker.Entities().Telling("", lists.Map(option.Details, wordedDetail)))
	}
	return w, err == nil, err
}

// ForgetWord deletes a word or an earlier answer: for an agent one of its users', and for an admin any.
func (s *Service) ForgetWord(ctx context.Context, caller Caller, id string) error {
	if err := caller.require(Agent); err != nil {
		return err
	}
	w, err := s.shelf.Word(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && w.User != "" && w.Owner != caller.Name && !caller.Has(Admin):
		return refuse(ErrNotFound, "there is no such word")
	case err != nil:
		return outward(err)
	case w.User == "":
		if err := caller.require(Admin); err != nil {
			return err
		}
		defer learnt.AwaitReplicas()
	}
	return outward(s.store.Commit(ctx, store.Change{Forgotten: learnt.Rows(w)}))
}

// DeleteUser deletes the words, the earlier answers and the conversations of one of the caller's users.
// An admin may name another key as owner. What outlives a conversation outlives its user.
func (s *Service) DeleteUser(ctx context.Context, caller Caller, owner, user string) error {
	role := Agent
	if owner = cmp.Or(owner, caller.Name); owner != caller.Name {
		role = Admin
	}
	if err := cmp.Or(caller.require(role), checkUser(user)); err != nil {
		return err
	}
	if user == "" {
		return refuse(ErrInvalid, "say which user to delete")
	}
	return outward(s.store.DeleteUser(ctx, owner, user))
}
