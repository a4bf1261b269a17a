// Package solved holds the odds of standard, zilch and ten_turns, so that a new server has
// its puzzles, ratings and perfect play at once, and every node has the same.
package solved

import (
	_ "embed"
	"sync"

	"tenthousand/engine/rules"
	"tenthousand/engine/solver"
)

// Written by: go test ./app/odds/solved -update
var (
	//go:embed standard.odds
	standard []byte
	//go:embed zilch.odds
	zilch []byte
	//go:embed ten_turns.odds
	tenTurns []byte
)

// tables are by [rules.Set.ForOdds]. Each is loaded when it is first needed.
var tables = builtIn(map[string][]byte{"standard": standard, "zilch": zilch, "ten_turns": tenTurns})

func builtIn(byPreset map[string][]byte) map[rules.Set]func() *solver.Table {
	all := map[rules.Set]func() *solver.Table{}
	for _, preset := range rules.Presets() {
		if data, found := byPreset[preset.Name]; found {
			all[preset.Rules.ForOdds()] = sync.OnceValue(func() *solver.Table { return load(preset, data) })
		}
	}
	return all
}

func load(preset rules.Preset, data []byte) *solver.Table {
	table, err := solver.Load(preset.Rules, data)
	if err != nil {
		panic(preset.Name + ".odds is out of date: " + err.Error())
	}
	return table
}

// Table is the one that is built in for these rules, or nil.
func Table(ruleSet rules.Set) *solver.Table {
	if table := tables[ruleSet.ForOdds()]; table != nil {
		return table()
	}
	return nil
}

// Standard is the odds of [rules.Standard].
func Standard() *solver.Odds { return standardTable().Odds }

var standardTable = tables[rules.Standard().ForOdds()]
