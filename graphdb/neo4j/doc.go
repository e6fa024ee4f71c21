// Package neo4j reads a domain's graph from Neo4j 5.26 or later, and can import
// a domain's files into it. Nothing else here writes.
//
// Every value is a parameter, and serving uses read transactions only. Each type is scanned once to learn how
// its properties are stored. A time that is always a zoned datetime, and a number that is always an integer
// or a float, are compared as stored, so that an index can serve them; any other is converted where it is
// read. Each read checks what it relies on, and goes back to converting if that has changed. The Cypher that
// is returned to callers relies on the same and checks nothing. A time's bound is put in the offset -18:00,
// because Neo4j orders the spellings of one moment by their offsets.
//
// A call that has run for half a second probes the server, and fails 2.5 seconds later if neither the probe
// nor any other call is answered. While probes are answered, a query may take a minute, and a scan at loading
// or a batch of an import 30 minutes.
//
// An import stores keys as text, aliases and lists as lists, numbers as floats and times as UTC datetimes,
// also for rows that the ontology's where hides. It refuses, before it writes, types or relations that Neo4j
// could not tell apart.
package neo4j
