package play

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// Withdraw takes a player from every table that is waiting or in play.
func (p *Games) Withdraw(ctx context.Context, player engine.PlayerID) error {
	return p.atOpenTables(ctx, player, withdrawal(player))
}

type withdrawal engine.PlayerID

func (w withdrawal) command(g Game) (engine.Command, error) {
	player := engine.PlayerID(w)
	held := slices.DeleteFunc(g.SeatsOf(player), func(s engine.Seat) bool { return g.Players[s].Resigned })
	switch {
	case g.Status == engine.Waiting && (len(held) > 0 || g.Setup.Host == player || g.MayDecline(player)):
		return engine.Leave{Player: player}, nil
	case g.Status != engine.Playing || len(held) == 0:
		return nil, nil
	case len(held) == len(g.Active()): // or whoever was resigned last would have won
		return engine.Abandon{}, nil
	}
	return engine.Resign{Seat: held[0]}, nil
}

// atOpenTables repeats an action at each of a player's unfinished games, until it finds nothing to do there.
func (p *Games) atOpenTables(ctx context.Context, player engine.PlayerID, a action) error {
	games, err := projection.OpenGames(ctx, p.config.Store, player)
	if err != nil {
		return err
	}
	var acting errgroup.Group
	acting.SetLimit(mostAtOnce / 4)
	for _, id := range games {
		acting.Go(func() error {
			for version := -1; ; {
				g, err := p.carryOut(ctx, id, a)
				if _, damaged := errors.AsType[events.DamagedError](err); damaged {
					return nil // nobody can move in it
				} else if err != nil || g.Version == version || g.Status == engine.Over {
					return err
				}
				version = g.Version
			}
		})
	}
	return acting.Wait()
}
