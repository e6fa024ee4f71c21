// Package cypher writes checked queries as Cypher. Names from the ontology are
// escaped, and every value is a parameter that survives a trip through JSON.
package cypher

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// Writer writes the statements of one domain.
type Writer struct {
	// Zone is the zone of calendar buckets and of zoneless times.
	Zone *time.Location
	// Loose reports whether a field may be stored in another form than its
	// kind's own, and so has to be converted wherever it is read.
	Loose func(Owner, plan.Field) bool
}

// Owner names the type or relation that a field belongs to.
type Owner struct {
	Type, Relation string
}

// element is a node or edge variable.
type element struct {
	name  string
	owner Owner
}

// builder gathers one statement.
type builder struct {
	Writer
	lines      []string
	parameters map[string]any
	variables  map[string]int
	// echoes is set when the statement returns stored values as text. A caller's JSON may turn
	// 17 into 17.0, and an index seek hands back the number that it was given.
	echoes bool
}

func (w Writer) begin() *builder {
	return &builder{Writer: w, parameters: map[string]any{}, variables: map[string]int{}}
}

func (b *builder) line(parts ...string) {
	b.lines = append(b.lines, strings.Join(parts, ""))
}

// finish adds a last line and returns the statement.
func (b *builder) finish(parts ...string) graphdb.Statement {
	b.line(parts...)
	return graphdb.Statement{Cypher: strings.Join(b.lines, "\n"), Parameters: b.parameters}
}

// subquery returns the lines that body writes as one expression, such as EXISTS { ... }.
func (b *builder) subquery(keyword string, body func()) string {
	outer := b.lines
	b.lines = nil
	body()
	inner := strings.Join(b.lines, "\n")
	b.lines = outer
	return keyword + " {" + indent("\n"+inner) + "\n}"
}

func indent(text string) string { return strings.ReplaceAll(text, "\n", "\n  ") }

// variable returns an unused name: an initial and perhaps a number, so never a keyword or a column.
func (b *builder) variable(hint string) string {
	initial := "n"
	if plainIdentifier.MatchString(hint) {
		initial = strings.ToLower(hint[:1])
	}
	b.variables[initial]++
	if uses := b.variables[initial]; uses > 1 {
		return initial + strconv.Itoa(uses)
	}
	return initial
}

// parameter binds a value under an unused name like hint.
func (b *builder) parameter(hint string, value any) string {
	if !plainIdentifier.MatchString(hint) {
		hint = "given"
	}
	name := hint
	for n := 2; b.parameters[name] != nil; n++ {
		name = hint + strconv.Itoa(n)
	}
	b.parameters[name] = value
	return "$" + name
}

// constant binds a text that is the same wherever the statement uses it.
func (b *builder) constant(name, value string) string {
	if held, ok := b.parameters[name].(string); ok && held == value {
		return "$" + name
	}
	return b.parameter(name, value)
}

// whole binds a count, which JSON may turn into a float.
func (b *builder) whole(hint string, n int) string {
	return "toInteger(" + b.parameter(hint, int64(n)) + ")"
}

var plainIdentifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]*$`)

// Neo4j decodes \u escapes before it looks for the closing backtick.
var identifierEscapes = strings.NewReplacer("`", "``", `\`, `\u005C`, "\n", `\u000A`)

// Escape writes a label, relationship type or property name.
func Escape(identifier string) string {
	if plainIdentifier.MatchString(identifier) {
		return identifier
	}
	return "`" + identifierEscapes.Replace(identifier) + "`"
}

// Labels writes labels as they follow a variable.
func Labels(labels []string) string {
	var written strings.Builder
	for _, label := range labels {
		written.WriteString(":" + Escape(label))
	}
	return written.String()
}
