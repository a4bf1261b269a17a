package play

import (
	"context"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Move is a post from a player who was looking at one version of a game.
type Move struct {
	Game    engine.GameID
	By      engine.PlayerID
	Version int
}

// Roll keeps dice and throws the rest. Faces are the new throw, with real dice.
func (p *Games) Roll(ctx context.Context, m Move, keep []int, faces rules.Dice) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, turnStep{Move: m, keep: keep, faces: faces})
}

// TakeOver begins a turn with the last one's points, and throws the dice that it left.
func (p *Games) TakeOver(ctx context.Context, m Move, faces rules.Dice) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, turnStep{Move: m, faces: faces, take: true})
}

// Bank keeps dice and ends the turn.
func (p *Games) Bank(ctx context.Context, m Move, keep []int) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, turnStep{Move: m, keep: keep, bank: true})
}

// turnStep is a roll, a take-over or a bank.
type turnStep struct {
	Move
	keep       []int
	faces      rules.Dice
	bank, take bool
}

func (s turnStep) command(g Game) (engine.Command, error) {
	switch err := s.check(g); {
	case err != nil:
		return nil, err
	case !g.Holds(s.By, g.Turn.Seat):
		return nil, engine.ErrNotYourTurn
	case s.take:
		return engine.TakeOver{Seat: g.Turn.Seat, Faces: s.faces}, nil
	case s.bank:
		return engine.Bank{Seat: g.Turn.Seat, Keep: s.keep}, nil
	}
	if offer, open := g.Offer(); open && g.Setup.Dice == engine.RealDice && len(s.faces) == offer.Dice && offer.Dice != g.Turn.DiceLeft() {
		return nil, refusal.Error{Code: "take_or_afresh", Most: g.Turn.DiceLeft()}
	}
	return engine.Roll{Seat: g.Turn.Seat, Keep: s.keep, Faces: s.faces}, nil
}

func (m Move) check(g Game) error {
	switch {
	case len(g.SeatsOf(m.By)) == 0:
		return engine.ErrNotSeated
	case m.Version != g.Version:
		return ErrStale
	}
	return g.CheckPlaying()
}

// errRematched refuses to undo a result that a series has counted.
var errRematched = refusal.Error{Code: "rematched"}

// Undo takes back the last move of a game with real dice.
func (p *Games) Undo(ctx context.Context, m Move) (Game, error) {
	return p.carryOutFor(ctx, m.Game, m.By, undo(m))
}

type undo Move

func (u undo) command(g Game) (engine.Command, error) {
	switch {
	case u.Version != g.Version && g.Involves(u.By):
		return nil, ErrStale
	case g.Rematch != "" && g.CheckUndo(u.By) == nil:
		return nil, errRematched
	}
	return engine.Undo{Player: u.By}, nil
}
