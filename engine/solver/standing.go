package solver

import (
	"tenthousand/engine"
	"tenthousand/engine/rules"
)

// Standing is all that a seat's later turns depend on.
type Standing struct {
	Score int
	Busts int  // in a row, under three_busts
	Open  bool // at a score of 0, it has opened all the same, as under stay_open
}

// standingOf counts a penalty as soon as it is due.
func standingOf(s engine.State, seat engine.Seat) Standing {
	p, ruleSet := s.Players[seat], s.Setup.Rules
	if p.BustRun >= rules.BustsToPenalty {
		p.Score, p.BustRun = p.Score-ruleSet.ThreeBusts.Of(p.Score), 0
	}
	return Standing{p.Score, p.BustRun, p.Banked > 0}.under(ruleSet)
}

// under leaves out whatever these rules take no notice of.
func (v Standing) under(ruleSet rules.Set) Standing {
	if ruleSet.ThreeBusts == 0 {
		v.Busts = 0
	}
	v.Open = v.Open && v.Score == 0 && ruleSet.StayOpen
	return v
}

// Rules is [engine.State.RulesFor].
func (v Standing) Rules(ruleSet rules.Set) rules.Set {
	if v.Open {
		ruleSet.Opening = 0
	}
	return ruleSet
}

// LeastBank is the smallest turn that the seat may bank.
func (v Standing) LeastBank(ruleSet rules.Set) int { return v.Rules(ruleSet).LeastBank(v.Score) }

// Banked is the standing after a bank.
func (v Standing) Banked(points int) Standing { return Standing{Score: v.Score + points} }

// Busted is the standing after a bust, and any penalty.
func (v Standing) Busted(ruleSet rules.Set) Standing {
	v.Busts++
	if v.Busts < rules.BustsToPenalty {
		return v.under(ruleSet)
	}
	return Standing{Score: v.Score - ruleSet.ThreeBusts.Of(v.Score), Open: v.Open || v.Score > 0}.under(ruleSet)
}

// Wiped is the standing after a wipe.
func (v Standing) Wiped(ruleSet rules.Set) Standing {
	return Standing{Busts: v.Busts, Open: v.Open || v.Score > 0}.under(ruleSet)
}
