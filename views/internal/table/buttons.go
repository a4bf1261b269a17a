package table

// moveButton posts a move. One that follows the lifted dice gets its words from the offers.
func (t *View) moveButton(move, class, label, note string, follows bool) drawing {
	return func(m *markup) {
		path := t.Path("/" + move)
		m.tag("<button").attribute("id", move).attribute("class", class).attribute("formaction", path).attribute("hx-post", path).attribute("data-key", move[:1]).tag(">")
		if follows {
			m.tag("<b").attribute("data-shows", move).tag(">").text(label).tag("</b><small").attribute("data-shows", move+"-note").tag("></small>")
		} else {
			m.tag("<b>").text(label).tag("</b><small>").text(note).tag("</small>")
		}
		m.tag("</button>")
	}
}

func idleButton(id, class, label string) drawing {
	return func(m *markup) {
		m.tag("<button").attribute("id", id).attribute("class", class).tag(` type="button" aria-disabled="true"><b>`).text(label).tag("</b></button>")
	}
}
