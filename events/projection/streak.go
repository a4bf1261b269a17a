package projection

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// PlayedDay is a day on which a player brought the Daily to an end.
type PlayedDay struct {
	Day engine.Day
	Won bool
}

// Days are a player's, the earliest first.
type Days []PlayedDay

// DaysOf leaves out a Daily that was left open until its day closed, unless its player ended another of that day as someone else.
func DaysOf(ctx context.Context, s *store.DB, player engine.PlayerID) (Days, error) {
	return store.Select[PlayedDay](ctx, s, `SELECT day, won FROM dailies
		WHERE player = $1 AND (merit IS NOT NULL AND NOT lapsed OR day IN (SELECT dice FROM repeats WHERE player = $1 AND played)) ORDER BY day`, player)
}

// RunTo counts the days in a row that end with this one.
func (d Days) RunTo(day engine.Day) (run int) {
	for i := slices.IndexFunc(d, func(p PlayedDay) bool { return p.Day == day }); i >= 0 && d[i].Day == day.Add(-run); i-- {
		run++
	}
	return run
}

// Streak counts the days in a row up to today or, while that can still be added, yesterday.
func (d Days) Streak(today engine.Day) int { return max(d.RunTo(today), d.RunTo(today.Add(-1))) }

// BestStreak is the longest run of days.
func (d Days) BestStreak() (best int) {
	run := 0
	for i, p := range d {
		if i > 0 && d[i-1].Day != p.Day.Add(-1) {
			run = 0
		}
		run++
		best = max(best, run)
	}
	return best
}
