package lang

import (
	"slices"
	"strings"
)

// Role is what a word does in a reply that describes one of several things.
type Role uint8

// The roles.
const (
	// RoleContent is every word that the tables do not hold.
	RoleContent Role = iota
	// RoleFiller adds nothing: "the one", "please", 거.
	RoleFiller
	// RolePointer ties a value to the thing described: "in", "by", 에 있는.
	RolePointer
	// RoleVague describes without naming a value: "big", "other", 새.
	RoleVague
	// RoleNo turns down what was offered, and may or may not deny what follows.
	RoleNo
	// RoleDeniesNext excludes what follows: "not", "other than".
	RoleDeniesNext
	// RoleDeniesLast excludes what precedes: 말고, 아닌.
	RoleDeniesLast
	// RoleBut ends a denial.
	RoleBut
	RoleAnd
	RoleOr
	// RoleDoubt keeps a reply from being a choice: a hedge, a question word, a comparison.
	RoleDoubt
	// RoleAsks makes a question of a clause that it opens, and is a filler elsewhere: "is", "does".
	RoleAsks
	// RoleRequests makes a polite order of a question: "could you", 해줄래.
	RoleRequests
	// RoleTopic is an ending after which something is said of the noun: 은, 를.
	RoleTopic
)

var (
	roleOfWord   = roleTable(roleWords)
	roleOfEnding = roleTable(roleEndings)
)

func roleTable(lists map[Role]string) map[string]Role {
	table := map[string]Role{}
	for role, list := range lists {
		for entry := range newSet(list) {
			table[entry] = role
		}
	}
	return table
}

// Roles returns the role of each word of a reply. A phrase of two words has its
// role on the first, and the second is a filler.
func Roles(words []string) []Role {
	roles := make([]Role, len(words))
	for at := 0; at < len(words); at++ {
		if at+1 < len(words) {
			if role, ok := roleOfWord[strings.ToLower(words[at]+"_"+words[at+1])]; ok {
				roles[at], roles[at+1] = role, RoleFiller
				at++
				continue
			}
		}
		roles[at] = RoleOf(words[at])
	}
	return roles
}

// RoleOf returns the role of one word, whatever its endings.
func RoleOf(word string) Role {
	word = strings.ToLower(word)
	if role, ok := roleOfWord[word]; ok {
		return role
	}
	for _, head := range roleHeads {
		if strings.HasPrefix(word, head.head) {
			return head.role
		}
	}
	for _, stem := range Stems(word) {
		role, ok := roleOfWord[stem]
		switch {
		case !ok:
		case EndingRole(strings.TrimPrefix(word, stem)) == RoleDoubt:
			return RoleDoubt
		default:
			return role
		}
	}
	if strings.HasSuffix(word, "n't") {
		return RoleDeniesNext
	}
	if onlyEndings(word) {
		return EndingRole(word)
	}
	return RoleContent
}

// EndingRole returns the role of the particles that follow a noun.
func EndingRole(ending string) Role {
	if role, ok := roleOfEnding[strings.TrimSuffix(ending, "요")]; ok {
		return role
	}
	return RoleFiller
}

// DenialAt returns where a denial begins that is written onto a noun (대전말고), or 0.
func DenialAt(word string) int {
	for _, head := range roleHeads {
		if at := strings.Index(word, head.head); at > 0 && head.role == RoleDeniesLast {
			return at
		}
	}
	return 0
}

// ClosesClause reports whether a Korean word or ending is one that a clause ends with.
func ClosesClause(word string) bool {
	return !strings.HasSuffix(word, progressive) && slices.ContainsFunc(clauseClosers, func(closer string) bool { return strings.HasSuffix(word, closer) })
}

// VerbRoot returns what the regular forms of an English verb share: "manag" of
// manage, manages, managed, managing and manager. Other words come back whole.
func VerbRoot(word string) string {
	const shortestRoot = 3
	for _, ending := range verbRootEndings {
		if root, ok := strings.CutSuffix(word, ending); ok && len(root) >= shortestRoot {
			return root
		}
	}
	return word
}

// EventOf returns what a date is named for, the "hire" of "hire date" and the 입사 of 입사일, or "".
func EventOf(term string) string {
	for _, tail := range dateTails {
		if event, ok := strings.CutSuffix(strings.ToLower(term), tail); ok {
			return event
		}
	}
	return ""
}

// NamesPlace reports whether a term is a word for a kind of place.
func NamesPlace(term string) bool { return placeKinds[strings.ToLower(term)] }

// Flag reads a stored value that is only a yes or a no.
func Flag(stored string) (holds, ok bool) {
	holds, ok = flagValues[strings.ToLower(stored)]
	return holds, ok
}

// Possesses reports whether a word speaks of having the thing beside it.
func Possesses(word string) bool { return possessing[strings.ToLower(word)] }
