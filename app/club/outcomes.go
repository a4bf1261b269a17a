package club

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"tenthousand/engine"
	"tenthousand/events/projection"
)

// Outcome is a game that counts in the league, with everyone who played it.
type Outcome struct {
	Game   engine.GameID
	Began  time.Time
	Places []Place // the winner first
}

// Place is where one seat finished. Member is empty for a guest, a computer, or someone who has left the club.
type Place struct {
	Seat        engine.Seat
	Member      MemberID
	Rank, Score int
}

// Outcomes lists all that the league of all time is made from, in the order in which the games began.
func (c *Clubs) Outcomes(ctx context.Context, club Club) ([]Outcome, error) {
	var games []storedResult
	err := c.withLedger(ctx, club, func(l *ledger) { games = slices.Collect(maps.Values(l.games)) })
	slices.SortFunc(games, func(a, b storedResult) int { return cmp.Or(cmp.Compare(a.began, b.began), byFinish(a, b)) })
	outcomes, roll := make([]Outcome, len(games)), newRoll(club.Members)
	for i, g := range games {
		places := make([]Place, 0, len(g.seats))
		for seat, rank := range projection.Ranks(g.seats) {
			if !g.seats[seat].Absent {
				places = append(places, Place{engine.Seat(seat), roll.at(g, seat), rank, g.seats[seat].Score})
			}
		}
		slices.SortStableFunc(places, func(a, b Place) int { return a.Rank - b.Rank })
		outcomes[i] = Outcome{g.game, time.UnixMilli(g.began), places}
	}
	return outcomes, err
}
