package lobby

import (
	"context"
	"slices"

	"tenthousand/app/play"
	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// approached is those whom a player comes before by making or joining a table, other than by its link.
func approached(step play.Step) []engine.PlayerID {
	switch e := step.First.(type) {
	case engine.Created:
		return invitedTo(e.Setup)
	case engine.Joined:
		if g := *step.Before; g.Public || g.Seeking() {
			return othersThan(g, e.Player)
		} else if g.Invites(e.Player) {
			return []engine.PlayerID{g.Setup.Host}
		}
	}
	return nil
}

func invitedTo(setup engine.Setup) (invited []engine.PlayerID) {
	for _, seat := range setup.Seats {
		if seat.Invited && !slices.Contains(invited, seat.Player) {
			invited = append(invited, seat.Player)
		}
	}
	return invited
}

// othersThan is the host and everyone who has or is offered a seat, but for one player.
func othersThan(g play.Game, one engine.PlayerID) []engine.PlayerID {
	all := []engine.PlayerID{g.Setup.Host}
	for _, p := range g.Players {
		if p.Player != "" && !slices.Contains(all, p.Player) {
			all = append(all, p.Player)
		}
	}
	return slices.DeleteFunc(all, func(id engine.PlayerID) bool { return id == one })
}

// welcome refuses the making or joining of a table that brings someone before a player whom
// they may not reach. Otherwise it returns the statements that keep that true until it is stored.
func (s *Seating) welcome(ctx context.Context, step play.Step) ([]store.Statement, error) {
	by := step.Comer()
	if by == "" {
		return nil, nil
	}
	others := approached(step)
	if len(others) == 0 {
		return player.Present(by), nil
	}
	return player.Welcome(by, others...), s.players.CheckWelcome(ctx, by, others...)
}

// offered reports whether a table's seats were held for particular people, or for the queue.
func offered(g play.Game) bool { return g.Setup.Met != "" || g.Setup.RematchOf != "" }

// Block keeps another player away from one, and ends what waits between them. A game that has begun goes on.
func (t *Tables) Block(ctx context.Context, by, blocked engine.PlayerID) error {
	if err := t.players.Block(by, blocked); err != nil {
		return err
	}
	defer t.refreshLatest(ctx, by)
	return t.atOpenTables(ctx, by, func(g play.Game) (engine.Command, error) {
		seated := len(g.SeatsOf(blocked)) > 0
		switch {
		case g.Status != engine.Waiting || !offered(g) && !g.Public:
		case g.Setup.Host == blocked:
			return withdrawal(g, by), nil
		case g.Setup.Host != by:
		case offered(g) && (seated || g.MayDecline(blocked)):
			return engine.Leave{Player: by}, nil
		case seated:
			return engine.Leave{Player: blocked}, nil
		}
		return nil, nil
	})
}

// Unblock lets another player reach one again.
func (t *Tables) Unblock(ctx context.Context, by, blocked engine.PlayerID) error {
	defer t.refreshLatest(ctx, by)
	return t.players.Unblock(by, blocked)
}

// CloseApproaches ends a player's seek, and the challenges and rematches that wait from them or for them.
func (t *Tables) CloseApproaches(ctx context.Context, player engine.PlayerID) error {
	return t.atOpenTables(ctx, player, func(g play.Game) (engine.Command, error) {
		if g.Status != engine.Waiting || !offered(g) {
			return nil, nil
		}
		return withdrawal(g, player), nil
	})
}
