package lobby

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events"
	"tenthousand/events/projection"
)

// Withdraw takes a player from every table that is waiting or in play.
func (t *Tables) Withdraw(ctx context.Context, player engine.PlayerID) error {
	return t.atOpenTables(ctx, player, func(g play.Game) (engine.Command, error) { return withdrawal(g, player), nil })
}

// withdrawal is the next command that takes a player from a table, or nil.
func withdrawal(g play.Game, player engine.PlayerID) engine.Command {
	held := g.ActiveSeatsOf(player)
	switch {
	case g.Status == engine.Waiting && (len(held) > 0 || g.Setup.Host == player || g.MayDecline(player)):
		return engine.Leave{Player: player}
	case g.Status != engine.Playing || len(held) == 0:
		return nil
	case len(held) == len(g.Active()) && !g.Setup.InTournament(): // or whoever was resigned last would have won
		return engine.Abandon{}
	}
	return engine.Resign{Seat: held[0]}
}

const tablesAtOnce = 16

// atOpenTables repeats an action at each of a player's unfinished games, until it finds nothing to do there.
func (t *Tables) atOpenTables(ctx context.Context, player engine.PlayerID, action play.Action) error {
	games, err := projection.OpenGames(ctx, t.db, player)
	if err != nil {
		return err
	}
	var acting errgroup.Group
	acting.SetLimit(tablesAtOnce)
	for _, id := range games {
		acting.Go(func() error {
			for version := -1; ; {
				g, err := t.games.Do(ctx, id, action)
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
