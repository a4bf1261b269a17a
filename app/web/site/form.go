package site

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Form is the fields of a post or a query.
type Form struct{ args *fasthttp.Args }

func ParseForm(encoded string) Form {
	f := Form{new(fasthttp.Args)}
	f.args.Parse(encoded)
	return f
}

func readForm(c *fiber.Ctx) (Form, error) {
	request := c.Request()
	if c.Method() != fiber.MethodPost {
		return Form{request.URI().QueryArgs()}, nil
	}
	kind := request.Header.ContentType()
	switch {
	case len(request.Header.ContentEncoding()) > 0:
		return Form{}, refusal.Error{Code: "form_compressed"}
	case bytes.HasPrefix(kind, []byte(fiber.MIMEApplicationForm)):
		return Form{request.PostArgs()}, nil
	case bytes.HasPrefix(kind, []byte(fiber.MIMEMultipartForm)):
		return readMultipart(request)
	case bytes.HasPrefix(kind, []byte(fiber.MIMEApplicationJSON)) && len(request.Body()) > 0:
		return Form{}, refusal.Error{Code: "form_as_json"}
	}
	return ParseForm(string(request.Body())), nil
}

func readMultipart(request *fasthttp.Request) (Form, error) {
	parts, err := request.MultipartForm()
	if err != nil {
		return Form{}, refusal.Error{Code: "form_malformed"}
	}
	f := ParseForm("")
	for name, values := range parts.Value {
		for _, value := range values {
			f.args.Add(name, value)
		}
	}
	return f, nil
}

func (f Form) Has(name string) bool { return f.args.Has(name) }

func (f Form) All(name string) []string {
	var values []string
	for _, value := range f.args.PeekMulti(name) {
		values = append(values, string(value))
	}
	return values
}

// Get returns a field's last value, so that a checkbox can follow a hidden "off".
func (f Form) Get(name string) string {
	if values := f.args.PeekMulti(name); len(values) > 0 {
		return string(values[len(values)-1])
	}
	return ""
}

// Text is [Form.Get] for a field that is drawn again as it was typed.
func (f Form) Text(name string) string { return strings.ToValidUTF8(f.Get(name), "\ufffd") }

// Integer reads a field that the page or a script fills in, rather than a person.
func (f Form) Integer(name string) (int, error) { return ParseInteger(name, f.Get(name)) }

func ParseInteger(name, text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0, refusal.Error{Code: "not_a_number", Field: name, Typed: text}
	}
	return n, nil
}

// Either reads a field that is one of two words. It is nil where the field is left out.
func (f Form) Either(name, yes, no string) (*bool, error) {
	switch value := f.Get(name); value {
	case "":
		return nil, nil
	case yes, no:
		return new(value == yes), nil
	default:
		return nil, refusal.NotAChoice(name, value, yes, no)
	}
}

// Set replaces a field's values.
func (f Form) Set(name string, values ...string) {
	f.args.Del(name)
	for _, value := range values {
		f.args.Add(name, value)
	}
}

// Keep reads the positions of the lifted dice.
func (f Form) Keep() ([]int, error) {
	var positions []int
	for _, text := range f.All("keep") {
		position, err := ParseInteger("keep", text)
		if err != nil {
			return nil, err
		}
		positions = append(positions, position)
	}
	return positions, nil
}

// Choice reads an answer to a state's throw from "keep" and "move", and refuses one that is against the rules.
func (f Form) Choice(s engine.State) (c engine.Choice, err error) {
	if c.Keep, err = f.Keep(); err != nil {
		return c, err
	}
	if move := f.Get("move"); move != "roll" && move != "bank" {
		return c, refusal.NotAChoice("move", move, "roll", "bank")
	}
	c.Bank = f.Get("move") == "bank"
	anyDice := func(_ engine.Address, n int) rules.Dice { return slices.Repeat(rules.Dice{1}, n) }
	_, err = engine.Decide(s, c.Command(s.Turn.Seat), anyDice)
	return c, err
}

// Unchanged reports whether a field came back as a page drew it, which the page says in "shown_" and the field's name.
func (f Form) Unchanged(name string) bool {
	return f.Has("shown_"+name) && f.Get(name) == f.Get("shown_"+name)
}

// DropUnchanged takes such fields out, so that an old page does not undo what has been saved since.
func (f Form) DropUnchanged(names ...string) {
	for _, name := range names {
		if f.Unchanged(name) {
			f.Set(name)
		}
	}
}
