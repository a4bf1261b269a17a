package club

import (
	"context"

	"tenthousand/engine"
	"tenthousand/events/store"
)

// Departure returns the statements that take a player out of every club for good. Each that
// they own passes to its longest-standing player, or closes if it has no other. They go after a lock on the player.
func (c *Clubs) Departure(ctx context.Context, player engine.PlayerID) ([]store.Statement, error) {
	clubs, err := store.Select[struct {
		ID          ID
		Owner, Heir engine.PlayerID
	}](ctx, c.db, `
		SELECT c.id, c.owner, COALESCE((
			SELECT o.player FROM club_members o JOIN players p ON p.id = o.player
			WHERE o.club = c.id AND o.player <> $1 AND NOT o.gone ORDER BY p.banned, o.joined_at, o.id LIMIT 1), '') AS heir
		FROM club_members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 ORDER BY c.id`, player)
	// What was read must still hold.
	statements := []store.Statement{store.Unless(`(SELECT COUNT(*) FROM club_members WHERE player = $1) <> $2`, string(player), len(clubs))}
	for _, club := range clubs {
		id := string(club.ID)
		statements = append(statements, lock(club.ID), store.Unless(
			`NOT EXISTS (SELECT 1 FROM clubs c JOIN club_members m ON m.club = c.id WHERE c.id = $1 AND c.owner = $2 AND m.player = $3)`, id, string(club.Owner), string(player)))
		switch {
		case club.Owner != player:
		case club.Heir == "":
			statements = append(statements, store.Unless(`EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player <> $2 AND NOT gone)`, id, string(player)))
			statements = append(statements, closing(club.ID)...)
		default:
			statements = append(statements,
				unlessLeft(club.ID, club.Heir),
				store.SQL(`UPDATE clubs SET owner = $1 WHERE id = $2`, string(club.Heir), id))
		}
		statements = append(statements, store.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND claimant = $2`, id, string(player)))
	}
	return append(statements,
		store.SQL(keepNames(`m.player = $1`), string(player)),
		store.SQL(`DELETE FROM club_seats WHERE member IN (SELECT id FROM club_members WHERE player = $1)`, string(player)),
		store.SQL(`DELETE FROM club_members WHERE player = $1`, string(player))), err
}
