package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"grounder/internal/tabular"
)

// Aliases can make a small file endless, so what it unfolds to is bounded.
const (
	mostValues = 2_000_000
	maxDepth   = 8
)

// yamlEntries turns a YAML list of cases into JSON, so that one reader serves both formats.
func yamlEntries(text string) ([]entry, error) {
	text = strings.ReplaceAll(text, "\u00a0", " ") // YAML copied from a web page is indented with these.
	tokens, err := withWholeIDs(lexer.Tokenize(text))
	if err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, faultAt(syntax.GetToken(), "not valid YAML: %s", syntax.GetMessage())
	} else if err != nil {
		return nil, &tabular.Error{Line: 1, Cause: "not valid YAML: " + err.Error()}
	}
	convert := converter{anchors: map[string]ast.Node{}}
	for _, document := range file.Docs {
		if err := convert.cases(document.Body); err != nil {
			return nil, err
		}
	}
	return convert.entries, nil
}

// withWholeIDs joins the id in {has: [type:key]}, which the lexer takes for a mapping though YAML does not.
// It also bounds the nesting, before the parser spends its stack on it.
func withWholeIDs(tokens token.Tokens) (joined token.Tokens, _ error) {
	var open []token.Type
	for i := 0; i < len(tokens); i++ {
		switch t := tokens[i]; t.Type {
		case token.SequenceStartType, token.MappingStartType:
			if open = append(open, t.Type); len(open) > maxDepth+2 {
				return nil, tooDeep(t)
			}
		case token.SequenceEndType, token.MappingEndType:
			open = open[:max(0, len(open)-1)]
		case token.MappingValueType:
			if len(open) > 0 && open[len(open)-1] == token.SequenceStartType && i+1 < len(tokens) {
				if before, after := joined[len(joined)-1], tokens[i+1]; isPlain(before) && isPlain(after) && strings.HasPrefix(after.Origin, after.Value) {
					before.Type, before.Value = token.StringType, before.Value+":"+after.Value
					i++
					continue
				}
			}
		}
		joined.Add(tokens[i])
	}
	return joined, nil
}

func isPlain(t *token.Token) bool { return t.Indicator == token.NotIndicator }

func faultAt(at *token.Token, format string, details ...any) error {
	return &tabular.Error{Line: at.Position.Line, Cause: fmt.Sprintf(format, details...)}
}

func tooDeep(at *token.Token) error {
	return faultAt(at, "over the nesting limit of %d levels", maxDepth)
}

type converter struct {
	entries []entry
	anchors map[string]ast.Node
	// values and bytes count what the file has unfolded to so far.
	values, bytes int
	// lines is that of the case in hand.
	lines map[string]int
}

func (c *converter) cases(body ast.Node) error {
	switch body := body.(type) {
	case nil, *ast.NullNode, *ast.DirectiveNode:
	case *ast.SequenceNode:
		for _, item := range body.Values {
			c.lines = map[string]int{}
			data, err := c.value(item, "", 0)
			if err != nil {
				return err
			}
			c.entries = append(c.entries, entry{data: data, line: item.GetToken().Position.Line, lines: c.lines})
		}
	default:
		return faultAt(body.GetToken(), `the file must be a list of cases, each starting with "- "`)
	}
	return nil
}

// value keeps a scalar as it was written, so that 007 and 1.10 can be said.
func (c *converter) value(node ast.Node, path string, depth int) (json.RawMessage, error) {
	at := node.GetToken()
	c.values, c.bytes = c.values+1, c.bytes+len(at.Value)
	switch {
	case depth > maxDepth:
		return nil, tooDeep(at)
	case c.values > mostValues || c.bytes > maxFileBytes:
		return nil, faultAt(at, "over the case file limit of %d values or %d MiB, with aliases unfolded", mostValues, maxFileBytes>>20)
	}
	switch node := node.(type) {
	case *ast.AnchorNode:
		c.anchors[node.Name.GetToken().Value] = node.Value
		return c.value(node.Value, path, depth)
	case *ast.AliasNode:
		name := node.Value.GetToken().Value
		if target := c.anchors[name]; target != nil && target.Type() != ast.AliasType {
			return c.value(target, path, depth)
		}
		return nil, faultAt(at, "not valid YAML: no value with the anchor &%s comes before this alias", name)
	case *ast.TagNode:
		return c.tagged(node, path, depth)
	case *ast.SequenceNode:
		return c.list(node, path, depth)
	case ast.MapNode:
		return c.mapping(node.MapRange(), path, depth)
	case *ast.LiteralNode:
		return c.value(node.Value, path, depth)
	case *ast.NullNode:
		return []byte("null"), nil
	case *ast.BoolNode:
		return json.Marshal(node.Value)
	}
	if isPlain(at) && json.Valid([]byte(at.Value)) {
		return []byte(at.Value), nil
	}
	return json.Marshal(at.Value)
}

func (c *converter) tagged(node *ast.TagNode, path string, depth int) (json.RawMessage, error) {
	if !strings.HasPrefix(node.Start.Value, "!!") || node.Value == nil {
		return nil, faultAt(node.Start, "%q is a YAML tag; put a value that starts with ! in quotes", node.Start.Value)
	}
	if node.Start.Value == "!!str" && isPlain(node.Value.GetToken()) {
		return json.Marshal(node.Value.GetToken().Value)
	}
	return c.value(node.Value, path, depth+1)
}

func (c *converter) list(node *ast.SequenceNode, path string, depth int) (_ json.RawMessage, err error) {
	items := make([]json.RawMessage, len(node.Values))
	for i, item := range node.Values {
		inner := path + "/" + strconv.Itoa(i)
		c.lines[inner] = item.GetToken().Position.Line
		if items[i], err = c.value(item, inner, depth+1); err != nil {
			return nil, err
		}
	}
	return json.Marshal(items)
}

func (c *converter) mapping(pairs *ast.MapNodeIter, path string, depth int) (_ json.RawMessage, err error) {
	values := map[string]json.RawMessage{}
	for pairs.Next() {
		key := pairs.Key().GetToken()
		if pairs.Key().IsMergeKey() {
			return nil, faultAt(key, "merging with << is not supported; write the keys out")
		}
		if values[key.Value] != nil {
			return nil, faultAt(key, "the key %q is given twice", key.Value)
		}
		inner := path + "/" + key.Value
		c.lines[inner] = key.Position.Line
		if values[key.Value], err = c.value(pairs.Value(), inner, depth+1); err != nil {
			return nil, err
		}
	}
	return json.Marshal(values)
}
