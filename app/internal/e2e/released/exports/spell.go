package main

import (
	"go/types"
	"regexp"
	"strings"
)

// speller writes a type as a program outside the module must: one from an internal package goes by its alias.
type speller struct {
	imports map[*types.Package]bool
	aliases map[hiddenName]types.Object
}

// hiddenName is a type of an internal package, as "<path>.Name".
type hiddenName string

var hiddenNames = regexp.MustCompile(`<[\w/]+>\.\w+`)

func internal(pkg *types.Package) bool { return strings.Contains(pkg.Path(), "/internal/") }

func newSpeller(exports []types.Object) speller {
	s := speller{imports: map[*types.Package]bool{}, aliases: map[hiddenName]types.Object{}}
	for _, object := range exports {
		if alias, ok := object.Type().(*types.Alias); ok && alias.Obj() == object {
			if target, ok := types.Unalias(alias).(*types.Named); ok && internal(target.Obj().Pkg()) {
				s.aliases[hiddenName(types.TypeString(target, s.qualify))] = object
			}
		}
	}
	return s
}

func (s speller) qualify(pkg *types.Package) string {
	if internal(pkg) {
		return "<" + pkg.Path() + ">"
	}
	s.imports[pkg] = true
	return pkg.Name()
}

func (s speller) nameOf(object types.Object) string {
	return s.qualify(object.Pkg()) + "." + object.Name()
}

// spell leaves a [hiddenName] where there is no alias.
func (s speller) spell(t types.Type) string {
	return hiddenNames.ReplaceAllStringFunc(types.TypeString(t, s.qualify), func(name string) string {
		if alias, ok := s.aliases[hiddenName(name)]; ok {
			return s.nameOf(alias)
		}
		return name
	})
}
