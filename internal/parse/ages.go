package parse

import (
	"math"
	"slices"
	"strings"

	"grounder/internal/lang/cue"
)

// saysAge reports whether a number's own words make it an age: 65세, "younger than 18".
func saysAge(number *token) bool {
	return cue.Measures(cue.Age, append(strings.Fields(keyOf(number.text)), number.number.Unit))
}

// settleAge reads "oldest" and 40대 as ages, before a noun for those who have one.
func (r *reading) settleAge(tokens line, t *token) {
	eldest := t.is(cue.Oldest) && keyOf(t.text) == cue.Eldest
	decade := t.kind == numberWord && t.number.Unit == cue.Decade && t.number.Op == "" && math.Mod(t.number.Value, 10) == 0
	if !eldest && !decade {
		return
	}
	noun := tokens.seek(t, 1, func(t *token) bool { return t.modifier() || t.kind == numberWord })
	owners := r.typesIn(line{noun})
	if noun.kind != typeWord {
		owners = r.typesIn(tokens)
	}
	aged := func(o Option) bool { return r.schema.measures(o, cue.Age) }
	switch {
	case len(owners) != 1 || !slices.ContainsFunc(r.schema.numbers(owners[0]), aged):
	case eldest:
		t.cue, t.arg = cue.Highest, cue.Age
	default:
		t.number = new(t.number.AsBand())
		t.number.Unit = cue.Age
	}
}
