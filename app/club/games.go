package club

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// errReserved does not say for whom.
var errReserved = refusal.Error{Kind: refusal.Forbidden, Code: "seats_reserved"}

// ErrSeatedTwice refuses a table at which one member would have two seats.
var ErrSeatedTwice = refusal.Error{Code: "member_seated_twice"}

// Sitter is who has a seat at the host's device. With no Member it is a guest, who is outside the league.
type Sitter struct {
	Member MemberID
	Look   player.Look
}

// CheckSitters refuses a table whose seats are not different members of the club, or guests. Sitters are by seat.
func (c Club) CheckSitters(setup engine.Setup, sitters []Sitter) error {
	var seated []MemberID
	for seat, occupant := range setup.Seats {
		id := sitters[seat].Member
		if own, _ := c.MemberFor(occupant.Player); occupant.Kind == engine.Person {
			id = own.ID
		}
		switch _, found := c.Member(id); {
		case id == "":
		case !found:
			return ErrNoSuchMember
		case slices.Contains(seated, id):
			return ErrSeatedTwice
		}
		seated = append(seated, id)
	}
	return nil
}

// NewGame returns the statements that make a new table one of a club's, with sitters who have passed [Club.CheckSitters].
func (c *Clubs) NewGame(ctx context.Context, club ID, game engine.GameID, setup engine.Setup, sitters []Sitter) ([]store.Statement, error) {
	statements, err := c.record(ctx, club, game)
	statements = append(statements, unlessLeft(club, setup.Host))
	for slot, sitter := range sitters {
		if setup.Seats[slot].Kind == engine.Local {
			statements = append(statements, seat(setup.Host, game, slot, sitter)...)
		}
	}
	return statements, err
}

func seat(holder engine.PlayerID, game engine.GameID, slot int, s Sitter) []store.Statement {
	if s.Member == "" {
		return nil
	}
	return []store.Statement{
		unlessGone(s.Member), player.CarryLook(holder, game, slot, s.Look),
		store.SQL(`INSERT INTO club_seats (game, slot, member) VALUES ($1, $2, $3)`, string(game), slot, string(s.Member)),
	}
}

// Reseat returns the statements that give a seat at a player's device to a member or a guest, with its result.
func (c *Clubs) Reseat(ctx context.Context, club Club, g play.Game, by engine.PlayerID, slot int, to Sitter) ([]store.Statement, error) {
	seated, err := c.Seated(ctx, g.ID)
	if err != nil {
		return nil, err
	}
	var now engine.Setup
	var sitters []Sitter
	for _, p := range g.Players {
		sitter := Sitter{Member: seated[p.Slot]}
		if _, present := club.Member(sitter.Member); p.Slot == slot {
			sitter = to
		} else if !present {
			sitter.Member = ""
		}
		now.Seats, sitters = append(now.Seats, p.Occupant), append(sitters, sitter)
	}
	if err := club.CheckSitters(now, sitters); err != nil && to.Member != "" {
		return nil, err
	}
	statements := append(revise(`$1`, string(g.ID)), unlessLeft(club.ID, by))
	if seated[slot] != "" {
		statements = append(statements, player.CarryLook(by, g.ID, slot, player.Look{}))
	}
	return slices.Concat(statements, []store.Statement{
		store.SQL(`DELETE FROM club_seats WHERE game = $1 AND slot = $2`, string(g.ID), slot),
		store.Unless(`EXISTS (SELECT 1 FROM club_seats WHERE game = $1 AND member = $2)`, string(g.ID), string(to.Member)),
	}, seat(by, g.ID, slot, to)), nil
}

// Seated is the member in each slot of a game that has one at another's device.
func (c *Clubs) Seated(ctx context.Context, game engine.GameID) (map[int]MemberID, error) {
	seats, err := store.Select[struct {
		Slot   int
		Member MemberID
	}](ctx, c.db, `SELECT slot, member FROM club_seats WHERE game = $1`, game)
	seated := make(map[int]MemberID, len(seats))
	for _, s := range seats {
		seated[s.Slot] = s.Member
	}
	return seated, err
}

// record makes a game the club's, in its turn among the club's changes.
func (c *Clubs) record(ctx context.Context, id ID, game engine.GameID) ([]store.Statement, error) {
	games, _, err := store.Find[int](ctx, c.db, `SELECT COUNT(*) FROM club_games WHERE club = $1`, id)
	if games >= MostGames {
		err = refusal.Error{Code: "too_many_club_games", Most: MostGames}
	}
	return []store.Statement{
		lock(id), store.Unless(`NOT EXISTS (SELECT 1 FROM clubs WHERE id = $1)`, string(id)),
		store.SQL(`INSERT INTO club_games (game, club, created_at) VALUES ($1, $2, $3)`, string(game), string(id), c.now().UnixMilli()),
	}, err
}

// OfGame returns the club that a game belongs to, and whether a player is in it. The id is empty for no club.
func (c *Clubs) OfGame(ctx context.Context, game engine.GameID, player engine.PlayerID) (club Heading, member bool, err error) {
	row, _, err := store.Find[struct {
		Heading
		Member bool
	}](ctx, c.db, `
		SELECT c.id, `+shownName+`, EXISTS (SELECT 1 FROM club_members m WHERE m.club = c.id AND m.player = $2 AND NOT m.gone) AS member
		FROM club_games g JOIN clubs c ON c.id = g.club WHERE g.game = $1`, game, player)
	return row.Heading, row.Member, err
}

// CheckSeat says why a player may not sit at a table, or returns nil.
// A member who sits at another's device takes no second seat with their own.
func (c *Clubs) CheckSeat(ctx context.Context, g play.Game, comer engine.PlayerID) error {
	switch club, member, err := c.OfGame(ctx, g.ID, comer); {
	case club.ID == "":
		return err
	case !member:
		return errReserved
	case !g.Involves(comer) && slices.ContainsFunc(g.Called, func(n engine.Name) bool { return n.Player == comer }):
		return ErrSeatedTwice
	}
	return nil
}

// Carry returns the statements that make a rematch the club's too. Slots are the game's, as they sit in the rematch.
// The members move round with their seats. One who has gone becomes a guest of the same name.
func (c *Clubs) Carry(ctx context.Context, game, rematch engine.GameID, slots []int) ([]store.Statement, error) {
	club, _, err := c.OfGame(ctx, game, "")
	if club.ID == "" {
		return nil, err
	}
	statements, err := c.record(ctx, club.ID, rematch)
	const (
		seat = `FROM club_seats s JOIN club_members m ON m.id = s.member`
		from = ` WHERE s.game = $3 AND s.slot = $4`
		to   = `SELECT CAST($1 AS TEXT), CAST($2 AS INTEGER), `
	)
	// As in [player.CarryName], a name that is being erased must not come back.
	statements = append(statements, player.LockAll(
		`SELECT m.author `+seat+` WHERE s.game = $1 AND m.gone UNION SELECT m.player `+seat+` WHERE s.game = $1 AND m.gone`, string(game)))
	for slot, was := range slots {
		statements = append(statements,
			store.SQL(`INSERT INTO club_seats (game, slot, member) `+to+`m.id `+seat+from+` AND NOT m.gone`,
				string(rematch), slot, string(game), was),
			player.NameSeats(to+`COALESCE(NULLIF(p.name, ''), `+keptName+`), CASE WHEN p.name <> '' THEN p.id ELSE m.author END, ''
				`+seat+` LEFT JOIN `+player.Current+` p ON p.id = m.player`+from+` AND m.gone`, string(rematch), slot, string(game), was))
	}
	return statements, err
}
