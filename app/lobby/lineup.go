package lobby

import (
	"context"
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Lineup is who plays a rematch, where people who sit together have changed that.
type Lineup struct {
	Seats     []engine.Seat // of the finished game, in their new order
	Newcomers []Person
	Club      club.Club // of the game, if it has one
}

func (t *Tables) checkLineup(ctx context.Context, g play.Game, l Lineup) error {
	if !g.Together() {
		return engine.ErrNotTogether
	}
	if most, n := g.Setup.Dice.MaxSeats(), len(l.Seats)+len(l.Newcomers); n < g.Setup.LeastSeats() || n > most {
		return refusal.Error{Code: "who_plays", Most: most}
	}
	seated, err := t.clubs.Seated(ctx, g.ID)
	if err != nil {
		return err
	}
	var table engine.Setup
	var sitters []club.Sitter
	for i, seat := range l.Seats {
		if seat < 0 || int(seat) >= len(g.Players) || slices.Contains(l.Seats[:i], seat) {
			return engine.ErrNoSuchSeat
		}
		member, _ := l.Club.Member(seated[g.Players[seat].Slot]) // one who has gone plays as a guest
		table.Seats, sitters = append(table.Seats, g.Players[seat].Occupant), append(sitters, club.Sitter{Member: member.ID})
	}
	for _, who := range l.Newcomers {
		table.Seats, sitters = append(table.Seats, engine.Occupant{Kind: engine.Local}), append(sitters, who.Sitter)
	}
	return l.Club.CheckSitters(table, sitters)
}

func seatNewcomers(game engine.GameID, by engine.PlayerID, bySlot map[int]Person) (statements []store.Statement) {
	for slot, who := range bySlot {
		if who.Name != "" {
			statements = append(append(statements, player.Naming(by)...), player.NameSeat(by, game, slot, who.Name))
		}
		statements = append(statements, who.Take(by, game, slot)...)
	}
	return statements
}
