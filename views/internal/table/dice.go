package table

import (
	"slices"
	"strconv"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
)

// diceToKeep is the throw as checkboxes.
func (t *View) diceToKeep(sc scene) drawing {
	return func(m *markup) {
		for i, d := range t.dice(sc) {
			m.tag("<label").attribute("class", d.class).attribute("data-key", strconv.Itoa(i+1)).attribute("data-why", t.whyDim(d, i)).tag(">")
			m.tag(`<input type="checkbox" name="keep"`).attribute("value", strconv.Itoa(i)).attribute("aria-label", t.w.FeltDie(int(d.face), i+1))
			m.flag("disabled", !d.scores).flag("checked", d.scores && t.lifted(i)).tag(">").die(d.face).tag("</label>")
		}
	}
}

func (t *View) diceToSee(sc scene) drawing {
	return func(m *markup) {
		for _, d := range t.dice(sc) {
			m.tag("<span").attribute("class", d.class).tag(">").die(d.face).tag("</span>")
		}
	}
}

// tray is the dice that have been kept from earlier throws.
func (t *View) tray(sc scene) drawing {
	return func(m *markup) {
		if sc.hot() {
			m.tag("<p").attribute("id", "hot-"+strconv.Itoa(sc.HotDice)).tag(` class="hot-badge">`).text(t.w.FeltHotDice()).tag("</p>")
			return
		}
		label := t.w.FeltNothingKept()
		if len(sc.Tray) > 0 {
			label = t.w.FeltInTray(parts.Spoken(sc.Tray))
		}
		m.tag(`<p class="tray" role="img"`).attribute("aria-label", label).attribute("data-empty", t.w.FeltKept()).tag(">")
		for i := range t.Setup.Rules.Dice() - 1 {
			if i < len(sc.Tray) {
				m.die(sc.Tray[i])
			} else {
				m.tag("<i></i>")
			}
		}
		m.tag("</p>")
	}
}

type tableDie struct {
	face   engine.Face
	scores bool
	class  string
}

// dice says how each die of the throw is drawn.
func (t *View) dice(sc scene) []tableDie {
	var scoring [engine.AllDice]bool
	outcome := t.Setup.Rules.Outcome(sc.Throw)
	if outcome == engine.Scores && len(sc.Kept) == 0 { // a bust by too much leaves none bright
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
		die := tableDie{face: face, scores: scoring[i] || outcome == engine.SixWin}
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
	differs := func(s engine.Selection) bool {
		return len(s.Keep) != len(first.Keep) || s.Reading.Points() != first.Reading.Points()
	}
	return slices.Contains(first.Keep, position) && !slices.ContainsFunc(t.selections, differs)
}

// whyDim is the answer to a tap on a die that cannot be kept.
func (t *View) whyDim(die tableDie, position int) string {
	if die.scores {
		return ""
	}
	var refusal error = engine.DeadDiceError{Faces: engine.Dice{die.face}}
	if rules := t.Setup.Rules; rules.Exact || rules.KeepAll { // under which a die can score, and still be dim
		_, refusal = t.ReadKeep([]int{position})
	}
	why, _ := engine.Explain(refusal)
	return t.w.Remark(why)
}
