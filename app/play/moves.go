package play

import (
	"time"

	"tenthousand/engine"
	"tenthousand/engine/refusal"
	"tenthousand/engine/rules"
)

// Move is a post from a player who was looking at one version of a game. Its methods are for [Games.DoFor].
type Move struct {
	By      engine.PlayerID
	Version int
}

// Roll keeps dice and throws the rest. Faces are the new throw, with real dice.
func (m Move) Roll(keep []int, faces rules.Dice) Action {
	return func(g Game) (engine.Command, error) {
		if err := m.checkTurn(g); err != nil {
			return nil, err
		}
		offer, open := g.Offer()
		if open && g.Setup.Dice == engine.RealDice && len(faces) == offer.Dice && offer.Dice != g.Turn.DiceLeft() {
			return nil, refusal.Error{Code: "take_or_afresh", Most: g.Turn.DiceLeft()}
		}
		return engine.Roll{Seat: g.Turn.Seat, Keep: keep, Faces: faces}, nil
	}
}

// TakeOver begins a turn with the last one's points, and throws the dice that it left.
func (m Move) TakeOver(faces rules.Dice) Action {
	return func(g Game) (engine.Command, error) {
		return engine.TakeOver{Seat: g.Turn.Seat, Faces: faces}, m.checkTurn(g)
	}
}

// Bank keeps dice and ends the turn.
func (m Move) Bank(keep []int) Action {
	return func(g Game) (engine.Command, error) {
		return engine.Bank{Seat: g.Turn.Seat, Keep: keep}, m.checkTurn(g)
	}
}

// nextEntryWithin is how long a phone has between the entries that it kept without a signal. Each can end the game
// until the next arrives, and in a round that is over that would cost the phone its right to keep score.
const nextEntryWithin = time.Minute

// Score enters the mover's whole turn at a scorepad. One that was typed on the table as a tournament's bell found it is [engine.InTime].
func (p *Games) Score(m Move, points int) Action {
	return func(g Game) (engine.Command, error) {
		score := engine.Score{Seat: g.Turn.Seat, Points: points}
		before, rung := g.BeforeBell()
		if rung && before.Version == m.Version && (g.KeepsScore(m.By) || p.Now().Sub(g.UpdatedAt) < nextEntryWithin) {
			g.State = before
			return engine.InTime(score), m.checkTurn(g)
		}
		return score, m.checkTurn(g)
	}
}

// Correct changes one of a seat's earlier entries.
func (m Move) Correct(seat engine.Seat, turn, points int) Action {
	return m.AsShown(func(g Game) (engine.Command, error) {
		return engine.Correct{By: g.Acting(m.By), Seat: seat, Turn: turn, Points: points}, nil
	})
}

// Undo takes back the last move of a game with real dice, but not a result that a series has counted.
func (m Move) Undo() Action {
	return m.AsShown(func(g Game) (engine.Command, error) {
		if g.Rematch != "" && g.CheckUndo(g.Acting(m.By)) == nil {
			return nil, refusal.Error{Code: "rematched"}
		}
		if g.UndoChangesTable() && g.KeepsScore(m.By) && !g.Runs(m.By) {
			return nil, ErrNotOrganiser
		}
		return engine.Undo{Player: g.Acting(m.By)}, nil
	})
}

// ByProgram has an action mark its game: see [engine.ByProgram].
func ByProgram(action Action) Action {
	return func(g Game) (engine.Command, error) {
		command, err := action(g)
		if command == nil || err != nil {
			return nil, err
		}
		return engine.ByProgram{Command: command}, nil
	}
}

// AsShown holds an action to the version that the player was looking at. It lets an outsider by, who is refused whatever their version.
func (m Move) AsShown(action Action) Action {
	return func(g Game) (engine.Command, error) {
		if m.Version != g.Version && g.TakesPart(m.By) {
			return nil, ErrStale
		}
		return action(g)
	}
}

func (m Move) check(g Game) error {
	switch {
	case len(g.SeatsOf(m.By)) == 0 && !g.KeepsScore(m.By):
		return engine.ErrNotSeated
	case m.Version != g.Version:
		return ErrStale
	}
	return g.CheckPlaying()
}

func (m Move) checkTurn(g Game) error {
	err := m.check(g)
	if err == nil && !g.movesFor(m.By, g.Turn.Seat) {
		return engine.ErrNotYourTurn
	}
	return err
}
