package club

import "time"

// Period is the time that a league covers. The zero value is all time.
type Period struct {
	year    int
	evening time.Time // a moment in it
}

// AllTime covers every game.
var AllTime Period

// Year covers the games that ended in a year, by UTC.
func Year(year int) Period { return Period{year: year} }

// Tonight covers the run of games that is still going on at a moment. A club has no time zone, so
// an evening is known by its games alone: it is over once none has ended for [eveningGap].
func Tonight(now time.Time) Period { return Period{evening: now} }

const (
	eveningGap = 6 * time.Hour
	// longestEvening is for a club that never stops for that long.
	longestEvening = 24 * time.Hour
)

// evening is the last of some results, which are in the order in which they were finished.
func evening(results []Result, now time.Time) []Result {
	first, next := len(results), now
	for ; first > 0; first-- {
		ended := time.UnixMilli(results[first-1].finished)
		if next.Sub(ended) >= eveningGap || now.Sub(ended) >= longestEvening {
			break
		}
		next = ended
	}
	return results[first:]
}
