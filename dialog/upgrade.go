package dialog

import (
	"encoding/json"
	"fmt"

	"grounder/internal/store"
	"grounder/internal/stored"
	"grounder/ontology"
)

// decodeUpgraded reads a stored document whose format is at *format once it is read, and upgrades one of another format.
func decodeUpgraded[T any](o *ontology.Ontology, document []byte, into *T, format *int, upgrade func(*ontology.Ontology, int, []byte) ([]byte, error)) error {
	if err := decode(document, into); err != nil || *format == stored.Format {
		return err
	}
	upgraded, err := upgrade(o, *format, document)
	if err != nil {
		return fmt.Errorf("upgrading a stored %T: %w", *into, err)
	}
	*into = *new(T)
	return decode(upgraded, into)
}

// answerOf returns what a turn kept for paging its answer, or nil.
func (d *domain) answerOf(turn store.Turn) (*answerTrace, error) {
	var traced struct {
		Answer json.RawMessage `json:"answer"`
	}
	if err := decode(turn.Trace, &traced); err != nil || traced.Answer == nil {
		return nil, err
	}
	answer := new(answerTrace)
	return answer, decodeUpgraded(d.ontology, traced.Answer, answer, &answer.Format, stored.Answer)
}
