package club

import (
	"context"
	"strings"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// errReserved does not say for whom.
var errReserved = forbid(engine.Code("seats_reserved"))

// Adopt makes a table that is about to be opened the club's. Seated gives, by
// seat, the member at each place round the host's device, and is empty elsewhere.
func (c *Clubs) Adopt(ctx context.Context, club Club, t *play.NewTable, seated []MemberID) {
	t.Setup.Listed = false
	if t.Key != "" {
		t.Key += string(club.ID)
	}
	for slot, id := range seated {
		if member, found := club.Member(id); found {
			name := &t.Names[slot]
			if name.Player, name.Author = member.Player, member.Player; strings.EqualFold(name.Typed, member.Name) {
				name.Author = member.Author
			}
		}
	}
	t.Beside = func(game engine.GameID) ([]events.Statement, error) {
		statements, err := c.record(ctx, club.ID, game)
		for slot, member := range seated {
			if member != "" {
				statements = append(statements, events.SQL(`INSERT INTO club_seats (game, slot, member) VALUES ($1, $2, $3)`, string(game), slot, string(member)))
			}
		}
		return statements, err
	}
}

func (c *Clubs) record(ctx context.Context, id ID, game engine.GameID) ([]events.Statement, error) {
	games, _, err := events.Find[int](ctx, c.store, `SELECT COUNT(*) FROM club_games WHERE club = $1`, id)
	if games >= MostGames {
		err = engine.Explanation{Code: "too_many_club_games", Most: MostGames}
	}
	return []events.Statement{events.SQL(`INSERT INTO club_games (game, club) VALUES ($1, $2)`, string(game), string(id))}, err
}

// Keeping returns the club that a game belongs to, and whether a player is in it. The id is empty for no club.
func (c *Clubs) Keeping(ctx context.Context, game engine.GameID, player engine.PlayerID) (club Heading, member bool, err error) {
	row, _, err := events.Find[struct {
		Heading
		Member bool
	}](ctx, c.store, `
		SELECT c.id, `+shownName+`, EXISTS (SELECT 1 FROM club_members m WHERE m.club = c.id AND m.player = $2 AND NOT m.gone) AS member
		FROM club_games g JOIN clubs c ON c.id = g.club WHERE g.game = $1`, game, player)
	return row.Heading, row.Member, err
}

// CheckSeat is for [play.Keeper].
func (c *Clubs) CheckSeat(ctx context.Context, game engine.GameID, player engine.PlayerID) error {
	club, member, err := c.Keeping(ctx, game, player)
	if club.ID != "" && !member {
		return errReserved
	}
	return err
}

// Follow is for [play.Keeper]. The members move round with their seats.
func (c *Clubs) Follow(ctx context.Context, g play.Game, rematch engine.GameID) ([]events.Statement, error) {
	club, _, err := c.Keeping(ctx, g.ID, "")
	if club.ID == "" {
		return nil, err
	}
	statements, err := c.record(ctx, club.ID, rematch)
	for slot, seat := range g.RematchOrder() {
		statements = append(statements, events.SQL(`
			INSERT INTO club_seats (game, slot, member) SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), member FROM club_seats WHERE game = $3 AND slot = $4`,
			string(rematch), slot, string(g.ID), g.Players[seat].Slot))
	}
	return statements, err
}

// Games lists a club's games, the newest first. One that closed without a result is left out.
func (c *Clubs) Games(ctx context.Context, id ID, offset, limit int) ([]projection.Listing, error) {
	games, err := events.Select[engine.GameID](ctx, c.store, `
		SELECT g.id FROM club_games c JOIN games g ON g.id = c.game
		WHERE c.club = $1 AND (g.status <> 'finished' OR g.results IS NOT NULL)
		ORDER BY g.created_at DESC, g.id DESC LIMIT $2 OFFSET $3`, id, limit, offset)
	if err != nil {
		return nil, err
	}
	return projection.Listings(ctx, c.store, games)
}
