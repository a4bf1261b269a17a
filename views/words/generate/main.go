// Command generate writes a typed method for each message of the English
// catalogue, so that a missing message or a wrong argument does not compile.
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"slices"
	"strconv"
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
	var ids numbering
	for _, m := range file.Messages {
		// Those in the tables named "by_…" are looked up by a value, such as a refusal's code.
		if !strings.HasPrefix(m.ID, "by_") && !strings.HasSuffix(m.ID, "_you") {
			source += method(m, &ids)
		}
	}
	source += "\n// ids names the messages by their numbers.\nvar ids = [...]string{\n" + strings.Join(ids, ",\n") + ",\n}\n"
	formatted, err := format.Source([]byte(source))
	if err != nil {
		return err
	}
	return os.WriteFile(to, formatted, 0o644)
}

// numbering is the quoted ids of the messages that have methods. A method finds its
// message by number, which is quicker than a map: a table has dozens.
type numbering []string

// message is the Go expression for one more.
func (n *numbering) message(id string) string {
	*n = append(*n, strconv.Quote(id))
	return fmt.Sprintf("c.numbered[%d]", len(*n)-1)
}

func method(m *i18n.Message, ids *numbering) string {
	id, count, marksUp := ids.message(m.ID), "0", false
	var parameters []string
	var values string
	for _, a := range pattern.Arguments(m.One != "", m.One, m.Other) {
		name := a.Text[:1] + camel(a.Text)[1:]
		goType, value := "string", name
		switch a.Kind {
		case pattern.Number:
			goType, value = "int", "c.Number("+name+")"
		case pattern.Time:
			goType, value = "time.Time", "c.moment("+name+")"
		case pattern.Person:
			goType, value, id = "Person", name+".Name", fmt.Sprintf("%s.pick(%s, %s)", name, id, ids.message(m.ID+"_you"))
		}
		if a.Text == pattern.Count {
			count = name
		}
		parameters, values = append(parameters, name+" "+goType), values+", "+value
	}
	for _, p := range pattern.Parse(m.Other) {
		marksUp = marksUp || !slices.Contains([]pattern.Kind{pattern.Literal, pattern.String, pattern.Number}, p.Kind)
	}
	result, call := "string", "say"
	if marksUp {
		result, call = "Text", "text"
	}
	return fmt.Sprintf("\n// %s is %q.\nfunc (c *Catalogue) %[1]s(%[3]s) %s { return c.%s(%s, %s%s) }\n",
		camel(m.ID), m.Other, strings.Join(parameters, ", "), result, call, id, count, values)
}

func camel(id string) (name string) {
	for word := range strings.FieldsFuncSeq(id, func(r rune) bool { return r == '.' || r == '_' }) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}
