package table

import (
	"strconv"

	"tenthousand/engine"
	"tenthousand/views/parts"
)

func (t *View) controls(m *markup) {
	switch {
	case t.Status == engine.Over:
		m.include(t.afterwards())
	case !t.seated():
		t.spectatorBar(m)
	case t.OffersNext():
		m.include(t.afterTurn())
	case t.scorepad():
		m.include(t.padControls())
	default:
		if m.tag(`<div id="controls" class="controls">`); t.realDice() {
			t.pad(m)
		}
		t.rollAndBank(m)
		m.tag("</div>")
	}
}

// spectatorBar stands where a player has Roll and Bank.
func (t *View) spectatorBar(m *markup) {
	switch {
	case t.Status == engine.Over:
		m.include(t.spectatorsAfterwards())
	case t.TakesGuests:
		m.include(t.lateGuestsBar())
	default:
		m.tag(`<p class="watching"><span class="live">`).text(t.w.RematchLive()).tag("</span> ").text(t.w.RematchYouAreWatching()).tag("</p>")
	}
}

// rollAndBank keeps two buttons in the same place through every turn, so
// that neither a thumb nor the keyboard's focus has to move.
func (t *View) rollAndBank(m *markup) {
	const roll, bank = `<button id="roll" class="button primary"`, `<button id="bank" class="button"`
	switch offer, open := t.Offer(); {
	case !t.MyMove():
		idleButton(m.tag(roll), t.rollVerb())
		idleButton(m.tag(bank), t.w.ControlsBank())
	case open:
		labelled(t.posts(m.tag(roll), "/roll").tag(` data-key="r">`), t.w.OfferStartAfresh(), t.stake(t.Turn.DiceLeft(), 0))
		t.posts(m.tag(`<button id="take" class="button" name="take" value="on"`), "/roll").tag(` data-key="t">`)
		labelled(m, t.w.OfferTakeOver(offer.Points), t.stake(offer.Dice, offer.Points))
	case t.Turn.Pending() == nil:
		labelled(t.posts(m.tag(roll), "/roll").tag(` data-key="r">`), t.rollLabel(t.Turn.DiceLeft()), t.risk(t.Turn.DiceLeft(), 0))
		idleButton(m.tag(bank), t.w.ControlsBank())
	default:
		followsDice(t.posts(m.tag(roll), "/roll").tag(` data-key="r">`), "roll", parts.Pick(t.realDice(), t.w.ControlsEnterTheRest(), t.w.ControlsRollTheRest()))
		followsDice(t.posts(m.tag(bank), "/bank").tag(` data-key="b">`), "bank", t.w.ControlsBankKept())
		t.offerList(m)
	}
}

// posts writes the attributes by which a button posts to one of the table's routes, with or without the script.
func (t *View) posts(m *markup, route string) *markup {
	path := t.Path(route)
	return m.attribute("formaction", path).attribute("hx-post", path)
}

func labelled(button *markup, label, note string) {
	button.tag("<b>").text(label).tag("</b><small>").text(note).tag("</small></button>")
}

// followsDice ends a button whose words the script takes from the offers.
func followsDice(button *markup, move, label string) {
	button.tag("<b").attribute("data-shows", move).tag(">").text(label).tag("</b><small").attribute("data-shows", move, "-note").tag("></small></button>")
}

func idleButton(button *markup, label string) {
	button.tag(` type="button" aria-disabled="true"><b>`).text(label).tag("</b></button>")
}

// pad takes the faces of a real throw. Enter in its field presses the form's first button, which must be Roll.
func (t *View) pad(m *markup) {
	m.tag(`<fieldset class="pad" data-repeats`).flag("disabled", !t.MyMove()).tag(">")
	m.tag(`<legend class="unseen">`).text(t.w.ControlsYourNextThrow()).tag("</legend> ")
	m.tag("<input").attribute("id", "faces-", strconv.Itoa(t.scene().ThrownAt), "-", strconv.Itoa(t.Turn.Throws))
	m.tag(` type="text" name="faces" inputmode="numeric"`).attribute("value", t.Typed)
	m.attribute("aria-label", t.w.ControlsFaces()).attribute("placeholder", t.w.ControlsFacesPlaceholder()).tag(">")
	m.include(parts.PadKeys()).tag("</fieldset>")
}

// Undo and Pass post through a form outside the table, so that Roll stays the first button of its own.
func (t *View) feltTools(m *markup) {
	if t.choosing() && t.Setup.Coached {
		m.tag(`<a id="hint" class="chip"`).attribute("href", t.Path("/hint")).attribute("hx-get", t.Path("/hint"))
		m.tag(` data-key="h">`).text(t.w.ControlsHint()).tag("</a> ")
	}
	if t.Viewer != "" && t.Rematch == "" && t.CheckUndo(t.Viewer) == nil {
		m.tag(`<button id="undo" class="chip" form="aside-move" name="version"`).numeric("value", t.Version)
		t.posts(m, "/undo").attribute("aria-label", t.w.ControlsUndo()).tag(">").include(parts.Icon("M9 5l-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3"))
		m.tag("<span>").text(t.w.ControlsUndo()).tag("</span></button>")
	}
}

// shortcut is the one thing besides Roll and Bank that can be done now.
func (t *View) shortcut(m *markup) {
	switch {
	case t.choosing():
		m.tag(`<button id="lift-all" class="chip strong needs-script" type="button" data-key="a">`).text(t.w.ControlsKeepAll()).tag("</button>")
	case t.computerMoves() && t.seated():
		t.posts(m.tag(`<button id="skip" class="chip"`), "/skip").tag(` data-key="s">`).text(t.w.ControlsSkipAhead()).tag("</button>")
	case !t.PassAt.IsZero():
		m.tag(`<button id="pass" class="chip strong" form="aside-move" name="version"`).numeric("value", t.Version)
		t.hiddenUntil(t.posts(m, "/pass"), t.PassAt)
		m.tag(">").text(t.w.ControlsPassTheirTurn()).tag("</button>")
	}
}
