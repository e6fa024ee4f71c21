package grammar

import (
	"grounder/internal/lex"
	"grounder/query"
)

// Contest asks which of some names or values comes out ahead in a comparison: "which has more seats, A or B?".
func Contest(s *Scope, comparison Link, rivals Modifier) []Priced[*Ask] {
	best := &Best{descending: comparison.op == query.Above, scale: comparison.scale, gauge: comparison.gauge, span: s.span}
	if best.scale == nil {
		best.scale = &Scale{Counts: true}
	}
	return Winner(s, rivals, best)
}

// Winner ranks the names or values of a list.
func Winner(s *Scope, rivals Modifier, best *Best) []Priced[*Ask] {
	list, isList := rivals.(joined)
	if !isList {
		return nil
	}
	list.how = or
	var hosts []Priced[*Ask]
	switch first := list.a.(type) {
	case *Ask:
		hosts = free(setOf(first.Of.Type))
	case *Bound:
		hosts = bind(first.senses, func(sense lex.Sense) []Priced[*Ask] {
			if sense.Type == "" || sense.Value == "" {
				return nil
			}
			values := setOf(sense.Type)
			values.Show, values.implied = []query.Column{{Field: sense.Field}}, true
			return free(values)
		})
	}
	return few(bind(hosts, func(host *Ask) []Priced[*Ask] {
		return bind(cheapest(list.on(s, host, Link{}), 1, 0), func(both *Ask) []Priced[*Ask] { return best.on(s, both, Link{}) })
	}))
}
