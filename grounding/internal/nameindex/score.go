package nameindex

import (
	"cmp"
	"math"
	"strings"

	"grounder/graphdb"
	"grounder/policy"
)

// Way is how typed text matched a name.
type Way uint8

// The ways. The first four are exact.
const (
	// Whole is the same name, but for folding and the habits of its kind.
	Whole Way = iota
	Code
	// CountryCode is a code that the graph does not give the country, or "us" in lower case. In a sentence it needs support.
	CountryCode
	// Piece is a given or family name, or a place with or without its suffix.
	Piece
	// Stem is some of the name's words or its first syllables.
	Stem
	Misspelt
	// Reworded is a name with words added, left off, changed or moved.
	Reworded
	// Transcribed is a name in the other script, by its sound or meaning.
	Transcribed
	// Shortened is initial consonants or chosen syllables. It is offered and never resolved.
	Shortened
)

// Exact reports whether the way involves no guess at what was meant.
func (w Way) Exact() bool { return w <= Piece }

// reason is why a score is less than certain.
type reason uint8

const (
	spelling reason = iota
	sounds
	keyboardLayout
	legalForm
	wordOrder
	partOfName
	initials
	ending
	missingWords
	extraWords
	otherWords
	otherNumber
	alias
	crowding
	closerName
	lessKnown
	romanization
	chosenSpelling
	loanword
	translation
	familiarName
	middleName
	modelNumber
	countryName
	reasons
)

var reasonNames = [reasons]string{
	spelling: "spelling", sounds: "letters_as_sounds", keyboardLayout: "keyboard_layout", legalForm: "legal_form",
	wordOrder: "word_order", partOfName: "part_of_name", initials: "initials", ending: "ending",
	missingWords: "missing_words", extraWords: "extra_words", otherWords: "other_words", otherNumber: "other_number",
	alias: "alias", crowding: "crowding", closerName: "closer_name", lessKnown: "less_known",
	romanization: "romanization", chosenSpelling: "chosen_spelling", loanword: "loanword", translation: "translation",
	familiarName: "nickname", middleName: "middle_name", modelNumber: "model_number", countryName: "country_name",
}

// costs holds what a match loses for each reason, in thousandths.
type costs [reasons]int16

func (c *costs) add(why reason, cost int) { c[why] += int16(cost) }

func (c *costs) total() int {
	total := 0
	for _, cost := range c {
		total += int(cost)
	}
	return total
}

// doubtful is the most that a match can lose and still reach the default floor.
const doubtful = 300

// offerOnly adds a cost, and as much more as keeps the match below the default floor.
func (c *costs) offerOnly(why reason, cost int) {
	c.add(why, max(cost, doubtful+1-c.total()))
}

func (c *costs) score() policy.Score { return scoreAfter(c.total()) }

// scoreAfter takes a loss at face value down to the default floor, and then ever more
// lightly, so that near misses keep their order and stay above zero.
func scoreAfter(lost int) policy.Score {
	if lost <= doubtful {
		return policy.Certain - policy.Score(lost)
	}
	return nearMissScores[min(lost-doubtful, len(nearMissScores)-1)]
}

var nearMissScores = func() (scores [4600]policy.Score) {
	floor := float64(policy.Certain - doubtful)
	for beyond := range scores {
		scores[beyond] = policy.Score(floor * math.Exp(-float64(beyond)/floor))
	}
	return scores
}()

// Hit is an entity that typed text may mean.
type Hit struct {
	Type, Key string
	// SameAs is the entity's id under another type, as the graph gave it.
	SameAs string
	Name   string
	// Matched is the name, alias or code that scored best.
	Matched string
	Score   policy.Score
	Way     Way
	costs   costs
}

// CodeHit returns the hit for a code that was read from the graph.
func CodeHit(entity graphdb.Entity, code string) Hit {
	return Hit{Type: entity.Type, Key: entity.Key, SameAs: entity.SameAs, Name: entity.Name, Matched: code, Score: policy.Certain, Way: Code}
}

// NameHit returns the hit for an exact name that was read from the graph.
func NameHit(entity graphdb.Entity) Hit {
	hit := CodeHit(entity, entity.Name)
	hit.Way = Whole
	return hit
}

// SerialHit returns the near miss for a code of which only the digits were typed.
func SerialHit(entity graphdb.Entity, code string) Hit {
	hit := CodeHit(entity, code)
	hit.costs.offerOnly(partOfName, 0)
	hit.Score, hit.Way = hit.costs.score(), Shortened
	return hit
}

// CompareHits orders hits best first, ties by id.
func CompareHits(a, b Hit) int {
	switch {
	case a.Score != b.Score:
		return cmp.Compare(b.Score, a.Score)
	case a.Type != b.Type:
		return strings.Compare(graphdb.ID(a.Type, ""), graphdb.ID(b.Type, ""))
	}
	return strings.Compare(a.Key, b.Key)
}

// Parts yields named terms that add up to the score: certainty, less what was lost for each reason.
func (h *Hit) Parts(yield func(name string, value policy.Score) bool) {
	matched := "name"
	if h.Way == Code {
		matched = "code"
	}
	if !yield(matched, policy.Certain) {
		return
	}
	lost, total := int(policy.Certain-h.Score), h.costs.total()
	for why, cost := range h.costs {
		if cost == 0 {
			continue
		}
		share := lost * int(cost) / total
		lost, total = lost-share, total-int(cost)
		if share != 0 && !yield(reasonNames[why], policy.Score(-share)) {
			return
		}
	}
}
