package main

import (
	"fmt"
	"go/types"
	"strings"
)

// program is declarations that compile only while each export has its type.
type program struct {
	speller
	body strings.Builder
}

func (p *program) line(parts ...string) { fmt.Fprintln(&p.body, strings.Join(parts, "")) }

// holds gives a value its type, or only names it if no program could write that type.
func (p *program) holds(value, spelled string) {
	if hiddenNames.MatchString(spelled) {
		spelled = ""
	}
	p.line("var _ ", spelled, " = ", value)
}

func (p *program) name(object types.Object) {
	name := p.nameOf(object)
	switch o := object.(type) {
	case *types.Const:
		p.constant(name, o)
	case *types.Var:
		p.holds("&"+name, "*"+p.spell(o.Type()))
	case *types.Func:
		p.function(name, o.Signature())
	case *types.TypeName:
		p.namedType(name, o.Type())
	}
}

// constant also pins the value, by a map whose two keys are equal if it differs.
// That holds the texts of errors. A Version is there to be raised.
func (p *program) constant(name string, c *types.Const) {
	if basic, ok := c.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
		p.line("const _ = ", name)
	} else {
		p.line("const _ ", p.spell(c.Type()), " = ", name)
	}
	if c.Name() != "Version" {
		p.line("var _ = map[bool]int{false: 0, ", name, " == ", c.Val().ExactString(), ": 0}")
	}
}

func (p *program) function(name string, s *types.Signature) {
	plain := p.spell(types.NewSignatureType(nil, nil, nil, unnamed(s.Params()), unnamed(s.Results()), s.Variadic()))
	if s.TypeParams().Len() == 0 {
		p.holds(name, plain)
		return
	}
	var declared, used []string
	for param := range s.TypeParams().TypeParams() {
		declared, used = append(declared, param.String()+" "+p.spell(param.Constraint())), append(used, param.String())
	}
	p.line("func _[", strings.Join(declared, ", "), "]() { var _ ", plain, " = ", name, "[", strings.Join(used, ", "), "] }")
}

// unnamed drops names, some of which the compiler has made up.
func unnamed(list *types.Tuple) *types.Tuple {
	var bare []*types.Var
	for v := range list.Variables() {
		bare = append(bare, types.NewParam(v.Pos(), v.Pkg(), "", v.Type()))
	}
	return types.NewTuple(bare...)
}

func (p *program) namedType(name string, t types.Type) {
	p.line("func _(x *", name, ") {")
	defer p.line("}")
	if types.Comparable(t) {
		p.line("var _ map[", name, "]bool")
	}
	switch shape := t.Underlying().(type) {
	case *types.Struct:
		for field := range shape.Fields() {
			if field.Exported() {
				p.holds("&x."+field.Name(), "*"+p.spell(field.Type()))
				p.line("_ = &", name, "{", field.Name(), ": x.", field.Name(), "}")
			}
		}
	case *types.Interface:
		if sealed := types.NewMethodSet(t).Len() > exportedMethods(t); !sealed {
			p.line("*x = (", p.spell(shape), ")(nil)") // whatever implemented it still does
		}
	default:
		p.line("_ = (*", p.spell(shape), ")(x)")
	}

	onValue := types.NewMethodSet(t)
	for method := range onValue.Methods() {
		p.method("(*new(func() "+name+"))()", method) // which cannot be addressed
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if onValue.Lookup(method.Obj().Pkg(), method.Obj().Name()) == nil {
			p.method("x", method)
		}
	}
}

func (p *program) method(receiver string, method *types.Selection) {
	if method.Obj().Exported() {
		p.function(receiver+"."+method.Obj().Name(), method.Type().(*types.Signature))
	}
}

func exportedMethods(t types.Type) (n int) {
	for method := range types.NewMethodSet(t).Methods() {
		if method.Obj().Exported() {
			n++
		}
	}
	return n
}
