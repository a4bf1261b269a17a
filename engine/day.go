package engine

import (
	"time"

	"tenthousand/engine/rules"
)

// Day is a UTC date, written 2026-12-25. It names a Daily.
type Day string

// DayOf returns the day to which a moment belongs, whatever its time zone.
func DayOf(t time.Time) Day { return Day(t.UTC().Format(time.DateOnly)) }

// ParseDay reads a day, and reports whether there is such a date.
func ParseDay(text string) (Day, bool) {
	t, err := time.Parse(time.DateOnly, text)
	return DayOf(t), err == nil
}

// Start is the day's first moment.
func (d Day) Start() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // a malformed day is long past
	return t
}

// Add returns the day n days later.
func (d Day) Add(n int) Day { return DayOf(d.Start().AddDate(0, 0, n)) }

// Number counts the days from a first one, which is number 1.
func (d Day) Number(first Day) int { return 1 + int(d.Start().Sub(first.Start())/(24*time.Hour)) }

// Closes is when the day's open games end and its seed is shown: an hour after
// midnight, so that a game begun late can be finished.
func (d Day) Closes() time.Time { return d.Start().Add(25 * time.Hour) }

// Dice returns those of the day's Daily.
func (d Day) Dice() SameDice { return SameDice{string(d), d.Closes()} }

// Closed reports whether the day has closed by now.
func (d Day) Closed(now time.Time) bool { return d.Dice().Closed(now) }

// LastClosed returns the latest day that has closed by now.
func LastClosed(now time.Time) Day {
	yesterday := DayOf(now).Add(-1)
	if yesterday.Closed(now) {
		return yesterday
	}
	return yesterday.Add(-1)
}

// DailySetup is a player's attempt at a day's game.
func DailySetup(day Day, player PlayerID) Setup {
	return Setup{
		Rules: rules.Standard(),
		Seats: []Occupant{{Kind: Person, Player: player}, {Kind: Medium}},
		Host:  player, Dice: ServerDice, Daily: day,
	}
}
