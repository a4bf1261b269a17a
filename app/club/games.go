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

var errAlone = refusal.Error{Code: "alone_in_club"}

// ErrSeatedTwice refuses a table at which one member would have two seats.
var ErrSeatedTwice = refusal.Error{Code: "member_seated_twice"}

// Sitter is who has a seat at the host's device. With no Member it is a guest, who is outside the league.
type Sitter struct {
	Member MemberID
	Look   player.Look
}

// CheckSitters refuses a table whose seats are not different members of the club, or guests, and a game alone.
// Sitters are by seat.
func (c Club) CheckSitters(setup engine.Setup, sitters []Sitter) error {
	if c.ID != "" && len(setup.Seats) == 1 {
		return errAlone
	}
	var seated []MemberID
	for seat, occupant := range setup.Seats {
		id := sitters[seat].Member
		if own, _ := c.MemberFor(occupant.Player); occupant.Kind == engine.Person {
			id = own.ID
		}
		if err := c.checkSitter(id, seated); err != nil && id != "" {
			return err
		}
		seated = append(seated, id)
	}
	return nil
}

func (c Club) checkSitter(id MemberID, seated []MemberID) error {
	switch _, found := c.Member(id); {
	case !found:
		return ErrNoSuchMember
	case slices.Contains(seated, id):
		return ErrSeatedTwice
	}
	return nil
}

// NewGame returns the statements that make a new table one of a club's, with sitters who have passed [Club.CheckSitters].
func (c *Clubs) NewGame(ctx context.Context, club ID, game engine.GameID, setup engine.Setup, sitters []Sitter) ([]store.Statement, error) {
	statements, err := c.record(ctx, club, game)
	statements = append(statements, unlessLeft(club, setup.Host))
	for slot, sitter := range sitters {
		if setup.Seats[slot].Kind == engine.Local {
			statements = append(statements, sitter.Take(setup.Host, game, slot)...)
		}
	}
	return statements, err
}

// Take returns the statements that seat a member at a player's device. A guest needs none.
func (s Sitter) Take(holder engine.PlayerID, game engine.GameID, slot int) []store.Statement {
	if s.Member == "" {
		return nil
	}
	return []store.Statement{unlessGone(s.Member), player.CarryLook(holder, game, slot, s.Look), seatMember(game, slot, s.Member)}
}

func seatMember(game engine.GameID, slot int, member MemberID) store.Statement {
	return store.SQL(`INSERT INTO club_seats (game, slot, member) VALUES ($1, $2, $3)`, string(game), slot, string(member))
}

// Reseat returns the statements by which a player gives some slots of a game to members or guests, with their results.
// One of them may be about to be added.
func (c *Clubs) Reseat(ctx context.Context, club Club, g play.Game, by engine.PlayerID, to map[int]Sitter) ([]store.Statement, error) {
	seated, err := c.Seated(ctx, g.ID)
	if err != nil {
		return nil, err
	}
	var taken []MemberID
	for _, p := range g.Players {
		if own, found := club.MemberFor(p.Player); found && p.Kind == engine.Person {
			taken = append(taken, own.ID)
		} else if _, changes := to[p.Slot]; !changes {
			taken = append(taken, seated[p.Slot])
		}
	}
	leaving, coming := append(revise(`$1`, string(g.ID)), unlessLeft(club.ID, by)), []store.Statement(nil)
	for slot, sitter := range to {
		if seated[slot] != "" {
			leaving = append(leaving, player.CarryLook(by, g.ID, slot, player.Look{}))
		}
		leaving = append(leaving, Unseat(g.ID, slot))
		if sitter.Member == "" {
			continue
		}
		if err := club.checkSitter(sitter.Member, taken); err != nil {
			return nil, err
		}
		taken = append(taken, sitter.Member)
		coming = append(coming,
			store.Unless(`EXISTS (SELECT 1 FROM club_seats WHERE game = $1 AND member = $2)`, string(g.ID), string(sitter.Member)))
		coming = append(coming, sitter.Take(by, g.ID, slot)...)
	}
	return append(leaving, coming...), nil
}

// Unseat is the statement that leaves no member in a slot.
func Unseat(game engine.GameID, slot int) store.Statement {
	return store.SQL(`DELETE FROM club_seats WHERE game = $1 AND slot = $2`, string(game), slot)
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
	room, err := c.roomForGames(ctx, id)
	if room < 1 {
		err = refusal.Error{Code: "too_many_club_games", Most: MostGames}
	}
	return []store.Statement{
		Lock(id), unlessClosed(id),
		store.SQL(`INSERT INTO club_games (game, club, created_at) VALUES ($1, $2, $3)`, string(game), string(id), c.now().UnixMilli()),
	}, err
}

func (c *Clubs) roomForGames(ctx context.Context, id ID) (int, error) {
	games, _, err := store.Find[int](ctx, c.db, `SELECT COUNT(*) FROM club_games WHERE club = $1`, id)
	return MostGames - games, err
}

func unlessClosed(id ID) store.Statement {
	return store.Unless(`NOT EXISTS (SELECT 1 FROM clubs WHERE id = $1)`, string(id))
}

// OfGame returns the club that a game belongs to, and whether a player is in it. The id is empty for no club.
func (c *Clubs) OfGame(ctx context.Context, game engine.GameID, player engine.PlayerID) (club Heading, member bool, err error) {
	row, _, err := store.Find[struct {
		Heading
		Member bool
	}](ctx, c.db, `
		SELECT c.id, `+shownName+`, EXISTS (SELECT 1 FROM club_members m WHERE m.club = c.id AND m.player = $2 AND NOT m.gone) AS member
		FROM `+ownGames+` g JOIN clubs c ON c.id = g.club WHERE g.game = $1`, game, player)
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
