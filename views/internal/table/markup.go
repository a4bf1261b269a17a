package table

import (
	"context"
	"html"
	"io"
	"sync"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
)

// A table is drawn at every move, once for each audience. What it has many of
// (dice, offers, score cards and turns) is written as markup, since templ
// allocates for every attribute and would double the table's cost.

// markup is HTML being written.
type markup struct{ html []byte }

// literal is HTML from the source. No string variable converts to it unasked, so none escapes escaping.
type literal string

func (m *markup) tag(source literal) *markup {
	m.html = append(m.html, source...)
	return m
}

func (m *markup) text(text string) *markup { return m.tag(literal(html.EscapeString(text))) }

func (m *markup) attribute(name literal, value string) *markup {
	return m.tag(" ").tag(name).tag(`="`).text(value).tag(`"`)
}

func (m *markup) flag(name literal, set bool) *markup {
	if set {
		m.tag(" ").tag(name)
	}
	return m
}

func (m *markup) die(face engine.Face) *markup {
	return m.tag(`<i class="`).tag(literal(parts.FaceClass(face))).tag(`"></i>`)
}

func (m *markup) face(look parts.Look) *markup { return m.tag(literal(look.HTML())) }

// drawing is a templ component that writes markup.
type drawing func(*markup)

var spareMarkup = sync.Pool{New: func() any { return new(markup) }}

func (draw drawing) Render(_ context.Context, w io.Writer) error {
	m := spareMarkup.Get().(*markup)
	defer spareMarkup.Put(m)
	m.html = m.html[:0]
	draw(m)
	_, err := w.Write(m.html)
	return err
}
