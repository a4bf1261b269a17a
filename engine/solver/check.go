package solver

import (
	"cmp"
	"sync"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// ErrEndlessTurns refuses own combinations under which a turn is hardly ever lost.
var ErrEndlessTurns = refusal.Error{Code: "endless_turns", Field: "own"}

// Game is what decides which odds a game can have.
type Game struct {
	Rules      rules.Set
	Seats      int
	Rearranged bool // [engine.State.Rearranged]
}

// GameOf is the kind of a game as it stands.
func GameOf(s engine.State) Game { return Game{s.Setup.Rules, len(s.Players), s.Rearranged()} }

// ForTwo is the usual game of two under some rules.
func ForTwo(ruleSet rules.Set) Game { return Game{Rules: ruleSet, Seats: 2} }

// Why a game's odds can only be estimated, whatever its rules.
var (
	ErrMoreThanTwo = refusal.Error{Code: "no_exact_odds_for_many"}
	ErrRearranged  = refusal.Error{Code: "no_exact_odds_rearranged"}
)

// Check refuses a game that can be neither solved nor estimated. The refusal has the rule at fault as its Field.
func (g Game) Check() error {
	if rule, unknown := g.Rules.Unestimated(); unknown {
		return refusal.Error{Code: "no_odds_under", Field: rule.Name}
	}
	if playsPastTheTarget(g.Rules) && lengths.of(g.Rules) == turn.Endless || g.Seats == 1 && tooLongAlone(g.Rules) {
		return ErrEndlessTurns
	}
	return nil
}

// CheckExact refuses a game that has no exact odds.
func (g Game) CheckExact() error {
	switch {
	case g.Seats == 1:
		return g.Check()
	case g.Seats > 2:
		return cmp.Or(g.Check(), error(ErrMoreThanTwo))
	case g.Rearranged:
		return cmp.Or(g.Check(), error(ErrRearranged))
	}
	return Check(g.Rules)
}

// Check refuses a rule set that has no exact odds for two. The refusal has the rule at fault as its Field.
func Check(ruleSet rules.Set) error {
	if err := ForTwo(ruleSet).Check(); err != nil {
		return err
	}
	rule, unsolved := ruleSet.Unsolved()
	switch {
	case unsolved:
		return refusal.Error{Code: "no_exact_odds", Field: rule.Name}
	case ruleSet.Races():
		return nil
	case ruleSet.ThreeBusts != 0: // under turns, a score that can fall makes both matter, with no target to bound them
		return withTurns("three_busts")
	case ruleSet.TwosWipe:
		return withTurns("twos_wipe")
	case lengths.of(ruleSet) > turn.Usual: // gaps of millions could be closed
		return withTurns("own")
	}
	return nil
}

func withTurns(rule string) error {
	return refusal.Error{Code: "no_exact_odds_with_turns", Field: rule}
}

// playsPastTheTarget reports whether a turn that has the target in hand may want to go on, or have to.
func playsPastTheTarget(r rules.Set) bool {
	return !r.Exact && (!r.Races() || r.HasLastTurn(true) || r.Prove || r.RollHotDice)
}

// verdicts remembers [turn.Model.Length], which takes tens of milliseconds and is asked at every move.
type verdicts struct {
	mu    sync.Mutex
	known map[rules.Set]func() turn.Length
}

var lengths verdicts

func (v *verdicts) of(ruleSet rules.Set) turn.Length {
	const most = 1024
	if ruleSet.Own.None() {
		return turn.Usual
	}
	v.mu.Lock()
	verdict := v.known[ruleSet]
	if verdict == nil {
		if v.known == nil || len(v.known) == most {
			v.known = map[rules.Set]func() turn.Length{}
		}
		verdict = sync.OnceValue(func() turn.Length { return turn.NewModel(ruleSet).Length() })
		v.known[ruleSet] = verdict
	}
	v.mu.Unlock()
	return verdict()
}
