package solver

import "tenthousand/engine/rules"

// Needs is roughly what solving a rule set takes.
type Needs struct {
	Work  int // in rows of turns, of which a core plans about [RowsASecond]
	Bytes int // that are held until it ends
}

// RowsASecond is the speed of one core.
const RowsASecond = 5_000_000

// NeedsOf is quick, and looks at no dice.
func NeedsOf(ruleSet rules.Set) Needs {
	const forcedRows, ownRows = 160, 400
	ruleSet = ruleSet.ForOdds()
	var beyond int // the rows of a turn past the score that it aims for
	open := !ruleSet.Races() || ruleSet.HasLastTurn(true)
	if open && (ruleSet.RollHotDice || ruleSet.Prove) {
		beyond += forcedRows
	}
	if open && !ruleSet.Own.None() { // which make busts rarer, and turns longer
		beyond += ownRows
	}
	if ruleSet.Races() {
		return raceNeeds(ruleSet, beyond)
	}
	gaps := 500 + 30*ruleSet.Turns + 2*beyond
	chances := 2 * ruleSet.Turns * gaps * (1 + one(ruleSet.HasOpening()))
	return Needs{Work: chances * (gaps/5 + beyond), Bytes: chances * chanceBytes}
}

func raceNeeds(ruleSet rules.Set, beyond int) Needs {
	const wipeSweeps, bustSweeps, upperBytes, richUpperBytes = 5, 6, 10 << 10, 30 << 10
	s := shapeOf(ruleSet)
	needs := Needs{Work: s.count() * (s.scores/2 + beyond), Bytes: s.count() * chanceBytes}
	fallen := 0 // the chances that are assumed
	switch {
	case takesPoints(ruleSet):
		needs.Work, fallen = needs.Work*bustSweeps, s.count()/rules.BustsToPenalty
	case ruleSet.ScoresCanFall():
		needs.Work, fallen = needs.Work*wipeSweeps, s.count()/s.scores
	}
	if ruleSet.ThreeBusts == 0 {
		needs.Bytes *= 3 // with its hints
	}
	if fallen > 0 {
		const working = 8 // vectors beside those of the blender's basis
		needs.Bytes += (2*depth(fallen) + working) * fallen * chanceBytes
	}
	if ruleSet.Own.None() {
		needs.Bytes += s.orders * s.standings * upperBytes
	} else {
		needs.Bytes += s.orders * s.standings * richUpperBytes
	}
	return needs
}
