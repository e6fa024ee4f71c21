package ontology

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"time"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/types"
	"github.com/expr-lang/expr/vm"
)

// Condition is a compiled expression over the attributes of an action's entities.
type Condition struct {
	// Source is the expression as written.
	Source string

	program     *vm.Program
	inputs      []input
	comparisons []comparison
}

// input is a property that an expression reads.
type input struct {
	typ, property string
	kind          AttributeKind
}

// Holds evaluates the condition on entities, given as type to property to a
// string, int64, float64 or time.Time. What cannot be evaluated counts as
// true, as when any value that the expression names is missing. A nil
// Condition never holds.
func (c *Condition) Holds(entities map[string]map[string]any) bool {
	if c == nil {
		return false
	}
	values := map[string]map[string]any{}
	env := map[string]any{}
	for _, in := range c.inputs {
		value, ok := asKind(entities[in.typ][in.property], in.kind)
		if !ok {
			return true
		}
		if values[in.typ] == nil {
			values[in.typ] = map[string]any{}
			env[in.typ] = values[in.typ]
		}
		values[in.typ][in.property] = value
	}
	result, err := expr.Run(c.program, env)
	return err != nil || result != false
}

// asKind returns a value as the Go type that the expression was checked against.
func asKind(value any, kind AttributeKind) (any, bool) {
	switch value := value.(type) {
	case string:
		return value, kind == Text && value != ""
	case time.Time:
		return value, kind == Date
	case int:
		return asKind(int64(value), kind)
	case int64:
		if kind == Text {
			return strconv.FormatInt(value, 10), true
		}
		return float64(value), kind == Number
	case float64:
		return value, kind == Number && !math.IsNaN(value)
	}
	return nil, false
}

var checkedAs = map[AttributeKind]types.Type{Text: types.String, Number: types.Float64, Date: types.TypeOf(time.Time{})}

func compile(source string, taken []*Type, zone *time.Location) (*Condition, error) {
	tree, err := parser.Parse(source)
	if err != nil {
		return nil, oneLine(err)
	}
	finder := inputFinder{kinds: map[string]map[string]AttributeKind{}}
	env := types.Map{}
	for _, t := range taken {
		finder.kinds[t.Name] = t.readable()
		properties := types.Map{}
		for property, kind := range finder.kinds[t.Name] {
			properties[property] = checkedAs[kind]
		}
		env[t.Name] = properties
	}
	ast.Walk(&tree.Node, &finder)
	switch {
	case finder.err != nil:
		return nil, finder.err
	case finder.entities > len(finder.inputs):
		return nil, errors.New("an entity may be read only as type.attribute")
	}
	program, err := expr.Compile(source, expr.Env(env), expr.Timezone(zone.String()))
	if err != nil {
		return nil, oneLine(err)
	}
	if result := program.Node().Type(); result == nil || result.Kind() != reflect.Bool {
		return nil, errors.New("the expression must be true or false, as a comparison is")
	}
	return &Condition{Source: source, program: program, inputs: finder.inputs, comparisons: finder.comparisons}, nil
}

// readable returns the properties that an entity of the type carries.
func (t *Type) readable() map[string]AttributeKind {
	kinds := map[string]AttributeKind{}
	if t.Time != "" {
		kinds[t.Time] = Date
	}
	for _, a := range t.Attributes {
		kinds[a.Property] = a.Kind
	}
	return kinds
}

// inputFinder lists what an expression reads. Counting the mentions of
// entities shows a read that it cannot follow, where a missing value would pass unseen.
type inputFinder struct {
	kinds       map[string]map[string]AttributeKind
	inputs      []input
	comparisons []comparison
	entities    int
	err         error
}

func (f *inputFinder) Visit(n *ast.Node) {
	switch n := (*n).(type) {
	case *ast.IdentifierNode:
		if f.kinds[n.Value] != nil || n.Value == "$env" {
			f.entities++
		}
	case *ast.MemberNode:
		if typ, property, ok := attributeOf(n); ok && f.err == nil {
			f.err = f.add(typ, property)
		}
	case *ast.BinaryNode:
		if slices.Contains([]string{"==", "!=", "in"}, n.Operator) {
			f.noteValues(n.Left, n.Right)
			f.noteValues(n.Right, n.Left)
		}
	}
}

// attributeOf reads a node of the form type.attribute.
func attributeOf(n ast.Node) (typ, property string, ok bool) {
	if member, isMember := n.(*ast.MemberNode); isMember {
		owner, named := member.Node.(*ast.IdentifierNode)
		attribute, fixed := member.Property.(*ast.StringNode)
		if named && fixed {
			return owner.Value, attribute.Value, true
		}
	}
	return "", "", false
}

func (f *inputFinder) noteValues(attribute, values ast.Node) {
	typ, property, ok := attributeOf(attribute)
	if !ok {
		return
	}
	switch values := values.(type) {
	case *ast.StringNode:
		f.comparisons = append(f.comparisons, comparison{typ: typ, property: property, value: values.Value})
	case *ast.ArrayNode:
		for _, value := range values.Nodes {
			f.noteValues(attribute, value)
		}
	}
}

func (f *inputFinder) add(typ, property string) error {
	kinds, taken := f.kinds[typ]
	if !taken {
		return fmt.Errorf("the action does not take %q%s", typ, suggest(typ, slices.Sorted(maps.Keys(f.kinds))))
	}
	kind, declared := kinds[property]
	if !declared {
		return fmt.Errorf("%q has no attribute %q%s", typ, property, suggest(property, slices.Sorted(maps.Keys(kinds))))
	}
	f.inputs = append(f.inputs, input{typ, property, kind})
	return nil
}

// oneLine drops the excerpt that expr prints under its message.
func oneLine(err error) error {
	if located, ok := errors.AsType[*file.Error](err); ok {
		return errors.New(located.Message)
	}
	return err
}
