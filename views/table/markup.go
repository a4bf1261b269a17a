package table

import (
	"context"
	"html"
	"io"
	"strconv"
	"sync"

	"github.com/a-h/templ"

	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// A table in play is drawn at every move, once for each audience, so it is written as markup:
// templ allocates for every component and attribute, which doubles the cost. What is
// rarely on show, such as the waiting room and the finale, is templ that the markup includes.

// markup is HTML being written.
type markup struct {
	html []byte
	ctx  context.Context // of the components that are included
	err  error           // the first of theirs
}

// literal is HTML from the source. No string variable converts to it unasked, so none escapes escaping.
type literal string

func (m *markup) tag(source literal) *markup {
	m.html = append(m.html, source...)
	return m
}

func (m *markup) text(text string) *markup { return m.tag(literal(html.EscapeString(text))) }

func (m *markup) number(n int) *markup {
	m.html = strconv.AppendInt(m.html, int64(n), 10)
	return m
}

func (m *markup) sentence(text words.Text) *markup {
	m.html = text.AppendHTML(m.html)
	return m
}

// attribute joins the parts of its value.
func (m *markup) attribute(name literal, value ...string) *markup {
	m.tag(" ").tag(name).tag(`="`)
	for _, part := range value {
		m.text(part)
	}
	return m.tag(`"`)
}

func (m *markup) numeric(name literal, value int) *markup {
	return m.tag(" ").tag(name).tag(`="`).number(value).tag(`"`)
}

func (m *markup) flag(name literal, set bool) *markup {
	if set {
		m.tag(" ").tag(name)
	}
	return m
}

func (m *markup) die(face rules.Face) *markup { return m.tag(literal(parts.DieHTML(face))) }

func (m *markup) face(look parts.Look) *markup { return m.tag(literal(look.HTML())) }

func (m *markup) include(component templ.Component) *markup {
	if m.err == nil {
		m.err = component.Render(m.ctx, m)
	}
	return m
}

func (m *markup) Write(html []byte) (int, error) {
	m.html = append(m.html, html...)
	return len(html), nil
}

// drawing is a templ component that writes markup.
type drawing func(*markup)

var spareMarkup = sync.Pool{New: func() any { return new(markup) }}

func (draw drawing) Render(ctx context.Context, w io.Writer) error {
	m := spareMarkup.Get().(*markup)
	defer spareMarkup.Put(m)
	*m = markup{html: m.html[:0], ctx: ctx}
	if draw(m); m.err != nil {
		return m.err
	}
	_, err := w.Write(m.html)
	return err
}
