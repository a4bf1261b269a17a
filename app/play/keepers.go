package play

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// ErrNotScorekeeper refuses what is for the host, and those who keep score.
var ErrNotScorekeeper = refusal.Error{Kind: refusal.Forbidden, Code: "not_scorekeeper"}

// Keeper is someone who has asked to keep a game's score on their own device.
type Keeper struct {
	Player           engine.PlayerID
	Name             engine.Name `db:"-"`
	Agreed, Declined bool
}

// Keeper is a player's wish to keep score, and whether they have one.
func (g Game) Keeper(player engine.PlayerID) (Keeper, bool) {
	if i := slices.IndexFunc(g.Keepers, func(k Keeper) bool { return k.Player == player }); i >= 0 {
		return g.Keepers[i], true
	}
	return Keeper{}, false
}

// KeepsScore reports whether a player may enter every seat's turns: as a member of the game's club, or because that was agreed.
func (g Game) KeepsScore(player engine.PlayerID) bool {
	keeper, _ := g.Keeper(player)
	return g.Begun() && (keeper.Agreed || slices.Contains(g.Members, player))
}

// Runs reports whether a player is the host, or keeps score and so may do all that the host may.
func (g Game) Runs(player engine.PlayerID) bool {
	return player == g.Setup.Host || g.KeepsScore(player)
}

// Acting is who the engine takes a player for. It knows nothing of scorekeepers, since no event names them.
func (g Game) Acting(player engine.PlayerID) engine.PlayerID {
	if g.KeepsScore(player) {
		return g.Setup.Host
	}
	return player
}

// TakesPart reports whether a player is involved in the game, or keeps its score.
func (g Game) TakesPart(player engine.PlayerID) bool {
	return g.Involves(player) || g.KeepsScore(player)
}

func (g Game) movesFor(player engine.PlayerID, seat engine.Seat) bool {
	return g.Holds(player, seat) || g.KeepsScore(player)
}

// recheckKeeper reads a game again for someone who relies on keeping its score. That can be taken away without an event,
// so no conflict of versions would show that this node's cache is behind.
func (p *Games) recheckKeeper(ctx context.Context, id engine.GameID, by engine.PlayerID) (err error) {
	if e, ok := p.cache.Peek(id); ok {
		if g := e.latest.Load(); g.KeepsScore(by) && (by != g.Setup.Host || g.Shared()) {
			_, err = p.Load(ctx, id)
		}
	}
	return err
}
