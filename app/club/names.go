package club

import (
	"context"
	"errors"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// TypedNames is written in place of a table's name. It has every name of a member or a club. A club's has no time.
const TypedNames = `(SELECT author, name, joined_at AS typed_at FROM club_members
	UNION ALL SELECT author, name, CAST(NULL AS BIGINT) FROM clubs)`

// GamesNaming selects the games with a seat for a member who is player $1, or whom they have named.
const GamesNaming = `SELECT s.game FROM club_members m JOIN club_seats s ON s.member = m.id WHERE m.author = $1 OR m.player = $1`

// shownName is the name of c, a club or a member, unless whoever typed it is banned.
var shownName = `CASE WHEN ` + player.Banned("c.author") + ` THEN '' ELSE c.name END AS name`

// nameInGames is that of member m. A club keeps the names that a deleted player typed only for those who are still in it.
var nameInGames = `CASE WHEN ` + player.Banned("m.author") + ` OR m.gone AND ` + player.Former("m.author") + `
	THEN '' ELSE COALESCE(m.name, '') END AS name`

// keptName is what member m leaves to their games on going. A deleted player's typing goes with them.
var keptName = `CASE WHEN ` + player.Former("m.author") + ` THEN '' ELSE m.name END`

// leftToGames is member m's name, its author and their player, as a seat keeps them.
var leftToGames = keptName + `, COALESCE(NULLIF(m.author, ''), m.player, ''), COALESCE(m.player, '')`

var (
	seatsInGames = `SELECT g.game, g.club, COALESCE(s.slot, -1) AS slot, COALESCE(m.player, '') AS player, ` + nameInGames + `
		FROM ` + ownGames + ` g
		LEFT JOIN club_seats s ON s.game = g.game LEFT JOIN club_members m ON m.id = s.member WHERE g.game IN (?)`
	claimedNames = `SELECT m.club, m.player, ` + nameInGames + ` FROM club_members m WHERE m.player IN (?) AND m.name <> ''`
)

// NamesIn is a [player.ReadClubNames]. It is a single query where none of the games is a club's.
func (c *Clubs) NamesIn(ctx context.Context, games []engine.GameID, players []engine.PlayerID) (names player.ClubNames, err error) {
	names.Seats, err = store.SelectIn[player.ClubSeat](ctx, c.db, seatsInGames, games)
	if len(names.Seats) == 0 {
		return names, err
	}
	names.Claimed, err = store.SelectIn[player.ClaimedName](ctx, c.db, claimedNames, players)
	return names, err
}

// keepNames gives their games the names of some members m, who are about to go. Members is a condition with one argument.
func keepNames(members, argument string) store.Statement {
	return player.NameSeats(`SELECT s.game, s.slot, `+leftToGames+`
		FROM club_members m JOIN club_seats s ON s.member = m.id JOIN `+ownGames+` g ON g.game = s.game WHERE `+members, argument)
}

// explainNaming tells a change that [player.Naming] stopped from one that the club did.
func (c *Clubs) explainNaming(ctx context.Context, by engine.PlayerID, err error) error {
	if errors.Is(err, ErrChanged) && errors.Is(player.ExplainNaming(ctx, c.db, by, store.ErrConflict), player.ErrNamesLocked) {
		return player.ErrNamesLocked
	}
	return err
}
