package table

import (
	"slices"
	"strconv"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

func (t *View) throw(m *markup, sc scene) {
	switch rollOff := t.rollOff(); {
	case rollOff != nil:
		m.tag(`<ul id="roll-off" class="throw tumbling roll-off"`).attribute("aria-label", t.w.FeltTheRollOff()).tag(">")
		for _, d := range rollOff {
			m.tag("<li").attribute("class", parts.Pick(d.Seat == t.Starter, "spot scoring", "spot dead")).tag(">")
			m.tag("<i").attribute("class", parts.FaceClass(d.Face)).tag(` role="img"`).attribute("aria-label", parts.Spoken(rules.Dice{d.Face})).tag("></i>")
			m.tag("<bdi>").text(t.name(d.Seat)).tag("</bdi></li>")
		}
		m.tag("</ul>")
	case len(sc.Throw) == 0:
		m.tag(`<div id="at-rest" class="throw at-rest" aria-hidden="true">`)
		for face := range rules.Face(t.Setup.Rules.Hand) {
			m.tag(`<span class="spot">`).die(face + 1).tag("</span>")
		}
		m.tag("</div>")
	case t.choosing():
		m.tag("<div").attribute("id", sc.throwID()).attribute("class", sc.throwClass()).tag(` role="group"`).attribute("aria-label", t.w.FeltYourThrow()).tag(">")
		t.diceToKeep(m, sc)
		m.tag("</div>")
	default:
		m.tag("<div").attribute("id", sc.throwID()).attribute("class", sc.throwClass()).tag(` role="img"`).attribute("aria-label", t.w.FeltTheThrow(parts.Spoken(sc.Throw))).tag(">")
		t.diceToSee(m, sc)
		m.tag("</div>")
	}
}

// diceToKeep is the throw as checkboxes.
func (t *View) diceToKeep(m *markup, sc scene) {
	for i, d := range t.dice(sc) {
		m.tag("<label").attribute("class", d.class).attribute("data-key", strconv.Itoa(i+1)).attribute("data-why", t.whyDim(d, i)).tag(">")
		m.tag(`<input type="checkbox" name="keep"`).attribute("value", strconv.Itoa(i)).attribute("aria-label", t.w.FeltDie(int(d.face), i+1))
		m.flag("disabled", !d.scores).flag("checked", d.scores && t.lifted(i)).tag(">").die(d.face).tag("</label>")
	}
}

func (t *View) diceToSee(m *markup, sc scene) {
	for _, d := range t.dice(sc) {
		m.tag("<span").attribute("class", d.class).tag(">").die(d.face).tag("</span>")
	}
}

// tray is the dice that have been kept from earlier throws.
func (t *View) tray(m *markup, sc scene) {
	if sc.hot() {
		m.tag("<p").attribute("id", "hot-"+strconv.Itoa(sc.HotDice)).tag(` class="hot-badge">`).text(t.w.FeltHotDice()).tag("</p>")
		return
	}
	label := t.w.FeltNothingKept()
	if len(sc.Tray) > 0 {
		label = t.w.FeltInTray(parts.Spoken(sc.Tray))
	}
	m.tag(`<p class="tray" role="img"`).attribute("aria-label", label).attribute("data-empty", t.w.FeltKept()).tag(">")
	for i := range t.Setup.Rules.Hand - 1 {
		if i < len(sc.Tray) {
			m.die(sc.Tray[i])
		} else {
			m.tag("<i></i>")
		}
	}
	m.tag("</p>")
}

type tableDie struct {
	face   rules.Face
	scores bool
	class  string
}

// dice says how each die of the throw is drawn.
func (t *View) dice(sc scene) []tableDie {
	var scoring [rules.AllDice]bool
	outcome := t.Setup.Rules.Outcome(sc.Throw)
	if outcome == rules.Scores && len(sc.Kept) == 0 { // a bust by too much leaves none bright
		selections := t.selections
		if sc.ended != nil && !sc.lost() {
			selections = t.Setup.Rules.Selections(sc.Throw)
		}
		for _, s := range selections {
			for _, position := range s.Keep {
				scoring[position] = true
			}
		}
	}
	kept, _ := sc.Throw.FindKept(sc.Kept)
	dice := make([]tableDie, len(sc.Throw))
	for i, face := range sc.Throw {
		die := tableDie{face: face, scores: scoring[i] || outcome == rules.SixWin}
		switch {
		case slices.Contains(kept, i):
			die.class = "spot lifted"
		case slices.Contains(t.Intent, i):
			die.class = "spot scoring rising"
		case die.scores:
			die.class = "spot scoring"
		default:
			die.class = "spot dead"
		}
		if slices.Contains(t.Advice.Keep, i) {
			die.class += " advised"
		}
		dice[i] = die
	}
	return dice
}

// lifted reports whether a die begins lifted: as a refused form had it, or as the only keep that there is.
func (t *View) lifted(position int) bool {
	if len(t.Lifted) > 0 {
		return slices.Contains(t.Lifted, position)
	}
	first := t.selections[0]
	differs := func(s rules.Selection) bool {
		return len(s.Keep) != len(first.Keep) || s.Reading.Points() != first.Reading.Points()
	}
	return slices.Contains(first.Keep, position) && !slices.ContainsFunc(t.selections, differs)
}

// whyDim is the answer to a tap on a die that cannot be kept.
func (t *View) whyDim(die tableDie, position int) string {
	if die.scores {
		return ""
	}
	var dim error = rules.DeadDice(rules.Dice{die.face})
	if ruleSet := t.Setup.Rules; ruleSet.Exact || ruleSet.KeepAll { // under which a die can score, and still be dim
		_, dim = t.ReadKeep([]int{position})
	}
	why, _ := refusal.Of(dim)
	return t.w.Remark(why)
}
