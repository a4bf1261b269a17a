package web

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"tenthousand/engine"
)

// form is the fields of a post or a query.
type form struct{ args *fasthttp.Args }

func parseForm(encoded string) form {
	f := form{new(fasthttp.Args)}
	f.args.Parse(encoded)
	return f
}

func readForm(c *fiber.Ctx) (form, error) {
	request := c.Request()
	if c.Method() != fiber.MethodPost {
		return form{request.URI().QueryArgs()}, nil
	}
	kind := request.Header.ContentType()
	switch {
	case len(request.Header.ContentEncoding()) > 0:
		return form{}, engine.Refusal("a form cannot be compressed")
	case bytes.HasPrefix(kind, []byte(fiber.MIMEApplicationForm)):
		return form{request.PostArgs()}, nil
	case bytes.HasPrefix(kind, []byte(fiber.MIMEMultipartForm)):
		return readMultipart(request)
	case bytes.HasPrefix(kind, []byte(fiber.MIMEApplicationJSON)) && len(request.Body()) > 0:
		return form{}, engine.Refusal("send the fields as a form, not as JSON")
	}
	return parseForm(string(request.Body())), nil
}

func readMultipart(request *fasthttp.Request) (form, error) {
	parts, err := request.MultipartForm()
	if err != nil {
		return form{}, engine.Refusal("the form is malformed")
	}
	f := parseForm("")
	for name, values := range parts.Value {
		for _, value := range values {
			f.args.Add(name, value)
		}
	}
	return f, nil
}

func (f form) has(name string) bool { return f.args.Has(name) }

func (f form) all(name string) []string {
	var values []string
	for _, value := range f.args.PeekMulti(name) {
		values = append(values, string(value))
	}
	return values
}

// get returns a field's last value, so that a checkbox can follow a hidden "off".
func (f form) get(name string) string {
	if values := f.args.PeekMulti(name); len(values) > 0 {
		return string(values[len(values)-1])
	}
	return ""
}

// text is get for a field that is drawn again as it was typed.
func (f form) text(name string) string { return strings.ToValidUTF8(f.get(name), "\ufffd") }

// integer reads a field that the page or a script fills in, rather than a person.
func (f form) integer(name string) (int, error) { return parseInteger(name, f.get(name)) }

func parseInteger(name, text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil {
		return 0, engine.FieldError{Field: name, Value: text, Allowed: "a whole number"}
	}
	return n, nil
}

// either reads a field that is one of two words. It is nil where the field is left out.
func (f form) either(name, yes, no string) (*bool, error) {
	switch value := f.get(name); value {
	case "":
		return nil, nil
	case yes, no:
		return new(value == yes), nil
	default:
		return nil, engine.FieldError{Field: name, Value: value, Allowed: yes + " or " + no}
	}
}
