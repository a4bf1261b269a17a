package views

import (
	"cmp"
	"slices"
	"strconv"

	"tenthousand/engine"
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

var seatOptions = []option{
	{"me", "Me"}, {"open", "A friend, by link"}, {"local", "A friend, on this device"},
	{"easy", "Computer: Easy"}, {"medium", "Computer: Medium"}, {"hard", "Computer: Hard"},
}

var diceOptions = []option{{"server", "Thrown for us"}, {"real", "Our own: the app keeps score"}}

func (f NewGame) clockOptions() []option {
	options := []option{{"0", "No clock"}}
	for _, seconds := range []int{10, 20, 30, 60, 120, 300, 600} {
		options = append(options, option{strconv.Itoa(seconds), strconv.Itoa(seconds) + " seconds a move"})
	}
	if f.Clock != "" && !slices.ContainsFunc(options, func(o option) bool { return o.value == f.Clock }) {
		options = append(options, option{f.Clock, f.Clock + " seconds a move"})
	}
	return options
}

// seatRows has a row for every seat that a table can have; the style sheet shows the first empty one.
func (f NewGame) seatRows() []SeatField {
	rows := make([]SeatField, engine.MaxSeats)
	copy(rows, f.Seats)
	return rows
}

func (f NewGame) presets() []ruleChoice {
	choices := ruleChoices()
	if !slices.ContainsFunc(choices, func(c ruleChoice) bool { return c.text == f.Preset }) && f.PresetProblem == "" {
		choices = append(choices, ruleChoice{f.Preset, "Your own", "As set out under “Change the rules”."})
	}
	return choices
}

// changed is true where the fields need looking at: they differ from the preset, or one is refused.
func (f NewGame) changed() bool {
	preset, _ := engine.ParseRules(f.Preset)
	return preset != f.Rules || slices.ContainsFunc(f.Fields, func(r RuleField) bool { return r.Problem != "" })
}

type ruleWords struct {
	label, hint string
	options     []option
}

var wordsForRules = map[string]ruleWords{
	"target":     {label: "Play to"},
	"opening":    {label: "Points to open", hint: "The least for a first bank; 0 for none"},
	"minimum":    {label: "Least for every bank", hint: "0 for none"},
	"three_ones": {label: "Three 1s", options: []option{{"1000", "1,000"}, {"300", "300"}}},
	"many": {label: "Four, five, six of a kind", options: []option{
		{"double", "Each die doubles the three"}, {"add", "Each die adds the three again"},
		{"flat", "1,000, 2,000 and 3,000"}, {"none", "Nothing extra"},
	}},
	"straight":        {label: "A straight, 1 to 6", hint: "0 if it does not count"},
	"three_pairs":     {label: "Three pairs", hint: "0 if they do not count"},
	"four_and_pair":   {label: "Four of a kind and a pair count as three pairs"},
	"two_triples":     {label: "Two triples", hint: "0 for no bonus"},
	"short_straights": {label: "1 to 5 and 2 to 6 score"},
	"roll_hot_dice":   {label: "Hot dice must be rolled again"},
	"twos_wipe":       {label: "Four 2s wipe out your score"},
	"six_wins":        {label: "Six of a kind wins on the spot"},
	"first":           {label: "Who starts", options: []option{{"host", "The first seat"}, {"roll_off", "Whoever rolls highest"}}},
	"ending": {label: "When someone gets there", options: []option{
		{"equal_turns", "The round is played out"}, {"last_round", "Everyone else has one more turn"}, {"at_once", "They win at once"},
	}},
}

func (r RuleField) words() ruleWords {
	words := wordsForRules[r.Name]
	words.label = cmp.Or(words.label, r.Name)
	return words
}

func (r RuleField) isSwitch() bool { return slices.Contains(r.Choices, "on") }

func (r RuleField) typed() string {
	if n, ok := engine.ParseNumber(r.Value); ok && r.Problem == "" {
		return number(n)
	}
	return r.Value
}
