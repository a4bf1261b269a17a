package account

import (
	"context"
	"errors"
	"slices"

	"tenthousand/app/player"
	"tenthousand/events"
	"tenthousand/events/projection"
	"tenthousand/events/store"
)

// Merger is one player's becoming part of another, at the wish of one browser.
type Merger struct {
	*projection.Merger
	// Device is that browser as it was, and NewDevice as it is with the heir's cookie.
	Device, NewDevice string
}

// Merge is [player.Directory.FollowLink] for a browser whose own player becomes part of the pass's owner, in the same transaction.
// The absorbed player ends as a deleted one does, once each part has handed on what is to be kept. It is safe to do again.
func (a *Accounts) Merge(ctx context.Context, pass player.Pass) (player.Visitor, error) {
	c, was := a.config, pass.By
	if was.New {
		return c.Players.FollowLink(ctx, pass)
	}
	open, err := projection.OpenGames(ctx, c.Store, was.ID)
	if err != nil {
		return was, err
	}
	heir, err := c.Players.FollowLinkWith(ctx, pass, func(becomes player.Visitor, admission []store.Statement) error {
		return writeAfresh(c.Players.EndCookies, func() ([]store.Statement, error) { return a.merging(ctx, was, becomes, admission) })
	})
	if err != nil || heir.ID == was.ID {
		return heir, err
	}
	// The rest only tidies, and its failure must not cost the browser its new cookie.
	defer c.Refresh(ctx, heir.ID, open...)
	_ = a.erase(ctx, was.ID, c.Store.Write, nil) // what their other devices stored until the cookies had ended
	if errors.Is(c.Players.CheckNotBanned(ctx, heir.ID), player.ErrBanned) {
		_ = c.CloseApproaches(ctx, heir.ID)
	}
	return heir, nil
}

func (a *Accounts) merging(ctx context.Context, was, becomes player.Visitor, admission []store.Statement) ([]store.Statement, error) {
	players, parts := a.config.Players, a.config.Parts
	switch now, err := players.Heir(ctx, was.ID); {
	case err != nil:
		return nil, err
	case now == becomes.ID: // a second tap, beside the first
		return admission, nil
	}
	heir, profile, err := players.Merging(ctx, was, becomes.ID)
	if err != nil {
		return nil, err
	}
	plan, err := projection.PlanMerger(ctx, a.config.Store, was.ID, becomes.ID)
	if err != nil {
		return nil, err
	}
	statements := slices.Concat([]store.Statement{events.AwaitRebuild()}, profile, plan.Guards, admission)
	for _, part := range parts {
		if part.Merge != nil {
			statements = append(statements, part.Merge(Merger{plan, was.Device(), becomes.Device()})...)
		}
	}
	if heir.Locked { // a lock erases names, so that none can be brought past it
		statements = append(statements, a.NameReset(becomes.ID)...)
	}
	return slices.Concat(statements, parts.erasure(was.ID), plan.Statements), nil
}

// Merging is a [Part.Merge] that needs only SQL, in which $1 is the absorbed player and $2 the heir.
func Merging(queries ...string) func(Merger) []store.Statement {
	return func(m Merger) []store.Statement { return m.SQL(queries...) }
}

// Uncounting makes a statement for each game that no longer counts. $1 and $2 are the two players, and $3 is the game.
func (m Merger) Uncounting(query string) (statements []store.Statement) {
	for _, game := range m.Uncounted {
		statements = append(statements, store.SQL(query, string(m.Absorbed), string(m.Heir), string(game)))
	}
	return statements
}
