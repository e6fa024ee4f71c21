package store

import "context"

// Change is what one request writes. Any part may be absent.
type Change struct {
	Conversation *Conversation
	Turn         *Turn
	Actions      []Action
	Log          []GateEntry
	Receipt      *Receipt
	// Handoff opens one, and Closing closes the one that is open. Either needs its Conversation.
	Handoff *Handoff
	Closing *Closing
	// Learnt words take over their slots, after the Forgotten ones are deleted.
	Learnt, Forgotten []Word
}

// Commit writes a change in one durable transaction. Each conversation and
// action carries the version that was read and is stored with the next; the
// change itself is not modified. If a version has moved or the receipt exists,
// nothing is written and the error is ErrConflict.
func (s *Store) Commit(ctx context.Context, c Change) error {
	var statements []statement
	if c.Conversation != nil {
		statements = append(statements, s.saveConversation(c.Conversation))
	}
	if c.Receipt != nil {
		statements = append(statements, s.saveReceipt(c.Receipt))
	}
	if c.Turn != nil {
		statements = append(statements, s.saveTurn(c.Turn))
	}
	if c.Closing != nil {
		statements = append(statements, s.closeHandoff(c.Conversation.ID, c.Closing))
	}
	if c.Handoff != nil {
		statements = append(statements, s.openHandoff(c.Handoff))
	}
	for _, action := range c.Actions {
		statements = append(statements, s.saveAction(action))
	}
	for _, entry := range c.Log {
		statements = append(statements, s.saveGateEntry(entry))
	}
	statements = append(statements, s.changeWords(c.Learnt, c.Forgotten)...)
	if len(statements) == 0 {
		return nil
	}
	_, err := s.write(ctx, statements)
	return err
}
