package views

import (
	"slices"

	"tenthousand/engine"
)

// tip teaches a newcomer the rule that matters now. It is never advice.
func (t *Table) tip() string {
	if !t.MyMove() {
		return ""
	}
	sc := t.scene()
	switch first := t.Turn.Number == 1; {
	case t.Turn.Throws == 0 && first:
		return "Roll the dice. 1s, 5s and three of a kind score."
	case sc.lost() && sc.ended.End == engine.EndWiped:
		return "Four 2s in one throw take the whole score at this table."
	case t.Turn.Throws == 0 && sc.lost():
		return "That was a bust: when nothing scores, the turn’s points go."
	case t.Turn.Throws == 0 && t.Setup.Rules.TwosWipe:
		return "Only four 2s can take banked points. Race to " + number(t.Setup.Rules.Target) + "."
	case t.Turn.Throws == 0:
		return "Banked points are safe. Race to " + number(t.Setup.Rules.Target) + "."
	case sc.hot():
		return "All six scored, so all six came back. That is hot dice."
	case !slices.ContainsFunc(t.Setup.Rules.Selections(t.Turn.Pending()), func(s engine.Selection) bool { return t.CheckBank(s) == nil }):
		return "Tap bright dice to keep them, and roll on: you cannot bank yet."
	case t.Turn.Throws == 1 && first:
		return "Tap bright dice to keep them. Then roll the rest, or bank."
	case t.Turn.Throws == 1:
		return "Keep at least one die. You need not keep all that score."
	}
	return "Bank to make these points safe, or risk them on a roll."
}
