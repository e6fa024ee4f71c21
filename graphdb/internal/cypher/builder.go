// Package cypher writes checked queries as Cypher. Names from the ontology are
// escaped, and every value is a parameter that survives a trip through JSON.
package cypher

import (
	"strconv"
	"strings"
	"time"

	"grounder/graphdb"
	"grounder/graphdb/internal/plan"
)

// Writer writes the statements of one domain.
type Writer struct {
	// Zone is the zone of calendar buckets and of zoneless times.
	Zone    *time.Location
	Storage Storage
	// OnPage, if set, is the storage of the entities that are returned. They are few,
	// so converting their properties costs less than checking that there is no need to.
	OnPage Storage
}

// frame names what each slot of a row holds.
type frame []element

// element is the variable of a node or a value, and that of the edge which led to the node, if it is needed.
type element struct {
	name, edge string
}

// builder gathers one statement.
type builder struct {
	Writer
	lines []string
	// lists binds, before anything else, the tables that depend on no row.
	lists      []string
	listNames  map[*plan.Table]string
	parameters map[string]any
	variables  map[string]int
	inWhere    bool
	// echoes is set when the statement returns stored values as text. A caller's JSON may turn
	// 17 into 17.0, and an index seek hands back the number that it was given.
	echoes bool
}

func (w Writer) begin() *builder {
	return &builder{Writer: w, parameters: map[string]any{}, variables: map[string]int{}, listNames: map[*plan.Table]string{}}
}

func (b *builder) line(parts ...string) {
	b.lines = append(b.lines, strings.Join(parts, ""))
}

// column is one thing that a statement returns.
type column struct {
	name, expression string
}

// finish returns the statement that ends with the columns. Inside CALL (*), no WITH can drop a list.
func (b *builder) finish(columns ...column) graphdb.Statement {
	var names, definitions []string
	for _, c := range columns {
		names, definitions = append(names, quote(c.name)), append(definitions, alias(c.expression, Escape(c.name)))
	}
	b.line("RETURN ", indent(strings.Join(definitions, ",\n")))
	cypher := strings.Join(b.lines, "\n")
	if b.lists != nil {
		cypher = strings.Join(b.lists, "\n") + "\nCALL (*) {" + indent("\n"+cypher) + "\n}\nRETURN " + strings.Join(names, ", ")
	}
	return graphdb.Statement{Cypher: cypher, Parameters: b.parameters}
}

func alias(expression, name string) string {
	if expression == name {
		return name
	}
	return expression + " AS " + name
}

// block returns the lines that body writes as one expression, such as EXISTS { ... }.
func (b *builder) block(keyword string, body func()) string {
	outer, inWhere := b.lines, b.inWhere
	b.lines, b.inWhere = nil, false
	body()
	inner := strings.Join(b.lines, "\n")
	b.lines, b.inWhere = outer, inWhere
	return keyword + " {" + indent("\n"+inner) + "\n}"
}

// subquery returns a block that can be part of an expression in the next clause. Outside a WHERE
// it is bound first, since Neo4j 5.26 takes an aggregate in a nested block for one of that clause's own.
func (b *builder) subquery(keyword string, body func()) string {
	block := b.block(keyword, body)
	if b.inWhere {
		return block
	}
	name := b.variable("query")
	b.line("WITH *, ", alias(block, name))
	return name
}

func indent(text string) string { return strings.ReplaceAll(text, "\n", "\n  ") }

// variable returns an unused name: an initial and perhaps a number, so never a keyword or a column.
func (b *builder) variable(hint string) string {
	initial := "n"
	if isPlain(hint) {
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
	if !isPlain(hint) {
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
	return "toInteger(" + b.parameter(hint, int64(min(n, plan.Everything.Limit))) + ")"
}

// isPlain reports whether a name is an ASCII letter and then only such letters, digits and underscores.
func isPlain(name string) bool {
	for i, r := range name {
		if letter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'; !letter && (i == 0 || r != '_' && (r < '0' || r > '9')) {
			return false
		}
	}
	return name != ""
}

// Neo4j decodes \u escapes before it looks for the closing backtick.
var identifierEscapes = strings.NewReplacer("`", "``", `\`, `\u005C`, "\n", `\u000A`)

// Escape writes a label, relationship type or property name.
func Escape(identifier string) string {
	if isPlain(identifier) {
		return identifier
	}
	return quote(identifier)
}

// quote writes a name so that it is not taken for a keyword, even where an expression may stand.
func quote(identifier string) string { return "`" + identifierEscapes.Replace(identifier) + "`" }

// Labels writes labels as they follow a variable.
func Labels(labels []string) string {
	var written strings.Builder
	for _, label := range labels {
		written.WriteString(":" + Escape(label))
	}
	return written.String()
}
