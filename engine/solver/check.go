package solver

import (
	"sync"

	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver/turn"
)

// ErrEndlessTurns refuses own combinations under which a turn is hardly ever lost.
var ErrEndlessTurns = refusal.Error{Code: "endless_turns", Field: "own"}

// Check refuses a rule set that has no exact odds. The refusal has the rule at fault as its Field.
func Check(ruleSet rules.Set) error {
	if rule, unsolved := ruleSet.Unsolved(); unsolved {
		return refusal.Error{Code: "no_exact_odds", Field: rule.Name}
	}
	if !ruleSet.Own.None() && playsPastTheTarget(ruleSet) && endless.of(ruleSet) {
		return ErrEndlessTurns
	}
	return nil
}

// playsPastTheTarget reports whether a turn that has the target in hand may want to go on, or have to.
func playsPastTheTarget(r rules.Set) bool {
	return !r.Exact && (r.HasLastTurn(true) || r.Prove || r.RollHotDice)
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
