package play

import (
	"context"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
)

// ErrNotScorekeeper refuses what is for the host, and those who keep score.
var ErrNotScorekeeper = refusal.Error{Kind: refusal.Forbidden, Code: "not_scorekeeper"}

// ErrNotOrganiser refuses what is for a tournament's organisers.
var ErrNotOrganiser = refusal.Error{Kind: refusal.Forbidden, Code: "not_the_organiser"}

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
// At a tournament's scorepad it is the organisers and, until both its round and its game are over, those who sit there or have its card.
func (g Game) KeepsScore(player engine.PlayerID) bool {
	if p := &g.Placing; g.Setup.InTournament() {
		atTable := slices.Contains(p.Entrants, player) || slices.Contains(p.CardHolders, player)
		return g.Setup.Dice.Own() && !p.Replaced && (g.Organises(player) || atTable && (!p.RoundOver || g.Status == engine.Playing))
	}
	keeper, _ := g.Keeper(player)
	return g.Begun() && (keeper.Agreed || slices.Contains(g.Members, player))
}

// Organises reports whether the game is a table of a tournament that the player organises.
func (g Game) Organises(player engine.PlayerID) bool {
	return slices.Contains(g.Placing.Organisers, player)
}

// Runs reports whether a player may change the table: its host, or someone who keeps score. In a tournament only an organiser may.
func (g Game) Runs(player engine.PlayerID) bool {
	if g.Setup.InTournament() {
		return g.Organises(player)
	}
	return player == g.Setup.Host || g.KeepsScore(player)
}

// checkRuns refuses anyone else.
func (g Game) checkRuns(player engine.PlayerID) error {
	switch {
	case g.Runs(player):
		return nil
	case g.Setup.InTournament():
		return ErrNotOrganiser
	}
	return ErrNotScorekeeper
}

// CheckNoTournament refuses, at a tournament's table, what only the tournament arranges: who sits there under what name,
// who keeps the score, and what is played next. For an organiser it is only the wrong place to ask.
func (g Game) CheckNoTournament(player engine.PlayerID) error {
	if !g.Setup.InTournament() {
		return nil
	}
	why, _ := refusal.Of(engine.ErrTournamentTable)
	if !g.Organises(player) {
		why.Kind = refusal.Forbidden
	}
	return why
}

// Acting is who the engine takes a player for. It knows nothing of scorekeepers, since no event names them.
func (g Game) Acting(player engine.PlayerID) engine.PlayerID {
	if g.KeepsScore(player) {
		return g.Setup.Host
	}
	return player
}

// TakesPart reports whether a player is involved in the game, keeps its score, or organises its tournament.
func (g Game) TakesPart(player engine.PlayerID) bool {
	return g.Involves(player) || g.KeepsScore(player) || g.Organises(player)
}

func (g Game) movesFor(player engine.PlayerID, seat engine.Seat) bool {
	return g.Holds(player, seat) || g.KeepsScore(player)
}

// recheckKeeper reads a game again for someone who relies on keeping its score, or on organising. That can be taken away
// without an event, so no conflict of versions would show that this node's cache is behind.
func (p *Games) recheckKeeper(ctx context.Context, id engine.GameID, by engine.PlayerID) (err error) {
	if e, ok := p.cache.Peek(id); ok {
		if g := e.latest.Load(); g.Organises(by) || g.KeepsScore(by) && (by != g.Setup.Host || g.Shared()) {
			_, err = p.Load(ctx, id)
		}
	}
	return err
}
