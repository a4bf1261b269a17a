package review

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Sheet is what is worth remembering of a rule set's exact odds.
type Sheet struct {
	// Banking is the starter's and then the second player's, or one for both where the order makes no difference.
	Banking []Banking
	Level   int // the score of both players in the Keeps
	Keeps   []Keep
	// Finishing is for a lead that the rival will have one turn to pass, and Passing for that turn. Both are empty where nobody has one.
	Finishing []Thresholds
	Passing   []Passing
}

// Banking is when one player should bank.
type Banking struct {
	// Open is for being behind, level and ahead, and then far behind a rival who is nearly home.
	Open [4]Thresholds
	// Opening is for the game's first bank. It is nil where that takes no more than any other.
	Opening *Thresholds
}

// Thresholds are the totals from which to bank at some scores, by the dice left. 0 is never.
type Thresholds struct {
	Mine, Theirs int
	From         [rules.AllDice + 1]int
}

// Keep is the best answer to a common throw, at level scores.
type Keep struct {
	Throw      rules.Dice
	Turn       int           // the points before it
	Best       engine.Choice // for a starter who has opened, and for anyone who is no exception
	Exceptions []Exception
}

// Exception is the best answer for a player who did not start, has yet to open, or both.
type Exception struct {
	Second, Unopened bool
	Best             engine.Choice
}

// Passing is the chance that a last turn banks what it needs.
type Passing struct {
	Needs  int
	Chance float64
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

// NewSheet works one out. It holds for all the rule sets that the table solves.
func NewSheet(table *solver.Odds) (sheet Sheet) {
	ruleSet := table.Rules()
	share := func(percent int) int { return max(rules.Step, ruleSet.Target*percent/100/rules.Step*rules.Step) }
	at := func(order, mine, theirs int) Thresholds {
		return Thresholds{mine, theirs, table.BankFrom(solver.Between(order, mine, theirs))}
	}
	sheet.Level = share(40)
	for order := range orders(ruleSet) {
		b := Banking{Open: [...]Thresholds{
			at(order, share(25), share(50)), at(order, sheet.Level, sheet.Level),
			at(order, share(50), share(25)), at(order, share(50), share(90)),
		}}
		if ruleSet.HasOpening() {
			b.Opening = new(at(order, 0, 0))
		}
		sheet.Banking = append(sheet.Banking, b)
	}

	for _, common := range commonThrows {
		if keep, scores := newKeep(table, common.faces[:ruleSet.Hand-common.aside], 100*common.aside, sheet.Level); scores {
			sheet.Keeps = append(sheet.Keeps, keep)
		}
	}

	if !ruleSet.HasLastTurn(true) {
		return sheet
	}
	for _, theirs := range []int{share(70), share(90)} {
		sheet.Finishing = append(sheet.Finishing, at(0, ruleSet.Target-rules.Step, theirs))
	}
	for _, behind := range []int{500, 1000, 1500, 2000, 3000, 5000} {
		p := solver.Between(1, ruleSet.Target-rules.Step, ruleSet.Target+behind-2*rules.Step).Throwing(0, ruleSet.Hand)
		if odds, err := table.At(p); err == nil {
			sheet.Passing = append(sheet.Passing, Passing{ruleSet.ToPass(p.Mine(), p.Theirs()), odds.Roll})
		}
	}
	return sheet
}

func newKeep(table *solver.Odds, throw rules.Dice, turn, level int) (k Keep, scores bool) {
	ruleSet := table.Rules()
	best := func(order, score int) (engine.Choice, bool) {
		p := solver.Between(order, score, score).Throwing(turn, len(throw))
		options := table.Options(p.Facing(ruleSet, throw, nil))
		if len(options) == 0 {
			return engine.Choice{}, false
		}
		return options[0].Choice, true
	}
	k = Keep{Throw: throw, Turn: turn}
	k.Best, scores = best(0, level)
	if !scores {
		return k, false
	}
	levels := []int{level}
	if ruleSet.HasOpening() {
		levels = append(levels, 0)
	}
	for _, score := range levels {
		for order := range orders(ruleSet) {
			e := Exception{Second: order == 1, Unopened: score == 0}
			e.Best, scores = best(order, score)
			if scores && !k.implies(e) {
				k.Exceptions = append(k.Exceptions, e)
			}
		}
	}
	return k, true
}

// implies reports whether a reader would find e's answer without it.
func (k Keep) implies(e Exception) bool {
	var found []engine.Choice
	for _, wider := range k.Exceptions {
		if (e.Second || !wider.Second) && (e.Unopened || !wider.Unopened) {
			found = append(found, wider.Best)
		}
	}
	if len(found) == 0 {
		found = append(found, k.Best)
	}
	return !slices.ContainsFunc(found, func(c engine.Choice) bool { return c.Bank != e.Best.Bank || !slices.Equal(c.Keep, e.Best.Keep) })
}

// orders is 2 where it matters who started, and otherwise 1.
func orders(ruleSet rules.Set) int {
	if ruleSet.Ending == rules.EqualTurns {
		return 2
	}
	return 1
}
