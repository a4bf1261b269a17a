// Package par says what the Hard computer made of the dice that a Daily's or a deal's players share.
//
// Par is an ordinary stored game, played out when it is first wanted. So it can be replayed and verified
// like any other, and no later change to the computer alters it.
package par

import (
	"context"
	"errors"

	"tenthousand/app/lobby"
	"tenthousand/app/play"
	"tenthousand/engine"
	"tenthousand/events/store"
)

// Par is the computer's result with some dice.
type Par struct {
	Game   engine.GameID
	Points int // its score in a deal, and its result points in a Daily
	Won    bool
}

// Pars are those of a store.
type Pars struct {
	games     *play.Games
	computers *play.Computers
}

// New returns the pars of a store's games.
func New(games *play.Games, computers *play.Computers) *Pars { return &Pars{games, computers} }

// Of returns par for the dice and the rules of a set-up. It is nil, and nothing is made, while it could spoil those dice for the viewer.
func (p *Pars) Of(ctx context.Context, entry engine.Setup, viewer engine.PlayerID) (*Par, error) {
	dice, same := entry.SameDice()
	if !same {
		return nil, nil
	}
	if knows, err := p.games.Knows(ctx, dice, viewer); !knows || err != nil {
		return nil, err
	}
	g, err := p.game(ctx, lobby.KeyedID("par of "+dice.Name), entry.Par())
	switch {
	case err != nil:
		return nil, err
	case g.Alone():
		return &Par{Game: g.ID, Points: g.Players[0].Score}, nil
	}
	return &Par{g.ID, g.Result.ResultPoints[0], g.Won(0)}, nil
}

func (p *Pars) game(ctx context.Context, id engine.GameID, setup engine.Setup) (play.Game, error) {
	g, err := p.games.AtLeast(ctx, id, 1)
	if errors.Is(err, play.ErrNoSuchGame) {
		g, err = p.games.CreatePar(ctx, id, setup, p.computers.BestChoice)
	}
	if errors.Is(err, store.ErrConflict) { // someone else wanted it at the same moment
		return p.games.Load(ctx, id)
	}
	return g, err
}
