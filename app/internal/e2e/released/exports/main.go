// Command exports reads the module in a folder, and prints Go source that names
// each of its exports with its type. apidiff would refuse a type that has moved
// behind an alias, which the compiler takes.
package main

import (
	"fmt"
	"go/format"
	"go/types"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: exports FOLDER COMMIT")
	}
	all, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: os.Args[1]}, "./...")
	if err != nil || packages.PrintErrors(all) > 0 {
		log.Fatal("the release does not load: ", err)
	}
	slices.SortFunc(all, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	var exports []types.Object
	for _, pkg := range all {
		if pkg.Name == "main" || internal(pkg.Types) {
			continue
		}
		for _, name := range pkg.Types.Scope().Names() {
			if object := pkg.Types.Scope().Lookup(name); object.Exported() {
				exports = append(exports, object)
			}
		}
	}
	p := program{speller: newSpeller(exports)}
	for _, object := range exports {
		p.name(object)
	}

	var imports []string
	for pkg := range maps.Keys(p.imports) {
		imports = append(imports, fmt.Sprintf("%s %q", pkg.Name(), pkg.Path()))
	}
	source, err := format.Source(fmt.Appendf(nil, "// Code generated from commit %s by make released. DO NOT EDIT.\n\npackage released\n\nimport (\n%s\n)\n\n%s",
		os.Args[2], strings.Join(imports, "\n"), &p.body))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", source)
}
