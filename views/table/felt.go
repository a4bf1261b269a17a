package table

import (
	"strconv"

	"github.com/a-h/templ"

	"tenthousand/engine"
	"tenthousand/views/parts"
)

// Felt is the throw, with whose it is and what is at stake.
func (t *View) Felt() templ.Component { return drawing(t.felt) }

func (t *View) felt(m *markup) {
	sc := t.scene()
	look, heading := t.Looks.Of(t.owner(sc)), t.headingID(sc)
	m.tag(`<section id="felt"`).attribute("class", t.feltClass(sc), " ", look.Class()).attribute("aria-labelledby", heading).tag(">")

	m.tag(`<div class="felt-top">`).face(look).tag("<h2").attribute("id", heading).tag(` class="status">`).sentence(t.heading(sc)).tag("</h2>")
	if !t.Deadline.IsZero() {
		m.tag(`<span class="clock" role="timer"`).numeric("data-left", t.millisUntil(t.Deadline)).tag(">").text(t.countdown()).tag("</span>")
	}
	t.rulesChip(m)
	t.notes(m.tag("</div>"))
	t.potLine(m, sc)
	t.throw(m.tag(`<div class="mat">`), sc)
	t.readingLine(m.tag("</div>"), sc)

	m.tag(`<div class="felt-bottom">`)
	if next := t.Looks.Of(t.Turn.Seat); t.passedOn(sc) {
		m.tag(`<p id="status"`).attribute("class", "next ", next.Class()).tag(">").face(next).tag("<span>").sentence(t.status()).tag("</span></p>")
	} else {
		t.tray(m, sc)
	}
	t.feltTools(m)
	t.shortcut(m)
	m.tag("</div></section>")
}

// choosing is true while the viewer has a throw to keep dice from.
func (t *View) choosing() bool { return t.MyMove() && t.Turn.Pending() != nil }

func (t *View) rulesChip(m *markup) {
	m.tag(`<a id="show-rules" class="chip" aria-haspopup="dialog"`).attribute("href", t.toSheet("house-rules")).tag(">").text(t.w.SheetRules()).tag("</a>")
}

func (t *View) potLine(m *markup, sc scene) {
	figure, caption := t.pot(sc)
	if m.tag(`<p class="pot">`); t.choosing() {
		m.tag(`<b data-shows="total">`).text(figure.String())
	} else {
		inWords := sc.Throws == 0 && sc.ended == nil || t.Status == engine.Over
		m.tag("<b").attribute("class", parts.Pick(inWords, "words", "")).tag(">").sentence(figure)
	}
	m.tag("</b> <span>").sentence(caption).tag("</span> ")
	if t.choosing() {
		m.tag(`<strong class="hot-call">`).text(t.w.FeltHotCall(t.w.NumberWord(t.Setup.Rules.Hand))).tag("</strong>")
	}
	m.tag("</p>")
}

func (t *View) readingLine(m *markup, sc scene) {
	if t.choosing() {
		m.tag(`<p id="reading" class="reading">`).text(t.liftPrompt()).tag("</p>")
		return
	}
	m.tag("<p").attribute("id", "reading-", strconv.Itoa(t.Version)).attribute("class", parts.Pick(t.Intent != nil, "reading rising", "reading")).tag(">")
	if closes := t.closes(); !closes.IsZero() && len(sc.Throw) == 0 {
		m.sentence(t.w.DailyFinishBy(closes)).tag(" ")
	}
	kept, reading := t.reading(sc)
	t.readingOf(m.text(t.overshoot(sc)), kept, reading)
	m.tag("</p>")
}
