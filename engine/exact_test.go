package engine

import (
	"math"
	"testing"

	"tenthousand/engine/rules"
)

func TestABustByTooMuchSaysHowMuch(t *testing.T) {
	g := sit(t, "exact=on,target=1000", "A:950 B").play("roll 123346")
	why, overshot := g.Overshot(*g.Last)
	equal(t, overshot, true)
	equal(t, why, Overshoot{Points: 100, Room: 50})
	_, overshot = g.Overshot(*g.play("bust").Last)
	equal(t, overshot, false)
}

func TestTheRiskOfAThrowCountsThoseThatScoreTooMuch(t *testing.T) {
	for _, text := range []string{"cinq_mille", "exact=on,keep_all=on,no_score=500,twos_wipe=on"} {
		ruleSet := rulesOf(t, text)
		busts := ruleSet.BustOdds()
		for _, room := range []int{50, 100, 250, 700} {
			for n := 1; n <= ruleSet.Hand; n++ {
				lost := 0.0
				for throw, chance := range rules.Throws(n) {
					s := State{Setup: Setup{Rules: ruleSet}, Status: Playing, Players: []Player{{Score: ruleSet.Target - room}}, Turn: Turn{Throw: throw}}
					if ruleSet.Outcome(throw) == rules.Wipe || len(s.Selections()) == 0 {
						lost += chance
					}
				}
				if got := busts.Of(n, room); math.Abs(got-lost) > 1e-12 {
					t.Errorf("%s: %d dice with %d to go lose %v of the time, not %v", text, n, room, lost, got)
				}
			}
		}
	}
}
