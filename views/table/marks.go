package table

import (
	"slices"
	"strconv"
	"strings"

	"tenthousand/engine"
	"tenthousand/engine/solver"
	"tenthousand/views/parts"
)

// Marks are the words that set this game apart from an ordinary one.
func (t *View) Marks() []string {
	marks := parts.Marks(t.w, t.Setup.Rules, t.Setup.Dice, t.Setup.Daily, t.Setup.Coached)
	switch clock := t.Setup.Clock; {
	case clock < t.Setup.FirstClock():
		marks = append(marks, t.w.MarksClockButFirst(engine.FirstMoveClock/60, clock))
	case clock > 0:
		marks = append(marks, parts.ClockMark(t.w, clock))
	}
	if t.inSeries() {
		marks = append(marks, t.w.MarksSeries(t.series()))
	}
	unsolvable := solver.Check(t.Setup.Rules) != nil
	if unsolvable && len(t.Players) == 2 {
		marks = append(marks, t.w.MarksNoExactOdds())
	}
	if (unsolvable || len(t.Players) > 2) && slices.ContainsFunc(t.Players, func(p engine.Player) bool { return p.Kind == engine.Hard }) {
		marks = append(marks, t.w.MarksHardEstimates())
	}
	return marks
}

// seriesWins counts this game too, once it is won.
func (t *View) seriesWins(seat engine.Seat) int {
	if t.Won(seat) {
		return t.Players[seat].Wins + 1
	}
	return t.Players[seat].Wins
}

func (t *View) series() string {
	wins := make([]string, len(t.Players))
	for i := range wins {
		wins[i] = strconv.Itoa(t.seriesWins(engine.Seat(i)))
	}
	return strings.Join(wins, "–")
}
