package grammar

import (
	"slices"
	"strconv"
	"strings"

	"grounder/internal/lex"
	"grounder/internal/request"
	"grounder/query"
)

// nameList holds the names that an utterance's readings may speak of.
type nameList struct {
	// Names are what the ID of each [query.Name] in a reading indexes.
	Names  []request.Name
	nameOf map[*lex.Name]int
}

// NameID is the ID of a name in a reading: its index in [Scope.Names], and the type that it is taken to be of.
func NameID(index int, typ string) string { return strconv.Itoa(index) + ":" + typ }

// SplitNameID is the inverse of [NameID].
func SplitNameID(id string) (index int, typ string) {
	number, typ, _ := strings.Cut(id, ":")
	index, _ = strconv.Atoi(number)
	return index, typ
}

// Register returns the index of a name of the lattice.
func (n *nameList) Register(name *lex.Name) int {
	index, known := n.nameOf[name]
	if !known {
		index = len(n.Names)
		n.nameOf[name], n.Names = index, append(n.Names, name.Name)
	}
	return index
}

func (n *nameList) isCalled(index int, typ string) query.Cond {
	return query.Cond{Is: &query.Name{Text: n.Names[index].Text, ID: NameID(index, typ)}}
}

// hidesUnknownName reports whether a word that nothing explains is taken as evidence for a name, where it would change nothing.
func (n *nameList) hidesUnknownName(questions []query.Question) (hides bool) {
	for _, q := range questions {
		q.Walk(func(c query.Cond) {
			hides = hides || c.Is != nil && slices.ContainsFunc(query.Question{Having: c.All}.Names(), n.isUnknown)
		})
	}
	return hides
}

func (n *nameList) isUnknown(name query.Name) bool {
	index, _ := SplitNameID(name.ID)
	return n.Names[index].Unknown
}
