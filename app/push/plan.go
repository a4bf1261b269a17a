package push

import (
	"fmt"
	"time"

	"tenthousand/app/play"
	"tenthousand/app/presence"
	"tenthousand/engine"
)

// Reason is why a player is alerted.
type Reason string

// The reasons for an alert.
const (
	Challenged Reason = "challenged" // or offered a rematch
	TableFull  Reason = "table_full"
	YourTurn   Reason = "your_turn"
	NearlyOut  Reason = "nearly_out"
)

const (
	// A move's last quarter is warned of, up to longestWarning. A shorter move than shortestWarned is over before a warning could help.
	longestWarning = 3 * time.Hour
	shortestWarned = 2 * time.Minute
)

// step is what to do for one player now.
type step struct {
	occasion string // each is dealt with once; empty while there is none
	reason   Reason // empty where they have seen it for themselves
	again    time.Time
}

func plan(g play.Game, me presence.Sitter, now time.Time) step {
	var s step
	mine := g.Status == engine.Playing && g.Holds(me.Player, g.Turn.Seat)
	switch {
	case g.MayDecline(me.Player):
		s = step{occasion: "invited", reason: Challenged}
	case mine:
		s = onTurn(g, now)
	case g.Status == engine.Playing && g.Last == nil && len(g.SeatsOf(me.Player)) > 0:
		s = step{occasion: "begun", reason: TableFull}
	}
	if !me.Looking(now) {
		return s
	}
	// A lease outlasts a phone that has gone to sleep. Only one renewed since shows that a turn was seen.
	until := time.UnixMilli(me.Until)
	if s.reason == NearlyOut || s.reason == YourTurn && until.Sub(g.Since) < 2*presence.Lease {
		return step{again: until}
	}
	s.reason = ""
	return s
}

func onTurn(g play.Game, now time.Time) step {
	s := step{occasion: fmt.Sprint("turn ", g.Turn.Seat, g.Turn.Number), reason: YourTurn}
	if allowed := g.MoveTime(); allowed >= shortestWarned {
		s.again = g.Due.Add(-min(allowed/4, longestWarning))
		if !now.Before(s.again) {
			return step{occasion: fmt.Sprint("hurry ", g.Version), reason: NearlyOut}
		}
	}
	return s
}
