// Package estimate gives the chances of winning where they cannot be solved.
package estimate

import (
	"math"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
	"tenthousand/engine/solver/turn"
)

// New prepares the odds of two to eight seats under these rules.
func New(ruleSet rules.Set) *solver.Odds {
	return solver.Estimated(ruleSet, turn.NewModel(ruleSet), leads{ruleSet})
}

// leads goes by the scores alone.
type leads struct{ ruleSet rules.Set }

func (l leads) Starts(at solver.Position) []float64 {
	chances := make([]float64, at.Seats)
	for i := range chances {
		chances[i] = math.Exp(float64(at.Standings[i].Score-max(at.Mine(), at.Theirs())) / 1800)
	}
	var sum float64
	for _, chance := range chances {
		sum += chance
	}
	return solver.Shared(chances, 0, chances[0]/sum)
}

func (l leads) Stakes(at solver.Position) turn.Stakes {
	r, me := l.ruleSet, at.Standings[0]
	worth := func(v solver.Standing) float64 {
		switch {
		case v.Score > at.Theirs() && (at.Last(r) || r.Reached(v.Score)) && at.Following(r) == 0:
			return 1
		case v.Score <= at.Theirs() && at.Last(r):
			return 0
		}
		after := at
		after.Standings[0].Score = v.Score - 500
		return l.Starts(after)[0]
	}
	stakes := turn.Stakes{
		Bust: worth(me.Busted(r)), Wipe: worth(me.Wiped(r)), Win: 1, Ceiling: 1, Least: me.LeastBank(r),
		Bank: func(points int) float64 { return worth(me.Banked(points)) },
	}
	if r.Exact {
		stakes.Exactly = r.Room(me.Score, 0)
	}
	return stakes
}

func (leads) Margin(worth float64) float64 { return 0.004 + 0.03*worth*(1-worth) }
