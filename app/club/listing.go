package club

import (
	"context"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Games lists a club's games, the newest first. One that closed without a result is left out, as are its tournaments'.
func (c *Clubs) Games(ctx context.Context, id ID, offset, limit int) ([]projection.Listing, error) {
	games, err := store.Select[engine.GameID](ctx, c.db, `
		SELECT c.game FROM `+ownGames+` c
		WHERE c.club = $1 AND (SELECT g.status <> 'finished' OR g.has_result FROM `+projection.Games+` g WHERE g.id = c.game)
		ORDER BY c.created_at DESC, c.game DESC LIMIT $2 OFFSET $3`, id, limit, offset)
	if err != nil {
		return nil, err
	}
	return projection.Listings(ctx, c.db, games)
}

// Struck picks out those of some games that are struck from their league.
func (c *Clubs) Struck(ctx context.Context, games []projection.Listing) ([]engine.GameID, error) {
	ids := make([]engine.GameID, len(games))
	for i, g := range games {
		ids[i] = g.ID
	}
	return store.SelectIn[engine.GameID](ctx, c.db, `SELECT game FROM club_games WHERE game IN (?) AND struck`, ids)
}

// Strike takes a finished game out of the league, or puts one back. It stays struck if its ending is undone and it ends again.
func (c *Clubs) Strike(ctx context.Context, club Club, by engine.PlayerID, game engine.GameID, struck bool) error {
	if err := club.CheckOwner(by); err != nil {
		return err
	}
	row, found, err := store.Find[struct{ Struck, Won bool }](ctx, c.db, `
		SELECT c.struck, g.has_result AS won FROM club_games c JOIN `+projection.Games+` g ON g.id = c.game
		WHERE c.game = $1 AND c.club = $2`, game, club.ID)
	switch {
	case err != nil || found && row.Struck == struck:
		return err
	case !found || struck && !row.Won:
		return refusal.Error{Code: "nothing_to_strike"}
	}
	return c.asOwner(club, by,
		append(revise(`$1`, string(game)), store.SQL(`UPDATE club_games SET struck = $1 WHERE game = $2`, struck, string(game)))...)
}
