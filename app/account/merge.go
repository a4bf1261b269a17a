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

// Merge makes a browser's player part of the one whom it is becoming, in one transaction with the statements that let it in.
// It fails with [store.ErrConflict] if those do, or if either player has gone.
//
// The absorbed player ends as a deleted one does, once each part has handed on what is to be kept.
func (a *Accounts) Merge(ctx context.Context, was, becomes player.Visitor, admission ...store.Statement) error {
	c := a.config
	open, err := projection.OpenGames(ctx, c.Store, was.ID)
	if err != nil {
		return err
	}
	err = writeAfresh(c.Players.EndCookies, func() ([]store.Statement, error) { return a.merging(ctx, was, becomes, admission) })
	if err != nil {
		return err
	}
	// Nothing that follows may say that the merger has failed, and each only tidies.
	defer c.Refresh(ctx, becomes.ID, open...)
	_ = a.erase(ctx, was.ID, c.Store.Write, nil) // what their other devices stored until the cookies had ended
	if errors.Is(c.Players.CheckNotBanned(ctx, becomes.ID), player.ErrBanned) {
		_ = c.CloseApproaches(ctx, becomes.ID)
	}
	return nil
}

func (a *Accounts) merging(ctx context.Context, was, becomes player.Visitor, admission []store.Statement) ([]store.Statement, error) {
	parts := a.config.Parts
	guards, locked, err := a.config.Players.Merging(ctx, was, becomes.ID)
	if err != nil {
		return nil, err
	}
	plan, err := projection.PlanMerger(ctx, a.config.Store, was.ID, becomes.ID)
	if err != nil {
		return nil, err
	}
	statements := slices.Concat([]store.Statement{events.AwaitRebuild()}, guards, plan.Guards, admission)
	for _, part := range parts {
		if part.Merge != nil {
			statements = append(statements, part.Merge(Merger{plan, was.Device(), becomes.Device()})...)
		}
	}
	if locked { // a lock erases names, so that none can be brought past it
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
