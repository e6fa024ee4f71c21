package policy

// Wall counts the consecutive turns that ended at the same obstacle.
type Wall struct {
	Intent string `json:"intent,omitempty"`
	// Constraint names what is missing. It is empty when nothing is.
	Constraint string `json:"constraint,omitempty"`
	Count      int    `json:"count,omitempty"`
}

// Escalation is how far towards a person a conversation has come.
type Escalation int

// The steps, one for each turn at the same wall.
const (
	JustAsk Escalation = iota
	MentionPerson
	OfferPerson
	HandOff
)

// Hit returns the wall after one more turn. Progress, or another obstacle, starts the count again.
func (w Wall) Hit(intent, constraint string, progress bool) Wall {
	switch {
	case constraint == "":
		return Wall{}
	case progress || intent != w.Intent || constraint != w.Constraint:
		return Wall{Intent: intent, Constraint: constraint, Count: 1}
	default:
		return Wall{Intent: intent, Constraint: constraint, Count: w.Count + 1}
	}
}

// Escalation returns what to do at the wall's present count.
func (w Wall) Escalation() Escalation {
	return min(max(Escalation(w.Count-1), JustAsk), HandOff)
}
