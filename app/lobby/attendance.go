package lobby

import (
	"context"
	"slices"
	"time"

	"tenthousand/app/play"
	"tenthousand/app/presence"
	"tenthousand/engine"
)

// attendance is by seat. Of the seats at one device, the first speaks for all.
// Arriving is a player whose lease is about to be stored, or empty.
func (s *Seating) attendance(ctx context.Context, g play.Game, arriving engine.PlayerID) ([]play.Attendance, error) {
	table, err := presence.At(ctx, s.db, g.ID)
	if err != nil {
		return nil, err
	}
	seats := make([]play.Attendance, len(g.Players))
	for i, occupant := range g.Players {
		if !g.Setup.IsPlayer(occupant.Player) {
			continue
		}
		a, sitter := &seats[i], table.Of(occupant.Player)
		a.Here = sitter.Here || occupant.Player == arriving
		if !a.Here && sitter.Until > 0 {
			a.AwaySince = time.UnixMilli(sitter.Until).UTC()
		}
		if sitter.Reaction != "" && i == slices.IndexFunc(g.Players, func(other engine.Player) bool { return other.Player == occupant.Player }) {
			a.Reaction, a.ReactedAt, a.Reactions = sitter.Reaction, time.UnixMilli(sitter.ReactedAt).UTC(), sitter.Reactions
			a.HiddenFrom, err = s.players.Blockers(ctx, occupant.Player)
			if err != nil {
				return nil, err
			}
		}
	}
	return seats, nil
}

// CheckReaction says why a player may not react, or returns nil.
func CheckReaction(g play.Game, by engine.PlayerID) error {
	switch {
	case len(g.SeatsOf(by)) == 0:
		return engine.ErrNotSeated
	case !g.Begun():
		return engine.ErrNotStarted
	}
	return nil
}

// React shows a player's reaction at a table. The game's version stays as it is.
func (t *Tables) React(ctx context.Context, g play.Game, by engine.PlayerID, reaction engine.Reaction) (play.Game, error) {
	if err := CheckReaction(g, by); err != nil {
		return g, err
	}
	return t.games.Change(ctx, g, presence.React(g.ID, by, reaction, t.games.Now())...)
}
