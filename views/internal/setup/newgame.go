// Package setup is the form for a new table.
package setup

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/views/internal/parts"
	"tenthousand/views/internal/words"
)

// NewGame is the form for a new table. Its values are as they were typed.
type NewGame struct {
	Seats         []SeatField
	SeatsProblem  string
	Preset        string // rule text
	PresetProblem string
	Fields        []RuleField  // in the order of [engine.Fields]
	Rules         engine.Rules // the preset with every field that is allowed
	Dice          string
	DiceProblem   string
	Clock         string
	ClockProblem  string
	Listed, Coach bool
	CoachProblem  string
}

// SeatField is one row of seats. An empty Kind is no seat.
type SeatField struct{ Kind, Name, Problem string }

// RuleField is one house rule.
type RuleField struct {
	engine.Field
	Value, Problem string
}

func seatOptions(w *words.Catalogue) []parts.Option {
	options := []parts.Option{parts.NewOption("me", w.SetupMe()), parts.NewOption("open", w.SetupAFriendByLink()), parts.NewOption("local", w.SetupAFriendHere())}
	for _, level := range []engine.Kind{engine.Easy, engine.Medium, engine.Hard} {
		options = append(options, parts.NewOption(string(level), w.SetupComputer(w.Opponent(string(level)))))
	}
	return options
}

func diceOptions(w *words.Catalogue) []parts.Option {
	return []parts.Option{parts.NewOption("server", w.SetupServerDice()), parts.NewOption("real", w.SetupRealDice())}
}

func (f NewGame) clockOptions(w *words.Catalogue) []parts.Option {
	clocks := []string{"10", "20", "30", "60", "120", "300", "600"}
	if f.Clock != "" && f.Clock != "0" && !slices.Contains(clocks, f.Clock) {
		clocks = append(clocks, f.Clock)
	}
	options := []parts.Option{parts.NewOption("0", w.SetupNoClock())}
	for _, seconds := range clocks {
		options = append(options, parts.NewOption(seconds, w.SetupSecondsAMove(seconds)))
	}
	return options
}

// seatRows has a row for every seat that a table can have; the style sheet shows the first empty one.
func (f NewGame) seatRows() []SeatField {
	rows := make([]SeatField, engine.MaxSeats)
	copy(rows, f.Seats)
	return rows
}

// changed is true where the fields need looking at: they differ from the preset, or one is refused.
func (f NewGame) changed() bool {
	preset, _ := engine.ParseRules(f.Preset)
	return preset != f.Rules || slices.ContainsFunc(f.Fields, func(r RuleField) bool { return r.Problem != "" })
}

// offered is a field's choices in the order in which a list shows them, where that is not the engine's.
var offered = map[string][]string{"three_ones": {"1000", "300"}, "many": {"double", "add", "flat", "none"}}

func (r RuleField) options(w *words.Catalogue) (options []parts.Option) {
	choices, reordered := offered[r.Name]
	if !reordered {
		choices = r.Choices
	}
	for _, choice := range choices {
		options = append(options, parts.NewOption(choice, w.RuleChoice(r.Name, choice)))
	}
	return options
}

func (r RuleField) isSwitch() bool { return slices.Contains(r.Choices, "on") }

func (r RuleField) typed(w *words.Catalogue) string {
	if n, ok := engine.ParseNumber(r.Value); ok && r.Problem == "" {
		return w.Number(n)
	}
	return r.Value
}
