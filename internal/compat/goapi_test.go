package compat

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"grounder/internal/testrig/e2e/rig"
)

func TestTheGoAPIOnlyGrows(t *testing.T) {
	var promises []string
	for _, pkg := range publicPackages(t) {
		promises = append(promises, goPromises(pkg)...)
	}
	for _, promise := range promises {
		if strings.Contains(promise, "/internal/") {
			t.Errorf("an internal type shows in %s", promise)
		}
	}
	keep(t, "testdata/go-api.txt", promises)
}

// publicPackages loads what another module can import, from the compiler's export data.
func publicPackages(t *testing.T) (packages []*types.Package) {
	goList := func(args ...string) []string {
		listed, err := rig.Output(exec.Command("go", append([]string{"list"}, args...)...))
		must(t, err)
		return strings.Fields(listed)
	}
	paths := slices.DeleteFunc(goList("-f", `{{if ne .Name "main"}}{{.ImportPath}}{{end}}`, "grounder/..."),
		func(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") })
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(goList("-export", "-f", "{{.Export}}", path)[0])
	})
	for _, path := range paths {
		pkg, err := loader.Import(path)
		must(t, err)
		packages = append(packages, pkg)
	}
	return packages
}

func goPromises(pkg *types.Package) (promises []string) {
	for _, name := range pkg.Scope().Names() {
		if object := pkg.Scope().Lookup(name); object.Exported() {
			for _, promise := range objectPromises(object) {
				promises = append(promises, pkg.Path()+"."+name+promise)
			}
		}
	}
	return promises
}

func objectPromises(object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf(" const %s = %s", spell(object.Type()), object.Val())}
	case *types.TypeName:
		return typePromises(object.Type())
	case *types.Var:
		return []string{" var " + spell(object.Type())}
	default:
		return []string{" " + spell(object.Type())}
	}
}

func typePromises(typ types.Type) (promises []string) {
	switch underlying := typ.Underlying().(type) {
	case *types.Interface:
		// Others implement it, so a further method breaks them: it is one promise.
		var methods []string
		for method := range underlying.Methods() {
			methods = append(methods, method.Name()+" "+spell(method.Type()))
		}
		return []string{" interface { " + strings.Join(methods, "; ") + " }"}
	case *types.Struct:
		promises = []string{" struct"}
		for field := range underlying.Fields() {
			if field.Exported() {
				promises = append(promises, "."+field.Name()+" field "+spell(field.Type()))
			}
		}
	default:
		promises = []string{" type " + spell(underlying)}
	}
	if types.Comparable(typ) {
		promises = append(promises, " is comparable")
	}
	onValues := types.NewMethodSet(typ)
	for selection := range types.NewMethodSet(types.NewPointer(typ)).Methods() {
		if method := selection.Obj(); method.Exported() {
			promises = append(promises, "."+method.Name()+" "+spell(method.Type()))
			if onValues.Lookup(method.Pkg(), method.Name()) != nil {
				promises = append(promises, "."+method.Name()+" needs no pointer")
			}
		}
	}
	return promises
}

// spell writes a type without the names of its parameters, which callers do not depend on.
func spell(typ types.Type) string {
	signature, ok := typ.(*types.Signature)
	if !ok {
		return types.TypeString(typ, nil)
	}
	list := func(tuple *types.Tuple) string {
		var spelt []string
		for variable := range tuple.Variables() {
			spelt = append(spelt, spell(variable.Type()))
		}
		return strings.Join(spelt, ", ")
	}
	parameters := list(signature.Params())
	if signature.Variadic() {
		parameters += "..."
	}
	return "func(" + parameters + ") (" + list(signature.Results()) + ")"
}

func TestTheGoGuardObjectsToBreaksOnly(t *testing.T) {
	const source = `package sample
		const Kind = "a"
		type Box struct { Size int; hidden bool }
		func (Box) Open(key string) error { return nil }
		type Source interface { Next() int }
		func Pack(items ...int) {}`
	tryEdits(t, source, func(t *testing.T, source string) []string {
		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "sample.go", source, 0)
		must(t, err)
		pkg, err := new(types.Config).Check("sample", files, []*ast.File{file}, nil)
		must(t, err)
		return goPromises(pkg)
	}, []edit{
		{"a new function", "func Pack", "func Unpack() {}; func Pack", false},
		{"a new field", "Size int", "Size, Weight int", false},
		{"a renamed parameter", "key string", "code string", false},
		{"a private change", "hidden bool", "secret int", false},
		{"a removed function", "func Pack", "func pack", true},
		{"a field of another type", "Size int", "Size int64", true},
		{"a further parameter", "key string", "key, pin string", true},
		{"a list for a variadic", "...int", "[]int", true},
		{"another value", `"a"`, `"b"`, true},
		{"a further method to implement", "Next() int", "Next() int; Close()", true},
		{"a method that now needs a pointer", "(Box)", "(*Box)", true},
		{"a struct that can no longer be compared", "hidden bool", "hidden []bool", true},
	})
}
