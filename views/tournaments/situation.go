package tournaments

import (
	"fmt"
	"hash/crc32"
	"strconv"

	"tenthousand/app/tournament"
	"tenthousand/engine"
	"tenthousand/views/parts"
)

// part is what someone is doing in a tournament.
type part int

const (
	watching  part = iota
	claiming       // has no entry, and waits for the answer to a claim
	entered        // before the first round
	seated         // at a table that is still open
	handingIn      // at one whose totals are awaited
	played         // in the latest round
	late           // for it
	away
	withdrawn
)

// Situation is where one player stands in a tournament.
type Situation struct {
	t     *tournament.Tournament
	part  part
	claim *tournament.Entrant // that waits for its answer, or nil
	table tournament.Table    // of the latest round, if they have one
	out   bool                // of that table's game
}

// SituationOf works that out.
func SituationOf(t *tournament.Tournament, who engine.PlayerID) Situation {
	s, e := Situation{t: t, claim: t.ClaimOf(who)}, t.EntryOf(who)
	table, seat, hasSeat := t.Latest().SeatOf(e)
	if hasSeat {
		s.table, s.out = table, table.Seats[seat].Out
	}
	switch awaited := hasSeat && t.Stage() == tournament.Playing; {
	case e == nil && s.claim != nil:
		s.part = claiming
	case e == nil:
		s.part = watching
	case e.Withdrawn:
		s.part = withdrawn
	case awaited && table.Open() && !s.out:
		s.part = seated
	case awaited && table.Status == tournament.AwaitsTotals:
		s.part = handingIn
	case e.Away:
		s.part = away
	case t.Stage() == tournament.Entering:
		s.part = entered
	case hasSeat:
		s.part = played
	default:
		s.part = late
	}
	return s
}

// Summons is the table to which the player's page takes them. Only the site's dice have one.
func (s Situation) Summons() (_ tournament.Table, found bool) {
	return s.table, s.part == seated && s.t.Plan.Online()
}

// awaitsSummons reports whether the next round would bring one.
func (s Situation) awaitsSummons() bool {
	return s.t.Plan.Online() && s.t.Stage() != tournament.Over && s.part != watching && s.part != away && s.part != withdrawn
}

// Call is the [Situation.Summons] for a page that is not the tournament's own.
func (s Situation) Call() parts.Summons {
	call := parts.Summons{Awaited: s.awaitsSummons()}
	if table, found := s.Summons(); found {
		call.Game, call.Table = table.Game, table.Number
	}
	return call
}

// Gist changes with whatever the player should hear of at once. Others' entries and results leave it as it is.
func (s Situation) Gist() string {
	round := s.t.Latest()
	next, _ := s.t.NextRoundAt()
	facts := fmt.Append(nil, s.t.Stage(), round.Number, round.BellAt.Unix(), next.Unix(),
		s.part, s.claim != nil, s.table.Game, s.table.TimeCalled)
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE(facts)), 36)
}
