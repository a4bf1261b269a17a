package lobby

import (
	"context"
	"fmt"

	"tenthousand/app/club"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// CreateInClub makes a table as one of a club's. Sitters are by seat. If a member has gone or the club has closed
// meanwhile, it fails with [club.ErrChanged].
func (t *Tables) CreateInClub(ctx context.Context, c club.Club, table NewTable, sitters []club.Sitter) (play.Game, error) {
	if err := c.CheckSitters(table.Setup, sitters); err != nil {
		return play.Game{}, err
	}
	table.Setup.Listed, table.Renames = false, true
	if table.Key != "" {
		table.Key += fmt.Sprint(c.ID, sitters)
	}
	table.Beside = func(game engine.GameID) ([]store.Statement, error) {
		return t.clubs.NewGame(ctx, c.ID, game, table.Setup, sitters)
	}
	g, err := t.Create(ctx, table)
	return g, club.ExplainConflict(err)
}
