package graphdb

import (
	"context"
	"time"

	"grounder/query"
)

// Tabulator is a [Graph] that answers a whole [query.Question]. Both backends are.
//
// The question must be bound, and anything else is an error, never ignored:
//
//   - Each Set has its Type. Each Step is one hop, with its Relation, Reverse and Type.
//   - Each Name has an ID, and each Period a Field and a Start or an End.
//   - Each Compare has its Op and no Vague. Texts are spelt as they are stored,
//     and a date is compared with an RFC 3339 instant.
//   - A Field is a property that the ontology declares, or else "name" or "key", or
//     "relation.attribute" for an attribute of the last relation crossed. It is never "*".
//   - A Measure's Via ends at the measure's type.
//
// The graph applies concepts, measures, snapshots, lists and symmetric relations.
// Where package query leaves a choice, it is made as follows.
//
// Among a step's conditions, a Compare of "relation.attribute" with no Via tests
// the edge that the step crosses. Steps are the same if they are written alike.
//
// A figure in a group continues from the longest path that it shares with a group key:
// in orders grouped by their products, a sum over the edges to products takes only the edges
// to the group's product. A member's figure continues from a shown path, but takes its last
// step itself. Members with no value for a key form a group, which passes no Having and wins
// no Top. Any other column of a group gives it a row for each value, with the group's figures.
// A list is shown as one text, parted by "|", but has a row for each value in GroupBy, Per and Distinct.
//
// Rows are in order of Per, then of Order, and then of their group keys or their member's key.
// An entity sorts by its name and then its key. A sort key that is not shown adds no rows: of
// several values, the one that sorts first counts. A single row cannot be ranked.
//
// Sums, averages, medians and differences are rounded to six decimals, and a quotient is not.
// Whole numbers are exact up to 2^53. A quotient by zero has no value, and one date minus another
// is a number of days. An order against a question with no value does not hold. The question of a
// Compare gives its group key in place of a first shown figure, if that key is the field that is compared.
//
// A set of snapshots with no condition on its time holds each entity's latest row, unless it is
// grouped or ordered by its time. With one, it holds each entity's last row in that period if it
// is summed, or if several entities are ranked or compared by a number, and else all the rows.
// An additive attribute is summed over all. Grouped by a bucket, a sum takes the last row of each.
// The set's other conditions test the rows that count.
type Tabulator interface {
	// Tabulate returns a page of the question's table.
	Tabulate(ctx context.Context, question query.Question, page Page) (Table, error)

	// TableStatement returns Cypher whose rows on Neo4j are that page's, in order.
	// An entity is two columns, its name and then its key. It reads nothing.
	TableStatement(question query.Question, page Page) (Statement, error)

	// ValueStatement returns Cypher with one row, as [Graph.Statement] does. Its first column, "value", is the
	// first figure of a single row or of groups, over all the members, and else the number of rows. It reads nothing.
	ValueStatement(question query.Question) (Statement, error)
}

// Page picks rows of a table. A zero Limit picks none.
type Page struct {
	Limit, Offset int
}

// Table is one page of the answer to a question.
type Table struct {
	// Rows have a cell for each column of GroupBy, and then for each of Show.
	Rows [][]Cell
	// Total counts the rows of all pages, and More says that some follow this page.
	Total int
	More  bool
	// Holds is the verdict of a question that has Whether, or a single row and Having.
	Holds bool
	// AsOf is the latest date among the snapshots that counted as an entity's last row, or zero.
	AsOf time.Time
}

// Cell is an entity or a value, or neither where there is none.
// A count is an integer, and a bucket is its key as text.
type Cell struct {
	Value Value
	// Entity has its Properties only in a column of the members themselves.
	Entity *Entity
}
