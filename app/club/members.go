package club

import (
	"context"
	"errors"
	"slices"
	"strings"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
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

// ErrNoSuchMember refuses someone who is not in the club, or no longer.
var ErrNoSuchMember = refusal.Error{Code: "no_such_member"}

var errFull = refusal.Error{Code: "club_full", Most: MostMembers}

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

func hasRoom(id ID, more int) []store.Statement {
	return []store.Statement{
		Lock(id),
		store.Unless(`NOT EXISTS (SELECT 1 FROM clubs WHERE id = $1) OR (SELECT COUNT(*) FROM club_members WHERE club = $1 AND NOT gone) > $2`,
			string(id), MostMembers-more),
	}
}

func unlessGone(id MemberID) store.Statement {
	return store.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE id = $1 AND NOT gone)`, string(id))
}

func unlessLeft(id ID, member engine.PlayerID) store.Statement {
	return store.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND player = $2 AND NOT gone)`, string(id), string(member))
}

// admit adds a player. One who comes back has their record again.
func (c *Clubs) admit(id ID, player engine.PlayerID) []store.Statement {
	return append(hasRoom(id, 1),
		store.Unless(`(SELECT COUNT(*) FROM club_members WHERE player = $1 AND club <> $2 AND NOT gone) >= $3`,
			string(player), string(id), MostJoined),
		store.SQL(`INSERT INTO club_members (id, club, player, joined_at) VALUES ($1, $2, $3, $4)
			ON CONFLICT (club, player) DO UPDATE SET gone = FALSE`, randomText(idLength), string(id), string(player), c.now().UnixMilli()))
}

// Join adds a player who has been shown a club by [Clubs.Inviting]. For a member it does nothing.
func (c *Clubs) Join(ctx context.Context, club Club, joiner engine.PlayerID) error {
	if _, member := club.MemberFor(joiner); member {
		return nil
	}
	err := c.db.Write(append(player.Present(joiner), c.admit(club.ID, joiner)...)...)
	if !errors.Is(err, store.ErrConflict) {
		return err
	}
	if joined, _ := c.Of(ctx, joiner); len(joined) >= MostJoined {
		return errTooManyClubs
	}
	if _, err := c.Inviting(ctx, club.Invitation); err != nil { // it has just been closed
		return err
	}
	return errFull
}

func unlessNamed(id ID, name string) store.Statement {
	return store.Unless(`EXISTS (SELECT 1 FROM club_members c WHERE club = $1 AND name = $2 AND NOT gone
		AND NOT `+player.Banned("c.author")+`)`, string(id), name)
}

// MayRename reports whether a player may rename a member. That is for the owner and for whoever typed the name, until a player claims it.
func (c Club) MayRename(by engine.PlayerID, m Member) bool {
	return m.Player == "" && (by == c.Owner || by == m.Author)
}

// Rename renames a member who has no device, in the league and in all their games.
func (c *Clubs) Rename(ctx context.Context, club Club, by engine.PlayerID, id MemberID, name string) error {
	member, found := club.Member(id)
	switch namesake, taken := club.Named(name); {
	case !found:
		return ErrNoSuchMember
	case member.Player != "":
		return refusal.Error{Code: "member_names_themselves"}
	case !club.MayRename(by, member):
		return errNotOwner
	case name == member.Name:
		return nil
	case taken && namesake.ID != id:
		return refusal.Error{Code: "member_name_taken"}
	}
	return c.explainNaming(ctx, by, c.change(club, by, append(player.Naming(by), unlessNamed(club.ID, name), unlessClaimed(id),
		store.SQL(`UPDATE club_members SET name = $1, author = $2 WHERE id = $3`, name, string(by), string(id)))...))
}

// Remove takes a member out: the owner anyone else, and anyone else themselves.
func (c *Clubs) Remove(club Club, by engine.PlayerID, id MemberID) error {
	member, found := club.Member(id)
	// Only a row that a game's seat points at is worth keeping.
	statements := []store.Statement{
		store.Unless(`EXISTS (SELECT 1 FROM clubs WHERE id = $1 AND owner = $2)`, string(club.ID), string(member.Player)),
		// A claim that has just been agreed has made them another member, or this member someone else.
		store.Unless(`EXISTS (SELECT 1 FROM club_members WHERE club = $1 AND (id = $2) <> (COALESCE(player, '') = $3) AND (id = $2 OR $3 <> ''))`,
			string(club.ID), string(id), string(member.Player)),
		store.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND (claimant = $2 OR id = $3)`,
			string(club.ID), string(member.Player), string(id)),
		store.SQL(`UPDATE club_members SET gone = TRUE WHERE id = $1`, string(id)),
		store.SQL(`DELETE FROM club_members WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM club_seats WHERE member = $1)`, string(id)),
	}
	switch {
	case !found:
		return nil // as after a second tap
	case member.Player == club.Owner && by == club.Owner:
		return refusal.Error{Code: "owner_cannot_leave"}
	case member.Player == by:
		return c.change(club, by, statements...)
	}
	return c.asOwner(club, by, statements...)
}
