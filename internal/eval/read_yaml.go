package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	// Not goccy/go-yaml, which reads the id in {has: [type:key]} as a mapping.
	"go.yaml.in/yaml/v3"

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
	var convert converter
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return convert.entries, nil
		} else if err != nil {
			return nil, syntaxFault(err)
		}
		if err := convert.cases(document.Content[0]); err != nil {
			return nil, err
		}
	}
}

// syntaxFault takes the line from the parser's message, which has none for the first.
func syntaxFault(err error) error {
	fault := &tabular.Error{Line: 1, Cause: strings.TrimPrefix(err.Error(), "yaml: ")}
	if _, err := fmt.Sscanf(fault.Cause, "line %d:", &fault.Line); err == nil {
		_, fault.Cause, _ = strings.Cut(fault.Cause, ": ")
	}
	fault.Cause = "not valid YAML, here or below: " + fault.Cause
	return fault
}

func faultAt(node *yaml.Node, format string, details ...any) error {
	return &tabular.Error{Line: node.Line, Cause: fmt.Sprintf(format, details...)}
}

type converter struct {
	entries []entry
	// values and bytes count what the file has unfolded to so far.
	values, bytes int
	// lines is that of the case in hand.
	lines map[string]int
}

func (c *converter) cases(list *yaml.Node) error {
	if list.Kind != yaml.SequenceNode && list.Tag != "!!null" {
		return faultAt(list, `the file must be a list of cases, each starting with "- "`)
	}
	for _, item := range list.Content {
		c.lines = map[string]int{}
		data, err := c.value(item, "", 0)
		if err != nil {
			return err
		}
		c.entries = append(c.entries, entry{data: data, line: item.Line, lines: c.lines})
	}
	return nil
}

func (c *converter) value(node *yaml.Node, path string, depth int) (json.RawMessage, error) {
	c.values, c.bytes = c.values+1, c.bytes+len(node.Value)
	switch {
	case depth > maxDepth:
		return nil, faultAt(node, "over the nesting limit of %d levels", maxDepth)
	case c.values > mostValues || c.bytes > maxFileBytes:
		return nil, faultAt(node, "over the case file limit of %d values or %d MiB, with aliases unfolded", mostValues, maxFileBytes>>20)
	case node.Kind == yaml.AliasNode:
		return c.value(node.Alias, path, depth)
	case node.Kind == yaml.SequenceNode:
		return c.list(node, path, depth)
	case node.Kind == yaml.MappingNode:
		return c.mapping(node, path, depth)
	}
	return scalar(node)
}

// scalar keeps a value as it was written, so that 007 and 1.10 can be said.
func scalar(node *yaml.Node) (json.RawMessage, error) {
	switch {
	case !strings.HasPrefix(node.Tag, "!!"):
		return nil, faultAt(node, "%q is a YAML tag; put a value that starts with ! in quotes", node.Tag)
	case node.Tag == "!!null":
		return []byte("null"), nil
	case node.Tag == "!!bool":
		return json.Marshal(strings.EqualFold(node.Value, "true"))
	case (node.Tag == "!!int" || node.Tag == "!!float") && json.Valid([]byte(node.Value)):
		return []byte(node.Value), nil
	}
	return json.Marshal(node.Value)
}

func (c *converter) list(node *yaml.Node, path string, depth int) (_ json.RawMessage, err error) {
	items := make([]json.RawMessage, len(node.Content))
	for i, item := range node.Content {
		inner := path + "/" + strconv.Itoa(i)
		c.lines[inner] = item.Line
		if items[i], err = c.value(item, inner, depth+1); err != nil {
			return nil, err
		}
	}
	return json.Marshal(items)
}

func (c *converter) mapping(node *yaml.Node, path string, depth int) (_ json.RawMessage, err error) {
	values := map[string]json.RawMessage{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, inner := pair[0], path+"/"+pair[0].Value
		if key.Tag == "!!merge" {
			return nil, faultAt(key, "merging with << is not supported; write the keys out")
		}
		if values[key.Value] != nil {
			return nil, faultAt(key, "the key %q is given twice", key.Value)
		}
		c.lines[inner] = key.Line
		if values[key.Value], err = c.value(pair[1], inner, depth+1); err != nil {
			return nil, err
		}
	}
	return json.Marshal(values)
}
