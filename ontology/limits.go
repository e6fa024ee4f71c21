package ontology

import (
	"slices"

	"github.com/goccy/go-yaml/token"
)

// Limits on ontology.yaml.
const (
	maxFileBytes = 2 << 20
	maxNesting   = 32
	// The parser's time grows with the square of a block's length: 20,000 keys took 9 s.
	maxKeys  = 2_000
	maxItems = 10_000
	// maxAliased bounds the values that aliases add, which can grow exponentially.
	maxAliased = 100_000
)

// block counts the keys at one indentation, and the list items since the last of them.
type block struct{ column, keys, items int }

// withinLimits checks depth and length on tokens, before the parser spends time and stack on them.
func (r *reader) withinLimits(tokens token.Tokens) bool {
	var brackets int
	blocks := []block{{}}
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(0, brackets-1)
		case token.SequenceEntryType, token.MappingKeyType, token.MappingValueType:
			if brackets == 0 {
				blocks = enter(blocks, t)
			}
		}
		switch inner, line := blocks[len(blocks)-1], t.Position.Line; {
		case brackets+len(blocks)-1 > maxNesting:
			r.fault(line, "over the nesting limit of %d levels", maxNesting)
		case inner.keys > maxKeys:
			r.fault(line, "over the mapping length limit of %d keys", maxKeys)
		case inner.items > maxItems:
			r.fault(line, "over the list length limit of %d items", maxItems)
		default:
			continue
		}
		return false
	}
	return true
}

// enter counts a key or an item in the block of its column, and closes those inside that.
func enter(blocks []block, t *token.Token) []block {
	column := t.Position.Column
	if t.Type == token.MappingValueType && t.Prev != nil {
		column = t.Prev.Position.Column
	}
	at, open := slices.BinarySearchFunc(blocks, column, func(b block, column int) int { return b.column - column })
	if !open {
		blocks = append(blocks[:at], block{column: column})
	}
	if b := &blocks[at]; t.Type == token.SequenceEntryType {
		b.items++
	} else {
		b.keys, b.items = b.keys+1, 0
	}
	return blocks[:at+1]
}
