package review

import (
	"tenthousand/engine"
	"tenthousand/engine/solver"
)

// Sheet is what is worth remembering of a rule set's exact odds.
type Sheet struct {
	// Banking is for a player who is behind, level and ahead, and then far behind a rival who is nearly home.
	Banking [4]Thresholds
	Keeps   []Keep
	// Finishing is for a lead that the rival will have one turn to pass, and Passing for that turn. Both are empty where nobody has one.
	Finishing []Thresholds
	Passing   []Passing
}

// Thresholds are the totals from which to bank at some scores, by the dice left. 0 is never.
type Thresholds struct {
	Mine, Theirs int
	From         [engine.AllDice + 1]int
}

// Keep is the best answer to a common throw, at level scores.
type Keep struct {
	Throw engine.Dice
	Turn  int // the points before it
	Best  engine.Choice
}

// Passing is the chance that a last turn banks what it needs.
type Passing struct {
	Needs  int
	Chance float64
}

// commonThrows leave a choice of dice under most rules. What scores comes first, so that a smaller hand drops a die that does not.
var commonThrows = []struct {
	faces engine.Dice
	aside int // dice already kept, at 100 each
}{
	{engine.Dice{1, 5, 6, 6, 4, 3}, 0}, {engine.Dice{1, 1, 6, 6, 4, 3}, 0}, {engine.Dice{5, 5, 6, 6, 4, 3}, 0}, {engine.Dice{1, 1, 5, 6, 6, 4}, 0},
	{engine.Dice{2, 2, 2, 1, 6, 4}, 0}, {engine.Dice{4, 4, 4, 5, 6, 3}, 0}, {engine.Dice{1, 5, 6, 6, 4}, 1}, {engine.Dice{1, 5, 6, 4}, 2},
}

// NewSheet works one out from the table of these rules.
func NewSheet(table *solver.Table, rules engine.Rules) (sheet Sheet) {
	share := func(percent int) int { return max(engine.Step, rules.Target*percent/100/engine.Step*engine.Step) }
	at := func(mine, theirs int) Thresholds {
		return Thresholds{mine, theirs, table.BankFrom(solver.Position{Mine: mine, Theirs: theirs})}
	}
	level := share(40)
	sheet.Banking = [...]Thresholds{at(share(25), share(50)), at(level, level), at(share(50), share(25)), at(share(50), share(90))}

	for _, common := range commonThrows {
		throw := common.faces[:rules.Dice()-common.aside]
		p := solver.Position{Mine: level, Theirs: level, Turn: 100 * common.aside, Dice: len(throw)}
		if options := table.Options(p.Facing(rules, throw, nil)); len(options) > 0 {
			sheet.Keeps = append(sheet.Keeps, Keep{throw, p.Turn, options[0].Choice})
		}
	}

	if !rules.HasLastTurn(true) {
		return sheet
	}
	for _, theirs := range []int{share(70), share(90)} {
		sheet.Finishing = append(sheet.Finishing, at(rules.Target-engine.Step, theirs))
	}
	for _, behind := range []int{500, 1000, 1500, 2000, 3000, 5000} {
		p := solver.Position{Order: 1, Mine: rules.Target - engine.Step, Dice: rules.Dice()}
		p.Theirs = p.Mine + behind - engine.Step
		if odds, err := table.At(p); err == nil {
			sheet.Passing = append(sheet.Passing, Passing{rules.ToPass(p.Mine, p.Theirs), odds.Roll})
		}
	}
	return sheet
}
