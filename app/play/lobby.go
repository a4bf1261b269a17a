package play

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/events/store"
)

// Join seats a player, if there is a seat for them.
func (p *Games) Join(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	return p.carryOutFor(ctx, id, by, joining{ctx, p, by})
}

type joining struct {
	ctx   context.Context
	games *Games
	by    engine.PlayerID
}

func (j joining) command(g Game) (engine.Command, error) {
	if g.Seeking() && j.by != g.Setup.Host {
		return nil, refusal.Error{Kind: refusal.Forbidden, Code: "seat_for_the_queue"}
	}
	return engine.Join{Player: j.by}, j.games.checkSeat(j.ctx, g, j.by)
}

// Pair seats a stranger at a seeker's table, and stores more together with that.
// It fails with [store.ErrConflict] if the table no longer waits, or if those statements do.
func (p *Games) Pair(ctx context.Context, id engine.GameID, stranger engine.PlayerID, also ...store.Statement) (Game, error) {
	g, err := p.Load(ctx, id)
	if err != nil {
		return g, err
	}
	happened, err := decide(g, always{engine.Join{Player: stranger}})
	if len(happened) == 0 {
		return g, cmp.Or(err, store.ErrConflict)
	}
	if g, err = p.commit(ctx, g, happened, also...); refusal.Is(err, refusal.Invalid, refusal.Forbidden) && !errors.Is(err, player.ErrBanned) { // a block has just come
		err = store.ErrConflict
	}
	return g, err
}

// Start begins a game without its empty seats. If that leaves computers alone, it counts as a new game of theirs.
func (p *Games) Start(ctx context.Context, id engine.GameID, by engine.PlayerID) (Game, error) {
	g, err := p.Show(ctx, id, by)
	if err != nil {
		return Game{}, err
	}
	var staying []engine.Occupant
	for _, player := range g.Players {
		staying = append(staying, player.Occupant)
	}
	if staying = slices.DeleteFunc(staying, engine.Occupant.Empty); people(staying) == 0 && g.CheckStart(by) == nil {
		stored, err := p.admit(ctx, id, by, staying, false)
		if err != nil {
			return g, err
		}
		defer stored()
	}
	return p.carryOutFor(ctx, id, by, always{engine.Start{Player: by}})
}

// Leave is [Games.Resign] from a waiting room that was on show at a version. It
// never gives up a game that has started since, nor closes the table on a guest
// whom the host has not seen.
func (p *Games) Leave(ctx context.Context, m Move) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, leave(m))
}

type leave Move

func (l leave) command(g Game) (engine.Command, error) {
	if g.Status != engine.Waiting || l.By == g.Setup.Host && l.Version != g.Version {
		return nil, ErrStale
	}
	return engine.Leave{Player: l.By}, nil
}
