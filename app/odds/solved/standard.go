// Package solved holds the odds of the standard game, so that a new server has
// its puzzles, ratings and perfect play at once, and every node has the same.
package solved

import (
	_ "embed"
	"sync"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Written by: go test ./app/odds/solved -update
//
//go:embed standard.odds
var standard []byte

// Standard is the odds of [rules.Standard].
func Standard() *solver.Odds { return StandardTable().Odds }

// StandardTable is what they are read from.
var StandardTable = sync.OnceValue(func() *solver.Table {
	table, err := solver.Load(rules.Standard(), standard)
	if err != nil {
		panic("standard.odds is out of date: " + err.Error())
	}
	return table
})
