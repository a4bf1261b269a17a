package club

import (
	"context"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// RulesOfGame is the present rules of a game's club, and whether it has one.
func (c *Clubs) RulesOfGame(ctx context.Context, game engine.GameID) (rules.Set, bool, error) {
	text, found, err := store.Find[string](ctx, c.db,
		`SELECT c.rules FROM `+ownGames+` g JOIN clubs c ON c.id = g.club WHERE g.game = $1`, game)
	if !found {
		return rules.Set{}, false, err
	}
	ruleSet, err := rules.Parse(text)
	if err != nil {
		return rules.Set{}, false, events.ErrUnknownRule
	}
	return ruleSet, true, nil
}

// carried selects a new game and a slot of it, and then more about m, the member who had an earlier
// game's seat. That was at another's device, or else the own seat of player $5.
func carried(more, condition string) string {
	return `SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), ` + more + `
		FROM club_members m LEFT JOIN ` + player.Current + ` p ON p.id = m.player
		WHERE m.club = (SELECT club FROM ` + ownGames + ` g WHERE game = $3) AND ` + condition + `
			AND (m.id = (SELECT member FROM club_seats WHERE game = $3 AND slot = $4) OR m.player = $5)`
}

func ownerOf(s player.GameSeat) string {
	if s.Kind != engine.Person {
		return ""
	}
	return string(s.Player)
}

// LockNames goes before the names of a game's members are copied. As in [player.CarryName], one that is being erased must not come back.
func LockNames(game engine.GameID) store.Statement {
	const seated = ` FROM club_members m WHERE m.id IN (SELECT member FROM club_seats WHERE game = $1)`
	return player.LockAll(`SELECT m.author`+seated+` UNION SELECT m.player`+seated+`
		UNION SELECT m.author FROM club_members m JOIN club_games g ON g.club = m.club
		WHERE g.game = $1 AND m.player IN (SELECT player FROM `+projection.Histories+` h WHERE h.game = $1)`, string(game))
}

// Carry returns the statements that make a rematch the club's too. Locals are the game's seats that are at a device there,
// by their new slots. The members move round with their seats. One who has gone becomes a guest of the same name.
func (c *Clubs) Carry(ctx context.Context, game, rematch engine.GameID, locals map[int]player.GameSeat) ([]store.Statement, error) {
	club, _, err := c.OfGame(ctx, game, "")
	if club.ID == "" {
		return nil, err
	}
	statements, err := c.record(ctx, club.ID, rematch)
	statements = append(statements, LockNames(game))
	asMember := `INSERT INTO club_seats (game, slot, member) ` + carried(`m.id`, `NOT m.gone`)
	asGuest := carried(`COALESCE(NULLIF(p.name, ''), `+keptName+`), CASE WHEN p.name <> '' THEN p.id ELSE m.author END, ''`, `m.gone`)
	for slot, from := range locals {
		statements = append(statements,
			store.SQL(asMember, string(rematch), slot, string(game), from.Slot, ownerOf(from)),
			player.NameSeats(asGuest, string(rematch), slot, string(game), from.Slot, ownerOf(from)))
	}
	return statements, err
}

// NameOutside is the statement that gives a seat, in a game of no club, the name that a member had in another, and its author.
// It goes after [LockNames], and does nothing for a seat that was no member's.
func NameOutside(from player.GameSeat, game engine.GameID, slot int) store.Statement {
	return player.NameSeats(carried(leftToGames, `TRUE`), string(game), slot, string(from.Game), from.Slot, ownerOf(from))
}
