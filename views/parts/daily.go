package parts

import (
	"strings"

	"tenthousand/engine"
	"tenthousand/views/words"
)

// DailyResult is a player's finished Daily, and its place in its day.
type DailyResult struct {
	Game          engine.State
	Number        int // of the day, from 1
	Rank, Players int
	Streak        int // up to that day
}

// ShareText tells how the race went, and nothing of any one turn: everyone has the same throws.
func (d DailyResult) ShareText(w *words.Catalogue, origin string) string {
	me := d.Game.Players[0]
	result := w.DailyLost(me.Score)
	switch {
	case d.Game.Won(0):
		result = w.DailyWon(me.Turns)
	case d.Game.Result.Reason == engine.DayClosed:
		result = w.DailyLapsed(me.Score)
	case me.Resigned:
		result = w.DailyGaveUp(me.Score)
	}
	standing := []string{w.DailyShareRank(d.Players, d.Rank)}
	if d.Streak > 0 {
		standing = append(standing, w.DailyShareStreak(d.Streak))
	}
	return strings.Join([]string{
		w.DailyShareHeading(d.Number), d.marks() + " " + result, strings.Join(standing, " · "), origin + DayPath(d.Game.Setup.Daily),
	}, "\n")
}

// marks says who led at even steps of the game, each of several rounds, and ends with who won.
func (d DailyResult) marks() string {
	const (
		most, leastRounds    = 7, 2
		ahead, level, behind = "🟢", "⚪", "🟥"
	)
	var leads []int // after each round
	mine := 0
	for _, turn := range Turns(d.Game) {
		if turn.Seat == 0 {
			mine = turn.Score
		} else {
			leads = append(leads, mine-turn.Score)
		}
	}
	var row strings.Builder
	steps := min(most, len(leads)/leastRounds)
	for step := 1; step < steps; step++ {
		switch lead := leads[step*len(leads)/steps-1]; {
		case lead > 0:
			row.WriteString(ahead)
		case lead < 0:
			row.WriteString(behind)
		default:
			row.WriteString(level)
		}
	}
	return row.String() + Pick(d.Game.Won(0), ahead, behind)
}
