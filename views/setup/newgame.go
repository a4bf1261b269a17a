// Package setup is the form for a new table.
package setup

import (
	"slices"
	"strconv"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// NewGame is the form for a new table. Its values are as they were typed.
type NewGame struct {
	Me                parts.Me
	Name, NameProblem string         // the visitor's own
	With              TableKind      // as it was asked for: see [NewGame.Kind]
	Club              parts.Club     // that the game is for, if any
	Members           []parts.Option // of that club, whom the visitor can seat at their device
	RulesOpen         bool
	Seats             []SeatField
	SeatsProblem      string
	PresetProblem     string
	Fields            []RuleField // in the order of [rules.All]
	Rules             rules.Set   // the preset with every field that is allowed
	Draft             Draft
	Own               string          // house rules that stay on offer while a preset is chosen, as rule text
	Saved             player.RuleSets // the visitor's
	Played            []rules.Set     // the house rules of their games, the latest first
	Dice              string
	DiceProblem       string
	Clock             string
	ClockProblem      string
	Unlisted          bool // listing was switched off, where it is on by default
	Listed, Coach     bool
	CoachProblem      string
	Public            bool // anyone may take an open seat
	PublicProblem     string
}

// SeatField is one row of seats. An empty Kind is no seat.
type SeatField struct {
	Kind, Member, Name, Problem string
	NamesMember                 bool // the name that was typed for a guest seats a member instead
}

func seatOptions(w *words.Catalogue) []parts.Option {
	options := []parts.Option{
		parts.NewOption("me", w.SetupMe()), parts.NewOption("open", w.SetupAFriendByLink()), parts.NewOption("local", w.SetupAFriendHere()),
	}
	return append(options, computerOptions(w)...)
}

func computerOptions(w *words.Catalogue) (options []parts.Option) {
	for _, level := range parts.Levels {
		options = append(options, parts.NewOption(string(level), w.SetupComputer(w.Name(engine.Name{Kind: level}))))
	}
	return options
}

// chip is one of a few choices.
type chip struct{ value, label string }

func diceOptions(w *words.Catalogue) []chip {
	return []chip{{"server", w.SetupServerDice()}, {"pad", w.SetupScorepad()}, {"real", w.SetupRealDice()}}
}

func (f NewGame) clockOptions(w *words.Catalogue) []chip {
	clocks := []int{10, 30, 60, 120, 300}
	if asked, _ := rules.ParseNumber(f.Clock); asked > 0 && !engine.OverDays(asked) && !slices.Contains(clocks, asked) {
		clocks = append(clocks, asked)
	}
	options := []chip{{"0", w.SetupNoClock()}}
	for _, seconds := range clocks {
		options = append(options, chip{strconv.Itoa(seconds), parts.Pick(seconds%60 == 0, w.SetupMinutes(seconds/60), w.SetupSeconds(seconds))})
	}
	return options
}

func dayOptions(w *words.Catalogue) []chip {
	return []chip{{strconv.Itoa(engine.OneDay), w.DateDays(1)}, {strconv.Itoa(engine.ThreeDays), w.DateDays(3)}}
}

// aboutClock says what the chosen clock does to someone who is slow.
func (f NewGame) aboutClock(w *words.Catalogue) string {
	switch seconds, _ := rules.ParseNumber(f.Clock); {
	case engine.OverDays(seconds):
		return w.SetupAboutDays()
	case seconds > 0:
		return w.SetupFirstMove(engine.FirstMoveClock / 60)
	}
	return w.SetupAboutNoClock()
}

func (f NewGame) hasOpenSeat() bool {
	return slices.ContainsFunc(f.Seats, func(s SeatField) bool { return s.Kind == string(engine.Open) })
}

func (f NewGame) title(w *words.Catalogue) string {
	switch f.Kind() {
	case WithComputer:
		return w.QuestionComputer()
	case WithFriends:
		return w.QuestionFriends()
	case AtDevice:
		return w.QuestionDevice()
	case Alone:
		return w.QuestionAlone()
	case WithRealDice:
		return w.QuestionReal()
	default:
		return w.SetupANewGame()
	}
}

// seatRows has a row for each of the most seats that a table can have; the style sheet shows the first empty one.
func (f NewGame) seatRows(most int) []SeatField {
	rows := make([]SeatField, most)
	copy(rows, f.Seats)
	return rows
}

// refused reports whether anything stands in the way of the game.
func (f NewGame) refused() bool {
	return f.rulesRefused() || f.SeatsProblem+f.NameProblem+f.DiceProblem+f.ClockProblem+f.CoachProblem+f.PublicProblem != "" ||
		slices.ContainsFunc(f.Seats, func(s SeatField) bool { return s.Problem != "" })
}

func (f NewGame) rulesRefused() bool {
	return f.PresetProblem != "" || f.Draft.refused() || slices.ContainsFunc(f.Fields, func(r RuleField) bool { return r.Problem != "" })
}
