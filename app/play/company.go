package play

import (
	"context"
	"slices"
	"time"

	"tenthousand/app/presence"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// Attendance is whether a seat's person is at the table, and what they last said.
type Attendance struct {
	Here      bool
	AwaySince time.Time // zero while they are here, and if they never have been

	Reaction   engine.Reaction
	ReactedAt  time.Time
	Reactions  int               // tells one from the next
	HiddenFrom []engine.PlayerID // those who have blocked them
}

// attendance is by seat. Of the seats at one device, the first speaks for all.
// Arriving is a player whose lease is about to be stored, or empty.
func (p *Games) attendance(ctx context.Context, g Game, arriving engine.PlayerID) ([]Attendance, error) {
	table, err := presence.At(ctx, p.config.Store, g.ID)
	if err != nil {
		return nil, err
	}
	seats := make([]Attendance, len(g.Players))
	for i, occupant := range g.Players {
		if occupant.Player == "" {
			continue
		}
		a, sitter := &seats[i], table.Of(occupant.Player)
		if a.Here = sitter.Here || occupant.Player == arriving; !a.Here && sitter.Until > 0 {
			a.AwaySince = time.UnixMilli(sitter.Until).UTC()
		}
		if sitter.Reaction != "" && i == slices.IndexFunc(g.Players, func(other engine.Player) bool { return other.Player == occupant.Player }) {
			a.Reaction, a.ReactedAt, a.Reactions = sitter.Reaction, time.UnixMilli(sitter.ReactedAt).UTC(), sitter.Reactions
			if a.HiddenFrom, err = p.config.Players.Blockers(ctx, occupant.Player); err != nil {
				return nil, err
			}
		}
	}
	return seats, nil
}

// DrawnFor is [Game.SeenAs], but also tells apart a spectator from whom a reaction is hidden.
func (g Game) DrawnFor(visitor engine.PlayerID) engine.PlayerID {
	if slices.ContainsFunc(g.Attendance, func(a Attendance) bool { return slices.Contains(a.HiddenFrom, visitor) }) {
		return visitor
	}
	return g.SeenAs(visitor)
}

// CheckReaction says why a player may not react, or returns nil.
func (g Game) CheckReaction(by engine.PlayerID) error {
	switch {
	case len(g.SeatsOf(by)) == 0:
		return engine.ErrNotSeated
	case !g.Begun():
		return engine.ErrNotStarted
	}
	return nil
}

// React shows a player's reaction at a table. The game's version stays as it is.
func (p *Games) React(ctx context.Context, g Game, by engine.PlayerID, reaction engine.Reaction) (Game, error) {
	if err := g.CheckReaction(by); err != nil {
		return g, err
	}
	return p.change(ctx, g, presence.React(g.ID, by, reaction, p.now())...)
}

// Herald tells people of a game that they are not looking at.
type Herald interface {
	// Follow returns what is to be stored with a game's change, so that they will be told.
	Follow(id engine.GameID, before, after engine.State) []store.Statement
}
