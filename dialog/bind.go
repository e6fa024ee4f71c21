package dialog

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/internal/act"
	"grounder/internal/learnt"
	"grounder/internal/request"
	"grounder/internal/resolve"
)

// binder makes plans of a reading, with the bounds that were agreed or taught for its vague words.
type binder struct {
	resolver *resolve.Resolver
	today    time.Time
	state    *state
	glossary *learnt.Glossary
}

// bind binds a reading with the bounds that were taught for its vague words.
func (b *binder) bind(reading request.Reading, names []request.Name, agreed resolve.Agreed) ([]resolve.Plan, error) {
	plans, err := b.resolver.Bind(reading, names, agreed, b.today)
	taught := map[string]resolve.Bound{}
	for _, plan := range plans {
		for _, word := range plan.Vague {
			if w, found := b.threshold(word); found {
				taught[word.Key] = boundFor(word, w)
			}
		}
	}
	if len(taught) == 0 {
		return plans, err
	}
	agreed.Bounds = maps.Clone(agreed.Bounds)
	maps.Copy(agreed.Bounds, taught)
	return b.resolver.Bind(reading, names, agreed, b.today)
}

// threshold returns the taught bound of a vague word, unless the conversation has since agreed on another.
func (b *binder) threshold(word resolve.Vague) (learnt.Word, bool) {
	if slices.ContainsFunc(b.state.Facts, func(f fact) bool {
		return f.Kind == thresholdFact && f.Key == word.Key && (f.Vague == "" || act.SameVague(word.Word, f.Vague))
	}) {
		return learnt.Word{}, false
	}
	words := b.glossary.Where(func(w learnt.Word) bool { return !w.Answer && bounds(w, word.Word, word.Key) })
	if len(words) == 0 {
		return learnt.Word{}, false
	}
	// Of one person's, a bound for this very thing comes before one for any.
	at := slices.IndexFunc(words, func(w learnt.Word) bool { return w.Scope == words[0].Scope && w.Meaning != request.Meaning{} })
	return words[max(at, 0)], true
}

// taughtBounds returns, by key, the taught bounds that the planned questions rest on.
func (b *binder) taughtBounds(planned []plannedPart) map[string]resolve.Bound {
	taught := map[string]resolve.Bound{}
	for _, plan := range runnable(planned) {
		for _, word := range plan.Vague {
			if w, found := b.threshold(word); found {
				taught[word.Key] = boundFor(word, w)
			}
		}
	}
	return taught
}

// agreed returns what the user has settled, and the choices that make no difference.
func (b *binder) agreed(planned *plannedParts) resolve.Agreed {
	agreed := b.state.agreed()
	maps.Copy(agreed.Bounds, b.taughtBounds(planned.parts))
	maps.Copy(agreed.Choices, planned.waived)
	return agreed
}

func boundFor(word resolve.Vague, w learnt.Word) resolve.Bound {
	return resolve.Bound{Op: cmp.Or(graphdb.Op(w.Bound.Op), word.Op), Value: w.Bound.Value}
}

// bounds reports whether a word gives the bound for a vague word, whose key says what it is said of.
func bounds(w learnt.Word, said, key string) bool {
	if w.Bound != nil && w.Bound.For != "" {
		return w.Bound.For == key
	}
	if w.Bound == nil || !act.SameVague(said, w.Key) {
		return false
	}
	typ, field, restrictions := subjectOfBound(key)
	m := w.Meaning
	return (m.Type == "" || m.Type == typ) && (m.Field == "" || m.Field == field) && (m.Concept == "" || slices.Contains(restrictions, m.Concept))
}

// subjectOfBound reads a [resolve.Vague.Key]. An aggregate of a field is not that field.
func subjectOfBound(key string) (typ, field string, restrictions []string) {
	parts := append(strings.Split(key, "|"), "", "", "", "")
	if parts[2] == "" {
		field = parts[3]
	}
	return parts[1], field, strings.Split(parts[4], ",")
}

// subjectOfKey returns the type and attribute that the key of a vague word is about.
func subjectOfKey(key string) request.Meaning {
	typ, field, _ := subjectOfBound(key)
	return request.Meaning{Type: typ, Field: field}
}

func wordOf(word resolve.Vague) vagueWord {
	return vagueWord{word.Key, word.Op, word.Amount}
}

func boundOf(said act.Bound) resolve.Bound {
	return resolve.Bound{Op: graphdb.Op(said.Op), Value: said.Value}
}
