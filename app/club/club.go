// Package club keeps clubs: who is in one, which games are its, and what those add up to.
// Only a member learns anything of a club, or that it exists.
package club

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"slices"
	"strings"
	"time"

	"tenthousand/app/memo"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
	"tenthousand/events"
	"tenthousand/events/store"
)

// The limits, which docs/running.md lists.
const (
	MostMembers = 500
	MostJoined  = 20 // clubs that a player can be in
	MostGames   = 20_000
	// MostTournamentGames is of those. They are made by the hundred, and must not leave the club no room for its own.
	MostTournamentGames = MostGames / 2
)

// ID is the part of a club's address that names it.
type ID string

// Club is one club, with its present members in the order in which they came.
type Club struct {
	ID         ID
	Name       string // empty if it has been reset, or its author is banned
	Rules      rules.Set
	Owner      engine.PlayerID
	Invitation string // the secret part of its link
	Members    []Member

	revision int64 // of its results
}

// Why something cannot be done in a club.
var (
	ErrNotMember    = refusal.Error{Kind: refusal.Forbidden, Code: "not_a_member"}
	ErrNoInvitation = refusal.Error{Kind: refusal.Missing, Code: "no_such_invitation"}
	errNotOwner     = refusal.Error{Kind: refusal.Forbidden, Code: "not_the_owner"}
	errTooManyClubs = refusal.Error{Code: "too_many_clubs", Most: MostJoined}
)

// Clubs is every club of a store.
type Clubs struct {
	db      *store.DB
	now     func() time.Time
	ledgers *memo.Cache[ledgerKey, *ledger]
}

// New reads and writes clubs in a store.
func New(db *store.DB, now func() time.Time) *Clubs {
	return &Clubs{db, now, memo.New[ledgerKey, *ledger](resultsHeld)}
}

func randomText(length int) string { return strings.ToLower(rand.Text()[:length]) }

const idLength, invitationLength = 12, 26

// Create makes a club. The same key, if there is one, always gives the same club, so a form may be sent twice.
func (c *Clubs) Create(ctx context.Context, owner engine.PlayerID, name string, ruleSet rules.Set, key string) (ID, error) {
	id := ID(randomText(idLength))
	if key != "" {
		sum := sha256.Sum256([]byte(key + name))
		id = ID(strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength]))
	}
	err := c.db.Write(slices.Concat(player.Naming(owner), []store.Statement{
		store.SQL(`INSERT INTO clubs (id, name, rules, owner, invitation, author) VALUES ($1, $2, $3, $4, $5, $4)`,
			string(id), name, ruleSet.String(), string(owner), randomText(invitationLength)),
	}, c.admit(id, owner))...)
	err = player.ExplainNaming(ctx, c.db, owner, err)
	if errors.Is(err, store.ErrConflict) {
		_, err = c.Get(ctx, id, owner)
		if errors.Is(err, ErrNotMember) {
			err = errTooManyClubs
		}
	}
	return id, err
}

// Get returns a club to one of its members.
func (c *Clubs) Get(ctx context.Context, id ID, viewer engine.PlayerID) (Club, error) {
	club, found, err := c.find(ctx, `id`, string(id))
	if _, member := club.MemberFor(viewer); err == nil && (!found || !member) {
		return Club{}, ErrNotMember
	}
	return club, err
}

// Inviting returns the club that a link invites to.
func (c *Clubs) Inviting(ctx context.Context, invitation string) (Club, error) {
	club, found, err := c.find(ctx, `invitation`, invitation)
	if err == nil && !found {
		err = ErrNoInvitation
	}
	return club, err
}

func (c *Clubs) find(ctx context.Context, column, value string) (Club, bool, error) {
	row, found, err := store.Find[struct {
		ID                      ID
		Name, Rules, Invitation string
		Owner                   engine.PlayerID
		Revision                int64
	}](ctx, c.db, `SELECT id, `+shownName+`, rules, owner, invitation, revision FROM clubs c WHERE `+column+` = $1`, value)
	if !found {
		return Club{}, false, err
	}
	club := Club{ID: row.ID, Name: row.Name, Owner: row.Owner, Invitation: row.Invitation, revision: row.Revision}
	club.Rules, err = rules.Parse(row.Rules)
	if err != nil {
		return Club{}, false, events.ErrUnknownRule
	}
	club.Members, err = store.Select[Member](ctx, c.db,
		`SELECT id, COALESCE(player, '') AS player, `+shownName+`, author, claimant FROM club_members c
		WHERE club = $1 AND NOT gone ORDER BY joined_at, id`, club.ID)
	return club, true, err
}

// Heading is a club in a list.
type Heading struct {
	ID      ID
	Name    string
	Owner   engine.PlayerID
	Members int
}

// Of lists a player's clubs.
func (c *Clubs) Of(ctx context.Context, member engine.PlayerID) ([]Heading, error) {
	return store.Select[Heading](ctx, c.db, `
		SELECT c.id, `+shownName+`, c.owner, (SELECT COUNT(*) FROM club_members o WHERE o.club = c.id AND NOT o.gone) AS members
		FROM club_members m JOIN clubs c ON c.id = m.club WHERE m.player = $1 AND NOT m.gone ORDER BY m.joined_at, c.id`, member)
}

// CheckOwner refuses anyone but the owner.
func (c Club) CheckOwner(player engine.PlayerID) error {
	if player != c.Owner {
		return errNotOwner
	}
	return nil
}

// ErrChanged refuses what was decided on a club as it no longer is.
var ErrChanged = refusal.Error{Code: "club_changed"}

// asOwner makes a change that only the owner may, unless the club has changed hands meanwhile.
func (c *Clubs) asOwner(club Club, by engine.PlayerID, statements ...store.Statement) error {
	if err := club.CheckOwner(by); err != nil {
		return err
	}
	guard := store.Unless(`NOT EXISTS (SELECT 1 FROM clubs WHERE id = $1 AND owner = $2)`, string(club.ID), string(by))
	return c.change(club, by, slices.Insert(statements, 0, guard)...)
}

// change makes a member's change in its turn, unless they have left meanwhile or the statements find the club changed.
func (c *Clubs) change(club Club, by engine.PlayerID, statements ...store.Statement) error {
	return ExplainConflict(c.db.Write(slices.Insert(statements, 0, player.Lock(by), Lock(club.ID), unlessLeft(club.ID, by))...))
}

// ExplainConflict words the failure of a write whose guards found the club changed.
func ExplainConflict(err error) error {
	if errors.Is(err, store.ErrConflict) {
		return ErrChanged
	}
	return err
}

// Lock makes the changes to one club take turns, so that what they count and check stays true.
func Lock(id ID) store.Statement {
	return store.SQL(`UPDATE clubs SET name = name WHERE id = $1`, string(id))
}

// Edit renames a club, and sets its rules. What is the same as in club is not written.
func (c *Clubs) Edit(ctx context.Context, club Club, by engine.PlayerID, name string, ruleSet rules.Set) error {
	var statements []store.Statement
	if ruleSet != club.Rules {
		statements = append(statements, store.SQL(`UPDATE clubs SET rules = $1 WHERE id = $2`, ruleSet.String(), string(club.ID)))
	}
	if name == club.Name {
		return c.asOwner(club, by, statements...)
	}
	statements = append(statements, store.SQL(`UPDATE clubs SET name = $1, author = owner WHERE id = $2`, name, string(club.ID)))
	return c.explainNaming(ctx, by, c.asOwner(club, by, append(player.Naming(by), statements...)...))
}

// ReplaceLink ends the invitation, and makes another.
func (c *Clubs) ReplaceLink(club Club, by engine.PlayerID) error {
	return c.asOwner(club, by, store.SQL(`UPDATE clubs SET invitation = $1 WHERE id = $2`, randomText(invitationLength), string(club.ID)))
}

// HandOver makes another member the owner.
func (c *Clubs) HandOver(club Club, by engine.PlayerID, to MemberID) error {
	heir, found := club.Member(to)
	if by == club.Owner && (!found || heir.Player == "") {
		return refusal.Error{Code: "heir_needs_device"}
	}
	return c.asOwner(club, by, unlessGone(to), store.SQL(`UPDATE clubs SET owner = $1 WHERE id = $2`, string(heir.Player), string(club.ID)))
}

// Close deletes a club. Its games stay, as their players' own.
func (c *Clubs) Close(club Club, by engine.PlayerID) error {
	return c.asOwner(club, by, closing(club.ID)...)
}

func closing(club ID) []store.Statement {
	id := string(club)
	return []store.Statement{
		player.LockAll(`SELECT author FROM club_members WHERE club = $1 UNION SELECT player FROM club_members WHERE club = $1`, id),
		keepNames(`m.club = $1`, id),
		store.SQL(`DELETE FROM club_seats WHERE game IN (SELECT game FROM club_games WHERE club = $1)`, id),
		store.SQL(`DELETE FROM club_games WHERE club = $1`, id),
		store.SQL(`DELETE FROM club_members WHERE club = $1`, id),
		store.SQL(`DELETE FROM clubs WHERE id = $1`, id),
	}
}
