package nameindex

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed given_names.txt
var givenNamesTable string

// formalName is a given name that a nickname may stand for.
type formalName struct {
	name string
	// usual is unset for a pair that is only found in old records: Daisy for Margaret.
	usual bool
}

// formalNames holds what each given name may stand for, itself included.
var formalNames = sync.OnceValue(func() map[string][]formalName {
	formal := map[string][]formalName{}
	for line := range strings.Lines(givenNamesTable) {
		fields := strings.Fields(line)
		if fields[0] == "#" {
			continue
		}
		formal[fields[0]] = append(formal[fields[0]], formalName{name: fields[0]})
		for _, nick := range fields[1:] {
			nick, remote := strings.CutSuffix(nick, "?")
			formal[nick] = append(formal[nick], formalName{fields[0], !remote})
		}
	}
	return formal
})

func isGivenName(key string) bool { return formalNames()[key] != nil }

// nicknameCostOf prices two given names of which one is the other's nickname, or both are nicknames of a third.
func nicknameCostOf(a, b string) (cost int, related bool) {
	ofA, ofB := formalNames()[a], formalNames()[b]
	switch {
	case slices.Contains(ofA, formalName{b, true}), slices.Contains(ofB, formalName{a, true}):
		return nicknameCost, true
	case slices.Contains(ofA, formalName{b, false}), slices.Contains(ofB, formalName{a, false}),
		slices.ContainsFunc(ofA, func(f formalName) bool { return f.usual && slices.Contains(ofB, f) }):
		return remoteNicknameCost, true
	}
	return 0, false
}
