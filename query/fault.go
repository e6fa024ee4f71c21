package query

import "strings"

// Fault is one reason why a question cannot be answered as it is written.
type Fault struct {
	// Pointer is the faulty place, as a JSON pointer from the question's root: "/of/where/0/concept".
	Pointer string `json:"pointer"`
	Message string `json:"message"`
	// Nearest are valid names for that place, the likeliest first.
	Nearest []string `json:"nearest,omitempty"`
}

// Faults are all the faults of one question. As an error it is safe to show to whoever wrote the question.
type Faults []Fault

func (faults Faults) Error() string {
	lines := make([]string, len(faults))
	for i, fault := range faults {
		lines[i] = fault.Pointer + ": " + fault.Message
		if len(fault.Nearest) > 0 {
			lines[i] += " (try " + strings.Join(fault.Nearest, ", ") + ")"
		}
	}
	return strings.Join(lines, "; ")
}
