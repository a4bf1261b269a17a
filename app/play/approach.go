package play

import (
	"context"
	"slices"

	"tenthousand/app/player"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// approached is those whom a player comes before by making or joining a table, other than by its link.
func (g Game) approached(by engine.PlayerID, happened engine.Event) []engine.PlayerID {
	switch e := happened.(type) {
	case engine.Created:
		return invitedTo(e.Setup)
	case engine.Joined:
		if g.Public || g.Seeking() {
			return g.othersThan(by)
		} else if g.Invites(by) {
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
func (g Game) othersThan(one engine.PlayerID) []engine.PlayerID {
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
// Every table is made and joined through here.
func (p *Games) welcome(ctx context.Context, g Game, happened engine.Event) ([]store.Statement, error) {
	by := comer(happened)
	if by == "" {
		return nil, nil
	}
	others := g.approached(by, happened)
	if len(others) == 0 {
		return player.Present(by), nil
	}
	return player.Welcome(by, others...), p.config.Players.CheckWelcome(ctx, by, others...)
}

// comer is who makes or joins a table by an event, or "".
func comer(happened engine.Event) engine.PlayerID {
	switch e := happened.(type) {
	case engine.Created:
		return e.Host
	case engine.Joined:
		return e.Player
	}
	return ""
}

// offered reports whether a table's seats were held for particular people, or for the queue.
func (g Game) offered() bool { return g.Setup.Met != "" || g.Setup.RematchOf != "" }

// Part ends what waits between a player and another whom they have blocked. A game that has begun goes on.
func (p *Games) Part(ctx context.Context, by, blocked engine.PlayerID) error {
	return p.atOpenTables(ctx, by, parting{by, blocked})
}

type parting struct{ by, blocked engine.PlayerID }

func (a parting) command(g Game) (engine.Command, error) {
	seated := len(g.SeatsOf(a.blocked)) > 0
	switch {
	case g.Status != engine.Waiting || !g.offered() && !g.Public:
	case g.Setup.Host == a.blocked:
		return withdrawal(a.by).command(g)
	case g.Setup.Host != a.by:
	case g.offered() && (seated || g.MayDecline(a.blocked)):
		return engine.Leave{Player: a.by}, nil
	case seated:
		return engine.Leave{Player: a.blocked}, nil
	}
	return nil, nil
}

// CloseApproaches ends a player's seek, and the challenges and rematches that wait from them or for them.
func (p *Games) CloseApproaches(ctx context.Context, player engine.PlayerID) error {
	return p.atOpenTables(ctx, player, approach(player))
}

type approach engine.PlayerID

func (a approach) command(g Game) (engine.Command, error) {
	if g.Status != engine.Waiting || !g.offered() {
		return nil, nil
	}
	return withdrawal(a).command(g)
}
