package parts

import (
	"strings"

	"tenthousand/engine"
	"tenthousand/views/words"
)

// DailyResult is a player's finished Daily, and what it is worth.
type DailyResult struct {
	Game   engine.State
	Number int // of the day, from 1
	Streak int // up to that day
	DailyPlace
	DailyMeasure
}

// DailyPlace is where a result stands in its day. Those who are level share the better rank. A program's has the zero value.
type DailyPlace struct{ Rank, Players int }

// DailyMeasure is how a result compares with perfect play.
type DailyMeasure struct {
	Par      int // result points
	ParWon   bool
	ParGame  engine.GameID
	Accuracy float64
	Chose    bool // false where there is no accuracy
}

// crowd is how many players it takes for a percentile to say more than a rank.
const crowd = 20

// Ranked reports whether there is anyone else for a rank to be among.
func (p DailyPlace) Ranked() bool { return p.Players > 1 }

// Percentile is the share of the other players who did no better, rounded down, so that only the best have 100%.
// There is none without a crowd, or for those who would be told 0%.
func (p DailyPlace) Percentile(w *words.Catalogue) (share string, ok bool) {
	if p.Players < crowd {
		return "", false
	}
	percent := 100 * (p.Players - p.Rank) / (p.Players - 1)
	return w.ExactPercent(float64(percent)/100, 0), percent > 0
}

// AccuracyText is for a player who chose.
func (m DailyMeasure) AccuracyText(w *words.Catalogue) string {
	return w.ExactPercent(m.Accuracy/100, 0)
}

func (d DailyResult) points() int { return d.Game.Result.ResultPoints[0] }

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
	var percentile, standing []string
	if share, ok := d.Percentile(w); ok {
		percentile = append(percentile, w.DailyPercentile(share))
	}
	measure := []string{w.DailySharePar(d.points(), d.Par)}
	if d.Chose {
		measure = append(measure, w.ReviewAccuracyWas(d.AccuracyText(w)))
	}
	if d.Ranked() {
		standing = append(standing, w.DailyShareRank(d.Players, d.Rank))
	}
	if d.Streak > 0 {
		standing = append(standing, w.DailyShareStreak(d.Streak))
	}
	lines := []string{w.DailyShareHeading(d.Number)}
	for _, line := range [][]string{percentile, {d.marks() + " " + result}, measure, standing} {
		if len(line) > 0 {
			lines = append(lines, strings.Join(line, " · "))
		}
	}
	return strings.Join(append(lines, origin+DayPath(d.Game.Setup.Daily)), "\n")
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
