package club

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tenthousand/engine"
	"tenthousand/events"
)

// MemberID names a member within all clubs.
type MemberID string

// Member is a player or, where Player is empty, only a name.
type Member struct {
	ID       MemberID
	Player   engine.PlayerID
	Name     string          // as it was typed for them; a player keeps one that they have claimed
	Author   engine.PlayerID // who typed that
	Claimant engine.PlayerID // who says that this name is theirs, until the owner has answered
}

const errNoSuchMember engine.Code = "no_such_member"

var errFull = engine.Explanation{Code: "club_full", Most: MostMembers}

// Member finds a present member.
func (c Club) Member(id MemberID) (Member, bool) {
	return c.first(func(m Member) bool { return m.ID == id })
}

// MemberFor finds the member that a player is.
func (c Club) MemberFor(player engine.PlayerID) (Member, bool) {
	return c.first(func(m Member) bool { return player != "" && m.Player == player })
}

// Named finds the member who was added under a name, in any case.
func (c Club) Named(name string) (Member, bool) {
	return c.first(func(m Member) bool { return name != "" && strings.EqualFold(m.Name, name) })
}

func (c Club) first(matches func(Member) bool) (Member, bool) {
	if i := slices.IndexFunc(c.Members, matches); i >= 0 {
		return c.Members[i], true
	}
	return Member{}, false
}

// Players lists the members who are players.
func (c Club) Players() (players []engine.PlayerID) {
	for _, m := range c.Members {
		if m.Player != "" {
			players = append(players, m.Player)
		}
	}
	return players
}

func hasRoom(id ID) []events.Statement {
	return []events.Statement{
		lock(id),
		events.Unless(`NOT EXISTS (SELECT 1 FROM clubs WHERE id = $1) OR (SELECT COUNT(*) FROM club_members WHERE club = $1 AND NOT gone) >= $2`, string(id), MostMembers),
	}
}

func unlessGone(id MemberID) events.Statement {
	return events.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE id = $1 AND NOT gone)`, string(id))
}

// admit adds a player. One who comes back has their record again.
func (c *Clubs) admit(id ID, player engine.PlayerID) []events.Statement {
	return append(hasRoom(id),
		events.Unless(`(SELECT COUNT(*) FROM club_members WHERE player = $1 AND club <> $2 AND NOT gone) >= $3`, string(player), string(id), MostJoined),
		events.SQL(`INSERT INTO club_members (id, club, player, joined_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (club, player) DO UPDATE SET gone = FALSE`, randomText(idLength), string(id), string(player), c.now().UnixMilli()))
}

// Join adds a player who has been shown a club by [Clubs.Inviting]. For a member it does nothing.
func (c *Clubs) Join(ctx context.Context, club Club, player engine.PlayerID) error {
	if _, member := club.MemberFor(player); member {
		return nil
	}
	err := c.store.Write(c.admit(club.ID, player)...)
	if !errors.Is(err, events.ErrConflict) {
		return err
	}
	if joined, _ := c.Of(ctx, player); len(joined) >= MostJoined {
		return errTooManyClubs
	}
	return errFull
}

// AddName adds someone who has no device. A name that is there already is left as it is, so a second tap adds nobody.
func (c *Clubs) AddName(ctx context.Context, club Club, by engine.PlayerID, name string) error {
	if _, there := club.Named(name); there {
		return nil
	}
	err := c.store.Write(append(hasRoom(club.ID),
		events.Unless(`EXISTS (SELECT 1 FROM (SELECT `+shownName+` FROM club_members c WHERE club = $1 AND NOT gone) AS shown WHERE name = $2)`, string(club.ID), name),
		events.SQL(`INSERT INTO club_members (id, club, name, joined_at, author) VALUES ($1, $2, $3, $4, $5)`,
			randomText(idLength), string(club.ID), name, c.now().UnixMilli(), string(by)))...)
	if !errors.Is(err, events.ErrConflict) {
		return err
	}
	now, _, err := c.find(ctx, `id`, string(club.ID))
	if _, there := now.Named(name); there || err != nil {
		return err
	}
	return errFull
}

// Remove takes a member out: the owner anyone else, and anyone else themselves.
func (c *Clubs) Remove(club Club, by engine.PlayerID, id MemberID) error {
	member, found := club.Member(id)
	// Only a row that a game's seat points at is worth keeping.
	statements := []events.Statement{
		events.Unless(`EXISTS (SELECT 1 FROM clubs WHERE id = $1 AND owner = $2)`, string(club.ID), string(member.Player)),
		events.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND claimant = $2`, string(club.ID), string(member.Player)),
		events.SQL(`UPDATE club_members SET gone = TRUE WHERE id = $1`, string(id)),
		events.SQL(`DELETE FROM club_members WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM club_seats WHERE member = $1)`, string(id)),
	}
	switch {
	case !found:
		return nil // as after a second tap
	case member.Player == club.Owner && by == club.Owner:
		return engine.Code("owner_cannot_leave")
	case member.Player == by:
		return c.store.Write(slices.Insert(statements, 0, lock(club.ID))...)
	}
	return c.asOwner(club, by, statements...)
}

// Claim asks the owner to agree that a name is this player. The owner needs nobody's consent.
func (c *Clubs) Claim(club Club, by engine.PlayerID, id MemberID) error {
	switch named, found := club.Member(id); {
	case !found || named.Player != "" && named.Player != by:
		return errNoSuchMember
	case named.Player == by:
		return nil
	case by == club.Owner:
		return c.merge(club, by, id, by)
	case named.Claimant != "" && named.Claimant != by:
		return engine.Code("name_claimed")
	}
	return c.store.Write(
		events.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND claimant = $2`, string(club.ID), string(by)),
		events.SQL(`UPDATE club_members SET claimant = $1 WHERE id = $2 AND claimant = ''`, string(by), string(id)))
}

// Answer is the owner's word on one player's claim to a name.
func (c *Clubs) Answer(club Club, by engine.PlayerID, id MemberID, claimant engine.PlayerID, agrees bool) error {
	switch named, _ := club.Member(id); {
	case by != club.Owner:
		return errNotOwner
	case claimant == "" || named.Claimant != claimant:
		return nil // it has been answered, or withdrawn
	case agrees:
		return c.merge(club, by, id, claimant)
	}
	return c.asOwner(club, by, events.SQL(`UPDATE club_members SET claimant = '' WHERE id = $1`, string(id)))
}

// merge makes a name and a player one member, with the games of both.
func (c *Clubs) merge(club Club, by engine.PlayerID, named MemberID, player engine.PlayerID) error {
	own, found := club.MemberFor(player)
	if !found {
		return errNoSuchMember
	}
	return c.asOwner(club, by, unlessGone(own.ID), unlessGone(named),
		events.SQL(`UPDATE club_seats SET member = $1 WHERE member = $2`, string(named), string(own.ID)),
		events.SQL(`UPDATE seat_names SET stands_for = $1 WHERE (game, slot) IN (SELECT game, slot FROM club_seats WHERE member = $2)`, string(player), string(named)),
		events.SQL(`DELETE FROM club_members WHERE id = $1`, string(own.ID)),
		events.SQL(`UPDATE club_members SET player = $1, claimant = '' WHERE id = $2`, string(player), string(named)))
}

// Departure returns the statements that take a player out of every club for good. Each that
// they own passes to its longest-standing player, or closes if it has no other.
func (c *Clubs) Departure(ctx context.Context, player engine.PlayerID) ([]events.Statement, error) {
	clubs, err := events.Select[struct {
		ID          ID
		Owner, Heir engine.PlayerID
	}](ctx, c.store, `
		SELECT c.id, c.owner, COALESCE((
			SELECT o.player FROM club_members o JOIN players p ON p.id = o.player
			WHERE o.club = c.id AND o.player <> $1 AND NOT o.gone ORDER BY p.banned, o.joined_at, o.id LIMIT 1), '') AS heir
		FROM club_members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 ORDER BY c.id`, player)
	var statements []events.Statement
	for _, club := range clubs {
		id := string(club.ID)
		// What was read must still hold.
		statements = append(statements, lock(club.ID), events.Unless(`EXISTS (SELECT 1 FROM clubs WHERE id = $1 AND owner <> $2)`, id, string(club.Owner)))
		switch {
		case club.Owner != player:
		case club.Heir == "":
			statements = append(statements, events.Unless(`EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player <> $2 AND NOT gone)`, id, string(player)))
			statements = append(statements, closing(club.ID)...)
		default:
			statements = append(statements,
				events.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player = $2 AND NOT gone)`, id, string(club.Heir)),
				events.SQL(`UPDATE clubs SET owner = $1 WHERE id = $2`, string(club.Heir), id))
		}
		statements = append(statements, events.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND claimant = $2`, id, string(player)))
	}
	return append(statements,
		events.SQL(`DELETE FROM club_seats WHERE member IN (SELECT id FROM club_members WHERE player = $1)`, string(player)),
		events.SQL(`DELETE FROM club_members WHERE player = $1`, string(player))), err
}
