package audit

import (
	"encoding/json"
	"fmt"

	"tenthousand/engine"
)

// describe writes an event as the file does, so that it can be found there.
func describe(e engine.Event) string { return e.Type() + " " + asJSON(e) }

// describeExpected leaves out faces that no seed vouches for, since they may be stand-ins.
func (r *replayer) describeExpected(want engine.Event) string {
	if r.seed == nil {
		switch e := want.(type) {
		case engine.Rolled:
			return fmt.Sprintf("seat %d's turn %d, throw %d: %d of the dice, each showing 1 to 6", e.Seat, e.Turn, e.Throw, len(e.Faces))
		case engine.Started:
			if e.RollOff != nil {
				return "a start by the winner of a roll-off, in which everyone throws one die and those tied for highest throw again"
			}
		}
	}
	return describe(want)
}

// awaited says what may happen next, where that is a player's choice.
func awaited(s engine.State) string {
	switch {
	case s.Version == 0:
		return "the making of a valid table"
	case s.Status == engine.Waiting:
		return "a player joining or leaving, or the start"
	case s.Status == engine.Over:
		return "left out, since the game is over"
	case s.Setup.Dice == engine.PadDice:
		return fmt.Sprintf("an entry for seat %d, or a correction", s.Turn.Seat)
	case s.Turn.Pending() != nil:
		return fmt.Sprintf("seat %d keeping dice that score from %v", s.Turn.Seat, s.Turn.Pending())
	case s.Room() == 0:
		return fmt.Sprintf("seat %d's bank of %d, which lands on the target", s.Turn.Seat, s.Turn.Points)
	case s.CheckBankAsKept() == nil:
		return fmt.Sprintf("a throw by seat %d, or its bank of %d", s.Turn.Seat, s.Turn.Points)
	}
	if offer, open := s.Offer(); open {
		return fmt.Sprintf("a throw by seat %d, or its taking over of %d with %d of the dice", s.Turn.Seat, offer.Points, offer.Dice)
	}
	return fmt.Sprintf("a throw by seat %d", s.Turn.Seat)
}

func asJSON[T any](value T) string {
	text, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return clip(string(text))
}

// clip shortens what a message quotes from the file.
func clip(text string) string {
	const most = 500
	if len(text) > most {
		return fmt.Sprintf("%.*s…", most, text)
	}
	return text
}
