package audit

import (
	"errors"
	"fmt"
	"slices"

	"tenthousand/engine"
	"tenthousand/engine/rules"
)

var errUncalledFor = errors.New("nothing leads to that")

// recompute returns the events, at least one, of the command that would begin with e.
func (r *replayer) recompute(e engine.Event) ([]engine.Event, error) {
	command, err := r.commandBehind(e)
	if err != nil {
		return nil, err
	}
	if engine.MarksProgram(e) {
		command = engine.ByProgram{Command: command}
	}
	want, err := engine.Decide(r.State, command, r.throw)
	if err != nil {
		return nil, fmt.Errorf("the rules refuse that (%w)", err)
	}
	if len(want) == 0 {
		return nil, errUncalledFor
	}
	if _, keeps := want[0].(engine.Kept); keeps {
		// The throw or bank is a step of its own, so that a refusal names the right event.
		return want[:1], nil
	}
	// Where a seat was declined, earlier releases waited for the host to start.
	_, starts := want[len(want)-1].(engine.Started)
	_, declines := want[0].(engine.Left)
	if starts && len(want) > 1 && (declines || slices.ContainsFunc(r.Players, engine.Player.Declined)) {
		return want[:len(want)-1], nil
	}
	return want, nil
}

func (r *replayer) commandBehind(event engine.Event) (engine.Command, error) {
	switch e := event.(type) {
	case engine.Rolled:
		return r.roll(e.Seat, nil, r.Turn), nil
	case engine.Banked:
		return engine.Bank{Seat: e.Seat}, nil
	}
	if r.keptOnly() {
		return nil, errors.New("the move is not complete")
	}
	switch e := event.(type) {
	case engine.Created:
		return engine.Create{Setup: e.Setup}, nil
	case engine.Joined:
		return engine.Join{Player: e.Player}, nil
	case engine.Left:
		if e.Seat >= 0 && int(e.Seat) < len(r.Players) {
			return engine.Leave{Player: r.Players[e.Seat].Player}, nil
		}
	case engine.Started:
		return engine.Start{Player: r.Setup.Host}, nil
	case engine.Kept:
		keep, thrown := r.Turn.Pending().FindKept(e.Faces) // if only the order is wrong, the comparison will say so
		if !thrown || len(keep) == 0 {
			return nil, errors.New("those dice are not on the table")
		}
		if reading, err := r.ReadKeep(keep); err == nil && reading.Points() == r.Room() {
			return engine.Bank{Seat: e.Seat, Keep: keep}, nil
		}
		kept := r.Turn
		kept.Kept = e.Faces
		return r.roll(e.Seat, keep, kept), nil
	case engine.TookOver:
		offer, _ := r.Offer() // without one, the command is refused
		return engine.TakeOver{Seat: e.Seat, Faces: r.realDice(offer.Dice)}, nil
	case engine.Entered:
		return engine.Score{Seat: e.Seat, Points: e.Points}, nil
	case engine.Corrected:
		return engine.Correct{By: r.Setup.Host, Seat: e.Seat, Turn: e.Turn, Points: e.Points}, nil
	case engine.Adjusted:
		return engine.Adjust{By: r.Setup.Host, Seat: e.Seat, Turn: e.Turn, Points: e.Points}, nil
	case engine.TimedOut:
		return engine.TimeOut(e), nil
	case engine.Resigned:
		return engine.Resign{Seat: e.Seat}, nil
	case engine.Added:
		return engine.Add{Score: e.Score}, nil
	case engine.Passed:
		return engine.Pass(e), nil
	case engine.Returned:
		return engine.Return(e), nil
	case engine.Reordered:
		return engine.Reorder(e), nil
	case engine.TimeCalled:
		return engine.CallTime{}, nil
	case engine.Cancelled:
		return engine.Cancel{}, nil
	case engine.Settled:
		return engine.Settle(e), nil
	case engine.Undone:
		return r.undo(), nil
	case engine.Finished:
		if e.Reason == engine.Abandoned {
			return engine.Abandon{}, nil
		}
		if e.Reason == engine.LastOneLeft && r.LeftAlone() {
			return engine.Resign{Seat: r.Active()[0]}, nil
		}
		if e.Reason == engine.DayClosed || e.Reason == engine.DealClosed {
			return engine.Close{}, nil
		}
	}
	return nil, errUncalledFor
}

// undo is the command that takes back a move, or a tournament's bell for the entry that follows.
func (r *replayer) undo() engine.Command {
	if _, rung := r.BeforeBell(); !rung || r.Version+1 == len(r.game.Events) {
		return engine.Undo{Player: r.Setup.Host}
	}
	e, _ := r.game.Events[r.Version+1].Event.(engine.Entered) // anything else will not match
	entry := engine.InTime{Seat: e.Seat, Points: e.Points}
	if e.Program {
		return engine.ByProgram{Command: entry}
	}
	return entry
}

// roll is the command that keeps these positions, leaving the turn as kept, and throws.
func (r *replayer) roll(seat engine.Seat, keep []int, kept engine.Turn) engine.Roll {
	return engine.Roll{Seat: seat, Keep: keep, Faces: r.realDice(kept.DiceLeft())}
}

// realDice is what the player entered, in a game with real dice.
func (r *replayer) realDice(n int) rules.Dice {
	if r.Setup.Dice != engine.RealDice {
		return nil
	}
	return r.recordedThrow(n)
}
