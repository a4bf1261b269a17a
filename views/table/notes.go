package table

import "time"

// notes puts a last turn's warning first. Only advice may stand beside it.
func (t *View) notes(m *markup) {
	m.tag(`<div class="notes">`)
	if turns, since := t.missed(); len(turns) > 0 {
		m.include(t.catchUp(turns, since))
	}
	if t.keptWaiting() {
		t.absence(m.tag(`<p id="kept-waiting" class="note">`).sentence(t.w.ReactIsAway(t.name(t.Turn.Seat))), t.Turn.Seat)
		m.tag("</p>")
	}
	warning := t.lastTurn()
	if !warning.Empty() {
		m.tag(`<p class="note warning">`).sentence(warning).tag("</p>")
	}
	if t.Advice.Text != "" {
		m.tag(`<p class="note advice">`).text(t.Advice.Text).tag("</p>")
	} else if warning.Empty() {
		t.deadlineWarning(m)
		t.lesserNotes(m)
	}
	m.tag("</div>")
}

// deadlineWarning appears by itself, two hours before an open Daily is lost.
func (t *View) deadlineWarning(m *markup) {
	if closes := t.closes(); !closes.IsZero() {
		t.hiddenUntil(m.tag(`<p class="note deadline"`), closes.Add(-2*time.Hour))
		m.tag(">").sentence(t.w.DailyWarning(closes)).tag("</p>")
	}
}

// hiddenUntil writes the attributes by which the script shows an element at a later moment.
func (t *View) hiddenUntil(m *markup, moment time.Time) {
	m.numeric("data-hidden-for", t.millisUntil(moment)).flag("hidden", t.Now.Before(moment))
}

// lesserNotes lets the tip on a player's own bust stand before a note about the next turn.
func (t *View) lesserNotes(m *markup) {
	tip, note := t.tip(), t.note()
	if tip != "" && (note.Empty() || !t.MyMove()) {
		m.tag(`<p class="note tip"><span>`).text(tip).tag("</span> ")
		m.tag(`<button type="submit" form="teaching"`).attribute("aria-label", t.w.FeltNoMoreTips()).tag(">×</button></p>")
	}
	if !note.Empty() {
		m.tag(`<p class="note">`).sentence(note).tag("</p>")
	}
}
