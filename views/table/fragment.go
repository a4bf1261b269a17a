package table

import (
	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Fragment is the live part of a game's page. Posts and the stream both replace it.
func (t *Table) Fragment() templ.Component {
	return drawing(func(m *markup) { Live(m.ctx, t).fragment(m) })
}

func (t *View) fragment(m *markup) {
	m.tag(`<div id="table"`).attribute("class", t.Class()).numeric("data-version", t.Version).attribute("data-stamp", t.stamp())
	m.attribute("data-title", parts.FullTitle(m.ctx, t.title())).attribute("data-say", t.Speech()).attribute("data-sound", t.sound())
	m.flag("data-buzz", t.buzzes()).flag("data-awake", t.scorepad() && t.Status == engine.Playing)
	m.attribute("data-matchup", parts.Matchup(t.w, t.Names)).attribute("data-purpose", t.purpose()).flag("data-awaits", t.waitsOnPeople()).tag(">")
	switch {
	case t.Seeking():
		m.include(t.seeking())
	case t.Status == engine.Waiting:
		m.include(t.lobby())
	case t.seated() || t.hosting():
		m.tag(`<form id="move" class="stage" method="post"`).attribute("action", t.Path(parts.Pick(t.scorepad(), "/score", "/roll")))
		m.tag(` autocomplete="off" hx-target:inherited="#table" hx-swap:inherited="outerMorph" hx-sync:inherited="#table:replace">`)
		m.tag(`<input type="hidden" name="version"`).numeric("value", t.Version).tag(">")
		t.play(m)
		t.controls(m)
		t.aside(m.tag("</form>"))
	default:
		t.play(m.tag(`<div class="stage">`))
		t.spectatorBar(m)
		t.aside(m.tag("</div>"))
	}
	m.tag("</div>")
}

func (t *View) play(m *markup) {
	if t.Result.Winner != nil {
		m.include(t.finale())
	} else {
		t.board(m)
	}
}

// Board is all of a table in play but its buttons.
func (t *View) Board() templ.Component { return drawing(t.board) }

func (t *View) board(m *markup) {
	if t.scorepad() {
		m.include(t.sheet()).include(t.prompt())
	} else {
		t.scoreboard(m)
		t.felt(m)
	}
}

func (t *View) aside(m *markup) {
	t.latecomers(m.tag(`<div class="aside">`))
	t.tags(m)
	t.company(m)
	switch {
	case !t.scorepad():
		t.log(m)
	case t.Result.Winner != nil:
		m.include(t.sheet())
	case t.seated() && t.Status == engine.Playing:
		m.tag(`<p class="quiet">`).text(t.w.PadTapToCorrect()).tag("</p>")
	}
	t.resign(m)
	m.tag("</div>")
}

func (t *View) tags(m *markup) {
	m.tag(`<ul class="tags">`)
	for _, mark := range t.Marks() {
		m.tag("<li>").text(mark).tag("</li>")
	}
	if closes := t.closes(); !closes.IsZero() {
		m.tag("<li>").sentence(t.w.DailyFinishBy(closes)).tag("</li>")
	}
	m.tag("</ul>")
}

func (t *View) resign(m *markup) {
	seats := t.resignable()
	if len(seats) == 0 {
		return
	}
	m.tag(`<details id="resign" class="confirm"><summary class="button small">`).text(t.w.TableResign()).tag("</summary>")
	m.tag(`<form class="card" method="post"`).attribute("action", t.Path("/resign")).tag(">")
	m.tag("<p>").text(parts.Pick(len(seats) == 1, t.w.TableConfirmResign(), t.w.TableWhoGivesUp())).tag(`</p><p class="actions">`)
	for _, seat := range seats {
		m.tag(`<button class="button small danger" name="seat"`).numeric("value", int(seat)).tag(">").sentence(t.w.TableResigns(t.Who(seat))).tag("</button>")
	}
	m.tag("</p></form></details>")
}
