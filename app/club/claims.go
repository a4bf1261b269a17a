package club

import (
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// unlessClaimed holds a change to a member who is still only a name.
func unlessClaimed(id MemberID) store.Statement {
	return store.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE id = $1 AND NOT gone AND player IS NULL)`, string(id))
}

// CheckClaim says why a player may not claim a name, or returns nil.
func (c Club) CheckClaim(by engine.PlayerID, id MemberID) error {
	switch named, found := c.Member(id); {
	case !found || named.Player != "" && named.Player != by:
		return ErrNoSuchMember
	case named.Claimant != "" && named.Claimant != by:
		return refusal.Error{Code: "name_claimed"}
	}
	return nil
}

// Claim asks the owner to agree that a name is this player. The owner is asked about their own claim too, since nothing undoes the answer.
func (c *Clubs) Claim(club Club, by engine.PlayerID, id MemberID) error {
	if named, _ := club.Member(id); named.Player == by || named.Claimant == by {
		return nil
	}
	if err := club.CheckClaim(by, id); err != nil {
		return err
	}
	return c.change(club, by, unlessClaimed(id),
		store.SQL(`UPDATE club_members SET claimant = '' WHERE club = $1 AND claimant = $2`, string(club.ID), string(by)),
		store.Unless(`EXISTS (SELECT 1 FROM club_members WHERE id = $1 AND claimant <> '')`, string(id)),
		store.SQL(`UPDATE club_members SET claimant = $1 WHERE id = $2`, string(by), string(id)))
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
	return c.asOwner(club, by, store.SQL(`UPDATE club_members SET claimant = '' WHERE id = $1 AND claimant = $2`,
		string(id), string(claimant)))
}

// merge makes a name and a player one member, with the games of both.
func (c *Clubs) merge(club Club, by engine.PlayerID, named MemberID, claimant engine.PlayerID) error {
	own, found := club.MemberFor(claimant)
	if !found {
		return ErrNoSuchMember
	}
	return c.asOwner(club, by, slices.Concat(
		[]store.Statement{
			unlessGone(own.ID), unlessClaimed(named),
			store.Unless(`NOT EXISTS (SELECT 1 FROM club_members WHERE id = $1 AND claimant = $2)`, string(named), string(claimant)),
		},
		revise(`SELECT game FROM club_seats WHERE member = $1`, string(own.ID)),
		[]store.Statement{
			store.SQL(`UPDATE club_seats SET member = $1 WHERE member = $2`, string(named), string(own.ID)),
			store.SQL(`DELETE FROM club_members WHERE id = $1`, string(own.ID)),
			store.SQL(`UPDATE club_members SET player = $1, claimant = '' WHERE id = $2`, string(claimant), string(named)),
		})...)
}
