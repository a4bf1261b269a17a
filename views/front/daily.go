// Package front is where a visit begins: Home, the Daily and Watch.
package front

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/views/parts"
	"tenthousand/views/words"
)

// Daily is one day's leaderboard.
type Daily struct {
	Day                engine.Day
	Now                time.Time
	Leaders            []Attempt // with the visitor's own row, however far down
	Mine               *Attempt  // nil if the visitor has not played that day
	Spread             [spreadBars]int
	Streak, BestStreak int
	First              engine.Day          // of Daily number 1
	Played             map[engine.Day]bool // the days that the visitor finished, and whether they won
	// Game is the visitor's of that day, once it is over, and RunToDay their streak as it stood then.
	Game      engine.State
	RunToDay  int
	Measure   parts.DailyMeasure
	Earlier   engine.Day    // the latest earlier day that was played, or ""
	StillOpen engine.GameID // the visitor's game of yesterday, while it can still be finished
}

// Attempt is one player's Daily.
type Attempt struct {
	projection.Attempt
	By      parts.Me
	Players int // who have finished its day; set only in the visitor's own, unless a program played it
}

// Result points run from 0 to 200, and the last bar takes the 200s too.
const (
	spreadBars  = 20
	spreadWidth = 10
)

// fewestCharted is how many players it takes for the spread to say more than the rows below it.
const fewestCharted = 5

// Count adds players with some result points to the spread.
func (d *Daily) Count(resultPoints, players int) { d.Spread[spreadBar(resultPoints)] += players }

func spreadBar(resultPoints int) int { return min(resultPoints/spreadWidth, spreadBars-1) }

func (d Daily) players() int {
	sum := 0
	for _, n := range d.Spread {
		sum += n
	}
	if d.Mine != nil && !d.Mine.Program { // a crowded day's spread may be older than the visitor's result
		return max(sum, d.Mine.Rank)
	}
	return sum
}

func (d Daily) barHeight(bar int) int {
	if d.Spread[bar] == 0 {
		return 1
	}
	return max(5, 100*d.Spread[bar]/slices.Max(d.Spread[:]))
}

func (d Daily) myBar(bar int) bool {
	return d.finished() && !d.Mine.Program && spreadBar(d.Mine.ResultPoints) == bar
}

func (d Daily) spreadWords(w *words.Catalogue) string {
	var bars []string
	for bar, n := range d.Spread {
		if n > 0 {
			bars = append(bars, w.DailySpreadBar(n, bar*spreadWidth))
		}
	}
	return w.DailySpread(strings.Join(bars, ", "))
}

func (d Daily) today() bool { return d.Day == engine.DayOf(d.Now) }

func (d Daily) finished() bool { return d.Mine != nil && d.Mine.Rank > 0 }

func (d Daily) isMine(a Attempt) bool { return d.Mine != nil && a.Player == d.Mine.Player }

func (d Daily) untilNext(w *words.Catalogue) string {
	minutes := int(math.Ceil(engine.DayOf(d.Now).Add(1).Start().Sub(d.Now).Minutes()))
	if minutes < 60 {
		return w.DailyMinutes(minutes)
	}
	return w.DailyHoursAndMinutes(minutes/60, fmt.Sprintf("%02d", minutes%60))
}

// Path is the day's own page.
func (d Daily) Path() string { return parts.DayPath(d.Day) }

func (a Attempt) result(w *words.Catalogue) string {
	switch {
	case a.Won:
		return w.DailyWon(a.Turns)
	case a.Lapsed:
		return w.DailyLapsed(a.Score)
	case a.GaveUp:
		return w.DailyGaveUp(a.Score)
	}
	return w.DailyLost(a.Score)
}

func (d Daily) number() int { return d.Day.Number(cmp.Or(d.First, d.Day)) }

func (d Daily) result() parts.DailyResult {
	return parts.DailyResult{Game: d.Game, Number: d.number(), Streak: d.RunToDay, DailyPlace: d.place(), DailyMeasure: d.Measure}
}

func (d Daily) place() parts.DailyPlace {
	if d.Mine.Program {
		return parts.DailyPlace{}
	}
	return parts.DailyPlace{Rank: d.Mine.Rank, Players: d.players()}
}

// standing is how the visitor's finished attempt at today's game has fared.
func (a Attempt) standing(w *words.Catalogue) string {
	place := parts.DailyPlace{Rank: a.Rank, Players: a.Players}
	if share, ok := place.Percentile(w); ok {
		return w.HomeDailyPercentile(a.ResultPoints, share)
	}
	if place.Ranked() {
		return w.HomeDailyRank(a.ResultPoints, a.Rank)
	}
	return w.HomeDailyEarned(a.ResultPoints)
}
