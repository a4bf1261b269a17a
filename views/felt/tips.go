package felt

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
)

// tip teaches a newcomer the rule that matters now. It is never advice.
func (n *Notes) tip() string {
	sc := n.Scene()
	ownLoss := n.PassedOn(sc) && sc.Lost() && n.Holds(n.Viewer, sc.Seat)
	if !n.MyMove() && !ownLoss {
		return ""
	}
	switch first := n.Turn.Number == 1; {
	case n.Turn.Throws == 0 && first && !ownLoss:
		return n.W.TipFirstRoll()
	case sc.Lost() && sc.Ended.End == engine.EndWiped:
		return n.W.TipWiped()
	case n.Overshoot(sc) != "":
		return n.W.TipOvershot()
	case n.Turn.Throws == 0 && sc.Lost():
		return n.W.TipBust()
	case n.Turn.Throws == 0 && sc.Ended != nil && sc.Ended.End != engine.EndBanked:
		return ""
	case n.Turn.Throws == 0:
		return n.tipOnBanked()
	case sc.Hot():
		return n.W.TipHotDice(n.W.NumberWord(n.Setup.Rules.Hand))
	}
	return n.tipOnKeeping()
}

func (n *Notes) tipOnBanked() string {
	switch ruleSet := &n.Setup.Rules; {
	case ruleSet.ThreeBusts != 0:
		return parts.Pick(ruleSet.Races(), n.W.TipThreeBusts(ruleSet.Target), n.W.TipThreeBustsTurns())
	case ruleSet.TwosWipe:
		return parts.Pick(ruleSet.Races(), n.W.TipBankedUnlessWiped(ruleSet.Target), n.W.TipUnlessWipedTurns())
	default:
		return parts.Pick(ruleSet.Races(), n.W.TipBanked(ruleSet.Target), n.W.TipBankedTurns())
	}
}

// tipOnKeeping offers both buttons only where every keep allows both.
func (n *Notes) tipOnKeeping() string {
	switch first := n.Turn.Number == 1; {
	case slices.ContainsFunc(n.Keeps(), func(s rules.Selection) bool { return n.CheckRoll(s) != nil }):
		return n.W.TipMustBank()
	case n.CheckAnyBank() != nil:
		return n.W.TipCannotBank()
	case slices.ContainsFunc(n.Keeps(), func(s rules.Selection) bool { return n.CheckBank(s) != nil }):
		return n.W.TipSomeCannotBank()
	case len(n.Keeps()) == 1:
		return n.W.TipOnlyKeep()
	case n.Setup.Rules.KeepAll:
		return n.W.TipKeepAll()
	case n.Turn.Throws == 1 && first:
		return n.W.TipFirstKeep()
	case n.Turn.Throws == 1:
		return n.W.TipKeepSome()
	}
	return n.W.TipBankOrRoll()
}
