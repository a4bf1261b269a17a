package play

import (
	"time"

	"tenthousand/engine"
)

// UsualPace is just long enough to see a computer's dice land, and then rise as it keeps them.
const UsualPace = 700 * time.Millisecond

// Pace is the time between a computer's steps at this table.
func (p *Games) Pace(g Game) time.Duration {
	if g.Quick {
		return p.config.Pace / 2
	}
	return p.config.Pace
}

// pause is the time before a computer's step. A person's lost turn stays on the
// felt for longer, and their bank, which they know all about, for less.
func pause(s engine.State, pace time.Duration) time.Duration {
	switch {
	case s.Turn.Throws > 0 || s.Last == nil || s.Players[s.Last.Seat].Kind.Computer():
		return pace
	case s.Last.End == engine.EndBanked:
		return pace * 2 / 5
	}
	return pace * 7 / 4
}
