package club

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"slices"
	"time"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

const (
	// resultShown is how long a result stays on a television while another of the club's tables plays on.
	resultShown = time.Minute
	// leftAfter is how long a game must have had no move for its players to have left it.
	leftAfter = 10 * time.Minute
	// recentGames is how many of a club's newest games a television chooses from.
	recentGames = 50
)

// TelevisionKey lets a screen follow a club from game to game, and do nothing else.
// It is made from the club's invitation, and so ends with it.
type TelevisionKey string

func televisionKey(invitation string) TelevisionKey {
	sum := sha256.Sum256([]byte("television:" + invitation))
	return TelevisionKey(hex.EncodeToString(sum[:16]))
}

// KeyForCode is what a television gets for a table's code. It is empty for a game of no club, and for one
// whose people are not all in the club now: any of them can get a new code for it, however old it is.
func (c *Clubs) KeyForCode(ctx context.Context, g play.Game) (TelevisionKey, error) {
	heading, _, err := c.OfGame(ctx, g.ID, "")
	if heading.ID == "" {
		return "", err
	}
	club, found, err := c.find(ctx, `id`, string(heading.ID))
	outside := func(id engine.PlayerID) bool {
		_, member := club.MemberFor(id)
		return id != "" && !member
	}
	if !found || outside(g.Setup.Host) || slices.ContainsFunc(g.Players, func(p engine.Player) bool { return outside(p.Player) }) {
		return "", err
	}
	return televisionKey(club.Invitation), err
}

// Followed is the club whose next games a screen may be shown after one of its games: a member's
// screen, or one with the key. Otherwise it is empty, since a link to one game opens no others.
func (c *Clubs) Followed(ctx context.Context, game engine.GameID, viewer engine.PlayerID, key TelevisionKey) (ID, error) {
	club, found, err := store.Find[struct {
		ID         ID
		Invitation string
		Member     bool
	}](ctx, c.db, `
		SELECT c.id, c.invitation, EXISTS (SELECT 1 FROM club_members m WHERE m.club = c.id AND m.player = $2 AND NOT m.gone) AS member
		FROM `+ownGames+` g JOIN clubs c ON c.id = g.club WHERE g.game = $1`, game, viewer)
	if !found || !club.Member && subtle.ConstantTimeCompare([]byte(key), []byte(televisionKey(club.Invitation))) == 0 {
		return "", err
	}
	return club.ID, nil
}

// NextToShow is the game that a television goes on to from one of a club's, or empty while it should stay.
// That game has always had a later move, so no television goes round in a circle.
func (c *Clubs) NextToShow(ctx context.Context, id ID, shown play.Game) (engine.GameID, error) {
	ids, err := store.Select[engine.GameID](ctx, c.db, `
		SELECT g.id FROM (SELECT game FROM `+ownGames+` o WHERE club = $1 ORDER BY created_at DESC, game DESC`+store.Limit(recentGames)+`) c
		JOIN `+projection.Games+` g ON g.id = c.game
		WHERE g.updated_at > $2 AND g.id <> $3 AND (g.status = 'playing' OR g.has_result)`, id, shown.UpdatedAt.UnixMilli(), shown.ID)
	if len(ids) == 0 {
		return "", err
	}
	later, err := projection.Listings(ctx, c.db, ids)
	var next projection.Listing
	for _, g := range later {
		if c.takesOver(g, shown) && g.UpdatedAt.After(next.UpdatedAt) {
			next = g
		}
	}
	return next.ID, err
}

// takesOver reports whether a game with a later move should replace the one on a television. None is taken from a table in play.
func (c *Clubs) takesOver(g projection.Listing, shown play.Game) bool {
	still, inPlay := c.now().Sub(shown.UpdatedAt), g.Status == engine.Playing && c.now().Sub(g.UpdatedAt) < leftAfter
	switch {
	case engine.OverDays(g.Clock):
		return false
	case shown.Status != engine.Over:
		return inPlay && still >= leftAfter
	case !g.CreatedAt.Before(shown.UpdatedAt):
		return true
	}
	return inPlay && (still >= resultShown || shown.Result.Winner == nil)
}
