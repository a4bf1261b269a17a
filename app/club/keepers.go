package club

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// PlayersOfGame lists the members of a game's club who have a device, and so can keep its score. It is empty for a game of no club.
func (c *Clubs) PlayersOfGame(ctx context.Context, game engine.GameID) ([]engine.PlayerID, error) {
	return store.Select[engine.PlayerID](ctx, c.db, `SELECT m.player FROM `+ownGames+` g JOIN club_members m ON m.club = g.club
		WHERE g.game = $1 AND m.player IS NOT NULL AND NOT m.gone ORDER BY m.player`, game)
}
