package odds

import (
	"tenthousand/engine/review"
	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// sheetsInMemory is generous, since a sheet is a few kilobytes.
const sheetsInMemory = 4 * tablesStored

// sheeted keeps the sheets of one rule set apart: solved, estimated, and of a game alone.
type sheeted struct {
	ruleSet         rules.Set
	exact, inPoints bool
}

// Sheet is the strategy of some odds, worked out once however many ask. It is shared, and not to be changed.
func (t *Tables) Sheet(odds *solver.Odds) *review.Sheet {
	key := sheeted{odds.Rules(), odds.Exact(), odds.InPoints()}
	sheet, _ := t.sheets.Get(key, 1, func() (*review.Sheet, error) { return new(review.NewSheet(odds)), nil })
	return sheet
}
