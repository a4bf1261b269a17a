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
	if !g.Rules.Own.None() && playsPastTheTarget(g.Rules) && endless.of(g.Rules) {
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
	if rule, unsolved := ruleSet.Unsolved(); unsolved {
		return refusal.Error{Code: "no_exact_odds", Field: rule.Name}
	}
	return ForTwo(ruleSet).Check()
}

// playsPastTheTarget reports whether a turn that has the target in hand may want to go on, or have to.
func playsPastTheTarget(r rules.Set) bool {
	return !r.Exact && (!r.Races() || r.HasLastTurn(true) || r.Prove || r.RollHotDice)
}

// verdicts remembers [turn.Model.Endless], which takes tens of milliseconds and is asked at every move.
type verdicts struct {
	mu    sync.Mutex
	known map[rules.Set]func() bool
}

var endless verdicts

func (v *verdicts) of(ruleSet rules.Set) bool {
	const most = 1024
	v.mu.Lock()
	verdict := v.known[ruleSet]
	if verdict == nil {
		if v.known == nil || len(v.known) == most {
			v.known = map[rules.Set]func() bool{}
		}
		verdict = sync.OnceValue(func() bool { return turn.NewModel(ruleSet).Endless() })
		v.known[ruleSet] = verdict
	}
	v.mu.Unlock()
	return verdict()
}
