package review

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Keep is the best answer to a common throw, at level scores.
type Keep struct {
	Throw      rules.Dice
	Turn       int           // the points before it
	Best       engine.Choice // for a starter who has opened, and for anyone who is no exception
	Exceptions []Exception
}

// Exception is the best answer for a player who did not start, has yet to open, or both; or for one who has bust twice in a row.
type Exception struct {
	Second, Unopened, TwoBusts bool
	Best                       engine.Choice
}

// commonThrows leave a choice of dice under most rules. What scores comes first, so that a smaller hand drops a die that does not.
var commonThrows = []struct {
	faces rules.Dice
	aside int // dice already kept, at 100 each
}{
	{rules.Dice{1, 5, 6, 6, 4, 3}, 0}, {rules.Dice{1, 1, 6, 6, 4, 3}, 0},
	{rules.Dice{5, 5, 6, 6, 4, 3}, 0}, {rules.Dice{1, 1, 5, 6, 6, 4}, 0},
	{rules.Dice{2, 2, 2, 1, 6, 4}, 0}, {rules.Dice{4, 4, 4, 5, 6, 3}, 0}, {rules.Dice{1, 5, 6, 6, 4}, 1}, {rules.Dice{1, 5, 6, 4}, 2},
}

func keepsAt(odds *solver.Odds, level solver.Position) (keeps []Keep) {
	for _, common := range commonThrows {
		throw := common.faces[:odds.Rules().Hand-common.aside]
		if keep, scores := newKeep(odds, throw, level.Throwing(100*common.aside, len(throw))); scores {
			keeps = append(keeps, keep)
		}
	}
	return keeps
}

func newKeep(odds *solver.Odds, throw rules.Dice, level solver.Position) (k Keep, scores bool) {
	ruleSet := odds.Rules()
	best := func(e Exception) (engine.Choice, bool) {
		options := odds.Options(e.from(level).Facing(ruleSet, throw, nil))
		if len(options) == 0 {
			return engine.Choice{}, false
		}
		return options[0].Choice, true
	}
	k = Keep{Throw: throw, Turn: level.Turn}
	k.Best, scores = best(Exception{})
	if !scores {
		return k, false
	}
	for _, e := range possibleExceptions(ruleSet) {
		e.Best, scores = best(e)
		if scores && !k.implies(e) {
			k.Exceptions = append(k.Exceptions, e)
		}
	}
	return k, true
}

// possibleExceptions lists the wider before the narrower.
func possibleExceptions(ruleSet rules.Set) []Exception {
	all := []Exception{{Second: true}, {Unopened: true}, {Second: true, Unopened: true}, {TwoBusts: true}}
	return slices.DeleteFunc(all, func(e Exception) bool {
		return e.Second && orders(ruleSet) == 1 || e.Unopened && !ruleSet.HasOpening() || e.TwoBusts && runsOfBusts(ruleSet) == 0
	})
}

// from is the position of such a player, given that of one who is no exception.
func (e Exception) from(at solver.Position) solver.Position {
	if e.Second {
		at.Order = 1
	}
	if e.Unopened { // at the game's start
		at.Standings[0], at.Standings[1], at.Left = solver.Standing{}, solver.Standing{}, 0
	}
	if e.TwoBusts {
		at.Standings[0].Busts = rules.BustsToPenalty - 1
	}
	return at
}

// implies reports whether a reader would find e's answer without it.
func (k Keep) implies(e Exception) bool {
	var found []engine.Choice
	for _, wider := range k.Exceptions {
		if (e.Second || !wider.Second) && (e.Unopened || !wider.Unopened) && (e.TwoBusts || !wider.TwoBusts) {
			found = append(found, wider.Best)
		}
	}
	if len(found) == 0 {
		found = append(found, k.Best)
	}
	return !slices.ContainsFunc(found, func(c engine.Choice) bool { return c.Bank != e.Best.Bank || !slices.Equal(c.Keep, e.Best.Keep) })
}
