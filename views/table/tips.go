package table

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// tip teaches a newcomer the rule that matters now. It is never advice.
func (t *View) tip() string {
	sc := t.scene()
	ownLoss := t.passedOn(sc) && sc.lost() && t.Holds(t.Viewer, sc.Seat)
	if !t.MyMove() && !ownLoss {
		return ""
	}
	switch first := t.Turn.Number == 1; {
	case t.Turn.Throws == 0 && first && !ownLoss:
		return t.w.TipFirstRoll()
	case sc.lost() && sc.ended.End == engine.EndWiped:
		return t.w.TipWiped()
	case t.overshoot(sc) != "":
		return t.w.TipOvershot()
	case t.Turn.Throws == 0 && sc.lost():
		return t.w.TipBust()
	case t.Turn.Throws == 0 && t.Setup.Rules.ThreeBusts != 0:
		return t.w.TipThreeBusts(t.Setup.Rules.Target)
	case t.Turn.Throws == 0 && t.Setup.Rules.TwosWipe:
		return t.w.TipBankedUnlessWiped(t.Setup.Rules.Target)
	case t.Turn.Throws == 0:
		return t.w.TipBanked(t.Setup.Rules.Target)
	case sc.hot():
		return t.w.TipHotDice(t.w.NumberWord(t.Setup.Rules.Hand))
	}
	return t.tipOnKeeping()
}

// tipOnKeeping offers both buttons only where every keep allows both.
func (t *View) tipOnKeeping() string {
	switch first := t.Turn.Number == 1; {
	case slices.ContainsFunc(t.selections, func(s rules.Selection) bool { return t.CheckRoll(s) != nil }):
		return t.w.TipMustBank()
	case t.CheckAnyBank() != nil:
		return t.w.TipCannotBank()
	case slices.ContainsFunc(t.selections, func(s rules.Selection) bool { return t.CheckBank(s) != nil }):
		return t.w.TipSomeCannotBank()
	case len(t.selections) == 1:
		return t.w.TipOnlyKeep()
	case t.Setup.Rules.KeepAll:
		return t.w.TipKeepAll()
	case t.Turn.Throws == 1 && first:
		return t.w.TipFirstKeep()
	case t.Turn.Throws == 1:
		return t.w.TipKeepSome()
	}
	return t.w.TipBankOrRoll()
}
