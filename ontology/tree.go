package ontology

import (
	"errors"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
)

type shape int

const (
	nothing shape = iota
	scalar
	list
	mapping
)

// node is a YAML value with aliases and merges resolved. Scalars stay as they
// were written, so that 007, 1.10 and on are just text.
type node struct {
	shape shape
	line  int
	// key is set on the children of a mapping, whose line is then the key's.
	key      string
	text     string
	children []node
	// size counts this node and all below it; it is 0 for a key that is not in the file.
	size int
}

// tree parses the text, and reports whether there is a tree to read.
func (r *reader) tree(text string) (node, bool) {
	tokens := lexer.Tokenize(text)
	if !r.withinLimits(tokens) {
		return node{}, false
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		r.syntaxFault(err)
		return node{}, false
	}
	documents := slices.DeleteFunc(file.Docs, func(d *ast.DocumentNode) bool {
		return d.Body == nil || d.Body.Type() == ast.DirectiveType
	})
	if len(documents) == 0 {
		return node{line: 1}, true
	}
	if len(documents) > 1 {
		r.fault(lineOf(documents[1].Body), "a second YAML document; the file must hold one")
	}
	builder := treeBuilder{reader: r, anchors: map[string]node{}}
	root := builder.build(documents[0].Body)
	return root, builder.aliased <= maxAliased
}

func (r *reader) syntaxFault(err error) {
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		r.fault(syntax.GetToken().Position.Line, "not valid YAML: %s", syntax.GetMessage())
		return
	}
	r.fault(0, "not valid YAML: %v", err)
}

type treeBuilder struct {
	*reader
	anchors map[string]node
	aliased int
}

func (b *treeBuilder) build(source ast.Node) node {
	if source == nil {
		return node{}
	}
	n := node{line: lineOf(source), size: 1}
	switch source := source.(type) {
	case *ast.NullNode:
	case *ast.TagNode:
		if !strings.HasPrefix(source.Start.Value, "!!") {
			b.fault(n.line, "%q is a YAML tag; put a value that starts with ! in quotes", source.Start.Value)
		}
		return b.build(source.Value)
	case *ast.MappingKeyNode:
		return b.build(source.Value)
	case *ast.AnchorNode:
		n = b.build(source.Value)
		b.anchors[b.build(source.Name).text] = n
	case *ast.AliasNode:
		return b.alias(b.build(source.Value).text, n.line)
	case *ast.SequenceNode:
		n.shape = list
		for _, item := range source.Values {
			n.children = append(n.children, b.build(item))
		}
		n.size += sizeOf(n.children)
	case ast.MapNode:
		n.shape, n.children = mapping, b.entries(source.MapRange())
		n.size += sizeOf(n.children)
	case *ast.LiteralNode:
		n.shape, n.text = scalar, strings.TrimSpace(source.Value.Value)
	default:
		n.shape, n.text = scalar, strings.TrimSpace(source.GetToken().Value)
	}
	return n
}

func (b *treeBuilder) alias(name string, line int) node {
	n, ok := b.anchors[name]
	if !ok {
		b.fault(line, "no anchor &%s comes before this alias", name)
	}
	if b.aliased > maxAliased {
		return node{}
	}
	if b.aliased += n.size; b.aliased > maxAliased {
		b.fault(line, "over the alias limit of %d repeated values", maxAliased)
	}
	return n
}

// entries returns a mapping's own entries, then those that "<<" merges in.
func (b *treeBuilder) entries(pairs *ast.MapNodeIter) []node {
	var own, merged []node
	lines := map[string]int{}
	for pairs.Next() {
		key, value := b.build(pairs.Key()), b.build(pairs.Value())
		value.key, value.line = key.text, key.line
		switch first, repeated := lines[key.text]; {
		case pairs.Key().IsMergeKey():
			merged = append(merged, b.merge(value)...)
		case key.text == "":
			b.fault(key.line, "a key must be a word; put null in quotes if it is one")
		case repeated:
			b.fault(key.line, "%q is repeated; it is first on line %d", key.text, first)
		default:
			lines[key.text] = key.line
			own = append(own, value)
		}
	}
	for _, entry := range merged {
		if _, overridden := lines[entry.key]; !overridden {
			lines[entry.key] = entry.line
			own = append(own, entry)
		}
	}
	return own
}

func (b *treeBuilder) merge(value node) (entries []node) {
	for _, source := range b.items(value) {
		entries = append(entries, b.pairs(source)...)
	}
	return entries
}

func sizeOf(nodes []node) (size int) {
	for _, n := range nodes {
		size += n.size
	}
	return size
}

func lineOf(n ast.Node) int {
	if t := n.GetToken(); t != nil && t.Position != nil {
		return t.Position.Line
	}
	return 0
}
