package club

import (
	"context"

	"tenthousand/app/account"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// PlayerData is a player's memberships, and the names that they have typed for clubs and members.
func (c *Clubs) PlayerData() account.Part {
	return account.Part{
		Download: func(d *account.Download) {
			d.Clubs = account.All[account.Membership](d, `
				SELECT c.id, c.name, m.name AS called, c.owner = m.player AS owner, m.gone, m.joined_at AS joined
				FROM club_members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 ORDER BY m.joined_at`)
			d.Names = append(d.Names, account.All[account.TypedName](d, `
				SELECT 'member' AS kind, club AS place, name FROM club_members WHERE author = $1 AND name <> ''
				UNION SELECT 'club', id, name FROM clubs WHERE author = $1 AND name <> ''`)...)
		},
		Merge:      mergeMembers,
		Leave:      c.Departure,
		Delete:     []string{`UPDATE club_members SET name = '' WHERE author = $1 AND gone`},
		ResetNames: []string{`UPDATE club_members SET name = '' WHERE author = $1`, `UPDATE clubs SET name = '' WHERE author = $1`},
	}
}

// Departure returns the statements that take a player out of every club for good. Each that
// they own passes to its longest-standing player, or closes if it has no other. They go after a lock on the player.
func (c *Clubs) Departure(ctx context.Context, leaver engine.PlayerID) ([]store.Statement, error) {
	clubs, err := store.Select[struct {
		ID          ID
		Owner, Heir engine.PlayerID
	}](ctx, c.db, `
		SELECT c.id, c.owner, COALESCE((
			SELECT o.player FROM club_members o
			WHERE o.club = c.id AND o.player <> $1 AND NOT o.gone ORDER BY `+player.Banned("o.player")+`, o.joined_at, o.id LIMIT 1), '') AS heir
		FROM club_members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 ORDER BY c.id`, leaver)
	// What was read must still hold.
	statements := []store.Statement{
		store.Unless(`(SELECT COUNT(*) FROM club_members WHERE player = $1) <> $2`, string(leaver), len(clubs)),
	}
	for _, club := range clubs {
		id := string(club.ID)
		statements = append(statements, Lock(club.ID), store.Unless(
			`NOT EXISTS (SELECT 1 FROM clubs c JOIN club_members m ON m.club = c.id WHERE c.id = $1 AND c.owner = $2 AND m.player = $3)`,
			id, string(club.Owner), string(leaver)))
		switch {
		case club.Owner != leaver:
		case club.Heir == "":
			statements = append(statements,
				store.Unless(`EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player <> $2 AND NOT gone)`, id, string(leaver)))
			statements = append(statements, closing(club.ID)...)
		default:
			statements = append(statements,
				unlessLeft(club.ID, club.Heir),
				store.SQL(`UPDATE clubs SET owner = $1 WHERE id = $2`, string(club.Heir), id))
		}
		statements = append(statements,
			store.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND claimant = $2`, id, string(leaver)))
	}
	return append(statements,
		keepNames(`m.player = $1`, string(leaver)),
		store.SQL(`DELETE FROM club_seats WHERE member IN (SELECT id FROM club_members WHERE player = $1)`, string(leaver)),
		store.SQL(`DELETE FROM club_members WHERE player = $1`, string(leaver))), err
}
