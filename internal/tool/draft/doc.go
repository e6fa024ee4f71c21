// Package draft writes a first ontology for a folder of tables or for a
// Neo4j graph. Both are reduced to tables of text and links between them, and
// one set of rules then gives each column its part, from its heading and its values.
//
//   - A key is id, or the table's word with an identifier; else a unique code or name; else row_number. It is
//     never a quantity or a time. Nodes cannot be numbered, so a label with no key takes its name, with a
//     warning.
//   - The time is the date that is named for the table, else a sale's closing date, else a creation date,
//     else the first. It is never a birthday or a last update.
//   - A foreign key has a heading that names a table whose keys hold its values. Failing that, nine in ten of
//     its values must be keys, and small integers need a hint too.
//   - A join table has two foreign keys and nothing else but an id or a last update. One with more stays a type, so that its
//     rows can be counted, summed and listed.
//   - A snapshot is an unnamed table with one foreign key, a level, and one row for most pairs of an entity
//     and a date.
//   - Revenue is the one amount of the one table of sales, over the rows that were won or not undone.
//   - In Neo4j, a relationship belongs to the label that accounts for it, and a label whose nodes all have
//     another is listed after that one.
package draft
