package lobby

import (
	"cmp"
	"context"
	"slices"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/store"
)

// Copy makes a scorepad of a player's own with the same sheet, in no club. It leaves the original alone, so it needs
// nobody's consent. Of table, only Key and Admitted are used.
func (t *Tables) Copy(ctx context.Context, id engine.GameID, by engine.PlayerID, table NewTable) (play.Game, error) {
	g, records, err := t.games.History(ctx, id, by)
	if err := cmp.Or(err, g.CheckNoTournament(by)); err != nil {
		return g, err
	}
	sheet, err := g.Copy(events.Unwrap(records), by)
	if err != nil {
		return g, err
	}
	table.Setup, table.Played, table.Renames = sheet.Setup, sheet.Played, true
	table.Beside = func(copied engine.GameID) ([]store.Statement, error) {
		var names, members []store.Statement
		for seat, from := range play.GameSeats(g.ID, g.State) {
			if seat >= len(sheet.Seats) || sheet.Seats[seat].Kind == engine.Local {
				names = append(names, carrySeat(g, engine.Seat(seat), copied, seat)...)
				members = append(members, club.NameOutside(from, copied, seat))
			}
		}
		return slices.Concat([]store.Statement{club.LockNames(g.ID)}, names, members), nil
	}
	return t.Create(ctx, table)
}
