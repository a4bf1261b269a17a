package play

import (
	"context"
	"slices"

	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/projection"
)

// Invitation is a seat that one of a table's people holds for another, at a table that waits elsewhere.
type Invitation struct {
	Game     engine.GameID
	From, To engine.PlayerID
	Rematch  bool // or else it is a challenge
}

// invitations lets two people who are looking at different tables find each other. A game in play has none.
func (p *Games) invitations(ctx context.Context, g Game) ([]Invitation, error) {
	people := g.othersThan("")
	if len(people) < 2 || g.Status == engine.Playing || g.Status == engine.Waiting && !g.offered() {
		return nil, nil
	}
	tables, err := projection.WaitingAmong(ctx, p.config.Store, people)
	var all []Invitation
	for _, t := range tables {
		from := slices.IndexFunc(t.Seats, func(s projection.SeatSummary) bool { return !s.Empty() && slices.Contains(people, s.Player) })
		for _, seat := range t.Seats {
			if t.ID != g.ID && from >= 0 && seat.Invited && !seat.Declined && slices.Contains(people, seat.Player) {
				all = append(all, Invitation{Game: t.ID, From: t.Seats[from].Player, To: seat.Player, Rematch: t.Rematch})
			}
		}
	}
	return all, err
}

// showing lists the other tables that look different after a game's change from g to next:
// the earlier game of its series, and those at which the people whom it invites are now.
func (p *Games) showing(ctx context.Context, g, next Game) (tables []engine.GameID, err error) {
	if g.Status == engine.Waiting || g.Version == 0 {
		tables, err = presence.Between(ctx, p.config.Store, invitedTo(next.Setup))
	}
	if next.Setup.RematchOf != "" && (g.Status != engine.Playing || next.Status == engine.Over) {
		tables = append(tables, next.Setup.RematchOf)
	}
	slices.Sort(tables)
	return slices.DeleteFunc(slices.Compact(tables), func(id engine.GameID) bool { return id == g.ID }), err
}
