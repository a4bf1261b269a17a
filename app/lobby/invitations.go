package lobby

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/projection"
)

// invitations lets two people who are looking at different tables find each other. A game in play has none.
func (s *Seating) invitations(ctx context.Context, g play.Game) ([]play.Invitation, error) {
	people := othersThan(g, "")
	if len(people) < 2 || g.Status == engine.Playing || g.Status == engine.Waiting && !offered(g) {
		return nil, nil
	}
	tables, err := projection.WaitingAmong(ctx, s.db, people)
	var all []play.Invitation
	for _, t := range tables {
		from := slices.IndexFunc(t.Seats, func(at projection.SeatSummary) bool { return !at.Empty() && slices.Contains(people, at.Player) })
		for _, seat := range t.Seats {
			if t.ID != g.ID && from >= 0 && seat.Invited && !seat.Declined && slices.Contains(people, seat.Player) {
				all = append(all, play.Invitation{Game: t.ID, From: t.Seats[from].Player, To: seat.Player, Rematch: t.Rematch})
			}
		}
	}
	return all, err
}

// showing lists the other tables that look different after a game's change from g to next:
// the earlier game of its series, and those at which the people whom it invites are now.
func (s *Seating) showing(ctx context.Context, g, next *play.Game) (tables []engine.GameID, err error) {
	if g.Status == engine.Waiting || g.Version == 0 {
		tables, err = presence.Between(ctx, s.db, invitedTo(next.Setup))
	}
	if next.Setup.RematchOf != "" && (g.Status != engine.Playing || g.Untouched() && g.Setup.Dice.Own() || next.Status == engine.Over) {
		tables = append(tables, next.Setup.RematchOf)
	}
	slices.Sort(tables)
	return slices.DeleteFunc(slices.Compact(tables), func(id engine.GameID) bool { return id == g.ID }), err
}
