// Command generate writes a typed method for each message of the English
// catalogue, so that a missing message or a wrong argument does not compile.
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"

	"tenthousand/views/words/pattern"
)

func main() {
	if err := generate("en.toml", "messages.go"); err != nil {
		log.Fatal(err)
	}
}

func generate(from, to string) error {
	text, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	file, err := i18n.ParseMessageFileBytes(text, from, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return err
	}
	slices.SortFunc(file.Messages, func(a, b *i18n.Message) int { return strings.Compare(a.ID, b.ID) })
	source := "// Code generated from " + from + "; DO NOT EDIT.\n\npackage words\n\nimport \"time\"\n"
	for _, m := range file.Messages {
		// Those in the tables named "by_…" are looked up by a value, such as a refusal's code.
		if !strings.HasPrefix(m.ID, "by_") && !strings.HasSuffix(m.ID, "_you") {
			source += method(m)
		}
	}
	formatted, err := format.Source([]byte(source))
	if err != nil {
		return err
	}
	return os.WriteFile(to, formatted, 0o644)
}

func method(m *i18n.Message) string {
	key, count, values := keyOf(m.ID), "0", ""
	var parameters []string
	for _, a := range pattern.Arguments(m.One != "", m.One, m.Other) {
		name := a.Text[:1] + camel(a.Text)[1:]
		goType, value := "string", name
		switch a.Kind {
		case pattern.Number:
			goType, value = "int", "c.Number("+name+")"
		case pattern.Time:
			goType, value = "time.Time", "c.moment("+name+")"
		case pattern.Person:
			goType, value, key = "Person", name+".Name", fmt.Sprintf("%s.pick(%s, %s)", name, key, keyOf(m.ID+"_you"))
		}
		if a.Text == pattern.Count {
			count = name
		}
		parameters, values = append(parameters, name+" "+goType), values+", "+value
	}
	result, call := "string", "say"
	if slices.ContainsFunc(pattern.Parse(m.Other), marksUp) {
		result, call = "Text", "text"
	}
	return fmt.Sprintf("\nfunc (c *Catalogue) %s(%s) %s { return c.%s(%s, %s%s) }\n",
		camel(m.ID), strings.Join(parameters, ", "), result, call, key, count, values)
}

func keyOf(id string) string { return fmt.Sprintf("%#08x", pattern.KeyOf(id)) }

func marksUp(p pattern.Piece) bool {
	return p.Kind != pattern.Literal && p.Kind != pattern.String && p.Kind != pattern.Number
}

func camel(id string) (name string) {
	for word := range strings.FieldsFuncSeq(id, func(r rune) bool { return r == '.' || r == '_' }) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
