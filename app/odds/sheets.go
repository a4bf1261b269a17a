package odds

import (
	"tenthousand/engine/review"
	"tenthousand/engine/solver"
)

// sheetsInMemory is generous, since a sheet is a few kilobytes.
const sheetsInMemory = 4 * tablesStored

// Sheet is a table's strategy, worked out once however many ask. It is shared, and not to be changed.
func (t *Tables) Sheet(table *solver.Odds) *review.Sheet {
	sheet, _ := t.sheets.Get(table.Rules(), 1, func() (*review.Sheet, error) { return new(review.NewSheet(table)), nil })
	return sheet
}
